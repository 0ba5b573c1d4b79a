//! Sparks, rain and confetti. They are only for show, and each soon goes.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    FOOT, Layer, SIZE,
    choreography::{chest, flight, point_of_contact},
    props::thrown,
    textures::Drawn,
};
use crate::{
    gui::{
        art::Picture,
        playback::{Body, Cue, CueMoment, Hit, Scene},
        profile::Profile,
    },
    rules::{Dice, Outcome, Side, Type},
};

/// The width at which effects are drawn: that of the largest that must look sharp.
pub(super) const PARTICLE_WIDTH: f32 = 112.0;
const CONFETTI: [Color; 4] = [
    Color::srgb(1.0, 0.36, 0.36),
    Color::srgb(0.3, 0.71, 1.0),
    Color::srgb(1.0, 0.83, 0.23),
    Color::srgb(0.37, 0.88, 0.63),
];

#[derive(Component, Clone, Copy)]
pub(super) struct Particle {
    at: Vec2,
    velocity: Vec2,
    gravity: f32,
    /// Its size when born and when it goes.
    sizes: (f32, f32),
    angle: f32,
    spin: f32,
    tint: Color,
    age: f32,
    life: f32,
}

const MOTE: Particle = Particle {
    at: Vec2::ZERO,
    velocity: Vec2::ZERO,
    gravity: 0.0,
    sizes: (40.0, 24.0),
    angle: 0.0,
    spin: 0.0,
    tint: Color::WHITE,
    age: 0.0,
    life: 0.6,
};

#[derive(SystemParam)]
pub(super) struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    dice: Local<'s, Option<Dice>>,
}

impl Emitter<'_, '_> {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.dice.get_or_insert_with(|| Dice::new(0)).fraction())
    }

    fn emit(&mut self, effect: &'static str, particle: Particle) {
        self.commands.spawn((particle, Drawn(Picture::Effect(effect), PARTICLE_WIDTH), Sprite::sized(Vec2::ZERO)));
    }

    fn swell(&mut self, effect: &'static str, at: Vec2, size: f32) {
        self.emit(effect, Particle { at, sizes: (size * 0.5, size), life: 0.28, ..MOTE });
    }

    /// Flung out, each in the way of its element.
    fn spray(&mut self, effect: &'static str, at: Vec2, count: u8) {
        let (speed, gravity, spin) = match effect {
            "fire" | "poison" | "ghost" | "dragon" => (260.0, -520.0, 0.0),
            "water" | "rock" | "ground" | "ice" | "steel" => (420.0, 1300.0, 6.0),
            "grass" | "flying" | "fairy" | "bug" | "psychic" => (250.0, 120.0, 9.0),
            _ => (460.0, 0.0, 2.0),
        };
        for _ in 0..count {
            let velocity =
                Vec2::from_angle(self.between(0.0, TAU)) * self.between(0.5, 1.0) * speed - Vec2::Y * gravity * 0.12;
            let (size, spin, life) = (self.between(30.0, 56.0), self.between(-spin, spin), self.between(0.4, 0.7));
            self.emit(effect, Particle { at, velocity, gravity, spin, life, sizes: (size, size * 0.5), ..MOTE });
        }
    }

    /// Scattered over a body, then rising or sinking like `model`.
    fn scatter(&mut self, effect: &'static str, around: Vec2, count: u8, model: Particle) {
        for _ in 0..count {
            let at = around + Vec2::new(self.between(-90.0, 90.0), self.between(-70.0, 70.0));
            self.emit(effect, Particle { at, ..model });
        }
    }

    fn gather(&mut self, effect: &'static str, centre: Vec2) {
        for step in 0..12_u8 {
            let outwards = Vec2::from_angle(f32::from(step) * TAU / 12.0) * self.between(150.0, 220.0);
            self.emit(effect, Particle { at: centre + outwards, velocity: -outwards / 0.5, life: 0.5, ..MOTE });
        }
    }

    fn strike(&mut self, scene: &Scene, blow: Hit, flashes: bool) {
        let at = chest(scene, point_of_contact(blow));
        self.swell("ring", at, if blow.power { 420.0 } else { 220.0 });
        if flashes {
            self.swell("impact", at, if blow.power { 240.0 } else { 150.0 });
        }
        let count = if blow.power {
            22
        } else if blow.guarded {
            5
        } else {
            11
        };
        self.spray(blow.kind.unwrap_or(Type::Normal).id(), at, count);
    }
}

