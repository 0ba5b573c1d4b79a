//! Who is there, and the clocks that follow from it: the timer, the wait before a claim, and the room's expiry.
//! None of it is kept on disk, so nobody is charged for the time that a server was down.

use std::time::Duration;

use super::Contest;
use crate::{
    data::FileFormat,
    online::{clock::Time, protocol::Stage},
    rules::Side,
};

pub(crate) const USUAL_TIMER: Duration = Duration::from_secs(60);
pub(crate) const CLAIM_AFTER: Duration = Duration::from_secs(120);
const HOUR: Duration = Duration::from_secs(60 * 60);
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Clone, Debug)]
pub(super) struct Presence {
    /// `None` while the seat is there.
    away_since: [Option<Time>; 2],
    has_been_here: [bool; 2],
    /// Whether the seat has been there since the last battle, or the match, ended.
    has_result: [bool; 2],
    /// The id of the open asks, and when they were put.
    asked: (u64, Time),
    timer_since: Option<Time>,
}

impl Presence {
    pub(super) fn new(id: u64, now: Time) -> Self {
        Self {
            away_since: [Some(now); 2],
            has_been_here: [false; 2],
            has_result: [false; 2],
            asked: (id, now),
            timer_since: None,
        }
    }

    pub(super) fn is_here(&self, side: Side) -> bool {
        self.away_since[side].is_none()
    }

    /// Catches up with whatever has just changed.
    pub(super) fn update<G: FileFormat>(&mut self, contest: &Contest<G>, here: [bool; 2], now: Time) {
        let has_ended = matches!(contest.stage, Stage::Between | Stage::Over);
        for side in Side::BOTH {
            self.away_since[side] = self.away_since[side].or(Some(now)).filter(|_| !here[side]);
            self.has_been_here[side] |= here[side];
            self.has_result[side] = has_ended && (self.has_result[side] || here[side]);
        }
        if self.asked.0 != contest.id {
            self.asked = (contest.id, now);
            self.timer_since = None;
        }
        // It stops only when nobody wants it, so the player who is being timed can't reset it.
        let is_wanted =
            contest.spec.timer.is_some() || contest.players.iter().flatten().any(|player| player.wants_timer);
        let runs = is_wanted && contest.is_under_way() && self.has_been_here == [true; 2];
        self.timer_since = self.timer_since.or(Some(now)).filter(|_| runs);
    }

    pub(super) fn deadline<G: FileFormat>(&self, contest: &Contest<G>) -> Option<Time> {
        let usual = contest.spec.timer.map_or(USUAL_TIMER, |seconds| Duration::from_secs(seconds.into()));
        let takes_longer = matches!(contest.stage, Stage::Teams | Stage::Lineup);
        Some(self.timer_since? + if takes_longer { 2 * usual } else { usual })
    }

    /// A player who has yet to see the last battle end, and so would never get its replay if the next one began.
    pub(super) fn absentee<G: FileFormat>(&self, contest: &Contest<G>) -> Option<Side> {
        let absent = Side::BOTH.into_iter().filter(|&side| contest.stage == Stage::Between && !self.has_result[side]);
        absent.filter(|&side| contest.owes(side)).min_by_key(|&side| contest.score().wins[side])
    }

    /// When `side` may claim the match, if things stay as they are.
    pub(super) fn claim_time<G: FileFormat>(&self, contest: &Contest<G>, side: Side) -> Option<Time> {
        let gone_since = self.away_since[side.foe()]?.max(self.asked.1);
        (!contest.owes(side) && contest.owes(side.foe())).then_some(gone_since + CLAIM_AFTER)
    }

    /// `None` while a player is there.
    pub(super) fn expiry<G: FileFormat>(&self, contest: &Contest<G>) -> Option<Time> {
        let idle_since = self.away_since[Side::A]?.max(self.away_since[Side::B]?);
        let is_done = |side| self.has_result[side] || contest.has_left(side);
        let loses_nothing =
            contest.stage == Stage::Waiting || (contest.stage == Stage::Over && Side::BOTH.into_iter().all(is_done));
        Some(idle_since + if loses_nothing { HOUR } else { WEEK })
    }
}
