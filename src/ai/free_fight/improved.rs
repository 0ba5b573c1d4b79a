//! `improved`: rules of thumb about this turn alone, mixed so that it can't be read.

use arrayvec::ArrayVec;

use super::{
    lineup,
    match_up::{bare_edge, price_of_faint},
    quirk_worth::{DAMAGE, RAGE, SCRAPPER_HP},
};
use crate::{
    ai::{
        Agent, Ask, Decision, OrderRule, Reason,
        pick::{best, by_lot},
    },
    rules::{
        Dice, Fault, FreeFight, Legal, Lineup, Listed, Side, TEAM_SIZE, View,
        free_fight::{Aim, Exchange, Order, Perks},
    },
};

/// Out of 20: how often it expects the foe's hardest blow at the trainer, and a repeat of its last aim.
const EXPECTS_HARDEST_BLOW: f32 = 9.0;
const EXPECTS_REPEAT: f32 = 8.0;
const EXPECTS_ANYTHING: f32 = 3.0;
/// An order that pays within this share of a basic attack of the best one is played now and then.
const NEAR_ENOUGH: f32 = 0.45;
/// How far chance may move a scrapper's merit when the team is put in order.
const LINEUP_JITTER: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Improved;

impl Agent<FreeFight> for Improved {
    fn order_team(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        let mut dice = Dice::new(seed);
        if view.rules().quirks {
            return Ok(lineup::improve(view, &mut dice));
        }
        let merits: ArrayVec<f32, TEAM_SIZE> = view
            .team(view.you())
            .map(|(own, _)| view.team(view.foe()).map(|(foe, _)| bare_edge(view.rules(), own, foe)).sum::<f32>())
            .map(|merit| merit * (1.0 + LINEUP_JITTER * dice.fraction()))
            .collect();
        let mut lineup = Lineup::AS_DEALT;
        lineup.0.sort_by(|&one, &other| merits[usize::from(other)].total_cmp(&merits[usize::from(one)]));
        Ok(lineup)
    }

    fn choose(&mut self, ask: &Ask<'_, FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let turn = Turn { view: ask.view, mine: ask.legal, theirs: ask.view.foe_legal() };
        Ok(match turn.decisive_order() {
            Some((order, rule)) => Decision::new(order).reasoned(Reason::Order(rule)),
            None => turn.paying_order(ask.seed).unwrap_or_else(|| Decision::new(ask.legal.first())),
        })
    }
}

struct Turn<'a> {
    view: View<'a, FreeFight>,
    mine: Legal<Order>,
    theirs: Legal<Order>,
}

