//! The team's slots, the pool, and the selected member's details.

use super::state::Builder;
use crate::{
    gui::{
        cards::{self, MemberCards},
        prelude::*,
        screens::menu::{add_screen, details_width, header, main_button, type_chart_button},
    },
    lang::plain,
    rules::TEAM_SIZE,
};

const LONGEST_NAME: usize = 40;

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    add_screen(app, Screen::Builder, draw::<FreeFight>.run_if(resource_exists::<Builder<FreeFight>>));
    add_screen(app, Screen::Builder, draw::<Classic>.run_if(resource_exists::<Builder<Classic>>));
    app.add_systems(OnExit(Screen::Builder), |mut commands: Commands| {
        commands.remove_resource::<Builder<FreeFight>>();
        commands.remove_resource::<Builder<Classic>>();
    });
}

fn draw<G: MemberCards>(mut gui: Gui, mut navigation: ResMut<Navigation>, mut builder: ResMut<Builder<G>>) {
    let page = &mut gui.page("builder");
    let builder = &mut *builder;
    let back = header(page, &page.say("builder-title"), |row| type_chart_button(row, &mut builder.shows_type_chart));
    builder.leaving |= back;
    let pool = G::pool(page.profile);
    page.columns(|row| {
        row.left(row.width() - details_width(row.page) - 18.0, |page| {
            builder.slots(page);
            builder.pool(page, &pool);
        });
        row.right(details_width(row.page), |page| {
            if page.has_pointer() {
                builder.browser.pointed_at = None;
            }
            page.pane("details", |page| builder.details(page, &pool));
        });
    });
    let is_saved = page.footer(|page| builder.name_and_save(page));
    cards::type_chart(page, &mut builder.shows_type_chart);
    builder.tell_what_was_ignored(page);
    builder.ask_to_replace(page);
    if is_saved || (builder.leaving && builder.ask_to_leave(page)) {
        navigation.back();
    }
}

impl<G: MemberCards> Builder<G> {
    fn slots(&mut self, page: &mut Page) {
        let height = if page.is_cramped() { 48.0 } else { 110.0 };
        page.grid(40.0, 0..TEAM_SIZE, |page, slot| {
            let rect = page.strip(height);
            let Some(member) = self.team.members.get(slot) else {
                page.paint_card(rect, theme::BOARD);
                page.text(rect, &(slot + 1).to_string(), TextStyle::heavy(26.0).centred().color(theme::FAINT));
                return;
            };
            let tile = Tile { selected: self.selected == Some(slot), ..default() };
            let touch =
                tile.show_at(page, &format!("member-{}", slot + 1), rect, G::name(member).get(page.lang), |page| {
                    cards::portrait::<G>(page, rect.shrink(4.0), member, Side::A, false);
                });
            if touch.pressed {
                self.selected = Some(slot);
            }
            if touch.pointed_at {
                self.browser.pointed_at = None;
            }
        });
    }

    fn pool(&mut self, page: &mut Page, pool: &[G::Member]) {
        let members = &mut self.team.members;
        let slot_of = |wanted: &G::Member| members.iter().position(|member| G::name(member) == G::name(wanted));
        let Some(place) = self.browser.show::<G>(page, pool, |member| slot_of(member).is_some()) else { return };
        match slot_of(&pool[place]) {
            Some(slot) => self.selected = Some(slot),
            None if members.len() == TEAM_SIZE => self.newcomer = Some(pool[place].clone()),
            None => {
                self.selected = Some(members.len());
                members.push(pool[place].clone());
                if members.len() == TEAM_SIZE {
                    page.focus("builder-save");
                }
            }
        }
    }

    /// The selected member, unless someone who isn't in the team is being looked at.
    fn details(&mut self, page: &mut Page, pool: &[G::Member]) {
        let is_outsider =
            |pointed: &&G::Member| self.team.members.iter().all(|member| G::name(member) != G::name(pointed));
        let pointed_at = if self.selected.is_some() { self.browser.pointed_at } else { self.browser.on_show() };
        if let Some(outsider) = pointed_at.and_then(|place| pool.get(place)).filter(is_outsider) {
            return cards::details::<G>(page, &mut outsider.clone(), None);
        }
        self.move_or_remove(page);
        if let Some(member) = self.selected.and_then(|slot| self.team.members.get_mut(slot)) {
            cards::details::<G>(page, member, Some(&mut self.editor));
        }
    }

    fn move_or_remove(&mut self, page: &mut Page) {
        let (Some(slot), members) = (self.selected, &mut self.team.members) else { return };
        page.row(|row| {
            let earlier = row.page.button("builder-earlier").icon(icon::ARROW_FAT_LEFT).enabled(slot > 0);
            if row.left(row.width() / 2.0 - 5.0, |page| earlier.show(page)) {
                members.swap(slot, slot - 1);
                self.selected = Some(slot - 1);
            } else if row.rest(|page| page.button("builder-remove").icon(icon::TRASH).show(page)) {
                members.remove(slot);
                self.selected = members.len().checked_sub(1).map(|last| last.min(slot));
            }
        });
    }

    /// Returns whether the team has just been saved.
    fn name_and_save(&mut self, page: &mut Page) -> bool {
        let missing = G::SMALLEST_TEAM.saturating_sub(self.team.members.len());
        let label =
            if missing > 0 { t!(page.lang, "builder-missing", count = missing) } else { page.say("builder-save") };
        let can_save = missing == 0 && !plain(&self.team.name).is_empty();
        let save = Button::new(label).named("builder-save").icon(icon::FLOPPY_DISK).enabled(can_save);
        let pressed = page.row(|row| {
            let hint = row.page.say("builder-name");
            row.left(row.width() * 0.4, |page| page.field("builder-name", &mut self.team.name, &hint, LONGEST_NAME));
            main_button(row, save)
        });
        if !pressed {
            return false;
        }
        self.team.name = plain(&self.team.name);
        let saved = page.profile.store.save_team(&mut self.team);
        page.profile.or_report(saved).is_some()
    }
}
