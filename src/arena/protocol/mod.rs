//! The lines that a bot is sent. They are made from a seat's [`View`] alone, so they can't tell
//! more than it does.

mod classic;
mod free_fight;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Value, json};

use super::hashed_seeds::hashed;
use crate::{
    ai::{Decision, Reason},
    data::FileFormat,
    lang::plain,
    rules::{Game, Legal, Outcome, Side, Type, View},
};

const VERSION: u32 = 1;
const LONGEST_REASON: usize = 200;
/// This much of a seed fits every language's integers.
const SEED_MASK: u64 = (1 << 31) - 1;

/// For each attacking type, its factor against each type.
static CHART: LazyLock<Value> = LazyLock::new(|| {
    let row = |attack: Type| {
        Type::ALL.into_iter().map(|target| (target.id(), attack.against(target).factor())).collect::<Value>()
    };
    Type::ALL.into_iter().map(|attack| (attack.id(), row(attack))).collect()
});

/// How a game's view is written for a bot.
pub(crate) trait BotProtocol: FileFormat {
    /// The keys of a `start` that are this game's own.
    fn opening(view: View<Self>) -> Value;
    fn view(view: View<Self>) -> impl Serialize;
}

/// What the views of both games hold.
#[derive(Serialize)]
struct ViewJson<S> {
    turn: u32,
    last: Option<Last>,
    you: S,
    foe: S,
}

#[derive(Serialize)]
struct Last {
    you: String,
    foe: String,
}

impl<S> ViewJson<S> {
    fn new<G: Game>(view: View<G>, side: impl Fn(Side) -> S) -> Self {
        let last = view.last_choice(view.you()).zip(view.last_choice(view.foe()));
        Self {
            turn: u32::from(view.turns_played()) + 1,
            last: last.map(|(you, foe)| Last { you: you.to_string(), foe: foe.to_string() }),
            you: side(view.you()),
            foe: side(view.foe()),
        }
    }
}

#[derive(Serialize)]
struct StartJson {
    ask: &'static str,
    protocol: u32,
    game: &'static str,
    seed: u64,
    #[serde(flatten)]
    opening: Value,
    chart: &'static Value,
}

#[derive(Serialize)]
struct AskJson<V> {
    ask: &'static str,
    id: u64,
    view: V,
    #[serde(skip_serializing_if = "Option::is_none")]
    legal: Option<Vec<String>>,
}

pub(crate) fn start<G: BotProtocol>(view: View<G>, seed: u64) -> Vec<u8> {
    let seed = hashed(seed) & SEED_MASK;
    line(&StartJson { ask: "start", protocol: VERSION, game: G::ID, seed, opening: G::opening(view), chart: &CHART })
}

pub(crate) fn team_order<G: BotProtocol>(id: u64, view: View<G>) -> Vec<u8> {
    line(&AskJson { ask: "team-order", id, view: G::view(view), legal: None })
}

pub(crate) fn action<G: BotProtocol>(id: u64, view: View<G>, legal: Legal<G::Choice>) -> Vec<u8> {
    let legal = Some(legal.iter().map(|choice| choice.to_string()).collect());
    line(&AskJson { ask: "action", id, view: G::view(view), legal })
}

pub(super) fn end(side: Side, outcome: Outcome) -> Vec<u8> {
    line(&json!({"ask": "end", "result": outcome.result_for(side)}))
}

/// A bot's choice, with as much of its reason as is kept.
pub(crate) fn decision<G: Game>(choice: G::Choice, reason: &str) -> Decision<G> {
    let kept = plain(&reason.chars().take(LONGEST_REASON).collect::<String>());
    if kept.is_empty() { Decision::new(choice) } else { Decision::new(choice).reasoned(Reason::Said(kept.into())) }
}

/// An ask of no version, to try whether a bot ignores what it doesn't know.
pub(super) fn unknown() -> Vec<u8> {
    line(&json!({"ask": "something-new"}))
}

fn line(message: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(message).expect("messages have only strings for keys");
    let mut line = if json.is_ascii() { json } else { escaped(&json) };
    line.push('\n');
    line.into_bytes()
}

/// JSON in ASCII, which reads the same whatever encoding a bot's runtime assumes.
fn escaped(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len() + 64);
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => ascii.push_str(&format!("\\u{unit:04x}")),
        }
    }
    ascii
}
