//! A battle of either game, with choices by name.

use std::{path::Path, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Error, Game, Playable,
    history::{Event, Origin},
    observation::{Layout, observe},
    restore::game_in,
    seal::{seal, unseal},
    seeded::{SeededBattle, builtin_agent, lineup_of},
};
use crate::{
    data::{Record, from_json, label, read_any_record, read_replay},
    lang::Lang,
    rules::{ByGame, Classic, Engine, FreeFight, Listed, Outcome, Side, View, either},
    store::disk,
    text::transcript_from,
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
        Self(map_game!(&*game.0, table => SeededBattle::deal(&table.dealer, seed, 0)))
    }

    /// The battle that the protocol's `start` message and a `view` describe, with what is hidden guessed from `seed`.
    ///
    /// # Errors
    /// If they aren't those of a battle in progress.
    pub fn from_view(start: String, view: String, seed: u64) -> Result<Self, Error> {
        Ok(Self(map_game!(game_in(&start)?, () => SeededBattle::seen(Arc::new([start, view]), seed)?)))
    }

    /// A replay's battle after `steps` of its rows, or after them all.
    ///
    /// # Errors
    /// If it can't be read, or has fewer rows.
    pub fn from_replay(path: &Path, steps: Option<usize>) -> Result<Self, Error> {
        Ok(Self(map_game!(read_replay(path)?, record => replayed(&record, steps)?)))
    }

    /// A copy in which all that `side` can't see is guessed from `seed`. While `lining_up`, it can't see the foe's lead.
    #[must_use]
    pub fn imagine(&self, side: Side, seed: u64, lining_up: bool) -> Self {
        let mut copy = self.clone();
        either!(&mut copy.0, seeded => seeded.imagine(side, seed, lining_up));
        copy
    }

    /// What [`unpickle`](Self::unpickle) makes an exact copy from.
    ///
    /// # Errors
    /// Never, for a battle that these bindings made.
    pub fn pickle(&self) -> Result<String, Error> {
        Ok(seal(&either!(&self.0, seeded => Pickle::of(seeded)?)))
    }

    /// # Errors
    /// If the text is damaged.
    pub fn unpickle(text: &str) -> Result<Self, Error> {
        let Pickle { origin, events } = unseal(text)?;
        let mut battle = match origin {
            PickledOrigin::Seen { start, view, seed } => Self::from_view(start, view, seed)?,
            PickledOrigin::Dealt(replay) => {
                Self(map_game!(from_json(&replay, read_any_record)?, record => replayed(&record, None)?))
            }
        };
        either!(&mut battle.0, seeded => seeded.apply(&events))?;
        Ok(battle)
    }

    /// The battle as `simulate --log` tells it, from its start or from where it was guessed.
    ///
    /// # Errors
    /// Never, for a battle that these bindings made.
    pub fn log(&self) -> Result<String, Error> {
        either!(&self.0, seeded => {
            let (start, record) = seeded.story(side_names())?;
            Ok(transcript_from(Lang::En, start, &record, false))
        })
    }

    /// Writes a replay, with the sides under these `names`.
    ///
    /// # Errors
    /// If any of the battle was guessed, or the file can't be written.
    pub fn save_replay(&self, path: &Path, names: Option<[String; 2]>) -> Result<(), Error> {
        if either!(&self.0, seeded => seeded.history.last_guess()).is_some() {
            return Err(Error::invalid(
                "A battle from `from_view` or `imagine` is partly guessed, so it has no replay.",
            ));
        }
        let names = names.map_or_else(side_names, |names| names.map(|name| label(&name)));
        let text = either!(&self.0, seeded => seeded.story(names)?.1.to_json());
        disk::publish(path, text, path.parent().unwrap_or(path)).map_err(|problem| Error::System(problem.to_string()))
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
        let lineup = lineup_of(places)?;
        either!(&mut self.0, seeded => seeded.line_up(side, lineup))
    }

    /// Makes the line-ups final.
    pub fn begin(&mut self) {
        either!(&mut self.0, seeded => seeded.begin());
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
    let mut seeded = SeededBattle::new(record.setup.clone(), record.seed);
    record.rows[..rows].iter().try_for_each(|row| seeded.step(row.choices))?;
    Ok(seeded)
}

fn side_names() -> [String; 2] {
    Side::BOTH.map(|side| Lang::En.term("side", side.id()))
}

#[derive(Deserialize, Serialize)]
struct Pickle {
    origin: PickledOrigin,
    events: Vec<Event>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum PickledOrigin {
    /// A replay with no turns.
    Dealt(String),
    Seen {
        start: String,
        view: String,
        seed: u64,
    },
}

impl Pickle {
    fn of<G: Playable>(seeded: &SeededBattle<G>) -> Result<Self, Error> {
        let seed = seeded.history.seed;
        let origin = match &seeded.history.origin {
            Origin::Dealt(_) => PickledOrigin::Dealt(
                Record::new(seeded.rewound(0)?.battle.setup, side_names(), seed).to_value().to_string(),
            ),
            Origin::Seen(messages) => {
                PickledOrigin::Seen { start: messages[0].clone(), view: messages[1].clone(), seed }
            }
        };
        Ok(Self { origin, events: seeded.history.events.clone() })
    }
}

fn opening<G: Playable>(view: View<G>) -> Value {
    let mut keys = G::opening(view);
    keys["game"] = json!(G::ID);
    keys
}

fn view_json<G: Playable>(view: View<G>) -> String {
    serde_json::to_string(&G::view(view)).expect("a view has only strings for keys")
}
