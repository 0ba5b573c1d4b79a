//! Where a scrapper is and how it holds itself, when nothing is happening to it.

use std::f32::consts::TAU;

use bevy::math::{Affine2, Vec2, vec2};

use super::{
    cutout::Layer,
    easing::{arch, smooth},
    layout::{FLOOR, guard_share, mark},
};
use crate::{
    gui::{
        art::{Pose, Rig},
        playback::{Body, Scene},
    },
    rules::Side,
};

/// About where a scrapper's weight is, from its feet.
pub(super) const MIDDLE: Vec2 = vec2(0.0, -115.0);

/// A scrapper at an instant, as its own side sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Posture {
    pub(super) pose: Pose,
    pub(super) feet: Vec2,
    /// The y of the floor beneath it, which is less at the back of the ring.
    pub(super) ground: f32,
    pub(super) scale: f32,
    /// How far it has turned head over heels, forwards, in radians.
    pub(super) tumble: f32,
    pub(super) brightness: f32,
    pub(super) layer: Layer,
}

impl Posture {
    /// Takes a point of the puppet to the stage.
    pub(super) fn frame(&self) -> Affine2 {
        let middle = self.feet + MIDDLE * self.scale;
        Affine2::from_scale_angle_translation(Vec2::splat(self.scale), self.tumble, middle)
            * Affine2::from_translation(-MIDDLE)
    }

    pub(super) fn posed(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    pub(super) fn shifted(self, by: Vec2) -> Self {
        Self { feet: self.feet + by, ..self }
    }

    /// With its feet running, for as far as it has come from `start`.
    pub(super) fn striding(mut self, start: Vec2, vigour: f32) -> Self {
        let step = Vec2::from_angle((self.feet.x - start.x) / 110.0 * TAU);
        for (foot, step) in self.pose.feet.iter_mut().zip([step, -step]) {
            *foot += vec2(22.0 * step.x, 20.0 * step.y.min(0.0)) * vigour;
        }
        self
    }
}

pub(super) fn rig_of(scene: &Scene, side: Side) -> Option<&'static Rig> {
    scene.corners[side].scrapper?.rig()
}

/// Bouncing on its toes, panting, dozing, sulking or celebrating.
pub(super) fn resting(scene: &Scene, side: Side, rig: &Rig) -> Posture {
    let stance = scene.corners[side];
    let wave = |period, phase: f32| scene.wave(period, phase + [0.0, 0.37][side]);
    let (mut pose, period, hop) = if scene.has_lost(side) {
        (Pose::GLUM, 2.4, 0.0)
    } else if scene.has_won(side) {
        (Pose::WIN, 0.55, 34.0 * wave(1.1, 0.0).abs())
    } else if stance.is_asleep() {
        (Pose::ASLEEP, 2.4, 0.0)
    } else if stance.tired {
        (Pose::TIRED, 1.1, 0.0)
    } else {
        (Pose::READY, 0.7, 0.0)
    };
    let guard = guard_share(scene, side);
    pose = pose.toward(Pose::GUARD, smooth(guard));

    // The gloves and the loose part lag behind the body.
    pose.stretch += 0.02 * wave(period, 0.0);
    pose.loose += 0.22 * wave(period, -0.25);
    for (glove, lag) in pose.gloves.iter_mut().zip([-0.15, -0.3]) {
        glove.offset += vec2(3.0 * wave(period * 2.0, lag), -4.0 * wave(period, lag));
    }
    if rig.hips.is_some() {
        pose.body += vec2(4.0 * wave(period * 2.0, 0.0), 1.0 - 3.5 * wave(period, 0.0));
    } else {
        pose.body.y -= 8.0 + 8.0 * wave(2.1, 0.0);
        pose.lean += 0.04 * wave(2.1, 0.25);
    }
    let feet = mark(scene, Body::Scrapper(side)) - Vec2::Y * (hop + 46.0 * arch(guard));
    Posture { pose, feet, ground: FLOOR, scale: 1.0, tumble: 0.0, brightness: 1.0, layer: Layer::Scrapper }
}
