//! `career.json`. It holds ids rather than figures, so that it still opens after a rebalancing,
//! but for the bout in progress, which is a whole replay.

mod parts;
mod run;

use serde_json::{Value, json};

use super::{
    BOUTS, Career, Code, Day, PastRun, Tier,
    content::{by_id, scrapper},
    standing::PAST_RUNS_KEPT,
};
use crate::{
    data::{Format, Node, Read, Stored},
    lang::{Phrase, phrase},
    rules::TEAM_SIZE,
};
use parts::{keepsakes_json, read_keepsakes};

impl Stored for Career {
    const FORMAT: Format = Format::Career;

    fn read_fields(file: Node) -> Read<Self> {
        // Every key is required: a file that has lost one is damaged, and must not be written over.
        let run = file.get("run")?;
        let tier = file.get("top-tier")?.whole(Tier::FIRST.number()..=Tier::LAST.number())?;
        Ok(Self {
            revision: file.get("revision")?.whole(0..=u64::MAX / 2)?,
            top_tier: Tier::new(tier).unwrap_or(Tier::FIRST),
            bouts_won: file.get("bouts-won")?.whole(0..=u32::MAX)?,
            explained: file.get("explained")?.list()?.map(Node::label).collect::<Read<_>>()?,
            began: read_day(file.get("began")?)?,
            run: if run.is_null() { None } else { Some(run::read(run)?) },
            past: file.get("past")?.each(0..=PAST_RUNS_KEPT, read_past)?,
        })
    }

    fn write_fields(&self, file: &mut Value) {
        file["revision"] = self.revision.into();
        file["top-tier"] = self.top_tier.number().into();
        file["bouts-won"] = self.bouts_won.into();
        file["explained"] = json!(self.explained);
        file["began"] = self.began.0.into();
        file["run"] = self.run.as_ref().map(run::to_json).into();
        file["past"] = self.past.iter().map(past_json).collect();
    }
}

/// What `freefight check` says of a Career's file.
pub(crate) fn summary(file: Node) -> Read<Vec<Phrase>> {
    let career = Career::read_fields(file)?;
    let whole = phrase!("holds-career", runs = career.past.len(), tier = career.top_tier.number());
    let current = career.run.filter(|run| !run.is_over());
    let run = current.map(|run| phrase!("holds-run", code = run.code, wins = run.wins(), defeats = run.defeats()));
    Ok([whole].into_iter().chain(run).collect())
}

fn read_day(day: Node) -> Read<Day> {
    day.whole(0..=u16::MAX).map(Day)
}

fn read_past(past: Node) -> Read<PastRun> {
    Ok(PastRun {
        code: by_id(past.get("code")?, Code::parse)?,
        began: read_day(past.get("began")?)?,
        wins: past.get("wins")?.whole(0..=BOUTS)?,
        defeats: past.get("defeats")?.whole(0..=Tier::FIRST.lives())?,
        team: past.get("scrappers")?.each(TEAM_SIZE..=TEAM_SIZE, |id| by_id(id, scrapper))?,
        keepsakes: read_keepsakes(past.get("keepsakes")?, BOUTS)?,
    })
}

fn past_json(past: &PastRun) -> Value {
    json!({
        "code": past.code.to_string(),
        "began": past.began.0,
        "wins": past.wins,
        "defeats": past.defeats,
        "scrappers": past.team.iter().map(|entry| entry.id).collect::<Value>(),
        "keepsakes": keepsakes_json(&past.keepsakes),
    })
}
