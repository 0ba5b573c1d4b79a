//! A copy of a battle that is safe to show, or to send, to the people at one screen.

use super::{Game, Setup, Side, TEAM_SIZE, View};

/// A battle without its dice, and with the secret part of each line-up sorted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Redacted<G: Game> {
    pub(crate) setup: Setup<G>,
    pub(crate) state: G::State,
}

impl<G: Game> Redacted<G> {
    pub(crate) fn view(&self, side: Side) -> View<'_, G> {
        View::new(&self.setup, &self.state, side)
    }
}

/// What is kept from a screen: for each side, the first place of its line-up that is hidden.
#[derive(Clone, Copy)]
pub(crate) struct Redaction([usize; 2]);

impl Redaction {
    /// Once the battle is over, nothing is secret.
    pub(crate) const NONE: Self = Self([TEAM_SIZE; 2]);

    /// `people` says which sides are played at the screen. Each sees their own team as dealt.
    pub(crate) fn before_lineup(people: [bool; 2]) -> Self {
        Self(people.map(|is_present| if is_present { TEAM_SIZE } else { 0 }))
    }

    /// Only a person who is alone at the screen sees a line-up that is still to come, and only their own.
    pub(crate) fn during<G: Game>(state: &G::State, people: [bool; 2]) -> Self {
        Self(Side::BOTH.map(|side| {
            let is_open = G::ending(state).is_some() || (people[side] && !people[side.foe()]);
            if is_open { TEAM_SIZE } else { G::active_slot(state, side) + 1 }
        }))
    }

    pub(crate) fn apply<G: Game>(self, setup: &Setup<G>, state: &G::State) -> Redacted<G> {
        let (setup, state) = self.hide(setup, state);
        // A pool of its own, since the order of the true one can be a line-up.
        let teams = Side::BOTH.map(|side| setup.team(side).cloned().collect());
        Redacted { setup: Setup::new(setup.rules, teams), state }
    }

    /// The state that [`apply`](Self::apply) gives, at less cost.
    pub(crate) fn apply_to_state<G: Game>(self, setup: &Setup<G>, state: &G::State) -> G::State {
        self.hide(setup, state).1
    }

    fn hide<G: Game>(self, setup: &Setup<G>, state: &G::State) -> (Setup<G>, G::State) {
        let mut setup = setup.clone();
        let mut state = *state;
        for side in Side::BOTH {
            G::hide_lineup(&mut setup, &mut state, side, self.0[side], |_| {});
        }
        (setup, state)
    }
}
