//! Tests of the Career, and the players and runs that they share.

mod codes;
mod content;
mod damage;
mod happenings;
mod migration;
mod rivals;
mod runs;
mod saving;
mod stall;

use super::{
    autoplay::{Policy, fight},
    content::{boxes, feats, halls, keepsake, keepsakes},
    *,
};
use crate::{
    ai::free_fight::Improved,
    data::Record,
    rules::{Fault, Forfeit, FreeFight, Side, free_fight::Order},
};

fn code(seed: u64) -> Code {
    Code::new(Tier::FIRST, Feats::all(), seed)
}

fn next_move(run: &Run) -> Move {
    autoplay::next_move(run, Policy::default(), &mut Improved).unwrap()
}

/// A run at its first stall, with no box's rule.
fn at_first_stall(seed: u64, pennies: u16) -> Run {
    let mut run = Run::new(code(seed));
    run.play(Move::TakeBox(0)).unwrap();
    Run { starter: None, pennies, ..run }
}

/// A run at the start of its first bout, having bought nothing.
fn at_first_bout(code: Code) -> Run {
    let mut run = Run::new(code);
    while run.bout().is_none() {
        run.play(rigged(&run, PLAYER)).unwrap();
    }
    run
}

/// The run's bout, fought to its end by `improved`.
fn fought(run: &Run) -> Record<FreeFight> {
    fight(run, &run.bout().unwrap().opponent, &mut Improved, run.bout_seed()).unwrap()
}

/// The run's bout, given up by `loser` before the first turn.
fn conceded(run: &Run, loser: Side) -> Move {
    let seed = run.bout_seed();
    let setup = run.matchup(&run.bout().unwrap().opponent).dealer().deal(seed);
    let forfeit = Some(Forfeit::new(loser, Fault::resign("")));
    Move::Fight(Box::new(Record { forfeit, ..Record::new(setup, ["Red".into(), "Blue".into()], seed) }))
}

/// The first box and the easier rival, with nothing bought and every bout conceded by `loser`.
fn rigged(run: &Run, loser: Side) -> Move {
    match run.step {
        Step::Bout(_) => conceded(run, loser),
        Step::Planning(_) => Move::Challenge(0),
        _ => next_move(run),
    }
}
