//! Whether 95% intervals hold the truth 93% to 97% of the time, on made-up results.

use super::super::{
    sequential::{judge, next_look},
    *,
};
use crate::{
    data::Played,
    rules::{Dice, Outcome, Side},
    tools::coverage::{elo_covered, share_covered},
};

#[track_caller]
fn assert_covers(what: &str, covered: impl Iterator<Item = bool>) {
    let share = share_covered(what, covered);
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
    let schedule = Schedule::new(4, rounds);
    let mut standings = Standings::new(4);
    let mut luck = 0.0;
    let reversed = schedule.pairings().iter().map(|&[first, second]| [second, first]);
    let seatings = schedule.pairings().iter().copied().chain(reversed).cycle();
    for (number, seats) in (0..schedule.battles()).zip(seatings) {
        if number % 12 == 0 {
            luck = 2.0 * dice.fraction() - 1.0;
        }
        let lead = 0.15 * (seats[0] as f32 - seats[1] as f32) + luck + 2.0 * dice.fraction() - 1.0;
        let outcome = if lead.abs() < 0.15 { Outcome::Draw } else { Outcome::Win(Side::BOTH[usize::from(lead < 0.0)]) };
        standings.count(&Played { deal: schedule.deal(number), seats, outcome, turns: 1, forfeit: None });
    }
    standings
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
