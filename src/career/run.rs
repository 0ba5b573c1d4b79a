//! One run: what it holds, and what it is waiting for.

use super::{
    Bout, Code, Feats, Fought, Hall, Happening, Keepsake, Member, Modifier, Opponent, PLAYER, Stakes, Stall,
    StarterBox,
    code::Draw,
    content::{Boss, halls},
    fielding::Fielding,
};
use crate::{
    data::{Matchup, Record},
    rules::{
        FreeFight,
        free_fight::{Habits, Quirk, RuleSet, Scrapper},
    },
};

/// The wins that clear a run.
pub(crate) const BOUTS: usize = 9;
pub(crate) const BOUTS_A_HALL: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) code: Code,
    /// `None` until one is taken, and in a run from before version 0.2.
    pub(crate) starter: Option<&'static StarterBox>,
    /// As lined up. Empty until a box is taken.
    pub(crate) team: Vec<Member>,
    pub(crate) keepsakes: Vec<&'static Keepsake>,
    pub(crate) pennies: u16,
    pub(crate) lives: u8,
    /// Every finished bout, oldest first.
    pub(crate) history: Vec<Fought>,
    /// As it was last left.
    pub(crate) stall: Stall,
    /// Those that the player first did in this run.
    pub(crate) new_feats: Feats,
    pub(crate) step: Step,
}

/// What the run waits for, with what is on offer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Boxes(Vec<&'static StarterBox>),
    Happening(&'static Happening),
    /// The stall is open. There is an easier and a harder rival, or just one.
    Planning(Vec<Opponent>),
    Bout(Box<Bout>),
    Won,
    Lost,
}

/// What the player does. Each number is a place in the step's offer, the stall, the team or the keepsakes.
#[derive(Clone, Debug)]
pub(crate) enum Move {
    TakeBox(usize),
    Choose(usize),
    /// `member` counts only for a ware that needs one.
    Buy {
        lot: usize,
        member: usize,
    },
    /// Holds a lot over, or lets it go again.
    Hold(usize),
    Rummage,
    Sell(usize),
    /// Two of the team change places in the line-up.
    Swap(usize, usize),
    Challenge(usize),
    /// The bout so far. If it has ended, the run goes on to what follows.
    Fight(Box<Record<FreeFight>>),
    GiveUp,
}

/// A move that doesn't fit the step, such as a second click on an offer. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refused;

impl Run {
    pub(crate) fn wins(&self) -> usize {
        self.history.iter().filter(|fought| fought.is_won()).count()
    }

    pub(super) fn wins_at(&self, stakes: Stakes) -> usize {
        self.history.iter().filter(|fought| fought.is_won() && fought.stakes == stakes).count()
    }

    pub(crate) fn defeats(&self) -> usize {
        self.history.iter().filter(|fought| fought.is_lost()).count()
    }

    pub(crate) fn reads(&self) -> u16 {
        self.history.iter().map(|fought| fought.reads).fold(0, u16::saturating_add)
    }

