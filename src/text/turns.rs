//! A turn in one sentence: who did what, and what it meant for the battle.

use super::{Commentary, Narrator, PlayedRow, ending};
use crate::{
    data::Record,
    lang::t,
    rules::{Battle, Ending, Outcome, Side},
};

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

/// The turn in which the win chance moved furthest the winner's way, or the last of a draw. `chances` are side a's,
/// before each row and at the end. `None` if the battle is unfinished, was forfeited or ran out of time.
pub(crate) fn decisive_turn<G: Commentary>(n: &Narrator<G>, record: &Record<G>, chances: &[f32]) -> Option<String> {
    let ending = record.ending().filter(|&ending| !ending.is_forfeit() && ending != Ending::TurnLimit)?;
    let (row, first) = match ending.outcome() {
        Outcome::Win(winner) => {
            let gains = chances.windows(2).map(|pair| [pair[1] - pair[0], pair[0] - pair[1]][winner]);
            (gains.enumerate().max_by(|one, other| one.1.total_cmp(&other.1))?.0, winner)
        }
        Outcome::Draw => (record.rows.len().checked_sub(1)?, Side::A),
    };
    let played = PlayedRow::of(record, row)?;
    Some(t!(n.lang, "coach-decisive-turn", turn = G::turn(&played.after), deeds = deeds(n, &played, first)))
}

/// A sentence for each of `rows` as played on from `start`, and then how both sides stand.
pub(crate) fn line_of_play<G: Commentary>(
    n: &Narrator<G>,
    start: &Battle<G>,
    rows: &[[G::Choice; 2]],
    first: Side,
) -> (Vec<String>, String) {
    let mut battle = start.clone();
    let played = rows.iter().map_while(|&choices| PlayedRow::play(&mut battle, choices));
    let turns = played.map(|row| t!(n.lang, "coach-turn", turn = G::turn(&row.after), deeds = deeds(n, &row, first)));
    let turns = turns.collect();
    let standing = match G::ending(&battle.state) {
        Some(how) => ending(n.lang, n.names, how),
        None => [first, first.foe()].map(|side| G::standing(n, &battle.state, side)).join("\n"),
    };
    (turns, standing)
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
