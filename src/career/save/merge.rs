//! Joins a Career with one that was played in its stand-in, or comes from a backup.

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
    for (run, began) in current.iter().chain(&older.shelved).filter(|(run, _)| run.is_under_way()) {
        take_if_further(&mut newer, run, *began);
    }
    let is_missing = |(run, began): &(Run, Day)| run.is_under_way() && !known.contains(&(run.code, *began));
    let missing: Vec<_> = current.into_iter().chain(older.shelved).filter(is_missing).collect();
    if !missing.is_empty() {
        newer.shelved.splice(0..0, missing);
        if !newer.run.as_ref().is_some_and(Run::is_under_way) {
            _ = newer.take_up();
        }
    }
    let forgotten: Vec<_> = older.past.into_iter().filter(|past| !newer.past.contains(past)).collect();
    newer.past.extend(forgotten);
    newer.past.truncate(PAST_RUNS_KEPT);
    newer
}

/// A run that both have goes on from whichever copy has got further.
fn take_if_further(career: &mut Career, run: &Run, began: Day) {
    // A code may be played twice in a day, and then this may be the attempt that has ended.
    if career.past.iter().any(|past| (past.code, past.began) == (run.code, began)) {
        return;
    }
    let progress = |run: &Run| {
        let turns = run.bout().map(|bout| bout.record.as_ref().map(|record| record.rows.len()));
        (run.history.len(), turns)
    };
    let current = career.run.iter_mut().map(|own| (own, career.began));
    for (own, day) in current.chain(career.shelved.iter_mut().map(|(own, day)| (own, *day))) {
        if (own.code, day) == (run.code, began) && !own.is_over() && progress(own) < progress(run) {
            own.clone_from(run);
        }
    }
}

/// Every run that it has a trace of.
fn runs(career: &Career) -> impl Iterator<Item = (Code, Day)> {
    let current = career.run.iter().map(|run| (run.code, career.began));
    let shelved = career.shelved.iter().map(|(run, began)| (run.code, *began));
    current.chain(shelved).chain(career.past.iter().map(|past| (past.code, past.began)))
}
