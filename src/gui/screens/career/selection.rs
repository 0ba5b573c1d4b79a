//! What the player has picked up on the planning screen, and what they are pointing at.

use crate::gui::widgets::Touch;

/// Each number is a place on the stall, in the line-up or among the keepsakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    Lot(usize),
    Member(usize),
    Keepsake(usize),
}

#[derive(Default)]
pub(super) struct Selection {
    pub(super) held: Option<Thing>,
    /// In this frame.
    pub(super) pointed_at: Option<Thing>,
    /// The focus goes back to it after a step, so that one Enter too many starts no bout.
    pub(super) last_held: Option<Thing>,
}

impl Selection {
    pub(super) fn holds(&self, thing: Thing) -> bool {
        self.held == Some(thing)
    }

    /// A press picks `thing` up, or puts it down again.
    pub(super) fn follow(&mut self, thing: Thing, touch: &Touch) {
        if touch.pointed_at {
            self.pointed_at = Some(thing);
        }
        if touch.pressed {
            self.held = Some(thing).filter(|_| !self.holds(thing));
            self.last_held = Some(thing);
        }
    }

    pub(super) fn wants_focus(&self, thing: Thing) -> bool {
        self.held.is_none() && self.last_held == Some(thing)
    }
}
