//! Happenings come two or three to a run, and do what they say.

use std::collections::BTreeSet;

use super::*;
use crate::career::content::{happening, happenings};

#[test]
fn a_run_has_two_or_three_different_ones() {
    let mut counts = BTreeSet::new();
    for seed in 0..30 {
        let mut run = Run::new(code(seed));
        let mut met = Vec::new();
        while !run.is_over() {
            if let Step::Happening(happening) = run.step {
                assert!(!met.contains(&happening));
                met.push(happening);
            }
            run.play(rigged(&run, PLAYER.foe())).unwrap();
        }
        counts.insert(met.len());
    }
    assert_eq!(counts, [2, 3].into());
}

#[test]
fn the_poorest_run_always_has_a_choice_and_a_rich_one_has_them_all() {
    for happening in happenings() {
        let step = Step::Happening(happening);
        let mut poor = Run { step: step.clone(), lives: 1, ..at_first_stall(1, 0) };
        poor.team.iter_mut().for_each(|member| member.stars = 1);
        let rich = Run { step, keepsakes: vec![&keepsakes()[0]], ..at_first_stall(1, 50) };
        let can_take = |run: &Run| (0..4).filter(|&place| run.clone().play(Move::Choose(place)).is_ok()).count();
        assert!(can_take(&poor) >= 1 && happening.choices.len() >= 2, "{}", happening.id);
        assert_eq!(can_take(&rich), happening.choices.len(), "{}", happening.id);
    }
}

#[test]
fn the_last_life_cannot_be_sold() {
    let mut run = Run { step: Step::Happening(happening("bidding-war").unwrap()), ..at_first_stall(1, 0) };
    assert_eq!(Run { lives: 1, ..run.clone() }.play(Move::Choose(1)), Err(Refused));
    run.play(Move::Choose(1)).unwrap();
    assert_eq!((run.lives, run.pennies), (1, 20));
}

#[test]
fn a_gamble_gives_the_keepsake_that_it_showed_about_as_often_as_it_says() {
    let tombola = happening("tombola").unwrap();
    let is_won = |seed: &u64| {
        let mut run = Run { step: Step::Happening(tombola), ..at_first_stall(*seed, 2) };
        let offer = run.offer(&tombola.choices[0]).unwrap();
        run.play(Move::Choose(0)).unwrap();
        assert!(run.pennies == 0 && run.keepsakes.iter().all(|&won| offer.lucky == [Change::Gain(won)]));
        !run.keepsakes.is_empty()
    };
    assert!((80..120).contains(&(0..200).filter(is_won).count()));
}
