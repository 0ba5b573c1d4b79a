//! The current run in the save. Its offers are stored too, so that not even a new version rerolls them.

use serde_json::{Value, json};

use super::parts::{
    keepsakes_json, opponent_json, read_keepsakes, read_opponent, read_reward, read_team, reward_json, team_json,
};
use crate::{
    career::{
        BOUTS, Bout, Code, Fought, Run, Step,
        content::{by_id, starter_box},
        offers::CHOICES,
    },
    data::{Node, Read, Record, stallholder},
    lang::phrase,
    rules::{Outcome, Side},
};

const STEPS: [&str; 6] = ["boxes", "rivals", "bout", "rummage", "won", "lost"];
const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::A), Outcome::Win(Side::B), Outcome::Draw];

pub(super) fn read(node: Node) -> Read<Run> {
    let team = node.get("team")?;
    let run = Run {
        code: by_id(node.get("code")?, Code::parse)?,
        team: if team.list()?.len() == 0 { Vec::new() } else { read_team(team)? },
        keepsakes: read_keepsakes(node.get("keepsakes")?, BOUTS)?,
        history: node.get("history")?.list()?.map(read_fought).collect::<Read<_>>()?,
        step: read_step(node)?,
    };
    if is_possible(&run) { Ok(run) } else { Err(node.problem(phrase!("problem-career-run"))) }
}

/// Whether play could have led to `run`, as far as the next steps rely on it.
fn is_possible(run: &Run) -> bool {
    let (wins, defeats, lives) = (run.wins(), run.defeats(), run.code.tier.lives());
    let upgrades = run.team.iter().map(|member| member.upgrades.len()).sum::<usize>();
    let rummages = wins.saturating_sub(usize::from(matches!(run.step, Step::Rummage(_))));
    let goes_on = wins < BOUTS && defeats < lives && !run.team.is_empty();
    run.keepsakes.len() + upgrades <= rummages
        && match &run.step {
            Step::Boxes(_) => run.history.is_empty(),
            Step::Rivals(_) | Step::Rummage(_) => goes_on,
            Step::Bout(bout) => goes_on && bout.record.as_ref().is_none_or(|record| record.seed == run.bout_seed()),
            Step::Won | Step::Lost => wins <= BOUTS && defeats <= lives,
        }
}

fn read_fought(fought: Node) -> Read<Fought> {
    Ok(Fought {
        stallholder: by_id(fought.get("rival")?, stallholder)?,
        outcome: fought.get("winner")?.one_of(&OUTCOMES, Outcome::id)?,
    })
}

fn read_step(run: Node) -> Read<Step> {
    Ok(match run.get("step")?.one_of(&STEPS, |id| id)? {
        "boxes" => Step::Boxes(run.get("offers")?.each(1..=CHOICES, |id| by_id(id, starter_box))?),
        "rivals" => Step::Rivals(run.get("offers")?.each(1..=CHOICES, read_opponent)?),
        "rummage" => Step::Rummage(run.get("offers")?.each(1..=CHOICES, read_reward)?),
        "bout" => {
            let (opponent, record) = (run.get("opponent")?, run.get("record")?);
            let record = if record.is_null() { None } else { Some(Record::read(record)?) };
            Step::Bout(Box::new(Bout { opponent: read_opponent(opponent)?, record }))
        }
        "won" => Step::Won,
        _ => Step::Lost,
    })
}

pub(super) fn to_json(run: &Run) -> Value {
    let fought_json = |fought: &Fought| json!({ "rival": fought.stallholder.id, "winner": fought.outcome.id() });
    let mut fields = json!({
        "code": run.code.to_string(),
        "team": team_json(&run.team),
        "keepsakes": keepsakes_json(&run.keepsakes),
        "history": run.history.iter().map(fought_json).collect::<Value>(),
    });
    let (step, offers) = match &run.step {
        Step::Boxes(boxes) => ("boxes", Some(boxes.iter().map(|starter| starter.id.as_str()).collect())),
        Step::Rivals(rivals) => ("rivals", Some(rivals.iter().map(opponent_json).collect())),
        Step::Rummage(rewards) => ("rummage", Some(rewards.iter().map(reward_json).collect())),
        Step::Bout(_) => ("bout", None),
        Step::Won => ("won", None),
        Step::Lost => ("lost", None),
    };
    fields["step"] = step.into();
    if let Some(offers) = offers {
        fields["offers"] = offers;
    }
    if let Some(bout) = run.bout() {
        fields["opponent"] = opponent_json(&bout.opponent);
        fields["record"] = bout.record.as_ref().map(Record::to_value).into();
    }
    fields
}
