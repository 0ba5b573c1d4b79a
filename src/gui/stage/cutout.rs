//! A picture at a place: all that the stage is made of.

use bevy::{math::Affine2, prelude::*};

use super::layout::turned_for;
use crate::{gui::art::Picture, rules::Side};

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Arena,
    InBox,
    Box,
    Ropes,
    Shadow,
    /// Behind the glove and the face that met, so that both are seen.
    Impact,
    Trainer,
    Scrapper,
    Attacker,
    Prop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cutout {
    pub(super) picture: Picture,
    /// Takes a square of side 1 about the origin, which the picture fills, to the stage.
    pub(super) place: Affine2,
    pub(super) layer: Layer,
    pub(super) tint: LinearRgba,
}

/// What an entity shows in this frame. Within a layer, later ones are in front.
#[derive(Component, Default)]
pub(super) struct Cutouts(pub(super) Vec<Cutout>);

impl Cutout {
    pub(super) fn new(picture: Picture, middle: Vec2, size: Vec2) -> Self {
        let place = Affine2::from_scale_angle_translation(size, 0.0, middle);
        Self { picture, place, layer: Layer::Prop, tint: LinearRgba::WHITE }
    }

    pub(super) fn effect(name: &'static str, middle: Vec2, size: f32) -> Self {
        Self::new(Picture::Effect(name), middle, Vec2::splat(size))
    }

    pub(super) fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    /// Clockwise about its middle.
    pub(super) fn rotated(mut self, angle: f32) -> Self {
        self.place.matrix2 = Mat2::from_angle(angle) * self.place.matrix2;
        self
    }

    pub(super) fn moved(self, transform: Affine2) -> Self {
        Self { place: transform * self.place, ..self }
    }

    pub(super) fn turned_for(self, side: Side) -> Self {
        self.moved(turned_for(side))
    }

    pub(super) fn tinted(self, tint: impl Into<LinearRgba>) -> Self {
        Self { tint: tint.into().with_alpha(self.tint.alpha), ..self }
    }

    /// Darker below 1, and glaring above it.
    pub(super) fn lit(self, brightness: f32) -> Self {
        self.tinted(LinearRgba::rgb(brightness, brightness, brightness))
    }

    pub(super) fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.with_alpha(opacity), ..self }
    }
}

/// The shadow on the `ground` of something that is `height` above it.
pub(super) fn shadow(ground: Vec2, height: f32, scale: f32) -> Cutout {
    let size = Vec2::new(190.0, 34.0) * scale * (1.0 - height / 600.0).max(0.3);
    Cutout::new(Picture::Effect("shadow"), ground - Vec2::Y * 5.0, size).on(Layer::Shadow).faded(0.7)
}
