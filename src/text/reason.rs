//! An AI's reasons as sentences. A replay file may hold any figures here, so every place is looked up with care.

use super::{Commentary, Narrator};
use crate::{
    ai::{MoveRule, OrderRule, Prediction, Reason},
    lang::{Lang, plain, t},
    rules::{
        Classic, FreeFight, Listed, Side, View, classic,
        free_fight::{self, Order},
    },
};

pub(super) fn free_fight(n: &Narrator<FreeFight>, before: &free_fight::State, side: Side, reason: &Reason) -> String {
    let lang = n.lang;
    match *reason {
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
    let (lang, view) = (n.lang, View::new(n.setup, before, side));
    match *reason {
        Reason::Move { rule, slot, prediction } => chosen_move(lang, view, rule, slot, prediction),
        Reason::PotionByChance => Some(t!(lang, "reason-potion-by-chance")),
        Reason::PotionWhenLow => Some(t!(lang, "reason-potion-when-low")),
        Reason::CureWhenHealthy => Some(t!(lang, "reason-cure-when-healthy")),
        Reason::NextInLine => Some(t!(lang, "reason-next-in-line")),
        Reason::TrickSwitch => Some(t!(lang, "reason-trick-switch")),
        Reason::Points(points) => Some(replacement_points(lang, view, &points)),
        _ => None,
    }
    .unwrap_or_else(|| in_any_game(lang, reason))
}

fn in_any_game(lang: Lang, reason: &Reason) -> String {
    match reason {
        Reason::Said(words) => plain(words),
        Reason::AtRandom => t!(lang, "reason-at-random"),
        Reason::Searched { win_chance } => t!(lang, "reason-searched", percent = *win_chance),
        Reason::Explored { win_chance, iterations } => {
            t!(lang, "reason-explored", percent = *win_chance, lines = *iterations)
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

fn replacement_points(lang: Lang, view: View<Classic>, points: &[Option<i8>]) -> String {
    let scores = view
        .team(view.you())
        .zip(points)
        .filter_map(|((set, _), points)| Some(format!("{} {}", set.name.get(lang), points.as_ref()?)));
    let foe = view.active(view.foe()).0.name.get(lang);
    t!(lang, "reason-points", foe = foe, scores = scores.collect::<Vec<_>>().join(", "))
}
