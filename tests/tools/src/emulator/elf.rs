use std::{fs, path::Path};

use anyhow::{Context, Result};
use defmt_decoder::{DecodeError, Table};
use object::{Object, ObjectSection, ObjectSymbol};

/// A linked firmware image.
pub struct Elf(Vec<u8>);

impl Elf {
    /// Reads the image at `path`.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self(fs::read(path)?))
    }

    /// The bytes of flash: vectors, code, constants and the initial values of statics.
    pub fn flash(&self) -> Result<u64> {
        self.size_of([".vector_table", ".text", ".rodata", ".data"])
    }

    /// The bytes of RAM that statics take.
    pub fn ram(&self) -> Result<u64> {
        self.size_of([".data", ".bss", ".uninit"])
    }

    /// The names of the symbols, still mangled.
    pub fn symbols(&self) -> Result<Vec<&str>> {
        Ok(object::File::parse(&*self.0)?
            .symbols()
            .filter_map(|symbol| symbol.name().ok())
            .collect())
    }

    /// The messages in this image's defmt `log`.
    pub fn decode(&self, log: &[u8]) -> Result<Vec<String>> {
        let table = Table::parse(&self.0)?.context("the image has no defmt table")?;
        let mut decoder = table.new_stream_decoder();
        decoder.received(log);
        let mut messages = Vec::new();
        loop {
            match decoder.decode() {
                Ok(frame) => messages.push(frame.display_message().to_string()),
                Err(DecodeError::UnexpectedEof) => return Ok(messages),
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn size_of<const N: usize>(&self, sections: [&str; N]) -> Result<u64> {
        let file = object::File::parse(&*self.0)?;
        sections
            .iter()
            .map(|name| {
                Ok(file
                    .section_by_name(name)
                    .with_context(|| format!("no {name} section"))?
                    .size())
            })
            .sum()
    }
}
