//! The list of finished battles.

use std::{collections::HashMap, path::PathBuf};

use super::{
    listing::{LINE_HEIGHT, Listing, Wish, ask_to_delete, rules_and_ais, versus},
    menu::{add_screen, empty_list, header},
};
use crate::{
    data::{AnyRecord, FileFormat, Problem, Record, read_replay},
    gui::{
        prelude::*,
        session::{Request, names_in},
        widgets::{FilePicker, file_name},
    },
    rules::{ByGame, Engine, Outcome, either},
    store::ReplayFile,
};

const GAMES: [&str; 2] = [FreeFight::ID, Classic::ID];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replays>().add_systems(OnEnter(Screen::Replays), list);
    add_screen(app, Screen::Replays, draw);
}

#[derive(Resource, Default)]
struct Replays {
    game: Option<&'static str>,
    exhibitions: Option<bool>,
    /// Those that pass both filters.
    files: Vec<ReplayFile>,
    /// Only those in view are read.
    read: HashMap<PathBuf, Entry>,
    deleting: Option<(PathBuf, String)>,
    picker: Option<FilePicker>,
}

struct Entry {
    record: Result<AnyRecord, Problem>,
    is_finished: bool,
    title: String,
    detail: String,
}

fn list(mut replays: ResMut<Replays>, profile: Res<Profile>) {
    replays.list(&profile);
}

fn draw(mut gui: Gui, mut navigation: ResMut<Navigation>, mut replays: ResMut<Replays>, mut commands: Commands) {
    let page = &mut gui.page("replays");
    let back = header(page, &page.say("title-replays"), |row| {
        if row.button_right(row.page.button("open-file").icon(icon::FOLDER_OPEN)) {
            replays.picker = Some(FilePicker::for_file("replays-open"));
        }
    });
    if back {
        navigation.back();
    }
    replays.filters(page);
    if replays.files.is_empty() {
        let is_filtered = replays.game.is_some() || replays.exhibitions.is_some();
        empty_list(page, if is_filtered { "replays-no-match" } else { "replays-none" });
    }
    let listed = page.scroll(&format!("{:?}-{:?}", replays.game, replays.exhibitions), |page| replays.lines(page));
    let chosen = FilePicker::poll(&mut replays.picker, page).map(|path| read_replay(&path)).or(listed);
    if let Some(record) = chosen.and_then(|record| page.profile.or_report(record)) {
        either!(record, record => _ = commands.write_message(Request::Watch(record, 0)));
    }
    replays.confirm_deletion(page);
}

impl Replays {
    fn list(&mut self, profile: &Profile) {
        self.read.clear();
        self.files = profile.store.replays();
        self.files.retain(|file| {
            self.exhibitions.is_none_or(|wanted| file.exhibition == wanted)
                && self.game.is_none_or(|wanted| game_of(file) == Some(wanted))
        });
    }

    fn filters(&mut self, page: &mut Page) {
        let games =
            [(None, "replays-both-games"), (Some(GAMES[0]), "game-free-fight"), (Some(GAMES[1]), "game-classic")];
        let kinds = [(None, "replays-all"), (Some(false), "replays-played"), (Some(true), "replays-exhibitions")];
        let mut changed = false;
        page.grid(480.0, [true, false], |page, is_game| {
            changed |= match is_game {
                true => page.options(&mut self.game, games.map(|(game, key)| (game, page.button(key)))),
                false => page.options(&mut self.exhibitions, kinds.map(|(kind, key)| (kind, page.button(key)))),
            };
        });
        if changed {
            self.list(page.profile);
        }
    }

    /// Returns the replay to open.
    fn lines(&mut self, page: &mut Page) -> Option<Result<AnyRecord, Problem>> {
        let mut chosen = None;
        let mut in_view_before = std::mem::take(&mut self.read);
        page.long_grid(page.width(), LINE_HEIGHT, self.files.len(), |page, place| {
            let file = &self.files[place];
            let entry = in_view_before.remove(&file.path).unwrap_or_else(|| Entry::read(page.profile, file));
            let listing = Listing {
                name: format!("replay-{}", place + 1),
                title: entry.title.clone(),
                detail: entry.detail.clone(),
                written: file.written,
                teams: entry.record.as_ref().ok().filter(|_| entry.is_finished),
            };
            match listing.show(page) {
                Some(Wish::Open) => chosen = Some(entry.record.clone()),
                Some(Wish::Delete) => self.deleting = Some((file.path.clone(), entry.title.clone())),
                None => {}
            }
            self.read.insert(file.path.clone(), entry);
        });
        chosen
    }

    fn confirm_deletion(&mut self, page: &mut Page) {
        let Some((path, title)) = &self.deleting else { return };
        let Some(is_sure) = ask_to_delete(page, title) else { return };
        if is_sure {
            let deleted = page.profile.store.delete_replay(path);
            page.profile.or_report(deleted);
            self.list(page.profile);
        }
        self.deleting = None;
    }
}

impl Entry {
    fn read(profile: &Profile, file: &ReplayFile) -> Self {
        let lang = profile.lang();
        let record = read_replay(&file.path);
        let (title, detail) = match &record {
            Ok(record) => {
                let summary = either!(record, record => summary(profile, record));
                (versus(profile, record), format!("{} · {summary}", rules_and_ais(lang, record)))
            }
            Err(_) => (file_name(&file.path), t!(lang, "replays-damaged")),
        };
        let is_finished = record.as_ref().is_ok_and(|record| either!(record, record => record.ending().is_some()));
        Self { record, is_finished, title, detail }
    }
}

/// The game's own files are named after their game, so only others have to be read.
fn game_of(file: &ReplayFile) -> Option<&'static str> {
    let name = file_name(&file.path);
    GAMES.into_iter().find(|game| name.starts_with(game)).or_else(|| match read_replay(&file.path).ok()? {
        ByGame::FreeFight(_) => Some(FreeFight::ID),
        ByGame::Classic(_) => Some(Classic::ID),
    })
}

fn summary<G: FileFormat>(profile: &Profile, record: &Record<G>) -> String {
    let lang = profile.lang();
    let names = names_in(record, lang, &profile.settings);
    let result = match record.ending().map(|ending| ending.outcome()) {
        Some(Outcome::Win(side)) => t!(lang, "result-wins", name = names[side].as_str()),
        Some(Outcome::Draw) if record.forfeit.is_some() => t!(lang, "banner-double-forfeit"),
        Some(Outcome::Draw) => t!(lang, "result-draw"),
        None => t!(lang, "replays-unfinished"),
    };
    let turns = t!(lang, "turn-count", turns = G::turn(&record.latest().state));
    format!("{result} · {turns}")
}
