//! The library's way to try an [`Agent`] against a built-in AI.

use super::{BotProtocol, Series, Totals, Watch, hashed_seeds::HashedSeeds};
use crate::{
    ai::{Agent, Ai, Briefing, Budget, BuiltinAis},
    data::Matchup,
    rules::{Classic, FreeFight, Side, free_fight::RuleSet},
};

/// A built-in AI to spar with, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rival {
    /// Any legal choice.
    Random,
    /// One fixed habit, flaws included.
    Simple,
    /// Rules of thumb.
    Improved,
    /// A search, which takes about a second a battle.
    Master,
}

/// How an agent did over a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// Battles won.
    pub wins: u64,
    /// Battles drawn.
    pub draws: u64,
    /// Battles lost, forfeits included.
    pub losses: u64,
    /// Battles lost by resigning or by an illegal choice.
    pub forfeits: u64,
}

impl Results {
    /// Wins plus half the draws, as a share of the battles: from 0 to 1.
    pub fn score(&self) -> f64 {
        (self.wins as f64 + self.draws as f64 / 2.0) / (self.wins + self.draws + self.losses).max(1) as f64
    }
}

/// Plays Free Fight on the built-in roster, with `agent` as side a.
///
/// The deals and dice are those of `freefight simulate --swap` with the same seed: each deal is played twice,
/// with the teams exchanged.
pub fn spar_free_fight(
    agent: &mut dyn Agent<FreeFight>,
    rival: Rival,
    rules: RuleSet,
    battles: u64,
    seed: u64,
) -> Results {
    spar(agent, rival, &Matchup::new(rules), battles, seed)
}

/// Plays Classic with the default sets, as [`spar_free_fight`] plays Free Fight.
///
/// ```
/// use freefight::classic::Choice;
/// use freefight::{Agent, Ask, Classic, Decision, Fault, Rival, spar_classic};
///
/// struct Slugger;
///
/// impl Agent<Classic> for Slugger {
///     fn choose(&mut self, ask: &Ask<Classic>) -> Result<Decision<Classic>, Fault> {
///         let damage = |choice: &Choice| match *choice {
///             Choice::Move(place) => ask.view.damage_range(place).map(|range| *range.end()),
///             _ => None,
///         };
///         Ok(Decision::new(ask.legal.iter().max_by_key(damage).unwrap_or(ask.legal.first())))
///     }
/// }
///
/// assert!(spar_classic(&mut Slugger, Rival::Random, 100, 1).score() > 0.5);
/// ```
pub fn spar_classic(agent: &mut dyn Agent<Classic>, rival: Rival, battles: u64, seed: u64) -> Results {
    spar(agent, rival, &Matchup::new(Default::default()), battles, seed)
}

fn spar<G: BuiltinAis + BotProtocol>(
    agent: &mut dyn Agent<G>,
    rival: Rival,
    matchup: &Matchup<G>,
    battles: u64,
    seed: u64,
) -> Results {
    let ai = match rival {
        Rival::Random => Ai::Random,
        Rival::Simple => Ai::Simple,
        Rival::Improved => Ai::Improved,
        Rival::Master => Ai::Master(Budget::DEFAULT),
    };
    let mut rival = G::agent(ai, &Briefing::default()).expect("only exploit needs a briefing");
    let series = Series { swap: true, ..Series::plain(matchup, battles, seed) };
    let mut totals = Totals::default();
    let watch = Watch::<G, std::convert::Infallible>::quiet();
    let Ok(()) =
        series.play(&mut HashedSeeds(agent), rival.as_mut(), &matchup.dealer(), 0..series.deals(), &mut totals, &watch);
    let [wins, losses] = totals.wins;
    Results { wins, draws: totals.draws, losses, forfeits: totals.faults[Side::A].total() }
}
