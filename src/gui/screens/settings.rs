//! The settings screen.

use bevy::prelude::*;
use bevy_egui::egui::Rect as Area;

use super::add_screen;
use crate::{
    gui::{
        navigation::Screen,
        widgets::{Button, FilePicker, Gui, Page, TextStyle, area, cells, theme::icon},
    },
    lang::{Lang, plain, t},
};

/// Each language in its own words, so that anyone can find theirs.
const LANGUAGES: [&str; 3] = ["English", "Français", "Español"];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Settings, draw);
}

/// The speeds of animation to choose from; 0 is instant.
pub(super) fn speeds(lang: Lang) -> [(u8, String); 4] {
    [1, 2, 4, 0].map(|speed| (speed, if speed == 0 { t!(lang, "speed-instant") } else { format!("{speed}×") }))
}

fn draw(mut gui: Gui, mut picker: Local<Option<FilePicker>>) {
    let page = &mut gui.page("settings");
    page.old_heading("title-settings");
    let columns = [area(32.0, 82.0, 600.0, 618.0), area(648.0, 82.0, 600.0, 618.0)];
    columns.into_iter().for_each(|column| page.panel(column));
    let mut slots = columns.into_iter().flat_map(|column| cells(column.shrink(24.0), 1, 6, 22.0));
    let mut slot = |page: &Page, key| {
        let slot = slots.next().unwrap_or(Area::ZERO);
        page.text(slot.with_max_y(slot.top() + 26.0), &page.say(key), TextStyle::bold(17.0));
        slot.with_min_y(slot.top() + 32.0)
    };
    let mut settings = page.profile.settings.clone();

    let mut lang = page.lang;
    if page.old_options(
        slot(page, "settings-language"),
        &mut lang,
        Lang::ALL.into_iter().zip(LANGUAGES.map(str::to_owned)),
    ) {
        (settings.lang, page.profile.lang_flag) = (Some(lang), None);
    }
    page.old_options(slot(page, "settings-speed"), &mut settings.speed, speeds(page.lang));
    for (key, value) in [("settings-music", &mut settings.music), ("settings-effects", &mut settings.effects)] {
        let rect = slot(page, key);
        percent(page, rect, key, value);
    }
    page.old_switch(slot(page, "settings-mute"), &mut settings.mute);
    page.old_switch(slot(page, "settings-hints"), &mut settings.hints);
    page.old_switch(slot(page, "settings-full-screen"), &mut settings.full_screen);
    let scales = [70, 80, 90, 100].map(|scale| (scale, t!(page.lang, "percent", value = scale)));
    page.old_options(slot(page, "settings-scale"), &mut settings.scale, scales);
    page.old_switch(slot(page, "settings-reduced-motion"), &mut settings.reduced_motion);

    let (ours, theirs) = slot(page, "settings-sprites").split_left_right_at_fraction(0.4);
    let pack =
        page.profile.sprites().map(|folder| plain(&folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy()));
    if Button::new(page.say("sprites-built-in")).selected(pack.is_none()).old_show(page, ours) {
        (settings.sprites, page.profile.sprites_flag) = (None, None);
    }
    let button = Button::new(pack.clone().unwrap_or_else(|| page.say("sprites-choose"))).icon(icon::FOLDER_OPEN);
    if button.selected(pack.is_some()).old_show(page, theirs.with_min_x(theirs.left() + 8.0)) {
        *picker = Some(FilePicker::for_folder("sprites-folder"));
    }
    let mut tutorial = !settings.tutorial_done;
    page.old_switch(slot(page, "settings-tutorial"), &mut tutorial);
    settings.tutorial_done = !tutorial;
    let rect = slot(page, "settings-keys");
    if Button::new(page.say("settings-change-keys")).icon(icon::KEYBOARD).old_show(page, rect) {
        page.navigation.go(Screen::Keys);
    }
    if let Some(folder) = FilePicker::poll(&mut picker, page) {
        (settings.sprites, page.profile.sprites_flag) = (Some(folder), None);
    }
    page.profile.settings = settings;
}

fn percent(page: &mut Page, rect: Area, key: &str, value: &mut u8) {
    let (slider, figure) = rect.split_left_right_at_x(rect.right() - 70.0);
    let mut wide = usize::from(*value);
    page.old_slider(slider, &page.say(key), &mut wide, 0..=100, 5);
    *value = wide as u8;
    page.text(figure, &t!(page.lang, "percent", value = *value), TextStyle::bold(17.0).right());
}
