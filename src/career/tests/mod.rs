//! Tests of the Career, and the players and runs that they share.

mod content;
mod damage;
mod rivals;
mod runs;
mod saving;

use super::{
    autoplay::{fight, next_move},
    code::TOP_SHELF,
    *,
};
use crate::{
    ai::free_fight::Improved,
    data::Record,
    rules::{Fault, Forfeit, FreeFight, Side, free_fight::Order},
    tools::career::Reader,
};

fn code(seed: u64) -> Code {
    Code::new(Tier::FIRST, TOP_SHELF, seed)
}

/// A run at the start of its first bout.
fn at_first_bout(code: Code) -> Run {
    let mut run = Run::new(code);
    while run.bout().is_none() {
        run.play(next_move(&run, &mut Improved).unwrap()).unwrap();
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

/// The policy's next move, but with every bout conceded by `loser`.
fn rigged(run: &Run, loser: Side) -> Move {
    if run.bout().is_some() { conceded(run, loser) } else { next_move(run, &mut Improved).unwrap() }
}
