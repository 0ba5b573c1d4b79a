//! `check`: what files hold, or what is wrong with them.

use std::path::PathBuf;

use super::{Failure, console, console::complain};
use crate::{
    career,
    data::inspect,
    lang::{Lang, plain},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Rosters, rule sets, teams or replays
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

impl Args {
    /// A bad file doesn't stop the others from being checked.
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let mut verdict = Ok(());
        for file in &self.files {
            match inspect(file, career::summary) {
                Ok(findings) => {
                    let lines: Vec<_> = findings.iter().map(|finding| finding.say(lang)).collect();
                    console::print(&format!("{}: {}", plain(&file.to_string_lossy()), lines.join("\n  ")))?;
                }
                Err(problem) => {
                    complain(lang, &problem);
                    verdict = Err(Failure::ReportedBadInput);
                }
            }
        }
        verdict
    }
}
