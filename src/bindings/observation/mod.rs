//! A seat's view as numbers. They are made from a [`View`] alone, so they can't tell more than it does.
//! The same code lists their names, so the two can't drift apart.

mod classic;
mod free_fight;

use std::{fmt::Display, ops::Range};

use crate::{
    data::{FileFormat, Matchup},
    rules::{Battle, ByGame, Classic, FreeFight, Listed, Side, View},
};

/// How a game's view is written as numbers. Each part has the same features in the same order, whatever the view.
pub(super) trait Observe: FileFormat {
    /// What belongs to neither side.
    fn scene(view: View<Self>, sheet: &mut impl Sheet);
    /// What both seats see of `side`, which this one calls `name`.
    fn corner(view: View<Self>, side: Side, name: &str, sheet: &mut impl Sheet);
    /// What only this seat sees.
    fn secrets(_view: View<Self>, _sheet: &mut impl Sheet) {}
    fn layout() -> &'static Layout;
}

/// Where features go.
pub(super) trait Sheet {
    fn written(&self) -> usize;
    /// Starts the features whose names begin with `name`.
    fn section(&mut self, name: impl Display);
    fn put(&mut self, name: impl Display, value: f32);
    /// A feature for each label: 1 at the places that are `set`, and otherwise 0.
    fn flags(&mut self, name: &str, labels: impl Labels, set: impl IntoIterator<Item = usize>);
}

pub(super) trait Labels: ExactSizeIterator<Item: Display> {}

impl<T: ExactSizeIterator<Item: Display>> Labels for T {}

/// The names of a game's actions and features, in order.
pub(super) struct Layout {
    pub(super) choices: Vec<String>,
    pub(super) features: Vec<String>,
    /// The features of `you`, and those of `foe`.
    corners: [Range<usize>; 2],
}

impl Layout {
    pub(super) fn of<F, C>(game: &ByGame<F, C>) -> &'static Self {
        match game {
            ByGame::FreeFight(_) => FreeFight::layout(),
            ByGame::Classic(_) => Classic::layout(),
        }
    }

    fn new<G: Observe>() -> Self {
        let any_battle = Battle::new(Matchup::<G>::new(G::Rules::default()).dealer().deal(0), 0);
        let mut names = Names::default();
        let corners = write(any_battle.view(Side::A), &mut names);
        Self { choices: G::Choice::ALL.iter().map(ToString::to_string).collect(), features: names.all, corners }
    }
}

/// Fills `cells`, which are zeros, one for each feature.
pub(super) fn observe<G: Observe>(view: View<G>, cells: &mut [f32]) {
    write(view, &mut Values { cells, next: 0 });
}

/// As [`observe`], for the foe of the seat that saw `seen`. Only its secrets need working out.
pub(super) fn observe_opposite<G: Observe>(view: View<G>, seen: &[f32], cells: &mut [f32]) {
    let [you, foe] = G::layout().corners.clone();
    cells[..you.start].copy_from_slice(&seen[..you.start]);
    cells[you.clone()].copy_from_slice(&seen[foe.clone()]);
    cells[foe.clone()].copy_from_slice(&seen[you]);
    G::secrets(view, &mut Values { cells, next: foe.end });
}

/// Returns where the two corners went.
#[inline(always)]
fn write<G: Observe>(view: View<G>, sheet: &mut impl Sheet) -> [Range<usize>; 2] {
    G::scene(view, sheet);
    let start = sheet.written();
    G::corner(view, view.you(), "you", sheet);
    let middle = sheet.written();
    G::corner(view, view.foe(), "foe", sheet);
    let end = sheet.written();
    G::secrets(view, sheet);
    [start..middle, middle..end]
}

/// HP, damage and stats.
fn hundreds(figure: impl Into<f32>) -> f32 {
    figure.into() * 0.01
}

/// Rage, turns and other counts.
fn tens(count: impl Into<f32>) -> f32 {
    count.into() * 0.1
}

struct Values<'a> {
    cells: &'a mut [f32],
    next: usize,
}

impl Sheet for Values<'_> {
    #[inline]
    fn written(&self) -> usize {
        self.next
    }

    #[inline]
    fn section(&mut self, _: impl Display) {}

    #[inline]
    fn put(&mut self, _: impl Display, value: f32) {
        self.cells[self.next] = value;
        self.next += 1;
    }

    #[inline]
    fn flags(&mut self, _: &str, labels: impl Labels, set: impl IntoIterator<Item = usize>) {
        for place in set {
            self.cells[self.next + place] = 1.0;
        }
        self.next += labels.len();
    }
}

#[derive(Default)]
struct Names {
    prefix: String,
    all: Vec<String>,
}

impl Sheet for Names {
    fn written(&self) -> usize {
        self.all.len()
    }

    fn section(&mut self, name: impl Display) {
        self.prefix = format!("{name}.");
    }

    fn put(&mut self, name: impl Display, _: f32) {
        self.all.push(format!("{}{name}", self.prefix));
    }

    fn flags(&mut self, name: &str, labels: impl Labels, _: impl IntoIterator<Item = usize>) {
        for label in labels {
            self.put(format_args!("{name}.{label}"), 0.0);
        }
    }
}
