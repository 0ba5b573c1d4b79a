//! An AI's reasons as sentences. A replay file may hold any figures here, so every place is looked up with care.

use std::cmp::Reverse;

use super::{Commentary, Narrator, plan};
use crate::{
    ai::{
        MoveRule, OrderRule, Prediction, Reason,
        classic::{KNOCK_OUT_POINTS, PRIORITY_KNOCK_OUT_POINTS, WEAK_SPOT_POINTS, type_points},
    },
    lang::{Lang, plain, t},
    rules::{
        Classic, FreeFight, Listed, Side, View, classic,
        free_fight::{self, Order},
    },
};

pub(super) fn free_fight(n: &Narrator<FreeFight>, before: &free_fight::State, side: Side, reason: &Reason) -> String {
    let lang = n.lang;
    match *reason {
        Reason::Searched { win_chance, choice: Some(choice) } => {
            Some(plan::outlook(lang, win_chance, plan::free_fight(n, before, side, choice)))
        }
        Reason::Order(rule) => Some(order_rule(lang, rule)),
        Reason::Habit { expects, percent } => Order::ALL
            .get(usize::from(expects))
            .filter(|&&order| View::new(n.setup, before, side).foe_legal().contains(order))
            .map(|&order| {
                let choice = FreeFight::choice(n, before, side.foe(), order);
                t!(lang, "reason-habit", choice = choice, percent = percent)
            }),
        _ => None,
    }
    .unwrap_or_else(|| in_any_game(lang, reason))
}

pub(super) fn classic(n: &Narrator<Classic>, before: &classic::State, side: Side, reason: &Reason) -> String {
    let lang = n.lang;
    let view = View::new(n.setup, before, side);
    match *reason {
        Reason::Move { rule, slot, prediction } => chosen_move(lang, view, rule, slot, prediction),
        Reason::Explored { win_chance, choice: Some(choice), .. } => {
            Some(plan::outlook(lang, win_chance, plan::classic(n, before, side, choice)))
        }
        Reason::PotionByChance => Some(t!(lang, "reason-potion-by-chance")),
        Reason::PotionWhenLow => Some(t!(lang, "reason-potion-when-low")),
        Reason::CureWhenHealthy => Some(t!(lang, "reason-cure-when-healthy")),
        Reason::NextInLine => Some(t!(lang, "reason-next-in-line")),
        Reason::TrickSwitch => Some(t!(lang, "reason-trick-switch")),
        Reason::Points(points) => replacement(lang, view, &points),
        _ => None,
    }
    .unwrap_or_else(|| in_any_game(lang, reason))
}

fn in_any_game(lang: Lang, reason: &Reason) -> String {
    match reason {
        Reason::Said(words) => plain(words),
        Reason::AtRandom => t!(lang, "reason-at-random"),
        Reason::Searched { win_chance, .. } | Reason::Explored { win_chance, .. } => {
            plan::outlook(lang, *win_chance, None)
        }
        _ => t!(lang, "reason-unknown"),
    }
}

fn order_rule(lang: Lang, rule: OrderRule) -> String {
    match rule {
        OrderRule::AlwaysTrainer => t!(lang, "reason-always-trainer"),
        OrderRule::PowerWhenAffordable => t!(lang, "reason-power-when-affordable"),
        OrderRule::WinningBlow => t!(lang, "reason-winning-blow"),
        OrderRule::TradesKnockOuts => t!(lang, "reason-trades-knock-outs"),
        OrderRule::AvoidsKnockOut => t!(lang, "reason-avoids-knock-out"),
        OrderRule::BluntsPower => t!(lang, "reason-blunts-power"),
        OrderRule::GuardPays => t!(lang, "reason-guard-pays"),
        OrderRule::ScrapperPays => t!(lang, "reason-scrapper-pays"),
        OrderRule::TrainerPays => t!(lang, "reason-trainer-pays"),
        OrderRule::Mixing => t!(lang, "reason-mixing"),
        OrderRule::OutOfHabit => t!(lang, "reason-out-of-habit"),
        OrderRule::Bluff => t!(lang, "reason-bluff"),
    }
}

fn chosen_move(
    lang: Lang,
    view: View<Classic>,
    rule: MoveRule,
    slot: u8,
    prediction: Option<Prediction>,
) -> Option<String> {
    let name = view.chosen_move(view.you(), slot)?.name.get(lang);
    let why = match rule {
        MoveRule::SuperEffectiveType => t!(lang, "reason-super-effective-type", name = name),
        MoveRule::AnyMove => t!(lang, "reason-any-move"),
        MoveRule::PriorityKnockOut => t!(lang, "reason-priority-knock-out", name = name),
        MoveRule::KnockOut => t!(lang, "reason-knock-out", name = name),
        MoveRule::Heal => t!(lang, "reason-heal", name = name),
        MoveRule::Status => t!(lang, "reason-status", name = name),
        MoveRule::MostDamage => t!(lang, "reason-most-damage", name = name),
        MoveRule::Trick => t!(lang, "reason-trick", name = name),
    };
    let Some(Prediction { switches, target }) = prediction else { return Some(why) };
    let target = view.team(view.foe()).nth(target.into())?.0.name.get(lang);
    Some(t!(lang, "reason-prediction", switches = switches, target = target, why = why))
}

/// What earned the most points: those of the types are worked out again, and the rest are those of its best move.
fn replacement(lang: Lang, view: View<Classic>, points: &[Option<i8>]) -> Option<String> {
    let scored = view.team(view.you()).zip(points).filter_map(|((set, _), points)| Some((set, (*points)?)));
    let (set, points) = scored.min_by_key(|&(_, points)| Reverse(points))?;
    let foe = view.active(view.foe()).0;
    let for_types = type_points(set.types(), foe.types());
    let key = match points.saturating_sub(for_types) {
        PRIORITY_KNOCK_OUT_POINTS => "reason-replacement-strikes-first",
        KNOCK_OUT_POINTS => "reason-replacement-knocks-out",
        WEAK_SPOT_POINTS => "reason-replacement-weak-spot",
        _ if for_types > 0 => "reason-replacement-resists",
        _ => "reason-replacement-no-worse",
    };
    Some(t!(lang, key, scrapper = set.name.get(lang), foe = foe.name.get(lang)))
}
