//! How often the 95% intervals of real battles hold the truth.

use crate::{
    ai::{Ai, BuiltinAis},
    arena::{
        Bot, BotProtocol, CannotStart, Comparison, Contestant, Mishap, Ranked, Sample, Series, Standings, Tournament,
        Watch,
    },
    data::Matchup,
    rules::{Classic, FreeFight, free_fight::RuleSet},
};

pub(super) fn report() {
    series_and_ratings::<FreeFight>("league", RuleSet::LEAGUE);
    series_and_ratings::<Classic>("classic", Default::default());
    comparisons::<FreeFight>("league", RuleSet::LEAGUE);
    comparisons::<Classic>("classic", Default::default());
}

/// Prints it as well.
pub(crate) fn share_covered(what: &str, covered: impl Iterator<Item = bool>) -> f64 {
    let (hits, runs) = covered.fold((0, 0), |(hits, runs), hit| (hits + u32::from(hit), runs + 1));
    let share = f64::from(hits) / f64::from(runs);
    println!("{what}: {:.1}% of {runs}", 100.0 * share);
    share
}

pub(crate) fn elo_covered(standings: &Standings, truth: &Standings) -> Vec<bool> {
    let true_elo = |bot| truth.ranking().into_iter().find(|ranked| ranked.bot == bot).unwrap().rating.elo;
    standings
        .ranking()
        .into_iter()
        .map(|Ranked { bot, rating, .. }| (rating.elo - true_elo(bot)).abs() <= rating.error)
        .collect()
}

fn series_and_ratings<G: BuiltinAis + BotProtocol>(name: &str, rules: G::Rules) {
    let matchup = Matchup::<G>::new(rules);
    let watch = Watch::<G, CannotStart>::quiet();
    let plan = |battles, seed| Series::plain(&matchup, battles, seed).plan;
    for (pair, battles) in [([Ai::Improved, Ai::Simple], 1600), ([Ai::Random, Ai::Random], 400)] {
        let series = |battles, seed| {
            let series = Series { swap: true, by_species: true, ..Series::plain(&matchup, battles, seed) };
            series.run(&pair.map(Bot::Builtin), &watch).unwrap()
        };
        let truth = series(400_000, 0);
        let runs = (1..=1000).map(|seed| series(battles, seed)).collect::<Vec<_>>();
        let covers = |sample: &Sample, truth: &Sample| sample.interval().contains(truth.mean());
        let scores = runs.iter().map(|run| covers(&run.scores[0], &truth.scores[0]));
        share_covered(&format!("{name}, {pair:?}, score"), scores);
        let species =
            runs.iter().flat_map(|run| &run.species).map(|(name, sample)| covers(sample, &truth.species[name]));
        share_covered(&format!("{name}, {pair:?}, species"), species);
    }

    let contestants = [Ai::Improved, Ai::Simple, Ai::Random].map(|ai| Contestant::new(Bot::Builtin(ai), String::new()));
    let tournament = |plan| {
        let tournament = Tournament { matchup: &matchup, contestants: &contestants, plan, version_1_players: 0 };
        tournament.run(&[], &Watch::<G, Mishap>::quiet()).unwrap()
    };
    let rated = tournament(plan(100_000, 0));
    share_covered(
        &format!("{name}, Elo"),
        (1..=1000).flat_map(|seed| elo_covered(&tournament(plan(200, seed)), &rated)),
    );
}

fn comparisons<G: BuiltinAis + BotProtocol>(name: &str, rules: G::Rules) {
    let matchup = Matchup::<G>::new(rules);
    let watch = Watch::<G, CannotStart>::quiet();
    let equals = [Ai::Improved; 2].map(Bot::Builtin);
    let names = [const { String::new() }; 2];
    let covered = (1..=4000).map(|seed| {
        let plan = Series::plain(&matchup, 400, seed).plan;
        Comparison { matchup: &matchup, bots: &equals, names: &names, plan }
            .run(&watch)
            .unwrap()
            .difference
            .contains(0.0)
    });
    share_covered(&format!("{name}, compare"), covered);
}
