//! The draft and the battle, as far as one client may know them.

use serde_json::{Value, json};

use crate::{
    data::{Draft, FileFormat, Node, Parsed, SeriesScore, read_members, team_json},
    lang::phrase,
    rules::{Game, Setup, Side},
};

/// Far more than any series has, so that a score can't overflow.
const MOST_BATTLES: u32 = 1 << 24;

/// Both choices, and what the dice showed while they were played. The rules make the rest of the turn from those.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn<G: Game> {
    pub(crate) choices: [G::Choice; 2],
    pub(crate) rolls: Vec<u32>,
}

pub(crate) struct BattleUpdate<G: Game> {
    /// Counts the room's battles from 1.
    pub(crate) number: u32,
    /// Before this battle.
    pub(crate) score: SeriesScore,
    pub(crate) lining_up: bool,
    /// With the secret part of each line-up sorted. `None` if it is as before.
    pub(crate) setup: Option<Setup<G>>,
    /// How many turns come before `turns`.
    pub(crate) from: usize,
    pub(crate) turns: Vec<Turn<G>>,
}

impl<G: FileFormat> BattleUpdate<G> {
    pub(crate) fn to_json(&self) -> Value {
        let turn =
            |turn: &Turn<G>| json!({"choices": turn.choices.map(|choice| choice.to_string()), "rolls": turn.rolls});
        let mut fields = json!({
            "number": self.number,
            "score": self.score,
            "lining-up": self.lining_up,
            "from": self.from,
            "turns": self.turns.iter().map(turn).collect::<Value>(),
        });
        if let Some(setup) = &self.setup {
            fields["teams"] = Side::BOTH.map(|side| team_json::<G>(setup.team(side))).into();
        }
        fields
    }

    pub(crate) fn read(update: Node, rules: G::Rules) -> Parsed<Self> {
        let read_teams = |teams: Node| teams.pair(|team| read_members::<G>(team, &[], G::SMALLEST_TEAM));
        Ok(Self {
            number: update.get("number")?.whole(1..=u32::MAX)?,
            score: read_score(update.get("score")?)?,
            lining_up: update.get("lining-up")?.flag()? && G::SECRET_LINEUP,
            setup: update.optional("teams", read_teams)?.map(|teams| Setup::new(rules, teams)),
            from: update.get("from")?.whole(0..=usize::MAX)?,
            turns: update.get("turns")?.list()?.map(read_turn).collect::<Parsed<_>>()?,
        })
    }
}

fn read_turn<G: FileFormat>(turn: Node) -> Parsed<Turn<G>> {
    Ok(Turn {
        choices: turn.get("choices")?.pair(|choice| choice.word(G::choices()))?,
        rolls: turn.get("rolls")?.list()?.map(|roll| roll.whole(0..=u32::MAX)).collect::<Parsed<_>>()?,
    })
}

pub(crate) fn read_score(score: Node) -> Parsed<SeriesScore> {
    let count = |count: Node| count.whole(0..=MOST_BATTLES);
    Ok(SeriesScore { wins: score.get("wins")?.pair(count)?, draws: count(score.get("draws")?)? })
}

pub(crate) fn draft_json<G: FileFormat>(draft: &Draft<G>) -> Value {
    let picks: Value = draft.picks().iter().map(|place| place + 1).collect();
    json!({"offered": team_json::<G>(draft.offered()), "picks": picks})
}

pub(crate) fn read_draft<G: FileFormat>(fields: Node) -> Parsed<Draft<G>> {
    let most = Draft::<G>::MOST_OFFERED;
    let mut draft = Draft::of(fields.get("offered")?.each(0..=most, |entry| G::read_member(entry, &[]))?)?;
    for pick in fields.get("picks")?.list()? {
        let place = pick.whole(1..=most)? - 1;
        if !draft.can_take(place) {
            return Err(pick.problem(phrase!("online-taken")));
        }
        draft.take(place);
    }
    Ok(draft)
}
