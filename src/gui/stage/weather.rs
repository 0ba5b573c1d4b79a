//! What drifts about for as long as something lasts: rain, confetti, and the signs of a condition.

use bevy::prelude::*;

use super::{
    cutout::Cutout,
    easing::arch,
    layout::{FOOT, SIZE, chest},
};
use crate::{
    gui::playback::{Body, Scene},
    rules::{Dice, Side},
};

const CONFETTI: [Color; 4] = [
    Color::srgb(1.0, 0.36, 0.36),
    Color::srgb(0.3, 0.71, 1.0),
    Color::srgb(1.0, 0.83, 0.23),
    Color::srgb(0.37, 0.88, 0.63),
];

pub(super) fn cutouts(scene: &Scene) -> Vec<Cutout> {
    let mut cutouts = Vec::new();
    for side in Side::BOTH {
        let stance = scene.corners[side];
        let is_away = scene.playing.is_some_and(|playing| playing.cue.comes_or_goes(side));
        let Some(aura) = stance.aura.filter(|_| stance.scrapper.is_some() && !is_away) else { continue };
        cutouts.extend(recurring(scene, 3, 1.3).map(|(age, mut dice)| {
            let offset = Vec2::new(160.0 * dice.fraction() - 80.0, -50.0 - 70.0 * age);
            Cutout::effect(aura, chest(scene, Body::Scrapper(side)) + offset, 40.0 * arch(age).sqrt())
        }));
    }
    if scene.raining {
        cutouts.extend(recurring(scene, 44, 0.6).map(|(age, mut dice)| {
            let at = Vec2::new((SIZE.x + 300.0) * dice.fraction() - 100.0 - 100.0 * age, (FOOT + 50.0) * age - 80.0);
            Cutout::effect("rain", at, 56.0).rotated(0.17)
        }));
    }
    if Side::BOTH.into_iter().any(|side| scene.has_won(side) && scene.lone_player != Some(side.foe())) {
        cutouts.extend(recurring(scene, 44, 2.8).map(|(age, mut dice)| {
            let turn = (16.0 * dice.fraction() - 8.0) * age * 2.0;
            let at = Vec2::new(SIZE.x * dice.fraction() + 16.0 * turn.sin(), (FOOT + 8.0) * age - 20.0);
            Cutout::effect("confetti", at, 24.0).rotated(turn).tinted(CONFETTI[dice.below(4) as usize])
        }));
    }
    cutouts
}

/// `count` things that each last `seconds` and then come again: their ages, and dice that are the same all their lives.
fn recurring(scene: &Scene, count: u8, seconds: f64) -> impl Iterator<Item = (f32, Dice)> {
    (0..count).map(move |place| {
        let lives = scene.clock / seconds + f64::from(place) / f64::from(count);
        (lives.fract() as f32, Dice::new(((lives as u64) << 8) | u64::from(place)))
    })
}
