//! What `master` makes of a foe that thinks less than it does.

use super::{super::simulated_foe::SimulatedFoe, *};
use crate::{
    ai::free_fight::Improved,
    rules::{Lineup, TEAM_SIZE},
};

#[test]
fn a_simulated_foe_takes_a_sixth_of_the_budget_at_most() {
    let share = |budget| SimulatedFoe::within(budget).map(|simulated_foe| simulated_foe.share);
    assert_eq!([1, 5, 25, 100].map(|percent| share(Budget::Work(percent))), [None, None, Some(0.16), Some(0.08)]);
    assert_eq!([2, 50].map(|time| share(Budget::Time(Duration::from_millis(time))).is_some()), [false, true]);
}

#[test]
fn the_simulated_foe_guesses_a_quick_foe_s_lead_far_more_often_than_chance() {
    let right = (0..24).filter(|&seed| {
        let Battle { setup, state, .. } = Battle::new(deal(RuleSet::LEAGUE, seed), seed);
        let view = |side| View::before_lineup(&setup, &state, side);
        let Lineup(places) = Master::new(QUICK, false).order_team(view(Side::B), !seed).unwrap();
        let mut simulated_foe = SimulatedFoe::within(WITH_A_SIMULATED_FOE).unwrap();
        simulated_foe.line_up(view(Side::A), seed)[0][0] == setup.teams[Side::B][usize::from(places[0])]
    });
    let right = right.count();
    assert!(right >= 2 * 24 / TEAM_SIZE, "{right}");
}

#[test]
fn it_learns_that_a_greedy_foe_is_no_sound_one() {
    let beliefs = (0..8).map(|seed| {
        let mut master = Master::new(QUICK, false);
        battle(RuleSet::LEAGUE, &mut master, &mut Improved, seed);
        // The last four models are the greedy ones.
        let some = Some([0.0; 5]);
        master
            .planner
            .habits
            .fallible(&[None, None, None, some, some, some, some])
            .map(|(belief, _)| belief)
            .sum::<f32>()
    });
    let mean = beliefs.sum::<f32>() / 8.0;
    assert!(mean > 0.5, "{mean}");
}

#[test]
fn a_seed_repeats_with_a_simulated_foe() {
    let mut master = Master::new(WITH_A_SIMULATED_FOE, false);
    let [first, again] = [(); 2].map(|()| battle(RuleSet::LEAGUE, &mut master, &mut Improved, 3));
    assert_eq!(first, again);
}
