//! A team as it enters a bout, with all that its trainer's keepsakes do for it.

use super::{
    Keepsake, Member, Modifier,
    content::{Carriers, Tally, room_of},
    member::Bonus,
};
use crate::rules::free_fight::{MOST_AMOUNT, Quirk, Scrapper};

pub(super) struct Fielding<'a> {
    pub(super) team: &'a [Member],
    /// The box's rule, if there is one, counts as none of them.
    pub(super) keepsakes: &'a [&'static Keepsake],
    pub(super) box_rule: Option<&'static Keepsake>,
    pub(super) pennies: u16,
    pub(super) reads: u16,
}

impl Fielding<'_> {
    pub(super) fn scrappers(&self) -> Vec<Scrapper> {
        let bonus = self.bonus();
        let field = |member: &Member| {
            let mut scrapper = member.scrapper(bonus);
            self.in_force().filter_map(|keepsake| self.lent(keepsake, member)).for_each(|quirk| scrapper.keep(quirk));
            scrapper
        };
        self.team.iter().map(field).collect()
    }

    /// The quirk that `member` gets from `keepsake`, if any.
    pub(super) fn lent(&self, keepsake: &Keepsake, member: &Member) -> Option<Quirk> {
        let mut quirk = keepsake.quirk.clone().filter(|_| self.is_among(keepsake.carriers, member))?;
        let times = keepsake.for_each.map_or(1, |(every, tally)| self.count(tally, member) / every);
        quirk.effect.amount = quirk.effect.amount.saturating_mul(times).min(MOST_AMOUNT);
        (times > 0).then_some(quirk)
    }

    fn in_force(&self) -> impl Iterator<Item = &'static Keepsake> {
        self.box_rule.into_iter().chain(self.keepsakes.iter().copied())
    }

    pub(super) fn bonus(&self) -> Bonus {
        let mut bonus = Bonus::default();
        for modifier in self.in_force().flat_map(|keepsake| &keepsake.modifiers) {
            match *modifier {
                Modifier::Hp(percent) => bonus.hp += i32::from(percent),
                Modifier::Damage(percent) => bonus.damage += i32::from(percent),
                Modifier::Speed(speed) => bonus.speed += i32::from(speed),
                _ => {}
            }
        }
        bonus
    }

    fn is_among(&self, carriers: Carriers, member: &Member) -> bool {
        let entries = self.team.iter().map(|other| other.entry);
        match carriers {
            Carriers::All => true,
            Carriers::RoomTrio => entries.filter(|other| room_of(other) == room_of(member.entry)).count() >= 3,
            Carriers::TypePair => entries.filter(|other| other.kind == member.entry.kind).count() >= 2,
        }
    }

    fn count(&self, tally: Tally, member: &Member) -> u16 {
        match tally {
            Tally::Pennies => self.pennies.min(Tally::MOST_PENNIES),
            Tally::Keepsakes => self.keepsakes.len() as u16,
            Tally::Dents => member.dents.into(),
            Tally::Reads => self.reads,
        }
    }
}
