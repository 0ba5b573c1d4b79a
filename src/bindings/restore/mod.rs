//! The protocol's messages, back to a battle. As with files, nothing that is read can make the rules panic.

mod classic;
mod free_fight;

use super::Error;
use crate::{
    data::{FileFormat, Node, Parsed, from_json, game_of},
    rules::{Battle, ByGame, Listed, Side},
};

/// How a game's view is read back.
pub(super) trait Restore: FileFormat {
    /// The battle that `you` sees, with what is hidden guessed from `seed`.
    fn restore(start: Node, view: Node, you: Side, seed: u64) -> Result<Battle<Self>, Error>;
}

/// The game that the protocol's `start` names.
pub(super) fn game_in(start: &str) -> Parsed<ByGame<(), ()>> {
    from_json(start, game_of)
}

pub(super) fn restore<G: Restore>(start: &str, view: &str, seed: u64) -> Result<Battle<G>, Error> {
    let read =
        |start: Node, view: Node| G::restore(start, view, start.get("side")?.one_of(&Side::BOTH, Side::id)?, seed);
    from_json(start, |start| from_json(view, |view| Ok(read(start, view))))?
}

/// What `owner` has under `you` and `foe`, a's first.
fn by_side(owner: Node, you: Side) -> Parsed<[Node; 2]> {
    Ok(you.pair(owner.get("you")?, owner.get("foe")?))
}

/// The previous choices, a's first. At the start, both are passes.
fn last_choices<G: FileFormat>(view: Node, you: Side) -> Parsed<[G::Choice; 2]> {
    let last = view.nullable("last", |last| {
        let [a, b] = by_side(last, you)?;
        Ok([a.word(G::choices())?, b.word(G::choices())?])
    })?;
    Ok(last.unwrap_or([G::Choice::PASS; 2]))
}
