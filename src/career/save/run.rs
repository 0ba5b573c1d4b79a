//! The current run in the save. Its offers are stored too, so that not even a new version rerolls them.

use serde_json::{Value, json};

use super::parts::{
    keepsakes_json, opponent_json, read_each, read_keepsakes, read_opponent, read_reward, read_team, reward_json,
    team_json,
};
use crate::{
    career::{
        BOUTS, Bout, Code, Fought, Run, Step,
        content::{by_id, starter_box},
        offers::CHOICES,
    },
    data::{Damage, Node, Parsed, Record, career_rival},
    lang::phrase,
    rules::{FreeFight, Outcome, Side},
};

const STEPS: [&str; 6] = ["boxes", "rivals", "bout", "rummage", "won", "lost"];
const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::A), Outcome::Win(Side::B), Outcome::Draw];

/// Fails only if the run can't go on: without its code, its team or its history.
pub(super) fn read(node: Node, damage: &mut Damage) -> Parsed<Run> {
    let team = node.get("team")?;
    let mut run = Run {
        code: by_id(node.get("code")?, Code::parse)?,
        team: if team.list()?.len() == 0 { Vec::new() } else { read_team(team)? },
        history: node.get("history")?.list()?.map(read_fought).collect::<Parsed<_>>()?,
        keepsakes: read_keepsakes(node, damage),
        step: Step::Lost,
    };
    let step = read_step(node, &run, damage);
    run.step = damage.part(step).flatten().unwrap_or_else(|| run.step_afresh());
    if is_possible(&run) { Ok(run) } else { Err(node.problem(phrase!("problem-career-run"))) }
}

/// Whether play could have led to `run`, as far as the next steps rely on it.
fn is_possible(run: &Run) -> bool {
    let wins = run.wins();
    let defeats = run.defeats();
    let lives = run.code.tier.lives();
    let upgrades = run.team.iter().map(|member| member.upgrades.len()).sum::<usize>();
    let rummages = wins.saturating_sub(usize::from(matches!(run.step, Step::Rummage(_))));
    let goes_on = wins < BOUTS && defeats < lives && !run.team.is_empty();
    run.keepsakes.len() + upgrades <= rummages
        && match &run.step {
            Step::Boxes(_) => run.history.is_empty(),
            Step::Rivals(_) | Step::Rummage(_) | Step::Bout(_) => goes_on,
            Step::Won | Step::Lost => wins <= BOUTS && defeats <= lives,
        }
}

fn read_fought(fought: Node) -> Parsed<Fought> {
    Ok(Fought {
        rival: by_id(fought.get("rival")?, career_rival)?,
        outcome: fought.get("winner")?.one_of(&OUTCOMES, Outcome::id)?,
    })
}

/// `None` if it has nothing left to offer.
fn read_step(node: Node, run: &Run, damage: &mut Damage) -> Parsed<Option<Step>> {
    Ok(match node.get("step")?.one_of(&STEPS, |id| id)? {
        "boxes" => read_offers(node, damage, |id, _| by_id(id, starter_box)).map(Step::Boxes),
        "rivals" => read_offers(node, damage, read_opponent).map(Step::Rivals),
        "rummage" => read_offers(node, damage, |reward, _| read_reward(reward)).map(Step::Rummage),
        "bout" => {
            let opponent = read_opponent(node.get("opponent")?, damage)?;
            // Without its record, the bout is fought from the start.
            let record = node.get("record").and_then(|record| record.unless_null(|record| read_record(record, run)));
            Some(Step::Bout(Box::new(Bout { opponent, record: damage.part(record).flatten() })))
        }
        "won" => Some(Step::Won),
        _ => Some(Step::Lost),
    })
}

fn read_offers<T>(run: Node, damage: &mut Damage, read: fn(Node, &mut Damage) -> Parsed<T>) -> Option<Vec<T>> {
    damage.part(run.get("offers").and_then(|offers| offers.each::<_, ()>(1..=CHOICES, |_| Ok(()))))?;
    Some(read_each(run, "offers", CHOICES, damage, read)).filter(|offers| !offers.is_empty())
}

fn read_record(node: Node, run: &Run) -> Parsed<Record<FreeFight>> {
    let record = Record::read(node)?;
    if record.seed == run.bout_seed() { Ok(record) } else { Err(node.problem(phrase!("problem-career-run"))) }
}

pub(super) fn to_json(run: &Run) -> Value {
    let fought_json = |fought: &Fought| json!({ "rival": fought.rival.id, "winner": fought.outcome.id() });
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
