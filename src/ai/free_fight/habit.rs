//! A Career rival's habits: when each shows, and what answers it.

use serde::Deserialize;

use crate::rules::{
    FreeFight, Side, View,
    free_fight::{Aim, Order},
};

/// Written `{"when": "power-ready", "aim": "trainer", "percent": 90}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Habit {
    when: Tell,
    #[serde(with = "AimName")]
    pub(crate) aim: Aim,
    /// How often the tell leads to the aim.
    pub(super) percent: u8,
}

/// What gives a habit away, from its owner's side. Each can be read off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Tell {
    /// Turn `first`, and every `every` turns from then on.
    Beat {
        first: u16,
        every: u16,
    },
    PowerReady,
    FoePowerReady,
    AfterPower,
    After(#[serde(with = "AimName")] Aim),
    AfterFoe(#[serde(with = "AimName")] Aim),
    Unhurt,
    Hurt,
    FoeUnhurt,
    FoeHurt,
    Faster,
}

#[derive(Deserialize)]
#[serde(remote = "Aim", rename_all = "kebab-case")]
enum AimName {
    Trainer,
    Scrapper,
    Defend,
}

impl Habit {
    /// The place of the first of `owner`'s `habits` whose tell shows. None does once either side has no scrapper.
    pub(crate) fn due(habits: &[Self], view: View<FreeFight>, owner: Side) -> Option<usize> {
        habits.iter().position(|habit| habit.when.shows(view, owner) == Some(true))
    }

    /// The aim that does best against this habit's.
    pub(crate) fn answer(self) -> Aim {
        match self.aim {
            Aim::Trainer => Aim::Defend,
            Aim::Defend => Aim::Scrapper,
            Aim::Scrapper | Aim::Pass => Aim::Trainer,
        }
    }
}

impl Tell {
    fn shows(self, view: View<FreeFight>, owner: Side) -> Option<bool> {
        let foe = owner.foe();
        let (own, own_hp) = view.active(owner)?;
        let (other, other_hp) = view.active(foe)?;
        let last_aim = |side| view.last_choice(side).map(Order::aim);
        let rules = view.rules();
        let turn = view.turns_played() + 1;
        Some(match self {
            Self::Beat { first, every } => turn >= first && (turn - first).is_multiple_of(every),
            Self::PowerReady => view.rage(owner) >= rules.power_cost(own),
            Self::FoePowerReady => view.rage(foe) >= rules.power_cost(other),
            Self::AfterPower => view.last_choice(owner).is_some_and(Order::is_power),
            Self::After(aim) => last_aim(owner) == Some(aim),
            Self::AfterFoe(aim) => last_aim(foe) == Some(aim),
            Self::Unhurt => own_hp >= rules.full_hp(own),
            Self::Hurt => own_hp < rules.full_hp(own),
            Self::FoeUnhurt => other_hp >= rules.full_hp(other),
            Self::FoeHurt => other_hp < rules.full_hp(other),
            Self::Faster => own.speed > other.speed,
        })
    }
}
