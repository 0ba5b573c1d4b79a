//! `simple`: the bosses of the first games. Its blunders are the point, so keep them.

use arrayvec::ArrayVec;

use super::estimate::{by_rule, next_in_line, usable_moves};
use crate::{
    ai::{Agent, Ask, Decision, MoveRule, Reason, pick::by_lot},
    rules::{
        Classic, Fault,
        classic::{Choice, Item, MOVE_SLOTS, Move},
    },
};

const POTION: Choice = Choice::Item(Item::MaxPotion);
const POTION_CHANCE: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Simple;

impl Agent<Classic> for Simple {
    fn choose(&mut self, ask: &Ask<'_, Classic>) -> Result<Decision<Classic>, Fault> {
        if ask.view.is_replacing() {
            return Ok(next_in_line(ask));
        }
        let foe_types = ask.view.active(ask.view.foe()).0.types();
        let tempts = |known: &Move| {
            known.kind.is_some_and(|kind| foe_types.iter().any(|&target| kind.against(target).is_super()))
        };
        let mut moves: ArrayVec<_, MOVE_SLOTS> = usable_moves(ask).map(|(slot, known)| (slot, tempts(known))).collect();
        let tempted = moves.iter().any(|&(_, tempting)| tempting);
        moves.retain(|&mut (_, tempting)| tempting == tempted);

        let potion = POTION_CHANCE * f32::from(ask.legal.contains(POTION));
        let each = (1.0 - potion) / moves.len() as f32;
        let weighted = moves.into_iter().map(|(slot, _)| (Choice::Move(slot), each)).chain([(POTION, potion)]);
        Ok(match by_lot::<Classic>(weighted, ask.seed) {
            Some(decision) if decision.choice == POTION => decision.reasoned(Reason::PotionByChance),
            Some(decision) if tempted => by_rule(decision, MoveRule::SuperEffectiveType, None),
            Some(decision) => by_rule(decision, MoveRule::AnyMove, None),
            None => Decision::new(ask.legal.first()),
        })
    }
}
