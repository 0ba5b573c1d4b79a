//! A seat's answer to an ask.

use serde_json::{Value, json};

use super::Stage;
use crate::{
    ai::{Decision, Reason},
    arena::protocol::decision,
    data::{Draft, FileFormat, Node, Parsed, read_members, team_json},
    lang::phrase,
    rules::{Game, Lineup, TEAM_SIZE},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer<G: Game> {
    /// `None` asks to be dealt one.
    Team(Option<Vec<G::Member>>),
    /// A place among a draft's offers.
    Pick(usize),
    Lineup(Lineup),
    Choice(Decision<G>),
    /// For the next battle of a best of three.
    Ready,
}

impl<G: FileFormat> Answer<G> {
    pub(crate) fn choice_json(&self) -> Value {
        match self {
            Self::Team(None) => "dealt".into(),
            Self::Team(Some(team)) => team_json::<G>(team),
            Self::Pick(place) => (place + 1).into(),
            Self::Lineup(lineup) => lineup.0.map(|place| place + 1).into(),
            Self::Choice(decision) => decision.choice.to_string().into(),
            Self::Ready => "ready".into(),
        }
    }

    pub(crate) fn to_json(&self, id: u64) -> Value {
        let mut fields = json!({"id": id, "choice": self.choice_json()});
        if let Self::Choice(decision) = self
            && let Some(Reason::Said(reason)) = &decision.note.reason
        {
            fields["reason"] = reason.to_string().into();
        }
        fields
    }

    /// An answer of the kind that `stage` asks for, which may still be illegal. A team may name members of `pool`.
    pub(crate) fn read(answer: Node, stage: Stage, pool: &[G::Member]) -> Parsed<Self> {
        let choice = answer.get("choice")?;
        let word = |only| choice.one_of(&[only], |word| word);
        Ok(match stage {
            Stage::Teams if choice.is_text() => word("dealt").map(|_| Self::Team(None))?,
            Stage::Teams => Self::Team(Some(read_members::<G>(choice, pool, G::SMALLEST_TEAM)?)),
            Stage::Draft => Self::Pick(choice.whole(1..=Draft::<G>::MOST_OFFERED)? - 1),
            Stage::Lineup => Self::Lineup(read_lineup(choice)?),
            Stage::Battle => {
                let reason = answer.get("reason").and_then(Node::raw_text).unwrap_or_default();
                Self::Choice(decision(choice.word(G::choices())?, reason))
            }
            Stage::Waiting | Stage::Between | Stage::Over => word("ready").map(|_| Self::Ready)?,
        })
    }
}

fn read_lineup(choice: Node) -> Parsed<Lineup> {
    let numbers: Vec<_> = choice.each(TEAM_SIZE..=TEAM_SIZE, |number| number.whole(1..=TEAM_SIZE))?;
    let lineup = numbers.try_into().ok().and_then(Lineup::from_numbers);
    lineup.ok_or_else(|| choice.problem(phrase!("online-bad-lineup")))
}
