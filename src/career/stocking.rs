//! How the stall is stocked.

use super::{
    Keepsake, Lot, Member, Modifier, Run, Stall, Upgrade, Ware,
    code::{Draw, shuffled},
    content::{keepsakes, roster},
};
use crate::rules::{Dice, Roll, free_fight::Scrapper};

/// The chance, in percent, that a scrapper is the twin of one of the team.
const TWIN_PERCENT: u8 = 35;
const RARE_PERCENT: u8 = 30;
/// What each place on the stall holds.
const PLACES: [Kind; 7] =
    [Kind::Scrapper, Kind::Scrapper, Kind::Keepsake, Kind::Keepsake, Kind::Keepsake, Kind::Upgrade, Kind::Repair];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Scrapper,
    Keepsake,
    Upgrade,
    Repair,
}

impl Stall {
    pub(super) const MOST_LOTS: usize = PLACES.len();
}

impl Ware {
    fn kind(&self) -> Kind {
        match self {
            Self::Scrapper(_) => Kind::Scrapper,
            Self::Keepsake(_) => Kind::Keepsake,
            Self::Upgrade(_) => Kind::Upgrade,
            Self::Repair => Kind::Repair,
        }
    }
}

impl Run {
    /// The stall after this many rummages in this visit. Only what is held stays, and nothing else comes straight back.
    pub(super) fn restocked(&self, rummages: u16) -> Stall {
        let visit = self.wins() + self.defeats();
        let mut dice = self.code.dice(Draw::Stall, visit << u16::BITS | usize::from(rummages));
        let mut held = self.stall.lots.iter().find(|lot| lot.is_held).cloned();
        let mut lots: Vec<Lot> = Vec::new();
        for kind in PLACES {
            let is_fresh = |ware: &Ware| !self.stall.lots.iter().chain(&lots).any(|lot| lot.ware.is_like(ware));
            let drawn =
                self.candidates(kind, &mut dice).into_iter().find(|ware| kind == Kind::Repair || is_fresh(ware));
            lots.extend(held.take_if(|lot| lot.ware.kind() == kind).or(drawn.map(Lot::new)));
        }
        Stall { lots, rummages }
    }

    /// The likeliest first.
    fn candidates(&self, kind: Kind, dice: &mut Dice) -> Vec<Ware> {
        match kind {
            Kind::Scrapper => {
                let wants_twin = dice.percent(TWIN_PERCENT) || self.has(Modifier::Twins);
                let twin = |entry: &Scrapper| self.team.iter().find(|member| member.is(entry));
                let has_room = |entry: &&Scrapper| twin(entry).is_none_or(|twin| twin.stars < Member::MOST_STARS);
                let mut entries: Vec<_> = shuffled(roster(), dice).filter(has_room).collect();
                entries.sort_by_key(|entry| twin(entry).is_some() != wants_twin);
                entries.into_iter().map(|entry| Ware::Scrapper(Member::new(entry, self.hall().find_stars))).collect()
            }
            Kind::Keepsake => {
                let is_rare = dice.percent(RARE_PERCENT);
                self.keepsakes_to_find(is_rare, dice).into_iter().map(Ware::Keepsake).collect()
            }
            Kind::Upgrade => shuffled(Upgrade::ALL, dice).map(Ware::Upgrade).collect(),
            Kind::Repair => vec![Ware::Repair],
        }
    }

    /// Those that are open and not held, by lot, with the ones of this rarity first.
    pub(super) fn keepsakes_to_find(&self, is_rare: bool, dice: &mut Dice) -> Vec<&'static Keepsake> {
        let is_findable =
            |keepsake: &&Keepsake| self.code.feats.open(&keepsake.id) && !self.keepsakes.contains(keepsake);
        let mut found: Vec<_> = shuffled(keepsakes(), dice).filter(is_findable).collect();
        found.sort_by_key(|keepsake| keepsake.is_rare != is_rare);
        found
    }
}
