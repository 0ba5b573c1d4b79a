//! The figures and switches that vary between Free Fight games.

use std::hint::select_unpredictable;

use super::{Attack, Habits, Scrapper, Target};
use crate::rules::Effectiveness;

/// A Free Fight rule set. To make your own, change a copy of a built-in one:
///
/// ```
/// let mut rules = freefight::free_fight::RuleSet::LEAGUE;
/// rules.trainer_hp = 300;
/// ```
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
    /// The percentage of its roster's HP that a scrapper has, rounded down but at least 1 HP.
    pub team_hp: u16,
    /// Whether scrappers' quirks count.
    pub quirks: bool,
    /// Whether a scrapper that replaces a fallen one acts first on its first turn.
    pub fresh_legs: bool,
    /// The first turn on which a power attack may be given.
    pub power_from: u16,
    /// Whether `speed` puts the slower scrapper first.
    pub slower_first: bool,
    /// The rival's, in a Career bout.
    pub(crate) habits: Option<Habits>,
    /// Whether quirks resolve as they did before version 0.2, when the corner could matter.
    /// Only a battle or a tournament that was stored then has it.
    pub(crate) old_order: bool,
}

impl RuleSet {
    /// The course's game.
    pub const ORIGINAL: Self = Self {
        trainer_hp: 500,
        backlash: 0,
        types: false,
        speed: false,
        turn_limit: 200,
        team_hp: 100,
        quirks: false,
        fresh_legs: false,
        power_from: 1,
        slower_first: false,
        habits: None,
        old_order: false,
    };
    /// Longer fights, in which types, speed and faints matter.
    pub const CHAMPIONSHIP: Self = Self { trainer_hp: 800, backlash: 150, types: true, speed: true, ..Self::ORIGINAL };
    /// Short fights through the whole team, in which every scrapper has a quirk.
    pub const LEAGUE: Self =
        Self { trainer_hp: 500, backlash: 85, team_hp: 40, quirks: true, fresh_legs: true, ..Self::CHAMPIONSHIP };
    /// What `league` meant before version 0.2.
    pub(crate) const OLD_LEAGUE: Self =
        Self { trainer_hp: 500, backlash: 85, team_hp: 40, quirks: true, old_order: true, ..Self::CHAMPIONSHIP };

    pub(crate) const BUILT_IN: [Self; 3] = [Self::ORIGINAL, Self::CHAMPIONSHIP, Self::LEAGUE];

    pub(crate) fn built_in(id: &str) -> Option<Self> {
        Self::BUILT_IN.into_iter().find(|known| known.id() == id)
    }

    /// `original`, `championship`, `league` or `custom`.
    pub(crate) fn id(&self) -> &'static str {
        match *self {
            Self::ORIGINAL => "original",
            Self::CHAMPIONSHIP => "championship",
            Self::LEAGUE => "league",
            _ => "custom",
        }
    }

    /// Whether a turn needs the corners' perks, which the course's game does without.
    #[inline]
    pub(crate) fn has_perks(&self) -> bool {
        self.quirks | self.fresh_legs | self.habits.is_some()
    }

    /// The HP that `scrapper` has when unhurt.
    #[inline]
    pub(crate) fn full_hp(&self, scrapper: &Scrapper) -> u16 {
        if self.team_hp == 100 {
            return scrapper.hp;
        }
        (u32::from(scrapper.hp) * u32::from(self.team_hp) / 100).clamp(1, u16::MAX.into()) as u16
    }

    /// The rage that `scrapper`'s power attack costs. No quirk makes it free.
    #[inline]
    pub(crate) fn power_cost(&self, scrapper: &Scrapper) -> u16 {
        if !self.quirks {
            return scrapper.cost;
        }
        scrapper.cost.saturating_sub(scrapper.quirks.saving()).max(1).min(scrapper.cost)
    }

    /// Whether `scrapper` may be given a power attack on `turn`.
    #[inline]
    pub(crate) fn allows_power(&self, scrapper: &Scrapper, rage: u16, turn: u16) -> bool {
        (rage >= self.power_cost(scrapper)) & (turn >= self.power_from)
    }

    /// Of two scrappers, the one with more of this acts first.
    #[inline]
    pub(crate) fn initiative(&self, scrapper: &Scrapper) -> u16 {
        match (self.speed, self.slower_first) {
            (false, _) => 0,
            (true, false) => scrapper.speed,
            (true, true) => u16::MAX - scrapper.speed,
        }
    }

    /// How the type chart scales `attack`. It has no bearing on a trainer.
    #[inline(always)]
    pub(super) fn effectiveness(&self, attack: &Attack, target: Target, foe: Option<&Scrapper>) -> Effectiveness {
        let Some(foe) = foe.filter(|_| self.types) else { return Effectiveness::NEUTRAL };
        select_unpredictable(target == Target::Scrapper, attack.kind.against(foe.kind), Effectiveness::NEUTRAL)
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::ORIGINAL
    }
}