    /// The whole team's.
    pub(crate) fn dents(&self) -> u8 {
        self.team.iter().map(|member| member.dents).sum()
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.step, Step::Won | Step::Lost)
    }

    pub(crate) fn score(&self) -> u32 {
        let spare_lives = if self.step == Step::Won { self.lives } else { 0 };
        let points = 100 * self.wins() as u32
            + 50 * self.wins_at(Stakes::Hard) as u32
            + 10 * u32::from(self.reads())
            + 200 * u32::from(spare_lives);
        points * (3 + u32::from(self.code.tier.number())) / 4
    }

    /// The one with the most knock-outs, if any has one.
    pub(crate) fn best_scrapper(&self) -> Option<&Member> {
        self.team.iter().filter(|member| member.knock_outs > 0).max_by_key(|member| member.knock_outs)
    }

    /// The hall of the next bout, or of the last if there is none.
    pub(crate) fn hall(&self) -> &'static Hall {
        &halls()[self.hall_number()]
    }

    pub(super) fn hall_number(&self) -> usize {
        self.wins().min(BOUTS - 1) / BOUTS_A_HALL
    }

    /// The one at the end of this hall.
    pub(crate) fn boss(&self) -> &'static Boss {
        // A run from before version 0.2 may already be facing the other one.
        let is_faced = |boss: &&Boss| self.offered().iter().any(|opponent| opponent.rival.id == boss.rival.id);
        self.hall().bosses.iter().find(is_faced).unwrap_or_else(|| self.code.boss(self.hall_number()))
    }

    /// The rivals to choose from, or the one being fought.
    pub(crate) fn offered(&self) -> &[Opponent] {
        match &self.step {
            Step::Planning(opponents) => opponents,
            Step::Bout(bout) => std::slice::from_ref(&bout.opponent),
            _ => &[],
        }
    }

    pub(crate) fn bout(&self) -> Option<&Bout> {
        if let Step::Bout(bout) = &self.step { Some(bout) } else { None }
    }

    /// The seed of the next bout, or of the one in progress.
    pub(crate) fn bout_seed(&self) -> u64 {
        self.code.seed_for(Draw::Bout, self.history.len())
    }

    pub(crate) fn matchup(&self, opponent: &Opponent) -> Matchup<FreeFight> {
        let teams = PLAYER.pair(self.scrappers(), opponent.scrappers());
        Matchup { teams: teams.map(Some), ..Matchup::new(self.rules_against(opponent)) }
    }

    pub(crate) fn rules_against(&self, opponent: &Opponent) -> RuleSet {
        let habits = match self.has(Modifier::Foresight) {
            true => Habits { hides_second: false, spare: None, percent: 100, ..opponent.habits },
            false => opponent.habits,
        };
        let rules = opponent.house_rule().map_or(self.hall().rules, |house| house.rules);
        RuleSet { habits: Some(habits), ..rules }
    }

    /// The team as it would enter a bout now.
    pub(crate) fn scrappers(&self) -> Vec<Scrapper> {
        self.fielding().scrappers()
    }

    /// As `member` would enter a bout, but for the quirks of keepsakes.
    pub(crate) fn figures_of(&self, member: &Member) -> Scrapper {
        member.scrapper(self.fielding().bonus())
    }

    /// What `keepsake` would give each of the team who carries it, once it has been paid for.
    pub(super) fn lent_by(&self, keepsake: &'static Keepsake) -> Vec<Quirk> {
        let others = self.keepsakes.iter().copied().filter(|&held| held != keepsake);
        let keepsakes: Vec<_> = others.chain([keepsake]).collect();
        let price = if self.keepsakes.contains(&keepsake) { 0 } else { keepsake.price() };
        let fielding =
            Fielding { keepsakes: &keepsakes, pennies: self.pennies.saturating_sub(price), ..self.fielding() };
        self.team.iter().filter_map(|member| fielding.lent(keepsake, member)).collect()
    }

    /// The box's rule, and then the keepsakes.
    pub(crate) fn in_force(&self) -> impl Iterator<Item = &'static Keepsake> {
        self.starter.map(|starter| &starter.rule).into_iter().chain(self.keepsakes.iter().copied())
    }

    pub(super) fn modifiers(&self) -> impl Iterator<Item = Modifier> {
        self.in_force().flat_map(|keepsake| keepsake.modifiers.iter().copied())
    }

    pub(crate) fn has(&self, wanted: Modifier) -> bool {
        self.modifiers().any(|modifier| modifier == wanted)
    }

    /// The sum of the amounts of the modifiers that `kind` makes, such as [`Modifier::Discount`].
    pub(super) fn total(&self, kind: fn(u16) -> Modifier) -> u16 {
        self.modifiers().filter_map(|modifier| modifier.amount().filter(|&amount| kind(amount) == modifier)).sum()
    }

    fn fielding(&self) -> Fielding<'_> {
        let box_rule = self.starter.map(|starter| &starter.rule);
        Fielding { team: &self.team, keepsakes: &self.keepsakes, box_rule, pennies: self.pennies, reads: self.reads() }
    }
}
