//! One battle between two agents: the loop that every series and tournament runs.

use crate::{
    ai::{Agent, Ask, Decision, is_interrupted},
    data::{Record, Row},
    rules::{Dice, Ending, Fault, FaultKind, Forfeit, Game, Listed, Setup, Side, Stream, View},
};

/// How a battle came out.
pub(super) struct BattleResult<G: Game> {
    pub(super) state: G::State,
    pub(super) ending: Ending,
    pub(super) forfeit: Option<Forfeit>,
}

/// Plays a battle from the teams as dealt, and records it.
pub(crate) fn play<G: Game>(
    mut setup: Setup<G>,
    [a, b]: [&mut dyn Agent<G>; 2],
    names: [String; 2],
    seed: u64,
) -> Record<G> {
    let mut rows = Vec::new();
    let BattleResult { forfeit, .. } = fight(&mut setup, a, b, seed, |row| rows.push(row));
    Record { rows, forfeit, ..Record::new(setup, names, seed) }
}

/// Plays a battle, leaving `setup`'s teams in fighting order. It allocates nothing itself, and is
/// generic over the agents so that cheap ones are inlined.
#[inline]
pub(super) fn fight<G: Game>(
    setup: &mut Setup<G>,
    a: &mut (impl Agent<G> + ?Sized),
    b: &mut (impl Agent<G> + ?Sized),
    seed: u64,
    on_row: impl FnMut(Row<G>),
) -> BattleResult<G> {
    let prepared = prepare(setup, a, b, seed);
    let mut state = G::start(setup);
    let ended = prepared.and_then(|()| take_turns(setup, &mut state, a, b, seed, on_row));
    let ending = ended.as_ref().map_or_else(Forfeit::ending, |&how| how);
    a.finish(Side::A, ending.outcome());
    b.finish(Side::B, ending.outcome());
    BattleResult { state, ending, forfeit: ended.err() }
}

#[inline]
fn prepare<G: Game>(
    setup: &mut Setup<G>,
    a: &mut (impl Agent<G> + ?Sized),
    b: &mut (impl Agent<G> + ?Sized),
    seed: u64,
) -> Result<(), Forfeit> {
    let state = G::start(setup);
    let look = if G::SECRET_LINEUP { View::before_lineup } else { View::new };
    let view = |side| look(setup, &state, side);
    let greeted = [
        a.start(view(Side::A), Stream::Greeting(Side::A).of(seed)).err(),
        b.start(view(Side::B), Stream::Greeting(Side::B).of(seed)).err(),
    ];
    Forfeit::of(greeted).map_or(Ok(()), Err)?;
    if G::SECRET_LINEUP {
        let [seed_a, seed_b] = [Stream::Lineup(Side::A).of(seed), Stream::Lineup(Side::B).of(seed)];
        let first =
            a.order_team(view(Side::A), seed_a).map_err(|fault| by_a(fault, b.order_team(view(Side::B), seed_b)))?;
        let second = b.order_team(view(Side::B), seed_b).map_err(by_b)?;
        setup.line_up(Side::A, first);
        setup.line_up(Side::B, second);
    }
    Ok(())
}

#[inline]
fn take_turns<G: Game>(
    setup: &Setup<G>,
    state: &mut G::State,
    a: &mut (impl Agent<G> + ?Sized),
    b: &mut (impl Agent<G> + ?Sized),
    seed: u64,
    mut on_row: impl FnMut(Row<G>),
) -> Result<Ending, Forfeit> {
    let (mut dice, mut row) = (Dice::new(seed), 0);
    loop {
        if let Some(ending) = G::ending(state) {
            return Ok(ending);
        }
        if is_interrupted() {
            // Nobody counts a battle that ends after an interruption.
            return Err(Forfeit::new(Side::A, Fault::resign("")));
        }
        let [view_a, view_b] = [View::new(setup, state, Side::A), View::new(setup, state, Side::B)];
        let [seed_a, seed_b] = [Stream::Decision(Side::A, row).of(seed), Stream::Decision(Side::B, row).of(seed)];
        let first = match ask(a, view_a, seed_a) {
            Ok(decision) => decision,
            Err(fault) => return Err(by_a(fault, ask(b, view_b, seed_b))),
        };
        let second = ask(b, view_b, seed_b).map_err(by_b)?;
        let choices = [first.choice, second.choice];
        a.observe(view_a, choices);
        b.observe(view_b, choices);
        on_row(Row { choices, notes: [first.note, second.note] });
        G::step(setup, state, choices, &mut dice, &mut ());
        row += 1;
    }
}

#[inline(always)]
fn ask<G: Game>(agent: &mut (impl Agent<G> + ?Sized), view: View<G>, seed: u64) -> Result<Decision<G>, Fault> {
    let legal = view.legal();
    if legal.must_pass() {
        return Ok(Decision::new(G::Choice::PASS));
    }
    let decision = agent.choose(&Ask { view, legal, seed })?;
    if legal.contains(decision.choice) { Ok(decision) } else { Err(illegal(decision.choice)) }
}

#[cold]
fn illegal(choice: impl Listed) -> Fault {
    Fault::new(FaultKind::IllegalChoice, &choice.to_string())
}

/// Side b is heard even after a has failed, so that a broken bot can't win by being asked second.
#[cold]
fn by_a<T>(fault: Fault, answer_of_b: Result<T, Fault>) -> Forfeit {
    Forfeit { side: Side::A, fault, foe: answer_of_b.err() }
}

fn by_b(fault: Fault) -> Forfeit {
    Forfeit::new(Side::B, fault)
}
