//! `cmd:` bots: another program as an [`Agent`].

mod blame;
mod command;
mod news;
mod pipes;
mod process;
mod process_group;
#[cfg(unix)]
mod reaper;
mod stderr_tail;
mod usage;
mod waiting;
mod watchdog;

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Duration,
};

pub(crate) use blame::Blame;
pub(super) use command::{CommandLine, is_script};
pub(crate) use news::{News, listen_to_bots};
use process::{Process, excerpt};
pub(crate) use process_group::kill_all_bots;
use serde_json::Value;

use super::{BotProtocol, Limits, confinement::disk_fault, protocol};
use crate::{
    ai::{Agent, Ask, Decision},
    data::{Problem, Program},
    lang::{phrase, plain},
    rules::{Fault, FaultKind, Lineup, Outcome, Side, View},
};

/// How long an interpreter gets to find that its script is missing.
const SCRIPT_SEARCH: Duration = Duration::from_secs(2);
/// A bot that takes longer than this to exit is keeping the user waiting.
const PROMPT_EXIT: Duration = Duration::from_secs(2);

/// The names of the bots that have had to be killed. They aren't waited for long again.
static OVERSTAYERS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// A bot's program. A fault ends its process, and the next battle starts another.
pub(super) struct External {
    line: CommandLine,
    limits: Limits,
    process: Option<Process>,
    /// Lines that need no reply, which leave with the next ask.
    outbox: Vec<u8>,
    /// Ids run on from battle to battle, so that a stale answer can never fit.
    last_id: u64,
    /// The files without which it can't be blamed for failing.
    needs: Vec<PathBuf>,
    /// What the machine did to it, if that was the cause of its latest fault.
    mishap: Option<Problem>,
    /// The bytes that a confined process held at its first answer.
    first_size: Option<u64>,
    /// How long to listen, after closing a silent bot's input, for an answer that it had held back.
    pub(super) patience: Duration,
    /// Whether the latest fault's answer came only then.
    pub(super) held_back: bool,
}

impl External {
    pub(super) fn start(program: &Program, limits: Limits) -> Result<Self, Blame> {
        let mut external = Self::idle(program, limits).map_err(Blame::Bot)?;
        let line = &external.line;
        let process = Process::start(line).map_err(|error| blame::for_start(line, &error))?;
        // Further along, the word may name a file that the bot is to write, so the process has the last word.
        if let Some((place, script)) = line.missing_script()
            && (place == 1 || process.status_within(SCRIPT_SEARCH).is_some_and(|status| !status.success()))
        {
            return Err(Blame::Bot(Problem::new(phrase!("bot-no-script", script = plain(script)))));
        }
        external.process = Some(process);
        Ok(external)
    }

    /// For a program that is known to start. Its first ask starts it.
    pub(super) fn idle(program: &Program, limits: Limits) -> Result<Self, Problem> {
        let line = CommandLine::of(program)?;
        Ok(Self {
            needs: line.needs(),
            line,
            limits,
            process: None,
            outbox: Vec::new(),
            last_id: 0,
            mishap: None,
            first_size: None,
            patience: Duration::ZERO,
            held_back: false,
        })
    }

    /// Runs a program that is no bot to its end. The error says how it failed.
    pub(super) fn run_once(program: &Program, time: Duration) -> Result<(), Problem> {
        let line = CommandLine::of(program)?;
        let failed =
            |cause: String| Problem::new(phrase!("class-cannot-confine", program = &line.words[0], cause = cause));
        let mut process = Process::start(&line).map_err(|error| failed(error.to_string()))?;
        process.dismiss(time);
        match process.last_words() {
            (Some(status), _) if status.success() => Ok(()),
            (_, words) => Err(failed(words)),
        }
    }

    pub(super) fn tell(&mut self, line: Vec<u8>) {
        self.outbox.extend(line);
    }

