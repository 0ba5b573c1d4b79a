//! Tickets to seats on servers. Each has a file of its own, locked by the running copy that sits there.

use std::{path::PathBuf, time::Duration};

use web_time::SystemTime;

use super::{Store, claim::Claim, disk, saves::write_claimed};
use crate::data::{Problem, Stored, Ticket};

/// No server keeps an idle room for longer.
pub(crate) const LONGEST_IDLE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Where one ticket is kept. Dropping it keeps the ticket, and lets any running copy use it.
#[derive(Debug)]
pub(crate) struct TicketSlot {
    folder: PathBuf,
    /// `None` until the first write.
    claim: Option<Claim>,
}

pub(crate) struct HeldTicket {
    pub(crate) slot: TicketSlot,
    pub(crate) ticket: Ticket,
    pub(crate) written: SystemTime,
}

impl Store {
    pub(crate) fn new_ticket(&self) -> TicketSlot {
        TicketSlot { folder: self.tickets_folder(), claim: None }
    }

    /// Claims the `wanted` tickets that no slot holds, newest first, with a problem for each that can't be read.
    pub(crate) fn claim_tickets(&self, wanted: impl Fn(&Ticket) -> bool) -> (Vec<HeldTicket>, Vec<Problem>) {
        let mut held = Vec::new();
        let mut problems = Vec::new();
        let files = disk::list(&self.tickets_folder()).map_err(|problem| problems.push(problem));
        for (path, written) in files.unwrap_or_default() {
            match Ticket::load(&path) {
                Ok(ticket) if is_spent(&ticket, written) => Claim::existing(path).into_iter().for_each(Claim::remove),
                Ok(ticket) if wanted(&ticket) => {
                    let slot = |claim| TicketSlot { folder: self.tickets_folder(), claim: Some(claim) };
                    held.extend(Claim::existing(path).map(|claim| HeldTicket { slot: slot(claim), ticket, written }));
                }
                Err(problem) if disk::exists(&path) => problems.push(problem.kept()),
                _ => {}
            }
        }
        (held, problems)
    }

    /// The usual folder for the rooms of a server on `port`.
    pub(crate) fn rooms_folder(&self, port: u16) -> PathBuf {
        self.data.join("rooms").join(port.to_string())
    }

    fn tickets_folder(&self) -> PathBuf {
        self.data.join("tickets")
    }
}

impl TicketSlot {
    pub(crate) fn write(&mut self, ticket: &Ticket) -> Result<(), Problem> {
        write_claimed(&mut self.claim, &self.folder, ticket.to_json())
    }

    pub(crate) fn discard(&mut self) {
        if let Some(claim) = self.claim.take() {
            claim.remove();
        }
    }
}

/// One that the window lists is for the player to delete.
fn is_spent(ticket: &Ticket, written: SystemTime) -> bool {
    !ticket.is_listed() && written.elapsed().is_ok_and(|age| age > LONGEST_IDLE)
}
