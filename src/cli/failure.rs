//! Why a command stopped short: its message and its exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::record::{self, printable};

#[derive(Debug)]
pub(super) enum Failure {
    /// Input was refused, or a file was not written.
    Refused(String),
    /// The arguments are well formed, but wrong for this game.
    Usage(String),
    Grammar(clap::Error),
    /// Standard output could not be written. `?` takes any `io::Error` for this, so give a file's to [`Failure::file`].
    Output(io::Error),
}

impl Failure {
    pub fn refused(cause: impl Display) -> Failure {
        Failure::Refused(cause.to_string())
    }

    pub fn file(path: &Path, cause: impl Display) -> Failure {
        Failure::Refused(format!("{}: {cause}", path.display()))
    }

    /// Says what happened on standard error, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let own = |cause: &str| format!("culica-cli: {}", printable(cause));
        let (status, message) = match self {
            // The reader has all that it wanted, as with `| head`.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Output(error) => (1, own(&format!("standard output could not be written: {error}"))),
            Failure::Refused(cause) => (1, own(&cause)),
            Failure::Usage(cause) => (2, own(&cause)),
            Failure::Grammar(error) => (2, error.to_string().lines().map(printable).collect::<Vec<_>>().join("\n")),
        };
        // Unlike `eprintln!`, this does not panic when standard error has no reader.
        let _ = writeln!(io::stderr(), "{message}");
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<record::Error> for Failure {
    fn from(error: record::Error) -> Failure {
        Failure::refused(error)
    }
}
