//! The music.

use serde::{Deserialize, Serialize};

use super::{auction, car_boot, sequencer, songs};

/// A piece of music that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Track {
    Menu,
    Battle,
    CarBoot,
    Auction,
}

impl Track {
    /// Mono samples within -1..1 whose end runs into their start, the same on every call.
    pub(crate) fn render(self) -> Vec<f32> {
        match self {
            Self::Menu => sequencer::play(&songs::MENU),
            Self::Battle => sequencer::play(&songs::BATTLE),
            Self::CarBoot => sequencer::play(&car_boot::CAR_BOOT),
            Self::Auction => sequencer::play(&auction::AUCTION),
        }
    }
}
