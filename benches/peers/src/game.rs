//! The game, driven through its command line as a user would.

use std::{fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::timed::{self, Timed};

/// The path of the binary.
pub struct Game(pub PathBuf);

pub struct Searches {
    pub count: u64,
    pub iterations: u64,
    pub cpu_seconds: f64,
}

impl Game {
    /// Makes a release build with no window.
    pub fn build() -> Result<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
        cargo.args(["build", "--release", "--no-default-features", "--bin", "freefight"]);
        let messages = timed::run(cargo.arg("--message-format=json-render-diagnostics"))?.output;
        let binary = |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
        messages.lines().find_map(binary).map(Self).context("cargo built no binary")
    }

    /// Plays random battles, and returns their turns. Teams are dealt from the game's own cast, which in Classic
    /// is not what poke-engine plays.
    pub fn simulate(&self, rules: &str, battles: u64, threads: u8) -> Result<(u64, Timed)> {
        let used = timed::run(&mut self.command(rules, battles, threads))?;
        Ok((turns(&used)?, used))
    }

    /// The turns in a second of processor time, on one thread.
    pub fn pairing(&self, rules: &str, [a, b]: [&str; 2], battles: u64) -> Result<f64> {
        let used = timed::run(self.command(rules, battles, 1).args(["--a", a, "--b", b]))?;
        Ok(turns(&used)? as f64 / used.cpu_seconds)
    }

    /// Has `master` play itself in Classic, and reads the size of each search from the replays.
    pub fn searches(&self, battles: u64) -> Result<Searches> {
        let folder = tempfile::tempdir()?;
        let mut command = self.command("classic", battles, 1);
        let used = timed::run(command.args(["--a", "master", "--b", "master", "--save"]).arg(folder.path()))?;
        let mut sizes = Vec::new();
        for file in fs::read_dir(folder.path())? {
            find_sizes(&serde_json::from_slice(&fs::read(file?.path())?)?, &mut sizes);
        }
        ensure!(!sizes.is_empty(), "the replays hold no search");
        Ok(Searches { count: sizes.len() as u64, iterations: sizes.iter().sum(), cpu_seconds: used.cpu_seconds })
    }

    fn command(&self, rules: &str, battles: u64, threads: u8) -> Command {
        let mut command = Command::new(&self.0);
        command.args(["simulate", "--json", "--seed", "1", "--rules", rules]);
        command.args(["--battles", &battles.to_string(), "--threads", &threads.to_string()]);
        command
    }
}

fn turns(used: &Timed) -> Result<u64> {
    serde_json::from_str::<Value>(&used.output)?["turns"].as_u64().context("no turns")
}

fn find_sizes(value: &Value, sizes: &mut Vec<u64>) {
    sizes.extend(value["iterations"].as_u64());
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    fields.chain(value.as_array().into_iter().flatten()).for_each(|inner| find_sizes(inner, sizes));
}
