//! The current run in the save. Its offers are stored too, so that not even a new version rerolls them.

use serde_json::{Value, json};

use super::parts::{
    feats_json, keepsakes_json, read_code, read_each, read_feats, read_keepsakes, read_stall, read_team, stall_json,
    team_json,
};
use crate::{
    career::{
        BOUTS, Bout, Fought, Opponent, Run, Stakes, Step,
        content::{by_id, happening, keepsake, starter_box},
        transitions::BOXES_OFFERED,
    },
    data::{Damage, Node, Parsed, Record, career_rival, habit_json, habits_json, read_habit, read_habits},
    lang::phrase,
    rules::{FreeFight, Outcome, Side},
};

const STEPS: [&str; 6] = ["boxes", "happening", "planning", "bout", "won", "lost"];
const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::A), Outcome::Win(Side::B), Outcome::Draw];
const MOST_LIVES: u8 = 5;

/// Fails only if the run can't go on: without its code, its team or its history.
pub(super) fn read(node: Node, damage: &mut Damage) -> Parsed<Run> {
    let mut run = read_basics(node, damage)?;
    let stall = node.get("stall").and_then(|stall| read_stall(stall, damage));
    run.stall = damage.part(stall).unwrap_or_default();
    run.starter = damage.part(node.get("box").and_then(|id| id.unless_null(|id| by_id(id, starter_box)))).flatten();
    run.pennies = damage.part(node.get("pennies").and_then(|pennies| pennies.whole(0..=u16::MAX))).unwrap_or(0);
    run.lives = damage.part(node.get("lives").and_then(|lives| lives.whole(0..=MOST_LIVES))).unwrap_or(run.lives);
    run.new_feats = read_feats(node, "new-feats", damage);
    let step = node.get("step").and_then(|id| read_step(id.one_of(&STEPS, |id| id)?, node, &run, damage));
    at_step(run, damage.part(step).flatten(), node)
}

/// What every version has. The lives are those that its defeats have left.
pub(super) fn read_basics(node: Node, damage: &mut Damage) -> Parsed<Run> {
    let team = node.get("team")?;
    let mut run = Run {
        team: if team.list()?.len() == 0 { Vec::new() } else { read_team(team)? },
        history: node.get("history")?.list()?.map(read_fought).collect::<Parsed<_>>()?,
        keepsakes: read_keepsakes(node, damage),
        ..Run::new(read_code(node)?)
    };
    run.lives = run.lives.saturating_sub(run.defeats().try_into().unwrap_or(u8::MAX));
    Ok(run)
}

/// Refuses a run that play couldn't have led to, as far as the next steps rely on it.
pub(super) fn at_step(mut run: Run, step: Option<Step>, node: Node) -> Parsed<Run> {
    run.step = step.unwrap_or_else(|| run.step_afresh());
    let is_possible = match &run.step {
        Step::Boxes(_) => run.history.is_empty(),
        Step::Happening(_) | Step::Planning(_) | Step::Bout(_) => {
            run.wins() < BOUTS && run.lives > 0 && !run.team.is_empty()
        }
        Step::Won | Step::Lost => run.wins() <= BOUTS,
    };
    let is_possible = is_possible && run.defeats() + usize::from(run.lives) <= usize::from(MOST_LIVES);
    if is_possible { Ok(run) } else { Err(node.problem(phrase!("problem-career-run"))) }
}

fn read_fought(fought: Node) -> Parsed<Fought> {
    fought.no_slips(&["stakes", "reads", "missed"])?;
    Ok(Fought {
        rival: by_id(fought.get("rival")?, career_rival)?,
        outcome: fought.get("winner")?.one_of(&OUTCOMES, Outcome::id)?,
        stakes: fought.get_or("stakes", Stakes::Easy, read_stakes)?,
        reads: fought.get_or("reads", 0, |reads| reads.figure(0))?,
        missed: fought.nullable("missed", read_habit)?,
    })
}

fn read_stakes(stakes: Node) -> Parsed<Stakes> {
    stakes.one_of(&Stakes::ALL, Stakes::id)
}

