//! Whether 95% intervals hold the truth 93% to 97% of the time: on made-up results, and in the long test on real battles.

use super::super::{
    sequential::{judge, next_look},
    *,
};
use crate::{
    ai::{Ai, BuiltinAis},
    data::{Matchup, Played, Problem},
    rules::{Classic, Dice, FreeFight, Outcome, Side, free_fight::RuleSet},
};

#[track_caller]
fn assert_covers(what: &str, covered: impl Iterator<Item = bool>) {
    let (hits, runs) = covered.fold((0, 0), |(hits, runs), hit| (hits + u32::from(hit), runs + 1));
    let share = f64::from(hits) / f64::from(runs);
    println!("{what}: {:.1}% of {runs}", 100.0 * share);
    assert!((0.93..=0.97).contains(&share), "{what}: {share}");
}

/// The chances that a pair of battles gives 0 to 4 half points.
#[derive(Clone, Copy, Debug)]
struct Pairs([f32; 5]);

/// Luck of the deal that cancels out, many draws, results that go together, and a clear favourite.
const KINDS: [Pairs; 4] = [
    Pairs([0.1, 0.02, 0.73, 0.02, 0.13]),
    Pairs([0.02, 0.15, 0.5, 0.27, 0.06]),
    Pairs([0.4, 0.0, 0.15, 0.0, 0.45]),
    Pairs([0.02, 0.01, 0.22, 0.02, 0.73]),
];

impl Pairs {
    fn mean(self) -> f64 {
        self.0.iter().zip(0..).map(|(&chance, halves)| f64::from(chance) * f64::from(halves) / 4.0).sum()
    }

    fn play(self, pairs: u64, sample: &mut Sample, dice: &mut Dice) {
        for _ in 0..pairs {
            let mut left = dice.fraction();
            let reached = |chance: &f32| {
                left -= chance;
                left < 0.0
            };
            let halves = self.0.iter().position(reached).unwrap_or(4) as u8;
            sample.count(halves / 2);
            sample.count(halves - halves / 2);
            sample.close();
        }
    }
}

#[test]
fn independent_wins_and_losses_get_wilsons_interval() {
    for (wins, battles, expected) in [(81, 263, [2553, 3662]), (0, 20, [0, 1611]), (1, 29, [61, 1718])] {
        let mut sample = Sample::default();
        for battle in 0..battles {
            sample.count(2 * u8::from(battle < wins));
            sample.close();
        }
        for Interval { low, high, .. } in [sample.interval(), Interval::of_trials(wins, battles)] {
            assert_eq!([low, high].map(|bound| (bound * 10_000.0).round() as u32), expected);
        }
    }
}

#[test]
fn a_score_s_interval_covers_whatever_the_pairs_are_like() {
    let mut dice = Dice::new(1);
    for (kind, pairs) in KINDS.into_iter().flat_map(|kind| [(kind, 50), (kind, 200)]) {
        let covered = (0..3000).map(|_| {
            let mut sample = Sample::default();
            kind.play(pairs, &mut sample, &mut dice);
            sample.interval().contains(kind.mean())
        });
        assert_covers(&format!("{pairs} of {kind:?}"), covered);
    }
}

#[test]
fn the_sequential_test_s_interval_covers_wherever_it_stops() {
    const MOST: u64 = 500;
    let mut dice = Dice::new(2);
    for edge in [0.0, 0.02, 0.05, -0.05, 0.1, 0.19] {
        let kind = Pairs([0.2 - edge, 0.03, 0.54, 0.03, 0.2 + edge]);
        let covered = (0..2000).map(|_| {
            let mut sample = Sample::default();
            loop {
                kind.play(next_look(sample.groups(), MOST) - sample.groups(), &mut sample, &mut dice);
                if let Some((verdict, interval)) = judge(&sample, MOST) {
                    assert_eq!(verdict == Verdict::Undecided, interval.contains(0.5));
                    break interval.contains(kind.mean());
                }
            }
        });
        assert_covers(&format!("compare, {edge} ahead"), covered);
    }
}

