//! The settings screen.

use super::{
    backups::Backups,
    menu::{add_screen, header, labelled},
};
use crate::{
    gui::{
        prelude::*,
        widgets::{FilePicker, file_name},
    },
    store::Settings,
};

/// Each language in its own words, so that anyone can find theirs.
const LANGUAGES: [&str; 3] = ["English", "Français", "Español"];
const SCALES: [u8; 8] = [70, 80, 90, 100, 125, 150, 175, 200];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Settings, draw);
}

/// The speeds of animation to choose from; 0 is instant.
pub(super) fn speeds(lang: Lang) -> [(u8, String); 4] {
    [1, 2, 4, 0].map(|speed| (speed, if speed == 0 { t!(lang, "speed-instant") } else { format!("{speed}×") }))
}

#[derive(Clone, Copy)]
enum Group {
    Display,
    Play,
}

fn draw(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    mut backups: ResMut<Backups>,
    mut picker: Local<Option<FilePicker>>,
) {
    let page = &mut gui.page("settings");
    let back = header(page, &page.say("title-settings"), |row| {
        if row.button_right(row.page.button("settings-change-keys").icon(icon::KEYBOARD)) {
            navigation.go(Screen::Keys);
        }
    });
    if back {
        navigation.back();
    }
    let mut settings = page.profile.settings.clone();
    page.scroll("settings", |page| {
        page.grid(560.0, [Group::Display, Group::Play], |page, group| {
            page.boxed(|page| match group {
                Group::Display => display(page, &mut settings, &mut picker),
                Group::Play => play(page, &mut settings),
            });
        });
        page.boxed(|page| backups.buttons(page));
    });
    if let Some(folder) = FilePicker::poll(&mut picker, page) {
        settings.sprites = Some(folder);
        page.profile.sprites_flag = None;
    }
    page.profile.settings = settings;
}

fn display(page: &mut Page, settings: &mut Settings, picker: &mut Option<FilePicker>) {
    let language =
        |(lang, name): (Lang, &str)| (lang, Button::new(name.to_owned()).named(format!("language-{}", lang.code())));
    let mut lang = page.lang;
    if options(page, "settings-language", &mut lang, Lang::ALL.into_iter().zip(LANGUAGES).map(language)) {
        settings.lang = Some(lang);
        page.profile.lang_flag = None;
    }
    let scale = |scale: u8| (scale, Button::new(t!(lang, "percent", value = scale)).named(format!("scale-{scale}")));
    options(page, "settings-scale", &mut settings.scale, SCALES.map(scale));

    let pack = page.profile.sprites().map(file_name);
    let own = Button::new(pack.clone().unwrap_or_else(|| page.say("sprites-choose"))).named("sprites-choose");
    let choices = [(false, page.button("sprites-built-in")), (true, own.icon(icon::FOLDER_OPEN))];
    let mut is_own = pack.is_some();
    match (options(page, "settings-sprites", &mut is_own, choices), is_own) {
        (true, true) => *picker = Some(FilePicker::for_folder("sprites-folder")),
        (true, false) => (settings.sprites, page.profile.sprites_flag) = (None, None),
        (false, _) => {}
    }
    switch(page, "settings-full-screen", &mut settings.full_screen);
    switch(page, "settings-reduced-motion", &mut settings.reduced_motion);
}

fn play(page: &mut Page, settings: &mut Settings) {
    for (key, value) in
        [("settings-speed", &mut settings.speed), ("settings-watching-speed", &mut settings.watching_speed)]
    {
        let speeds =
            speeds(page.lang).map(|(speed, label)| (speed, Button::new(label).named(format!("{key}-{speed}"))));
        options(page, key, value, speeds);
    }
    let mut tips = !settings.tutorial_done;
    if switch(page, "settings-tips", &mut tips) && tips {
        settings.tips_seen.clear();
    }
    settings.tutorial_done = !tips;
    switch(page, "settings-hints", &mut settings.hints);
    volume(page, "settings-music", &mut settings.music);
    volume(page, "settings-effects", &mut settings.effects);
    switch(page, "settings-mute", &mut settings.mute);
}

fn options<T: PartialEq>(
    page: &mut Page,
    key: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, Button)>,
) -> bool {
    page.label(&page.say(key), TextStyle::bold(17.0));
    let pressed = page.options(value, options);
    page.space(4.0);
    pressed
}

fn switch(page: &mut Page, key: &str, value: &mut bool) -> bool {
    labelled(page, key, 0.5, |page| page.switch(key, value))
}

fn volume(page: &mut Page, key: &str, value: &mut u8) {
    let mut percent = usize::from(*value);
    labelled(page, key, 0.3, |page| {
        page.row(|row| {
            row.right(64.0, |page| {
                page.label(&t!(page.lang, "percent", value = percent), TextStyle::bold(17.0).right())
            });
            row.rest(|page| page.slider(key, &page.say(key), &mut percent, 0..=100, 5));
        });
    });
    *value = percent as u8;
}
