//! Free Fight's events as cues.

use super::cue::{Body, Cue, Cues, Hit};
use crate::rules::{
    FreeFight, Setup, Side,
    free_fight::{Event, State, Strike, Target},
};

impl Cues for FreeFight {
    fn cue(setup: &Setup<Self>, event: &Event, after: &State) -> Cue {
        match *event {
            Event::OrdersRevealed(_) => Cue::Reveal,
            Event::Guarded(side) => Cue::Guard(side),
            Event::FreshLegs(side) => Cue::FreshLegs(side),
            Event::RageSpent { side, .. } => Cue::Charge(side),
            Event::Struck(Strike { by, target, damage, power, counter, guarded, effectiveness }) => {
                let kind = after.active(setup, by).map(|scrapper| scrapper.attack(power).kind);
                let at = body(by.foe(), target);
                Cue::Strike(Hit { damage, power, guarded, counter, effectiveness, ..Hit::plain(by, at, kind) })
            }
            Event::Healed { side, amount } => Cue::Heal(side, amount),
            Event::Outsped(side) => Cue::Shrug(side, "pop-no-blow"),
            Event::Fainted(side) => Cue::Faint(side),
            Event::Backlash { side, damage } => Cue::Hurt { body: Body::Trainer(side), damage, effect: "impact" },
            Event::SentOut(side) => Cue::SendOut(side),
            Event::RageGained(gains) => Cue::Rage(gains),
            Event::Ended(ending) => Cue::End(ending),
            Event::Hurt { side, target, damage } => Cue::Hurt { body: body(side, target), damage, effect: "impact" },
            Event::Quirk { side, index, .. } => Cue::Quirk(side, index),
            Event::TrainerHealed { side, amount } => Cue::Perk(Body::Trainer(side), "pop-hp", amount.cast_signed()),
            Event::RageChanged { side, change } => Cue::Perk(Body::Trainer(side), "pop-rage", change),
            Event::Boosted { side, change } => Cue::Perk(Body::Scrapper(side), "pop-boost", change),
            Event::Covered { side, target, amount } => {
                Cue::Perk(body(side, target), cover(target), amount.cast_signed())
            }
            Event::Absorbed { side, target, amount } => {
                Cue::Perk(body(side, target), cover(target), -amount.cast_signed())
            }
        }
    }
}

fn body(side: Side, target: Target) -> Body {
    match target {
        Target::Trainer => Body::Trainer(side),
        Target::Scrapper => Body::Scrapper(side),
    }
}

fn cover(target: Target) -> &'static str {
    match target {
        Target::Trainer => "pop-shield",
        Target::Scrapper => "pop-padding",
    }
}