/// `None` if it has nothing left to offer.
pub(super) fn read_step(id: &str, node: Node, run: &Run, damage: &mut Damage) -> Parsed<Option<Step>> {
    Ok(match id {
        "boxes" => read_offers(node, damage, |id, _| by_id(id, starter_box)).map(Step::Boxes),
        "happening" => Some(Step::Happening(by_id(node.get("happening")?, happening)?)),
        "planning" => read_offers(node, damage, |it, damage| read_opponent(it, run, damage)).map(Step::Planning),
        "bout" => {
            let opponent = read_opponent(node.get("opponent")?, run, damage)?;
            // Without its record, the bout is fought from the start.
            let record = node.get("record").and_then(|record| record.unless_null(|record| read_record(record, run)));
            Some(Step::Bout(Box::new(Bout { opponent, record: damage.part(record).flatten() })))
        }
        "won" => Some(Step::Won),
        _ => Some(Step::Lost),
    })
}

pub(super) fn read_offers<T>(
    run: Node,
    damage: &mut Damage,
    read: impl Fn(Node, &mut Damage) -> Parsed<T>,
) -> Option<Vec<T>> {
    damage.part(run.get("offers").and_then(|offers| offers.each::<_, ()>(1..=BOXES_OFFERED, |_| Ok(()))))?;
    Some(read_each(run, "offers", BOXES_OFFERED, damage, read)).filter(|offers| !offers.is_empty())
}

/// One from before version 0.2 gets the habits that its run draws.
fn read_opponent(opponent: Node, run: &Run, damage: &mut Damage) -> Parsed<Opponent> {
    opponent.no_slips(&["habits"])?;
    let rival = by_id(opponent.get("rival")?, career_rival)?;
    let stakes = read_stakes(opponent.get("stakes")?)?;
    let kept = opponent.get("keepsake").and_then(|id| id.unless_null(|id| by_id(id, keepsake)));
    let habits = damage.part(opponent.optional("habits", read_habits)).flatten();
    Ok(Opponent {
        rival,
        stakes,
        keepsake: damage.part(kept).flatten(),
        team: read_team(opponent.get("team")?)?,
        habits: habits.unwrap_or_else(|| run.habits_of(rival, stakes)),
    })
}

fn read_record(node: Node, run: &Run) -> Parsed<Record<FreeFight>> {
    let record = Record::read(node)?;
    if record.seed == run.bout_seed() { Ok(record) } else { Err(node.problem(phrase!("problem-career-run"))) }
}

pub(super) fn to_json(run: &Run) -> Value {
    let mut fields = json!({
        "code": run.code.to_string(),
        "box": run.starter.map(|starter| starter.id()),
        "team": team_json(&run.team),
        "keepsakes": keepsakes_json(&run.keepsakes),
        "pennies": run.pennies,
        "lives": run.lives,
        "history": run.history.iter().map(fought_json).collect::<Value>(),
        "stall": stall_json(&run.stall),
        "new-feats": feats_json(run.new_feats),
    });
    let step = match &run.step {
        Step::Boxes(boxes) => {
            fields["offers"] = boxes.iter().map(|starter| starter.id()).collect();
            "boxes"
        }
        Step::Happening(happening) => {
            fields["happening"] = happening.id.as_str().into();
            "happening"
        }
        Step::Planning(opponents) => {
            fields["offers"] = opponents.iter().map(opponent_json).collect();
            "planning"
        }
        Step::Bout(bout) => {
            fields["opponent"] = opponent_json(&bout.opponent);
            fields["record"] = bout.record.as_ref().map(Record::to_value).into();
            "bout"
        }
        Step::Won => "won",
        Step::Lost => "lost",
    };
    fields["step"] = step.into();
    fields
}

fn fought_json(fought: &Fought) -> Value {
    json!({
        "rival": fought.rival.id,
        "winner": fought.outcome.id(),
        "stakes": fought.stakes.id(),
        "reads": fought.reads,
        "missed": fought.missed.map(habit_json),
    })
}

fn opponent_json(opponent: &Opponent) -> Value {
    json!({
        "rival": opponent.rival.id,
        "stakes": opponent.stakes.id(),
        "keepsake": opponent.keepsake.map(|keepsake| &keepsake.id),
        "team": team_json(&opponent.team),
        "habits": habits_json(opponent.habits),
    })
}
