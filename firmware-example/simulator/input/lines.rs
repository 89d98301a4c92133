use std::{
    fs::File,
    io::{self, BufReader, Read},
    mem,
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub(super) const MAX_LINE_BYTES: u64 = 64 * 1024;

/// The lines of a text file, without its blank lines and `#` comments.
///
/// As a [`Read`] it hands out one line at a time, so [`number`](Self::number) stays true under a
/// buffering parser.
pub(crate) struct Lines {
    text: BufReader<Box<dyn Read>>,
    after_cr: bool,
    line: String,
    /// How much of `line` has been handed out.
    taken: usize,
    number: u64,
}

impl Lines {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        File::open(path).map(Self::new)
    }

    pub(crate) fn new(bytes: impl Read + 'static) -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Self {
            text: BufReader::new(Box::new(text)),
            after_cr: false,
            line: String::new(),
            taken: 0,
            number: 0,
        }
    }

    /// The number of the line seen last, counted from 1.
    pub(super) fn number(&self) -> u64 {
        self.number
    }

    /// The next line, which stays the next one until it is [consumed](Self::consume).
    pub(super) fn peek(&mut self) -> io::Result<Option<&str>> {
        while self.taken == self.line.len() {
            let Some(bytes) = self.read_line()? else {
                return Ok(None);
            };
            let line = String::from_utf8_lossy(&bytes);
            if !line.trim().is_empty() && !is_comment(&line) {
                (self.line, self.taken) = (line.into_owned() + "\n", 0);
            }
        }
        Ok(Some(&self.line))
    }

    pub(super) fn consume(&mut self) {
        self.taken = self.line.len();
    }

    /// The bytes up to the next LF, CRLF or CR.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.text.by_ref().bytes() {
            let byte = byte?;
            let after_cr = mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' => {
                    self.number += 1;
                    return Ok(Some(line));
                }
                _ if line.len() as u64 == MAX_LINE_BYTES => {
                    let number = self.number + 1;
                    let cause = format!("line {number}: it is longer than {MAX_LINE_BYTES} bytes");
                    return Err(io::Error::other(cause));
                }
                _ => line.push(byte),
            }
        }
        self.number += u64::from(!line.is_empty());
        Ok((!line.is_empty()).then_some(line))
    }
}

/// A spreadsheet's error value, such as `#N/A` or `#REF!`, starts a bad row and not a comment.
fn is_comment(line: &str) -> bool {
    match line.trim_start().as_bytes() {
        [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', ..] => !line.contains(['!', '?', '/']),
        text => text.starts_with(b"#"),
    }
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.peek()?;
        let len = (&self.line.as_bytes()[self.taken..]).read(buffer)?;
        self.taken += len;
        Ok(len)
    }
}
