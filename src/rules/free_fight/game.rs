//! The type that stands for this game.

/// The Free Fight game. Its choices are [`Order`](super::Order)s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FreeFight;

pub(super) type Setup = crate::rules::Setup<FreeFight>;
