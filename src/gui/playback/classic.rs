//! Classic's events as cues.

use super::cue::{Body, Cue, Cues, Hit};
use crate::rules::{
    Classic, Setup, Side,
    classic::{Category, Cause, Condition, Event, Hindrance, State},
};

/// A move at least this strong is staged as a power attack.
const POWER_MOVE: u16 = 110;

impl Cues for Classic {
    fn cue(setup: &Setup<Self>, event: &Event, after: &State) -> Cue {
        match *event {
            Event::ChoicesRevealed(_) => Cue::Reveal,
            Event::Withdrew(side) => Cue::Recall(side),
            Event::SentOut(side) => Cue::SendOut(side),
            Event::ItemUsed { side, item } => Cue::Item(side, item),
            Event::MoveUsed { side, slot } => match after.active(setup, side).move_in(slot) {
                used if !used.is_attack() => Cue::Gesture(side, used.kind),
                used if used.power >= POWER_MOVE => Cue::Charge(side),
                _ => Cue::Remark,
            },
            Event::Hindered { side, by: Hindrance::Condition(condition) } => afflict(side, condition),
            Event::Hindered { side, by: Hindrance::Flinch } => Cue::Shrug(side, "pop-flinched"),
            Event::Hindered { side, by: Hindrance::Recharge } => Cue::Shrug(side, "pop-recharging"),
            Event::Missed(side) => Cue::Miss(side),
            Event::Unaffected(side) => Cue::Shrug(side, "effectiveness-immune"),
            Event::NothingHappened(side) | Event::StageChanged { side, change: 0, .. } => {
                Cue::Shrug(side, "pop-nothing")
            }
            Event::Hit { side, slot, damage, critical, effectiveness } => {
                let used = after.active(setup, side.foe()).move_in(slot);
                Cue::Strike(Hit {
                    ranged: used.category == Category::Special,
                    damage,
                    power: used.power >= POWER_MOVE,
                    critical,
                    effectiveness,
                    ..Hit::plain(side.foe(), Body::Scrapper(side), used.kind)
                })
            }
            Event::Hurt { side, damage, cause } => {
                let effect = match cause {
                    Cause::Condition(condition) => effect_of(condition),
                    Cause::Confusion => "confusion",
                    Cause::Recoil => "impact",
                };
                Cue::Hurt { body: Body::Scrapper(side), damage, effect }
            }
            Event::Healed { side, amount } => Cue::Heal(side, amount),
            Event::StageChanged { side, stat, change } => Cue::Stage(side, stat, change),
            Event::Afflicted { side, condition } => afflict(side, condition),
            Event::Confused(side) => Cue::Afflict { side, id: "confusion", effect: "confusion" },
            Event::Cured { side, .. } | Event::ConfusionEnded(side) => Cue::Cure(side),
            Event::RainStarted => Cue::Rain,
            Event::RainStopped => Cue::Remark,
            Event::Fainted(side) => Cue::Faint(side),
            Event::Ended(ending) => Cue::End(ending),
        }
    }

    fn aura(state: &State, side: Side) -> Option<&'static str> {
        let squad = &state.squads[side];
        squad.fighter().condition.map(effect_of).or(squad.field.confusion.map(|_| "confusion"))
    }

    fn is_raining(state: &State) -> bool {
        state.rain > 0
    }
}

fn afflict(side: Side, condition: Condition) -> Cue {
    Cue::Afflict { side, id: condition.id(), effect: effect_of(condition) }
}

fn effect_of(condition: Condition) -> &'static str {
    match condition {
        Condition::Sleep => "sleep",
        Condition::Paralysis => "electric",
        Condition::Freeze => "ice",
        Condition::Poison | Condition::Toxic => "poison",
        Condition::Burn => "fire",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::art::Picture;

    #[test]
    fn every_condition_has_a_drawing() {
        for condition in Condition::ALL {
            assert_eq!(Picture::Effect(effect_of(condition)).draw(16, None).size.x, 16, "{condition:?}");
        }
    }
}
