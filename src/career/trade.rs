//! Pennies: what bouts pay, and buying and selling at the stall.

use super::{Lot, Member, Modifier, Refused, Run, Stakes, Ware};
use crate::rules::Outcome;

/// How many keepsakes can be bought. A happening's gift is squeezed on besides.
const SHELF: usize = 5;
/// The pennies for a defeat.
const CONSOLATION: u16 = 2;
pub(super) const MOST_INTEREST: u16 = 4;

/// Why a lot can't be bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Sold,
    /// By this many pennies.
    Short(u16),
    ShelfFull,
    /// It would change nothing.
    Needless,
}

impl Run {
    pub(crate) fn shelf_size(&self) -> usize {
        SHELF + usize::from(self.total(Modifier::Shelf))
    }

    pub(crate) fn read_pay(&self) -> u16 {
        1 + self.total(Modifier::ReadPay)
    }

    pub(crate) fn prize(&self, stakes: Stakes) -> u16 {
        stakes.prize() + self.total(Modifier::WinPay)
    }

    /// What a bout pays besides its reads.
    pub(crate) fn pay(&self, stakes: Stakes, outcome: Outcome) -> u16 {
        let interest = self.modifiers().map(|modifier| match modifier {
            Modifier::Interest(every) => (self.pennies / every).min(MOST_INTEREST),
            _ => 0,
        });
        match outcome {
            Outcome::Win(super::PLAYER) => self.prize(stakes) + interest.sum::<u16>(),
            Outcome::Win(_) => CONSOLATION + interest.sum::<u16>(),
            Outcome::Draw => 0,
        }
    }

    /// A discount makes nothing free.
    pub(crate) fn price(&self, lot: &Lot) -> u16 {
        lot.price.saturating_sub(self.total(Modifier::Discount)).max(1).min(lot.price)
    }

    /// Each rummage of a visit costs a penny more than the last.
    pub(crate) fn rummage_price(&self) -> u16 {
        self.stall.rummages.saturating_add(1).saturating_sub(self.total(Modifier::FreeRummages))
    }

    /// The place of the one that `ware` would merge with.
    pub(crate) fn twin_of(&self, ware: &Ware) -> Option<usize> {
        let Ware::Scrapper(found) = ware else { return None };
        self.team.iter().position(|member| member.is(found.entry))
    }

    /// Whether the player must say which of the team it is for.
    pub(crate) fn needs_member(&self, ware: &Ware) -> bool {
        matches!(ware, Ware::Scrapper(_) | Ware::Upgrade(_)) && self.twin_of(ware).is_none()
    }

    pub(crate) fn obstacle(&self, lot: &Lot) -> Option<Obstacle> {
        let is_needless = match &lot.ware {
            Ware::Keepsake(keepsake) => self.keepsakes.contains(keepsake),
            Ware::Repair => self.dents() == 0,
            ware => self.twin_of(ware).is_some_and(|twin| self.team[twin].stars == Member::MOST_STARS),
        };
        let shortfall = self.price(lot).saturating_sub(self.pennies);
        let is_keepsake = matches!(lot.ware, Ware::Keepsake(_));
        // A reward from before version 0.2 is free, and needs no room.
        let needs_room = is_keepsake && lot.price > 0;
        match () {
            () if lot.is_sold => Some(Obstacle::Sold),
            () if is_needless => Some(Obstacle::Needless),
            () if shortfall > 0 => Some(Obstacle::Short(shortfall)),
            () if needs_room && self.keepsakes.len() >= self.shelf_size() => Some(Obstacle::ShelfFull),
            () => None,
        }
    }

    /// Itself with `ware`, for nothing. `None` if the one in the place `member` can't take it.
    pub(crate) fn with_ware(&self, ware: &Ware, member: usize) -> Option<Self> {
        let mut run = self.clone();
        match (ware, self.twin_of(ware)) {
            (Ware::Scrapper(found), Some(twin)) => run.team[twin].merge(found),
            (Ware::Scrapper(found), None) => {
                let leaver = std::mem::replace(run.team.get_mut(member)?, found.clone());
                run.earn(leaver.resale());
            }
            (Ware::Keepsake(keepsake), _) => run.keepsakes.push(keepsake),
            (Ware::Upgrade(upgrade), _) => {
                let fitted = &mut run.team.get_mut(member)?.upgrades;
                (fitted.len() < Member::MOST_UPGRADES).then(|| fitted.push(*upgrade))?;
            }
            (Ware::Repair, _) => run.team.iter_mut().for_each(|member| member.dents = 0),
        }
        Some(run)
    }

    pub(super) fn buy(&mut self, place: usize, member: usize) -> Result<(), Refused> {
        let lot = self.stall.lots.get(place).filter(|lot| self.obstacle(lot).is_none()).ok_or(Refused)?;
        let price = self.price(lot);
        *self = self.with_ware(&lot.ware, member).ok_or(Refused)?;
        self.pennies -= price;
        self.stall.lots[place].is_sold = true;
        self.stall.lots[place].is_held = false;
        Ok(())
    }

    pub(super) fn hold(&mut self, place: usize) -> Result<(), Refused> {
        self.stall.lots.get(place).filter(|lot| !lot.is_sold).ok_or(Refused)?;
        for (other, lot) in self.stall.lots.iter_mut().enumerate() {
            lot.is_held = other == place && !lot.is_held;
        }
        Ok(())
    }

    pub(super) fn rummage(&mut self) -> Result<(), Refused> {
        self.pennies = self.pennies.checked_sub(self.rummage_price()).ok_or(Refused)?;
        self.stall = self.restocked(self.stall.rummages.saturating_add(1));
        Ok(())
    }

    pub(super) fn sell(&mut self, place: usize) -> Result<(), Refused> {
        self.earn(self.keepsakes.get(place).ok_or(Refused)?.resale());
        self.keepsakes.remove(place);
        Ok(())
    }

    pub(super) fn earn(&mut self, pennies: u16) {
        self.pennies = self.pennies.saturating_add(pennies);
    }
}
