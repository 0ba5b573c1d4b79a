//! The saved teams, and the ways in and out for them: files and pasted text.

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard,
    egui::{Rect as Area, vec2},
};

use super::{add_screen, builder::Builder, game_tabs};
use crate::{
    data::{Imported, parse_team, read_team, team_text},
    gui::{
        cards::{self, MemberCards},
        keys::Action,
        navigation::Screen,
        profile::Profile,
        widgets::{Button, FilePicker, Gui, Page, TextStyle, area, cells, theme::icon},
    },
    lang::{plain, t},
    rules::{Classic, FreeFight, Side, TEAM_SIZE},
    store::SavedTeam,
};

const PER_PAGE: usize = 6;
/// A clipboard with more bytes than this holds something other than a team.
const LONGEST_PASTE: usize = 64 << 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelves>().add_systems(OnEnter(Screen::Teams), list);
    add_screen(app, Screen::Teams, draw);
}

#[derive(Resource, Default)]
struct Shelves {
    showing_classic: bool,
    free_fight: Shelf<FreeFight>,
    classic: Shelf<Classic>,
}

#[derive(Default)]
struct Shelf<G: MemberCards> {
    teams: Vec<SavedTeam<G>>,
    page_number: usize,
    picker: Option<FilePicker>,
    pasted: Option<String>,
    deleting: Option<usize>,
    /// What to say of a team just exported.
    exported: Option<String>,
}

fn list(mut shelves: ResMut<Shelves>, mut profile: ResMut<Profile>) {
    shelves.free_fight.list(&mut profile);
    shelves.classic.list(&mut profile);
}

fn draw(mut gui: Gui, mut shelves: ResMut<Shelves>, mut clipboard: ResMut<EguiClipboard>, mut commands: Commands) {
    let page = &mut gui.page("teams");
    page.old_heading("title-teams");
    game_tabs(page, &mut shelves.showing_classic);
    match shelves.showing_classic {
        true => shelves.classic.show(page, &mut clipboard, &mut commands),
        false => shelves.free_fight.show(page, &mut clipboard, &mut commands),
    }
}

impl<G: MemberCards> Shelf<G> {
    fn list(&mut self, profile: &mut Profile) {
        let (teams, problems) = profile.store.teams();
        *self = Self { teams, page_number: self.page_number, ..default() };
        profile.report_once(problems);
    }

    fn show(&mut self, page: &mut Page, clipboard: &mut EguiClipboard, commands: &mut Commands) {
        if self.teams.is_empty() {
            page.text(area(32.0, 300.0, 1216.0, 60.0), &page.say("teams-none"), TextStyle::plain(20.0).centred());
        }
        let mut opened = None;
        let shown = page.old_pager(area(32.0, 646.0, 260.0, 48.0), &mut self.page_number, self.teams.len(), PER_PAGE);
        for (place, rect) in shown.zip(cells(area(32.0, 82.0, 1216.0, 542.0), 1, PER_PAGE, 8.0)) {
            if self.row(page, rect, place) {
                opened = Some(Builder::editing(self.teams[place].clone()));
            }
        }
        if Button::new(page.say("teams-import")).icon(icon::FOLDER_OPEN).old_show(page, area(444.0, 640.0, 260.0, 60.0))
        {
            self.picker = Some(FilePicker::for_file("teams-import"));
        }
        if Button::new(page.say("teams-paste"))
            .icon(icon::CLIPBOARD_TEXT)
            .old_show(page, area(716.0, 640.0, 260.0, 60.0))
        {
            self.pasted = Some(clipboard.get_text().filter(|text| text.len() <= LONGEST_PASTE).unwrap_or_default());
        }
        let name = t!(page.lang, "teams-default-name", number = self.teams.len() + 1);
        if Button::new(page.say("teams-new"))
            .icon(icon::PLUS_CIRCLE)
            .primary(true)
            .old_show(page, area(988.0, 640.0, 260.0, 60.0))
        {
            opened = Some(Builder::importing(name.clone(), Imported { members: Vec::new(), ignored: Vec::new() }));
        }
        if let Some(builder) = self.import(page).map(|imported| Builder::importing(name, imported)).or(opened) {
            commands.insert_resource(builder);
            page.navigation.go(Screen::Builder);
        }
        self.dialogs(page);
    }

    /// Returns whether the team is to be edited.
    fn row(&mut self, page: &mut Page, rect: Area, place: usize) -> bool {
        let team = &self.teams[place];
        page.panel(rect);
        page.text(area(rect.left() + 24.0, rect.top(), 280.0, rect.height()), &team.name, TextStyle::bold(19.0));
        for (member, cell) in
            team.members.iter().zip(cells(area(rect.left() + 316.0, rect.top() + 8.0, 420.0, 68.0), TEAM_SIZE, 1, 2.0))
        {
            cards::portrait::<G>(page, cell, member, Side::A, false);
        }
        let buttons =
            [("teams-edit", icon::PENCIL_SIMPLE), ("teams-export", icon::EXPORT), ("teams-delete", icon::TRASH)];
        let mut row = cells(area(rect.right() - 460.0, rect.top() + 20.0, 440.0, 44.0), buttons.len(), 1, 8.0);
        let [edit, export, delete] = buttons.map(|(key, symbol)| {
            row.next().is_some_and(|cell| Button::new(page.say(key)).icon(symbol).old_show(page, cell))
        });
        if export {
            page.context().copy_text(team_text::<G>(&team.members));
            let written = page.profile.store.export_team(team);
            let path = page.profile.or_report(written);
            self.exported = path.map(|path| t!(page.lang, "teams-exported", path = plain(&path.to_string_lossy())));
        }
        if delete {
            self.deleting = Some(place);
        }
        edit
    }

    fn import(&mut self, page: &mut Page) -> Option<Imported<G>> {
        let pool = G::pool(page.profile);
        if let Some(path) = FilePicker::poll(&mut self.picker, page) {
            return page.profile.or_report(read_team(&path, &pool));
        }
        // The text is kept while its problem is shown, so that it can be put right.
        let text = self.pasted.as_mut().filter(|_| page.profile.problems.is_empty())?;
        let (cancel, import) = page.old_dialog(&page.say("teams-paste"), vec2(760.0, 560.0), |page| {
            let field = area(28.0, 70.0, 704.0, 400.0);
            page.old_field(field, text, &page.lang.term("teams-paste-hint", G::ID));
            page.old_focus_first(field);
            let import =
                Button::new(page.say("teams-read")).primary(true).old_show(page, area(386.0, 486.0, 346.0, 48.0));
            (Button::new(page.say("cancel")).key(Action::Back).old_show(page, area(28.0, 486.0, 346.0, 48.0)), import)
        });
        let imported = if import { page.profile.or_report(parse_team(text, &pool)) } else { None };
        self.pasted.take_if(|_| cancel || imported.is_some());
        imported
    }

    fn dialogs(&mut self, page: &mut Page) {
        self.exported.take_if(|text| page.question(&page.say("teams-export"), text, &["ok"]).is_some());
        let Some(team) = self.deleting.and_then(|place| self.teams.get(place)) else { return };
        let text = t!(page.lang, "teams-delete-question", name = team.name.as_str());
        match page.question(&page.say("teams-delete"), &text, &["cancel", "teams-delete"]) {
            Some(0) => self.deleting = None,
            Some(_) => {
                let deleted = page.profile.store.delete_team(team);
                page.profile.or_report(deleted);
                self.list(page.profile);
            }
            None => {}
        }
    }
}
