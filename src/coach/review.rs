//! The story of a battle: how the chances moved, and which choices cost most.

use super::Analysis;
use crate::{
    ai::{BuiltinAis, Odds},
    data::Record,
    rules::{Battle, Ending, Game, Listed, Side, Stream},
};

/// A smaller loss of score is within the search's own error.
const COSTLY: f32 = 0.06;
/// In percent: a reply played at least this often is to be expected.
pub(super) const LIKELY: u16 = 50;
const TURNING: f32 = 0.12;
const MOST_TURNING_POINTS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Review<G: Game> {
    /// Side a's expected score before each row, then at the end.
    pub(crate) chances: Vec<f32>,
    /// The rows that moved the chances most, in order of play.
    pub(crate) turning_points: Vec<usize>,
    /// In order of play.
    pub(crate) mistakes: Vec<Mistake<G>>,
}

/// A choice that does worse than another against the foe's best mix, whatever the foe really chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mistake<G: Game> {
    pub(crate) row: usize,
    pub(crate) side: Side,
    pub(crate) chosen: G::Choice,
    pub(crate) better: G::Choice,
    /// The expected score given up.
    pub(crate) cost: f32,
    /// The foe's best mix.
    pub(crate) replies: Odds,
}

impl<G: BuiltinAis> Review<G> {
    /// The whole review at once, with the same searches as the window makes.
    pub(crate) fn of(record: &Record<G>) -> Self {
        let analysis = |rows| Analysis::of(&record.battle_at(rows), Stream::Coach(rows as u32).of(record.seed));
        Self::new(record, &(0..=record.rows.len()).map(analysis).collect::<Vec<_>>())
    }
}

impl<G: Game> Review<G> {
    /// `analyses` are of the battle before each row, then after the last. While some are still to come,
    /// the review covers the rows that it can, and what it says of a choice never changes.
    pub(crate) fn new(record: &Record<G>, analyses: &[Analysis]) -> Self {
        let mut battle = record.battle_at(0);
        let mut chances = Vec::new();
        let mut mistakes = Vec::new();
        for (row, (played, analysis)) in record.rows.iter().zip(analyses).enumerate() {
            chances.push(analysis.win_chance);
            let judge = |side| Mistake::find(&battle, analysis, row, side, played.choices[side]);
            mistakes.extend(Side::BOTH.into_iter().filter_map(judge));
            if battle.step(played.choices).is_err() {
                break;
            }
        }
        let ending = record.ending().filter(|_| chances.len() == record.rows.len());
        let latest = analyses.get(chances.len()).or(analyses.last()).map_or(0.5, |analysis| analysis.win_chance);
        chances.push(ending.map_or(latest, |ending| ending.outcome().score(Side::A)));

        let swing = |row: usize| (chances[row + 1] - chances[row]).abs();
        // A forfeit moves the last chance, and the last row isn't to blame for it.
        let rows = (chances.len() - 1).saturating_sub(usize::from(ending.is_some_and(Ending::is_forfeit)));
        let mut turning_points: Vec<usize> = (0..rows).filter(|&row| swing(row) >= TURNING).collect();
        turning_points.sort_by(|&a, &b| swing(b).total_cmp(&swing(a)));
        turning_points.truncate(MOST_TURNING_POINTS);
        turning_points.sort_unstable();
        Self { chances, turning_points, mistakes }
    }
}

impl<G: Game> Mistake<G> {
    fn find(battle: &Battle<G>, analysis: &Analysis, row: usize, side: Side, chosen: G::Choice) -> Option<Self> {
        let value = |choice: G::Choice| analysis.values[side][choice.index()];
        // Every choice in the best mix scores the same, so the one to name is the one played most.
        let better = battle.legal(side).iter().max_by_key(|&choice| analysis.odds[side].of(choice))?;
        let cost = value(better) - value(chosen);
        (cost >= COSTLY).then_some(Self { row, side, chosen, better, cost, replies: analysis.odds[side.foe()] })
    }

    /// How often, in percent, the foe's best mix gives a reply that `fits`.
    pub(super) fn chance_of(&self, fits: impl Fn(G::Choice) -> bool) -> u16 {
        let fitting = self.replies.iter::<G::Choice>().filter(|&(reply, _)| fits(reply));
        fitting.map(|(_, percent)| u16::from(percent)).sum()
    }

    pub(super) fn likeliest_reply(&self) -> G::Choice {
        self.replies.iter().max_by_key(|&(_, percent)| percent).map_or(G::Choice::PASS, |(reply, _)| reply)
    }
}
