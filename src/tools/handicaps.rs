//! Whether every choice matters under `league`: `master` is denied one, and plays a whole one.

use super::self_play::score;
use crate::{
    ai::{Agent, Ask, Budget, Decision, Random, free_fight::Master},
    rules::{
        Fault, FreeFight, Lineup, View,
        free_fight::{Aim, Order, RuleSet},
    },
};

const BUDGET: Budget = Budget::Work(2);

type Ban = fn(Order) -> bool;

struct Handicapped {
    master: Master,
    /// Without one, its line-up is shuffled instead.
    ban: Option<Ban>,
}

impl Agent<FreeFight> for Handicapped {
    fn start(&mut self, view: View<FreeFight>, seed: u64) -> Result<(), Fault> {
        self.master.start(view, seed)
    }

    fn order_team(&mut self, view: View<FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        if self.ban.is_some() { self.master.order_team(view, seed) } else { Random.order_team(view, seed) }
    }

    fn choose(&mut self, ask: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let wanted = self.master.choose(ask)?.choice;
        // In a lost position a denied order looks no worse than the rest.
        let allowed =
            [wanted].into_iter().chain(ask.legal.iter()).find(|&order| !self.ban.is_some_and(|ban| ban(order)));
        Ok(Decision::new(allowed.unwrap_or(wanted)))
    }

    fn observe(&mut self, view: View<FreeFight>, orders: [Order; 2]) {
        self.master.observe(view, orders);
    }
}

pub(super) fn report() {
    let handicaps: [(&str, Option<Ban>, u64); 5] = [
        ("attacking the trainer", Some(|order| order.aim() == Aim::Trainer), 600),
        ("attacking the scrapper", Some(|order| order.aim() == Aim::Scrapper), 600),
        ("defending", Some(|order| order.aim() == Aim::Defend), 600),
        ("power attacks", Some(Order::is_power), 600),
        ("choosing a line-up", None, 1500),
    ];
    for (name, ban, battles) in handicaps {
        let mut handicapped = Handicapped { master: Master::new(BUDGET, false).without(ban), ban };
        let score = score(RuleSet::LEAGUE, &mut handicapped, &mut Master::new(BUDGET, false), battles);
        println!("Without {name}: {:.1}%", 100.0 * score);
    }
}
