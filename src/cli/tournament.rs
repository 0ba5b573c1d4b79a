//! `tournament`: a round robin, its ratings and its cross table.

use serde_json::{Value, json};

use super::{
    Failure,
    bots::distinct_names,
    console::{self, Progress},
    matchup::MatchArgs,
    runs::{MOST_BATTLES, RunArgs, conclude, fault_lines, faults_json, rounded},
    table::{percent, table},
};
use crate::{
    ai::BuiltinAis,
    arena::{Bot, BotProtocol, Score, Standings, Tournament, Watch},
    data::{Matchup, Record},
    lang::{Lang, phrase, t},
    rules::either,
    text::Commentary,
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Two or more of: random, simple, improved, master, master:20ms, 'cmd:python3 my_bot.py'
    #[arg(value_name = "BOT", required = true, num_args = 1..)]
    bots: Vec<String>,
    /// How many battles each pair of bots plays. Every deal is played twice, from both sides
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=MOST_BATTLES))]
    battles: u64,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    matchup: MatchArgs,
}

/// Keeps the count of battles, and the ratings' matrix, within reason.
const MOST_BOTS: usize = 200;

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let bots = self.bots.iter().map(|bot| Bot::parse(bot)).collect::<Result<Vec<_>, _>>()?;
        if !(2..=MOST_BOTS).contains(&bots.len()) {
            return Err(Failure::bad_input(phrase!("cli-field-size", most = MOST_BOTS)));
        }
        either!(self.matchup.load(lang)?, matchup => self.hold(&matchup, &bots, lang))
    }

    fn hold<G: BuiltinAis + BotProtocol + Commentary>(
        &self,
        matchup: &Matchup<G>,
        bots: &[Bot],
        lang: Lang,
    ) -> Result<(), Failure> {
        let (plan, names) = (self.run.plan(self.battles, self.matchup.seed, lang)?, distinct_names(bots, lang));
        let tournament = Tournament { matchup, bots, names: &names, plan };
        let planned = tournament.battles();
        let progress = Progress::new(planned);
        let keeper = |number, seats, record: &Record<G>| self.run.save((number, planned), bots, seats, record);
        let standings =
            tournament.run(&Watch { progress: &|battles| progress.advance(battles), keeper: Some(&keeper) });
        let seconds = progress.finish();
        let standings = standings?;
        console::print(&if self.run.json {
            json(&tournament, &standings, seconds).to_string()
        } else {
            text(&names, &standings, seconds, lang)
        })?;
        conclude(standings.battles(), planned)
    }
}

fn json<G: BuiltinAis + BotProtocol + Commentary>(
    tournament: &Tournament<G>,
    standings: &Standings,
    seconds: f64,
) -> Value {
    let ranking = standings.ranking();
    let results = |score: Score| json!({"wins": score.wins, "draws": score.draws, "losses": score.losses});
    let entries = ranking.iter().map(|&(bot, rating)| {
        let (overall, faults) = (standings.overall(bot), &standings.faults[bot]);
        let against = ranking.iter().map(|&(foe, _)| (foe != bot).then(|| results(standings.cross[bot][foe])));
        json!({
            "name": tournament.names[bot],
            "bot": tournament.bots[bot].to_string(),
            "elo": rounded(rating.elo, 1),
            "error": rounded(rating.error, 1),
            "score": rounded(overall.share().rate, 4),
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
        "complete": standings.battles() == tournament.battles(),
        "standings": entries.collect::<Value>(),
        "seed": tournament.plan.seed,
        "seconds": rounded(seconds, 6),
    })
}

fn text(names: &[String], standings: &Standings, seconds: f64, lang: Lang) -> String {
    let ranking = standings.ranking();
    let share = |score: Score| if score.battles() == 0 { "·".into() } else { percent(lang, score.share().rate) };
    let headings = ["cli-elo", "cli-elo-error", "cli-score", "cli-wins", "cli-draws", "cli-losses"];
    let mut ratings = vec![[String::new()].into_iter().chain(headings.map(|key| t!(lang, key))).collect()];
    let ranks = (1..=ranking.len()).map(|rank| rank.to_string());
    let mut cross = vec![[t!(lang, "cli-against")].into_iter().chain(ranks).collect()];
    let mut forfeits = Vec::new();
    for (rank, &(bot, rating)) in (1..).zip(&ranking) {
        let (label, overall) = (format!("{rank}. {}", names[bot]), standings.overall(bot));
        let figures = [format!("{:+}", rating.elo.round() as i64), format!("±{:.0}", rating.error), share(overall)];
        let counts = [overall.wins, overall.draws, overall.losses].map(|count| count.to_string());
        ratings.push([label.clone()].into_iter().chain(figures).chain(counts).collect());
        let against = ranking.iter().map(|&(foe, _)| share(standings.cross[bot][foe]));
        cross.push([label].into_iter().chain(against).collect());
        forfeits.extend(fault_lines(lang, &names[bot], &standings.faults[bot]));
    }
    let heading = t!(lang, "cli-tournament", battles = standings.battles(), seconds = lang.decimal(seconds, 2));
    let mut parts = vec![heading, table(&ratings), table(&cross), forfeits.join("\n")];
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}
