//! What is played in a room, as its opener sets it.

use std::{ops::RangeInclusive, sync::Arc};

use serde_json::{Value, json};

use crate::{
    data::{Draft, FileFormat, Matchup, Node, Parsed, game_of, read_members, team_json},
    lang::phrase,
    rules::{ByGame, Classic, Engine, FreeFight, Game, Side, TEAM_SIZE},
};

pub(crate) const TIMER_SECONDS: RangeInclusive<u16> = 1..=3600;
/// More than fit in a message.
const MOST_IN_ROSTER: usize = 1000;
const TEAM_KEYS: [&str; 2] = ["team-a", "team-b"];

pub(crate) type AnyMatchSpec = ByGame<MatchSpec<FreeFight>, MatchSpec<Classic>>;

/// Where a side gets its team, unless the opener has given it one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TeamSource {
    #[default]
    Dealt,
    Drafted,
    /// Each player is asked.
    Own,
}

impl TeamSource {
    pub(crate) const ALL: [Self; 3] = [Self::Dealt, Self::Drafted, Self::Own];

    pub(crate) fn id(self) -> &'static str {
        ["dealt", "drafted", "own"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MatchSpec<G: Game> {
    pub(crate) matchup: Matchup<G>,
    pub(crate) teams: TeamSource,
    pub(crate) best_of_three: bool,
    /// The seconds for each answer, if the timer runs from the start.
    pub(crate) timer: Option<u16>,
}

impl<G: FileFormat> MatchSpec<G> {
    /// What everyone in the room is told. The order of a given team could be its line-up.
    pub(crate) fn public_json(&self) -> Value {
        json!({
            "game": G::ID,
            "rules": G::rules_json(&self.matchup.rules),
            "teams": self.teams.id(),
            "best-of-three": self.best_of_three,
            "timer": self.timer,
        })
    }

    pub(crate) fn to_json(&self) -> Value {
        let mut fields = self.public_json();
        if !Arc::ptr_eq(&self.matchup.pool, &G::builtin_pool()) {
            fields["roster"] = team_json::<G>(self.matchup.pool.iter());
        }
        for side in Side::BOTH {
            if let Some(team) = &self.matchup.teams[side] {
                fields[TEAM_KEYS[side]] = team_json::<G>(team);
            }
        }
        fields
    }

    pub(crate) fn read(spec: Node) -> Parsed<Self> {
        spec.only(&["game", "rules", "teams", "best-of-three", "timer", "roster", "team-a", "team-b"])?;
        let mut matchup = Matchup::<G>::new(spec.get_or("rules", G::Rules::default(), G::read_rules_json)?);
        let read_roster = |roster: Node| roster.each(TEAM_SIZE..=MOST_IN_ROSTER, |entry| G::read_member(entry, &[]));
        matchup.pool = spec.get_or("roster", matchup.pool, read_roster)?;
        for side in Side::BOTH {
            let read_team = |team| read_members::<G>(team, &matchup.pool, G::SMALLEST_TEAM);
            matchup.teams[side] = spec.nullable(TEAM_KEYS[side], read_team)?;
        }
        let teams = spec.get_or("teams", TeamSource::Dealt, |teams| teams.one_of(&TeamSource::ALL, TeamSource::id))?;
        if teams == TeamSource::Drafted {
            Draft::<G>::check_pool(&matchup.pool)?;
            if matchup.teams.iter().any(Option::is_some) {
                return Err(spec.problem(phrase!("online-draft-with-team")));
            }
        }
        Ok(Self {
            matchup,
            teams,
            best_of_three: spec.get_or("best-of-three", false, Node::flag)?,
            timer: spec.nullable("timer", |seconds| seconds.whole(TIMER_SECONDS))?,
        })
    }
}

impl AnyMatchSpec {
    /// The rules' name is enough to tell the game.
    pub(crate) fn read_spec(spec: Node) -> Parsed<Self> {
        let is_classic = spec.get("rules").and_then(Node::raw_text) == Ok(Classic::ID);
        let game = match (spec.has("game"), is_classic) {
            (true, _) => game_of(spec)?,
            (false, true) => ByGame::Classic(()),
            (false, false) => ByGame::FreeFight(()),
        };
        match game {
            ByGame::FreeFight(()) => MatchSpec::read(spec).map(Self::FreeFight),
            ByGame::Classic(()) => MatchSpec::read(spec).map(Self::Classic),
        }
    }
}
