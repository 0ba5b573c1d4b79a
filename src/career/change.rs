//! What a happening's choices would do to one run.

use super::{
    BOUTS_A_HALL, Happening, Keepsake, Member, Run, Upgrade,
    code::{Draw, shuffled},
    content::{Choice, Effect, Who, happenings, roster},
};
use crate::rules::{Dice, Roll, free_fight::MOST_KEEPSAKES};

/// A choice as the player is shown it, with its scrappers and keepsakes named.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub(crate) choice: &'static Choice,
    pub(crate) certain: Vec<Change>,
    pub(crate) lucky: Vec<Change>,
    pub(crate) unlucky: Vec<Change>,
    /// The code settles it, so that it can't be rolled again.
    pub(crate) is_lucky: bool,
}

/// Each number is a place in the team.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Pennies(i16),
    Lives(i8),
    Gain(&'static Keepsake),
    Lose(&'static Keepsake),
    Stars(usize, i8),
    Upgrade(usize, Upgrade),
    Swap(usize, Member),
    DentAll,
    TireAll,
    Restore,
}

impl Offer {
    /// All that it does, with this luck.
    pub(crate) fn changes(&self, is_lucky: bool) -> impl Iterator<Item = &Change> {
        self.certain.iter().chain(if is_lucky { &self.lucky } else { &self.unlucky })
    }
}

impl Run {
    /// The one that follows the win just had. Each hall has one after a regular, though the last may have none.
    pub(super) fn happening(&self) -> Option<&'static Happening> {
        let hall = self.hall_number();
        let mut dice = self.code.dice(Draw::Happenings, 0);
        let happening = shuffled(happenings(), &mut dice).nth(hall);
        let after = [2, 1 + dice.below(2), 1 + dice.below(3)][hall] as usize;
        happening.filter(|_| self.wins() == hall * BOUTS_A_HALL + after)
    }

    /// Shows even a choice that the run can't afford. `None` if it needs something that the run hasn't got.
    pub(crate) fn offer(&self, choice: &'static Choice) -> Option<Offer> {
        let mut dice = self.code.dice(Draw::Choice, self.wins());
        let is_lucky = choice.percent.is_some_and(|percent| dice.percent(percent));
        let mut resolve = |effects: &[Effect]| {
            // Each is worked out after the last, so that two gifts differ.
            let mut run = self.clone();
            let changes =
                effects.iter().map(|effect| self.resolve(effect, &run, &mut dice).inspect(|it| run.apply(it)));
            changes.collect::<Option<Vec<_>>>()
        };
        let certain = resolve(&choice.does)?;
        Some(Offer { choice, certain, lucky: resolve(&choice.lucky)?, unlucky: resolve(&choice.unlucky)?, is_lucky })
    }

    pub(crate) fn can_afford(&self, offer: &Offer) -> bool {
        offer.certain.iter().all(|change| match *change {
            Change::Pennies(pennies) => self.pennies.checked_add_signed(pennies).is_some(),
            Change::Lives(lives) => self.lives.saturating_add_signed(lives) > 0,
            _ => true,
        })
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Pennies(pennies) => self.pennies = self.pennies.saturating_add_signed(*pennies),
            Change::Lives(lives) => self.lives = self.lives.saturating_add_signed(*lives),
            Change::Gain(keepsake) => self.keepsakes.push(keepsake),
            Change::Lose(keepsake) => self.keepsakes.retain(|held| held != keepsake),
            Change::Stars(place, by) => self.team[*place].stars = self.team[*place].stars.saturating_add_signed(*by),
            Change::Upgrade(place, upgrade) => self.team[*place].upgrades.push(*upgrade),
            Change::Swap(place, stranger) => self.team[*place] = stranger.clone(),
            Change::DentAll => self.team.iter_mut().for_each(Member::dent),
            Change::TireAll => self.team.iter_mut().for_each(Member::tire),
            Change::Restore => {
                for member in &mut self.team {
                    member.dents = 0;
                    member.tiredness = 0;
                }
            }
        }
    }

    /// `so_far` is this run after the choice's earlier effects.
    fn resolve(&self, effect: &Effect, so_far: &Self, dice: &mut Dice) -> Option<Change> {
        Some(match effect {
            Effect::Pennies(pennies) => Change::Pennies(*pennies),
            Effect::Lives(lives) => Change::Lives(*lives),
            Effect::CommonKeepsake | Effect::RareKeepsake => {
                let found = so_far.keepsakes_to_find(*effect == Effect::RareKeepsake, dice);
                // The box's rule takes one of a scrapper's places.
                let has_room = so_far.keepsakes.len() + 1 < MOST_KEEPSAKES;
                Change::Gain(found.into_iter().find(|keepsake| has_room && !self.keepsakes.contains(keepsake))?)
            }
            Effect::LoseKeepsake => Change::Lose(shuffled(&so_far.keepsakes, dice).next()?),
            Effect::Stars(who, by) => {
                let place = self.place_of(*who)?;
                let stars = so_far.team[place].stars.saturating_add_signed(*by);
                (1..=Member::MOST_STARS).contains(&stars).then_some(Change::Stars(place, *by))?
            }
            Effect::Upgrade(who, id) => {
                let place = self.place_of(*who).filter(|&it| so_far.team[it].upgrades.len() < Member::MOST_UPGRADES)?;
                Change::Upgrade(place, Upgrade::with_id(id)?)
            }
            Effect::Swap(who, more) => {
                let place = self.place_of(*who)?;
                let entry =
                    shuffled(roster(), dice).find(|entry| !so_far.team.iter().any(|member| member.is(entry)))?;
                Change::Swap(place, Member::new(entry, self.team[place].stars + more))
            }
            Effect::DentAll => Change::DentAll,
            Effect::TireAll => Change::TireAll,
            Effect::Restore => Change::Restore,
        })
    }

    pub(super) fn place_of(&self, who: Who) -> Option<usize> {
        let mut places: Vec<_> = (0..self.team.len()).collect();
        places.sort_by_key(|&place| self.team[place].rank());
        match who {
            Who::Strongest => places.last().copied(),
            Who::Weakest => places.first().copied(),
            Who::NextWeakest => places.get(1).copied(),
        }
    }
}
