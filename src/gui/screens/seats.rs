//! The seats in rooms that the player can go back to. They are listed with the saves.

use web_time::SystemTime;

use super::listing::{Listing, Wish, ask_to_delete};
use crate::{
    data::{Problem, Ticket},
    gui::{
        prelude::*,
        session::{Arrival, Host, HostAddress, enter_room},
    },
    online::{Entry, Link},
    store::HeldTicket,
};

#[derive(Default)]
pub(super) struct Seats {
    /// Newest first.
    listed: Vec<(Ticket, SystemTime)>,
    /// A wish that may have yet to be confirmed.
    wished: Option<(usize, Wish)>,
}

impl Seats {
    pub(super) fn list(profile: &mut Profile) -> Self {
        let (held, problems) = profile.store.claim_tickets(Ticket::is_listed);
        profile.report_once(problems);
        Self { listed: held.into_iter().map(|held| (held.ticket, held.written)).collect(), wished: None }
    }

    pub(super) fn count(&self) -> usize {
        self.listed.len()
    }

    pub(super) fn take_up(&mut self, place: usize) {
        self.wished = Some((place, Wish::Open));
    }

    pub(super) fn lines(&mut self, page: &mut Page) {
        for (place, (ticket, written)) in self.listed.iter().enumerate() {
            let name = format!("seat-{}", place + 1);
            let listing = Listing {
                name,
                title: title(page.lang, ticket),
                detail: ticket.link.clone(),
                written: *written,
                teams: None,
            };
            self.wished = listing.show(page).map(|wish| (place, wish)).or(self.wished);
        }
    }

    /// Grants a wish, but never listens or forgets a seat unasked.
    pub(super) fn confirm(&mut self, page: &mut Page, commands: &mut Commands) {
        let Some(((ticket, _), wish)) = self.wished.and_then(|(place, wish)| Some((self.listed.get(place)?, wish)))
        else {
            return;
        };
        let hosted_at =
            Link::parse(&ticket.link).ok().filter(|_| ticket.is_hosted).and_then(|link| HostAddress::of(&link));
        let answer = match (wish, hosted_at) {
            (Wish::Delete, _) => ask_to_delete(page, &title(page.lang, ticket)),
            (Wish::Open, Some(address)) => {
                let text = format!("{}\n{}", address.label(page.lang), address.reach(page.lang));
                page.question(&page.say("host-again"), &text, &["cancel", "host-open"]).map(|answer| answer == 1)
            }
            (Wish::Open, None) => Some(true),
        };
        let Some(is_sure) = answer else { return };
        // Another copy of the game may have taken it since it was listed.
        let held = page.profile.store.claim_tickets(|other| is_sure && other.token == ticket.token).0.pop();
        match (held, wish) {
            (Some(mut held), Wish::Delete) => held.slot.discard(),
            (Some(held), Wish::Open) => {
                let returned = go_back(held, hosted_at, page.profile, commands);
                page.profile.or_report(returned);
            }
            (None, _) => {}
        }
        *self = Self::list(page.profile);
    }
}

fn go_back(
    held: HeldTicket,
    hosted_at: Option<HostAddress>,
    profile: &Profile,
    commands: &mut Commands,
) -> Result<(), Problem> {
    let link = Link::parse(&held.ticket.link)?;
    let host = hosted_at.map(|address| Host::start(address, &profile.store)).transpose()?;
    commands
        .queue(move |world: &mut World| enter_room(world, Arrival { host, ..Arrival::new(link, Entry::Return(held)) }));
    Ok(())
}

fn title(lang: Lang, ticket: &Ticket) -> String {
    match ticket.foe.as_deref() {
        None | Some("") => t!(lang, "seats-room"),
        Some(foe) => t!(lang, "seats-against", name = foe),
    }
}
