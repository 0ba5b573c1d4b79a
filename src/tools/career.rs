//! Measurements of the Career's balance.

use std::{
    collections::{BTreeMap, BTreeSet},
    thread,
};

use crate::{
    ai::{Agent, Ask, Decision, free_fight::Improved},
    career::{
        Code, Feats, Keepsake, Move, Opponent, PLAYER, Run, Step, Tier,
        autoplay::{Policy, RunTotals, Shop, fight, next_move, play_out},
        content::{Family, boxes, keepsakes},
    },
    rules::{
        Fault, FreeFight, Lineup, Stream, View,
        free_fight::{Aim, Habit, Order},
    },
};

const SEED: u64 = 4077;

/// Always gives one kind of order, with power when it can.
#[derive(Clone, Copy)]
pub(crate) struct OneNote(pub(crate) Aim);

impl Agent<FreeFight> for OneNote {
    fn order_team(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        Improved.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<'_, FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let aim = if ask.legal.contains(Order::Defend) { self.0 } else { Aim::Trainer };
        Ok(Decision::new(aim.order(ask.legal.contains(Order::TrainerPower))))
    }
}

/// Answers the tells of the habits that `answers` picks, and otherwise plays as `player` would if it saw no note.
#[derive(Clone, Copy)]
pub(crate) struct Reader<A, F> {
    pub(crate) player: A,
    pub(crate) answers: F,
}

impl<A: Agent<FreeFight>, F: Fn(Habit) -> bool + Send> Agent<FreeFight> for Reader<A, F> {
    fn order_team(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        self.player.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<'_, FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        if let Some(habit) = ask.view.tell().filter(|&habit| (self.answers)(habit)) {
            return OneNote(habit.answer()).choose(ask);
        }
        let mut blind = ask.view.imagine(ask.seed);
        blind.setup.rules.habits = None;
        self.player.choose(&Ask { view: blind.view(PLAYER), ..*ask })
    }
}

fn new_run(number: u64) -> Run {
    Run::new(Code::new(Tier::FIRST, Feats::all(), Stream::Battle(number).of(SEED)))
}

/// `work` for every number below `count`, on every core.
fn in_parallel<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from) as u64;
    let share = |core: u64| (count * core / cores..count * (core + 1) / cores).map(&work).collect::<Vec<_>>();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

fn play_runs(
    count: u64,
    policy: Policy,
    player: impl Agent<FreeFight> + Copy + Sync,
    start: impl Fn(u64) -> Run + Sync,
) -> Vec<RunTotals> {
    in_parallel(count, |number| play_out(start(number), policy, &mut { player }, number).unwrap())
}

fn sum(runs: &[RunTotals]) -> RunTotals {
    let mut all = RunTotals::default();
    runs.iter().for_each(|run| all.add(run));
    all
}

fn percent_cleared(runs: &[RunTotals]) -> f64 {
    100.0 * sum(runs).cleared() as f64 / runs.len() as f64
}

fn print_runs(name: &str, runs: &[RunTotals]) {
    let all = sum(runs);
    let [trainer, scrapper, defend] = all.order_shares().map(|share| 100.0 * share);
    let cleared = percent_cleared(runs);
    let used = all.scrappers_used();
    println!("{name:18} {cleared:5.1}% {used:4.1} {:4.1} {trainer:3.0} {scrapper:3.0} {defend:3.0}", all.reads());
}

const COLUMNS: &str = "cleared, scrappers used, reads, and % of orders at the trainer, at the scrapper and to defend";

pub(super) fn builds_report() {
    const RUNS: u64 = 1000;
    println!("Player, {COLUMNS}");
    for shop in Shop::ALL {
        let policy = Policy { shop, ..Policy::default() };
        for aim in Aim::CHOSEN {
            print_runs(&format!("{} {}", shop.id(), aim.id()), &play_runs(RUNS, policy, OneNote(aim), new_run));
        }
        print_runs(&format!("{} improved", shop.id()), &play_runs(RUNS, policy, Improved, new_run));
    }
    let blind = Reader { player: Improved, answers: |_| false };
    print_runs("ignoring tells", &play_runs(RUNS, Policy::default(), blind, new_run));
    for family in [Family::Brawl, Family::Guard, Family::Rage, Family::Reads, Family::Thrift] {
        let policy = Policy { family: Some(family), ..Policy::default() };
        print_runs(&format!("only {family:?}"), &play_runs(RUNS, policy, Improved, new_run));
    }
}

pub(super) fn boxes_report() {
    const RUNS: u64 = 500;
    println!("Box, {COLUMNS}");
    for starter in boxes() {
        let start = |number| Run { step: Step::Boxes(vec![starter]), ..new_run(number) };
        print_runs(starter.id(), &play_runs(RUNS, Policy::default(), Improved, start));
    }
}

