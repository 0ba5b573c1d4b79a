//! How a run goes from one step to the next.

use super::{
    BOUTS, Bout, BoutReport, Code, Feats, Fought, Happening, Member, Modifier, Move, Opponent, PLAYER, Refused, Run,
    Stall, StarterBox, Step,
    code::{Draw, shuffled},
    content::boxes,
};
use crate::{
    data::Record,
    rules::{FreeFight, Outcome, TEAM_SIZE},
};

/// How many boxes there are to choose from.
pub(super) const BOXES_OFFERED: usize = 3;
const BOX_STARS: u8 = 2;

impl StarterBox {
    pub(crate) fn team(&self) -> Vec<Member> {
        self.scrappers.iter().map(|entry| Member::new(entry, BOX_STARS)).collect()
    }
}

impl Run {
    pub(crate) fn new(code: Code) -> Self {
        Self {
            code,
            starter: None,
            team: Vec::new(),
            keepsakes: Vec::new(),
            pennies: 0,
            lives: code.tier.lives(),
            history: Vec::new(),
            stall: Stall::default(),
            new_feats: Feats::default(),
            step: box_step(code),
        }
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refused> {
        match (chosen, &self.step) {
            (Move::TakeBox(place), Step::Boxes(boxes)) => self.unpack(boxes.get(place).ok_or(Refused)?),
            (Move::Choose(place), Step::Happening(happening)) => self.choose(happening, place)?,
            (Move::Buy { lot, member }, Step::Planning(_)) => self.buy(lot, member)?,
            (Move::Hold(lot), Step::Planning(_)) => self.hold(lot)?,
            (Move::Rummage, Step::Planning(_)) => self.rummage()?,
            (Move::Sell(place), Step::Planning(_)) => self.sell(place)?,
            (Move::Swap(one, other), Step::Planning(_)) if one.max(other) < TEAM_SIZE => self.team.swap(one, other),
            (Move::Challenge(place), Step::Planning(opponents)) => {
                self.step = bout_with(opponents.get(place).ok_or(Refused)?.clone());
            }
            (Move::Fight(record), Step::Bout(bout)) if record.seed == self.bout_seed() && bout.leads_to(&record) => {
                self.fight(bout.opponent.clone(), *record);
            }
            (Move::GiveUp, _) if !self.is_over() => self.step = Step::Lost,
            _ => return Err(Refused),
        }
        Ok(())
    }

    fn unpack(&mut self, starter: &'static StarterBox) {
        self.starter = Some(starter);
        self.team = starter.team();
        self.pennies = starter.pennies;
        if self.code.is_tutorial() {
            self.step = bout_with(self.first_opponent());
        } else {
            self.open_stall();
        }
    }

    fn choose(&mut self, happening: &'static Happening, place: usize) -> Result<(), Refused> {
        let offer = happening.choices.get(place).and_then(|choice| self.offer(choice));
        let offer = offer.filter(|offer| self.can_afford(offer)).ok_or(Refused)?;
        offer.changes(offer.is_lucky).for_each(|change| self.apply(change));
        self.open_stall();
        Ok(())
    }

    fn fight(&mut self, opponent: Opponent, record: Record<FreeFight>) {
        let Some(ending) = record.ending() else {
            self.step = Step::Bout(Box::new(Bout { opponent, record: Some(record) }));
            return;
        };
        let outcome = ending.outcome();
        let report = BoutReport::of(&record);
        let Opponent { rival, stakes, .. } = opponent;
        let fought = Fought { rival, stakes, outcome, reads: report.reads, missed: report.most_missed() };
        self.history.push(fought);
        self.team.sort_by_key(|member| record.setup.team(PLAYER).position(|scrapper| member.is(scrapper)));
        if outcome == Outcome::Draw {
            self.earn(fought.reads * self.read_pay());
            self.step = Step::Planning(vec![opponent]);
            return;
        }
        self.earn(fought.reads * self.read_pay() + self.pay(stakes, outcome));
        self.lives -= u8::from(fought.is_lost());
        self.wear(&report);
        match self.last_step().or_else(|| self.happening().filter(|_| fought.is_won()).map(Step::Happening)) {
            Some(step) => self.step = step,
            None => self.open_stall(),
        }
    }

    /// The team must be as it was lined up.
    fn wear(&mut self, report: &BoutReport) {
        let dents = !self.has(Modifier::NoDents);
        let tires = !self.has(Modifier::Tireless);
        for (slot, member) in self.team.iter_mut().enumerate() {
            member.knock_outs = member.knock_outs.saturating_add(report.knock_outs[slot]);
            if report.fallen[slot] && dents {
                member.dent();
            }
            match report.turns[slot] {
                0 => {
                    member.dents = member.dents.saturating_sub(1);
                    member.tiredness = 0;
                }
                Member::TIRING_TURNS.. if tires => member.tire(),
                _ => {}
            }
        }
    }

    fn open_stall(&mut self) {
        self.stall = self.restocked(0);
        self.step = Step::Planning(self.opponents());
    }

    /// Where the run goes on from if its step is lost.
    pub(super) fn step_afresh(&self) -> Step {
        if self.team.is_empty() {
            box_step(self.code)
        } else {
            self.last_step().unwrap_or_else(|| Step::Planning(self.opponents()))
        }
    }

    /// How the run ends, if its bouts have decided it.
    fn last_step(&self) -> Option<Step> {
        if self.wins() >= BOUTS {
            return Some(Step::Won);
        }
        (self.lives == 0).then_some(Step::Lost)
    }
}

fn box_step(code: Code) -> Step {
    let open = shuffled(boxes(), &mut code.dice(Draw::Boxes, 0)).filter(|starter| code.feats.open(starter.id()));
    Step::Boxes(open.take(BOXES_OFFERED).collect())
}

fn bout_with(opponent: Opponent) -> Step {
    Step::Bout(Box::new(Bout { opponent, record: None }))
}
