//! `cmd:` bots: another program as an [`Agent`].

mod command;
mod limits;
mod news;
mod pipes;
mod process;
mod process_group;
mod stderr_tail;

use std::time::Duration;

pub(super) use command::{CommandLine, is_script};
pub(crate) use limits::Limits;
pub(crate) use news::{News, listen_to_bots};
use process::{Process, excerpt};
pub(crate) use process_group::kill_all_bots;
use serde_json::Value;

use super::{BotProtocol, protocol};
use crate::{
    ai::{Agent, Ask, Decision, is_interrupted},
    data::{Problem, Program},
    lang::{phrase, plain},
    rules::{Fault, FaultKind, Lineup, Outcome, Side, View},
};

const LONGEST_REASON: usize = 200;
/// How long an interpreter gets to find that its script is missing.
const SCRIPT_SEARCH: Duration = Duration::from_secs(2);

/// A bot's program. A fault ends its process, and the next battle starts another.
pub(super) struct External {
    line: CommandLine,
    limits: Limits,
    process: Option<Process>,
    /// Lines that need no reply, which leave with the next ask.
    outbox: Vec<u8>,
    /// Ids run on from battle to battle, so that a stale answer can never fit.
    last_id: u64,
    /// How long to listen, after closing a silent bot's input, for an answer that it had held back.
    pub(super) patience: Duration,
    /// Whether the latest fault's answer came only then.
    pub(super) held_back: bool,
}

impl External {
    pub(super) fn start(program: &Program, limits: Limits) -> Result<Self, Problem> {
        let line = CommandLine::of(program)?;
        let process = Process::start(&line).map_err(|error| {
            let program = plain(&line.words[0]);
            Problem::new(match error.kind() {
                std::io::ErrorKind::NotFound => phrase!("bot-not-found", program = program),
                _ => phrase!("bot-cannot-start", program = program, cause = error),
            })
        })?;
        // Further along, the word may name a file that the bot is to write, so the process has the last word.
        if let Some((place, script)) = line.missing_script()
            && (place == 1 || process.fails_within(SCRIPT_SEARCH))
        {
            return Err(Problem::new(phrase!("bot-no-script", script = plain(script))));
        }
        let process = Some(process);
        let outbox = Vec::new();
        Ok(Self { line, limits, process, outbox, last_id: 0, patience: Duration::ZERO, held_back: false })
    }

    pub(super) fn tell(&mut self, line: Vec<u8>) {
        self.outbox.extend(line);
    }

    /// Sends the ask that `write` makes from an id, and has `read` judge the reply's `choice`.
    fn exchange<T>(
        &mut self,
        write: impl FnOnce(u64) -> Vec<u8>,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<(T, Value), Fault> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => {
                self.last_id = 0;
                Process::start(&self.line).map_err(|error| Fault::new(FaultKind::Crashed, &error.to_string()))?
            }
        };
        self.last_id += 1;
        self.tell(write(self.last_id));
        let time = if self.last_id == 1 { self.limits.first_move_time() } else { self.limits.move_time };
        let line = process.ask(std::mem::take(&mut self.outbox), time).inspect_err(|fault| {
            self.held_back = fault.kind == FaultKind::TimedOut && process.speaks_within(self.patience);
        })?;
        let reply = serde_json::from_slice(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line));
        let kind = match reply {
            Ok(reply @ Value::Object(_)) if reply["id"].as_f64() == Some(self.last_id as f64) => {
                if let Some(choice) = read(&reply["choice"]) {
                    self.process = Some(process);
                    return Ok((choice, reply));
                }
                FaultKind::IllegalChoice
            }
            _ if process.is_flooding() => FaultKind::FloodedOutput,
            Ok(Value::Object(_)) => FaultKind::WrongId,
            _ => FaultKind::NotJson,
        };
        Err(Fault::new(kind, &excerpt(&line)))
    }

    pub(super) fn last_id(&self) -> u64 {
        self.last_id
    }
}

impl<G: BotProtocol> Agent<G> for External {
    fn start(&mut self, view: View<G>, seed: u64) -> Result<(), Fault> {
        self.tell(protocol::start(view, seed));
        Ok(())
    }

    fn order_team(&mut self, view: View<G>, _: u64) -> Result<Lineup, Fault> {
        self.exchange(|id| protocol::team_order(id, view), lineup).map(|(lineup, _)| lineup)
    }

    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        let legal = |choice: &Value| G::parse_choice(choice.as_str()?).filter(|&it| ask.legal.contains(it));
        let (choice, reply) = self.exchange(|id| protocol::action(id, ask.view, ask.legal), legal)?;
        Ok(match reply["reason"].as_str().filter(|reason| !reason.trim().is_empty()) {
            Some(reason) => Decision::new(choice).because(&reason.chars().take(LONGEST_REASON).collect::<String>()),
            None => Decision::new(choice),
        })
    }

    fn finish(&mut self, side: Side, outcome: Outcome) {
        self.tell(protocol::end(side, outcome));
        let lines = std::mem::take(&mut self.outbox);
        if let Some(process) = &self.process {
            // If the bot has stopped reading, its next ask finds out.
            process.send(lines);
        }
    }
}

impl Drop for External {
    fn drop(&mut self) {
        let time = self.limits.exit_time;
        if self.process.as_mut().is_some_and(|process| !process.dismiss(time)) && !is_interrupted() {
            news::tell(&self.line.name, News::Overstayed(time));
        }
    }
}

fn lineup(choice: &Value) -> Option<Lineup> {
    let places: [usize; 6] = serde_json::from_value(choice.clone()).ok()?;
    Lineup::new(places.map(|place| place.wrapping_sub(1)))
}