/// Every bout of one of `improved`'s runs, as it is about to begin.
fn bouts(number: u64) -> Vec<(Run, Opponent)> {
    let mut run = new_run(number);
    let mut bouts = Vec::new();
    while !run.is_over() {
        bouts.extend(run.bout().map(|bout| (run.clone(), bout.opponent.clone())));
        run.play(next_move(&run, Policy::default(), &mut Improved).unwrap()).unwrap();
    }
    bouts
}

/// In points out of 100.
fn score(run: &Run, opponent: &Opponent, player: &mut dyn Agent<FreeFight>) -> f64 {
    let record = fight(run, opponent, player, !run.bout_seed()).unwrap();
    100.0 * f64::from(record.ending().unwrap().outcome().score(PLAYER))
}

fn name(habit: Habit) -> String {
    format!("{} {}", habit.tell.id(), habit.aim.id())
}

/// Prints the count and the means of each name's figures.
fn print_means<const N: usize>(figures: impl IntoIterator<Item = (String, [f64; N])>) {
    let mut by_name: BTreeMap<String, Vec<[f64; N]>> = BTreeMap::new();
    figures.into_iter().for_each(|(name, figures)| by_name.entry(name).or_default().push(figures));
    for (name, all) in by_name {
        let mean = |column: usize| all.iter().map(|figures| figures[column]).sum::<f64>() / all.len() as f64;
        let means: String = (0..N).map(|column| format!(" {:5.1}", mean(column))).collect();
        println!("{name:28} {:5}{means}", all.len());
    }
}

/// Each habit is measured wherever a run meets it, unless it is hidden and so has no tell to answer.
pub(super) fn habits_report() {
    const RUNS: u64 = 4000;
    let measure = |(run, opponent): (Run, Opponent)| {
        let ignoring = score(&run, &opponent, &mut Reader { player: Improved, answers: |_| false });
        let known = opponent.habits.known(Default::default());
        let habits = [known.first].into_iter().chain(known.second);
        habits.map(move |habit| {
            let answering = score(&run, &opponent, &mut Reader { player: Improved, answers: |due| due == habit });
            (name(habit), [ignoring, answering, answering - ignoring])
        })
    };
    println!("Habit, bouts, score ignoring its tell, score answering it, and gain");
    let runs = in_parallel(RUNS, |number| bouts(number).into_iter().flat_map(measure).collect::<Vec<_>>());
    print_means(runs.into_iter().flatten());
}

pub(super) fn rivals_report() {
    const RUNS: u64 = 1000;
    let runs = in_parallel(RUNS, bouts);
    println!("Bout or rival, bouts, and the score of improved");
    print_means(runs.iter().flatten().flat_map(|(run, opponent)| {
        let names = [format!("bout {}", run.wins() + 1), opponent.rival.id.clone()];
        let points = score(run, opponent, &mut Improved);
        names.map(|name| (name, [points]))
    }));

    let met = |bouts: &Vec<(Run, Opponent)>| -> BTreeSet<_> {
        let pairs = bouts.iter().flat_map(|(_, Opponent { rival, habits, .. })| {
            [habits.first].into_iter().chain(habits.second).map(|habit| (rival.id.clone(), name(habit)))
        });
        pairs.collect()
    };
    let met: Vec<_> = runs.iter().map(met).collect();
    let shared =
        |two: &[BTreeSet<_>]| two[0].intersection(&two[1]).count() as f64 / two[0].len().min(two[1].len()) as f64;
    let mean = met.windows(2).map(shared).sum::<f64>() / (RUNS - 1) as f64;
    println!("Pairs of rival and habit that the shorter of two runs shares with the other: {:.0}%", 100.0 * mean);
}

/// A run that starts with `gift` on its shelf.
fn with_gift(number: u64, gift: Option<&'static Keepsake>) -> Run {
    let mut run = new_run(number);
    run.keepsakes.extend(gift);
    run.play(Move::TakeBox(0)).unwrap();
    run
}

pub(super) fn keepsake_report() {
    const RUNS: u64 = 300;
    let runs_with = |keeps| play_runs(RUNS, Policy { keeps, ..Policy::default() }, Improved, |it| with_gift(it, keeps));
    let without = runs_with(None);
    let with: Vec<_> = keepsakes().iter().map(|keepsake| runs_with(Some(keepsake))).collect();
    let mean_wins = |runs: &[RunTotals]| sum(runs).wins() as f64 / RUNS as f64;
    println!("With no gift: {:.1}% cleared, {:.2} wins", percent_cleared(&without), mean_wins(&without));
    println!("Keepsake, rarity, cleared, wins gained, and how often the same run went better with another");
    for (keepsake, runs) in keepsakes().iter().zip(&with) {
        let pairs = with.iter().flat_map(|other| other.iter().zip(runs));
        let outdone =
            100 * pairs.filter(|(other, own)| other.wins() > own.wins()).count() / (runs.len() * (with.len() - 1));
        let rarity = if keepsake.is_rare { "rare" } else { "common" };
        let gain = mean_wins(runs) - mean_wins(&without);
        println!("{:18} {rarity:6} {:5.1}% {gain:+5.2} {outdone:3}%", keepsake.id, percent_cleared(runs));
    }
}
