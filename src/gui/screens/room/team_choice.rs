//! Choosing one of your saved teams, in a room that asks for one.

use super::{invitation::summary, notices, waiting_for};
use crate::{
    gui::{
        cards::{self, MemberCards},
        prelude::*,
        screens::{menu::main_button, set_up::playable_teams},
        session::RoomVisit,
    },
    online::{Answer, MatchSpec, Stage},
    store::SavedTeam,
};

#[derive(Default)]
pub(super) struct TeamChoice<G: Game> {
    /// `None` until they have been listed.
    teams: Option<Vec<SavedTeam<G>>>,
}

impl<G: MemberCards> TeamChoice<G> {
    pub(super) fn draw(&mut self, page: &mut Page, visit: &mut RoomVisit, spec: &MatchSpec<G>) {
        if visit.owes() != Some(Stage::Teams) {
            let text = waiting_for(page.lang, visit).unwrap_or_default();
            page.boxed(|page| {
                page.label(&page.say("room-choosing-teams"), TextStyle::plain(18.0).centred());
                page.label(&text, TextStyle::heavy(22.0).centred());
            });
            page.announce("room", &text);
            return notices(page, visit);
        }
        let teams = self.teams.get_or_insert_with(|| playable_teams(page.profile));
        let pressed = page.scroll("teams", |page| {
            let heading = page.say(if teams.is_empty() { "room-no-teams" } else { "room-choose-team" });
            page.boxed(|page| page.label(&heading, TextStyle::heavy(20.0)));
            page.announce("room", &heading);
            notices(page, visit);
            tiles(page, teams)
        });
        let is_dealt = page.footer(|page| {
            page.row(|row| {
                let is_dealt = main_button(row, row.page.button("room-deal-me").icon(icon::SHUFFLE));
                row.rest(|page| page.label(&summary(page, spec), TextStyle::bold(17.0)));
                is_dealt
            })
        });
        if is_dealt || pressed.is_some() {
            page.profile.or_report(visit.client.answer(&Answer::<G>::Team(pressed.map(|team| team.members.clone()))));
        }
    }
}

fn tiles<'a, G: MemberCards>(page: &mut Page, teams: &'a [SavedTeam<G>]) -> Option<&'a SavedTeam<G>> {
    let mut pressed = None;
    page.grid(400.0, teams.iter().enumerate(), |page, (place, team)| {
        let touch = Tile::default().show(page, &format!("team-{}", place + 1), &team.name, |page| {
            page.label(&team.name, TextStyle::heavy(19.0));
            let strip = page.strip(if page.is_cramped() { 44.0 } else { 72.0 });
            cards::portraits::<G>(page, strip, &team.members, Side::A);
        });
        pressed = pressed.or(touch.pressed.then_some(team));
    });
    pressed
}