/// The particles that a cue sets off.
pub(super) fn burst(
    mut moments: MessageReader<CueMoment>,
    scene: Res<Scene>,
    profile: Res<Profile>,
    mut emitter: Emitter,
) {
    let scrapper = |side| chest(&scene, Body::Scrapper(side));
    let rising = Particle { velocity: Vec2::Y * -130.0, life: 0.7, ..MOTE };
    for moment in moments.read() {
        let &CueMoment::Impact(cue) = moment else { continue };
        match cue {
            Cue::Strike(blow) => emitter.strike(&scene, blow, !profile.settings.reduced_motion),
            Cue::Charge(side) => emitter.gather("rage", scrapper(side)),
            Cue::Gesture(side, kind) => emitter.gather(kind.unwrap_or(Type::Normal).id(), scrapper(side)),
            Cue::Hurt { body, effect, .. } => emitter.spray(effect, chest(&scene, body), 7),
            Cue::Heal(side, 1..) | Cue::Cure(side) => emitter.scatter("heal", scrapper(side), 9, rising),
            Cue::Afflict { side, effect, .. } => emitter.scatter(effect, scrapper(side), 8, rising),
            Cue::Stage(side, _, 1..) => {
                emitter.scatter("arrow", scrapper(side), 9, Particle { tint: Color::srgb(1.0, 0.67, 0.25), ..rising });
            }
            Cue::Stage(side, ..) => {
                let sinking = Particle {
                    velocity: -rising.velocity,
                    angle: TAU / 2.0,
                    tint: Color::srgb(0.45, 0.6, 1.0),
                    ..rising
                };
                emitter.scatter("arrow", scrapper(side), 9, sinking);
            }
            Cue::SendOut(side) => emitter.spray("dust", scrapper(side) + Vec2::Y * 100.0, 6),
            Cue::Item(side, _) => emitter.spray("glow", scrapper(side), 8),
            _ => {}
        }
    }
}

/// The particles that come for as long as something lasts.
pub(super) fn drift(scene: Res<Scene>, mut emitter: Emitter) {
    for side in Side::BOTH {
        if let Some(aura) = scene.corners[side].aura.filter(|_| scene.ticks(0.4)) {
            let wisp = Particle { velocity: Vec2::Y * -50.0, life: 1.0, sizes: (24.0, 40.0), ..MOTE };
            emitter.scatter(aura, chest(&scene, Body::Scrapper(side)) - Vec2::Y * 40.0, 1, wisp);
        }
        let in_flight =
            scene.playing.is_some_and(|playing| matches!(playing.cue, Cue::Strike(_)) && flight(playing) > 0.0);
        if let Some(projectile) = thrown(&scene, side).filter(|_| in_flight && scene.ticks(0.025)) {
            emitter.emit(projectile.effect, Particle { at: projectile.at, sizes: (52.0, 10.0), life: 0.3, ..MOTE });
        }
    }
    if scene.raining && scene.ticks(0.03) {
        for _ in 0..3 {
            let at = Vec2::new(emitter.between(-100.0, SIZE.x + 200.0), emitter.between(-80.0, 100.0));
            emitter.emit(
                "rain",
                Particle { at, velocity: Vec2::new(-160.0, 950.0), angle: -0.17, sizes: (56.0, 56.0), ..MOTE },
            );
        }
    }
    if scene.ending.is_some_and(|ending| ending.outcome() != Outcome::Draw) && scene.ticks(0.05) {
        let (at, spin) = (Vec2::new(emitter.between(0.0, SIZE.x), 60.0), emitter.between(-8.0, 8.0));
        let (tint, velocity) = (CONFETTI[emitter.between(0.0, 4.0) as usize % 4], Vec2::new(spin * 6.0, 170.0));
        emitter.emit("confetti", Particle { at, velocity, spin, tint, sizes: (24.0, 24.0), life: 2.6, ..MOTE });
    }
}

pub(super) fn fly(
    scene: Res<Scene>,
    mut particles: Query<(Entity, &mut Particle, &mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    for (entity, mut particle, mut sprite, mut transform) in &mut particles {
        particle.age += scene.delta;
        let Particle { at, velocity, gravity, sizes, angle, spin, tint, age, life } = *particle;
        let place = at + velocity * age + Vec2::Y * gravity * age * age / 2.0;
        if age >= life || place.y > FOOT || !scene.lit {
            commands.entity(entity).despawn();
            continue;
        }
        *transform = Transform::from_translation(Layer::Particle.at(place))
            .with_rotation(Quat::from_rotation_z(angle + spin * age));
        sprite.custom_size = Some(Vec2::splat(sizes.0.lerp(sizes.1, age / life)));
        sprite.color = tint.with_alpha(1.0 - (age / life).powi(3));
    }
}
