//! Why a choice was costly: how the battle goes on from it, beside how it goes on from the better one.

use crate::{
    ai::BuiltinAis,
    coach::{Analysis, Review, lines_of_play},
    data::Record,
    gui::prelude::*,
    text::{self, Commentary, Narrator},
};

pub(super) struct LineOfPlay {
    title: String,
    turns: Vec<String>,
    standing: String,
}

/// None, unless `side` erred in `row`.
pub(super) fn compare<G: Commentary + BuiltinAis>(
    narrator: &Narrator<G>,
    record: &Record<G>,
    analyses: &[Analysis],
    (row, side): (usize, Side),
) -> Vec<LineOfPlay> {
    let mistakes = Review::new(record, analyses).mistakes;
    let Some(mistake) = mistakes.iter().find(|mistake| (mistake.row, mistake.side) == (row, side)) else {
        return Vec::new();
    };
    let start = record.battle_at(row);
    let [played, better] = lines_of_play(&start, mistake);
    let line = |(key, choice, rows): (_, _, Vec<_>)| {
        let title = t!(narrator.lang, key, choice = G::choice(narrator, &start.state, side, choice));
        let (turns, standing) = text::line_of_play(narrator, &start, &rows, side);
        LineOfPlay { title, turns, standing }
    };
    [("review-as-played", mistake.chosen, played), ("review-better", mistake.better, better)].map(line).into()
}

pub(super) fn draw(page: &mut Page, lines: &[LineOfPlay]) {
    page.grid(300.0, lines, |page, line| {
        page.card(theme::PAPER, |page| {
            page.gap(4.0);
            page.label(&line.title, TextStyle::heavy(17.0));
            line.turns.iter().for_each(|turn| page.label(turn, TextStyle::plain(16.0).color(theme::TEXT)));
            page.label(&line.standing, TextStyle::bold(16.0));
        });
    });
    if !lines.is_empty() {
        page.label(&page.say("review-line-note"), TextStyle::bold(16.0));
    }
}
