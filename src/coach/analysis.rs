//! What the coach makes of one position.

use crate::{
    ai::{Appraisal, Budget, Odds, classic, free_fight},
    rules::{Battle, Classic, Dice, FreeFight, Game, MAX_CHOICES, Side, View},
};

/// The work for one position, in percent of `master`'s for a move.
const WORK: u16 = 40;

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    /// Side a's expected score, from 0 to 1.
    pub(crate) win_chance: f32,
    /// Each side's best mix.
    pub(crate) odds: [Odds; 2],
    /// Each side's score for each legal choice, by its index, against the foe's best mix.
    pub(crate) values: [[f32; MAX_CHOICES]; 2],
}

pub(crate) trait Coached: Game {
    /// Each side's prospects, from what it can see, in a battle that isn't over.
    fn appraise(battle: &Battle<Self>, seed: u64) -> [Appraisal; 2];

    fn analyse(battle: &Battle<Self>, seed: u64) -> Analysis {
        if let Some(outcome) = battle.outcome() {
            let values = Side::BOTH.map(|side| [outcome.score(side); MAX_CHOICES]);
            return Analysis { win_chance: outcome.score(Side::A), odds: Default::default(), values };
        }
        let sides = Self::appraise(battle, seed);
        Analysis {
            win_chance: (sides[0].score + 1.0 - sides[1].score) / 2.0,
            odds: sides.map(|side| side.mix.odds::<Self::Choice>()),
            values: sides.map(|side| side.values),
        }
    }

    /// A choice drawn from the seat's best mix, and that mix.
    fn hint(view: View<Self>, seed: u64) -> (Self::Choice, Odds) {
        let battle = view.imagine(seed);
        if battle.outcome().is_some() {
            return (view.legal().first(), Odds::default());
        }
        let mix = Self::appraise(&battle, seed)[view.you()].mix;
        (mix.draw(&mut Dice::new(!seed)), mix.odds::<Self::Choice>())
    }
}

impl Coached for FreeFight {
    /// One search a seat, so that nobody is blamed for not knowing the foe's team order.
    fn appraise(battle: &Battle<Self>, seed: u64) -> [Appraisal; 2] {
        Side::BOTH.map(|side| free_fight::Master::appraise(battle.view(side), Budget::Work(WORK / 2), seed))
    }
}

impl Coached for Classic {
    fn appraise(battle: &Battle<Self>, seed: u64) -> [Appraisal; 2] {
        classic::Master::appraise(battle, Budget::Work(WORK), seed)
    }
}
