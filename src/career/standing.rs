//! A player's whole Career: the current run, past runs, and what they have opened.

use super::{
    BOUTS, Code, Day, Keepsake, Move, Refused, Run, StarterBox, Step, Tier,
    code::SHELF_WINS,
    content::{boxes, keepsakes},
};
use crate::rules::free_fight::Scrapper;

pub(super) const PAST_RUNS_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Career {
    /// Counts the changes, so that a running copy can tell when another has made one.
    pub(super) revision: u64,
    /// One that has ended stays until the next begins.
    pub(crate) run: Option<Run>,
    /// When that run began.
    pub(super) began: Day,
    /// The highest tier that is open.
    pub(crate) top_tier: Tier,
    /// Over all runs.
    pub(crate) bouts_won: u32,
    /// Newest first.
    pub(crate) past: Vec<PastRun>,
    /// Unfinished runs that a merge brought in while another was in progress, each with the day that it began.
    pub(crate) shelved: Vec<(Run, Day)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastRun {
    pub(crate) code: Code,
    pub(crate) began: Day,
    pub(crate) wins: usize,
    pub(crate) defeats: usize,
    pub(crate) team: Vec<&'static Scrapper>,
    pub(crate) keepsakes: Vec<&'static Keepsake>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Refused while a run is in progress.
    Start(Code, Day),
    /// Goes on with the first run that is shelved. Refused likewise.
    TakeUp,
    Play(Move),
}

impl Default for Career {
    fn default() -> Self {
        Self {
            revision: 0,
            run: None,
            began: Day(0),
            top_tier: Tier::FIRST,
            bouts_won: 0,
            past: Vec::new(),
            shelved: Vec::new(),
        }
    }
}

impl Career {
    /// The code of a new run, with all that this player has opened.
    pub(crate) fn code(&self, tier: Tier, seed: u64) -> Code {
        Code::new(tier.min(self.top_tier), shelf(self.bouts_won), seed)
    }

    /// The bouts still to win before more boxes and keepsakes open; `None` once all have.
    pub(crate) fn wins_to_next_shelf(&self) -> Option<u32> {
        SHELF_WINS.into_iter().find(|&wins| wins > self.bouts_won).map(|wins| wins - self.bouts_won)
    }

    /// What the current run's wins have opened for the next.
    pub(crate) fn newly_opened(&self) -> (Vec<&'static StarterBox>, Vec<&'static Keepsake>) {
        let wins = self.run.as_ref().map_or(0, Run::wins) as u32;
        let new = shelf(self.bouts_won.saturating_sub(wins)) + 1..=shelf(self.bouts_won);
        let boxes = boxes().iter().filter(|starter| new.contains(&starter.shelf));
        let keepsakes = keepsakes().iter().filter(|keepsake| new.contains(&keepsake.shelf));
        (boxes.collect(), keepsakes.collect())
    }

    pub(super) fn apply(&mut self, action: Action) -> Result<(), Refused> {
        match action {
            Action::Start(..) | Action::TakeUp if self.run.as_ref().is_some_and(|run| !run.is_over()) => {
                return Err(Refused);
            }
            Action::TakeUp => self.take_up()?,
            Action::Start(code, day) => (self.run, self.began) = (Some(Run::new(code)), day),
            Action::Play(chosen) => self.play(chosen)?,
        }
        Ok(())
    }

    pub(super) fn take_up(&mut self) -> Result<(), Refused> {
        if self.shelved.is_empty() {
            return Err(Refused);
        }
        let (run, began) = self.shelved.remove(0);
        self.run = Some(run);
        self.began = began;
        Ok(())
    }

    fn play(&mut self, chosen: Move) -> Result<(), Refused> {
        let run = self.run.as_mut().ok_or(Refused)?;
        let wins_before = run.wins();
        run.play(chosen)?;
        self.bouts_won = self.bouts_won.saturating_add(u32::from(run.wins() > wins_before));
        // A friend's code can be played at any tier, but skips none.
        if run.step == Step::Won && run.code.tier >= self.top_tier {
            self.top_tier = self.top_tier.next();
        }
        if run.is_over() && !run.team.is_empty() {
            self.past.insert(0, PastRun::new(run, self.began));
            self.past.truncate(PAST_RUNS_KEPT);
        }
        Ok(())
    }
}

impl PastRun {
    fn new(run: &Run, began: Day) -> Self {
        let team = run.team.iter().map(|member| member.entry).collect();
        Self { code: run.code, began, wins: run.wins(), defeats: run.defeats(), team, keepsakes: run.keepsakes.clone() }
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.wins >= BOUTS
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.code == Code::daily(self.began)
    }
}

fn shelf(bouts_won: u32) -> u8 {
    SHELF_WINS.into_iter().filter(|&wins| wins <= bouts_won).count() as u8
}
