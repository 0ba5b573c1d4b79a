//! The type that stands for this game.

/// The Classic game. Its choices are [`Choice`](super::Choice)s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classic;

pub(super) type Setup = crate::rules::Setup<Classic>;
