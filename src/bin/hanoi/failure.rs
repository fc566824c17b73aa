//! Why the command stopped without an answer.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;

pub enum Failure {
    Message(String),
    /// Help or the version was asked for, and clap has it ready.
    Help(clap::Error),
    /// The reader has all that it wants, as with `| head`.
    ClosedPipe,
}

impl Failure {
    pub fn from_write(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Message(format!("the output is incomplete: {error}")),
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Failure::Message(message) => {
                tell(message);
                ExitCode::from(2)
            }
            Failure::Help(help) => match help.print() {
                Ok(()) => ExitCode::from(help.exit_code() as u8),
                Err(error) => Failure::from_write(error).report(),
            },
            Failure::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

/// One line on stderr. Unlike `eprintln!`, it does not panic when stderr is closed or full.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "hanoi: {message}");
}

/// Names the argument or file that an error is about.
pub trait About<T> {
    fn about(self, subject: impl Display) -> Result<T, Failure>;
}

impl<T, E: Display> About<T> for Result<T, E> {
    fn about(self, subject: impl Display) -> Result<T, Failure> {
        self.map_err(|error| Failure::Message(format!("{subject}: {error}")))
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Failure {
        if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
            return Failure::Help(error);
        }
        let text = error.to_string();
        let is_footer = |line: &&str| line.starts_with("Usage:") || line.starts_with("For more");
        let lines = text.lines().take_while(|line| !is_footer(line)).map(str::trim);
        let cause = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ").replace(" tip:", ";");
        Failure::Message(format!("{} (see --help)", cause.trim_start_matches("error: ")))
    }
}
