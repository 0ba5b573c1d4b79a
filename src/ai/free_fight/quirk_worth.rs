//! A rough price for quirks, in HP of the trainers, for wherever they can't be played out.

use crate::rules::{
    TEAM_SIZE,
    free_fight::{Action, Count, Fact, Gauge, Moment, Quirk, RuleSet, Scrapper, Test},
};

/// The turns that a scrapper usually lasts.
pub(super) const STAY: f32 = 3.5;
/// What a point of rage is worth.
pub(super) const RAGE: f32 = 14.0;
/// What a scrapper's HP is worth.
pub(super) const SCRAPPER_HP: f32 = 0.8;
/// What a point on an attack's damage is worth, since some blows meet a defence.
pub(super) const DAMAGE: f32 = 0.75;

/// What a scrapper's quirks bring in one place of the line-up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Worth {
    pub(super) on_entering: f32,
    pub(super) each_turn: f32,
    pub(super) on_fainting: f32,
}

impl Worth {
    pub(crate) fn of(rules: &RuleSet, scrapper: &Scrapper, slot: usize) -> Self {
        let mut worth = Self::default();
        for quirk in scrapper.quirks.iter().filter(|_| rules.quirks) {
            let price = price(scrapper, quirk, slot) * quirk.test.map_or(1.0, |test| chance(scrapper, test, slot));
            match quirk.when {
                Moment::Enter => worth.on_entering += price,
                Moment::Faint => worth.on_fainting += price,
                Moment::TurnStart | Moment::TurnEnd => worth.each_turn += 0.8 * price,
                Moment::Attack => worth.each_turn += 0.65 * price,
                Moment::Hit => worth.each_turn += 0.45 * price,
                Moment::Defend | Moment::TrainerHit | Moment::KnockOut => worth.each_turn += 0.25 * price,
                Moment::Read => worth.each_turn += 0.4 * price * f32::from(rules.habits.is_some()),
                Moment::Counter => worth.each_turn += 0.1 * price,
            }
        }
        worth
    }

    /// Over a whole stay.
    pub(crate) fn total(self) -> f32 {
        self.on_entering + STAY * self.each_turn + self.on_fainting
    }
}

/// What firing once is worth.
fn price(scrapper: &Scrapper, quirk: &Quirk, slot: usize) -> f32 {
    let times = match quirk.effect.per {
        None => 1.0,
        Some(Count::TurnOut | Count::Rage | Count::FoeRage | Count::TenShield) => 2.5,
        Some(Count::Fallen | Count::FoeFallen) => slot as f32,
        Some(Count::Waiting) => (TEAM_SIZE - 1 - slot) as f32,
    };
    let amount = f32::from(quirk.effect.amount) * times;
    let blow = f32::from(scrapper.basic.damage);
    match quirk.effect.action {
        Action::Rage => RAGE * amount,
        Action::Drain => 0.7 * RAGE * amount.min(3.0),
        Action::Steal => 1.4 * RAGE * amount.min(3.0),
        Action::HealTrainer if slot == 0 => 0.5 * amount,
        Action::HealTrainer | Action::HurtTrainer | Action::Shield | Action::Cushion => amount,
        Action::Heal | Action::Hurt | Action::Pad => SCRAPPER_HP * amount,
        Action::Boost | Action::Weaken | Action::Harder | Action::Soften => DAMAGE * amount,
        Action::Cap => SCRAPPER_HP * (1.3 * blow - amount).max(0.0),
        Action::CarryOver => 0.25 * amount,
        Action::Pierce | Action::First => 0.25 * blow,
        Action::Cheaper => 0.25 * RAGE * amount.min(scrapper.cost.into()),
    }
}

/// How often `test` holds for a scrapper in this place.
fn chance(scrapper: &Scrapper, test: Test, slot: usize) -> f32 {
    let (gauge, figure) = match test {
        Test::Type(kind) => return f32::from(scrapper.kind == kind),
        Test::FoeType(_) => return 0.06,
        Test::Fact(Fact::Power | Fact::FoePower) => return 0.25,
        Test::Fact(Fact::Ahead | Fact::Behind) if slot == 0 => return 0.25,
        Test::Fact(_) => return 0.45,
        Test::Gauge(gauge, figure) => (gauge, f32::from(figure)),
    };
    let place = slot as f32;
    let share_of_stay_until = |turn: f32| (turn / STAY - place).clamp(0.0, 1.0);
    match gauge {
        Gauge::Slot => f32::from(place + 1.0 == figure),
        Gauge::SlotFrom => f32::from(place + 1.0 >= figure),
        Gauge::TurnUntil => share_of_stay_until(figure),
        Gauge::TurnFrom => 1.0 - share_of_stay_until(figure - 1.0),
        // A trainer loses about a fifth of its HP for each scrapper.
        Gauge::TrainerBelow | Gauge::FoeTrainerBelow => (place + 1.0 - (100.0 - figure) / 20.0).clamp(0.0, 1.0),
        Gauge::HpBelow | Gauge::FoeHpBelow => figure / 200.0,
        Gauge::TurnEvery => 1.0 / figure,
        Gauge::TurnOut => 1.0 / (STAY + figure - 1.0),
        Gauge::RageFrom | Gauge::FoeRageFrom => 1.0 / figure.sqrt(),
        Gauge::RageBelow => 1.0 - 1.0 / figure.sqrt(),
    }
}
