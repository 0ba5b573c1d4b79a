//! `results.jsonl`: a line for each battle that a tournament has played.

use std::io::BufRead;

use serde_json::json;

use super::{
    Record, forfeit,
    input::{JsonLines, Node, Parsed, from_json},
};
use crate::{
    lang::phrase,
    rules::{Ending, Forfeit, Game, Outcome, Side},
};

const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::A), Outcome::Win(Side::B), Outcome::Draw];

/// Numbers and places count from 0 here, and from 1 in the file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Played {
    pub(crate) number: u64,
    /// The places of its two bots among those that play.
    pub(crate) seats: [usize; 2],
    pub(crate) outcome: Outcome,
    pub(crate) turns: u16,
    pub(crate) forfeit: Option<Forfeit>,
}

impl Played {
    /// `None` for an unfinished battle.
    pub(crate) fn of<G: Game>(number: u64, seats: [usize; 2], record: &Record<G>) -> Option<Self> {
        let state = record.latest().state;
        let ending = record.forfeit.as_ref().map(Forfeit::ending).or(G::ending(&state))?;
        Some(Self { number, seats, outcome: ending.outcome(), turns: G::turn(&state), forfeit: record.forfeit.clone() })
    }

    pub(crate) fn is_double_forfeit(&self) -> bool {
        self.forfeit.as_ref().is_some_and(|forfeit| forfeit.ending() == Ending::DoubleForfeit)
    }

    /// Each side's half points: 2 for a win and 1 for a draw.
    pub(crate) fn halves(&self) -> [u8; 2] {
        self.forfeit.as_ref().map_or(self.outcome.halves(), |forfeit| forfeit.ending().halves())
    }

    /// With its newline.
    pub(crate) fn to_line(&self) -> String {
        let battle = self.number + 1;
        let bots = self.seats.map(|place| place + 1);
        let mut line = json!({ "battle": battle, "bots": bots, "result": self.outcome.id(), "turns": self.turns });
        if let Some(given_up) = &self.forfeit {
            line["forfeit"] = forfeit::to_json(given_up);
        }
        format!("{line}\n")
    }
}

pub(crate) fn read_results(input: impl BufRead) -> Parsed<Vec<Played>> {
    let numbered = |(line, number): (Parsed<String>, u64)| {
        let played = line.and_then(|line| from_json(&line, read));
        played.map_err(|problem| problem.within(phrase!("place-entry", number = number)))
    };
    JsonLines::new(input).zip(1..).map(numbered).collect()
}

/// Whether `line` is all of a result, as the last one isn't if the run was killed while writing it.
pub(crate) fn is_whole_result(line: &[u8]) -> bool {
    read_results(line).is_ok()
}

fn read(line: Node) -> Parsed<Played> {
    line.no_slips(&["forfeit"])?;
    Ok(Played {
        number: line.get("battle")?.whole(1..=u64::MAX)? - 1,
        seats: line.get("bots")?.pair(|place| Ok(place.whole(1..=usize::MAX)? - 1))?,
        outcome: line.get("result")?.one_of(&OUTCOMES, Outcome::id)?,
        turns: line.get("turns")?.whole(0..=u16::MAX)?,
        forfeit: line.optional("forfeit", forfeit::read)?,
    })
}
