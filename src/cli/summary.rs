//! The totals of a series, as text and as JSON.

use serde_json::{Value, json};

use super::{
    runs::{fault_lines, faults_json, rounded},
    table::{interval, percent, table},
};
use crate::{
    ai::BuiltinAis,
    arena::{BotProtocol, Sample, Series, Totals},
    lang::{Lang, Name, t},
    rules::{Listed, Side},
    text::Commentary,
};

pub(super) struct Summary<'a, G: BuiltinAis + BotProtocol + Commentary> {
    pub(super) series: &'a Series<'a, G>,
    pub(super) totals: Totals,
    pub(super) seconds: f64,
}

impl<G: BuiltinAis + BotProtocol + Commentary> Summary<'_, G> {
    pub(super) fn json(&self) -> Value {
        let totals = &self.totals;
        let actions = |side| -> Value {
            let counts = G::Choice::ALL.iter().map(|&choice| (choice.to_string(), totals.chosen(side, choice)));
            counts.filter(|&(_, count)| count > 0).collect()
        };
        let score = totals.scores[Side::A].interval();
        let mut json = json!({
            "battles": totals.battles,
            "a": totals.wins[Side::A],
            "b": totals.wins[Side::B],
            "draws": totals.draws,
            "double-forfeits": totals.double_forfeits(),
            "turns": totals.turns,
            "faints": totals.faints,
            "forfeits": totals.faults.each_ref().map(|faults| faults.total()),
            "faults": totals.faults.each_ref().map(faults_json),
            "actions": Side::BOTH.map(actions),
            "score": rounded(score.rate, 4),
            "score-interval": [rounded(score.low, 4), rounded(score.high, 4)],
            "seed": self.series.plan.seed,
            "seconds": rounded(self.seconds, 6),
        });
        if self.series.by_species {
            json["shares"] = self.shares().into_iter().map(|(kind, share)| (kind, rounded(share, 4))).collect();
            json["draw-share"] = rounded(self.per_battle(totals.draws), 4).into();
            json["sweep-share"] = rounded(self.per_battle(totals.sweeps), 4).into();
            let entry = |(name, score): (&Name, Sample)| json!({"name": name.as_str(), "teams": score.battles(), "score": rounded(score.mean(), 4)});
            json["species"] = self.species().into_iter().map(entry).collect();
        }
        json
    }

    pub(super) fn text(&self, lang: Lang) -> String {
        let totals = &self.totals;
        let names = &self.series.names;
        let rate = |sample: Sample| interval(lang, sample.interval());
        let headings = ["cli-wins", "cli-win-rate", "cli-score", "cli-faints"].map(|key| t!(lang, key));
        let mut rows = vec![[String::new()].into_iter().chain(headings).collect()];
        rows.extend(Side::BOTH.map(|side| {
            let faints = lang.decimal(self.per_battle(totals.faints[side]), 2);
            vec![
                names[side].clone(),
                totals.wins[side].to_string(),
                rate(totals.win_rates[side]),
                rate(totals.scores[side]),
                faints,
            ]
        }));
        rows.push(vec![t!(lang, "cli-draws"), totals.draws.to_string(), rate(totals.draw_rate)]);
        if totals.double_forfeits() > 0 {
            rows.push(vec![t!(lang, "cli-double-forfeits"), totals.double_forfeits().to_string()]);
        }
        let turns = lang.decimal(self.per_battle(totals.turns), 1);
        let seconds = lang.decimal(self.seconds, 2);
        let mut parts = vec![
            t!(lang, "cli-series", battles = totals.battles, turns = turns, seconds = seconds),
            table(&rows),
            t!(lang, "cli-series-key"),
            Side::BOTH.map(|side| fault_lines(lang, &names[side], &totals.faults[side])).concat().join("\n"),
        ];
        if self.series.by_species {
            parts.extend(self.balance(lang));
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }

    fn balance(&self, lang: Lang) -> [String; 3] {
        let mut shares = vec![vec![t!(lang, "cli-choice"), t!(lang, "cli-share")]];
        let share = |(kind, share): (String, f64)| vec![lang.term("cli-choice", &kind), percent(lang, share)];
        shares.extend(self.shares().into_iter().map(share));
        let mut species = vec![vec![t!(lang, "cli-species"), t!(lang, "cli-teams"), t!(lang, "cli-score")]];
        species.extend(self.species().into_iter().map(|(name, score)| {
            vec![name.get(lang).to_owned(), score.battles().to_string(), interval(lang, score.interval())]
        }));
        let sweeps = t!(lang, "cli-sweeps", share = percent(lang, self.per_battle(self.totals.sweeps)));
        [table(&shares), sweeps, table(&species)]
    }

    fn per_battle(&self, count: u64) -> f64 {
        count as f64 / self.totals.battles.max(1) as f64
    }

    /// Each kind of choice's share of both sides' play. Passing is no choice, and the kind is the first
    /// word: `trainer` covers `trainer-power`, and `move` all four moves.
    fn shares(&self) -> Vec<(String, f64)> {
        let mut counts: Vec<(String, u64)> = Vec::new();
        for &choice in G::Choice::ALL.iter().filter(|&&choice| choice != G::Choice::PASS) {
            let kind: String = choice.to_string().chars().take_while(char::is_ascii_alphabetic).collect();
            let count = self.totals.chosen(Side::A, choice) + self.totals.chosen(Side::B, choice);
            match counts.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, sum)) => *sum += count,
                None => counts.push((kind, count)),
            }
        }
        let all = counts.iter().map(|(_, count)| count).sum::<u64>().max(1);
        counts.into_iter().map(|(kind, count)| (kind, count as f64 / all as f64)).collect()
    }

    /// Best first.
    fn species(&self) -> Vec<(&Name, Sample)> {
        let mut species: Vec<_> = self.totals.species.iter().map(|(name, &score)| (name, score)).collect();
        species.sort_by(|(_, first), (_, second)| second.mean().total_cmp(&first.mean()));
        species
    }
}
