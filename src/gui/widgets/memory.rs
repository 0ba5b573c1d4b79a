//! What the widgets keep from frame to frame.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{focus::Focus, thumbnails::Thumbnails};

#[derive(Resource, Default)]
pub(crate) struct WidgetMemory {
    /// This frame's.
    pub(crate) feedback: Vec<Feedback>,
    /// Set while things are painted at fixed places, so that the whole 1280×720 page stays in the window.
    pub(crate) caps_scale: bool,
    pub(super) thumbnails: Thumbnails,
    pub(super) focus: Focus,
    /// The widget last pointed at, so that moving to another ticks once.
    pub(super) pointed_at: Option<egui::Id>,
    pub(super) themed: bool,
}

/// What the user has just done to a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feedback {
    Pointed,
    Pressed,
    WentBack,
}
