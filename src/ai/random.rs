//! `random`, for either game: every legal choice is as likely as any other.

use super::{Agent, Ask, Decision, Reason};
use crate::rules::{Dice, Fault, Game, Lineup, View, reduce};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Random;

impl<G: Game> Agent<G> for Random {
    #[inline(always)]
    fn order_team(&mut self, _: View<'_, G>, seed: u64) -> Result<Lineup, Fault> {
        let mut lineup = Lineup::AS_DEALT;
        Dice::new(seed).shuffle(&mut lineup.0);
        Ok(lineup)
    }

    #[inline(always)]
    fn choose(&mut self, ask: &Ask<'_, G>) -> Result<Decision<G>, Fault> {
        let choice = ask.legal.nth(reduce(ask.seed, ask.legal.count()));
        Ok(Decision::new(choice).reasoned(Reason::AtRandom))
    }
}
