//! A few battles against `random`, to see whether an entry can play at all, and whether it plays like one of our AIs.
//! They are the same in every run, so that who plays depends on neither the seed nor the rest of the class.

use crate::{
    ai::{Agent, Ai, Ask, Briefing, BuiltinAis, Decision, Random},
    arena::{
        BotProtocol, Limits,
        confinement::disk_fault,
        external::{Blame, External},
        interpreters::Language,
        play,
    },
    data::{Matchup, Problem, Program},
    lang::phrase,
    rules::{Fault, FaultKind, Game, Lineup, Outcome, Side, Stream, View},
};

/// An entry is left out if it fails this many, which is too many for bad luck.
const FAILURES: u64 = 4;
const MOST_BATTLES: u64 = 30;
/// How many choices of which an AI is sure an entry must share with it, and differ in none.
const EVIDENCE: u32 = 60;
/// How often an AI is asked, to see all that it might choose.
const SAMPLES: u64 = 32;

pub(crate) enum Trial {
    /// With the built-in AI that it played just like, if any.
    Passed(Option<Ai>),
    /// Its every battle would be a forfeit, and maybe a slow one.
    Failed(Fault),
}

pub(crate) fn try_out<G: BuiltinAis + BotProtocol>(
    program: &Program,
    matchup: &Matchup<G>,
    limits: Limits,
) -> Result<Trial, Blame> {
    let suspect = |ai| Some(Suspect { ai, agent: G::agent(ai, &Briefing::default())?, evidence: 0 });
    hold(program, matchup, limits, [Ai::Simple, Ai::Improved].into_iter().filter_map(suspect).collect())
}

/// For an entry that has played before. If it now crashes at once, its files haven't changed, so something else has.
pub(crate) fn retry<G: BuiltinAis + BotProtocol>(
    program: &Program,
    matchup: &Matchup<G>,
    limits: Limits,
) -> Result<Option<Fault>, Problem> {
    Ok(match hold(program, matchup, limits, Vec::new()).map_err(Blame::problem)? {
        Trial::Failed(fault) if fault.kind == FaultKind::Crashed => Some(fault),
        _ => None,
    })
}

fn hold<G: BuiltinAis + BotProtocol>(
    program: &Program,
    matchup: &Matchup<G>,
    limits: Limits,
    suspects: Vec<Suspect<G>>,
) -> Result<Trial, Blame> {
    let too_much_on_disk = || program.sandbox.as_ref().and_then(|sandbox| disk_fault(sandbox, 0)).map(Trial::Failed);
    if let Some(failed) = too_much_on_disk() {
        return Ok(failed);
    }
    let mut observer = Observer { bot: External::start(program, limits)?, suspects };
    let dealer = matchup.dealer();
    let mut failures = 0;
    for number in 0..MOST_BATTLES {
        let seed = Stream::Battle(number).of(0);
        let record = play(dealer.deal(seed), [&mut observer, &mut Random], Default::default(), seed)
            .map_err(|_| Blame::Machine(Problem::new(phrase!("class-interrupted"))))?;
        let Some(fault) = record.forfeit.as_ref().and_then(|forfeit| forfeit.fault_of(Side::A)) else {
            if observer.suspects.is_empty() || observer.imitated().is_some() {
                break;
            }
            continue;
        };
        observer.bot.check_blame(fault).map_err(Blame::Machine)?;
        if let Some(language) = Language::missed_in(&fault.detail) {
            return Err(Blame::Machine(language.missing(program.name.as_deref().unwrap_or_default())));
        }
        let is_costly = fault.kind.is_silence() || fault.kind.is_over_limit();
        if failures < number || !(record.rows.is_empty() || is_costly) {
            break;
        }
        failures += 1;
        if failures == FAILURES {
            return Ok(Trial::Failed(fault.clone()));
        }
    }
    let imitated = observer.imitated();
    drop(observer);
    Ok(too_much_on_disk().unwrap_or(Trial::Passed(imitated)))
}

/// An AI from which the entry hasn't yet differed.
struct Suspect<G: Game> {
    ai: Ai,
    agent: Box<dyn Agent<G>>,
    evidence: u32,
}

/// Stands between the battle and the bot, and compares each choice with the suspects'.
struct Observer<G: Game> {
    bot: External,
    suspects: Vec<Suspect<G>>,
}

impl<G: Game> Observer<G> {
    fn imitated(&self) -> Option<Ai> {
        self.suspects.iter().find(|suspect| suspect.evidence >= EVIDENCE).map(|suspect| suspect.ai)
    }
}

impl<G: BotProtocol> Agent<G> for Observer<G> {
    fn start(&mut self, view: View<G>, seed: u64) -> Result<(), Fault> {
        Agent::start(&mut self.bot, view, seed)
    }

    fn order_team(&mut self, view: View<G>, seed: u64) -> Result<Lineup, Fault> {
        self.bot.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        let decision: Decision<G> = self.bot.choose(ask)?;
        self.suspects.retain_mut(|suspect| {
            let asks = (0..SAMPLES).map(|sample| Ask { seed: Stream::Battle(sample).of(0), ..*ask });
            let agreed = asks.filter(|ask| suspect.agent.choose(ask).is_ok_and(|own| own.choice == decision.choice));
            let agreed = agreed.count() as u64;
            suspect.evidence += u32::from(agreed == SAMPLES && ask.legal.count() > 1);
            agreed > 0
        });
        Ok(decision)
    }

    fn finish(&mut self, side: Side, outcome: Outcome) {
        Agent::<G>::finish(&mut self.bot, side, outcome);
    }
}
