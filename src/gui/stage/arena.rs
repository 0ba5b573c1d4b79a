//! The hall, its crowd and its lights.

use bevy::{prelude::*, sprite::Anchor};

use super::{FOOT, Layer, textures::Drawn};
use crate::gui::{
    art::Picture,
    playback::{Cue, Hit, Scene},
    profile::Profile,
    widgets::theme,
};

/// The layers reach beyond the stage, for windows of other shapes. Each stops where the next hides it.
const WIDTH: f32 = 1720.0;

#[derive(Component)]
pub(super) struct Scenery {
    file: &'static str,
    layer: Layer,
    /// The middle of its top edge.
    top: Vec2,
}

pub(super) fn spawn(mut commands: Commands) {
    let wide = |file, layer, top, height| (file, layer, Vec2::new(640.0, top), Vec2::new(WIDTH, height));
    for (file, layer, top, size) in [
        wide("hall", Layer::Hall, -120.0, 450.0),
        wide("crowd", Layer::Crowd, 200.0, 140.0),
        wide("ring", Layer::Ring, 190.0, FOOT - 190.0),
    ] {
        let drawn = Drawn(Picture::Arena(file, None), size.x);
        commands.spawn((Scenery { file, layer, top }, drawn, Sprite::sized(size), Anchor::TOP_CENTER));
    }
}

#[derive(Default)]
pub(super) struct Mood {
    darkness: f32,
    excitement: f32,
}

pub(super) fn light(
    (scene, profile): (Res<Scene>, Res<Profile>),
    mut scenery: Query<(&Scenery, &mut Drawn, &mut Sprite, &mut Transform)>,
    mut backdrop: ResMut<ClearColor>,
    mut mood: Local<Mood>,
) {
    let (darkness, excitement) = match scene.playing.map(|playing| (playing.cue, playing.aftermath())) {
        Some((Cue::Charge(_), _) | (Cue::Strike(Hit { power: true, .. }), None)) => (0.75, 0.0),
        Some((Cue::Opening, None)) => (0.6, 1.0),
        Some((Cue::Strike(Hit { power: true, .. }) | Cue::Faint(_) | Cue::End(_) | Cue::Opening, _)) => (0.0, 1.0),
        Some((Cue::Strike(_), Some(_))) => (0.0, 0.5),
        _ if scene.ending.is_some() => (0.0, 0.8),
        _ => (if scene.raining { 0.35 } else { 0.0 }, 0.0),
    };
    let calm = profile.settings.reduced_motion;
    mood.darkness.smooth_nudge(&darkness, if calm { 3.0 } else { 12.0 }, scene.delta);
    mood.excitement.smooth_nudge(&excitement, 4.0, scene.delta);
    let brightness = if scene.lit { 1.0 - mood.darkness } else { 0.07 };
    let [red, green, blue, _] = if scene.lit { theme::PANEL } else { theme::NIGHT }.to_array();
    backdrop.0 = Color::srgb_u8(red, green, blue);

    for (&Scenery { file, layer, top }, mut drawn, mut sprite, mut transform) in &mut scenery {
        drawn.0 = Picture::Arena(file, scene.host);
        sprite.color = Color::linear_rgb(brightness, brightness, brightness);
        let hop =
            |phase| Vec2::Y * (1.5 * scene.wave(1.7, phase) - 9.0 * mood.excitement * scene.wave(0.8, phase).abs());
        transform.translation = layer.at(match layer {
            Layer::Crowd => top + hop(0.0),
            _ => top,
        });
    }
}
