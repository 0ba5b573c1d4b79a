//! The token that a client comes with, and the ticket that keeps it through a restart.

use crate::{
    data::{Problem, Ticket},
    online::{Link, protocol::Token},
    store::{HeldTicket, Store, TicketSlot},
};

pub(super) struct SeatKey {
    pub(super) token: Token,
    /// Whether a seat has ever been given for it.
    pub(super) is_proven: bool,
    slot: TicketSlot,
    /// As last written, or tried.
    kept: Option<Ticket>,
}

impl SeatKey {
    pub(super) fn fresh(store: &Store) -> Self {
        Self { token: Token::random(), is_proven: false, slot: store.new_ticket(), kept: None }
    }

    pub(super) fn of(HeldTicket { slot, ticket, .. }: HeldTicket) -> Self {
        let token = Token::parse(&ticket.token).unwrap_or_else(Token::random);
        Self { token, is_proven: true, slot, kept: Some(ticket) }
    }

    /// Those with which `bot`, or else a person, has sat in this room, oldest first, and what couldn't be read.
    pub(super) fn stored(store: &Store, link: &Link, bot: Option<&str>) -> (Vec<Self>, Vec<Problem>) {
        let fits = |ticket: &Ticket| ticket.link == link.to_string() && ticket.bot.as_deref() == bot;
        let (held, problems) = store.claim_tickets(fits);
        (held.into_iter().rev().map(Self::of).collect(), problems)
    }

    pub(super) fn ticket(&self) -> Option<&Ticket> {
        self.kept.as_ref()
    }

    pub(super) fn keep(&mut self, ticket: Ticket) -> Result<(), Problem> {
        if self.kept.as_ref() == Some(&ticket) { Ok(()) } else { self.slot.write(self.kept.insert(ticket)) }
    }

    pub(super) fn discard(&mut self) {
        self.kept = None;
        self.slot.discard();
    }
}
