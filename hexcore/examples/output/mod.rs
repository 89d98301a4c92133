//! Standard output and standard error, for examples that may be at the head of a pipe.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

/// Writes `text` to standard output, and says whether anything is still reading it.
pub(crate) fn print(text: &str) -> Result<bool, String> {
    print_to(&mut io::stdout(), text)
}

fn print_to(output: &mut impl Write, text: &str) -> Result<bool, String> {
    match output
        .write_all(text.as_bytes())
        .and_then(|()| output.flush())
    {
        Ok(()) => Ok(true),
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(format!("cannot write to standard output: {error}")),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn tell(kind: &str, message: impl Display) {
    _ = writeln!(io::stderr(), "{kind}: {message}");
}

pub(crate) fn exit(result: Result<(), impl Display>) -> ExitCode {
    result
        .inspect_err(|error| tell("error", error))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[test]
fn a_closed_pipe_is_no_error_and_a_full_output_is_named() {
    let (reader, mut writer) = io::pipe().unwrap();
    assert_eq!(print_to(&mut writer, "read"), Ok(true));
    drop(reader);
    assert_eq!(print_to(&mut writer, "not read"), Ok(false));

    let error = print_to(&mut &mut [0; 2][..], "too long").unwrap_err();
    assert!(error.starts_with("cannot write to standard output: "));
}
