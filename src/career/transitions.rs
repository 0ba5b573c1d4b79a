//! How a run goes from one step to the next.

use super::{BOUTS, Bout, Code, Fought, Move, Opponent, PLAYER, Refused, Reward, Run, Step, bout::wear, offers};
use crate::{
    data::Record,
    rules::{FreeFight, Outcome},
};

impl Run {
    pub(crate) fn new(code: Code) -> Self {
        let step = Step::Boxes(offers::starter_boxes(code));
        Self { code, team: Vec::new(), keepsakes: Vec::new(), history: Vec::new(), step }
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refused> {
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
        let outcome = ending.outcome();
        let hall = self.hall();
        self.history.push(Fought { rival: opponent.rival, outcome });
        let Outcome::Win(winner) = outcome else { return bout_with(opponent) };
        wear(&mut self.team, &record, self.code.tier.dents_for_a_faint());
        match self.last_step() {
            Some(last) => last,
            None if winner == PLAYER => Step::Rummage(offers::rewards(self, opponent.stakes, hall.find_stars)),
            None => self.rivals(),
        }
    }

    /// Where the run goes on from if its step is lost.
    pub(super) fn step_afresh(&self) -> Step {
        if self.team.is_empty() {
            Step::Boxes(offers::starter_boxes(self.code))
        } else {
            self.last_step().unwrap_or_else(|| self.rivals())
        }
    }

    /// How the run ends, if its bouts have decided it.
    fn last_step(&self) -> Option<Step> {
        if self.wins() >= BOUTS {
            return Some(Step::Won);
        }
        (self.defeats() >= self.code.tier.lives()).then_some(Step::Lost)
    }

    fn rivals(&self) -> Step {
        Step::Rivals(offers::opponents(self))
    }
}

fn bout_with(opponent: Opponent) -> Step {
    Step::Bout(Box::new(Bout { opponent, record: None }))
}
