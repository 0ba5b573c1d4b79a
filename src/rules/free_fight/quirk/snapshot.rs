//! The battle as a turn began, which is all that tests and counts look at.

use super::{Action, Count, Fact, Gauge, MOST_AMOUNT, Moment, Quirk, Test, definition::MomentBits};
use crate::rules::{
    Side, TEAM_SIZE,
    free_fight::{Aim, RuleSet, State, initiative::Actives},
};

#[derive(Clone, Copy)]
pub(super) struct Snapshot<'a> {
    pub(super) rules: &'a RuleSet,
    pub(super) state: &'a State,
    /// The scrapper that each side has out.
    pub(super) actives: Actives<'a>,
    moments: [MomentBits; 2],
}

/// A quirk whose moment has come and whose test holds.
#[derive(Clone, Copy)]
pub(super) struct Firing {
    pub(super) side: Side,
    pub(super) index: u8,
    pub(super) action: Action,
    pub(super) amount: u16,
}

impl<'a> Snapshot<'a> {
    #[inline(always)]
    pub(super) fn new(rules: &'a RuleSet, state: &'a State, actives: Actives<'a>) -> Self {
        let moments = |side: Side| {
            actives[side].filter(|_| rules.quirks).map(|scrapper| scrapper.quirks.moments()).unwrap_or_default()
        };
        Self { rules, state, actives, moments: [moments(Side::A), moments(Side::B)] }
    }

    #[inline(always)]
    pub(super) fn fires_at(&self, side: Side, moment: Moment) -> bool {
        self.moments[side].firing >> moment as u16 & 1 == 1
    }

    #[inline(always)]
    pub(super) fn has_modifier_at(&self, side: Side, moment: Moment) -> bool {
        self.moments[side].modifying >> moment as u16 & 1 == 1
    }

    #[inline(always)]
    pub(super) fn firings(&'a self, side: Side, moment: Moment) -> impl Iterator<Item = Firing> + use<'a> {
        let scrapper = self.actives[side].filter(|_| self.rules.quirks);
        let quirks = scrapper.map_or(&[][..], |scrapper| &scrapper.quirks[..]);
        let due = quirks.iter().zip(0..).filter(move |(quirk, _)| quirk.when == moment);
        due.filter_map(move |(quirk, index)| self.firing(side, quirk, index))
    }

    #[inline(always)]
    fn firing(&self, side: Side, quirk: &Quirk, index: u8) -> Option<Firing> {
        let holds = quirk.test.is_none_or(|test| self.holds(side, test));
        let times = quirk.effect.per.map_or(1, |count| self.count(side, count));
        let amount = quirk.effect.amount.saturating_mul(times).min(MOST_AMOUNT);
        (holds & (amount > 0)).then_some(Firing { side, index, action: quirk.effect.action, amount })
    }

    fn holds(&self, side: Side, test: Test) -> bool {
        let is = |side: Side, kind| self.actives[side].is_some_and(|scrapper| scrapper.kind == kind);
        match test {
            Test::Fact(fact) => self.is_true(side, fact),
            Test::Gauge(gauge, figure) => self.reaches(side, gauge, figure),
            Test::Type(kind) => is(side, kind),
            Test::FoeType(kind) => is(side.foe(), kind),
        }
    }

    fn is_true(&self, side: Side, fact: Fact) -> bool {
        let own = &self.state.corners[side];
        let foe = &self.state.corners[side.foe()];
        let aim = own.order.aim();
        let reply = foe.order.aim();
        let last = own.perks.last_aim;
        let speeds = self.actives[side].zip(self.actives[side.foe()]).map(|(own, foe)| (own.speed, foe.speed));
        match fact {
            Fact::Unhurt => !self.scrapper_below(side, 100),
            Fact::Behind => own.hp < foe.hp,
            Fact::Ahead => own.hp > foe.hp,
            Fact::Faster => speeds.is_some_and(|(own, foe)| own > foe),
            Fact::Slower => speeds.is_some_and(|(own, foe)| own < foe),
            Fact::AtTrainer => aim == Aim::Trainer,
            Fact::AtScrapper => aim == Aim::Scrapper,
            Fact::Defending => aim == Aim::Defend,
            Fact::Power => own.order.is_power(),
            Fact::FoeAtTrainer => reply == Aim::Trainer,
            Fact::FoeAtScrapper => reply == Aim::Scrapper,
            Fact::FoeDefending => reply == Aim::Defend,
            Fact::FoePower => foe.order.is_power(),
            Fact::AfterTrainer => last == Some(Aim::Trainer),
            Fact::AfterScrapper => last == Some(Aim::Scrapper),
            Fact::AfterDefend => last == Some(Aim::Defend),
            Fact::Repeat => last == Some(aim),
            Fact::Change => last.is_some_and(|last| last != aim),
        }
    }

    fn reaches(&self, side: Side, gauge: Gauge, figure: u16) -> bool {
        let own = &self.state.corners[side];
        let foe = &self.state.corners[side.foe()];
        let turn = self.state.turn;
        match gauge {
            Gauge::HpBelow => self.scrapper_below(side, figure),
            Gauge::FoeHpBelow => self.scrapper_below(side.foe(), figure),
            Gauge::TrainerBelow => is_below(own.hp, self.rules.trainer_hp, figure),
            Gauge::FoeTrainerBelow => is_below(foe.hp, self.rules.trainer_hp, figure),
            Gauge::RageFrom => own.rage >= figure,
            Gauge::RageBelow => own.rage < figure,
            Gauge::FoeRageFrom => foe.rage >= figure,
            Gauge::Slot => u16::from(own.active) + 1 == figure,
            Gauge::SlotFrom => u16::from(own.active) + 1 >= figure,
            Gauge::TurnFrom => turn >= figure,
            Gauge::TurnUntil => turn <= figure,
            Gauge::TurnEvery => turn.is_multiple_of(figure),
            Gauge::TurnOut => self.count(side, Count::TurnOut) == figure,
        }
    }

    fn count(&self, side: Side, count: Count) -> u16 {
        let own = &self.state.corners[side];
        let foe = &self.state.corners[side.foe()];
        match count {
            Count::TurnOut => u16::from(own.perks.turns_out) + 1,
            Count::Rage => own.rage,
            Count::FoeRage => foe.rage,
            Count::Fallen => own.active.into(),
            Count::FoeFallen => foe.active.into(),
            Count::TenShield => own.perks.shield / 10,
            Count::Waiting => TEAM_SIZE.saturating_sub(own.slot() + 1) as u16,
        }
    }

    fn scrapper_below(&self, side: Side, percent: u16) -> bool {
        let hp = self.state.corners[side].active_hp();
        self.actives[side].is_some_and(|scrapper| is_below(hp, self.rules.full_hp(scrapper), percent))
    }
}

fn is_below(hp: u16, full: u16, percent: u16) -> bool {
    u32::from(hp) * 100 < u32::from(full) * u32::from(percent)
}
