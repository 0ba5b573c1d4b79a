//! Sparks and motes. Each is worked out afresh from its age and from dice that always roll the same.

use std::f32::consts::TAU;

use bevy::math::{Vec2, vec2};

use super::{
    cutout::Cutout,
    easing::{span, sudden},
    layout::FLOOR,
};
use crate::{gui::art::Picture, rules::Dice};

#[derive(Clone, Copy)]
pub(super) struct Spray {
    pub(super) count: u8,
    pub(super) size: f32,
    /// How far the farthest is flung.
    pub(super) reach: f32,
    /// How far they sink meanwhile.
    pub(super) fall: f32,
}

impl Spray {
    /// In the way of its element: fire rises and stones drop.
    pub(super) fn of(effect: &str, count: u8) -> Self {
        let fall = match effect {
            "fire" | "poison" | "ghost" | "dragon" => -80.0,
            "water" | "rock" | "ground" | "ice" | "steel" => 120.0,
            _ => 0.0,
        };
        Self { count, size: 52.0, reach: 160.0, fall }
    }
}

/// Flung out from a point. Every `age` runs from 0 to 1.
pub(super) fn spray(picture: Picture, from: Vec2, spray: Spray, age: f32) -> impl Iterator<Item = Cutout> {
    let mut dice = Dice::new(spray.count.into());
    (0..spray.count).filter(move |_| age > 0.0).map(move |place| {
        let angle = (f32::from(place) + 0.7 * dice.fraction()) / f32::from(spray.count) * TAU;
        let distance = 30.0 + spray.reach * (0.55 + 0.45 * dice.fraction()) * sudden(age);
        let at = from + Vec2::from_angle(angle) * distance + Vec2::Y * spray.fall * age * age;
        let size = spray.size * (0.75 + 0.25 * dice.fraction()) * (1.0 - span(age, 0.55, 1.0));
        Cutout::new(picture, at.with_y(at.y.min(FLOOR)), Vec2::splat(size)).rotated(angle + age)
    })
}

/// Scattered over a body, and moving by `rise` upwards.
pub(super) fn motes(effect: &'static str, around: Vec2, rise: f32, age: f32) -> impl Iterator<Item = Cutout> {
    let mut dice = Dice::new(3);
    (0..7_u8).map(move |place| {
        let offset = vec2(f32::from(place) * 30.0 - 90.0, 130.0 * dice.fraction() - 65.0 - rise * (age - 0.4));
        Cutout::effect(effect, around + offset, 42.0 - 16.0 * age).faded(1.0 - age.powi(3))
    })
}

/// Drawn in from all round.
pub(super) fn gathering(effect: &'static str, centre: Vec2, age: f32) -> impl Iterator<Item = Cutout> {
    (0..10_u8).map(move |place| {
        let outwards = Vec2::from_angle(f32::from(place) / 10.0 * TAU + age);
        let distance = (190.0 - 30.0 * f32::from(place % 2)) * (1.0 - 0.6 * age * age);
        Cutout::effect(effect, centre + outwards * vec2(1.0, 0.75) * distance, 48.0 - 20.0 * age)
            .faded(1.0 - age.powi(4))
    })
}
