//! Where things stand, in the pixels of a 1280×720 stage with y down.
//!
//! The stage stands on the bottom of the window; a taller window shows more of the roof. Whatever belongs to a side is
//! worked out as if it were in the red corner, facing right, and `turned_for` then mirrors it for the blue one.

use bevy::math::{Affine2, FloatExt, Vec2, vec2};

use super::easing::smooth;
use crate::{
    gui::playback::{Body, Cue, Scene},
    rules::Side,
};

pub(crate) const SIZE: Vec2 = vec2(1280.0, 720.0);
/// Where the arena ends. Below it the bare background serves as the panel, which a software renderer
/// would otherwise spend much of each frame on filling.
pub(crate) const FOOT: f32 = 546.0;
pub(super) const FLOOR: f32 = 470.0;
/// The side of the square that holds a trainer, or a user's flat sprite.
pub(super) const BODY_SIZE: f32 = 246.0;
/// The middle of the bottom of a team's box, behind the ropes.
pub(super) const BOX: Vec2 = vec2(256.0, 346.0);
const TRAINER_X: f32 = 140.0;
const SCRAPPER_X: f32 = 445.0;
const GUARD_X: f32 = 295.0;

pub(super) fn turned_for(side: Side) -> Affine2 {
    match side {
        Side::A => Affine2::IDENTITY,
        Side::B => Affine2::from_scale_angle_translation(vec2(-1.0, 1.0), 0.0, Vec2::X * SIZE.x),
    }
}

/// A point of one side's, as the other side sees it.
pub(super) fn opposite(point: Vec2) -> Vec2 {
    point.with_x(SIZE.x - point.x)
}

/// How far a scrapper has gone from its usual place to its trainer's side, from 0 to 1.
pub(super) fn guard_share(scene: &Scene, side: Side) -> f32 {
    match scene.playing.map(|playing| (playing.cue, playing.approach())) {
        _ if !scene.corners[side].guarding => 0.0,
        Some((Cue::Guard(by), approach)) if by == side => approach,
        Some((Cue::Rage(_) | Cue::End(_), approach)) => 1.0 - approach,
        _ => 1.0,
    }
}

/// Where a body's feet belong, as its own side sees it.
pub(super) fn mark(scene: &Scene, body: Body) -> Vec2 {
    match body {
        Body::Trainer(_) => vec2(TRAINER_X, FLOOR),
        Body::Scrapper(side) => vec2(SCRAPPER_X.lerp(GUARD_X, smooth(guard_share(scene, side))), FLOOR),
    }
}

/// The middle of a body at its mark, on the stage.
pub(crate) fn chest(scene: &Scene, body: Body) -> Vec2 {
    turned_for(body.side()).transform_point2(mark(scene, body) - Vec2::Y * BODY_SIZE * 0.48)
}
