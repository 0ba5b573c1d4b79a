//! One battle between two agents: the loop that every series and tournament runs.

use crate::{
    ai::{Agent, Interrupted, SeatDriver, is_interrupted},
    data::{Record, Row},
    rules::{Dice, Ending, Fault, Forfeit, Game, Setup, Side},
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
) -> Result<Record<G>, Interrupted> {
    let mut rows = Vec::new();
    let BattleResult { forfeit, .. } = fight(&mut setup, a, b, seed, |row| rows.push(row))?;
    Ok(Record { rows, forfeit, ..Record::new(setup, names, seed) })
}

/// Plays a battle, leaving `setup`'s teams lined up. It allocates nothing itself, and is
/// generic over the agents so that cheap ones are inlined.
#[inline]
pub(super) fn fight<G: Game>(
    setup: &mut Setup<G>,
    a: &mut (impl Agent<G> + ?Sized),
    b: &mut (impl Agent<G> + ?Sized),
    seed: u64,
    on_row: impl FnMut(Row<G>),
) -> Result<BattleResult<G>, Interrupted> {
    let prepared = prepare(setup, a, b, seed);
    let mut state = G::start(setup);
    let forfeit = prepared.and_then(|()| take_turns(setup, &mut state, a, b, seed, on_row)).err();
    // An interruption kills bots and cuts searches short, so even an ending can't be trusted after one.
    let ending = forfeit.as_ref().map(Forfeit::ending).or(G::ending(&state));
    let ending = ending.filter(|_| !is_interrupted()).ok_or(Interrupted)?;
    let [seat_a, seat_b] = seats(setup, &state, seed, 0);
    seat_a.finish(a, ending.outcome());
    seat_b.finish(b, ending.outcome());
    Ok(BattleResult { state, ending, forfeit })
}

#[inline(always)]
fn prepare<G: Game>(
    setup: &mut Setup<G>,
    a: &mut (impl Agent<G> + ?Sized),
    b: &mut (impl Agent<G> + ?Sized),
    seed: u64,
) -> Result<(), Forfeit> {
    let state = G::start(setup);
    let [seat_a, seat_b] = seats(setup, &state, seed, 0);
    both(seat_a.greet(a), || seat_b.greet(b))?;
    if seat_a.can_line_up() {
        let [lineup_a, lineup_b] = both(
            seat_a.ask_lineup(a),
            #[inline(always)]
            || seat_b.ask_lineup(b),
        )?;
        setup.line_up(Side::A, lineup_a);
        setup.line_up(Side::B, lineup_b);
    }
    Ok(())
}

/// Plays until the battle is over, or the program is interrupted.
#[inline]
fn take_turns<G: Game>(
    setup: &Setup<G>,
    state: &mut G::State,
    a: &mut (impl Agent<G> + ?Sized),
    b: &mut (impl Agent<G> + ?Sized),
    seed: u64,
    mut on_row: impl FnMut(Row<G>),
) -> Result<(), Forfeit> {
    let mut dice = Dice::new(seed);
    let mut rows = 0;
    while G::ending(state).is_none() && !is_interrupted() {
        let [seat_a, seat_b] = seats(setup, state, seed, rows);
        let [first, second] = both(
            seat_a.ask_choice(a),
            #[inline(always)]
            || seat_b.ask_choice(b),
        )?;
        let choices = [first.choice, second.choice];
        seat_a.observe(a, choices);
        seat_b.observe(b, choices);
        on_row(Row { choices, notes: [first.note, second.note] });
        G::step(setup, state, choices, &mut dice, &mut ());
        rows += 1;
    }
    Ok(())
}

#[inline(always)]
fn seats<'a, G: Game>(setup: &'a Setup<G>, state: &'a G::State, seed: u64, rows: u32) -> [SeatDriver<'a, G>; 2] {
    let seat = |side| SeatDriver { setup, state, side, seed, rows };
    [seat(Side::A), seat(Side::B)]
}

/// Side b is asked even after a has failed, so that a broken bot can't win by being asked second.
#[inline(always)]
fn both<T>(answer_of_a: Result<T, Fault>, ask_b: impl FnOnce() -> Result<T, Fault>) -> Result<[T; 2], Forfeit> {
    match answer_of_a {
        Ok(first) => Ok([first, ask_b().map_err(|fault| Forfeit::new(Side::B, fault))?]),
        Err(fault) => Err(Forfeit { side: Side::A, fault, foe: ask_b().err() }),
    }
}
