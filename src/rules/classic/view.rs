//! A Classic seat's view. Both teams are open to both sides.

use std::ops::RangeInclusive;

use super::{Classic, Condition, Item, Move, Set, Squad, Stat, damage::Blow};
use crate::rules::{Side, View};

impl<'a> View<'a, Classic> {
    /// A side's scrappers, in team order, with their HP.
    pub fn team(&self, side: Side) -> impl Iterator<Item = (&'a Set, u16)> + use<'a> {
        self.setup.team(side).zip(self.state.squads[side].team.iter().map(|fighter| fighter.hp))
    }

    /// The scrapper that `side` has out, and its HP: 0 while it waits to be replaced.
    pub fn active(&self, side: Side) -> (&'a Set, u16) {
        (self.state.active(self.setup, side), self.squad(side).fighter().hp)
    }

    /// The active scrapper's place in its team, from 0.
    pub fn active_place(&self, side: Side) -> usize {
        self.squad(side).slot()
    }

    /// The condition of the scrapper in `place`.
    pub fn condition(&self, side: Side, place: usize) -> Option<Condition> {
        self.squad(side).team.get(place)?.condition
    }

    /// The PP left for each move of the scrapper in `place`; 0 where it has no move.
    pub fn pp(&self, side: Side, place: usize) -> [u8; 4] {
        self.squad(side).team.get(place).map_or([0; 4], |fighter| fighter.pp)
    }

    /// The active scrapper's stage in `stat`, from −6 to 6.
    pub fn stage(&self, side: Side, stat: Stat) -> i8 {
        self.squad(side).field.stages[stat]
    }

    /// Whether the active scrapper is confused.
    pub fn is_confused(&self, side: Side) -> bool {
        self.squad(side).field.confusion.is_some()
    }

    /// How many of `item` a side has left.
    pub fn items(&self, side: Side, item: Item) -> u16 {
        self.squad(side).bag[item]
    }

    /// Turns of rain left.
    pub fn rain(&self) -> u8 {
        self.state.rain
    }

    /// What your active scrapper's move in `place` would deal to the foe's, without a critical hit.
    /// `None` for a status move or an empty place.
    pub fn damage_range(&self, place: u8) -> Option<RangeInclusive<u64>> {
        let attack = self.chosen_move(self.side, place)?;
        self.blow(self.side, self.active_place(self.side), attack, self.active_place(self.foe())).map(Blow::range)
    }

    /// The move that `side` would use by choosing `place`: Struggle if it has no PP at all.
    pub(crate) fn chosen_move(&self, side: Side, place: u8) -> Option<&'a Move> {
        let set = self.active(side).0;
        (usize::from(place) < set.moves().len()).then(|| set.move_in(self.squad(side).fighter().move_slot(place)))
    }

    /// `attack` by `side`'s scrapper in place `user` at the other side's in place `target`.
    pub(crate) fn blow(&self, side: Side, user: usize, attack: &Move, target: usize) -> Option<Blow> {
        let attacker = self.state.combatant(self.setup, side, user);
        let defender = self.state.combatant(self.setup, side.foe(), target);
        attack.is_attack().then(|| Blow::new(attacker, defender, attack, self.state.rain > 0, false))
    }

    pub(crate) fn speed(&self, side: Side) -> u32 {
        self.state.speed(self.setup, side)
    }

    pub(crate) fn member(&self, side: Side, place: usize) -> &'a Set {
        self.setup.member(side, place)
    }

    pub(crate) fn squad(&self, side: Side) -> &'a Squad {
        &self.state.squads[side]
    }

    /// Whether the choice to make is a replacement for a fainted scrapper.
    pub(crate) fn is_replacing(&self) -> bool {
        self.state.is_replacing()
    }
}
