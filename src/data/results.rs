//! `results.jsonl`: a line for each battle that a tournament has played.

use std::io::BufRead;

use serde_json::json;

use super::{
    Record, forfeit,
    input::{JsonLines, Node, Parsed, from_json},
};
use crate::{
    lang::phrase,
    rules::{Ending, Fault, Forfeit, Game, Outcome, Side},
};

const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::A), Outcome::Win(Side::B), Outcome::Draw];

/// Deals and places count from 0 here, and from 1 in the file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Played {
    pub(crate) deal: u64,
    /// Its two bots: in the file their keys, and in a run their places among those that play.
    pub(crate) seats: [usize; 2],
    pub(crate) outcome: Outcome,
    pub(crate) turns: u16,
    /// Boxed, since a large class holds millions of results.
    pub(crate) forfeit: Option<Box<Forfeit>>,
}

impl Played {
    /// `None` for an unfinished battle.
    pub(crate) fn of<G: Game>(deal: u64, seats: [usize; 2], record: &Record<G>) -> Option<Self> {
        let state = record.latest().state;
        let ending = record.forfeit.as_ref().map(Forfeit::ending).or(G::ending(&state))?;
        let forfeit = record.forfeit.clone().map(Box::new);
        Some(Self { deal, seats, outcome: ending.outcome(), turns: G::turn(&state), forfeit })
    }

    pub(crate) fn fault_of(&self, side: Side) -> Option<&Fault> {
        self.forfeit.as_ref()?.fault_of(side)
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
        let deal = self.deal + 1;
        let bots = self.seats.map(|place| place + 1);
        let mut line = json!({ "deal": deal, "bots": bots, "result": self.outcome.id(), "turns": self.turns });
        if let Some(given_up) = &self.forfeit {
            line["forfeit"] = forfeit::to_json(given_up);
        }
        format!("{line}\n")
    }
}

/// A line of the file.
pub(crate) enum StoredResult {
    ByDeal(Played),
    /// Before version 0.2, a line had its battle's number in place of a deal, and places in place of keys.
    ByNumber(Played),
}

impl StoredResult {
    /// `None` if it can't be of a tournament that had these players before version 0.2.
    pub(crate) fn played(self, version_1_players: &[usize]) -> Option<Played> {
        match self {
            Self::ByDeal(played) => Some(played),
            Self::ByNumber(played) => {
                let [a, b] = played.seats.map(|place| version_1_players.get(place).copied());
                let players = version_1_players.len() as u64;
                let deal = played.deal.checked_div(players * players.saturating_sub(1))?;
                Some(Played { deal, seats: [a?, b?], ..played })
            }
        }
    }
}

pub(crate) fn read_results(input: impl BufRead) -> impl Iterator<Item = Parsed<StoredResult>> {
    let numbered = |(line, number): (Parsed<String>, u64)| {
        let played = line.and_then(|line| from_json(&line, read));
        played.map_err(|problem| problem.within(phrase!("place-entry", number = number)))
    };
    JsonLines::new(input).zip(1..).map(numbered)
}

/// Whether `line` is all of a result, as the last one isn't if the run was killed while writing it.
pub(crate) fn is_whole_result(line: &[u8]) -> bool {
    read_results(line).all(|result| result.is_ok())
}

fn read(line: Node) -> Parsed<StoredResult> {
    line.no_slips(&["forfeit"])?;
    let is_numbered = line.has("battle");
    let played = Played {
        deal: line.get(if is_numbered { "battle" } else { "deal" })?.whole(1..=u64::MAX)? - 1,
        seats: line.get("bots")?.pair(|place| Ok(place.whole(1..=usize::MAX)? - 1))?,
        outcome: line.get("result")?.one_of(&OUTCOMES, Outcome::id)?,
        turns: line.get("turns")?.whole(0..=u16::MAX)?,
        forfeit: line.optional("forfeit", forfeit::read)?.map(Box::new),
    };
    Ok(if is_numbered { StoredResult::ByNumber(played) } else { StoredResult::ByDeal(played) })
}
