//! Everything that the commands print: results to standard output, the rest to standard error.

use std::{
    io::{self, Write},
    sync::{LazyLock, OnceLock},
    time::{Duration, Instant},
};

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

use super::Failure;
use crate::{
    data::Problem,
    lang::{Lang, phrase, steers, t},
};

/// A run that is over sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);

/// Lifts the bar out of the way of messages.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub(super) fn print(text: &str) -> Result<(), Failure> {
    write(io::stdout(), text)
}

/// Results that go to standard error, to leave standard output to JSON.
pub(super) fn print_aside(text: &str) -> Result<(), Failure> {
    BARS.suspend(|| write(io::stderr(), text))
}

pub(super) fn warn(text: &str) {
    // There is nowhere left to report that standard error is closed.
    let _ = print_aside(text);
}

fn write(mut stream: impl Write, text: &str) -> Result<(), Failure> {
    stream.write_all(printable(text).as_bytes()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Other(Problem::new(phrase!("cli-cannot-print", cause = error))),
    })
}

/// `text` as whole lines, with nothing that could steer a terminal or reorder a line.
pub(super) fn printable(text: &str) -> String {
    let spaced = text.chars().map(|c| if c == '\t' { ' ' } else { c });
    spaced.filter(|&c| c == '\n' || !steers(c)).chain(['\n']).collect()
}

/// A bar that appears once a run has proved long, and only on a terminal.
pub(super) struct Progress {
    began: Instant,
    bar: ProgressBar,
    shown: OnceLock<()>,
}

impl Progress {
    pub(super) fn new(battles: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {eta:>4}");
        let bar = ProgressBar::hidden().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_length(battles);
        Self { began: Instant::now(), bar, shown: OnceLock::new() }
    }

    pub(super) fn advance(&self, battles: u64) {
        if self.began.elapsed() > BAR_DELAY {
            self.shown.get_or_init(|| drop(BARS.add(self.bar.clone())));
        }
        self.bar.inc(battles);
    }

    /// Clears the bar, and returns the seconds that the run took.
    pub(super) fn finish(self) -> f64 {
        self.bar.finish_and_clear();
        self.began.elapsed().as_secs_f64()
    }
}

/// Says what went wrong, and returns the exit status.
pub(super) fn report(failure: Failure, lang: Lang) -> u8 {
    if let Failure::BadInput(problem) | Failure::Other(problem) = &failure {
        complain(lang, problem);
    }
    match failure {
        Failure::ClosedPipe => 0,
        Failure::Other(_) => 1,
        Failure::BadInput(_) | Failure::ReportedBadInput => 2,
    }
}

pub(super) fn complain(lang: Lang, problem: &Problem) {
    warn(&t!(lang, "cli-error", problem = problem.say(lang)));
}
