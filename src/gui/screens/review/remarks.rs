//! What the coach has to say so far. It is put into words only when more of the battle has been analysed.

use crate::{
    coach::{Analysis, Review},
    data::Record,
    rules::Side,
    text::{self, Commentary, Narrator},
};

/// A moment worth a look.
pub(super) struct Remark {
    /// The win chance that was given up, or that changed hands.
    pub(super) cost: f32,
    pub(super) row: usize,
    /// Whose costly choice it was; `None` for a turning point.
    pub(super) side: Option<Side>,
    pub(super) text: String,
}

#[derive(Default)]
pub(super) struct Remarks {
    /// Side a's, at each position that has been analysed.
    pub(super) chances: Vec<f32>,
    /// In order of play.
    pub(super) list: Vec<Remark>,
    /// The turn that each row belongs to.
    turns: Vec<u16>,
    analysed: usize,
}

impl Remarks {
    pub(super) fn is_complete<G: Commentary>(&self, record: &Record<G>) -> bool {
        self.analysed > record.rows.len()
    }

    /// The costliest choice, a person's if any of them erred, or else the biggest swing.
    pub(super) fn costliest(&self, is_person: impl Fn(Side) -> bool) -> Option<&Remark> {
        let claim = |remark: &Remark| remark.side.map(&is_person);
        self.list.iter().max_by(|one, other| claim(one).cmp(&claim(other)).then(one.cost.total_cmp(&other.cost)))
    }

    pub(super) fn turn_of(&self, row: usize) -> u16 {
        self.turns.get(row).or(self.turns.last()).copied().unwrap_or(0)
    }

    pub(super) fn update<G: Commentary>(&mut self, narrator: &Narrator<G>, record: &Record<G>, analyses: &[Analysis]) {
        if self.turns.is_empty() {
            self.turns = turns(record);
        }
        if analyses.len() == self.analysed {
            return;
        }
        self.analysed = analyses.len();
        let Review { chances, turning_points, mistakes } = Review::new(record, analyses);

        // What is said of a choice never changes, so only new mistakes need words.
        self.list.retain(|remark| remark.side.is_some());
        let new = mistakes.iter().skip(self.list.len());
        self.list.extend(new.map(|mistake| Remark {
            cost: mistake.cost,
            row: mistake.row,
            side: Some(mistake.side),
            text: text::mistake(narrator, record, mistake),
        }));
        self.list.extend(turning_points.into_iter().map(|row| Remark {
            row,
            cost: (chances[row + 1] - chances[row]).abs(),
            side: None,
            text: text::turning_point(narrator, record, row, chances[row], chances[row + 1]),
        }));
        self.list.sort_by_key(|remark| remark.row);
        self.chances = chances;
        self.chances.truncate(analyses.len());
    }
}

fn turns<G: Commentary>(record: &Record<G>) -> Vec<u16> {
    let mut battle = record.battle_at(0);
    record.rows.iter().map_while(|row| battle.step(row.choices).is_ok().then(|| G::turn(&battle.state))).collect()
}
