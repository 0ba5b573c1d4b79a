//! What a series adds up, and how sure its rates are.

use std::collections::BTreeMap;

use super::battle::BattleResult;
use crate::{
    lang::Name,
    rules::{Fault, FaultKind, Game, Listed, MAX_CHOICES, Outcome, Setup, Side},
};

/// The standard deviations that cover 95% of a normal distribution.
pub(super) const Z_95: f64 = 1.959_964;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Totals {
    pub(crate) battles: u64,
    pub(crate) wins: [u64; 2],
    pub(crate) draws: u64,
    pub(crate) turns: u64,
    pub(crate) faints: [u64; 2],
    pub(crate) faults: [Faults; 2],
    /// The results of the teams that held each species. Empty unless asked for.
    pub(crate) species: BTreeMap<Name, Score>,
    pub(super) choices: [[u64; MAX_CHOICES]; 2],
}

impl Totals {
    pub(crate) fn chosen<C: Listed>(&self, side: Side, choice: C) -> u64 {
        self.choices[side][choice.index()]
    }

    pub(crate) fn score(&self, side: Side) -> Score {
        Score { wins: self.wins[side], draws: self.draws, losses: self.wins[side.foe()] }
    }

    #[inline]
    pub(super) fn count_choices<C: Listed>(&mut self, [a, b]: [C; 2]) {
        self.choices[0][a.index()] += 1;
        self.choices[1][b.index()] += 1;
    }

    #[inline]
    pub(super) fn count<G: Game>(&mut self, number: u64, setup: &Setup<G>, battle: &BattleResult<G>) {
        self.battles += 1;
        self.draws += u64::from(battle.outcome == Outcome::Draw);
        self.turns += u64::from(G::turn(&battle.state));
        for side in Side::BOTH {
            self.wins[side] += u64::from(battle.outcome == Outcome::Win(side));
            self.faints[side] += G::faints(setup, &battle.state, side) as u64;
        }
        if let Some(forfeit) = &battle.forfeit {
            self.faults[forfeit.side].count(number, &forfeit.fault);
        }
    }

    pub(super) fn count_species<G: Game>(&mut self, setup: &Setup<G>, outcome: Outcome) {
        for side in Side::BOTH {
            let names = setup.team(side).map(G::name);
            for (slot, name) in names.clone().enumerate() {
                if !names.clone().take(slot).any(|earlier| earlier == name) {
                    self.species.entry(name.clone()).or_default().count(outcome, side);
                }
            }
        }
    }

    pub(super) fn plus(mut self, other: Self) -> Self {
        self.battles += other.battles;
        self.draws += other.draws;
        self.turns += other.turns;
        for side in Side::BOTH {
            self.wins[side] += other.wins[side];
            self.faints[side] += other.faints[side];
            self.faults[side].add(&other.faults[side]);
            for (count, more) in self.choices[side].iter_mut().zip(other.choices[side]) {
                *count += more;
            }
        }
        for (name, score) in other.species {
            self.species.entry(name).or_default().add(score);
        }
        self
    }
}

/// One bot's forfeits, by kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Faults(BTreeMap<FaultKind, Repeated>);

#[derive(Clone, Debug, PartialEq)]
struct Repeated {
    times: u64,
    first_battle: u64,
    first: Fault,
}

impl Faults {
    pub(crate) fn total(&self) -> u64 {
        self.iter().map(|(_, times)| times).sum()
    }

    /// The first fault of each kind, and how many there were of that kind.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Fault, u64)> {
        self.0.values().map(|repeated| (&repeated.first, repeated.times))
    }

    #[cold]
    pub(crate) fn count(&mut self, battle: u64, fault: &Fault) {
        self.add(&Self([(fault.kind, Repeated { times: 1, first_battle: battle, first: fault.clone() })].into()));
    }

    pub(crate) fn add(&mut self, other: &Self) {
        for (&kind, more) in &other.0 {
            let known = self.0.entry(kind).or_insert_with(|| Repeated { times: 0, ..more.clone() });
            known.times += more.times;
            if more.first_battle < known.first_battle {
                *known = Repeated { times: known.times, ..more.clone() };
            }
        }
    }
}

/// Results from one side's point of view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) wins: u64,
    pub(crate) draws: u64,
    pub(crate) losses: u64,
}

impl Score {
    pub(crate) fn battles(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// Wins plus half the draws.
    pub(crate) fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// Points a battle. The interval takes each battle as won or lost, so draws leave it a little wide.
    pub(crate) fn share(self) -> Interval {
        Interval::wilson(self.points(), self.battles())
    }

    pub(super) fn count(&mut self, outcome: Outcome, side: Side) {
        match outcome {
            Outcome::Win(winner) if winner == side => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}

/// A rate from 0 to 1, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub(crate) rate: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Interval {
    /// Wilson's interval, which unlike the textbook one stays honest near 0 and 1.
    pub(crate) fn wilson(successes: f64, trials: u64) -> Self {
        if trials == 0 {
            return Self { rate: 0.0, low: 0.0, high: 1.0 };
        }
        let (trials, square) = (trials as f64, Z_95 * Z_95);
        let rate = successes / trials;
        let centre = (successes + square / 2.0) / (trials + square);
        let reach = Z_95 * (successes * (1.0 - rate) + square / 4.0).sqrt() / (trials + square);
        Self { rate, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }
}
