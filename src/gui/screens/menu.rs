//! What the menus have in common.

use bevy::ecs::system::ScheduleSystem;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::{
    art::{Gesture, Person, Picture},
    prelude::*,
    widgets::{Draw, Row},
};

/// Runs `draw` on every frame in which `screen` is showing.
pub(super) fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(screen)));
}

/// A menu's title, its way back, and any `extras` on the right. Returns whether the player wants to go back.
pub(super) fn header(page: &mut Page, title: &str, extras: impl FnOnce(&mut Row)) -> bool {
    page.row(|row| {
        let back = row.button_left(row.page.button("back").icon(icon::CARET_LEFT).key(Action::Back));
        row.space(6.0);
        extras(row);
        let size = if row.page.is_cramped() { 22.0 } else { 32.0 };
        row.rest(|page| page.label(title, TextStyle::heavy(size)));
        row.page.announce("screen", title);
        back
    })
}

/// The tabs that choose between the two games. Returns whether one was pressed.
pub(super) fn game_tabs(row: &mut Row, classic: &mut bool) -> bool {
    let games = [(false, "game-free-fight"), (true, "game-classic")].map(|(game, key)| (game, row.page.button(key)));
    let width = if row.page.is_cramped() { 250.0 } else { 368.0 };
    row.right(width, |page| page.options(classic, games))
}

/// Opens the type chart, which is shown for as long as `open` is set.
pub(super) fn type_chart_button(row: &mut Row, open: &mut bool) {
    let button = row.page.button("action-type-chart").icon(icon::TABLE).key(Action::TypeChart);
    *open |= row.button_right(if row.page.is_cramped() { button.only_icon(icon::TABLE) } else { button });
}

/// Nothing where the game has no address. `copied` remembers the last link that was taken.
pub(super) fn copy_link_button(row: &mut Row, link: Option<String>, copied: &mut Option<String>) {
    let Some(link) = link else { return };
    let key = if copied.as_ref() == Some(&link) { "career-copied" } else { "link-copy" };
    if row.button_right(row.page.button(key).named("link-copy").icon(icon::LINK)) {
        row.page.context().copy_text(link.clone());
        *copied = Some(link);
    }
}

/// The gold button at the right of a footer. Returns whether it was pressed.
pub(super) fn main_button(row: &mut Row, button: Button) -> bool {
    let (width, height) = if row.page.is_cramped() { (200.0, 48.0) } else { (280.0, 60.0) };
    let button = button.primary(true).height(height);
    row.right(button.width(row.page).max(width), |page| button.show(page))
}

/// A control with its name on the left.
pub(super) fn labelled<T>(page: &mut Page, key: &str, share: f32, control: impl FnOnce(&mut Page) -> T) -> T {
    page.row(|row| {
        row.left(row.width() * share, |page| page.label(&page.say(key), TextStyle::bold(17.0)));
        row.rest(control)
    })
}

/// What a list says when it has nothing in it.
pub(super) fn empty_list(page: &mut Page, key: &str) {
    let height = (page.room().height() * 0.45).min(220.0);
    page.space(height * 0.4);
    let strip = page.strip(height);
    page.picture(
        Rect::from_center_size(strip.center(), vec2(height * 4.0 / 3.0, height)),
        Picture::Effect("box"),
        Side::A,
        Color32::WHITE,
    );
    page.label(&page.say(key), TextStyle::bold(20.0).centred());
}

/// A person `height` tall. The drawing's empty sides may reach beyond a narrow cell.
pub(super) fn person(page: &mut Page, height: f32, person: Person, facing: Side) {
    let strip = page.strip(height);
    let square = Rect::from_center_size(strip.center(), [height; 2].into());
    page.picture(square, Picture::Person(person, Gesture::Ready), facing, Color32::WHITE);
}

/// The width of the board that tells of one scrapper, beside a list of them.
pub(super) fn details_width(page: &Page) -> f32 {
    if page.is_tiny() { 300.0 } else { 368.0 }
}
