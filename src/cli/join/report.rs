//! What `join` prints as its match goes on.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::{
    cli::console,
    data::{FileFormat, Record},
    lang::{Lang, t},
    online::{Link, Milestone, Reporter, Status},
    rules::{Outcome, Side, either},
    store::disk,
    text,
};

struct Printer {
    json: bool,
    save: Option<PathBuf>,
    lang: Lang,
    /// A watcher is given side a's results.
    side: Option<Side>,
    /// In the match so far.
    turns: u32,
    battles: u32,
}

pub(super) fn printer(json: bool, save: Option<PathBuf>, lang: Lang) -> Reporter {
    let mut printer = Printer { json, save, lang, side: None, turns: 0, battles: 0 };
    Box::new(move |milestone| match *milestone {
        Milestone::Entered(link, side) => printer.entered(link, side),
        Milestone::Lost(problem) => console::warn(&format!("{} {}", problem.say(lang), t!(lang, "online-retrying"))),
        Milestone::BattleOver(record) => either!(record, record => printer.battle_over(record)),
        Milestone::MatchOver(status) => printer.match_over(status),
    })
}

impl Printer {
    fn entered(&mut self, link: &Link, side: Option<Side>) {
        self.side = side;
        let role = self.lang.term("join-role", side.map_or("watcher", Side::id));
        self.print(&json!({"link": link.to_string(), "side": side}), &format!("{link}\n{role}"));
    }

    fn battle_over<G: FileFormat>(&mut self, record: &Record<G>) {
        let Some(ending) = record.ending() else { return };
        let turns = G::turn(&record.latest().state);
        self.turns += u32::from(turns);
        self.battles += 1;
        let saved = self.save.as_deref().and_then(|folder| self.save(folder, record));
        let how = match &record.forfeit {
            Some(forfeit) => text::forfeit(self.lang, &record.names, forfeit),
            None => text::ending(self.lang, &record.names, ending),
        };
        let battle = json!({"result": self.result(ending.outcome()), "turns": turns, "replay": saved});
        self.print(&json!({"battle": battle}), &t!(self.lang, "join-battle", turns = turns, how = how));
    }

    fn match_over(&mut self, status: &Status) {
        let outcome = status.winner.map_or(Outcome::Draw, Outcome::Win);
        let turns = std::mem::take(&mut self.turns);
        let battles = std::mem::take(&mut self.battles);
        let words = match status.winner {
            Some(side) => t!(self.lang, "online-match-won", name = status.name(side, self.lang)),
            None => t!(self.lang, "online-match-drawn"),
        };
        self.print(&json!({"result": self.result(outcome), "turns": turns, "battles": battles}), &words);
    }

    fn result(&self, outcome: Outcome) -> &'static str {
        outcome.result_for(self.side.unwrap_or(Side::A))
    }

    fn save<G: FileFormat>(&self, folder: &Path, record: &Record<G>) -> Option<String> {
        let saved = disk::publish_new(folder, "battle", &record.to_json());
        saved.map(|path| path.display().to_string()).map_err(|problem| console::complain(self.lang, &problem)).ok()
    }

    /// The match goes on even if nobody is reading, since the foe is still playing.
    fn print(&self, json: &Value, words: &str) {
        _ = console::print(&if self.json { json.to_string() } else { words.to_owned() });
    }
}
