//! Runs a program and says what it used.

use std::{
    io::read_to_string,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub struct Timed {
    pub output: String,
    /// Processor time, which other work on the machine disturbs less than the clock.
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub peak_bytes: u64,
}

pub fn run(command: &mut Command) -> Result<Timed> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().with_context(|| format!("can't start {command:?}"))?;
    let output = read_to_string(child.stdout.take().context("no output")?)?;
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "{command:?} failed");
    Ok(Timed {
        output,
        cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        wall_seconds: start.elapsed().as_secs_f64(),
        peak_bytes: ended.rusage.maxrss,
    })
}
