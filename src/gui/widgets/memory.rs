//! What the widgets keep from frame to frame.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{focus::Focus, thumbnails::Thumbnails};

#[derive(Resource, Default)]
pub(crate) struct WidgetMemory {
    /// This frame's.
    pub(crate) feedback: Vec<Feedback>,
    /// Whether a screen reader is listening.
    pub(crate) is_read_aloud: bool,
    pub(super) popover: Popover,
    /// The widget that a finger has rested on.
    pub(super) held: Option<egui::Id>,
    /// The field that is being filled in with a gamepad.
    pub(super) spelling: Option<egui::Id>,
    pub(super) thumbnails: Thumbnails,
    pub(super) focus: Focus,
    /// The widget last pointed at, so that moving to another ticks once.
    pub(super) pointed_at: Option<egui::Id>,
    pub(super) themed: bool,
}

/// What the user has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feedback {
    Pointed,
    Pressed,
    WentBack,
    /// Pennies have changed hands.
    Paid,
    Rummaged,
    Unwrapped,
}

#[derive(Default)]
pub(super) struct Popover {
    /// The widget that has been asked about.
    pub(super) asked: Option<egui::Id>,
    /// Where this frame's screen keeps room for it.
    pub(super) place: Option<egui::Rect>,
    pub(super) is_open: bool,
    pub(super) was_open: bool,
}

impl Popover {
    pub(super) fn begin_frame(&mut self) {
        self.was_open = std::mem::take(&mut self.is_open);
        self.place = None;
    }
}
