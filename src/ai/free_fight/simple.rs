//! `simple`: always the trainer, with the power attack whenever it is affordable.

use crate::{
    ai::{Agent, Ask, Decision, OrderRule, Reason},
    rules::{Fault, FreeFight, free_fight::Order},
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Simple;

impl Agent<FreeFight> for Simple {
    #[inline(always)]
    fn choose(&mut self, ask: &Ask<'_, FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let (order, rule) = if ask.legal.contains(Order::TrainerPower) {
            (Order::TrainerPower, OrderRule::PowerWhenAffordable)
        } else {
            (Order::Trainer, OrderRule::AlwaysTrainer)
        };
        Ok(Decision::new(order).reasoned(Reason::Order(rule)))
    }
}
