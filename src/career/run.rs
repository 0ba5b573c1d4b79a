//! One run, as a state machine: a box, then a rival, a bout and a rummage until it is won or lost.

use super::{
    Bout, Code, Hall, Keepsake, Member, Opponent, PLAYER, Reward, StarterBox,
    code::Draw,
    content::{BOUTS_A_HALL, halls},
    member::fielded,
};
use crate::{
    data::{CareerRival, Matchup, Record},
    rules::{FreeFight, Outcome, free_fight::RuleSet},
};

/// The wins that clear a run.
pub(crate) const BOUTS: usize = 9;
const BOX_STARS: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) code: Code,
    /// Empty until a box is taken.
    pub(crate) team: Vec<Member>,
    pub(crate) keepsakes: Vec<&'static Keepsake>,
    /// Every finished bout, oldest first.
    pub(crate) history: Vec<Fought>,
    pub(crate) step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fought {
    pub(crate) rival: &'static CareerRival,
    pub(crate) outcome: Outcome,
}

/// What the run waits for, with what is on offer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Boxes(Vec<&'static StarterBox>),
    /// The easier and the harder, or a boss alone.
    Rivals(Vec<Opponent>),
    Bout(Box<Bout>),
    Rummage(Vec<Reward>),
    Won,
    Lost,
}

/// What the player does. Each number is a place in the step's offer, or in the team.
#[derive(Clone, Debug)]
pub(crate) enum Move {
    TakeBox(usize),
    Challenge(usize),
    /// The bout so far. If it has ended, the run goes on to what follows.
    Fight(Box<Record<FreeFight>>),
    TakeReward {
        reward: usize,
        member: usize,
    },
    GiveUp,
}

/// A move that doesn't fit the step, such as a second click on an offer. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refused;

impl StarterBox {
    pub(crate) fn team(&self) -> Vec<Member> {
        self.scrappers.iter().map(|entry| Member::new(entry, BOX_STARS)).collect()
    }
}

impl Run {
    pub(crate) fn wins(&self) -> usize {
        self.history.iter().filter(|fought| fought.outcome == Outcome::Win(PLAYER)).count()
    }

    pub(crate) fn defeats(&self) -> usize {
        self.history.iter().filter(|fought| fought.outcome == Outcome::Win(PLAYER.foe())).count()
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.step, Step::Won | Step::Lost)
    }

    /// The hall of the next bout, or of the last if there is none.
    pub(crate) fn hall(&self) -> &'static Hall {
        &halls()[self.wins().min(BOUTS - 1) / BOUTS_A_HALL]
    }

    /// The whole team's.
    pub(crate) fn dents(&self) -> u8 {
        self.team.iter().map(|member| member.dents).sum()
    }

    pub(crate) fn bout(&self) -> Option<&Bout> {
        if let Step::Bout(bout) = &self.step { Some(bout) } else { None }
    }

    pub(crate) fn matchup(&self, opponent: &Opponent) -> Matchup<FreeFight> {
        let teams = PLAYER.pair(fielded(&self.team, &self.keepsakes), opponent.scrappers());
        Matchup { teams: teams.map(Some), ..Matchup::new(RuleSet::LEAGUE) }
    }

    /// The seed of the next bout, or of the one in progress.
    pub(crate) fn bout_seed(&self) -> u64 {
        self.code.seed_for(Draw::Bout, self.history.len())
    }

    pub(super) fn has_beaten(&self, rival: &'static CareerRival) -> bool {
        self.history.contains(&Fought { rival, outcome: Outcome::Win(PLAYER) })
    }
}
