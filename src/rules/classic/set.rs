//! A Classic team member.

use arrayvec::ArrayVec;

use super::{Move, MoveSlot, Stats};
use crate::{lang::Name, rules::Type};

pub(crate) const MOVE_SLOTS: usize = 4;

/// A species at a level, with its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Set {
    /// Its species' number.
    pub number: u16,
    /// The species' name.
    pub name: Name,
    /// From 1 to 100.
    pub level: u8,
    /// Its stats at that level.
    pub stats: Stats,
    /// Its stable id, such as `kettle`, if it is one of the game's own cast.
    pub id: Option<&'static str>,
    pub(crate) types: ArrayVec<Type, 2>,
    pub(crate) moves: ArrayVec<Move, MOVE_SLOTS>,
}

impl Set {
    /// Its one or two types.
    #[inline]
    pub fn types(&self) -> &[Type] {
        &self.types
    }

    /// With no loop, whose length would be mispredicted.
    #[inline]
    pub(crate) fn has_type(&self, kind: Type) -> bool {
        (self.types.first() == Some(&kind)) | (self.types.last() == Some(&kind))
    }

    /// Its one to four moves.
    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    #[inline]
    pub(crate) fn move_in(&self, slot: MoveSlot) -> &Move {
        match slot {
            MoveSlot::Known(slot) => &self.moves[usize::from(slot)],
            MoveSlot::Struggle => Move::struggle(),
        }
    }
}
