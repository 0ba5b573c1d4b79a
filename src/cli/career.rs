//! `career`: whole Career runs, fought by a bot.

use serde_json::{Value, json};

use super::{
    Failure,
    bots::BotArgs,
    console::{self, Progress},
    runs::{MOST_BATTLES, fault_lines, faults_json, rounded, seed_or_fresh, threads_for},
};
use crate::{
    ai::is_interrupted,
    arena::{Bot, Interval, RunOptions},
    career::{
        Tier,
        autoplay::{Policy, RunTotals, Shop, play_runs},
    },
    data::Problem,
    lang::{Lang, phrase, t},
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Who fights the bouts: random, simple, improved, master, master:4% or "cmd:python3 my_bot.py"
    #[arg(long, value_name = "BOT", default_value = "improved")]
    a: String,
    /// The tier, from 1 to 5
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_tier)]
    tier: Tier,
    /// How the pennies are spent: carry piles everything on one scrapper, spread shares it out, and best weighs each buy
    #[arg(long, value_name = "POLICY", default_value = "best", value_parser = parse_shop)]
    shop: Shop,
    /// How many runs to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=MOST_BATTLES))]
    runs: u64,
    /// The same seed plays the same runs [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many runs to play at once [default: one for each core, or 1 for a cmd: bot]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print the results as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    bots: BotArgs,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let bot = Bot::parse(&self.a).map_err(Failure::BadInput)?;
        let limits = self.bots.apply(lang)?;
        let seed = seed_or_fresh(self.seed, lang);
        let threads = threads_for(self.threads, std::slice::from_ref(&bot));
        let plan = RunOptions { battles: self.runs, seed, threads, limits };
        let progress = Progress::new(self.runs);
        let policy = Policy { shop: self.shop, ..Policy::default() };
        let totals = play_runs(&bot, self.tier, policy, plan, || progress.advance(1));
        let seconds = progress.finish();
        let totals = totals?;
        let name = bot.name(lang);

        let report =
            if self.json { self.json(&totals, seed, seconds).to_string() } else { self.text(&totals, &name, lang) };
        console::print(&report)?;
        fault_lines(lang, &name, &totals.faults).iter().for_each(|line| console::warn(line));
        if is_interrupted() && totals.runs() < self.runs {
            let stopped = phrase!("career-interrupted", played = totals.runs(), planned = self.runs);
            return Err(Failure::Other(Problem::new(stopped)));
        }
        Ok(())
    }

    fn json(&self, totals: &RunTotals, seed: u64, seconds: f64) -> Value {
        let [trainer, scrapper, defend] = totals.order_shares().map(|share| rounded(share, 3));
        json!({
            "runs": totals.runs(),
            "cleared": totals.cleared(),
            "tier": self.tier.number(),
            "shop": self.shop.id(),
            "seed": seed,
            "runs-by-wins": totals.by_wins,
            "bouts": { "won": totals.wins(), "drawn": totals.draws, "lost": totals.defeats },
            "scrappers-used": rounded(totals.scrappers_used(), 2),
            "reads": rounded(totals.reads(), 2),
            "orders": { "trainer": trainer, "pokemon": scrapper, "defend": defend },
            "forfeits": totals.faults.total(),
            "faults": faults_json(&totals.faults),
            "seconds": rounded(seconds, 3),
        })
    }

    fn text(&self, totals: &RunTotals, name: &str, lang: Lang) -> String {
        let runs = totals.runs();
        let cleared = totals.cleared();
        let tier = self.tier.number();
        let share = Interval::of_trials(cleared, runs);
        let [rate, low, high] = [share.rate, share.low, share.high].map(|share| lang.decimal(100.0 * share, 1));
        let endings = totals.by_wins.map(|runs| runs.to_string()).join(", ");
        let [used, reads] = [totals.scrappers_used(), totals.reads()].map(|mean| lang.decimal(mean, 1));
        let lines = [
            t!(lang, "career-cleared", name = name, cleared = cleared, runs = runs, tier = tier),
            t!(lang, "career-rate", rate = rate, low = low, high = high),
            t!(lang, "career-bouts", won = totals.wins(), drawn = totals.draws, lost = totals.defeats),
            t!(lang, "career-means", used = used, reads = reads),
            t!(lang, "career-endings", counts = endings),
        ];
        lines.join("\n")
    }
}

fn parse_tier(text: &str) -> Result<Tier, &'static str> {
    text.trim().parse().ok().and_then(Tier::new).ok_or("expected a tier from 1 to 5")
}

fn parse_shop(text: &str) -> Result<Shop, &'static str> {
    let is_named = |shop: &Shop| shop.id().eq_ignore_ascii_case(text.trim());
    Shop::ALL.into_iter().find(is_named).ok_or("expected carry, spread or best")
}
