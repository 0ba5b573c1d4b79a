//! The camera, which heavy blows shake.

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::layout::SIZE;
use crate::gui::{
    playback::{Cue, Hit, Scene},
    profile::Profile,
};

pub(super) fn spawn(mut commands: Commands) {
    let scaling_mode = ScalingMode::AutoMin { min_width: SIZE.x, min_height: SIZE.y };
    let projection = OrthographicProjection {
        scaling_mode,
        viewport_origin: Vec2::new(0.5, 0.0),
        ..OrthographicProjection::default_2d()
    };
    commands.spawn((Camera2d, Projection::Orthographic(projection), Msaa::Off, Tonemapping::None));
}

pub(super) fn shake(scene: Res<Scene>, profile: Res<Profile>, mut camera: Single<&mut Transform, With<Camera2d>>) {
    let strength =
        scene.playing.filter(|_| !profile.settings.reduced_motion && !scene.sparring).map_or(0.0, |playing| {
            let force = match playing.cue {
                Cue::Strike(Hit { power: true, .. }) | Cue::End(_) => 14.0,
                Cue::Strike(Hit { critical: true, .. }) => 8.0,
                _ => 0.0,
            };
            playing.aftermath().map_or(0.0, |after| force * (1.0 - after).powi(3))
        });
    camera.translation = Vec3::new(scene.wave(0.11, 0.0), 0.5 * scene.wave(0.07, 0.3), 0.0) * strength;
}
