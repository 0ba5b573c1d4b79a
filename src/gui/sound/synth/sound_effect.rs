//! The sounds that play once, and how loud each is.

use serde::{Deserialize, Serialize};

use super::hits::{self, Weight};
use super::{crowd, effects, jingles};
use crate::rules::Type;

/// A sound that plays once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum SoundEffect {
    /// A blow, with the sound of its type on top if it has one.
    Hit(Option<Type>, Weight),
    Swing,
    Charge,
    Guard,
    Miss,
    Faint,
    /// A rustle of cardboard, as something leaves or makes for a team's box.
    Throw,
    /// The boing of a scrapper that enters the ring.
    Pop,
    /// The thump of a scrapper that lands back in its box.
    Recall,
    Heal,
    Rage,
    StatUp,
    StatDown,
    Afflict,
    Item,
    Rain,
    Reveal,
    Bell,
    KnockOut,
    Cheer,
    Gasp,
    Victory,
    Defeat,
    /// A rubber stamp, for a read.
    Stamp,
    Penny,
    Unwrap,
    Tick,
    Confirm,
    Back,
}

impl SoundEffect {
    /// Mono samples within -1..1 that start and end in silence, the same on every call.
    /// Effects are balanced against each other and the tracks, so all can play at one volume.
    pub(crate) fn render(self) -> Vec<f32> {
        let (layers, decibels) = match self {
            Self::Hit(kind, Weight::Light) => (hits::hit(kind, Weight::Light), -21.0),
            Self::Hit(kind, Weight::Medium) => (hits::hit(kind, Weight::Medium), -18.5),
            Self::Hit(kind, Weight::Heavy) => (hits::hit(kind, Weight::Heavy), -16.0),
            Self::Swing => (effects::swing(), -25.0),
            Self::Charge => (effects::charge(), -21.0),
            Self::Guard => (effects::guard(), -21.0),
            Self::Miss => (effects::miss(), -25.0),
            Self::Faint => (effects::faint(), -21.0),
            Self::Throw => (effects::rustle(), -25.0),
            Self::Pop => (effects::boing(), -22.0),
            Self::Recall => (effects::recall(), -22.0),
            Self::Heal => (jingles::heal(), -21.0),
            Self::Rage => (effects::rage(), -22.0),
            Self::StatUp => (jingles::stat_up(), -22.0),
            Self::StatDown => (jingles::stat_down(), -22.0),
            Self::Afflict => (effects::afflict(), -22.0),
            Self::Item => (jingles::item(), -22.0),
            Self::Rain => (effects::rain(), -26.0),
            Self::Reveal => (jingles::reveal(), -22.0),
            Self::Bell => (effects::bell(), -19.0),
            Self::KnockOut => (effects::knock_out(), -15.0),
            Self::Cheer => (crowd::cheer(), -21.0),
            Self::Gasp => (crowd::gasp(), -23.0),
            Self::Victory => (jingles::victory(), -17.0),
            Self::Defeat => (jingles::defeat(), -20.0),
            Self::Stamp => (effects::stamp(), -18.0),
            Self::Penny => (effects::penny(), -24.0),
            Self::Unwrap => (jingles::unwrap(), -23.0),
            Self::Tick => (jingles::tick(), -37.0),
            Self::Confirm => (jingles::confirm(), -28.0),
            Self::Back => (jingles::back(), -29.0),
        };
        layers.into_effect(decibels)
    }
}
