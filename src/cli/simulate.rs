//! `simulate`: battles between two bots.

use super::{
    Failure,
    console::{self, Progress},
    matchup::MatchArgs,
    runs::{MOST_BATTLES, RunArgs, conclude, fault_lines, seed_or_fresh},
    summary::Summary,
};
use crate::{
    ai::BuiltinAis,
    arena::{Bot, BotProtocol, Series, Watch},
    data::{Matchup, Record},
    lang::{Lang, t},
    rules::{Side, either},
    text::{Commentary, transcript},
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Side a: random, simple, improved, master, master:20ms, rival:skater, exploit or "cmd:python3 my_bot.py"
    #[arg(long, value_name = "BOT", default_value = "random")]
    a: String,
    /// Side b
    #[arg(long, value_name = "BOT", default_value = "random")]
    b: String,
    /// How many battles to play. A single one is told turn by turn
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=MOST_BATTLES))]
    battles: u64,
    /// Play each deal twice, with the teams exchanged
    #[arg(long, conflicts_with = "challenge")]
    swap: bool,
    /// Tell every battle turn by turn, with each bot's reasons
    #[arg(long)]
    log: bool,
    /// Add the score of the teams that held each species, and the share of each choice
    #[arg(long)]
    by_species: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        let bots = [Bot::parse(&self.a).map_err(Failure::BadInput)?, Bot::parse(&self.b).map_err(Failure::BadInput)?];
        either!(self.matchup.load(lang)?, matchup => self.simulate(&matchup, &bots, lang))
    }

    fn simulate<G: BuiltinAis + BotProtocol + Commentary>(
        &self,
        matchup: &Matchup<G>,
        bots: &[Bot; 2],
        lang: Lang,
    ) -> Result<(), Failure> {
        self.run.bots.relay(&[], lang)?;
        let mut plan = self.run.plan(self.battles, seed_or_fresh(self.matchup.seed, lang), bots)?;
        let told = self.log || (self.battles == 1 && !self.run.json);
        if told {
            // Battles are told in order.
            plan.threads = 1;
        }
        let series = Series { matchup, names: names(bots, lang), plan, swap: self.swap, by_species: self.by_species };
        let keeper = |number, seats, record: &Record<G>| {
            self.run.save((number, self.battles), bots, seats, record, lang)?;
            if told { self.tell(number, record, lang) } else { Ok(()) }
        };
        let progress = Progress::new(self.battles);
        let watch = Watch {
            progress: &|battles| {
                if !told {
                    progress.advance(battles);
                }
            },
            keeper: if told || self.run.saves() { Some(&keeper) } else { None },
        };
        let totals = series.run(bots, &watch);
        let seconds = progress.finish();
        let summary = Summary { series: &series, totals: totals?, seconds };
        if self.run.json {
            console::print(&summary.json().to_string())?;
            for side in Side::BOTH {
                let lines = fault_lines(lang, &series.names[side], &summary.totals.faults[side]);
                lines.iter().for_each(|line| console::warn(line));
            }
        } else if self.battles > 1 || self.by_species {
            console::print(&summary.text(lang))?;
        }
        conclude(summary.totals.battles, self.battles)
    }

    fn tell<G: BuiltinAis + BotProtocol + Commentary>(
        &self,
        number: u64,
        record: &Record<G>,
        lang: Lang,
    ) -> Result<(), Failure> {
        let mut story = transcript(lang, record, self.log);
        if self.battles > 1 {
            story = format!("== {} ==\n{story}\n", t!(lang, "cli-battle", number = number + 1));
        }
        if self.run.json { console::print_aside(&story) } else { console::print(&story) }
    }
}

/// The bots' names, or the corners' where those wouldn't tell them apart.
fn names(bots: &[Bot; 2], lang: Lang) -> [String; 2] {
    let names = bots.each_ref().map(|bot| bot.name(lang));
    if names[0] == names[1] { Side::BOTH.map(|side| lang.term("side", side.id())) } else { names }
}
