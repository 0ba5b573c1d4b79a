//! What nearly every card and screen uses. Where Bevy has the same name, egui's or our own wins.

pub(super) use bevy::prelude::*;
pub(super) use bevy_egui::egui::{Color32, Rect, vec2};

pub(super) use super::{
    keys::Action,
    navigation::{Navigation, Screen},
    profile::Profile,
    widgets::{
        Button, Gui, Note, Page, TextStyle, Tile, area, cells,
        theme::{self, icon},
    },
};
pub(super) use crate::{
    lang::{Lang, t},
    rules::{Classic, FreeFight, Game, Side},
};
