//! What the coach makes of one position.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{BuiltinAis, Odds},
    rules::{Battle, Dice, Game, MAX_CHOICES, Side, View},
};

/// The work for one position, in percent of `master`'s for a move.
const WORK: u16 = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Analysis {
    /// Side a's expected score, from 0 to 1.
    pub(crate) win_chance: f32,
    /// Each side's best mix.
    pub(crate) odds: [Odds; 2],
    /// Each side's score for each legal choice, by its index, against the foe's best mix.
    pub(crate) values: [[f32; MAX_CHOICES]; 2],
}

impl Analysis {
    pub(crate) fn of<G: BuiltinAis>(battle: &Battle<G>, seed: u64) -> Self {
        if let Some(outcome) = battle.outcome() {
            let values = Side::BOTH.map(|side| [outcome.score(side); MAX_CHOICES]);
            return Self { win_chance: outcome.score(Side::A), odds: Default::default(), values };
        }
        let sides = G::appraise(battle, WORK, seed);
        Self {
            win_chance: (sides[0].score + 1.0 - sides[1].score) / 2.0,
            odds: sides.map(|side| side.mix.odds::<G::Choice>()),
            values: sides.map(|side| side.values),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Hint<G: Game> {
    /// Drawn from the seat's best mix.
    pub(crate) choice: G::Choice,
    /// The foe's likeliest reply, and its chance from 0 to 1.
    pub(crate) expects: (G::Choice, f32),
}

/// `None` once the battle is over.
pub(crate) fn hint<G: BuiltinAis>(view: View<G>, seed: u64) -> Option<Hint<G>> {
    let battle = view.imagine(seed);
    let sides = battle.outcome().is_none().then(|| G::appraise(&battle, WORK, seed))?;
    Some(Hint { choice: sides[view.you()].mix.draw(&mut Dice::new(!seed)), expects: sides[view.foe()].mix.likeliest() })
}
