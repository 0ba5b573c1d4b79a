//! Prints the reports that are named, or else all of them.

use std::{env, process::ExitCode};

use freefight::tools::REPORTS;

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let wanted: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names = REPORTS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("There is no report called {unknown}. Choose from: {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, report) in REPORTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("== {name}");
            report();
        }
    }
    ExitCode::SUCCESS
}
