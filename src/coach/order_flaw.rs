//! Why a costly Free Fight order was costly.

use super::{Mistake, review::LIKELY};
use crate::{
    data::Record,
    rules::{
        FreeFight, View,
        free_fight::{Aim, Order},
    },
};

/// In percent: a reply played at least this often had to be reckoned with.
const POSSIBLE: u16 = 20;

/// Each is true of the position, and is something that the better order mends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OrderFlaw {
    /// The better order wins against any reply.
    MissedSureKnockOut,
    MissedLikelyKnockOut,
    /// The foe's power attack was ready, and the better order is the guard.
    IgnoredPower,
    /// The order invited a knock-out that the better one escapes.
    LeftOpen,
    /// A power attack on a scrapper that the basic one would have finished.
    SmallTarget,
    IntoGuard,
    /// The power attack was better, and the side never used one again.
    NeverSpentRage,
    HeldRage,
    /// The basic attack at the same target was better, for the rage that it keeps.
    SpentRageEarly,
    /// The foe had neither a power attack nor a knock-out.
    NeedlessGuard,
    /// The foe was likely to go for the scrapper, which a guard hardly helps.
    GuardedWrongTarget,
    /// The better order finishes the foe's scrapper.
    SparedScrapper,
    IgnoredScrapper,
    IgnoredTrainer,
    /// The foe was likely to go for the trainer, and the better order is the guard.
    MissedCounter,
}

impl OrderFlaw {
    /// `None` if no plain reason fits.
    pub(crate) fn of(record: &Record<FreeFight>, mistake: &Mistake<FreeFight>) -> Option<Self> {
        let battle = record.battle_at(mistake.row);
        let position = Position { view: battle.view(mistake.side), record, mistake };
        position.knock_outs().or_else(|| position.waste()).or_else(|| position.guard()).or_else(|| position.target())
    }
}

struct Position<'a> {
    view: View<'a, FreeFight>,
    record: &'a Record<FreeFight>,
    mistake: &'a Mistake<FreeFight>,
}

impl Position<'_> {
    /// A knock-out missed, or a heavy blow invited.
    fn knock_outs(&self) -> Option<OrderFlaw> {
        let Mistake { side, chosen, better, .. } = *self.mistake;
        let wins = |order, reply| self.view.preview(order, reply).trainer_out == side.pair(false, true);
        let falls = |order, reply| self.view.preview(order, reply).trainer_out[side];
        let always_wins = |order| self.view.foe_legal().iter().all(|reply| wins(order, reply));
        let chance = |fits: &dyn Fn(Order) -> bool| self.mistake.chance_of(fits);
        if always_wins(better) && !always_wins(chosen) {
            Some(OrderFlaw::MissedSureKnockOut)
        } else if chance(&|reply| wins(better, reply) && !wins(chosen, reply)) >= LIKELY {
            Some(OrderFlaw::MissedLikelyKnockOut)
        } else if better == Order::Defend && chance(&|reply| reply == Order::TrainerPower) >= POSSIBLE {
            Some(OrderFlaw::IgnoredPower)
        } else if chance(&|reply| falls(chosen, reply) && !falls(better, reply)) >= POSSIBLE {
            Some(OrderFlaw::LeftOpen)
        } else {
            None
        }
    }

    /// A blow thrown away, or rage left unused.
    fn waste(&self) -> Option<OrderFlaw> {
        let Mistake { row, side, chosen, better, .. } = *self.mistake;
        let rest = self.record.rows.get(row..)?;
        let met_guard = rest.first()?.choices[side.foe()] == Order::Defend
            && self.mistake.chance_of(|reply| reply == Order::Defend) >= POSSIBLE;
        if chosen == Order::ScrapperPower && self.finishes_scrapper(Order::Scrapper) {
            Some(OrderFlaw::SmallTarget)
        } else if met_guard && chosen.aim() == Aim::Trainer && better != Order::TrainerPower {
            Some(OrderFlaw::IntoGuard)
        } else if better.is_power() && !chosen.is_power() {
            let may_spend = self.record.ending().is_none() || rest.iter().any(|row| row.choices[side].is_power());
            Some(if may_spend { OrderFlaw::HeldRage } else { OrderFlaw::NeverSpentRage })
        } else if chosen.is_power() && chosen.aim() == better.aim() {
            Some(OrderFlaw::SpentRageEarly)
        } else {
            None
        }
    }

    /// A guard in the wrong place, or none in the right one.
    fn guard(&self) -> Option<OrderFlaw> {
        let Mistake { side, chosen, better, .. } = *self.mistake;
        let is_fearsome = |reply: Order| reply.is_power() || self.view.preview(better, reply).trainer_out[side];
        let likely = |aim| self.mistake.chance_of(|reply| reply.aim() == aim) >= LIKELY;
        match (chosen, better) {
            (Order::Defend, _) if !self.view.foe_legal().iter().any(is_fearsome) => Some(OrderFlaw::NeedlessGuard),
            (Order::Defend, _) if likely(Aim::Scrapper) => Some(OrderFlaw::GuardedWrongTarget),
            (_, Order::Defend) if likely(Aim::Trainer) => Some(OrderFlaw::MissedCounter),
            _ => None,
        }
    }

    fn target(&self) -> Option<OrderFlaw> {
        let Mistake { side, chosen, better, .. } = *self.mistake;
        let preview = self.view.preview(better, self.mistake.likeliest_reply());
        match (chosen.aim(), better.aim()) {
            (Aim::Scrapper, Aim::Trainer) if preview.trainer_loss[side.foe()] > 0 => Some(OrderFlaw::IgnoredTrainer),
            (Aim::Scrapper, _) => None,
            (_, Aim::Scrapper) if self.finishes_scrapper(better) => Some(OrderFlaw::SparedScrapper),
            (_, Aim::Scrapper) if preview.scrapper_loss[side.foe()] > 0 => Some(OrderFlaw::IgnoredScrapper),
            _ => None,
        }
    }

    fn finishes_scrapper(&self, order: Order) -> bool {
        self.view.preview(order, self.mistake.likeliest_reply()).scrapper_out[self.view.foe()]
    }
}
