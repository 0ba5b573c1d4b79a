//! Joins a Career with the one that was played in its stand-in.

use crate::career::{Career, Code, Day, Run, standing::PAST_RUNS_KEPT};

pub(super) fn merge(first: Career, later: Career) -> Career {
    // With a run in common, one is a copy of the other, and their wins must not count twice.
    let overlaps = runs(&later).any(|run| runs(&first).any(|known| known == run));
    let (mut newer, older) = if overlaps && first.revision >= later.revision { (first, later) } else { (later, first) };
    if overlaps {
        newer.bouts_won = newer.bouts_won.max(older.bouts_won);
    } else {
        newer.bouts_won = newer.bouts_won.saturating_add(older.bouts_won);
        newer.revision = newer.revision.max(older.revision) + 1;
    }
    newer.top_tier = newer.top_tier.max(older.top_tier);
    newer.feats = newer.feats | older.feats;
    newer.recount_feats();
    older.medals.into_iter().for_each(|medal| newer.award(medal));

    let known: Vec<_> = runs(&newer).collect();
    let current = older.run.map(|run| (run, older.began));
    let is_missing = |(run, began): &(Run, Day)| is_under_way(run) && !known.contains(&(run.code, *began));
    let missing: Vec<_> = current.into_iter().chain(older.shelved).filter(is_missing).collect();
    if !missing.is_empty() {
        newer.shelved.splice(0..0, missing);
        if !newer.run.as_ref().is_some_and(is_under_way) {
            _ = newer.take_up();
        }
    }
    let forgotten: Vec<_> = older.past.into_iter().filter(|past| !newer.past.contains(past)).collect();
    newer.past.extend(forgotten);
    newer.past.truncate(PAST_RUNS_KEPT);
    newer
}

/// Every run that it has a trace of.
fn runs(career: &Career) -> impl Iterator<Item = (Code, Day)> {
    let current = career.run.iter().map(|run| (run.code, career.began));
    let shelved = career.shelved.iter().map(|(run, began)| (run.code, *began));
    current.chain(shelved).chain(career.past.iter().map(|past| (past.code, past.began)))
}

/// A run whose box hasn't been taken has nothing to lose.
fn is_under_way(run: &Run) -> bool {
    !run.is_over() && !run.team.is_empty()
}
