//! Takes a `cmd:` bot through real battles that hold every kind of ask, and says what it got wrong.

use std::time::{Duration, Instant};

use super::{
    BotProtocol, Limits,
    battle::fight,
    external::{Blame, External},
    protocol,
};
use crate::{
    ai::{Agent, Ask, BuiltinAis, Decision, Random},
    data::{Matchup, Problem, Program},
    lang::{Phrase, phrase},
    rules::{Engine, Fault, FaultKind, Lineup, Outcome, Phase, Side, Stream, View},
};

/// Against `random`, enough for faints, empty teams and both corners.
const BATTLES: u64 = 10;
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Checkup {
    /// The ids of the kinds of ask that were answered well, in the order met, and how often.
    pub(crate) passed: Vec<(&'static str, u32)>,
    pub(crate) failure: Option<CheckFailure>,
    /// The slowest answer after the first.
    pub(crate) slowest: Duration,
}

pub(crate) struct CheckFailure {
    pub(crate) ask: &'static str,
    pub(crate) fault: Fault,
    pub(crate) advice: Phrase,
}

/// Stops at the first fault.
pub(crate) fn check_bot<G: BuiltinAis + BotProtocol>(
    program: &Program,
    rules: G::Rules,
    limits: Limits,
) -> Result<Checkup, Problem> {
    let mut bot = External::start(program, limits).map_err(Blame::problem)?;
    bot.patience = PATIENCE;
    let mut examiner = Examiner { bot, checkup: Checkup::default(), preamble: None };
    let dealer = Matchup::<G>::new(rules).dealer();
    for number in 0..BATTLES {
        let seed = Stream::Battle(number).of(0);
        examiner.preamble = (number > 0).then_some("next-battle");
        if number == BATTLES - 1 {
            examiner.bot.tell(protocol::unknown());
            examiner.preamble = Some("unknown");
        }
        let setup = &mut dealer.deal(seed);
        let fought = match number % 2 {
            0 => fight(setup, &mut examiner, &mut Random, seed, drop),
            _ => fight(setup, &mut Random, &mut examiner, seed, drop),
        };
        if fought.is_err() || examiner.checkup.failure.is_some() {
            break;
        }
    }
    Ok(examiner.checkup)
}

/// Stands between the battle and the bot, taking notes.
struct Examiner {
    bot: External,
    checkup: Checkup,
    /// What has been sent that needs no reply. Only the next answer shows how the bot took it.
    preamble: Option<&'static str>,
}

impl Examiner {
    fn examine<T>(
        &mut self,
        ask: &'static str,
        legal: &str,
        answer: impl FnOnce(&mut External) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let began = Instant::now();
        let preamble = self.preamble.take();
        let answer = answer(&mut self.bot).inspect_err(|fault| {
            let advice = match preamble {
                Some("unknown") if fault.kind != FaultKind::IllegalChoice => {
                    phrase!("checkup-advice-unknown")
                }
                _ => self.advice(fault, legal),
            };
            self.checkup.failure = Some(CheckFailure { ask: preamble.unwrap_or(ask), fault: fault.clone(), advice });
        })?;
        if self.bot.last_id() > 1 {
            self.checkup.slowest = self.checkup.slowest.max(began.elapsed());
        }
        for kind in preamble.into_iter().chain([ask]) {
            match self.checkup.passed.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, times)) => *times += 1,
                None => self.checkup.passed.push((kind, 1)),
            }
        }
        Ok(answer)
    }

    fn advice(&self, fault: &Fault, legal: &str) -> Phrase {
        match fault.kind {
            FaultKind::TimedOut if self.bot.held_back => phrase!("checkup-advice-unflushed"),
            FaultKind::TimedOut | FaultKind::Dropped => phrase!("checkup-advice-timed-out"),
            FaultKind::Crashed | FaultKind::Resigned | FaultKind::Left => phrase!("checkup-advice-crashed"),
            FaultKind::OutOfMemory | FaultKind::OutOfDisk | FaultKind::TooManyProcesses => {
                phrase!("checkup-advice-over-limit")
            }
            FaultKind::NotReading => phrase!("checkup-advice-not-reading"),
            FaultKind::FloodedOutput => phrase!("checkup-advice-flooded-output"),
            FaultKind::FloodedErrors => phrase!("checkup-advice-flooded-errors"),
            FaultKind::NotJson => phrase!("checkup-advice-not-json"),
            FaultKind::WrongId => phrase!("checkup-advice-wrong-id", id = self.bot.last_id()),
            FaultKind::IllegalChoice if legal.is_empty() => phrase!("checkup-advice-team-order"),
            FaultKind::IllegalChoice => phrase!("checkup-advice-illegal-choice", legal = legal),
        }
    }
}

impl<G: BuiltinAis + BotProtocol> Agent<G> for Examiner {
    fn start(&mut self, view: View<G>, seed: u64) -> Result<(), Fault> {
        Agent::start(&mut self.bot, view, seed)
    }

    fn order_team(&mut self, view: View<G>, seed: u64) -> Result<Lineup, Fault> {
        self.examine("team-order", "", |bot| bot.order_team(view, seed))
    }

    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        let replacing = <G as Engine>::resting_phase(&ask.view.imagine(0).state) == Phase::FaintReplacement;
        let kind = if replacing { "replacement" } else { "action" };
        self.examine(kind, &ask.legal.to_string(), |bot| bot.choose(ask))
    }

    fn finish(&mut self, side: Side, outcome: Outcome) {
        Agent::<G>::finish(&mut self.bot, side, outcome);
    }
}
