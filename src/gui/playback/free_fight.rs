//! Free Fight's events as cues.

use super::cue::{Body, Cue, Cues, Hit};
use crate::{
    career::{
        Keepsake,
        content::{keepsake, starter_box},
    },
    rules::{
        FreeFight, Setup, Side, View,
        free_fight::{Event, Quirk, State, Strike, Target},
    },
};

impl Cues for FreeFight {
    fn cue(setup: &Setup<Self>, event: &Event, after: &State) -> Cue {
        match *event {
            Event::OrdersRevealed(_) => Cue::Reveal,
            Event::Read(side) => Cue::Read(side),
            Event::HabitSpotted => Cue::Habit("pop-habit-spotted"),
            Event::HabitChanged => Cue::Habit("pop-habit-changed"),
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
            Event::Quirk { side, index, .. } => {
                let quirk = after.active(setup, side).and_then(|scrapper| scrapper.quirks.get(usize::from(index)));
                quirk.and_then(source).map_or(Cue::Quirk(side, index), |keepsake| Cue::Keepsake(side, keepsake))
            }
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

    fn sees_tell(view: View<Self>) -> bool {
        view.tell().is_some()
    }

    fn keepsakes(setup: &Setup<Self>, side: Side) -> Vec<&'static Keepsake> {
        let mut carried: Vec<_> =
            setup.team(side).flat_map(|scrapper| scrapper.keepsakes()).filter_map(source).collect();
        // Sorted, so as not to tell the line-up.
        carried.sort_by_key(|keepsake| &keepsake.id);
        carried.dedup();
        carried
    }
}

/// The Career's keepsake, or the box's rule, that lent this quirk.
fn source(quirk: &Quirk) -> Option<&'static Keepsake> {
    keepsake(&quirk.id).or_else(|| Some(&starter_box(&quirk.id)?.rule)).filter(|_| quirk.keepsake)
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
