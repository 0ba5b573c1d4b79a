//! The lasting conditions. Confusion comes on top of them, and lives in `Field`.

use crate::rules::Type;

/// A condition that stays when its scrapper switches out. A scrapper has one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// Loses one to three attempts to move.
    Sleep,
    /// A quarter of its speed, and loses a quarter of its attempts.
    Paralysis,
    /// Loses its attempts until it thaws.
    Freeze,
    /// Loses an eighth of its HP a turn.
    Poison,
    /// Loses a sixteenth more of its HP each turn.
    Toxic,
    /// Loses a sixteenth of its HP a turn, and deals half physical damage.
    Burn,
}

impl Condition {
    pub(crate) const ALL: [Self; 6] =
        [Self::Sleep, Self::Paralysis, Self::Freeze, Self::Poison, Self::Toxic, Self::Burn];

    pub(crate) fn id(self) -> &'static str {
        ["sleep", "paralysis", "freeze", "poison", "toxic", "burn"][self as usize]
    }

    pub(crate) fn spares(self, types: &[Type]) -> bool {
        let immune: &[Type] = match self {
            Self::Sleep => &[],
            Self::Paralysis => &[Type::Electric],
            Self::Freeze => &[Type::Ice],
            Self::Poison | Self::Toxic => &[Type::Poison, Type::Steel],
            Self::Burn => &[Type::Fire],
        };
        types.iter().any(|kind| immune.contains(kind))
    }
}
