//! One bout of a run: who it is against, the battle so far, and how it went.

use super::{HouseRule, Keepsake, Member, content::halls, fielding::Fielding};
use crate::{
    data::{CareerRival, Record, Seat},
    rules::{
        FreeFight, Outcome, Side,
        free_fight::{Habit, Habits, Scrapper},
    },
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
    pub(crate) habits: Habits,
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
    /// `None` until both teams have lined up.
    pub(crate) record: Option<Record<FreeFight>>,
}

/// A bout that is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fought {
    pub(crate) rival: &'static CareerRival,
    pub(crate) stakes: Stakes,
    pub(crate) outcome: Outcome,
    pub(crate) reads: u16,
    /// The habit that went unanswered most often.
    pub(crate) missed: Option<Habit>,
}

impl Stakes {
    pub(super) const ALL: [Self; 3] = [Self::Easy, Self::Hard, Self::Boss];

    pub(crate) fn id(self) -> &'static str {
        ["easy", "hard", "boss"][self as usize]
    }

    /// The pennies for a win.
    pub(super) fn prize(self) -> u16 {
        [3, 6, 5][self as usize]
    }
}

impl Opponent {
    pub(crate) fn seats(&self) -> [Seat; 2] {
        PLAYER.pair(Seat::Person, Seat::Rival(self.rival))
    }

    /// Its team, as it enters the bout.
    pub(crate) fn scrappers(&self) -> Vec<Scrapper> {
        let keepsakes = self.keepsake.as_slice();
        Fielding { team: &self.team, keepsakes, box_rule: None, pennies: 0, reads: 0 }.scrappers()
    }

    pub(crate) fn house_rule(&self) -> Option<&'static HouseRule> {
        let mut bosses = halls().iter().flat_map(|hall| &hall.bosses);
        bosses.find(|boss| boss.rival.id == self.rival.id).map(|boss| &boss.house_rule)
    }

    pub(crate) fn stars(&self) -> u8 {
        self.team.iter().map(|member| member.stars).sum()
    }
}

impl Bout {
    /// Whether `record` takes back nothing that has been played: neither a line-up nor a turn.
    pub(super) fn leads_to(&self, record: &Record<FreeFight>) -> bool {
        let Some(saved) = &self.record else { return true };
        let same_orders = saved.rows.iter().zip(&record.rows).all(|(old, new)| old.choices == new.choices);
        saved.setup == record.setup && saved.rows.len() <= record.rows.len() && same_orders
    }
}

impl Fought {
    pub(crate) fn is_won(&self) -> bool {
        self.outcome == Outcome::Win(PLAYER)
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.outcome == Outcome::Win(PLAYER.foe())
    }
}
