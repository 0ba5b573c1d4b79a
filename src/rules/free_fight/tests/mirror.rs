//! The corners are interchangeable, and the fallen take no part, whatever the quirks and keepsakes.

use proptest::prelude::*;

use super::{
    invariants::{free_fight_setup, turns},
    *,
};
use crate::rules::{Ending, free_fight::State, invariants::seeded};

fn mirrored(state: State) -> State {
    let [a, b] = state.corners;
    let ending = match state.ending {
        Some(Ending::KnockOut(side)) => Some(Ending::KnockOut(side.foe())),
        other => other,
    };
    State { corners: [b, a], ending, ..state }
}

/// Plays a random battle and its mirror image, and says whether they ever differ.
fn breaks_the_mirror(setup: Setup<FreeFight>, seed: u64) -> bool {
    let mut exchanged = setup.clone();
    exchanged.teams.reverse();
    let mut mirror = Battle::new(exchanged, seed);
    turns(setup, seed).into_iter().any(|(mut battle, [a, b], _)| {
        battle.step([a, b]).unwrap();
        mirror.step([b, a]).unwrap();
        mirror.state != mirrored(battle.state)
    })
}

prop_compose! {
    /// Ordinary figures and mostly equal speeds, so that quirks often clash.
    fn close_fight()(mut setup in free_fight_setup(), speeds: [bool; 12], hp in 30..300_u16) -> Setup<FreeFight> {
        let even = |(scrapper, is_faster): (&Scrapper, bool)| Scrapper { hp, speed: is_faster.into(), ..scrapper.clone() };
        setup.pool = setup.pool.iter().zip(speeds).map(even).collect();
        setup.rules = RuleSet { speed: setup.rules.speed, fresh_legs: setup.rules.fresh_legs, ..RuleSet::LEAGUE };
        setup
    }
}

fn quirky_setup() -> impl Strategy<Value = Setup<FreeFight>> {
    prop_oneof![close_fight(), free_fight_setup()]
}

/// A quirk's moment, and each order's doings, need a scrapper that stands and a battle that is undecided.
fn check_who_acts(battle: &Battle<FreeFight>, orders: [Order; 2]) {
    let mut events = Vec::new();
    battle.clone().step_into(orders, &mut events).unwrap();
    let mut before = battle.state;
    for (event, after) in events {
        let stands = |side: Side| before.corners[side].active_hp() > 0;
        let is_undecided = before.corners.iter().all(|corner| corner.hp > 0);
        let is_sound = match event {
            Event::Guarded(side) | Event::FreshLegs(side) | Event::RageSpent { side, .. } => stands(side),
            Event::Struck(Strike { by, target, guarded, .. }) => {
                stands(by) && (stands(by.foe()) || (target == Target::Trainer && !guarded))
            }
            Event::Quirk { side, index, .. } => {
                let when = before.active(&battle.setup, side).unwrap().quirks[usize::from(index)].when;
                stands(side) || matches!(when, Moment::Hit | Moment::Faint)
            }
            _ => {
                before = after;
                continue;
            }
        };
        assert!(is_sound && is_undecided, "{event:?} after {before:?}");
        before = after;
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn exchanging_sides_and_orders_gives_the_mirrored_battle(setup in quirky_setup(), seed: u64) {
        prop_assert!(!breaks_the_mirror(setup, seed));
    }

    /// At equal speeds the two act at once, though one is told first, so those turns are left to `fairness`.
    #[test]
    fn nothing_acts_once_it_has_fallen_or_the_battle_is_decided(setup in quirky_setup(), seed: u64) {
        for (battle, orders, _) in turns(setup, seed) {
            if battle.view(Side::A).quicker().is_some() {
                check_who_acts(&battle, orders);
            }
        }
    }
}

#[test]
fn the_old_order_breaks_the_mirror() {
    let twin = Scrapper { quirks: [quirk(Moment::TrainerHit, Action::Boost, 80)].into_iter().collect(), ..scrapper() };
    let setup = battle_of(RuleSet { old_order: true, ..QUIRKY }, [twin.clone(), twin]).setup;
    assert!(breaks_the_mirror(setup, 1));
}
