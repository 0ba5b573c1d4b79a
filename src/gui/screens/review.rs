//! The coach's review of a finished battle.

use bevy::prelude::*;
use bevy_egui::egui::{Shape, Stroke};

use super::add_screen;
use crate::{
    coach::{Mistake, Review},
    data::Record,
    gui::{
        battle::CurrentBattle,
        coaching::Coaching,
        navigation::Screen,
        session::{Request, Session},
        widgets::{
            Button, ChartLine, Gui, Page, TextStyle, Tile, area, cells,
            theme::{self, icon},
        },
    },
    lang::t,
    rules::{Classic, FreeFight, Side},
    text::{Commentary, Narrator},
};

const PER_PAGE: usize = 4;
const CHART: bevy_egui::egui::Rect = area(32.0, 108.0, 1216.0, 216.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_systems(OnEnter(Screen::Review), |mut reading: ResMut<Reading>| *reading = default());
    add_screen(app, Screen::Review, draw::<FreeFight>.run_if(resource_exists::<CurrentBattle<FreeFight>>));
    add_screen(app, Screen::Review, draw::<Classic>.run_if(resource_exists::<CurrentBattle<Classic>>));
}

#[derive(Resource, Default)]
struct Reading {
    /// The row under the cursor; `None` until the review is ready.
    row: Option<usize>,
    page_number: usize,
}

/// A moment worth a look.
struct Remark {
    row: usize,
    /// Whose costly choice it was; `None` for a turning point.
    side: Option<Side>,
    text: String,
}

fn draw<G: Commentary>(
    mut gui: Gui,
    (current, battle, coaching): (Res<Session<G>>, Res<CurrentBattle<G>>, Res<Coaching<G>>),
    mut reading: ResMut<Reading>,
    mut commands: Commands,
) {
    let page = &mut gui.page("review");
    page.old_heading("review-title");
    let (plan, analyses) = (&current.plan, coaching.so_far());
    let (record, names) = (plan.replay().unwrap_or(&battle.record), plan.names(page.lang, &page.profile.settings));
    let rows = record.rows.len();
    let chances: Vec<_> = analyses.iter().map(|analysis| analysis.win_chance).collect();
    page.caption(area(36.0, 82.0, 700.0, 20.0), &t!(page.lang, "review-chance-of", name = names[0].as_str()));
    if analyses.len() <= rows {
        let _ = page.chart(CHART, rows, &[ChartLine { values: &chances, color: theme::GOLD, dashed: false }]);
        page.text(area(32.0, 400.0, 1216.0, 40.0), &page.say("review-thinking"), TextStyle::plain(20.0).centred());
        page.bar(area(440.0, 452.0, 400.0, 10.0), analyses.len() as f32 / (rows + 1) as f32, theme::GOLD);
        return page.context().request_repaint();
    }
    let review = Review::new(record, &analyses[..rows]);
    let remarks = remarks(page, record, &names, &review);
    let Reading { row, page_number } = &mut *reading;
    let row = row.get_or_insert_with(|| remarks.first().map_or(0, |remark| remark.row));
    page.old_slider(area(32.0, 328.0, 1216.0, 28.0), &page.say("viewer-position"), row, 0..=rows, 1);
    chart(page, &review.chances, &remarks, &names, *row);

    if remarks.is_empty() {
        page.text(area(32.0, 440.0, 1216.0, 40.0), &page.say("review-nothing"), TextStyle::plain(20.0).centred());
    }
    let shown = page.old_pager(area(32.0, 648.0, 260.0, 48.0), page_number, remarks.len(), PER_PAGE);
    for (remark, rect) in remarks[shown].iter().zip(cells(area(32.0, 368.0, 1216.0, 262.0), 1, PER_PAGE, 6.0)) {
        if (Tile { selected: remark.row == *row, first: true, ..default() }).old_show(page, rect, &remark.text).pressed
        {
            *row = remark.row;
        }
        let (symbol, color) =
            remark.side.map_or((icon::LIGHTNING, theme::GOLD), |side| (icon::WARNING, theme::corner(side)));
        page.text(
            area(rect.left() + 12.0, rect.top(), 36.0, rect.height()),
            symbol,
            TextStyle::icon(24.0).color(color),
        );
        page.text(
            area(rect.left() + 56.0, rect.top(), 100.0, rect.height()),
            &turn_of(page, record, remark.row),
            TextStyle::heavy(17.0),
        );
        page.text(
            rect.with_min_x(rect.left() + 150.0).shrink(12.0),
            &remark.text,
            TextStyle::plain(17.0).color(theme::TEXT),
        );
    }

    let chance = (review.chances[*row] * 100.0).round();
    let position = format!(
        "{} · {}",
        turn_of(page, record, (*row).min(rows.saturating_sub(1))),
        t!(page.lang, "percent", value = chance)
    );
    page.text(area(748.0, 78.0, 496.0, 26.0), &position, TextStyle::bold(16.0).right());
    if Button::new(page.say("review-watch")).icon(icon::EYE).old_show(page, area(636.0, 644.0, 300.0, 56.0)) {
        commands.write_message(Request::Watch(record.clone(), *row));
    }
    let retry = Button::new(page.say("review-retry")).icon(icon::ARROW_COUNTER_CLOCKWISE).primary(true);
    if retry.enabled(*row < rows).old_show(page, area(948.0, 644.0, 300.0, 56.0)) {
        let erring = remarks.iter().find(|remark| remark.row == *row).and_then(|remark| remark.side);
        commands.write_message(Request::<G>::TakeOver(*row, erring.unwrap_or(Side::A)));
    }
}

