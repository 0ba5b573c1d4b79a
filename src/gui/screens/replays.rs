//! The list of finished battles.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    time::SystemTime,
};

use bevy::prelude::*;
use bevy_egui::egui::Rect as Area;

use super::add_screen;
use crate::{
    data::{AnyRecord, Problem, Record, read_replay},
    gui::{
        cards::{self, MemberCards},
        navigation::Screen,
        profile::Profile,
        session::Request,
        widgets::{
            Button, FilePicker, Gui, Page, TextStyle, Tile, area, cells,
            theme::{self, icon},
        },
    },
    lang::{Lang, plain, t},
    rules::{Outcome, Side, either},
    store::ReplayFile,
};

const PER_PAGE: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replays>().add_systems(OnEnter(Screen::Replays), list);
    add_screen(app, Screen::Replays, draw);
}

#[derive(Resource, Default)]
struct Replays {
    files: Vec<ReplayFile>,
    /// Only those on the page in view are read.
    read: HashMap<PathBuf, Result<AnyRecord, Problem>>,
    page_number: usize,
    picker: Option<FilePicker>,
}

fn list(mut replays: ResMut<Replays>, profile: Res<Profile>) {
    *replays = Replays { files: profile.store.replays(), page_number: replays.page_number, ..default() };
}

fn draw(mut gui: Gui, mut replays: ResMut<Replays>, mut commands: Commands) {
    let page = &mut gui.page("replays");
    let Replays { files, read, page_number, picker } = &mut *replays;
    page.old_heading("title-replays");
    if Button::new(page.say("open-file")).icon(icon::FOLDER_OPEN).old_show(page, area(988.0, 20.0, 260.0, 44.0)) {
        *picker = Some(FilePicker::for_file("replays-open"));
    }
    if files.is_empty() {
        page.text(area(32.0, 300.0, 1216.0, 60.0), &page.say("replays-none"), TextStyle::plain(20.0).centred());
    }
    let shown = &files[page.old_pager(area(510.0, 660.0, 260.0, 44.0), page_number, files.len(), PER_PAGE)];
    read.retain(|path, _| shown.iter().any(|file| file.path == *path));
    let mut chosen = None;
    for (ReplayFile { path, written, .. }, rect) in
        shown.iter().zip(cells(area(32.0, 82.0, 1216.0, 566.0), 1, PER_PAGE, 8.0))
    {
        let record = read.entry(path.clone()).or_insert_with(|| read_replay(path));
        let title = record
            .as_ref()
            .map_or_else(|_| file_name(path), |record| either!(record, record => title(page.lang, record)));
        if (Tile { first: true, ..default() }).old_show(page, rect, &title).pressed {
            chosen = Some(record.clone());
        }
        page.text(area(rect.left() + 20.0, rect.top() + 12.0, 330.0, 26.0), &title, TextStyle::bold(18.0));
        page.text(
            rect.shrink(20.0).with_min_x(rect.right() - 170.0),
            &age(page.lang, *written),
            TextStyle::plain(14.0).right(),
        );
        let line = match record {
            Ok(record) => either!(&*record, record => summary(page, rect, record)),
            Err(_) => page.say("replays-damaged"),
        };
        page.text(area(rect.left() + 20.0, rect.top() + 40.0, 330.0, 20.0), &line, TextStyle::plain(14.0));
    }
    let chosen = FilePicker::poll(picker, page).map(|path| read_replay(&path)).or(chosen);
    if let Some(record) = chosen.and_then(|record| page.profile.or_report(record)) {
        either!(record, record => {
            commands.write_message(Request::Watch(record, 0));
        });
    }
}

fn file_name(path: &Path) -> String {
    plain(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn title<G: MemberCards>(lang: Lang, record: &Record<G>) -> String {
    t!(lang, "replays-versus", a = record.names[0].as_str(), b = record.names[1].as_str())
}

/// Draws both teams, and returns the line that says how it went.
fn summary<G: MemberCards>(page: &mut Page, rect: Area, record: &Record<G>) -> String {
    let game = page.lang.term("game", G::ID);
    let Some(ending) = record.ending() else {
        return format!("{game} · {}", page.say("replays-unfinished"));
    };
    for side in Side::BOTH {
        let strip = area(rect.left() + [370.0, 714.0][side], rect.top() + 11.0, 312.0, 52.0);
        page.fill(strip.with_min_y(strip.bottom() + 2.0).with_max_y(strip.bottom() + 5.0), 2.0, theme::corner(side));
        for (member, cell) in record.setup.team(side).zip(cells(strip, 6, 1, 0.0)) {
            cards::portrait::<G>(page, cell, member, side, false);
        }
    }
    let result = match ending.outcome() {
        Outcome::Win(side) => t!(page.lang, "result-wins", name = record.names[side].as_str()),
        Outcome::Draw => page.say("result-draw"),
    };
    let turns = G::turn(&record.latest().state);
    format!("{game} · {result} · {}", t!(page.lang, "turn-count", turns = turns))
}

fn age(lang: Lang, written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ 0..60 => t!(lang, "ago-minutes", count = minutes),
        minutes @ 60..1440 => t!(lang, "ago-hours", count = minutes / 60),
        minutes => t!(lang, "ago-days", count = minutes / 1440),
    }
}
