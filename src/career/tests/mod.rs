//! Tests of the Career, and the players and runs that they share.

mod balance;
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
    ai::{
        Agent, Ask, Decision,
        free_fight::{Habit, Improved},
    },
    data::{Record, Stallholder},
    rules::{Fault, Forfeit, FreeFight, Lineup, Side, View, free_fight::Order},
};

/// Answers a rival's habit whenever its tell shows, and otherwise plays as the agent inside.
struct Reader<A>(&'static Stallholder, A);

impl<A: Agent<FreeFight>> Agent<FreeFight> for Reader<A> {
    fn order_team(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        self.1.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<'_, FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let habits = &self.0.habits;
        let Some(due) = Habit::due(habits, ask.view, ask.view.foe()) else { return self.1.choose(ask) };
        Ok(Decision::new(habits[due].answer().order(ask.legal.contains(Order::TrainerPower))))
    }
}

fn code(seed: u64) -> Code {
    Code::new(Tier::FIRST, TOP_SHELF, seed)
}

/// A run at the start of its first bout.
fn at_first_bout(code: Code) -> Run {
    let mut run = Run::new(code);
    while run.bout().is_none() {
        run.play(next_move(&run, &mut Improved).unwrap().unwrap()).unwrap();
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
fn rigged(run: &Run, loser: Side) -> Option<Move> {
    if run.bout().is_some() { Some(conceded(run, loser)) } else { next_move(run, &mut Improved).unwrap() }
}
