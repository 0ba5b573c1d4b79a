//! What holds in every battle of either game, checked on seeded random playouts.

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub(crate) use super::free_fight::tests::invariants::free_fight_setup;
use super::{
    Battle, Classic, Dice, Engine, Game, Phase, Setup, Side,
    classic::{self, Bag, Set, Stats},
};
use crate::data::catalogue;

/// Plays a battle at random, checks what both games share, and hands `check` each event with the
/// states before and after it.
pub(super) fn play_out<G: Game>(
    setup: &Setup<G>,
    seed: u64,
    limit: u16,
    check: impl Fn(G::Event, &G::State, &G::State),
) {
    let mut battle = Battle::new(setup.clone(), seed);
    let mut picks = Dice::new(!seed);
    let mut silent = battle.clone();
    while battle.outcome().is_none() {
        let choices = Side::BOTH.map(|side| {
            let legal = battle.legal(side);
            assert!(!legal.must_pass() || legal.count() == 1);
            assert!(legal.iter().eq((0..legal.count()).map(|nth| legal.nth(nth))));
            legal.nth(picks.below(legal.count()))
        });
        let mut before = battle.state;
        let mut told = Vec::new();
        let by_phase = phase_by_phase(battle.clone(), choices);
        battle.step_into(choices, &mut told).unwrap();
        silent.step(choices).unwrap();
        assert_eq!(silent.state, battle.state, "telling the events changes nothing");
        assert_eq!(by_phase, told, "running one phase at a time, as the window does, changes nothing");
        assert!(!told.is_empty() && G::turn(&battle.state) <= limit);
        for (event, after) in told {
            check_hp(setup, &before, &after);
            check(event, &before, &after);
            before = after;
        }
        assert_eq!(team_hp(setup, &before), team_hp(setup, &battle.state), "no change goes untold");
    }
    assert!(battle.step(Side::BOTH.map(|side| battle.legal(side).first())).is_err());
}

fn phase_by_phase<G: Game>(mut battle: Battle<G>, choices: [G::Choice; 2]) -> Vec<(G::Event, G::State)> {
    let mut phase = G::resting_phase(&battle.state);
    let mut told = Vec::new();
    assert!(G::waits_in(phase));
    G::commit(&mut battle.state, choices);
    while told.is_empty() || !(phase == Phase::Over || G::waits_in(phase)) {
        phase = G::run(phase, &battle.setup, &mut battle.state, &mut battle.dice, &mut told);
    }
    assert_eq!(phase, G::resting_phase(&battle.state));
    told
}

fn team_hp<G: Game>(setup: &Setup<G>, state: &G::State) -> [Vec<u16>; 2] {
    Side::BOTH.map(|side| (0..setup.team_size(side)).map(|slot| G::member_hp(state, side, slot)).collect())
}

fn check_hp<G: Game>(setup: &Setup<G>, before: &G::State, after: &G::State) {
    for side in Side::BOTH {
        assert!((0.0..=1.0).contains(&G::health(setup, after, side)));
        for (slot, member) in setup.team(side).enumerate() {
            let was = G::member_hp(before, side, slot);
            let is = G::member_hp(after, side, slot);
            assert!(is <= G::full_hp(&setup.rules, member));
            assert!(was == is || (was > 0 && slot == G::active_slot(after, side)), "only a living active one changes");
        }
    }
}

fn check_classic(setup: &Setup<Classic>, event: classic::Event, before: &classic::State, after: &classic::State) {
    use classic::Event;
    for side in Side::BOTH {
        let was = &before.squads[side];
        let is = &after.squads[side];
        let mut hp = was.team[is.slot()].hp;
        let mut pp = was.team[is.slot()].pp;
        let mut bag = was.bag;
        match event {
            Event::Hit { side: whose, damage, .. } | Event::Hurt { side: whose, damage, .. } if whose == side => {
                assert!(damage > 0);
                hp -= damage;
            }
            Event::Healed { side: whose, amount } if whose == side => hp += amount,
            Event::MoveUsed { side: whose, slot } if whose == side => {
                assert!(hp > 0);
                match slot {
                    classic::MoveSlot::Known(slot) => pp[usize::from(slot)] -= 1,
                    classic::MoveSlot::Struggle => assert_eq!(pp, [0; 4]),
                }
            }
            Event::ItemUsed { side: whose, item } if whose == side => bag[item] -= 1,
            Event::Fainted(whose) if whose == side => assert_eq!((hp, is.fighter().condition), (0, None)),
            Event::SentOut(whose) if whose == side => assert!(hp > 0),
            _ => {}
        }
        assert_eq!((is.fighter().hp, is.fighter().pp, is.bag), (hp, pp, bag), "{event:?} tells exactly what changed");
        assert!(is.field.stages.0.iter().all(|stage| stage.abs() <= classic::MAX_STAGE));
        assert!(is.fighter().condition.is_none_or(|condition| !condition.spares(after.active(setup, side).types())));
        let beaten = Classic::faints(setup, after, side) == setup.team_size(side);
        assert!(after.ending != Some(super::Ending::WipeOut(side)) || beaten);
    }
}

/// Mostly an ordinary figure up to `usual`, and now and then one of the extremes that a file may give.
pub(super) fn figure(least: u16, usual: u16) -> impl Strategy<Value = u16> {
    prop_oneof![12 => least..=usual, 1 => Just(least), 1 => Just(30_000)]
}

prop_compose! {
    fn set()(
        species in 0..catalogue().species.len(), level in 1..=100_u8, moves in vec(0..catalogue().moves.len(), 1..=4),
        stats in prop::option::weighted(0.2, (figure(1, 300), prop::array::uniform5(figure(1, 300)))),
    ) -> Set {
        let moves: Vec<_> = moves.into_iter().map(|index| catalogue().moves[index].clone()).collect();
        let set = catalogue().species[species].set(level, &moves);
        Set { stats: stats.map_or(set.stats, |(hp, others)| Stats { hp, others }), ..set }
    }
}

prop_compose! {
    pub(crate) fn classic_setup()(
        items in [0..3_u16, 0..3_u16], teams in [vec(set(), 1..=6), vec(set(), 1..=6)],
    ) -> Setup<Classic> {
        Setup::new([Bag::default(), Bag(items)], teams)
    }
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn classic_battles_keep_the_invariants(setup in classic_setup(), seed: u64) {
        play_out(&setup, seed, classic::TURN_LIMIT, |event, before, after| check_classic(&setup, event, before, after));
    }
}
