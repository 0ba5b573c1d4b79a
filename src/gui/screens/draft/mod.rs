//! The draft: its board, which a room shows too, and the screen for a draft at this machine.

mod board;
mod screen;

pub(super) use board::{Board, BoardState};
pub(super) use screen::{LocalDraft, plugin};
