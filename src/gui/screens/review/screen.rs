//! The review's chart and its list of remarks.

use bevy_egui::egui::{Shape, Stroke};

use super::{
    lines::{self, LineOfPlay},
    remarks::{Remark, Remarks},
};
use crate::{
    ai::BuiltinAis,
    data::Seat,
    gui::{
        prelude::*,
        screens::menu::{add_screen, empty_list, header, main_button},
        session::{Coaching, Request, Session},
    },
    text::{Commentary, Narrator},
};

const DOT_TARGET: f32 = 44.0;

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    app.init_resource::<ReviewScreen>();
    app.add_systems(OnEnter(Screen::Review), |mut screen: ResMut<ReviewScreen>| *screen = default());
    add_screen(app, Screen::Review, draw::<FreeFight>.run_if(resource_exists::<Session<FreeFight>>));
    add_screen(app, Screen::Review, draw::<Classic>.run_if(resource_exists::<Session<Classic>>));
}

#[derive(Resource, Default)]
struct ReviewScreen {
    remarks: Remarks,
    /// The row that is being looked at, and whose choice in it.
    cursor: (usize, Option<Side>),
    /// Until the player moves the cursor, it follows the costliest remark so far.
    has_chosen: bool,
    /// With the cursor that they were worked out for.
    lines: Option<((usize, Option<Side>), Vec<LineOfPlay>)>,
}

fn draw<G: Commentary + BuiltinAis>(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    session: Res<Session<G>>,
    coaching: Res<Coaching<G>>,
    mut screen: ResMut<ReviewScreen>,
    mut commands: Commands,
) {
    let page = &mut gui.page("review");
    if header(page, &page.say("review-title"), |_| ()) {
        navigation.back();
    }
    let Some(record) = session.finished_record() else { return };
    let names = &session.names(page.lang, &page.profile.settings);
    let rows = record.rows.len();
    let narrator = Narrator { lang: page.lang, setup: &record.setup, names };
    if !screen.remarks.is_complete(record) {
        screen.remarks.update(&narrator, record, &coaching.so_far());
        page.context().request_repaint();
    }
    let is_complete = screen.remarks.is_complete(record);
    if !screen.has_chosen {
        let costliest = screen.remarks.costliest(|side| *session.seat(side) == Seat::Person);
        screen.cursor = costliest.map_or((0, None), |remark| (remark.row, remark.side));
    }
    let (cursor, erring) = screen.cursor;
    if screen.lines.as_ref().is_none_or(|lines| lines.0 != screen.cursor) {
        let lines = erring.map(|side| lines::compare(&narrator, record, &coaching.so_far(), (cursor, side)));
        screen.lines = Some((screen.cursor, lines.unwrap_or_default()));
    }
    if page.is_cramped() {
        page.scroll("review", |page| {
            page.boxed(|page| screen.chart(page, names, rows));
            screen.explain(page, is_complete);
            screen.list(page, names);
        });
    } else {
        page.boxed(|page| screen.chart(page, names, rows));
        page.columns(|row| {
            row.left(230.0, |page| page.scroll("remarks", |page| screen.list(page, names)));
            row.space(8.0);
            row.rest(|page| page.scroll("lines", |page| screen.explain(page, is_complete)));
        });
    }
    page.footer(|page| {
        page.row(|row| {
            let retry = row.page.button("review-retry").icon(icon::ARROW_COUNTER_CLOCKWISE).enabled(cursor < rows);
            if main_button(row, retry) {
                commands.write_message(Request::<G>::TakeOver(cursor, erring.unwrap_or(Side::A)));
            }
            if row.button_right(row.page.button("review-watch").icon(icon::EYE)) {
                commands.write_message(Request::Watch(record.clone(), cursor));
            }
            if !is_complete {
                row.rest(|page| page.label(&page.say("review-thinking"), TextStyle::plain(16.0)));
            }
        });
    });
}

impl ReviewScreen {
    /// With the first costly choice in that row, unless `side` names one.
    fn choose(&mut self, row: usize, side: Option<Side>) {
        let mut in_row = self.remarks.list.iter().filter(|remark| remark.row == row);
        self.cursor = (row, side.or_else(|| in_row.find_map(|remark| remark.side)));
        self.has_chosen = true;
    }

