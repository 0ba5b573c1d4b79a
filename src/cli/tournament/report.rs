//! A tournament's results, as text and as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::field::{Field, Member};
use crate::{
    ai::Ai,
    arena::{Ranked, Standings, WinLoss, class::Confinement},
    cli::{
        runs::{fault_lines, faults_json, rounded},
        table::{percent, table},
    },
    lang::{Lang, t},
};

/// No terminal is wide enough for a larger cross table.
const WIDEST_CROSS_TABLE: usize = 20;

pub(super) struct Report<'a> {
    pub(super) field: &'a Field,
    pub(super) players: Vec<&'a Member>,
    pub(super) standings: Standings,
    pub(super) ranking: Vec<Ranked>,
    pub(super) ran: Ran,
    pub(super) rules: String,
    pub(super) planned: u64,
    pub(super) seed: u64,
    seconds: f64,
}

/// How a class's entries have been run, over all of a tournament's runs.
#[derive(Clone, Copy, Default)]
pub(super) struct Ran {
    pub(super) confined: bool,
    pub(super) unconfined: bool,
}

impl Ran {
    pub(super) fn note(&mut self, field: &Field, confinement: Confinement) {
        if field.playing().any(Member::is_entry) {
            self.confined |= confinement != Confinement::Unconfined;
            self.unconfined |= confinement == Confinement::Unconfined;
        }
    }

    /// `None` if there is no class.
    pub(super) fn id(self) -> Option<&'static str> {
        match (self.confined, self.unconfined) {
            (true, true) => Some("mixed"),
            (true, false) => Some("confined"),
            (false, true) => Some("unconfined"),
            (false, false) => None,
        }
    }
}

impl<'a> Report<'a> {
    pub(super) const HEADINGS: [&'static str; 6] =
        ["cli-elo", "cli-elo-error", "cli-score", "cli-wins", "cli-draws", "cli-losses"];

    pub(super) fn new(
        field: &'a Field,
        standings: Standings,
        ran: Ran,
        rules: String,
        planned: u64,
        seed: u64,
        seconds: f64,
    ) -> Self {
        let ranking = standings.ranking();
        Self { field, players: field.playing().collect(), standings, ranking, ran, rules, planned, seed, seconds }
    }

    pub(super) fn name(&self, bot: usize) -> &str {
        self.players[bot].name()
    }

    pub(super) fn is_complete(&self) -> bool {
        self.standings.battles() == self.planned
    }

    /// What goes under [`Self::HEADINGS`].
    pub(super) fn figures(&self, Ranked { bot, rating, .. }: Ranked, lang: Lang) -> [String; 6] {
        let overall = self.standings.overall(bot);
        let [wins, draws, losses] = [overall.wins, overall.draws, overall.losses].map(|count| count.to_string());
        [
            format!("{:+}", rating.elo.round() as i64),
            format!("±{:.0}", rating.error),
            share(overall, lang),
            wins,
            draws,
            losses,
        ]
    }

    /// The names in each group of entries that are the same bot.
    pub(super) fn identical(&self) -> Vec<Vec<&str>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for member in &self.field.0 {
            if let Some(submission) = member.submission.as_ref().filter(|submission| submission.program.is_ok()) {
                groups.entry(&submission.fingerprint).or_default().push(member.name());
            }
        }
        let mut groups: Vec<_> = groups.into_values().filter(|names| names.len() > 1).collect();
        groups.sort();
        groups
    }

    /// The entries whose choices a built-in AI makes.
    pub(super) fn imitators(&self) -> impl Iterator<Item = (&str, Ai)> {
        let imitated = |member: &Member| member.submission.as_ref()?.only_asks.or(member.entrant.imitates);
        self.players.iter().filter_map(move |member| Some((member.name(), imitated(member)?)))
    }

    /// A sentence for each thing that a teacher should look into.
    pub(super) fn flags(&self, lang: Lang) -> Vec<String> {
        self.flags_where(|_| true, lang)
    }

