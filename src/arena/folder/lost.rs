//! Which of an entrant's lost battles keep their replays. The sample doesn't depend on the order of play.

use std::collections::BTreeSet;

use crate::{
    arena::hashed_seeds::hashed,
    data::Played,
    rules::{FaultKind, Side, Stream},
};

const MOST_PLAYED_OUT: usize = 20;
const MOST_FORFEITED: usize = 5;
const PREFIX: &str = "deal-";

/// A battle that an entrant lost. Those with the lowest lots are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Loss {
    lot: u64,
    deal: u64,
    side: &'static str,
    /// Stands for the foe, without telling who it is.
    alias: u32,
    is_forfeit: bool,
}

impl Loss {
    /// `None` unless `side` lost a battle that was begun. `keys` are those of sides a and b.
    pub(crate) fn of(played: &Played, side: Side, keys: [usize; 2], salt: u64) -> Option<Self> {
        let fault = played.fault_of(side);
        if played.halves()[side] > 0 || fault.is_some_and(|fault| fault.kind == FaultKind::Dropped) {
            return None;
        }
        let mix = |seed, count: u64| Stream::Battle(count).of(seed);
        let pairing = mix(mix(salt, keys[side] as u64), keys[side.foe()] as u64);
        Some(Self {
            lot: mix(pairing, 2 * played.deal + side as u64),
            deal: played.deal,
            side: side.id(),
            alias: (pairing >> 40) as u32,
            is_forfeit: fault.is_some(),
        })
    }

    /// What a tournament's lots are drawn with. Its seed can't be found from it.
    pub(crate) fn salt(seed: u64) -> u64 {
        hashed(seed)
    }

    pub(crate) fn alias(self) -> String {
        format!("{:06x}", self.alias)
    }

    pub(super) fn file_name(self) -> String {
        format!("{PREFIX}{}{}-{}.json", self.deal + 1, self.side, self.alias())
    }

    /// Replays from before version 0.2 have other names, and are never deleted.
    pub(super) fn could_be_named(name: &str) -> bool {
        name.starts_with(PREFIX)
    }
}

#[derive(Default)]
pub(super) struct KeptLosses {
    played_out: BTreeSet<Loss>,
    forfeited: BTreeSet<Loss>,
}

impl KeptLosses {
    /// Returns the loss that is no longer kept, which may be `loss` itself.
    pub(super) fn add(&mut self, loss: Loss) -> Option<Loss> {
        let (kept, most) = match loss.is_forfeit {
            true => (&mut self.forfeited, MOST_FORFEITED),
            false => (&mut self.played_out, MOST_PLAYED_OUT),
        };
        kept.insert(loss);
        if kept.len() > most { kept.pop_last() } else { None }
    }

    /// Those that were played out come first.
    pub(super) fn file_names(&self) -> impl Iterator<Item = String> {
        self.played_out.iter().chain(&self.forfeited).map(|loss| loss.file_name())
    }
}
