//! Happenings, and what their choices do.

use super::{keepsake, upgrade};
use crate::{
    career::{Change, Happening, Run, content::Choice},
    lang::{Lang, t},
};

/// Its title and its story.
pub(crate) fn happening(lang: Lang, happening: &Happening) -> [String; 2] {
    [lang.term("happening", &happening.id), lang.term("happening", &format!("{}-story", happening.id))]
}

pub(crate) fn choice(lang: Lang, happening: &Happening, choice: &Choice) -> String {
    lang.term("happening", &format!("{}-{}", happening.id, choice.id))
}

/// `run` is as it stands before the change.
pub(crate) fn change(lang: Lang, run: &Run, change: &Change) -> String {
    let name = |place: &usize| run.team[*place].entry.name.get(lang);
    match change {
        Change::Pennies(pennies @ 0..) => t!(lang, "change-earn", pennies = *pennies),
        Change::Pennies(pennies) => t!(lang, "change-pay", pennies = pennies.unsigned_abs()),
        Change::Lives(0..) => t!(lang, "change-gain-life"),
        Change::Lives(_) => t!(lang, "change-lose-life"),
        Change::Gain(found) => t!(lang, "change-gain", name = found.name.get(lang), does = keepsake(lang, found)),
        Change::Lose(held) => t!(lang, "change-lose", name = held.name.get(lang)),
        Change::Stars(place, by) => {
            let from = run.team[*place].stars;
            t!(lang, "change-stars", name = name(place), from = from, to = from.saturating_add_signed(*by))
        }
        Change::Upgrade(place, fitted) => t!(lang, "change-upgrade", name = name(place), gain = upgrade(lang, *fitted)),
        Change::Swap(place, stranger) => {
            t!(lang, "change-swap", name = name(place), other = stranger.entry.name.get(lang), stars = stranger.stars)
        }
        Change::DentAll => t!(lang, "change-dent-all"),
        Change::TireAll => t!(lang, "change-tire-all"),
        Change::Restore => t!(lang, "change-restore"),
    }
}
