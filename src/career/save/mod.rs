//! `career.json`. It holds ids rather than figures, so that it still opens after a rebalancing,
//! but for the bout in progress, which is a whole replay.

mod merge;
mod parts;
mod run;
mod version_1;

use serde_json::{Value, json};

use super::{
    BOUTS, Career, Day, Medal, PastRun, Run, Tier,
    content::{boxes, by_id, scrapper, starter_box},
    standing::PAST_RUNS_KEPT,
};
use crate::{
    data::{Damage, Format, Node, Parsed, Salvage, Stored, is_version_1},
    lang::{Phrase, phrase},
    rules::TEAM_SIZE,
};
use parts::{feats_json, keepsakes_json, read_code, read_each, read_feats, read_keepsakes};

type RunReader = fn(Node, &mut Damage) -> Parsed<Run>;

impl Salvage for Career {
    fn read_parts(file: Node, damage: &mut Damage) -> Self {
        damage.part(file.no_slips(&["shelved"]));
        let is_old = is_version_1(file).unwrap_or(false);
        let read_run: RunReader = if is_old { version_1::read_run } else { run::read };
        let run = file.get("run").and_then(|run| run.unless_null(|run| read_run(run, damage)));
        let run = damage.part(run).flatten();
        let past = read_each(file, "past", PAST_RUNS_KEPT, damage, read_past);
        let shelved = match file.has("shelved") {
            true => read_each(file, "shelved", PAST_RUNS_KEPT, damage, |it, damage| read_shelved(it, damage, read_run)),
            false => Vec::new(),
        };
        let revision = damage.part(file.get("revision").and_then(|revision| revision.whole(0..=u64::MAX / 2)));
        let top_tier = damage.part(file.get("top-tier").and_then(read_tier));
        let bouts_won = damage.part(file.get("bouts-won").and_then(|wins| wins.whole(0..=u32::MAX)));
        let began = damage.part(file.get("began").and_then(read_day));
        let mut career = Self {
            revision: revision.unwrap_or_default(),
            top_tier: top_tier.unwrap_or_else(|| tier_earned(&past)),
            bouts_won: bouts_won.unwrap_or_else(|| wins_recorded(&past, run.as_ref())),
            began: began.unwrap_or(Day(0)),
            run,
            past,
            shelved,
            ..Self::default()
        };
        if !is_old {
            career.feats = read_feats(file, "feats", damage);
            career.medals = read_each(file, "medals", boxes().len() * Tier::ALL.len(), damage, read_medal);
        }
        career.recount_feats();
        career
    }

    fn merge(&mut self, later: Self) {
        *self = merge::merge(std::mem::take(self), later);
    }
}

impl Stored for Career {
    const FORMAT: Format = Format::Career;

    fn read_fields(file: Node) -> Parsed<Self> {
        Self::read_whole(file)
    }

    fn write_fields(&self, file: &mut Value) {
        file["revision"] = self.revision.into();
        file["top-tier"] = self.top_tier.number().into();
        file["bouts-won"] = self.bouts_won.into();
        file["feats"] = feats_json(self.feats);
        let medal_json = |medal: &Medal| json!({ "box": medal.starter.id(), "tier": medal.tier.number() });
        file["medals"] = self.medals.iter().map(medal_json).collect();
        file["began"] = self.began.0.into();
        file["run"] = self.run.as_ref().map(run::to_json).into();
        file["past"] = self.past.iter().map(past_json).collect();
        if !self.shelved.is_empty() {
            let shelved_json = |(run, began): &(Run, Day)| json!({ "began": began.0, "run": run::to_json(run) });
            file["shelved"] = self.shelved.iter().map(shelved_json).collect();
        }
    }
}

/// What `freefight check` says of a Career's file.
pub(crate) fn summary(file: Node) -> Parsed<Vec<Phrase>> {
    let career = Career::read_fields(file)?;
    let whole = phrase!("holds-career", runs = career.past.len(), tier = career.top_tier.number());
    let current = career.run.filter(|run| !run.is_over());
    let run = current.map(|run| phrase!("holds-run", code = run.code, wins = run.wins(), defeats = run.defeats()));
    Ok([whole].into_iter().chain(run).collect())
}

fn read_day(day: Node) -> Parsed<Day> {
    day.whole(0..=u16::MAX).map(Day)
}

fn read_tier(tier: Node) -> Parsed<Tier> {
    Ok(Tier::new(tier.whole(Tier::FIRST.number()..=Tier::LAST.number())?).unwrap_or(Tier::FIRST))
}

/// The tier that these runs have opened, for when that figure is lost.
fn tier_earned(past: &[PastRun]) -> Tier {
    let cleared = past.iter().rev().filter(|past| past.is_cleared());
    cleared.fold(Tier::FIRST, |top, past| if past.code.tier >= top { top.next() } else { top })
}

/// The wins that can still be counted, for when their total is lost.
fn wins_recorded(past: &[PastRun], run: Option<&Run>) -> u32 {
    let current = run.filter(|run| !run.is_over()).map_or(0, Run::wins);
    (current + past.iter().map(|past| past.wins).sum::<usize>()) as u32
}

fn read_shelved(shelved: Node, damage: &mut Damage, read_run: RunReader) -> Parsed<(Run, Day)> {
    Ok((read_run(shelved.get("run")?, damage)?, read_day(shelved.get("began")?)?))
}

fn read_medal(medal: Node, _: &mut Damage) -> Parsed<Medal> {
    Ok(Medal { starter: by_id(medal.get("box")?, starter_box)?, tier: read_tier(medal.get("tier")?)? })
}

fn read_past(past: Node, damage: &mut Damage) -> Parsed<PastRun> {
    Ok(PastRun {
        code: read_code(past)?,
        began: read_day(past.get("began")?)?,
        wins: past.get("wins")?.whole(0..=BOUTS)?,
        defeats: past.get("defeats")?.whole(0..=BOUTS)?,
        score: past.nullable("score", |score| score.whole(0..=u32::MAX))?,
        team: past.get("scrappers")?.each(TEAM_SIZE..=TEAM_SIZE, |id| by_id(id, scrapper))?,
        keepsakes: read_keepsakes(past, damage),
    })
}

fn past_json(past: &PastRun) -> Value {
    json!({
        "code": past.code.to_string(),
        "began": past.began.0,
        "wins": past.wins,
        "defeats": past.defeats,
        "score": past.score,
        "scrappers": past.team.iter().map(|entry| entry.id).collect::<Value>(),
        "keepsakes": keepsakes_json(&past.keepsakes),
    })
}