    /// Fails if the bot's latest `fault` wasn't, or may not have been, its own doing.
    pub(super) fn check_blame(&mut self, fault: &Fault) -> Result<(), Problem> {
        match self.mishap.take().or_else(|| blame::lost_or_full(&self.line, &self.needs, fault)) {
            Some(problem) => Err(problem.and([phrase!("bot-not-blamed", name = self.line.name)])),
            None => Ok(()),
        }
    }

    fn restart(&mut self) -> Result<Process, Fault> {
        // Otherwise each new process could add more before the watchdog looked.
        if let Some(fault) = self.line.sandbox.as_ref().and_then(|sandbox| disk_fault(sandbox, 0)) {
            self.outbox.clear();
            return Err(fault);
        }
        self.last_id = 0;
        Process::start(&self.line).map_err(|error| {
            self.outbox.clear();
            self.mishap = Some(blame::for_start(&self.line, &error).problem());
            Fault::new(FaultKind::Crashed, &error.to_string())
        })
    }

    /// Sends the ask that `write` makes from an id, and has `read` judge the reply's `choice`.
    fn exchange<T>(
        &mut self,
        write: impl FnOnce(u64) -> Vec<u8>,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<(T, Value), Fault> {
        let mut process = self.process.take().map_or_else(|| self.restart(), Ok)?;
        self.last_id += 1;
        self.tell(write(self.last_id));
        let time = if self.last_id == 1 { self.limits.first_move_time() } else { self.limits.move_time };
        let line = process.ask(std::mem::take(&mut self.outbox), time).inspect_err(|fault| {
            self.held_back = fault.kind == FaultKind::TimedOut && process.speaks_within(self.patience);
            self.mishap = process.mishap.take();
        })?;
        if self.last_id == 1 && self.line.sandbox.is_some() {
            self.first_size = process.resident_bytes();
        }
        // A reason in another encoding is garbled, which is no cause for a forfeit.
        let reply = serde_json::from_str(&encoding_rs::UTF_8.decode_with_bom_removal(&line).0);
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

    pub(super) fn is_running(&self) -> bool {
        self.process.is_some()
    }

    pub(super) fn last_id(&self) -> u64 {
        self.last_id
    }

    /// Ends a confined process that has used up half of the memory that it had left. Which battle a slow leak would
    /// otherwise cost depends on the order of play, and the standings must not.
    fn dismiss_if_swollen(&mut self) {
        let Some((sandbox, first)) = self.line.sandbox.as_ref().zip(self.first_size) else { return };
        let halfway = first.midpoint(sandbox.memory_mebibytes << 20);
        if let Some(size) = self.process.as_ref().and_then(Process::resident_bytes).filter(|&size| size > halfway) {
            news::tell(&self.line.name, News::Swollen(size >> 20));
            self.dismiss();
        }
    }

    /// Closes its input, and gives it time to save its files.
    pub(super) fn dismiss(&mut self) {
        let Some(mut process) = self.process.take() else { return };
        let name = &self.line.name;
        let time = self.limits.exit_time;
        let overstayers = || OVERSTAYERS.lock().unwrap_or_else(PoisonError::into_inner);
        if process.dismiss(time.min(PROMPT_EXIT)) || overstayers().contains(name) {
            return;
        }
        if let Some(rest) = time.checked_sub(PROMPT_EXIT).filter(|rest| !rest.is_zero()) {
            news::tell(name, News::Lingering(time));
            if process.dismiss(rest) {
                return;
            }
        }
        overstayers().push(name.clone());
        news::tell(name, News::Overstayed(time));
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
        Ok(protocol::decision(choice, reply["reason"].as_str().unwrap_or_default()))
    }

    fn finish(&mut self, side: Side, outcome: Outcome) {
        self.tell(protocol::end(side, outcome));
        let lines = std::mem::take(&mut self.outbox);
        if let Some(process) = &self.process {
            // If the bot has stopped reading, its next ask finds out.
            process.send(lines);
        }
        self.dismiss_if_swollen();
    }
}

impl Drop for External {
    fn drop(&mut self) {
        self.dismiss();
    }
}

fn lineup(choice: &Value) -> Option<Lineup> {
    Lineup::from_numbers(serde_json::from_value(choice.clone()).ok()?)
}
