//! What one seat may know.

use super::{Game, Legal, Setup, Side};

/// What a player in one seat sees: never the foe's pending choice, its hidden line-up or the dice.
/// Each game adds its own methods.
#[derive(Clone, Copy)]
pub struct View<'a, G: Game> {
    // Private to the rules, so that no AI can read past its seat.
    pub(super) setup: &'a Setup<G>,
    pub(super) state: &'a G::State,
    pub(super) side: Side,
    /// Whether the teams are still being put in order, so that no scrapper is out.
    pub(super) lining_up: bool,
}

impl<'a, G: Game> View<'a, G> {
    #[inline]
    pub(crate) fn new(setup: &'a Setup<G>, state: &'a G::State, side: Side) -> Self {
        Self { setup, state, side, lining_up: false }
    }

    #[inline]
    pub(crate) fn before_lineup(setup: &'a Setup<G>, state: &'a G::State, side: Side) -> Self {
        Self { setup, state, side, lining_up: true }
    }

    /// The side whose view this is.
    pub fn you(&self) -> Side {
        self.side
    }

    /// The other side.
    pub fn foe(&self) -> Side {
        self.side.foe()
    }

    /// How many turns have been played.
    pub fn turns_played(&self) -> u16 {
        G::turn(self.state)
    }

    /// What this seat may choose.
    #[inline]
    pub fn legal(&self) -> Legal<G::Choice> {
        G::legal(self.setup, self.state, self.side)
    }

    /// What the foe may choose.
    pub fn foe_legal(&self) -> Legal<G::Choice> {
        // Before the line-up, the real answer would tell of the foe's first scrapper.
        if self.lining_up { Legal::from_bits(0) } else { G::legal(self.setup, self.state, self.foe()) }
    }

    /// What `side` chose last.
    pub fn last_choice(&self, side: Side) -> Option<G::Choice> {
        G::last_choice(self.state, side)
    }
}
