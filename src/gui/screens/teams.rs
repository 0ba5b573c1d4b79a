//! The saved teams, and the ways in and out for them: files and pasted text.

use super::{
    builder::Builder,
    listing::ask_to_delete,
    menu::{add_screen, empty_list, game_tabs, header, main_button},
};
use crate::{
    data::{Imported, parse_team, read_team, team_text},
    gui::{
        cards,
        cards::MemberCards,
        prelude::*,
        widgets::{Clipboard, FilePicker},
    },
    lang::plain,
    store::SavedTeam,
};

const LINE_HEIGHT: f32 = 88.0;
/// A clipboard with more bytes than this holds something other than a team.
const LONGEST_PASTE: usize = 64 << 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TeamsScreen>().add_systems(OnEnter(Screen::Teams), list);
    add_screen(app, Screen::Teams, draw);
}

#[derive(Resource, Default)]
struct TeamsScreen {
    showing_classic: bool,
    free_fight: TeamList<FreeFight>,
    classic: TeamList<Classic>,
}

#[derive(Default)]
struct TeamList<G: MemberCards> {
    teams: Vec<SavedTeam<G>>,
    picker: Option<FilePicker>,
    pasted: Option<String>,
    deleting: Option<usize>,
    /// What to say of a team just exported.
    exported: Option<String>,
}

fn list(mut screen: ResMut<TeamsScreen>, mut profile: ResMut<Profile>) {
    screen.free_fight.list(&mut profile);
    screen.classic.list(&mut profile);
}

fn draw(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    mut screen: ResMut<TeamsScreen>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let page = &mut gui.page("teams");
    if header(page, &page.say("title-teams"), |row| _ = game_tabs(row, &mut screen.showing_classic)) {
        navigation.back();
    }
    let opened = match screen.showing_classic {
        true => screen.classic.show(page, &mut clipboard).map(|builder| commands.insert_resource(builder)),
        false => screen.free_fight.show(page, &mut clipboard).map(|builder| commands.insert_resource(builder)),
    };
    if opened.is_some() {
        navigation.go(Screen::Builder);
    }
}

impl<G: MemberCards> TeamList<G> {
    fn list(&mut self, profile: &mut Profile) {
        let (teams, problems) = profile.store.teams();
        *self = Self { teams, ..default() };
        profile.report_once(problems);
    }

    /// Returns the builder to open.
    fn show(&mut self, page: &mut Page, clipboard: &mut Clipboard) -> Option<Builder<G>> {
        if self.teams.is_empty() {
            empty_list(page, "teams-none");
        }
        let mut edited = None;
        page.scroll(G::ID, |page| {
            page.long_grid(page.width(), LINE_HEIGHT, self.teams.len(), |page, place| {
                if page.boxed(|page| self.line(page, place)) {
                    edited = Some(Builder::editing(self.teams[place].clone()));
                }
            });
        });
        let is_new = page.footer(|page| self.ways_in(page, clipboard));
        let blank = is_new.then(|| Imported { name: String::new(), members: Vec::new(), ignored: Vec::new() });
        let name = t!(page.lang, "teams-default-name", number = self.teams.len() + 1);
        let new = self.import(page).or(blank).map(|imported| Builder::importing(name, imported));
        self.dialogs(page);
        new.or(edited)
    }

    /// Returns whether a new team is wanted.
    fn ways_in(&mut self, page: &mut Page, clipboard: &mut Clipboard) -> bool {
        page.row(|row| {
            if row.button_left(row.page.button("teams-import").icon(icon::FOLDER_OPEN)) {
                self.picker = Some(FilePicker::for_file("teams-import"));
            }
            if row.button_left(row.page.button("teams-paste").icon(icon::CLIPBOARD_TEXT)) {
                self.pasted = Some(clipboard.text().filter(|text| text.len() <= LONGEST_PASTE).unwrap_or_default());
            }
            main_button(row, row.page.button("teams-new").icon(icon::PLUS_CIRCLE))
        })
    }

    /// Returns whether the team is to be edited.
    fn line(&mut self, page: &mut Page, place: usize) -> bool {
        let team = &self.teams[place];
        let is_cramped = page.is_cramped();
        let buttons = [("delete", icon::TRASH), ("teams-export", icon::EXPORT), ("teams-edit", icon::PENCIL_SIMPLE)];
        let [delete, export, edit] = page.row(|row| {
            let pressed = buttons.map(|(key, symbol)| {
                let name = format!("team-{}-{}", place + 1, key.trim_start_matches("teams-"));
                let button = row.page.button(key).named(name);
                row.button_right(if is_cramped { button.only_icon(symbol) } else { button.icon(symbol) })
            });
            row.right((row.width() * 0.6).min(400.0), |page| {
                let strip = page.strip(56.0);
                cards::portraits::<G>(page, strip, &team.members, Side::A);
            });
            row.rest(|page| {
                let strip = page.strip(56.0);
                page.centred_paragraph(strip, &team.name, TextStyle::bold(19.0));
            });
            pressed
        });
        if export {
            page.context().copy_text(team_text(team));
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
        let (import, cancel) = page.dialog("paste", &page.say("teams-paste"), 760.0, |page| {
            page.text_area("teams-text", text, &page.lang.term("teams-paste-hint", G::ID), 400.0);
            page.focus_first("teams-text");
            page.footer(|page| {
                page.row(|row| {
                    let import = main_button(row, row.page.button("teams-read"));
                    (import, row.button_left(row.page.button("cancel").key(Action::Back)))
                })
            })
        });
        let imported = if import { page.profile.or_report(parse_team(text, &pool)) } else { None };
        self.pasted.take_if(|_| cancel || imported.is_some());
        imported
    }

    fn dialogs(&mut self, page: &mut Page) {
        self.exported.take_if(|text| page.question(&page.say("teams-export"), text, &["ok"]).is_some());
        let Some(team) = self.deleting.and_then(|place| self.teams.get(place)) else { return };
        match ask_to_delete(page, &team.name) {
            Some(false) => self.deleting = None,
            Some(true) => {
                let deleted = page.profile.store.delete_team(team);
                page.profile.or_report(deleted);
                self.list(page.profile);
            }
            None => {}
        }
    }
}
