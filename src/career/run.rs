//! One run, as a state machine: a box, then a rival, a bout and a rummage until it is won or lost.

use super::{
    Bout, Code, Hall, Keepsake, Member, Opponent, PLAYER, Reward, StarterBox,
    bout::wear,
    code::Draw,
    content::{BOUTS_A_HALL, halls},
    member::fielded,
    offers,
};
use crate::{
    data::{Matchup, Record, Stallholder},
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
    pub(crate) stallholder: &'static Stallholder,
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
    pub(crate) fn new(code: Code) -> Self {
        let step = Step::Boxes(offers::starter_boxes(code));
        Self { code, team: Vec::new(), keepsakes: Vec::new(), history: Vec::new(), step }
    }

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

    pub(super) fn has_beaten(&self, stallholder: &'static Stallholder) -> bool {
        self.history.contains(&Fought { stallholder, outcome: Outcome::Win(PLAYER) })
    }

    pub(super) fn play(&mut self, chosen: Move) -> Result<(), Refused> {
        self.step = match (chosen, &self.step) {
            (Move::TakeBox(place), Step::Boxes(boxes)) => {
                self.team = boxes.get(place).ok_or(Refused)?.team();
                if self.code.is_tutorial() { bout_with(offers::first_opponent(self)) } else { self.rivals() }
            }
            (Move::Challenge(place), Step::Rivals(rivals)) => bout_with(rivals.get(place).ok_or(Refused)?.clone()),
            (Move::Fight(record), Step::Bout(bout)) if record.seed == self.bout_seed() && bout.leads_to(&record) => {
                self.after_fighting(bout.opponent.clone(), *record)
            }
            (Move::TakeReward { reward, member }, Step::Rummage(rewards)) => {
                let reward = rewards.get(reward).ok_or(Refused)?;
                self.team = reward.applied(&self.team, member).ok_or(Refused)?;
                if let Reward::Keepsake(keepsake) = reward {
                    self.keepsakes.push(keepsake);
                }
                self.rivals()
            }
            (Move::GiveUp, _) if !self.is_over() => Step::Lost,
            _ => return Err(Refused),
        };
        Ok(())
    }

    fn after_fighting(&mut self, opponent: Opponent, record: Record<FreeFight>) -> Step {
        let Some(ending) = record.ending() else {
            return Step::Bout(Box::new(Bout { opponent, record: Some(record) }));
        };
        let (outcome, hall) = (ending.outcome(), self.hall());
        self.history.push(Fought { stallholder: opponent.stallholder, outcome });
        let Outcome::Win(winner) = outcome else { return bout_with(opponent) };
        wear(&mut self.team, &record, self.code.tier.dents_for_a_faint());
        if self.wins() >= BOUTS {
            Step::Won
        } else if self.defeats() >= self.code.tier.lives() {
            Step::Lost
        } else if winner == PLAYER {
            Step::Rummage(offers::rewards(self, opponent.stakes, hall.find_stars))
        } else {
            self.rivals()
        }
    }

    /// Where the run goes on from if its step is lost.
    pub(super) fn step_afresh(&self) -> Step {
        if self.team.is_empty() {
            Step::Boxes(offers::starter_boxes(self.code))
        } else if self.wins() >= BOUTS {
            Step::Won
        } else if self.defeats() >= self.code.tier.lives() {
            Step::Lost
        } else {
            self.rivals()
        }
    }

    fn rivals(&self) -> Step {
        Step::Rivals(offers::opponents(self))
    }
}

fn bout_with(opponent: Opponent) -> Step {
    Step::Bout(Box::new(Bout { opponent, record: None }))
}
