//! Fits the evaluation's weights to self-play.

use super::{
    Master,
    duels::Arsenal,
    evaluation::{self, WEIGHTS},
};
use crate::{
    ai::{Agent, Ask, Budget, Decision, Reason, search::fit::Samples},
    rules::{
        Battle, Classic, Setup, Side,
        classic::{Bag, Choice},
    },
};

pub(crate) fn print_weights(deal: impl Fn([Bag; 2], u64) -> Setup<Classic>) {
    let mut samples = Samples::default();
    for seed in 0..1500 {
        // One battle in four has items, from none to three of each.
        let bag = |step: u16| if seed % 4 == 0 { Bag([1, 4].map(|k| seed / (step * k) % 4)) } else { Bag::default() };
        samples.play(deal([bag(4), bag(64)], seed.into()), seed.into(), think, |Battle { setup, state, .. }| {
            Some(evaluation::features(&Arsenal::new(setup, state), state))
        });
    }
    samples.compare(&WEIGHTS);
}

fn think(battle: &Battle<Classic>, side: Side, seed: u64) -> (Choice, f32) {
    let ask = Ask { view: battle.view(side), legal: battle.legal(side), seed };
    let Decision { choice, note } = Master::new(Budget::Work(1)).choose(&ask).expect("master never fails");
    let Some(Reason::Explored { win_chance, .. }) = note.reason else { unreachable!("master gives its chance") };
    (choice, f32::from(win_chance) / 100.0)
}
