//! The review's chart and its list of remarks.

use bevy_egui::egui::{Shape, Stroke};

use super::remarks::{Remark, Remarks};
use crate::{
    gui::{
        prelude::*,
        screens::menu::{add_screen, empty_list, header, main_button},
        session::{Coaching, Request, Session},
        widgets::ChartLine,
    },
    text::{Commentary, Narrator},
};

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    app.init_resource::<ReviewScreen>();
    app.add_systems(OnEnter(Screen::Review), |mut screen: ResMut<ReviewScreen>| *screen = default());
    add_screen(app, Screen::Review, draw::<FreeFight>.run_if(resource_exists::<Session<FreeFight>>));
    add_screen(app, Screen::Review, draw::<Classic>.run_if(resource_exists::<Session<Classic>>));
}

#[derive(Resource, Default)]
struct ReviewScreen {
    remarks: Remarks,
    /// Where the player has put the cursor.
    chosen_row: Option<usize>,
}

fn draw<G: Commentary>(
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
    if !screen.remarks.is_complete(record) {
        screen.remarks.update(&Narrator { lang: page.lang, setup: &record.setup, names }, record, &coaching.so_far());
        page.context().request_repaint();
    }
    let is_complete = screen.remarks.is_complete(record);
    if page.is_cramped() {
        page.columns(|row| {
            row.left(340.0, |page| page.boxed(|page| screen.chart(page, names, rows)));
            row.rest(|page| screen.list(page, is_complete));
        });
    } else {
        page.boxed(|page| screen.chart(page, names, rows));
        screen.list(page, is_complete);
    }

    let cursor = screen.cursor();
    page.footer(|page| {
        page.row(|row| {
            let retry = row.page.button("review-retry").icon(icon::ARROW_COUNTER_CLOCKWISE).enabled(cursor < rows);
            if main_button(row, retry) {
                let erring =
                    screen.remarks.list.iter().filter(|remark| remark.row == cursor).find_map(|remark| remark.side);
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
    fn cursor(&self) -> usize {
        self.chosen_row.or(self.remarks.list.first().map(|remark| remark.row)).unwrap_or(0)
    }

    fn chart(&mut self, page: &mut Page, names: &[String; 2], rows: usize) {
        let chances = &self.remarks.chances;
        let mut cursor = self.cursor();
        let mut position = t!(page.lang, "turn-number", turn = self.remarks.turn_of(cursor));
        if let Some(chance) = chances.get(cursor) {
            position = format!("{position} · {}", t!(page.lang, "percent", value = (chance * 100.0).round()));
        }
        let title = t!(page.lang, "review-chance-of", name = names[0].as_str());
        page.figure(&title, TextStyle::bold(16.0).color(theme::MUTED), &position, TextStyle::bold(16.0));

        let rect = page.strip(160.0);
        let place = page.chart(rect, rows, &[ChartLine { values: chances, color: theme::GOLD, dashed: false }]);
        let inner = rect.shrink2(vec2(18.0, 14.0));
        for (side, strip) in
            Side::BOTH.into_iter().zip([inner.with_max_y(inner.top() + 20.0), inner.with_min_y(inner.bottom() - 20.0)])
        {
            let label = t!(page.lang, "review-ahead", name = names[side].as_str());
            page.text(strip, &label, TextStyle::bold(16.0).color(theme::corner(side)));
        }
        page.paint(Shape::vline(place(cursor, 0.0).x, rect.y_range(), Stroke::new(2.0, theme::TEXT)));
        for remark in self.remarks.list.iter().rev() {
            let color = remark.side.map_or(theme::GOLD, theme::corner);
            page.paint(Shape::circle_filled(place(remark.row, chances[remark.row]), 5.5, color));
        }
        if page.slider("review-position", &page.say("review-position"), &mut cursor, 0..=rows, 1) {
            self.chosen_row = Some(cursor);
        }
    }

    fn list(&mut self, page: &mut Page, is_complete: bool) {
        if is_complete && self.remarks.list.is_empty() {
            empty_list(page, "review-nothing");
        }
        let cursor = self.cursor();
        page.scroll("remarks", |page| {
            page.gap(6.0);
            for remark in &self.remarks.list {
                let name = format!("remark-{}-{}", remark.row, remark.side.map_or("turning", Side::id));
                let tile = Tile { selected: remark.row == cursor, first: true, ..default() };
                let turn = self.remarks.turn_of(remark.row);
                if tile.show(page, &name, &remark.text, |page| remark_card(page, remark, turn)).pressed {
                    self.chosen_row = Some(remark.row);
                }
            }
        });
    }
}

fn remark_card(page: &mut Page, remark: &Remark, turn: u16) {
    let (symbol, color) =
        remark.side.map_or((icon::LIGHTNING, theme::GOLD), |side| (icon::WARNING, theme::corner(side)));
    let turn = t!(page.lang, "turn-number", turn = turn);
    let head = |page: &mut Page| page.icon_label(symbol, color, &turn, TextStyle::heavy(17.0));
    let body = |page: &mut Page| page.label(&remark.text, TextStyle::plain(17.0).color(theme::TEXT));
    if page.is_cramped() {
        head(page);
        return body(page);
    }
    page.row(|row| {
        row.at_least(36.0);
        row.left(140.0, head);
        row.rest(body);
    });
}
