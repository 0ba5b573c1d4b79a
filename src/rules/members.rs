//! What a game's teams are made of.

use std::fmt::Debug;

use super::Type;
use crate::lang::Name;

/// The part of a game that is fixed before a battle. Unnameable outside the crate, so none of it is public API.
pub trait Members: Copy + Debug + Default + PartialEq + Send + Sync + 'static {
    #[doc(hidden)]
    type Member: Clone + Debug + PartialEq + Send + Sync;
    #[doc(hidden)]
    type Rules: Copy + Debug + Default + PartialEq + Send + Sync;

    fn name(member: &Self::Member) -> &Name;
    /// The id of one of our own cast, which picks its drawing.
    fn cast_id(member: &Self::Member) -> Option<&'static str>;
    fn number(member: &Self::Member) -> u16;
    fn types(member: &Self::Member) -> &[Type];
    /// The HP that its file gives it. In a battle, ask [`Members::full_hp`].
    fn max_hp(member: &Self::Member) -> u16;
    /// Its HP when unhurt, under `rules`.
    fn full_hp(_rules: &Self::Rules, member: &Self::Member) -> u16 {
        Self::max_hp(member)
    }
}
