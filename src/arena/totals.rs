//! What a series adds up.

use std::collections::BTreeMap;

use super::{Faults, Sample, battle::BattleResult};
use crate::{
    data::Row,
    lang::Name,
    rules::{Battle, Ending, Game, Listed, MAX_CHOICES, Setup, Side, TEAM_SIZE},
};

/// The knock-outs by one scrapper that make a sweep.
const SWEEP: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Totals {
    pub(crate) battles: u64,
    pub(crate) wins: [u64; 2],
    pub(crate) draws: u64,
    pub(crate) turns: u64,
    pub(crate) faints: [u64; 2],
    pub(crate) faults: [Faults; 2],
    pub(crate) scores: [Sample; 2],
    pub(crate) win_rates: [Sample; 2],
    pub(crate) draw_rate: Sample,
    /// The score of the teams that held each species. Empty unless asked for.
    pub(crate) species: BTreeMap<Name, Sample>,
    /// The battles in which one scrapper knocked out four or more. Counted only with the species.
    pub(crate) sweeps: u64,
    pub(super) choices: [[u64; MAX_CHOICES]; 2],
}

impl Totals {
    pub(crate) fn chosen<C: Listed>(&self, side: Side, choice: C) -> u64 {
        self.choices[side][choice.index()]
    }

    /// The battles that both sides forfeited at once.
    pub(crate) fn double_forfeits(&self) -> u64 {
        self.battles - self.wins[Side::A] - self.wins[Side::B] - self.draws
    }

    #[inline]
    pub(super) fn count_choices<C: Listed>(&mut self, [a, b]: [C; 2]) {
        self.choices[0][a.index()] += 1;
        self.choices[1][b.index()] += 1;
    }

    #[inline]
    pub(super) fn count<G: Game>(&mut self, number: u64, setup: &Setup<G>, battle: &BattleResult<G>) {
        let halves = battle.ending.halves();
        let drawn = halves == [1, 1];
        self.battles += 1;
        self.draws += u64::from(drawn);
        self.draw_rate.count(2 * u8::from(drawn));
        self.turns += u64::from(G::turn(&battle.state));
        for side in Side::BOTH {
            let won = halves[side] == 2;
            self.wins[side] += u64::from(won);
            self.win_rates[side].count(2 * u8::from(won));
            self.scores[side].count(halves[side]);
            self.faints[side] += G::faints(setup, &battle.state, side) as u64;
        }
        if let Some(forfeit) = &battle.forfeit {
            forfeit.faults().for_each(|(side, fault)| self.faults[side].count(number, fault));
        }
    }

    pub(super) fn count_species<G: Game>(&mut self, setup: &Setup<G>, ending: Ending) {
        for side in Side::BOTH {
            let names = setup.team(side).map(G::name);
            for (slot, name) in names.clone().enumerate() {
                if !names.clone().take(slot).any(|earlier| earlier == name) {
                    self.species.entry(name.clone()).or_default().count(ending.halves()[side]);
                }
            }
        }
    }

    /// Each knock-out goes to the scrapper that faced the fallen one as the turn began.
    pub(super) fn count_sweep<G: Game>(&mut self, mut battle: Battle<G>, rows: &[Row<G>]) {
        let mut knock_outs = [[0; TEAM_SIZE]; 2];
        for row in rows {
            let before = battle.state;
            battle.step_legal(row.choices, &mut ());
            for side in Side::BOTH {
                let fallen = |state| G::faints(&battle.setup, state, side.foe());
                if let Some(count) = knock_outs[side].get_mut(G::active_slot(&before, side)) {
                    *count += fallen(&battle.state) - fallen(&before);
                }
            }
        }
        self.sweeps += u64::from(knock_outs.as_flattened().iter().any(|&count| count >= SWEEP));
    }

    /// The battles counted since the last call shared a deal.
    #[inline]
    pub(super) fn close_deal(&mut self) {
        for side in Side::BOTH {
            self.scores[side].close();
            self.win_rates[side].close();
        }
        self.draw_rate.close();
        self.species.values_mut().for_each(Sample::close);
    }

    pub(super) fn plus(mut self, other: Self) -> Self {
        self.battles += other.battles;
        self.draws += other.draws;
        self.sweeps += other.sweeps;
        self.draw_rate.add(&other.draw_rate);
        self.turns += other.turns;
        for side in Side::BOTH {
            self.wins[side] += other.wins[side];
            self.win_rates[side].add(&other.win_rates[side]);
            self.scores[side].add(&other.scores[side]);
            self.faints[side] += other.faints[side];
            self.faults[side].add(&other.faults[side]);
            for (count, more) in self.choices[side].iter_mut().zip(other.choices[side]) {
                *count += more;
            }
        }
        for (name, sample) in other.species {
            self.species.entry(name).or_default().add(&sample);
        }
        self
    }
}
