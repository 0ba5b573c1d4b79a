//! What a quirk does.

use super::Moment;
use crate::rules::free_fight::words::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effect {
    pub(crate) action: Action,
    /// 1 for an action that has no amount.
    pub(crate) amount: u16,
    /// What the amount is multiplied by.
    pub(crate) per: Option<Count>,
}

words! {
    /// Those up to `Weaken` suit any moment. The rest modify a rule, so each belongs to that rule's moments.
    Action {
        Rage = "rage",
        /// The other trainer loses rage.
        Drain = "drain",
        Steal = "steal",
        Heal = "heal",
        HealTrainer = "heal-trainer",
        /// The other scrapper loses HP.
        Hurt = "hurt",
        HurtTrainer = "hurt-trainer",
        Shield = "shield",
        Pad = "pad",
        /// Adds to this corner's next blow.
        Boost = "boost",
        /// Takes from the other corner's next blow.
        Weaken = "weaken",
        /// Adds to this blow.
        Harder = "harder",
        /// This blow ignores a defence.
        Pierce = "pierce",
        /// The power attack costs less rage.
        Cheaper = "cheaper",
        /// Takes from the blow that is landing.
        Soften = "soften",
        /// The blow that is landing does this much at most.
        Cap = "cap",
        /// It acts before the foe, whatever their speeds.
        First = "first",
        /// Takes from the backlash.
        Cushion = "cushion",
        /// The damage that a knock-out didn't need becomes boost, up to the amount.
        CarryOver = "carry-over",
    }
}

words! {
    /// Something counted as the turn began.
    Count {
        TurnOut = "turn-out",
        Rage = "rage",
        FoeRage = "foe-rage",
        /// Team-mates that have fainted.
        Fallen = "fallen",
        FoeFallen = "foe-fallen",
        /// Team-mates still to come out.
        Waiting = "waiting",
        /// Whole tens of shield.
        TenShield = "ten-shield",
    }
}

impl Action {
    /// The moments at which it means something.
    pub(crate) fn moments(self) -> &'static [Moment] {
        match self {
            Self::Harder | Self::CarryOver => &[Moment::Attack, Moment::Counter],
            Self::Pierce | Self::Cheaper => &[Moment::Attack],
            Self::Soften | Self::Cap => &[Moment::Hit, Moment::TrainerHit],
            Self::First => &[Moment::TurnStart],
            Self::Cushion => &[Moment::Faint],
            _ => Moment::ALL,
        }
    }

    /// Whether it only modifies a rule, and so has no event of its own.
    pub(crate) fn is_modifier(self) -> bool {
        self > Self::Weaken
    }

    pub(super) fn harms_the_foe(self) -> bool {
        matches!(self, Self::Drain | Self::Steal | Self::Hurt | Self::HurtTrainer | Self::Weaken)
    }

    pub(crate) fn has_amount(self) -> bool {
        !matches!(self, Self::Pierce | Self::First)
    }

    /// Whether it may have a test or a count. A cost has to be known before the orders are given.
    pub(crate) fn may_vary(self) -> bool {
        self != Self::Cheaper
    }
}
