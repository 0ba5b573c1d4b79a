//! A battle of either game, with choices by name.

use std::path::Path;

use serde_json::{Value, json};

use super::{
    Error, Game, Playable,
    observation::{Layout, observe},
    restore::restore,
    seeded::{SeededBattle, builtin_agent},
};
use crate::{
    data::{Record, read_replay},
    rules::{ByGame, Classic, Engine, FreeFight, Lineup, Listed, Outcome, Side, View, either},
};

/// A battle to copy and step.
#[derive(Clone, Debug)]
pub struct Battle(pub(super) ByGame<SeededBattle<FreeFight>, SeededBattle<Classic>>);

/// Runs the same generic code on either side of a [`ByGame`], and keeps the result on that side.
macro_rules! map_game {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::rules::ByGame::FreeFight($inner) => $crate::rules::ByGame::FreeFight($body),
            $crate::rules::ByGame::Classic($inner) => $crate::rules::ByGame::Classic($body),
        }
    };
}
pub(super) use map_game;

impl Battle {
    /// The first battle that `simulate` deals from `seed`.
    pub fn new(game: &Game, seed: u64) -> Self {
        Self(map_game!(&game.0, dealer => SeededBattle::deal(dealer, seed, 0)))
    }

    /// The battle that the protocol's `start` message and a `view` describe, with what is hidden guessed from `seed`.
    ///
    /// # Errors
    /// If they aren't those of a battle in progress.
    pub fn from_view(start: &str, view: &str, seed: u64) -> Result<Self, Error> {
        Ok(Self(map_game!(restore(start, view, seed)?, battle => SeededBattle::new(battle, seed, 0))))
    }

    /// A replay's battle after `steps` of its rows, or after them all.
    ///
    /// # Errors
    /// If it can't be read, or has fewer rows.
    pub fn from_replay(path: &Path, steps: Option<usize>) -> Result<Self, Error> {
        Ok(Self(map_game!(read_replay(path)?, record => replayed(&record, steps)?)))
    }

    /// A copy in which all that `side` can't see is guessed from `seed`.
    #[must_use]
    pub fn imagine(&self, side: Side, seed: u64) -> Self {
        Self(map_game!(&self.0, seeded => seeded.imagine(side, seed)))
    }

    /// The game's name in the protocol.
    pub fn game(&self) -> &'static str {
        match self.0 {
            ByGame::FreeFight(_) => FreeFight::ID,
            ByGame::Classic(_) => Classic::ID,
        }
    }

    /// How many turns have been played.
    pub fn turns_played(&self) -> u16 {
        either!(&self.0, seeded => seeded.turns_played())
    }

    /// `a`, `b` or `draw`, once it is over.
    pub fn result(&self) -> Option<&'static str> {
        either!(&self.0, seeded => seeded.battle.outcome()).map(Outcome::id)
    }

    /// How far `side` is from losing, from 1 to 0.
    pub fn health(&self, side: Side) -> f32 {
        either!(&self.0, seeded => seeded.health(side))
    }

    /// For each of the game's choices, whether `side` may make it now.
    pub fn mask(&self, side: Side) -> Vec<bool> {
        either!(&self.0, seeded => seeded.mask(side).collect())
    }

    /// What `side` may choose now.
    pub fn legal(&self, side: Side) -> Vec<&'static str> {
        let choices = Layout::of(&self.0).choices.iter().zip(self.mask(side));
        choices.filter_map(|(name, allowed)| allowed.then_some(name.as_str())).collect()
    }

    /// The keys of the protocol's `start` that describe the battle, as JSON.
    pub fn opening(&self, side: Side) -> String {
        either!(&self.0, seeded => opening(seeded.battle.view(side))).to_string()
    }

    /// The protocol's view, as JSON.
    pub fn view(&self, side: Side) -> String {
        either!(&self.0, seeded => view_json(seeded.battle.view(side)))
    }

    /// What `side` sees, as numbers.
    pub fn observe(&self, side: Side) -> Vec<f32> {
        let mut cells = vec![0.0; Layout::of(&self.0).features.len()];
        either!(&self.0, seeded => observe(seeded.battle.view(side), &mut cells));
        cells
    }

    /// What the built-in AI of this name would choose for `side`, with no memory of earlier turns.
    ///
    /// # Errors
    /// If there is no such AI, or the battle is over.
    pub fn suggest(&self, side: Side, ai: &str) -> Result<&'static str, Error> {
        let place = either!(&self.0, seeded => seeded.ask(builtin_agent(ai)?.as_mut(), side)?.index());
        Ok(&Layout::of(&self.0).choices[place])
    }

    /// Lines up `side`'s team. Places count from 1, as in the protocol.
    ///
    /// # Errors
    /// Unless each place is there once, and this is Free Fight before the first turn.
    pub fn line_up(&mut self, side: Side, places: &[i64]) -> Result<(), Error> {
        let from_zero = |place: i64| usize::try_from(place).unwrap_or(0).wrapping_sub(1);
        let lineup = <[i64; 6]>::try_from(places).ok().and_then(|places| Lineup::new(places.map(from_zero)));
        let lineup =
            lineup.ok_or_else(|| Error::Invalid(format!("Expected each of 1 to 6 once, found {places:?}.")))?;
        either!(&mut self.0, seeded => seeded.line_up(side, lineup))
    }

    /// Plays both choices, a's first.
    ///
    /// # Errors
    /// If either is illegal.
    pub fn step(&mut self, [a, b]: [&str; 2]) -> Result<(), Error> {
        either!(&mut self.0, seeded => seeded.step([seeded.allowed(Side::A, a)?, seeded.allowed(Side::B, b)?]))
    }
}

fn replayed<G: Playable>(record: &Record<G>, steps: Option<usize>) -> Result<SeededBattle<G>, Error> {
    let rows = steps.unwrap_or(record.rows.len());
    let most = record.rows.len();
    if rows > most {
        return Err(Error::Invalid(format!("The replay has only {most} steps.")));
    }
    Ok(SeededBattle::new(record.battle_at(rows), record.seed, rows))
}

fn opening<G: Playable>(view: View<G>) -> Value {
    let mut keys = G::opening(view);
    keys["game"] = json!(G::ID);
    keys
}

fn view_json<G: Playable>(view: View<G>) -> String {
    serde_json::to_string(&G::view(view)).expect("a view has only strings for keys")
}
