//! `improved`: five rules in order, a guess at a foe that keeps switching, and points for a replacement.

use super::estimate::{by_rule, damage, most_damaging, next_in_line, usable_moves};
use crate::{
    ai::{
        Agent, Ask, Decision, MoveRule, Prediction, Reason,
        pick::{best, by_lot},
    },
    rules::{
        Classic, Fault, TEAM_SIZE, Type, View,
        classic::{Choice, Effect, Item, Move},
    },
};

/// In percent of its HP: it is low below the first, and healthy from the second on.
const LOW: u32 = 30;
const HEALTHY: u32 = 80;
const MOST_STAGE_MOVES: u8 = 2;
const SWITCHES_TO_PREDICT: u8 = 3;
pub(crate) const PRIORITY_KNOCK_OUT_POINTS: i8 = 99;
pub(crate) const KNOCK_OUT_POINTS: i8 = 2;
pub(crate) const WEAK_SPOT_POINTS: i8 = 1;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Improved;

impl Agent<Classic> for Improved {
    fn choose(&mut self, ask: &Ask<'_, Classic>) -> Result<Decision<Classic>, Fault> {
        if ask.view.is_replacing() {
            return Ok(replacement(ask));
        }
        Ok(item(ask).unwrap_or_else(|| chosen_move(ask)))
    }
}

fn is_below(view: View<'_, Classic>, percent: u32) -> bool {
    let (set, hp) = view.active(view.you());
    u32::from(hp) * 100 < u32::from(set.stats.hp) * percent
}

fn item(ask: &Ask<'_, Classic>) -> Option<Decision<Classic>> {
    let view = ask.view;
    let you = ask.view.you();
    let ailing = view.squad(you).fighter().condition.is_some() || view.is_confused(you);
    let (item, reason) = if is_below(view, LOW) {
        (Item::MaxPotion, Reason::PotionWhenLow)
    } else if ailing && !is_below(view, HEALTHY) {
        (Item::FullHeal, Reason::CureWhenHealthy)
    } else {
        return None;
    };
    ask.legal.contains(Choice::Item(item)).then(|| Decision::new(Choice::Item(item)).reasoned(reason))
}

fn chosen_move(ask: &Ask<'_, Classic>) -> Decision<Classic> {
    let view = ask.view;
    let prediction = predict(view);
    let target = prediction.map_or(view.active_place(view.foe()), |guess| usize::from(guess.target));
    let knocks_out = |attack: &Move| knocks_out(view, view.active_place(view.you()), attack, target);

    let first = |rule, fits: &dyn Fn(&Move) -> bool| {
        let (slot, _) = usable_moves(ask).find(|(_, known)| fits(known))?;
        Some((Decision::new(Choice::Move(slot)), rule))
    };
    let any = |rule, fits: &dyn Fn(&Move) -> bool| {
        let fitting = usable_moves(ask).filter(|(_, known)| fits(known));
        Some((by_lot(fitting.map(|(slot, _)| (Choice::Move(slot), 1.0)), ask.seed)?, rule))
    };
    let (decision, rule) = first(MoveRule::PriorityKnockOut, &|known| known.priority > 0 && knocks_out(known))
        .or_else(|| any(MoveRule::KnockOut, &knocks_out))
        .or_else(|| first(MoveRule::Heal, &|known| is_below(view, LOW) && known.is_healing_move()))
        .or_else(|| any(MoveRule::Status, &|known| !is_below(view, HEALTHY) && is_useful_status(view, known, target)))
        .unwrap_or_else(|| (Decision::new(Choice::Move(most_damaging(ask, target))), MoveRule::MostDamage));
    by_rule(decision, rule, prediction.filter(|_| rule != MoveRule::Heal))
}

fn predict(view: View<'_, Classic>) -> Option<Prediction> {
    let habits = view.squad(view.foe()).switches;
    (habits.switches_in_a_row >= SWITCHES_TO_PREDICT)
        .then_some(Prediction { switches: habits.switches_in_a_row, target: habits.last_withdrawn })
}

fn knocks_out(view: View<'_, Classic>, user: usize, attack: &Move, target: usize) -> bool {
    damage(view, user, attack, target) >= u64::from(view.squad(view.foe()).team[target].hp)
}

fn is_useful_status(view: View<'_, Classic>, known: &Move, target: usize) -> bool {
    let foe = view.foe();
    if known.is_stage_move() {
        return view.squad(view.you()).field.stage_moves < MOST_STAGE_MOVES;
    }
    let types = view.member(foe, target).types();
    let takes = |effect: &Effect| match *effect {
        Effect::Inflict { condition, .. } => view.condition(foe, target).is_none() && !condition.spares(types),
        Effect::Confuse { .. } => target != view.active_place(foe) || !view.is_confused(foe),
        _ => false,
    };
    !known.is_attack() && !known.is_stopped_by(types) && known.effects.iter().any(takes)
}

fn replacement(ask: &Ask<'_, Classic>) -> Decision<Classic> {
    if ask.view.active(ask.view.foe()).1 == 0 {
        return next_in_line(ask);
    }
    let points: [_; TEAM_SIZE] =
        std::array::from_fn(|place| ask.legal.contains(Choice::Switch(place as u8)).then(|| points(ask.view, place)));
    let place = best((0..).zip(points)).unwrap_or(0);
    Decision::new(Choice::Switch(place)).reasoned(Reason::Points(points))
}

/// How good this seat's scrapper in `place` looks against the foe's active one.
fn points(view: View<'_, Classic>, place: usize) -> i8 {
    let set = view.member(view.you(), place);
    let target = view.active_place(view.foe());
    let foe_types = view.member(view.foe(), target).types();
    let move_points = |attack: &Move| match knocks_out(view, place, attack, target) {
        true if attack.priority > 0 => PRIORITY_KNOCK_OUT_POINTS,
        true => KNOCK_OUT_POINTS,
        false if attack.kind.is_some_and(|kind| kind.against_all(foe_types).is_super()) => WEAK_SPOT_POINTS,
        false => 0,
    };
    let attacks = set.moves().iter().zip(view.pp(view.you(), place)).filter(|&(known, pp)| pp > 0 && known.is_attack());
    let offence = attacks.map(|(attack, _)| move_points(attack)).max().unwrap_or(0);
    offence + type_points(set.types(), foe_types)
}

/// A point for resisting one of the foe's types, and one off for being weak to one.
pub(crate) fn type_points(types: &[Type], foe_types: &[Type]) -> i8 {
    let threats = || foe_types.iter().map(|kind| kind.against_all(types));
    i8::from(threats().any(|threat| threat.is_resisted())) - i8::from(threats().any(|threat| threat.is_super()))
}
