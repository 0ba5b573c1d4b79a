//! Every cell of the order table, from both sides.

use super::*;
use Order::{Defend, Pass, Scrapper, ScrapperPower, Trainer, TrainerPower};

/// What one order does against a reply: damage to their trainer, damage to their scrapper, and healing.
fn cell(order: Order, reply: Order) -> (u16, u16, u16) {
    match (order, reply) {
        (Trainer, Defend) => (11, 0, 0),
        (Trainer, _) => (45, 0, 0),
        (TrainerPower, Defend) => (22, 0, 0),
        (TrainerPower, _) => (90, 0, 0),
        (Scrapper, Defend) => (0, 33, 0),
        (Scrapper, _) => (0, 45, 0),
        (ScrapperPower, Defend) => (0, 67, 0),
        (ScrapperPower, _) => (0, 90, 0),
        (Defend, Trainer | TrainerPower) => (0, 22, 0),
        (Defend, Defend) => (0, 0, 7),
        (Defend | Pass, _) => (0, 0, 0),
    }
}

#[test]
fn every_pair_of_orders_does_what_the_table_says() {
    let orders = [Trainer, Scrapper, Defend, TrainerPower, ScrapperPower];
    for (a, b) in orders.into_iter().flat_map(|a| orders.map(|b| (a, b))) {
        let mut battle = battle(RuleSet::ORIGINAL);
        for corner in &mut battle.state.corners {
            corner.rage = 4;
            corner.team[0] = 121;
        }
        let preview = battle.view(Side::B).exchange(b, a);
        play(&mut battle, [a, b]);

        let by_a = cell(a, b);
        let by_b = cell(b, a);
        assert_eq!(trainers(&battle), [500 - by_b.0, 500 - by_a.0], "{a} against {b}");
        assert_eq!(leads(&battle), [121 - by_b.1 + by_a.2, 121 - by_a.1 + by_b.2], "{a} against {b}");
        assert_eq!(rages(&battle), [a, b].map(|order| if order.is_power() { 2 } else { 5 }));

        assert_eq!(preview.trainer_loss, [by_b.0, by_a.0].map(i32::from));
        assert_eq!(preview.scrapper_loss, leads(&battle).map(|hp| 121 - i32::from(hp)));
        assert_eq!(preview.rage_spent, rages(&battle).map(|rage| 5 - i32::from(rage)));
    }
}

#[test]
fn a_trainer_who_must_pass_takes_the_whole_blow() {
    for (side, order) in Side::BOTH.into_iter().flat_map(|side| [(side, Trainer), (side, TrainerPower)]) {
        let mut battle = battle(RuleSet::ORIGINAL);
        battle.state.corners[side].rage = 3;
        leave(&mut battle, side.foe(), 0);
        play(&mut battle, side.pair(order, Pass));
        assert_eq!(trainers(&battle), side.pair(500, 500 - cell(order, Pass).0));
    }
}

#[test]
fn orders_need_their_scrapper_and_their_rage() {
    let legal = |rage, mine, theirs| {
        let mut battle = battle(RuleSet::ORIGINAL);
        battle.state.corners[Side::A].rage = rage;
        leave(&mut battle, Side::A, mine);
        leave(&mut battle, Side::B, theirs);
        battle.legal(Side::A).iter().collect::<Vec<_>>()
    };
    assert_eq!(legal(2, 6, 6), [Trainer, Scrapper, Defend]);
    assert_eq!(legal(3, 1, 1), [Trainer, Scrapper, Defend, TrainerPower, ScrapperPower]);
    assert_eq!(legal(2, 6, 0), [Trainer]);
    assert_eq!(legal(3, 6, 0), [Trainer, TrainerPower]);
    assert_eq!(legal(9, 0, 6), [Pass]);
}
