//! The title screen.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    add_screen,
    set_up::{Mode, SetUp},
};
use crate::{
    data::{AnyRecord, Seat},
    gui::{
        art::Picture,
        navigation::Screen,
        profile::Profile,
        session::Request,
        widgets::{Anchor, Button, Gui, Page, area, cells, theme::icon},
    },
    lang::{plain, t},
    rules::{Side, either},
    store::SaveSlot,
};

const MODES: [(&str, &str, Mode); 3] = [
    ("title-play", icon::BOXING_GLOVE, Mode::Play),
    ("title-two-players", icon::USERS, Mode::TwoPlayers),
    ("title-watch", icon::EYE, Mode::Watch),
];
const MENUS: [(&str, &str, Screen); 6] = [
    ("title-replays", icon::FILM_STRIP, Screen::Replays),
    ("title-teams", icon::CARDS, Screen::Teams),
    ("title-catalogue", icon::BOOK_OPEN, Screen::Catalogue),
    ("title-records", icon::MEDAL, Screen::Records),
    ("title-how-to-play", icon::QUESTION, Screen::HowToPlay),
    ("title-settings", icon::GEAR, Screen::Settings),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saved>();
    app.add_systems(OnEnter(Screen::Title), find_save).add_systems(OnExit(Screen::Title), let_go_of_save);
    add_screen(app, Screen::Title, draw);
}

#[derive(Resource, Default)]
struct Saved {
    battle: Option<(SaveSlot, AnyRecord)>,
    /// A program named in the save is never started unasked.
    confirming: Option<Vec<Seat>>,
}

#[derive(Clone, Copy)]
enum Answer {
    NotNow,
    Resume,
    Abandon,
}

fn find_save(mut saved: ResMut<Saved>, mut profile: ResMut<Profile>) {
    let (saves, problems) = profile.store.saves();
    saved.battle = saves.first().and_then(|save| profile.store.claim_save(&save.path).ok()?);
    profile.report_once(problems);
}

fn let_go_of_save(mut saved: ResMut<Saved>) {
    *saved = Saved::default();
}

fn draw(
    mut gui: Gui,
    mut saved: ResMut<Saved>,
    mut set_up: ResMut<SetUp>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    let page = &mut gui.page("title");
    page.anchor(Anchor::Top);
    page.picture(area(400.0, 10.0, 480.0, 210.0), Picture::Logo, Side::A, Color32::WHITE);
    page.anchor(Anchor::Footer);

    let can_continue = saved.battle.is_some();
    let mut row = cells(area(32.0, 564.0, 1216.0, 76.0), 4 + usize::from(can_continue), 1, 12.0);
    if let Some((_, record)) = &saved.battle
        && let Some(rect) = row.next()
        && Button::new(page.say("title-continue")).icon(icon::PLAY).primary(true).old_show(page, rect)
    {
        saved.confirming = Some(either!(record, record => record.seats.iter().flatten().cloned().collect()));
    }
    for ((key, symbol, mode), rect) in MODES.into_iter().zip(&mut row) {
        if Button::new(page.say(key)).icon(symbol).primary(mode == Mode::Play && !can_continue).old_show(page, rect) {
            set_up.enter(mode);
            page.navigation.go(Screen::SetUp);
        }
    }
    if row.any(|rect| Button::new(page.say("title-challenges")).icon(icon::TROPHY).old_show(page, rect)) {
        page.navigation.go(Screen::Challenges);
    }
    let mut row = cells(area(32.0, 654.0, 1216.0, 48.0), MENUS.len() + 1, 1, 12.0);
    for ((key, symbol, screen), rect) in MENUS.into_iter().zip(&mut row) {
        if Button::new(page.say(key)).icon(symbol).old_show(page, rect) {
            page.navigation.go(screen);
        }
    }
    if row.any(|rect| Button::new(page.say("title-quit")).icon(icon::POWER).old_show(page, rect)) {
        exit.write(AppExit::Success);
    }

    if let Some(answer) = saved.confirming.as_ref().and_then(|seats| confirm(page, seats))
        && saved.confirming.take().is_some()
        && let Some((slot, record)) = saved.battle.take()
    {
        match answer {
            Answer::NotNow => drop(slot),
            Answer::Resume => either!(record, record => _ = commands.write_message(Request::Continue(slot, record))),
            Answer::Abandon => slot.discard(),
        }
        // Unless a battle has begun, this save or an older one is on offer again.
        commands.run_system_cached(find_save);
    }
}

/// Asks before starting any program that a save names. `None` until it is answered.
fn confirm(page: &mut Page, seats: &[Seat]) -> Option<Answer> {
    let programs = seats.iter().filter_map(|seat| match seat {
        Seat::Program(command) => Some(plain(command)),
        _ => None,
    });
    let programs: Vec<_> = programs.collect();
    if programs.is_empty() {
        return Some(Answer::Resume);
    }
    let text = t!(page.lang, "continue-program", command = programs.join("\n"));
    page.question(&page.say("continue-program-title"), &text, &["cancel", "continue-program-start", "leave-abandon"])
        .map(|place| [Answer::NotNow, Answer::Resume, Answer::Abandon][place])
}