    fn chart(&mut self, page: &mut Page, names: &[String; 2], rows: usize) {
        let chances = &self.remarks.chances;
        let (mut cursor, _) = self.cursor;
        page.gap(0.0);
        let mut position = t!(page.lang, "turn-number", turn = self.remarks.turn_of(cursor));
        if let Some(chance) = chances.get(cursor) {
            position = format!("{position} · {}", t!(page.lang, "percent", value = (chance * 100.0).round()));
        }
        let title = t!(page.lang, "review-chance-of", name = names[0].as_str());
        page.figure(&title, TextStyle::bold(16.0).color(theme::MUTED), &position, TextStyle::bold(16.0));

        let rect = page.strip(104.0);
        let place = page.chart(rect, rows, chances);
        page.paint(Shape::vline(place(cursor, 0.0).x, rect.y_range(), Stroke::new(2.0, theme::TEXT)));
        let mut pressed = None;
        for remark in self.remarks.list.iter().rev() {
            let (symbol, color) = mark(remark);
            let dot = Rect::from_center_size(place(remark.row, chances[remark.row]), [DOT_TARGET; 2].into());
            let label = t!(page.lang, "turn-number", turn = self.remarks.turn_of(remark.row));
            let touch =
                Tile { bare: true, ..default() }.show_at(page, &format!("dot-{}", name(remark)), dot, &label, |page| {
                    page.paint(Shape::circle_filled(dot.center(), 12.0, color));
                    page.text(dot, symbol, TextStyle::icon(16.0).color(theme::INK));
                });
            pressed = pressed.or(touch.pressed.then_some((remark.row, remark.side)));
        }
        let slid = page.slider("review-position", &page.say("review-position"), &mut cursor, 0..=rows, 1);
        if let Some((row, side)) = pressed.or(slid.then_some((cursor, None))) {
            self.choose(row, side);
        }
    }

    fn list(&mut self, page: &mut Page, names: &[String; 2]) {
        let mut pressed = None;
        page.gap(6.0);
        page.grid(200.0, &self.remarks.list, |page, remark| {
            let is_selected = remark.row == self.cursor.0 && remark.side.is_none_or(|side| Some(side) == self.cursor.1);
            let turn = t!(page.lang, "turn-number", turn = self.remarks.turn_of(remark.row));
            let sign = if remark.side.is_some() { "−" } else { "±" };
            let text = format!("{turn} · {sign}{}", t!(page.lang, "percent", value = (remark.cost * 100.0).round()));
            let (symbol, color) = mark(remark);
            let tile = Tile { selected: is_selected, first: is_selected, ..default() };
            let whose = remark.side.map_or_else(|| page.say("review-turning-point"), |side| names[side].clone());
            let words =
                |page: &mut Page| page.icon_label(symbol, color, &format!("{text}\n{whose}"), TextStyle::bold(16.0));
            if tile.show(page, &format!("remark-{}", name(remark)), &remark.text, words).pressed {
                pressed = Some((remark.row, remark.side));
            }
        });
        if let Some((row, side)) = pressed {
            self.choose(row, side);
        }
    }

    /// What the coach says of the row at the cursor.
    fn explain(&self, page: &mut Page, is_complete: bool) {
        if is_complete && self.remarks.list.is_empty() {
            empty_list(page, "review-nothing");
        }
        let (row, erring) = self.cursor;
        page.gap(6.0);
        let about = |side| self.remarks.list.iter().filter(move |remark| (remark.row, remark.side) == (row, side));
        let show = |page: &mut Page, remark: &Remark| {
            let (symbol, color) = mark(remark);
            page.card(theme::CARDBOARD, |page| page.icon_label(symbol, color, &remark.text, TextStyle::bold(17.0)));
        };
        about(erring).filter(|_| erring.is_some()).for_each(|remark| show(page, remark));
        lines::draw(page, self.lines.as_ref().map_or(&[], |lines| &lines.1));
        about(None).for_each(|remark| show(page, remark));
    }
}

fn name(remark: &Remark) -> String {
    format!("{}-{}", remark.row, remark.side.map_or("turning", Side::id))
}

/// Each side's points to its own corner.
fn mark(remark: &Remark) -> (&'static str, Color32) {
    let of_side = |side| ([icon::ARROW_FAT_LEFT, icon::ARROW_FAT_RIGHT][side], theme::corner(side));
    remark.side.map_or((icon::LIGHTNING, theme::GOLD), of_side)
}
