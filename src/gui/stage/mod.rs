//! The ring and all that moves in it, as sprites. Places are in the pixels of a 1280×720 stage, y down.
//! The stage stands on the bottom of the window; a taller window shows more of the roof.

mod actors;
mod arena;
mod choreography;
mod particles;
mod props;
mod textures;

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};

pub(super) use choreography::chest;
pub(super) use textures::TextureCache;

use super::{
    playback::{Cue, Hit, Scene},
    profile::Profile,
    schedule::Step,
};

pub(super) const SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// Where the arena ends. Below it the bare background serves as the panel, which a software renderer
/// would otherwise spend much of each frame on filling.
pub(super) const FOOT: f32 = 546.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>().init_resource::<TextureCache>();
    app.add_systems(PreStartup, spawn_camera).add_systems(Startup, (arena::spawn, actors::spawn, props::spawn));
    let poses = (shake, arena::light, actors::pose, props::carry, particles::burst, particles::drift, particles::fly);
    app.add_systems(Update, (poses.chain(), textures::dress).chain().in_set(Step::Stage));
}

/// From back to front.
#[derive(Clone, Copy)]
enum Layer {
    Hall,
    Crowd,
    Ring,
    Shadow,
    Trainer,
    Scrapper,
    Attacker,
    Prop,
    Particle,
}

impl Layer {
    fn at(self, place: Vec2) -> Vec3 {
        Vec3::new(place.x - SIZE.x / 2.0, SIZE.y - place.y, f32::from(self as u8))
    }
}

fn spawn_camera(mut commands: Commands) {
    let scaling_mode = ScalingMode::AutoMin { min_width: SIZE.x, min_height: SIZE.y };
    let projection = OrthographicProjection {
        scaling_mode,
        viewport_origin: Vec2::new(0.5, 0.0),
        ..OrthographicProjection::default_2d()
    };
    commands.spawn((Camera2d, Projection::Orthographic(projection), Msaa::Off, Tonemapping::None));
}

fn shake(scene: Res<Scene>, profile: Res<Profile>, mut camera: Single<&mut Transform, With<Camera2d>>) {
    let strength = scene.playing.filter(|_| !profile.settings.reduced_motion).map_or(0.0, |playing| {
        let force = match playing.cue {
            Cue::Strike(Hit { power: true, .. }) | Cue::End(_) => 14.0,
            Cue::Strike(Hit { critical: true, .. }) => 8.0,
            _ => 0.0,
        };
        playing.aftermath().map_or(0.0, |after| force * (1.0 - after).powi(3))
    });
    camera.translation = Vec3::new(scene.wave(0.11, 0.0), 0.5 * scene.wave(0.07, 0.3), 0.0) * strength;
}
