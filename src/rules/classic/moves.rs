//! Moves. What a move does is data, so an ordinary new one needs no code.

use std::sync::LazyLock;

use super::{Condition, Stages};
use crate::{
    lang::{Lang, Name},
    rules::Type,
};

/// A move's fixed figures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Its name.
    pub name: Name,
    /// Its type; Struggle has none.
    pub kind: Option<Type>,
    /// Which stats it uses.
    pub category: Category,
    /// 0 for a status move.
    pub power: u16,
    /// The chance to hit, in percent; `None` never misses.
    pub accuracy: Option<u8>,
    /// How often it can be used in a battle.
    pub pp: u8,
    /// Higher goes first, whatever the speeds.
    pub priority: i8,
    pub(crate) effects: Vec<Effect>,
}

/// Which stats a move uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// Attack against defence.
    Physical,
    /// Special attack against special defence.
    Special,
    /// No damage.
    Status,
}

impl Category {
    pub(crate) const ALL: [Self; 3] = [Self::Physical, Self::Special, Self::Status];

    pub(crate) fn id(self) -> &'static str {
        ["physical", "special", "status"][self as usize]
    }
}

/// Chances and shares are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Inflict {
        condition: Condition,
        chance: u8,
    },
    Confuse {
        chance: u8,
    },
    Flinch {
        chance: u8,
    },
    Stages {
        whom: Whom,
        stages: Stages,
        chance: u8,
    },
    /// The user regains this share of its max HP.
    Heal(u8),
    /// The user regains this share of the damage dealt.
    Drain(u8),
    /// The user loses this share of the damage dealt.
    Recoil(u8),
    /// The user loses a quarter of its max HP.
    Struggle,
    HighCrit,
    Recharge,
    Rest,
    Rain,
    /// Grass types are immune.
    Powder,
    /// A status move that a type immunity stops.
    NeedsTypeContact,
    /// Never misses when the user has the move's type.
    SureFromOwnType,
    /// Hot enough to thaw its user, and whoever it hits.
    ThawsUser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whom {
    User,
    Foe,
}

/// One of a scrapper's own moves, or the one that it falls back on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSlot {
    Known(u8),
    Struggle,
}

impl Move {
    /// Part of the rules rather than of a team, so it is the same in every replay.
    pub(crate) fn struggle() -> &'static Self {
        static STRUGGLE: LazyLock<Move> = LazyLock::new(|| {
            let mut name = Name::new("Struggle");
            // Bots know it by the name above; players see these.
            for (lang, text) in Lang::ALL.into_iter().zip(["Last Legs", "Dernier Ressort", "A la Desesperada"]) {
                name.translate(lang, text);
            }
            let effects = vec![Effect::Struggle];
            Move {
                name,
                kind: None,
                category: Category::Physical,
                power: 50,
                accuracy: None,
                pp: 1,
                priority: 0,
                effects,
            }
        });
        &STRUGGLE
    }

    #[inline]
    pub(crate) fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    #[inline]
    pub(crate) fn is_attack(&self) -> bool {
        self.category != Category::Status
    }

    #[inline]
    pub(crate) fn targets_foe(&self) -> bool {
        self.is_attack()
            || self.effects.iter().any(|effect| {
                matches!(
                    effect,
                    Effect::Inflict { .. } | Effect::Confuse { .. } | Effect::Stages { whom: Whom::Foe, .. }
                )
            })
    }

    /// Whether a scrapper of these types is untouched by this move.
    #[inline]
    pub(crate) fn is_stopped_by(&self, types: &[Type]) -> bool {
        let chart_stops =
            || self.kind.is_some_and(|kind| kind.against_all(types) == crate::rules::Effectiveness::IMMUNE);
        ((self.is_attack() || self.has(Effect::NeedsTypeContact)) && chart_stops())
            || (self.has(Effect::Powder) && types.contains(&Type::Grass))
    }

    pub(crate) fn is_stage_move(&self) -> bool {
        !self.is_attack() && self.effects.iter().any(|effect| matches!(effect, Effect::Stages { .. }))
    }

    pub(crate) fn is_healing_move(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Heal(_) | Effect::Rest))
    }
}
