//! `compare`: whether a new bot is better than an old one.

use serde_json::{Value, json};

use super::{
    Failure,
    bots::distinct,
    console::{self, Progress},
    matchup::MatchArgs,
    runs::{MOST_BATTLES, RunArgs, conclude, fault_lines, faults_json, rounded, seed_or_fresh},
    table::{percent, table},
};
use crate::{
    ai::BuiltinAis,
    arena::{Bot, BotProtocol, Comparison, Findings, Verdict, Watch},
    data::{Matchup, Record},
    lang::{Lang, t},
    rules::either,
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// The changed bot, such as "cmd:python3 my_bot.py"
    new: String,
    /// The bot to measure it by
    old: String,
    /// Have both play this bot on the same deals, rather than each other
    #[arg(long, value_name = "BOT")]
    against: Option<String>,
    /// The most battles that each of the two plays. Every deal is played from both sides
    #[arg(long, value_name = "N", default_value_t = 4000, value_parser = clap::value_parser!(u64).range(2..=MOST_BATTLES))]
    battles: u64,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let given = [&self.new, &self.old].into_iter().chain(&self.against);
        let bots = given.map(|bot| Bot::parse(bot)).collect::<Result<Vec<_>, _>>().map_err(Failure::BadInput)?;
        let mut names: Vec<_> = bots.iter().map(|bot| bot.name(lang)).collect();
        if names[0] == names[1] {
            names[0] = t!(lang, "compare-new", name = &names[0]);
            names[1] = t!(lang, "compare-old", name = &names[1]);
        }
        let names = distinct(&names);
        let bots: Vec<_> = bots.into_iter().zip(&names).map(|(bot, name)| bot.named(name)).collect();
        either!(self.matchup.load(lang)?, matchup => self.compare(&matchup, &bots, &names, lang))
    }

    fn compare<G: BuiltinAis + BotProtocol>(
        &self,
        matchup: &Matchup<G>,
        bots: &[Bot],
        names: &[String],
        lang: Lang,
    ) -> Result<(), Failure> {
        self.run.bots.relay(&[], lang)?;
        let plan = self.run.plan(self.battles, seed_or_fresh(self.matchup.seed, lang), bots)?;
        let comparison = Comparison { matchup, bots, names, plan };
        let most = comparison.most_battles();
        let progress = Progress::new(most);
        let keeper = |number, seats, record: &Record<G>| self.run.save((number, most), bots, seats, record, lang);
        let findings = comparison.run(&Watch { progress: &|battles| progress.advance(battles), keeper: Some(&keeper) });
        let seconds = progress.finish();
        let findings = findings?;
        let report = Report { names, battles: comparison.battles_in(&findings.evidence), findings, seconds };
        if self.run.json {
            console::print(&report.json(plan.seed).to_string())?;
            report.forfeits(lang).iter().for_each(|line| console::warn(line));
        } else {
            console::print(&report.text(lang))?;
        }
        if report.findings.complete { Ok(()) } else { conclude(report.battles, most) }
    }
}

struct Report<'a> {
    names: &'a [String],
    findings: Findings,
    battles: u64,
    seconds: f64,
}

impl Report<'_> {
    fn json(&self, seed: u64) -> Value {
        let Findings { verdict, difference, complete, evidence } = &self.findings;
        let faults = &evidence.faults[..self.names.len()];
        json!({
            "verdict": verdict.id(),
            "difference": rounded(difference.rate, 4),
            "difference-interval": [rounded(difference.low, 4), rounded(difference.high, 4)],
            "names": self.names,
            "scores": evidence.scores.map(|score| rounded(score.mean(), 4)),
            "battles": self.battles,
            "deals": evidence.scores[0].groups(),
            "complete": complete,
            "forfeits": faults.iter().map(|faults| faults.total()).collect::<Value>(),
            "faults": faults.iter().map(faults_json).collect::<Value>(),
            "seed": seed,
            "seconds": rounded(self.seconds, 6),
        })
    }

    fn text(&self, lang: Lang) -> String {
        let Findings { verdict, difference, evidence, .. } = &self.findings;
        let names = self.names;
        let score = match names.get(2) {
            Some(name) => t!(lang, "compare-score-against", name = name),
            None => t!(lang, "cli-score"),
        };
        let mut rows = vec![vec![String::new(), score]];
        rows.extend(
            names.iter().zip(evidence.scores).map(|(name, score)| vec![name.clone(), percent(lang, score.mean())]),
        );
        let signed = |share: f64| {
            let points = rounded(100.0 * share, 1);
            format!("{}{}", if points > 0.0 { "+" } else { "" }, lang.decimal(points, 1))
        };
        let [points, low, high] = [difference.rate, difference.low, difference.high].map(signed);
        let verdict = match verdict {
            Verdict::Better => t!(lang, "compare-better", new = &names[0], old = &names[1]),
            Verdict::Worse => t!(lang, "compare-worse", new = &names[0], old = &names[1]),
            Verdict::Undecided => t!(lang, "compare-undecided"),
        };
        let mut parts = vec![
            t!(lang, "cli-tournament", battles = self.battles, seconds = lang.decimal(self.seconds, 2)),
            table(&rows),
            self.forfeits(lang).join("\n"),
            format!("{}\n{verdict}", t!(lang, "compare-difference", points = points, low = low, high = high)),
        ];
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }

    fn forfeits(&self, lang: Lang) -> Vec<String> {
        let faults = self.names.iter().zip(&self.findings.evidence.faults);
        faults.flat_map(|(name, faults)| fault_lines(lang, name, faults)).collect()
    }
}
