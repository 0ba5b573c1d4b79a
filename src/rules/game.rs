//! What the two games have in common.

use std::fmt::Debug;

use super::{Ending, Legal, Listed, Members, Roll, Setup, Side};

/// One of the two games: [`FreeFight`](super::FreeFight) or [`Classic`](super::Classic).
/// Its choices are `G::Choice`. It can't be implemented outside this crate.
pub trait Game: Engine {}

/// The steps of a turn. A game uses the ones that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    OrderCollection,
    Resolution,
    EndOfTurn,
    FaintReplacement,
    RageGain,
    Over,
}

/// Where the rules report each event, with the state just after it.
pub trait Sink<G: Engine> {
    /// Whether anyone hears the events, so that their order matters.
    const HEARD: bool = true;

    fn emit(&mut self, event: G::Event, state: &G::State);
}

/// The simulator's sink, which compiles to nothing.
impl<G: Engine> Sink<G> for () {
    const HEARD: bool = false;

    #[inline(always)]
    fn emit(&mut self, _: G::Event, _: &G::State) {}
}

impl<G: Engine> Sink<G> for Vec<(G::Event, G::State)> {
    fn emit(&mut self, event: G::Event, state: &G::State) {
        self.push((event, *state));
    }
}

/// A game's rules. Unnameable outside the crate, so none of it is public API but `Choice`.
pub trait Engine: Members {
    /// What a side does on a turn.
    type Choice: Listed;
    #[doc(hidden)]
    type State: Copy + Debug + PartialEq + Send + Sync;
    #[doc(hidden)]
    type Event: Copy + Debug + PartialEq + Send + Sync;

    /// The game's name in files and in the bot protocol.
    const ID: &'static str;
    const SMALLEST_TEAM: usize;
    /// Whether each side puts its team in order, in secret, before the first turn.
    const SECRET_LINEUP: bool;

    fn start(setup: &Setup<Self>) -> Self::State;
    fn legal(setup: &Setup<Self>, state: &Self::State, side: Side) -> Legal<Self::Choice>;

    /// Whether `phase` needs both sides' choices before it can run.
    fn waits_in(phase: Phase) -> bool;
    /// The phase in which a battle stands between two steps.
    fn resting_phase(state: &Self::State) -> Phase;
    /// Records both sides' choices, which must be legal, for the waiting phase to use.
    fn commit(state: &mut Self::State, choices: [Self::Choice; 2]);
    /// Runs one phase and returns the next.
    fn run(
        phase: Phase,
        setup: &Setup<Self>,
        state: &mut Self::State,
        dice: &mut impl Roll,
        sink: &mut impl Sink<Self>,
    ) -> Phase;

    /// Rules to offer after a double knock-out, which those make rare.
    fn calmer_rules(_rules: &Self::Rules) -> Option<Self::Rules> {
        None
    }

    /// The rules of a new battle that follows one under `rules`, which an earlier version may have stored.
    fn current_rules(rules: &Self::Rules) -> Self::Rules {
        *rules
    }

    /// Turns played so far.
    fn turn(state: &Self::State) -> u16;
    fn ending(state: &Self::State) -> Option<Ending>;
    fn last_choice(state: &Self::State, side: Side) -> Option<Self::Choice>;
    /// The place of the scrapper that is out; the team's size if there is none.
    fn active_slot(state: &Self::State, side: Side) -> usize;
    fn member_hp(state: &Self::State, side: Side, slot: usize) -> u16;
    /// How far `side` is from losing, from 1 to 0.
    fn health(setup: &Setup<Self>, state: &Self::State, side: Side) -> f32;

    /// Sorts `side`'s secret line-up from place `first_hidden` on, so that it tells nothing, and then applies `shuffle`.
    /// Classic has nothing to hide: the end of sleep and confusion is rolled as it comes.
    fn hide_lineup(
        _setup: &mut Setup<Self>,
        _state: &mut Self::State,
        _side: Side,
        _first_hidden: usize,
        _shuffle: impl FnOnce(&mut [u16]),
    ) {
    }

    /// Plays both choices through every phase, up to the next one that waits. The battle must not be over.
    fn step(
        setup: &Setup<Self>,
        state: &mut Self::State,
        choices: [Self::Choice; 2],
        dice: &mut impl Roll,
        sink: &mut impl Sink<Self>,
    );

    fn faints(setup: &Setup<Self>, state: &Self::State, side: Side) -> usize {
        (0..setup.team_size(side)).filter(|&slot| Self::member_hp(state, side, slot) == 0).count()
    }
}

/// Something that belongs to one game or the other, chosen at run time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ByGame<F, C> {
    FreeFight(F),
    Classic(C),
}

impl<F, C> ByGame<F, C> {
    pub(crate) fn free_fight(self) -> Option<F> {
        if let Self::FreeFight(value) = self { Some(value) } else { None }
    }

    pub(crate) fn classic(self) -> Option<C> {
        if let Self::Classic(value) = self { Some(value) } else { None }
    }
}

/// Runs the same generic code on either side of a [`ByGame`].
macro_rules! either {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::rules::ByGame::FreeFight($inner) => $body,
            $crate::rules::ByGame::Classic($inner) => $body,
        }
    };
}
pub(crate) use either;
