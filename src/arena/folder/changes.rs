//! How the terms of a run differ from those that its folder was started with.

use crate::{
    data::{Digests, Entrant, Terms},
    lang::{Phrase, phrase, plain},
};

/// A sentence for each change after which the old results and the new wouldn't belong together.
pub(crate) fn breaking_changes(before: &Terms, now: &Terms) -> Vec<Phrase> {
    let mut changes = Vec::new();
    if before.seed != now.seed {
        changes.push(phrase!("out-other-setting", flag = "seed", before = before.seed, now = now.seed));
    }
    for (flag, value) in &now.settings {
        if let Some(earlier) = before.settings.get(flag).filter(|&earlier| earlier != value) {
            changes.push(phrase!("out-other-setting", flag = flag, before = plain(earlier), now = value));
        }
    }
    let is_among = |entrant: &Entrant, terms: &Terms| terms.entrants.iter().any(|other| other.id == entrant.id);
    let gone = before.entrants.iter().filter(|entrant| !is_among(entrant, now));
    let new = now.entrants.iter().filter(|entrant| !is_among(entrant, before));
    let mut comings_and_goings: Vec<_> = gone.map(|entrant| phrase!("out-entrant-gone", name = entrant.name)).collect();
    comings_and_goings.extend(new.map(|entrant| phrase!("out-entrant-new", name = entrant.name)));
    if !comings_and_goings.is_empty() {
        changes.extend(comings_and_goings);
    } else if !before.entrants.iter().map(|entrant| &entrant.id).eq(now.entrants.iter().map(|entrant| &entrant.id)) {
        changes.push(phrase!("out-other-order"));
    } else {
        for (earlier, entrant) in before.entrants.iter().zip(&now.entrants) {
            let file =
                changed_file(&earlier.code, &entrant.code).or_else(|| changed_file(&entrant.code, &earlier.code));
            changes.extend(file.map(|file| phrase!("out-code-changed", name = earlier.name, file = file)));
        }
    }
    changes
}

/// A sentence for each entrant whose data has changed. It may have written that itself, so the run can go on.
pub(crate) fn data_changes(before: &Terms, now: &Terms) -> Vec<Phrase> {
    let change = |(earlier, entrant): (&Entrant, &Entrant)| {
        Some(phrase!("out-data-changed", name = earlier.name, file = changed_file(&earlier.data, &entrant.data)?))
    };
    before.entrants.iter().zip(&now.entrants).filter_map(change).collect()
}

/// The first of `files` that isn't the same among `others`.
fn changed_file(files: &Digests, others: &Digests) -> Option<String> {
    files.iter().find(|&(name, digest)| others.get(name) != Some(digest)).map(|(name, _)| plain(name))
}
