//! One bout of a run: who it is against, and the battle so far.

use super::{Keepsake, Member, member::fielded};
use crate::{
    data::{CareerRival, Record, Seat},
    rules::{FreeFight, Side, free_fight::Scrapper},
};

/// The player's corner in every bout.
pub(crate) const PLAYER: Side = Side::A;

/// A rival, with what it brings to one bout.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opponent {
    pub(crate) rival: &'static CareerRival,
    pub(crate) stakes: Stakes,
    pub(crate) team: Vec<Member>,
    pub(crate) keepsake: Option<&'static Keepsake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stakes {
    Easy,
    Hard,
    Boss,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bout {
    pub(crate) opponent: Opponent,
    /// `None` until both teams have been put in order.
    pub(crate) record: Option<Record<FreeFight>>,
}

impl Stakes {
    pub(super) const ALL: [Self; 3] = [Self::Easy, Self::Hard, Self::Boss];

    pub(crate) fn id(self) -> &'static str {
        ["easy", "hard", "boss"][self as usize]
    }

    /// Whether a win leads to the better rummage.
    pub(crate) fn pays_well(self) -> bool {
        self != Self::Easy
    }
}

impl Opponent {
    pub(crate) fn seats(&self) -> [Seat; 2] {
        PLAYER.pair(Seat::Person, Seat::Rival(self.rival))
    }

    /// Its team, as it enters the bout.
    pub(crate) fn scrappers(&self) -> Vec<Scrapper> {
        fielded(&self.team, self.keepsake.as_slice())
    }
}

impl Bout {
    /// Whether `record` takes back nothing that has been played: neither a team's order nor a turn.
    pub(super) fn leads_to(&self, record: &Record<FreeFight>) -> bool {
        let Some(saved) = &self.record else { return true };
        let same_orders = saved.rows.iter().zip(&record.rows).all(|(old, new)| old.choices == new.choices);
        saved.setup == record.setup && saved.rows.len() <= record.rows.len() && same_orders
    }
}

/// Dents those of `team` that were knocked out in `record`, and mends one dent of each that never came out.
pub(super) fn wear(team: &mut [Member], record: &Record<FreeFight>, dents_for_a_faint: u8) {
    let corner = record.latest().state.corners[PLAYER];
    for (slot, fought) in record.setup.team(PLAYER).enumerate() {
        let Some(member) = team.iter_mut().find(|member| member.entry.id == fought.id) else { continue };
        if corner.team[slot] == 0 {
            member.dents = (member.dents + dents_for_a_faint).min(Member::MOST_DENTS);
        } else if slot > corner.slot() {
            member.dents = member.dents.saturating_sub(1);
        }
    }
}