    pub(super) fn flags_of(&self, entry: &str, lang: Lang) -> Vec<String> {
        self.flags_where(|name| name == entry, lang)
    }

    fn flags_where(&self, is_wanted: impl Fn(&str) -> bool, lang: Lang) -> Vec<String> {
        let groups = self.identical().into_iter().filter(|names| names.iter().any(|name| is_wanted(name)));
        let identical = groups.map(|names| t!(lang, "report-identical", names = names.join(", ")));
        let imitators = self.imitators().filter(|(name, _)| is_wanted(name));
        identical.chain(imitators.map(|(name, ai)| t!(lang, "report-imitates", name = name, ai = ai.id()))).collect()
    }

    pub(super) fn json(&self) -> Value {
        let Self { standings, ranking, .. } = self;
        let results = |score: WinLoss| json!({"wins": score.wins, "draws": score.draws, "losses": score.losses});
        let entries = ranking.iter().map(|&Ranked { bot, rank, rating }| {
            let overall = standings.overall(bot);
            let faults = &standings.faults[bot];
            let against = ranking.iter().map(|foe| (foe.bot != bot).then(|| results(standings.cross[bot][foe.bot])));
            json!({
                "rank": rank,
                "name": self.name(bot),
                "bot": self.players[bot].bot.as_ref().map(ToString::to_string),
                "elo": rounded(rating.elo, 1),
                "error": rounded(rating.error, 1),
                "score": rounded(overall.share(), 4),
                "wins": overall.wins,
                "draws": overall.draws,
                "losses": overall.losses,
                "forfeits": faults.total(),
                "faults": faults_json(faults),
                "against": against.collect::<Value>(),
            })
        });
        let absent = self.field.absent().map(|(member, why)| json!({"name": member.name(), "reason": why}));
        json!({
            "battles": standings.battles(),
            "complete": self.is_complete(),
            "standings": entries.collect::<Value>(),
            "absent": absent.collect::<Value>(),
            "confinement": self.ran.id(),
            "identical": self.identical(),
            "built-in": self.imitators().map(|(name, ai)| json!({"name": name, "ai": ai.id()})).collect::<Value>(),
            "seed": self.seed,
            "seconds": rounded(self.seconds, 6),
        })
    }

    pub(super) fn text(&self, lang: Lang) -> String {
        let Self { standings, ranking, .. } = self;
        let mut ratings = vec![[String::new()].into_iter().chain(Self::HEADINGS.map(|key| t!(lang, key))).collect()];
        let ranks = ranking.iter().map(|ranked| ranked.rank.to_string());
        let mut cross = vec![[t!(lang, "cli-against")].into_iter().chain(ranks).collect()];
        let mut notes = Vec::new();
        for &ranked in ranking {
            let Ranked { bot, rank, .. } = ranked;
            let label = format!("{rank}. {}", self.name(bot));
            ratings.push([label.clone()].into_iter().chain(self.figures(ranked, lang)).collect());
            let against = ranking.iter().map(|foe| share(standings.cross[bot][foe.bot], lang));
            cross.push([label].into_iter().chain(against).collect());
            notes.extend(fault_lines(lang, self.name(bot), &standings.faults[bot]));
        }
        notes
            .extend(self.field.absent().map(|(member, why)| t!(lang, "class-absent", name = member.name(), why = why)));
        notes.extend(self.flags(lang));
        notes.extend(self.ran.id().map(|id| lang.term("report-ran", id)));
        let heading =
            t!(lang, "cli-tournament", battles = standings.battles(), seconds = lang.decimal(self.seconds, 2));
        let cross = if ranking.len() <= WIDEST_CROSS_TABLE { table(&cross) } else { String::new() };
        let mut parts = vec![heading, table(&ratings), cross, notes.join("\n")];
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }
}

pub(super) fn share(score: WinLoss, lang: Lang) -> String {
    if score.battles() == 0 { "·".into() } else { percent(lang, score.share()) }
}
