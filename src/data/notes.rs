//! A replay's `notes`: what the AIs said about each row. The battle plays the same without them.

use serde_json::{Map, Value, json};

use super::{
    FileFormat, Row,
    input::{Node, Parsed},
};
use crate::ai::{Note, Odds};

/// The key of a replay whose notes were too big to keep.
pub(super) const DROPPED: &str = "notes-dropped";

/// A pair of notes for each row, or `None` if nobody said anything.
pub(super) fn to_json<G: FileFormat>(rows: &[Row<G>]) -> Option<Value> {
    let said = rows.iter().flat_map(|row| &row.notes).any(|note| *note != Note::default());
    said.then(|| rows.iter().map(|row| row.notes.iter().map(note_json::<G>).collect::<Value>()).collect())
}

fn note_json<G: FileFormat>(note: &Note) -> Value {
    let mut fields = Map::new();
    if let Some(reason) = &note.reason {
        fields.insert("reason".into(), json!(reason));
    }
    if let Some(odds) = note.odds {
        let percents = odds.iter::<G::Choice>().map(|(choice, percent)| (choice.to_string(), percent));
        fields.insert("odds".into(), percents.collect());
    }
    fields.into()
}

/// Gives `rows` their notes. There may be more or fewer, since people cut and extend replays by hand.
pub(super) fn read_into<G: FileFormat>(rows: &mut [Row<G>], notes: Node) -> Parsed<()> {
    for (row, pair) in rows.iter_mut().zip(notes.list()?) {
        row.notes = pair.pair(read_note::<G>)?;
    }
    Ok(())
}

fn read_note<G: FileFormat>(note: Node) -> Parsed<Note> {
    Ok(Note {
        // A later version's AI may give a reason that this one has no words for.
        reason: note.nullable("reason", |reason| Ok(reason.deserialize().ok()))?.flatten(),
        odds: note.nullable("odds", read_odds::<G>)?,
    })
}

fn read_odds<G: FileFormat>(odds: Node) -> Parsed<Odds> {
    let percents = odds.fields()?.map(|(choice, percent)| {
        Ok((G::choices().find(choice).map_err(|problem| odds.locate(problem))?, percent.whole(0..=100)?))
    });
    Ok(Odds::from_percents(percents.collect::<Parsed<Vec<_>>>()?))
}
