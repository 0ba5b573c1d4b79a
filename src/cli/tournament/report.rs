//! A tournament's results, as text and as JSON.

use serde_json::{Value, json};

use crate::{
    arena::{Bot, Rating, Standings, WinLoss},
    cli::{
        runs::{fault_lines, faults_json, rounded},
        table::{percent, table},
    },
    lang::{Lang, t},
};

pub(super) struct Report {
    pub(super) bots: Vec<Bot>,
    pub(super) names: Vec<String>,
    pub(super) standings: Standings,
    pub(super) ranking: Vec<(usize, Rating)>,
    /// Those who didn't play, and why.
    pub(super) absent: Vec<(String, String)>,
    pub(super) rules: String,
    pub(super) planned: u64,
    pub(super) seed: u64,
    pub(super) seconds: f64,
}

impl Report {
    pub(super) const HEADINGS: [&str; 6] =
        ["cli-elo", "cli-elo-error", "cli-score", "cli-wins", "cli-draws", "cli-losses"];

    pub(super) fn is_complete(&self) -> bool {
        self.standings.battles() == self.planned
    }

    /// What goes under [`Self::HEADINGS`].
    pub(super) fn figures(&self, bot: usize, rating: Rating, lang: Lang) -> [String; 6] {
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

    pub(super) fn json(&self) -> Value {
        let Self { standings, ranking, .. } = self;
        let results = |score: WinLoss| json!({"wins": score.wins, "draws": score.draws, "losses": score.losses});
        let entries = ranking.iter().map(|&(bot, rating)| {
            let overall = standings.overall(bot);
            let faults = &standings.faults[bot];
            let against = ranking.iter().map(|&(foe, _)| (foe != bot).then(|| results(standings.cross[bot][foe])));
            json!({
                "name": self.names[bot],
                "bot": self.bots[bot].to_string(),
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
        json!({
            "battles": standings.battles(),
            "complete": self.is_complete(),
            "standings": entries.collect::<Value>(),
            "absent": self.absent.iter().map(|(name, why)| json!({"name": name, "reason": why})).collect::<Value>(),
            "seed": self.seed,
            "seconds": rounded(self.seconds, 6),
        })
    }

    pub(super) fn text(&self, lang: Lang) -> String {
        let Self { names, standings, ranking, .. } = self;
        let mut ratings = vec![[String::new()].into_iter().chain(Self::HEADINGS.map(|key| t!(lang, key))).collect()];
        let ranks = (1..=ranking.len()).map(|rank| rank.to_string());
        let mut cross = vec![[t!(lang, "cli-against")].into_iter().chain(ranks).collect()];
        let mut faults = Vec::new();
        for (rank, &(bot, rating)) in (1..).zip(ranking) {
            let label = format!("{rank}. {}", names[bot]);
            ratings.push([label.clone()].into_iter().chain(self.figures(bot, rating, lang)).collect());
            let against = ranking.iter().map(|&(foe, _)| share(standings.cross[bot][foe], lang));
            cross.push([label].into_iter().chain(against).collect());
            faults.extend(fault_lines(lang, &names[bot], &standings.faults[bot]));
        }
        faults.extend(self.absent.iter().map(|(name, why)| t!(lang, "class-absent", name = name, why = why)));
        let heading =
            t!(lang, "cli-tournament", battles = standings.battles(), seconds = lang.decimal(self.seconds, 2));
        let mut parts = vec![heading, table(&ratings), table(&cross), faults.join("\n")];
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }
}

fn share(score: WinLoss, lang: Lang) -> String {
    if score.battles() == 0 { "·".into() } else { percent(lang, score.share()) }
}
