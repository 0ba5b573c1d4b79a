//! A player's whole Career: the current run, past runs, and what they have opened.

use super::{
    BOUTS, BoutReport, Code, Day, Feats, Keepsake, Move, Refused, Run, StarterBox, Step, Tier, evidence::Evidence,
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
    pub(crate) feats: Feats,
    pub(crate) medals: Vec<Medal>,
    /// Newest first.
    pub(crate) past: Vec<PastRun>,
    /// Unfinished runs that made way for a link, or that a merge brought in, each with the day that it began.
    pub(crate) shelved: Vec<(Run, Day)>,
}

/// For clearing a tier with a box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Medal {
    pub(crate) starter: &'static StarterBox,
    pub(crate) tier: Tier,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastRun {
    pub(crate) code: Code,
    pub(crate) began: Day,
    pub(crate) wins: usize,
    pub(crate) defeats: usize,
    /// A run that ended before version 0.2 has none.
    pub(crate) score: Option<u32>,
    pub(crate) team: Vec<&'static Scrapper>,
    pub(crate) keepsakes: Vec<&'static Keepsake>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Refused while a run is in progress.
    Start(Code, Day),
    /// Shelves the run in progress, to start another.
    Switch(Code, Day),
    /// Goes on with the first run that is shelved. Refused while a run is in progress.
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
            feats: Feats::default(),
            medals: Vec::new(),
            past: Vec::new(),
            shelved: Vec::new(),
        }
    }
}

impl Career {
    /// The code of a new run, with all that this player has opened.
    pub(crate) fn code(&self, tier: Tier, seed: u64) -> Code {
        Code::new(tier.min(self.top_tier), self.feats, seed)
    }

    /// Adds the feats that its totals show, for when they weren't stored.
    pub(super) fn recount_feats(&mut self) {
        let cleared = self.past.iter().filter(|past| past.is_cleared()).map(|past| past.code.tier.number());
        let tier_cleared = cleared.fold(self.top_tier.number() - 1, u8::max);
        let evidence = Evidence { bouts_won: self.bouts_won, tier_cleared, ..Evidence::default() };
        self.feats = self.feats | Feats::shown_by(evidence);
    }

    pub(super) fn award(&mut self, medal: Medal) {
        if !self.medals.contains(&medal) {
            self.medals.push(medal);
        }
    }

    pub(super) fn apply(&mut self, action: Action) -> Result<(), Refused> {
        match action {
            Action::Start(..) | Action::TakeUp if self.run.as_ref().is_some_and(|run| !run.is_over()) => {
                return Err(Refused);
            }
            Action::TakeUp => self.take_up()?,
            Action::Start(code, day) => (self.run, self.began) = (Some(Run::new(code)), day),
            Action::Switch(code, day) => self.switch(code, day)?,
            Action::Play(chosen) => self.play(chosen)?,
        }
        Ok(())
    }

    fn switch(&mut self, code: Code, day: Day) -> Result<(), Refused> {
        if self.shelved.len() >= PAST_RUNS_KEPT {
            return Err(Refused);
        }
        if let Some(run) = self.run.replace(Run::new(code)).filter(Run::is_under_way) {
            self.shelved.insert(0, (run, self.began));
        }
        self.began = day;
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
        let bout = match &chosen {
            // The tutorial's first bout is too easy to prove anything.
            Move::Fight(_) if run.code.is_tutorial() && run.history.is_empty() => None,
            Move::Fight(record) if record.ending().is_some() => Some(BoutReport::of(record)),
            _ => None,
        };
        run.play(chosen)?;
        self.bouts_won = self.bouts_won.saturating_add(u32::from(run.wins() > wins_before));
        let evidence = Evidence { bouts_won: self.bouts_won, tier_cleared: 0, run: Some(run), bout: bout.as_ref() };
        let done = Feats::shown_by(evidence);
        run.new_feats = run.new_feats | done.without(self.feats);
        self.feats = self.feats | done;
        // A friend's code can be played at any tier, but skips none.
        if run.step == Step::Won && run.code.tier >= self.top_tier {
            self.top_tier = self.top_tier.next();
        }
        if run.is_over() && !run.team.is_empty() {
            self.past.insert(0, PastRun::new(run, self.began));
            self.past.truncate(PAST_RUNS_KEPT);
        }
        if let Some(medal) = run.medal() {
            self.award(medal);
        }
        Ok(())
    }
}

impl Run {
    /// A run whose box hasn't been taken has nothing to lose.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && !self.team.is_empty()
    }

    pub(crate) fn medal(&self) -> Option<Medal> {
        self.starter.filter(|_| self.step == Step::Won).map(|starter| Medal { starter, tier: self.code.tier })
    }
}

impl PastRun {
    pub(crate) fn new(run: &Run, began: Day) -> Self {
        let team = run.team.iter().map(|member| member.entry).collect();
        Self {
            code: run.code,
            began,
            wins: run.wins(),
            defeats: run.defeats(),
            score: Some(run.score()),
            team,
            keepsakes: run.keepsakes.clone(),
        }
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.wins >= BOUTS
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.code.is_daily(self.began)
    }
}
