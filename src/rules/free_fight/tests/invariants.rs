//! What holds in every Free Fight battle, with random figures and random quirks.

use std::collections::HashSet;

use proptest::{collection::vec, option, prelude::*, sample::select};

use super::*;
use crate::rules::{
    Dice,
    free_fight::{Count, Fact, Gauge, MOST_AMOUNT, MOST_KEEPSAKES, State, Test},
    invariants::{figure, play_out, seeded},
};

fn kind() -> impl Strategy<Value = Type> {
    select(&Type::ALL[..])
}

fn any_test() -> impl Strategy<Value = Test> {
    let gauge = (select(Gauge::ALL), prop_oneof![1..=6_u16, 1..=100_u16]);
    prop_oneof![
        5 => select(Fact::ALL).prop_map(Test::Fact),
        5 => gauge.prop_map(|(gauge, figure)| Test::Gauge(gauge, figure.min(*gauge.figures().end()))),
        1 => kind().prop_map(Test::Type),
        1 => kind().prop_map(Test::FoeType),
    ]
}

prop_compose! {
    /// Any quirk that a file may give.
    pub(crate) fn any_quirk()(
        action in select(Action::ALL), moment: usize, amount in figure(1, 60),
        test in option::of(any_test()), per in option::weighted(0.3, select(Count::ALL)),
    ) -> Quirk {
        let when = action.moments()[moment % action.moments().len()];
        let mut quirk = quirk(when, action, if action.has_amount() { amount.min(MOST_AMOUNT) } else { 1 });
        if action.may_vary() {
            quirk.test = test;
            quirk.effect.per = per.filter(|_| action.has_amount());
        }
        quirk
    }
}

prop_compose! {
    fn any_scrapper()(
        kinds in [kind(), kind(), kind()], damages in [figure(0, 60), figure(0, 150)],
        hp in figure(1, 300), speed in figure(0, 4), cost in figure(0, 6), own in option::of(any_quirk()),
    ) -> Scrapper {
        let mut scrapper = Scrapper { kind: kinds[0], hp, speed, cost, quirks: own.into_iter().collect(), ..scrapper() };
        scrapper.basic.kind = kinds[1];
        scrapper.basic.damage = damages[0];
        scrapper.power.kind = kinds[2];
        scrapper.power.damage = damages[1];
        scrapper
    }
}

prop_compose! {
    fn any_team()(mut team in vec(any_scrapper(), 6), keepsakes in vec(any_quirk(), 0..=MOST_KEEPSAKES)) -> Vec<Scrapper> {
        for keepsake in &keepsakes {
            team.iter_mut().for_each(|member| member.keep(keepsake.clone()));
        }
        team
    }
}

prop_compose! {
    pub(crate) fn free_fight_setup()(
        trainer_hp in figure(1, 1000), backlash in figure(0, 200), turn_limit in 1..200_u16,
        team_hp in prop_oneof![Just(100), 1..=200_u16], types: bool, speed: bool, quirks: bool, fresh_legs: bool,
        power_from in prop_oneof![Just(1), 1..9_u16], slower_first: bool, teams in [any_team(), any_team()],
    ) -> Setup<FreeFight> {
        let rules = RuleSet { trainer_hp, backlash, types, speed, turn_limit, team_hp, quirks, fresh_legs, power_from, slower_first, ..RuleSet::ORIGINAL };
        Setup::new(rules, teams)
    }
}

/// Each event tells exactly what changed.
fn check(event: Event, before: &State, after: &State) {
    for side in Side::BOTH {
        let mut told = before.corners[side];
        let is = after.corners[side];
        match event {
            Event::Struck(Strike { by, target, damage, .. }) if by != side => *told.hp_mut(target) -= damage,
            Event::Struck(_) => told.perks.boost = 0,
            Event::Hurt { side: whose, target, damage } if whose == side => *told.hp_mut(target) -= damage,
            Event::Backlash { side: whose, damage } if whose == side => told.hp -= damage,
            Event::Healed { side: whose, amount } if whose == side => *told.hp_mut(Target::Scrapper) += amount,
            Event::TrainerHealed { side: whose, amount } if whose == side => {
                assert!(told.hp > 0);
                told.hp += amount;
            }
            Event::RageSpent { side: whose, cost } if whose == side => told.rage -= cost,
            Event::RageChanged { side: whose, change } if whose == side => {
                told.rage = told.rage.checked_add_signed(change).unwrap();
            }
            Event::Boosted { side: whose, change } if whose == side => told.perks.boost += change,
            Event::Covered { side: whose, target, amount } if whose == side => *told.perks.cover_mut(target) += amount,
            Event::Absorbed { side: whose, target, amount } if whose == side => *told.perks.cover_mut(target) -= amount,
            Event::RageGained(gains) => {
                told.rage += gains[side];
                assert!(is.team.iter().enumerate().all(|(slot, &hp)| (hp == 0) == (slot < is.slot())));
                assert_eq!(is.perks.cushion, 0);
            }
            _ => {}
        }
        let [told, is] =
            [told, is].map(|it| (it.hp, it.team, it.rage, it.perks.shield, it.perks.padding, it.perks.boost));
        assert_eq!(is, told, "{event:?}");
    }
}

/// Each turn of a random battle, as the battle before it, its orders and its events.
pub(super) fn turns(setup: Setup<FreeFight>, seed: u64) -> Vec<(Battle<FreeFight>, [Order; 2], Vec<Event>)> {
    let mut battle = Battle::new(setup, seed);
    let mut picks = Dice::new(seed);
    let mut turns = Vec::new();
    while battle.outcome().is_none() {
        let orders = Side::BOTH.map(|side| battle.legal(side)).map(|legal| legal.nth(picks.below(legal.count())));
        turns.push((battle.clone(), orders, play(&mut battle, orders)));
    }
    turns
}

fn without_quirks(setup: &Setup<FreeFight>, quirks: bool) -> Setup<FreeFight> {
    let bare = |scrapper: &Scrapper| Scrapper { quirks: Default::default(), ..scrapper.clone() };
    Setup::new(RuleSet { quirks, ..setup.rules }, Side::BOTH.map(|side| setup.team(side).map(bare).collect()))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn battles_keep_the_invariants(mut setup in free_fight_setup(), old_order: bool, seed: u64) {
        setup.rules.old_order = old_order;
        play_out(&setup, seed, setup.rules.turn_limit, check);
    }

    #[test]
    fn no_quirk_fires_twice_in_a_turn_and_previews_are_exact(mut setup in free_fight_setup(), seed: u64) {
        setup.rules.quirks = true;
        for (battle, [a, b], events) in turns(setup, seed) {
            let fired = |event: &Event| if let Event::Quirk { side, index, .. } = *event { Some((side, index)) } else { None };
            let fired: Vec<_> = events.iter().filter_map(fired).collect();
            prop_assert_eq!(fired.iter().collect::<HashSet<_>>().len(), fired.len());
            prop_assert_eq!(battle.view(Side::B).preview(b, a), view::what_happens(battle, [a, b]));
        }
    }

    #[test]
    fn quirks_count_only_when_both_the_rules_and_the_scrappers_have_them(mut setup in free_fight_setup(), seed: u64) {
        setup.rules.quirks = false;
        let [plain, switched_off, none_given] = [without_quirks(&setup, false), setup.clone(), without_quirks(&setup, true)]
            .map(|setup| turns(setup, seed).into_iter().map(|(.., events)| events).collect::<Vec<_>>());
        prop_assert_eq!(&switched_off, &plain);
        prop_assert_eq!(&none_given, &plain);
    }
}
