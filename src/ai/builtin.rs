//! The built-in AIs of each game.

use super::{Agent, Ai, Appraisal, Briefing, Budget, Random, classic, free_fight, pick::best};
use crate::rules::{
    Battle, Classic, Dice, FreeFight, Game, Side,
    classic::{Bag, Set},
    free_fight::{Habits, RuleSet, Scrapper},
};

/// How many scrappers a drafter measures each candidate against, so that a huge roster stays quick.
const YARDSTICKS: usize = 12;

/// A game that the built-in AIs play.
pub(crate) trait BuiltinAis: Game {
    /// `simple`, by its own type, so that a series can inline it.
    type Simple: Agent<Self> + Default;

    /// `None` only for `exploit` without a trick.
    fn agent(ai: Ai, briefing: &Briefing) -> Option<Box<dyn Agent<Self>>>;

    /// A Career rival, which leaves to `otherwise` what its habits don't decide. `None` in Classic, which has none.
    fn with_habits(_usual: Habits, _otherwise: Box<dyn Agent<Self>>) -> Option<Box<dyn Agent<Self>>> {
        None
    }

    /// Each side's prospects, from what it can see, in a battle that isn't over. `work` is in percent of a move's.
    fn appraise(battle: &Battle<Self>, work: u16, seed: u64) -> [Appraisal; 2];

    /// How strong `member` looks at a glance.
    fn strength(member: &Self::Member) -> f32;

    /// How well `member` should do against `foe`; more is better.
    fn edge(rules: &Self::Rules, member: &Self::Member, foe: &Self::Member) -> f32;

    /// Which of `free` an AI drafts next.
    fn draft(
        ai: Ai,
        rules: &Self::Rules,
        free: &[&Self::Member],
        mine: &[&Self::Member],
        theirs: &[&Self::Member],
        seed: u64,
    ) -> usize {
        let mut dice = Dice::new(seed);
        let mut any = || dice.below(free.len() as u32) as usize;
        match ai {
            Ai::Random => Some(any()),
            Ai::Simple => best(free.iter().map(|member| Self::strength(member)).enumerate()),
            Ai::Improved | Ai::Master(_) | Ai::Exploit => {
                // The foe's picks count double, and scrappers still free stand in for those to come.
                let to_come = std::iter::repeat_with(|| free.get(any())).map_while(|member| member);
                let foes: Vec<_> = theirs.iter().chain(theirs).chain(to_come).take(YARDSTICKS).collect();
                let worth = |member: &Self::Member| {
                    let edge: f32 = foes.iter().map(|foe| Self::edge(rules, member, foe)).sum();
                    let alike = mine.iter().filter(|own| Self::types(own) == Self::types(member)).count();
                    edge - edge.abs() * alike as f32 / 10.0
                };
                best(free.iter().map(|member| worth(member)).enumerate())
            }
        }
        .unwrap_or(0)
    }
}

impl BuiltinAis for FreeFight {
    type Simple = free_fight::Simple;

    fn agent(ai: Ai, briefing: &Briefing) -> Option<Box<dyn Agent<Self>>> {
        Some(match ai {
            Ai::Random => Box::new(Random),
            Ai::Simple => Box::new(free_fight::Simple),
            Ai::Improved => Box::new(free_fight::Improved),
            Ai::Master(budget) => Box::new(free_fight::Master::new(budget, briefing.remember)),
            Ai::Exploit => return None,
        })
    }

    fn with_habits(usual: Habits, otherwise: Box<dyn Agent<Self>>) -> Option<Box<dyn Agent<Self>>> {
        Some(Box::new(free_fight::Habitual { usual, otherwise }))
    }

    /// One search a seat, so that nobody is blamed for not knowing the foe's line-up.
    fn appraise(battle: &Battle<Self>, work: u16, seed: u64) -> [Appraisal; 2] {
        Side::BOTH.map(|side| free_fight::Master::appraise(battle.view(side), Budget::Work(work / 2), seed))
    }

    fn strength(scrapper: &Scrapper) -> f32 {
        scrapper.power.damage.into()
    }

    fn edge(rules: &RuleSet, scrapper: &Scrapper, foe: &Scrapper) -> f32 {
        free_fight::edge(rules, scrapper, foe)
    }
}

impl BuiltinAis for Classic {
    type Simple = classic::Simple;

    fn agent(ai: Ai, briefing: &Briefing) -> Option<Box<dyn Agent<Self>>> {
        Some(match ai {
            Ai::Random => Box::new(Random),
            Ai::Simple => Box::new(classic::Simple),
            Ai::Improved => Box::new(classic::Improved),
            Ai::Master(budget) => Box::new(classic::Master::new(budget)),
            Ai::Exploit => Box::new(classic::Exploit(briefing.trick.clone()?)),
        })
    }

    fn appraise(battle: &Battle<Self>, work: u16, seed: u64) -> [Appraisal; 2] {
        classic::Master::appraise(battle, Budget::Work(work), seed)
    }

    fn strength(set: &Set) -> f32 {
        set.stats.others.into_iter().chain([set.stats.hp]).map(f32::from).sum()
    }

    fn edge(_: &[Bag; 2], set: &Set, foe: &Set) -> f32 {
        classic::edge(set, foe)
    }
}