fn turn_of<G: Commentary>(page: &Page, record: &Record<G>, row: usize) -> String {
    t!(page.lang, "turn-number", turn = G::turn(&record.battle_at((row + 1).min(record.rows.len())).state))
}

fn remarks<G: Commentary>(page: &Page, record: &Record<G>, names: &[String; 2], review: &Review<G>) -> Vec<Remark> {
    let narrator = Narrator { lang: page.lang, setup: &record.setup, names };
    let percent = |share: f32| (share * 100.0).round();
    let swings = review.turning_points.iter().map(|&row| {
        let (before, after) = (review.chances[row], review.chances[row + 1]);
        let (gainer, [from, to]) =
            if after > before { (Side::A, [before, after]) } else { (Side::B, [1.0 - before, 1.0 - after]) };
        let text = t!(
            page.lang,
            "review-turning-point",
            name = names[gainer].as_str(),
            from = percent(from),
            to = percent(to)
        );
        Remark { row, side: None, text }
    });
    let mistakes = review.mistakes.iter().map(|&Mistake { row, side, chosen, better, cost }| {
        let state = record.battle_at(row).state;
        let [chosen, better] = [chosen, better].map(|choice| G::choice(&narrator, &state, side, choice));
        let text = t!(
            page.lang,
            "review-mistake",
            name = names[side].as_str(),
            chosen = chosen,
            better = better,
            cost = percent(cost)
        );
        Remark { row, side: Some(side), text }
    });
    let mut remarks: Vec<_> = mistakes.chain(swings).collect();
    remarks.sort_by_key(|remark| remark.row);
    remarks
}

fn chart(page: &Page, chances: &[f32], remarks: &[Remark], names: &[String; 2], cursor: usize) {
    let place =
        page.chart(CHART, chances.len() - 1, &[ChartLine { values: chances, color: theme::GOLD, dashed: false }]);
    for side in Side::BOTH {
        let label = area(CHART.left() + 18.0, [CHART.top() + 14.0, CHART.bottom() - 34.0][side], 300.0, 20.0);
        page.text(
            label,
            &t!(page.lang, "review-ahead", name = names[side].as_str()),
            TextStyle::bold(13.0).color(theme::corner(side)),
        );
    }
    page.paint(Shape::vline(place(cursor, 0.0).x, CHART.y_range(), Stroke::new(2.0, theme::TEXT)));
    for remark in remarks.iter().rev() {
        page.paint(Shape::circle_filled(
            place(remark.row, chances[remark.row]),
            5.5,
            remark.side.map_or(theme::GOLD, theme::corner),
        ));
    }
}