/// Four bots, on deals that favour one side and that every pairing shares.
fn made_up_tournament(rounds: u64, dice: &mut Dice) -> Standings {
    let (schedule, mut standings, mut luck) = (Schedule::new(4, rounds), Standings::new(4), 0.0);
    for number in 0..schedule.battles() {
        if number % 12 == 0 {
            luck = 2.0 * dice.fraction() - 1.0;
        }
        let seats = schedule.seats(number);
        let lead = 0.15 * (seats[0] as f32 - seats[1] as f32) + luck + 2.0 * dice.fraction() - 1.0;
        let outcome = if lead.abs() < 0.15 { Outcome::Draw } else { Outcome::Win(Side::BOTH[usize::from(lead < 0.0)]) };
        standings.count(&Played { number, seats, outcome, turns: 1, forfeit: None });
    }
    standings
}

fn elo_covered(standings: &Standings, truth: &Standings) -> Vec<bool> {
    let true_elo = |bot| truth.ranking().into_iter().find(|&(place, _)| place == bot).unwrap().1.elo;
    standings.ranking().into_iter().map(|(bot, rating)| (rating.elo - true_elo(bot)).abs() <= rating.error).collect()
}

#[test]
fn elo_bars_cover() {
    let mut dice = Dice::new(3);
    let truth = made_up_tournament(40_000, &mut dice);
    for rounds in [40, 100] {
        let covered = (0..600).flat_map(|_| elo_covered(&made_up_tournament(rounds, &mut dice), &truth));
        assert_covers(&format!("Elo, {rounds} battles a pair"), covered);
    }
}

fn real_battles_are_covered<G: BuiltinAis + BotProtocol>(name: &str, rules: G::Rules) {
    let (matchup, watch) = (Matchup::<G>::new(rules), Watch::<G, Problem>::quiet());
    let (bots, names) = ([Ai::Improved, Ai::Simple, Ai::Random].map(Bot::Builtin), [const { String::new() }; 3]);
    let plan = |battles, seed| Series::plain(&matchup, battles, seed).plan;
    for (pair, battles) in [([Ai::Improved, Ai::Simple], 1600), ([Ai::Random, Ai::Random], 400)] {
        let series = |battles, seed| {
            let series = Series { swap: true, by_species: true, ..Series::plain(&matchup, battles, seed) };
            series.run(&pair.map(Bot::Builtin), &watch).unwrap()
        };
        let (truth, runs) = (series(400_000, 0), (1..=1000).map(|seed| series(battles, seed)).collect::<Vec<_>>());
        let covers = |sample: &Sample, truth: &Sample| sample.interval().contains(truth.mean());
        let scores = runs.iter().map(|run| covers(&run.scores[0], &truth.scores[0]));
        assert_covers(&format!("{name}, {pair:?}, score"), scores);
        let species =
            runs.iter().flat_map(|run| &run.species).map(|(name, sample)| covers(sample, &truth.species[name]));
        assert_covers(&format!("{name}, {pair:?}, species"), species);
    }

    let tournament =
        |plan| Tournament { matchup: &matchup, bots: &bots, names: &names, plan }.run(&[], &watch).unwrap();
    let rated = tournament(plan(100_000, 0));
    assert_covers(
        &format!("{name}, Elo"),
        (1..=1000).flat_map(|seed| elo_covered(&tournament(plan(200, seed)), &rated)),
    );
}

fn real_comparisons_are_covered<G: BuiltinAis + BotProtocol>(name: &str, rules: G::Rules) {
    let (matchup, watch) = (Matchup::<G>::new(rules), Watch::<G, Problem>::quiet());
    let (equals, names) = ([Ai::Improved; 2].map(Bot::Builtin), [const { String::new() }; 2]);
    let covered = (1..=4000).map(|seed| {
        let plan = Series::plain(&matchup, 400, seed).plan;
        Comparison { matchup: &matchup, bots: &equals, names: &names, plan }
            .run(&watch)
            .unwrap()
            .difference
            .contains(0.0)
    });
    assert_covers(&format!("{name}, compare"), covered);
}

#[test]
#[ignore = "takes minutes"]
fn compare_covers_in_real_battles() {
    real_comparisons_are_covered::<Classic>("classic", Default::default());
    real_comparisons_are_covered::<FreeFight>("league", RuleSet::LEAGUE);
}

#[test]
#[ignore = "takes minutes"]
fn intervals_cover_in_real_battles() {
    real_battles_are_covered::<FreeFight>("league", RuleSet::LEAGUE);
    real_battles_are_covered::<Classic>("classic", Default::default());
}
