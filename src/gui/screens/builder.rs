//! The team builder.

use bevy::prelude::*;

use super::add_screen;
use crate::{
    data::Imported,
    gui::{
        cards::{self, Browser, Editor, MemberCards},
        navigation::Screen,
        widgets::{
            Button, Gui, Page, TextStyle, Tile, area, cells,
            theme::{self, icon},
        },
    },
    lang::{Phrase, plain, t},
    rules::{Classic, FreeFight, TEAM_SIZE},
    store::SavedTeam,
};

const LONGEST_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Builder, draw::<FreeFight>.run_if(resource_exists::<Builder<FreeFight>>));
    add_screen(app, Screen::Builder, draw::<Classic>.run_if(resource_exists::<Builder<Classic>>));
    app.add_systems(OnExit(Screen::Builder), |mut commands: Commands| {
        commands.remove_resource::<Builder<FreeFight>>();
        commands.remove_resource::<Builder<Classic>>();
    });
}

#[derive(Resource)]
pub(super) struct Builder<G: MemberCards> {
    team: SavedTeam<G>,
    /// The name and members as stored, to know whether leaving would lose anything.
    stored: (String, Vec<G::Member>),
    /// What an import left out, until that has been said.
    ignored: Vec<Phrase>,
    selected: Option<usize>,
    browser: Browser,
    editor: Editor,
    leaving: bool,
}

impl<G: MemberCards> Builder<G> {
    pub(super) fn editing(team: SavedTeam<G>) -> Self {
        let (stored, selected) = ((team.name.clone(), team.members.clone()), team.members.first().map(|_| 0));
        Self { team, stored, ignored: Vec::new(), selected, browser: default(), editor: default(), leaving: false }
    }

    pub(super) fn importing(name: String, Imported { members, ignored }: Imported<G>) -> Self {
        Self { ignored, stored: (name.clone(), Vec::new()), ..Self::editing(SavedTeam { name, members, file: None }) }
    }

    fn slots(&mut self, page: &mut Page) {
        for (slot, rect) in cells(area(32.0, 82.0, 672.0, 112.0), TEAM_SIZE, 1, 8.0).enumerate() {
            let Some(member) = self.team.members.get(slot) else {
                page.panel(rect);
                page.text(rect, &(slot + 1).to_string(), TextStyle::heavy(26.0).centred().color(theme::RAISED));
                continue;
            };
            if cards::old_tile::<G>(page, rect, member, Tile { selected: self.selected == Some(slot), ..default() }).0 {
                self.selected = Some(slot);
            }
        }
        let (slot, members) = (self.selected.unwrap_or(0), &mut self.team.members);
        if Button::new(page.say("builder-earlier"))
            .icon(icon::ARROW_FAT_LEFT)
            .enabled(slot > 0)
            .old_show(page, area(716.0, 82.0, 148.0, 52.0))
        {
            members.swap(slot, slot - 1);
            self.selected = Some(slot - 1);
        }
        let remove = Button::new(page.say("builder-remove")).icon(icon::TRASH).enabled(self.selected.is_some());
        if remove.old_show(page, area(716.0, 142.0, 148.0, 52.0)) {
            members.remove(slot);
            self.selected = members.len().checked_sub(1).map(|last| last.min(slot));
        }
    }

    fn save(&mut self, page: &mut Page) {
        self.team.name = plain(&self.team.name);
        let saved = page.profile.store.save_team(&mut self.team);
        if page.profile.or_report(saved).is_some() {
            page.navigation.back();
        }
    }
}

fn draw<G: MemberCards>(mut gui: Gui, mut builder: ResMut<Builder<G>>) {
    let (page, builder) = (&mut gui.page("builder"), &mut *builder);
    builder.leaving |= page.old_header(&page.say("builder-title"));
    page.old_field(area(560.0, 20.0, 304.0, 44.0), &mut builder.team.name, &page.say("builder-name"));
    builder.team.name = builder.team.name.chars().take(LONGEST_NAME).collect();
    let missing = G::SMALLEST_TEAM.saturating_sub(builder.team.members.len());
    let label = if missing > 0 { t!(page.lang, "builder-missing", count = missing) } else { page.say("builder-save") };
    let can_save = missing == 0 && !plain(&builder.team.name).is_empty();
    if Button::new(label)
        .icon(icon::FLOPPY_DISK)
        .primary(true)
        .enabled(can_save)
        .old_show(page, area(880.0, 20.0, 368.0, 44.0))
    {
        builder.save(page);
    }
    builder.slots(page);

    let pool = G::pool(page.profile);
    if let Some(place) = builder.browser.show::<G>(page, area(32.0, 212.0, 832.0, 488.0), &pool) {
        let members = &mut builder.team.members;
        if let Some(slot) = members.iter().position(|member| G::name(member) == G::name(&pool[place])) {
            builder.selected = Some(slot);
        } else {
            // With a full team, the newcomer takes the selected one's place.
            let slot =
                if members.len() < TEAM_SIZE { members.len() } else { builder.selected.unwrap_or(TEAM_SIZE - 1) };
            members.splice(slot..members.len().min(slot + 1), [pool[place].clone()]);
            builder.selected = Some(slot);
            if members.len() == TEAM_SIZE {
                // So that it goes to Save.
                page.drop_focus();
            }
        }
    }
    let panel = area(880.0, 82.0, 368.0, 618.0);
    match (builder.selected.and_then(|slot| builder.team.members.get_mut(slot)), builder.browser.pointed_at) {
        (Some(member), _) => cards::details::<G>(page, panel, member, Some(&mut builder.editor)),
        (None, Some(place)) => cards::details::<G>(page, panel, &mut pool[place].clone(), None),
        (None, None) => page.panel(panel),
    }

    if !builder.ignored.is_empty() {
        let text = builder.ignored.iter().map(|phrase| phrase.say(page.lang)).collect::<Vec<_>>().join("\n");
        if page.question(&page.say("builder-imported"), &text, &["ok"]).is_some() {
            builder.ignored.clear();
        }
    } else if builder.leaving {
        let unchanged = builder.stored.0 == builder.team.name && builder.stored.1 == builder.team.members;
        let ask = |page: &mut Page| {
            page.question(
                &page.say("builder-unsaved"),
                &page.say("builder-unsaved-text"),
                &["builder-stay", "builder-discard"],
            )
        };
        match if unchanged { Some(1) } else { ask(page) } {
            Some(0) => builder.leaving = false,
            Some(_) => page.navigation.back(),
            None => {}
        }
    }
}
