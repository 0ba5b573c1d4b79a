//! A turn in one sentence: who did what, and what it meant for the battle.

use super::{Commentary, Narrator, PlayedRow};
use crate::{
    data::Record,
    lang::t,
    rules::{Ending, Outcome, Side},
};

/// A smaller swing, as a share of a side's whole health, decides nothing.
const DECISIVE: f32 = 0.1;

/// What happened in `row`, which took side a's chance from `before` to `after`.
pub(crate) fn turning_point<G: Commentary>(
    n: &Narrator<G>,
    record: &Record<G>,
    row: usize,
    before: f32,
    after: f32,
) -> String {
    let gainer = if after >= before { Side::A } else { Side::B };
    let [from, to] = [before, after].map(|chance| percent([chance, 1.0 - chance][gainer]));
    let swing = t!(n.lang, "coach-swing", trainer = n.trainer(gainer), from = from, to = to);
    match PlayedRow::of(record, row) {
        Some(played) => format!("{}. {swing}", deeds(n, &played, gainer)),
        None => swing,
    }
}

/// The turn that moved the two sides' health furthest the winner's way, or the last if none moved it far.
/// `None` if no turn decided the battle: it is unfinished, was forfeited or ran out of time.
pub(crate) fn decisive_turn<G: Commentary>(n: &Narrator<G>, record: &Record<G>) -> Option<String> {
    let ending = record.ending().filter(|&ending| !ending.is_forfeit() && ending != Ending::TurnLimit)?;
    let mut battle = record.battle_at(0);
    let rows: Vec<_> = record.rows.iter().map_while(|row| PlayedRow::play(&mut battle, row.choices)).collect();
    let (biggest, first) = match ending.outcome() {
        Outcome::Win(winner) => {
            let lead = |state| G::health(n.setup, &state, winner) - G::health(n.setup, &state, winner.foe());
            let swings = rows.iter().map(|row| (row, lead(row.after) - lead(row.before)));
            (swings.filter(|&(_, swing)| swing >= DECISIVE).max_by(|one, other| one.1.total_cmp(&other.1)), winner)
        }
        Outcome::Draw => (None, Side::A),
    };
    let played = biggest.map(|(row, _)| row).or(rows.last())?;
    Some(t!(n.lang, "coach-decisive-turn", turn = G::turn(&played.after), deeds = deeds(n, played, first)))
}

fn deeds<G: Commentary>(n: &Narrator<G>, played: &PlayedRow<G>, first: Side) -> String {
    match [first, first.foe()].map(|side| G::deed(n, played, side)) {
        [Some(one), Some(other)] => t!(n.lang, "deed-both", one = one, other = other),
        [one, other] => one.or(other).unwrap_or_default(),
    }
}

pub(super) fn percent(share: f32) -> u8 {
    (share * 100.0).round() as u8
}
