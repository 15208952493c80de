//! The command line, thin over the library.

mod arguments;
mod catalogue;
mod check;
mod fuzz;
mod output;
mod progress;
mod saved;
mod serve;
mod setup;
mod sink;
mod snapshot;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};

/// The exit codes are a contract with CI scripts.
#[derive(Clone, Copy)]
enum Exit {
    Pass = 0,
    Fail = 1,
    Usage = 2,
    NoVerdict = 3,
}

/// An `Err` is a mistake in the command line or in a file given to us.
type Outcome = Result<Exit, String>;

pub fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check(arguments) => block_on(check::check(*arguments)),
        Command::Fuzz(arguments) => block_on(fuzz::fuzz(*arguments)),
        Command::Demo(arguments) => block_on(check::demo(*arguments)),
        Command::Snapshot(arguments) => block_on(snapshot::snapshot(*arguments)),
        Command::Serve(arguments) => block_on(serve::serve(arguments)),
        Command::Rules(arguments) => catalogue::rules(&arguments),
        Command::Explain { rule } => catalogue::explain(&rule),
        Command::Init(arguments) => setup::init(&arguments),
        Command::Roles => catalogue::roles(),
        Command::Schema { format } => setup::schema(format),
        Command::Completions { shell } => setup::completions(shell),
        Command::Report(arguments) => saved::report(&arguments),
        Command::Diff(arguments) => saved::diff(&arguments),
    };
    let exit = outcome.unwrap_or_else(|message| {
        output::complain(&message);
        Exit::Usage
    });
    ExitCode::from(exit as u8)
}

fn block_on(work: impl Future<Output = Outcome>) -> Outcome {
    let runtime = crate::run::runtime().map_err(|error| error.to_string())?;
    let outcome = runtime.block_on(work);
    // A read of stdin cannot be cancelled.
    runtime.shutdown_background();
    outcome
}
