//! `replay`: a file played again.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Failure, console};
use crate::{
    data::{FileFormat, Record, read_replay},
    lang::Lang,
    rules::{Battle, ByGame, Classic, FreeFight, Outcome, Side, classic::Condition, either},
    text::transcript,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A replay or a saved game
    replay: PathBuf,
    /// Print the state after each turn, one line of JSON each
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        match read_replay(&self.replay).map_err(Failure::BadInput)? {
            ByGame::FreeFight(record) if self.json => print_states(&record, corner),
            ByGame::Classic(record) if self.json => print_states(&record, squad),
            record => console::print(&either!(record, record => transcript(lang, &record, true))),
        }
    }
}

fn print_states<G: FileFormat>(record: &Record<G>, side: fn(&Battle<G>, Side) -> Value) -> Result<(), Failure> {
    let line = |battle: &Battle<G>| {
        let sides = Side::BOTH.map(|each| side(battle, each));
        json!({"turn": G::turn(&battle.state), "sides": sides, "result": battle.outcome().map(Outcome::id)})
    };
    let mut battle = record.battle_at(0);
    let mut lines: Vec<_> =
        record.rows.iter().map_while(|row| battle.step(row.choices).ok().map(|()| line(&battle))).collect();
    if let Some(forfeit) = &record.forfeit {
        let mut last = lines.pop().unwrap_or_else(|| line(&battle));
        last["result"] = forfeit.ending().outcome().id().into();
        last["forfeit"] = json!({"side": forfeit.side.id(), "reason": forfeit.fault.kind.id()});
        if let Some(fault) = &forfeit.foe {
            last["forfeit"]["foe"] = json!({"reason": fault.kind.id()});
        }
        lines.push(last);
    }
    lines.iter().try_for_each(|line| console::print(&line.to_string()))
}

fn corner(battle: &Battle<FreeFight>, side: Side) -> Value {
    let corner = &battle.state.corners[side];
    json!({"hp": corner.hp, "rage": corner.rage, "team": corner.team})
}

fn squad(battle: &Battle<Classic>, side: Side) -> Value {
    let squad = &battle.state.squads[side];
    let team = &squad.team[..battle.setup.team_size(side)];
    json!({
        "active": squad.active,
        "team": team.iter().map(|fighter| fighter.hp).collect::<Value>(),
        "status": team.iter().map(|fighter| fighter.condition.map(Condition::id)).collect::<Value>(),
    })
}
