//! The figures and switches that vary between Free Fight games.

/// A Free Fight rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleSet {
    /// Each trainer's HP at the start.
    pub trainer_hp: u16,
    /// The HP that a trainer loses when its scrapper faints.
    pub backlash: u16,
    /// Whether the type chart scales damage to scrappers.
    pub types: bool,
    /// Whether the faster scrapper acts first.
    pub speed: bool,
    /// The turn that ends the battle in a draw.
    pub turn_limit: u16,
}

impl RuleSet {
    /// The course's game.
    pub const ORIGINAL: Self = Self { trainer_hp: 500, backlash: 0, types: false, speed: false, turn_limit: 200 };
    /// Longer fights, in which types, speed and faints matter.
    pub const CHAMPIONSHIP: Self = Self { trainer_hp: 800, backlash: 150, types: true, speed: true, turn_limit: 200 };

    /// `original`, `championship` or `custom`.
    pub(crate) fn id(&self) -> &'static str {
        match *self {
            Self::ORIGINAL => "original",
            Self::CHAMPIONSHIP => "championship",
            _ => "custom",
        }
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::ORIGINAL
    }
}