impl Turn<'_> {
    /// The order to give when a trainer may be knocked out this turn.
    fn decisive_order(&self) -> Option<(Order, OrderRule)> {
        let you = self.view.you();
        let foe = self.view.foe();
        let blow = self.hardest_blow();
        let wins = |order, reply| self.falls(foe, order, reply) && !self.falls(you, order, reply);
        let winning = self.mine.iter().filter(|&order| wins(order, blow));
        let replies_beaten = |order| self.theirs.iter().filter(|&reply| wins(order, reply)).count();
        if let Some(order) = best(winning.map(|order| (order, replies_beaten(order)))) {
            return Some((order, OrderRule::WinningBlow));
        }
        if !self.falls(you, Order::Trainer, blow) {
            return None;
        }
        let can_guard = self.mine.contains(Order::Defend) && !self.falls(you, Order::Defend, blow);
        let guard_lasts = can_guard && {
            let left = i32::from(self.view.hp(you)) - self.view.exchange(Order::Defend, blow).trainer_loss[you];
            self.view.active(foe).is_some_and(|(scrapper, _)| left > scrapper.basic.damage.into())
        };
        let trade = self.mine.iter().find(|&order| self.falls(foe, order, blow));
        match trade {
            Some(order) if !guard_lasts => Some((order, OrderRule::TradesKnockOuts)),
            _ => {
                let escapes = self.mine.iter().filter(|&order| !self.falls(you, order, blow));
                let order = best(escapes.map(|order| (order, self.pay(order, blow))))?;
                Some((order, OrderRule::AvoidsKnockOut))
            }
        }
    }

    /// Mostly the order that pays most against what it expects, and sometimes one that comes close.
    fn paying_order(&self, seed: u64) -> Option<Decision<FreeFight>> {
        let pays: ArrayVec<_, { Order::ALL.len() }> =
            self.mine.iter().map(|order| (order, self.expected_pay(order))).collect();
        let (favourite, most) = best(pays.iter().map(|&(order, pay)| ((order, pay), pay)))?;
        let margin = NEAR_ENOUGH * f32::from(self.view.active(self.view.you())?.0.basic.damage.max(1));
        let weight = |pay: f32| (1.0 - (most - pay) / margin).max(0.0);
        let decision: Decision<FreeFight> =
            by_lot(pays.iter().map(|&(order, pay)| (order, weight(pay) * weight(pay))), seed)?;
        let rule = match favourite.aim() {
            _ if decision.choice != favourite => OrderRule::Mixing,
            Aim::Defend if self.hardest_blow().is_power() => OrderRule::BluntsPower,
            Aim::Defend => OrderRule::GuardPays,
            Aim::Scrapper => OrderRule::ScrapperPays,
            Aim::Trainer | Aim::Pass => OrderRule::TrainerPays,
        };
        Some(decision.reasoned(Reason::Order(rule)))
    }

    fn expected_pay(&self, order: Order) -> f32 {
        if let Some(chance) = self.view.told_odds() {
            let replies = self.theirs.iter().filter(|&reply| chance(reply) > 0.0);
            return replies.map(|reply| chance(reply) * self.pay(order, reply)).sum();
        }
        let blow = self.hardest_blow();
        let last = self.view.last_choice(self.view.foe());
        let repeat = last.map_or(blow, |last| last.aim().order(blow.is_power()));
        let chance = |reply| {
            EXPECTS_HARDEST_BLOW * f32::from(reply == blow)
                + EXPECTS_REPEAT * f32::from(reply == repeat)
                + EXPECTS_ANYTHING / self.theirs.count() as f32
        };
        let total: f32 = self.theirs.iter().map(|reply| chance(reply) * self.pay(order, reply)).sum();
        total / self.theirs.iter().map(chance).sum::<f32>()
    }

    /// The foe's strongest attack on the trainer, or its pass.
    fn hardest_blow(&self) -> Order {
        let stronger = self.view.active(self.view.foe()).is_some_and(|(foe, _)| foe.power.damage > foe.basic.damage);
        if stronger && self.theirs.contains(Order::TrainerPower) { Order::TrainerPower } else { self.theirs.first() }
    }

    /// What the foe would lose less what this side would, in HP of the trainers.
    fn pay(&self, order: Order, reply: Order) -> f32 {
        let exchange = self.view.exchange(order, reply);
        let you = self.view.you();
        let foe = self.view.foe();
        let pay = self.cost(foe, &exchange) - self.cost(you, &exchange);
        if self.view.rules().quirks { pay + laid_by(you, &exchange) - laid_by(foe, &exchange) } else { pay }
    }

    fn cost(&self, side: Side, exchange: &Exchange) -> f32 {
        let wounds = exchange.trainer_loss[side] as f32;
        let Some((scrapper, hp)) = self.view.active(side) else { return wounds };
        let hp = f32::from(hp);
        let lost = exchange.scrapper_loss[side] as f32;
        let towards_faint = lost / hp.max(hp - lost);
        // Rage is worth part of what it adds to a blow, unless there is more than can be spent.
        let scarce = exchange.rage_spent[side] > 0 && self.view.rage(side) < 2 * scrapper.cost;
        let rage = f32::from(scarce) * f32::from(scrapper.power.damage.saturating_sub(scrapper.basic.damage)) / 2.0;
        wounds + towards_faint * price_of_faint(self.view.rules()) + rage
    }

    /// Whether `side`'s trainer would be knocked out this turn, by a blow or by backlash.
    fn falls(&self, side: Side, order: Order, reply: Order) -> bool {
        let exchange = self.view.exchange(order, reply);
        let left = |side| i32::from(self.view.hp(side)) - exchange.trainer_loss[side];
        let faints = self.view.active(side).is_some_and(|(_, hp)| exchange.scrapper_loss[side] == i32::from(hp));
        let backlash = self.view.rules().backlash - exchange.perks[side].cushion;
        left(side) == 0 || (faints && left(side.foe()) > 0 && left(side) <= backlash.into())
    }
}

/// What quirks have left `side` for later, in HP of the trainers.
fn laid_by(side: Side, exchange: &Exchange) -> f32 {
    let Perks { shield, padding, boost, cushion, .. } = exchange.perks[side];
    let rage = RAGE * (-exchange.rage_spent[side]).max(0) as f32;
    f32::from(shield) + f32::from(cushion) + SCRAPPER_HP * f32::from(padding) + DAMAGE * f32::from(boost) + rage
}
