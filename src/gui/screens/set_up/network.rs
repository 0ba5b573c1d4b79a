//! Setting up a match on two screens: where to host it, or which link to join.

use crate::{
    data::Problem,
    gui::{
        prelude::*,
        screens::menu::main_button,
        session::{Arrival, Host, HostAddress, enter_room},
        widgets::Clipboard,
    },
    lang::phrase,
    online::{AnyMatchSpec, Entry, Link},
    platform,
};

const LONGEST_LINK: usize = 300;

pub(super) struct Network {
    /// Empty in a browser.
    addresses: Vec<HostAddress>,
    address_place: usize,
    uses_server: bool,
    server: String,
    pub(super) link: String,
    pub(super) timer: Option<u16>,
}

impl Default for Network {
    fn default() -> Self {
        let server = platform::address().unwrap_or_default();
        Self { addresses: Vec::new(), address_place: 0, uses_server: false, server, link: String::new(), timer: None }
    }
}

impl Network {
    pub(super) fn list_addresses(&mut self) {
        self.addresses = HostAddress::all();
        self.address_place = self.address_place.min(self.addresses.len().saturating_sub(1));
    }

    /// `None` if the room is to be on a server.
    fn address(&self) -> Option<HostAddress> {
        self.addresses.get(self.address_place).copied().filter(|_| !self.uses_server)
    }

    pub(super) fn host_panel(&mut self, page: &mut Page) {
        page.edged(theme::corner(Side::B), |page| {
            page.gap(8.0);
            page.label(&page.say("host-where"), TextStyle::heavy(22.0).color(theme::corner(Side::B)));
            if self.addresses.is_empty() {
                return page.label(&t!(page.lang, "host-on-this-site", server = &self.server), TextStyle::plain(17.0));
            }
            page.options(
                &mut self.uses_server,
                [(false, page.button("host-here")), (true, page.button("host-on-server"))],
            );
            if let Some(address) = self.address() {
                page.carousel("host-address", &mut self.address_place, self.addresses.len(), &address.label(page.lang));
                let reach = address.reach(page.lang);
                page.card(theme::PAPER, |page| {
                    page.icon_label(icon::BROADCAST, theme::TEXT, &reach, TextStyle::bold(16.0))
                });
                page.announce("reach", &reach);
            } else {
                page.field("host-server", &mut self.server, "https://games.example.org", LONGEST_LINK);
                page.label(&page.say("host-server-blurb"), TextStyle::plain(16.0));
            }
        });
    }

    /// Returns whether Enter was pressed in the link's field.
    pub(super) fn join_panel(&mut self, page: &mut Page, clipboard: &mut Clipboard) -> bool {
        page.boxed(|page| {
            page.gap(8.0);
            page.label(&page.say("join-link"), TextStyle::heavy(22.0));
            let is_entered = page.row(|row| {
                let paste = row.page.button("join-paste").icon(icon::CLIPBOARD);
                if platform::address().is_none() && row.button_right(paste) {
                    self.link = clipboard.text().unwrap_or_default().trim().chars().take(LONGEST_LINK).collect();
                }
                row.rest(|page| {
                    page.field("join-link", &mut self.link, "http://192.168.1.20:7520/#room=…", LONGEST_LINK)
                })
            });
            page.label(&page.say("join-blurb"), TextStyle::plain(17.0));
            is_entered
        })
    }

    pub(super) fn join_footer(&self, page: &mut Page) -> Option<Entry> {
        let has_link = !self.link.trim().is_empty();
        page.row(|row| {
            let joins = main_button(row, row.page.button("join-play").icon(icon::BOXING_GLOVE).enabled(has_link));
            let watches = row.button_right(row.page.button("join-watch").icon(icon::EYE).enabled(has_link));
            joins.then_some(Entry::Join).or(watches.then_some(Entry::Watch))
        })
    }

    /// Starts listening, if the room is to be on this machine.
    pub(super) fn open_room(
        &self,
        spec: AnyMatchSpec,
        profile: &Profile,
        commands: &mut Commands,
    ) -> Result<(), Problem> {
        let host = self.address().map(|address| Host::start(address, &profile.store)).transpose()?;
        let link = match &host {
            Some(host) => host.link(),
            None => Link::parse(&self.server)?.with_room(None),
        };
        commands.queue(move |world: &mut World| {
            enter_room(world, Arrival { host, ..Arrival::new(link, Entry::Open(spec)) })
        });
        Ok(())
    }

    pub(super) fn join(&self, entry: Entry, commands: &mut Commands) -> Result<(), Problem> {
        let link = Link::parse(&self.link)?;
        if link.room.is_none() {
            return Err(Problem::new(phrase!("join-no-room", link = link)));
        }
        // A server lets in only its own page.
        if platform::address().is_some_and(|page| Link::parse(&page) != Ok(link.with_room(None))) {
            platform::go_to(&link.to_string());
            return Ok(());
        }
        commands.queue(move |world: &mut World| enter_room(world, Arrival::new(link, entry)));
        Ok(())
    }
}
