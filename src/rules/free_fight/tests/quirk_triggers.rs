//! When quirks fire: each moment, each test and each count.

use super::*;
use crate::rules::free_fight::{Aim, Count, Fact, Gauge, Test};
use Order::{Defend, Trainer, TrainerPower};
use Side::{A, B};

/// The amounts of side a's quirks that fire in one turn.
fn firings(battle: &mut Battle<FreeFight>, orders: [Order; 2]) -> Vec<u16> {
    let amount = |event| if let Event::Quirk { side: A, amount, .. } = event { Some(amount) } else { None };
    play(battle, orders).into_iter().filter_map(amount).collect()
}

#[test]
fn each_moment_comes_on_its_own_turns() {
    let at = Order::Scrapper;
    // b's scrapper falls on turn 5, and a's on turn 6.
    let turns =
        [[Trainer, Trainer], [Defend, Trainer], [Defend, at], [at, Defend], [at, at], [Trainer, at], [at, Defend]];
    let expected: [(Moment, &[usize]); 11] = [
        (Moment::Read, &[]),
        (Moment::Enter, &[1, 7]),
        (Moment::TurnStart, &[1, 2, 3, 4, 5, 6, 7]),
        (Moment::Defend, &[2, 3]),
        (Moment::Attack, &[1, 4, 5, 6, 7]),
        (Moment::Counter, &[2]),
        (Moment::Hit, &[3, 6]),
        (Moment::TrainerHit, &[1, 2]),
        (Moment::Faint, &[6]),
        (Moment::KnockOut, &[5]),
        (Moment::TurnEnd, &[1, 2, 3, 4, 5, 7]),
    ];
    assert_eq!(expected.map(|(moment, _)| moment), Moment::ALL);
    for (moment, expected) in expected {
        let mut battle = battle_with(quirk(moment, Action::Rage, 1));
        battle.state.corners[A].team[0] = 60;
        battle.state.corners[B].team[0] = 60;
        let fired = (1..).zip(turns).flat_map(|(turn, orders)| vec![turn; firings(&mut battle, orders).len()]);
        assert_eq!(fired.collect::<Vec<_>>(), expected, "{moment:?}");
    }
}

/// Turn 6. a's third scrapper, on its fourth turn and at half its HP, faces b's second.
fn mid_battle(quirk: Quirk) -> Battle<FreeFight> {
    let mut battle = battle_with(quirk);
    leave(&mut battle, A, 4);
    leave(&mut battle, B, 5);
    battle.state.turn = 5;
    let [a, b] = &mut battle.state.corners;
    a.hp = 200;
    a.rage = 5;
    a.team[2] = 100;
    a.perks.turns_out = 3;
    a.perks.last_aim = Some(Aim::Defend);
    b.hp = 300;
    b.rage = 7;
    b.team[1] = 150;
    battle
}

fn holds(test: Test, orders: [Order; 2]) -> bool {
    let quirk = Quirk { test: Some(test), ..quirk(Moment::TurnEnd, Action::Shield, 1) };
    !firings(&mut mid_battle(quirk), orders).is_empty()
}

#[test]
fn facts_are_about_the_turn_s_start_and_its_orders() {
    use Fact::*;
    for (orders, expected) in [
        ([TrainerPower, Defend], &[AtTrainer, Power, FoeDefending, AfterDefend, Change][..]),
        ([Defend, Order::ScrapperPower], &[Defending, FoeAtScrapper, FoePower, AfterDefend, Repeat]),
        ([Order::Scrapper, Trainer], &[AtScrapper, FoeAtTrainer, AfterDefend, Change]),
    ] {
        let found: Vec<_> = Fact::ALL.iter().copied().filter(|&fact| holds(Test::Fact(fact), orders)).collect();
        assert_eq!(found, [&[Behind, Faster], expected].concat());
    }
    for (fact, expected) in [(Unhurt, [1, 1, 0]), (Ahead, [0, 0, 1]), (AfterTrainer, [0, 1, 1]), (Repeat, [0, 1, 0])] {
        let mut battle = battle_with(Quirk { test: Some(Test::Fact(fact)), ..quirk(Moment::TurnEnd, Action::Rage, 1) });
        let turns = [[Trainer, Trainer], [Trainer, Order::Scrapper], [Defend, Trainer]];
        assert_eq!(turns.map(|orders| firings(&mut battle, orders).len()), expected, "{fact:?}");
    }
}

#[test]
fn each_gauge_turns_at_its_figure() {
    use Gauge::*;
    let edges = [
        (HpBelow, 51, 50),
        (FoeHpBelow, 76, 75),
        (TrainerBelow, 41, 40),
        (FoeTrainerBelow, 61, 60),
        (RageFrom, 5, 6),
        (RageBelow, 6, 5),
        (FoeRageFrom, 7, 8),
        (Slot, 3, 2),
        (SlotFrom, 3, 4),
        (TurnFrom, 6, 7),
        (TurnUntil, 6, 5),
        (TurnEvery, 3, 4),
        (TurnOut, 4, 3),
    ];
    assert_eq!(edges.map(|(gauge, ..)| gauge), Gauge::ALL);
    for (gauge, passes, fails) in edges {
        let found = [passes, fails].map(|figure| holds(Test::Gauge(gauge, figure), [TrainerPower; 2]));
        assert_eq!(found, [true, false], "{gauge:?}");
    }
}

#[test]
fn types_are_tested_on_the_right_side() {
    for (test, expected) in [(Test::Type(Type::Fire), 0), (Test::FoeType(Type::Fire), 1), (Test::Type(Type::Normal), 1)]
    {
        let quirks = [Quirk { test: Some(test), ..quirk(Moment::Enter, Action::Rage, 1) }].into_iter().collect();
        let mut battle =
            battle_of(QUIRKY, [Scrapper { quirks, ..scrapper() }, Scrapper { kind: Type::Fire, ..scrapper() }]);
        assert_eq!(firings(&mut battle, [Trainer; 2]).len(), expected, "{test:?}");
    }
}

#[test]
fn each_count_multiplies_the_amount() {
    let amounts = Count::ALL.iter().flat_map(|&count| {
        let mut quirk = quirk(Moment::TurnEnd, Action::Shield, 10);
        quirk.effect.per = Some(count);
        firings(&mut mid_battle(quirk), [TrainerPower; 2])
    });
    assert_eq!(amounts.collect::<Vec<_>>(), [40, 50, 70, 20, 10, 30]);
}
