//! Free Fight's events as cues.

use super::cue::{Body, Cue, Cues, Hit};
use crate::rules::{
    FreeFight, Setup, Type,
    free_fight::{Event, State, Strike, Target},
};

impl Cues for FreeFight {
    fn cue(setup: &Setup<Self>, event: &Event, after: &State) -> Cue {
        match *event {
            Event::OrdersRevealed(_) => Cue::Reveal,
            Event::Guarded(side) => Cue::Guard(side),
            Event::RageSpent { side, .. } => Cue::Charge(side),
            Event::Struck(Strike { by, target, damage, power, counter, guarded, effectiveness }) => {
                let kind = after.active(setup, by).map(|scrapper| scrapper.attack(power).kind);
                let at = match target {
                    Target::Trainer => Body::Trainer(by.foe()),
                    Target::Scrapper => Body::Scrapper(by.foe()),
                };
                let ranged = !counter && kind.is_some_and(is_thrown);
                Cue::Strike(Hit {
                    by,
                    at,
                    kind,
                    ranged,
                    damage,
                    power,
                    guarded,
                    counter,
                    critical: false,
                    effectiveness,
                })
            }
            Event::Healed { side, amount } => Cue::Heal(side, amount),
            Event::Outsped(side) => Cue::Shrug(side, "pop-too-slow"),
            Event::Fainted(side) => Cue::Faint(side),
            Event::Backlash { side, damage } => Cue::Hurt { body: Body::Trainer(side), damage, effect: "impact" },
            Event::SentOut(side) => Cue::SendOut(side),
            Event::RageGained(gains) => Cue::Rage(gains),
            Event::Ended(ending) => Cue::End(ending),
        }
    }
}

/// A roster doesn't say how an attack looks, so its type decides.
pub(super) fn is_thrown(kind: Type) -> bool {
    !matches!(kind, Type::Normal | Type::Fighting | Type::Flying | Type::Bug | Type::Steel | Type::Dark | Type::Ground)
}
