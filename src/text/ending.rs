//! The last line of a battle.

use crate::{
    lang::{Lang, t},
    rules::{Ending, Fault, Forfeit},
};

pub(crate) fn ending(lang: Lang, names: &[String; 2], ending: Ending) -> String {
    let (key, loser) = match ending {
        Ending::KnockOut(loser) => ("say-knock-out", loser),
        Ending::WipeOut(loser) => ("say-wipe-out", loser),
        Ending::Forfeit(loser) => ("say-won-by-forfeit", loser),
        Ending::DoubleKnockOut => return t!(lang, "say-double-knock-out"),
        Ending::DoubleForfeit => return t!(lang, "say-double-forfeit"),
        Ending::NoScrapperLeft => return t!(lang, "say-no-scrapper-left"),
        Ending::TurnLimit => return t!(lang, "say-turn-limit"),
    };
    t!(lang, key, loser = &names[loser], winner = &names[loser.foe()])
}

pub(crate) fn forfeit(lang: Lang, names: &[String; 2], forfeit: &Forfeit) -> String {
    let sentence = |(side, what)| t!(lang, "say-forfeit", loser = &names[side], fault = fault(lang, what));
    forfeit.faults().map(sentence).collect::<Vec<_>>().join(" ")
}

/// What a bot did wrong, as a clause: "crashed (exit status: 1)".
pub(crate) fn fault(lang: Lang, fault: &Fault) -> String {
    let kind = lang.term("say-fault", fault.kind.id());
    if fault.detail.is_empty() { kind } else { format!("{kind} ({})", fault.detail) }
}
