//! The camera, which makes room for the battle's panel, and which heavy blows shake.

use bevy::{
    camera::{CameraOutputMode, ScalingMode},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
};

use super::layout::{FLOOR, FOOT, SIZE};
use crate::gui::{
    playback::{Cue, Hit, Scene},
    profile::Profile,
};

/// From the tallest head to the floor.
const CAST_HEIGHT: f32 = 250.0;
const SMALLEST: f32 = 0.3;

/// How the stage lies in the window, in the units of a window of 1280×720.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Framing {
    /// How far the arena's foot is above the bottom of the window.
    foot: f32,
    scale: f32,
}

impl Default for Framing {
    fn default() -> Self {
        Self { foot: SIZE.y - FOOT, scale: 1.0 }
    }
}

impl Framing {
    /// With the cast's feet at this height, and small enough for them to fit in the `room` above it.
    pub(crate) fn fitting(feet: f32, room: f32) -> Self {
        let scale = (room / CAST_HEIGHT).clamp(SMALLEST, 1.0);
        Self { foot: (feet - (FOOT - FLOOR) * scale).round(), scale }
    }

    pub(crate) fn foot(self) -> f32 {
        self.foot
    }

    /// Where a point of the stage appears.
    pub(crate) fn show(self, point: Vec2) -> Vec2 {
        vec2(SIZE.x / 2.0, SIZE.y - self.foot) + (point - vec2(SIZE.x / 2.0, FOOT)) * self.scale
    }
}

pub(super) fn spawn(mut commands: Commands) {
    let scaling_mode = ScalingMode::AutoMin { min_width: SIZE.x, min_height: SIZE.y };
    let projection = OrthographicProjection {
        scaling_mode,
        viewport_origin: Vec2::new(0.5, 0.0),
        ..OrthographicProjection::default_2d()
    };
    // The picture covers the whole window, so there is no need to clear that first.
    let output_mode = CameraOutputMode::Write { blend_state: None, clear_color: ClearColorConfig::None };
    let camera = Camera { output_mode, ..default() };
    commands.spawn((Camera2d, camera, Projection::Orthographic(projection), Msaa::Off, Tonemapping::None));
}

pub(super) fn aim(
    scene: Res<Scene>,
    framing: Res<Framing>,
    profile: Res<Profile>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
) {
    let strength =
        scene.playing.filter(|_| !profile.settings.reduced_motion && !scene.sparring).map_or(0.0, |playing| {
            let force = match playing.cue {
                Cue::Strike(Hit { power: true, .. }) | Cue::End(_) => 14.0,
                Cue::Strike(Hit { critical: true, .. }) => 8.0,
                _ => 0.0,
            };
            playing.aftermath().map_or(0.0, |after| force * (1.0 - after).powi(3))
        });
    let shake = Vec3::new(scene.wave(0.11, 0.0), 0.5 * scene.wave(0.07, 0.3), 0.0) * strength;
    let Framing { foot, scale } = if scene.lit && !scene.sparring { *framing } else { default() };
    camera.translation = shake + Vec3::Y * (SIZE.y - FOOT - foot / scale);
    camera.scale = Vec2::splat(scale.recip()).extend(1.0);
}
