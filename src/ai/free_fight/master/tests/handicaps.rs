//! Whether every choice matters under `league`: `master` is denied one, and plays a whole one.

use std::cell::Cell;

use super::*;
use crate::rules::{Legal, Lineup};

const BUDGET: Budget = Budget::Work(2);

type Ban = fn(Order) -> bool;

thread_local! {
    /// What the player who is thinking may not order. Its search knows, and so plans round the gap.
    static BAN: Cell<Option<Ban>> = const { Cell::new(None) };
}

/// Nothing is denied when there would be no order left.
pub(in crate::ai::free_fight::master) fn is_denied(order: Order, legal: Legal<Order>) -> bool {
    BAN.get().is_some_and(|ban| ban(order) && !legal.iter().all(ban))
}

struct Handicapped {
    master: Master,
    ban: Option<Ban>,
    shuffled: bool,
}

impl Agent<FreeFight> for Handicapped {
    fn start(&mut self, view: View<FreeFight>, seed: u64) -> Result<(), Fault> {
        self.master.start(view, seed)
    }

    fn order_team(&mut self, view: View<FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        BAN.set(self.ban);
        let lineup = if self.shuffled { Random.order_team(view, seed) } else { self.master.order_team(view, seed) };
        BAN.set(None);
        lineup
    }

    fn choose(&mut self, ask: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        BAN.set(self.ban);
        let wanted = self.master.choose(ask)?.choice;
        // In a lost position a denied order looks no worse than the rest.
        let allowed = [wanted].into_iter().chain(ask.legal.iter()).find(|&order| !is_denied(order, ask.legal));
        BAN.set(None);
        Ok(Decision::new(allowed.unwrap()))
    }

    fn observe(&mut self, view: View<FreeFight>, orders: [Order; 2]) {
        self.master.observe(view, orders);
    }
}

fn handicapped_score(ban: Option<Ban>, shuffled: bool, battles: u64) -> f32 {
    let mut handicapped = Handicapped { master: Master::new(BUDGET, false), ban, shuffled };
    score(RuleSet::LEAGUE, &mut handicapped, &mut Master::new(BUDGET, false), battles)
}

#[test]
#[ignore = "takes minutes"]
fn every_order_matters() {
    let bans: [(&str, Ban); 4] = [
        ("the trainer", |order| order.aim() == Aim::Trainer),
        ("the scrapper", |order| order.aim() == Aim::Scrapper),
        ("defending", |order| order.aim() == Aim::Defend),
        ("power attacks", Order::is_power),
    ];
    let scores = bans.map(|(name, ban)| (name, handicapped_score(Some(ban), false, 600)));
    println!("Denied {scores:.3?}");
    assert!(scores.iter().all(|&(_, score)| score < 0.42));
}

#[test]
#[ignore = "takes minutes"]
fn the_team_s_order_matters() {
    let score = handicapped_score(None, true, 1500);
    println!("Shuffled: {score:.3}");
    assert!(score < 0.47);
}
