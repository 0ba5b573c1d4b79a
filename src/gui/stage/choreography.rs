//! Where each body is, and how it is bent, at an instant of a cue.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    gui::playback::{Body, Cue, Hit, Playing, Scene},
    rules::Side,
};

pub(super) const FLOOR: f32 = 474.0;
pub(super) const BODY_SIZE: f32 = 246.0;
/// Distances from a side's own edge of the stage.
const TRAINER_X: f32 = 165.0;
pub(super) const SCRAPPER_X: f32 = 465.0;
pub(super) const GUARD_X: f32 = 315.0;
/// Where the bottom of a team's box stands, behind the ropes.
pub(super) const BOX: Vec2 = Vec2::new(292.0, 372.0);
/// The share of a faint that is the fall, before the broom comes.
pub(super) const FALL: f32 = 0.4;
/// A lunge stops this far short of its target's middle.
const REACH: f32 = 130.0;
/// The share of an attack's approach that is its wind-up.
pub(super) const WIND_UP: f32 = 0.45;

/// A departure from standing still. `shift.x` and `lean` count towards the foe.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub(super) shift: Vec2,
    pub(super) stretch: Vec2,
    pub(super) lean: f32,
    pub(super) opacity: f32,
    pub(super) flash: f32,
}

const STILL: Motion = Motion { shift: Vec2::ZERO, stretch: Vec2::ONE, lean: 0.0, opacity: 1.0, flash: 0.0 };

/// 1 for the side that faces right.
pub(super) fn facing(side: Side) -> f32 {
    [1.0, -1.0][side]
}

pub(super) fn from_edge(side: Side, distance: f32) -> f32 {
    [distance, super::SIZE.x - distance][side]
}

/// Where a body's feet belong.
pub(super) fn mark(scene: &Scene, body: Body) -> Vec2 {
    let distance = match body {
        Body::Trainer(_) => TRAINER_X,
        Body::Scrapper(side) if scene.corners[side].guarding => GUARD_X,
        Body::Scrapper(_) => SCRAPPER_X,
    };
    Vec2::new(from_edge(body.side(), distance), FLOOR)
}

pub(in crate::gui) fn chest(scene: &Scene, body: Body) -> Vec2 {
    mark(scene, body) - Vec2::Y * BODY_SIZE * 0.48
}

/// Rises from 0 to 1 and falls back.
pub(super) fn arch(progress: f32) -> f32 {
    (progress * PI).sin()
}

/// How far an attack has travelled, once its wind-up is over.
pub(super) fn flight(playing: Playing) -> f32 {
    ((playing.approach() - WIND_UP) / (1.0 - WIND_UP)).max(0.0)
}

/// How high an attack must go to clear a scrapper that stands between it and the trainer.
pub(super) fn clearance(scene: &Scene, target: Body) -> f32 {
    let corner = scene.corners[target.side()];
    if matches!(target, Body::Trainer(_)) && corner.scrapper.is_some() && !corner.guarding { 170.0 } else { 25.0 }
}

/// What a blow really lands on: a guard takes it in front of its trainer.
pub(super) fn point_of_contact(blow: Hit) -> Body {
    if blow.guarded { Body::Scrapper(blow.at.side()) } else { blow.at }
}

pub(super) fn motion(scene: &Scene, body: Body) -> Motion {
    let Some(playing) = scene.playing else { return STILL };
    let (before, after) = (playing.approach(), playing.aftermath());
    let own = |side| body == Body::Scrapper(side);
    match (playing.cue, after) {
        (Cue::Strike(blow), _) if own(blow.by) && blow.ranged => throw(playing),
        (Cue::Strike(blow), _) if own(blow.by) => lunge(scene, playing, body, point_of_contact(blow)),
        (Cue::Strike(blow), Some(after)) if body == blow.at => reel(
            after,
            if blow.power {
                1.6
            } else if blow.guarded {
                0.4
            } else {
                1.0
            },
        ),
        (Cue::Strike(blow), Some(after)) if body == point_of_contact(blow) => Motion { flash: 0.0, ..reel(after, 0.6) },
        (Cue::Miss(side), _) if own(side) => lunge(scene, playing, body, Body::Scrapper(side.foe())),
        (Cue::Miss(side), _) if own(side.foe()) => {
            let dodge = after.map_or(flight(playing), |after| 1.0 - after * after);
            Motion { shift: Vec2::new(-120.0, -30.0) * dodge, lean: -0.25 * dodge, ..STILL }
        }
        (Cue::Hurt { body: hurt, .. }, Some(after)) if body == hurt => reel(after, 0.5),
        (Cue::Guard(side), _) if own(side) => Motion { shift: Vec2::Y * -70.0 * arch(before), ..STILL },
        (Cue::Charge(side), Some(after)) if own(side) => {
            let tremble = Vec2::X * 4.0 * scene.wave(0.06, 0.0);
            Motion { shift: tremble, stretch: Vec2::splat(1.0 + 0.12 * arch(after)), flash: 0.2 * arch(after), ..STILL }
        }
        (Cue::Gesture(side, _) | Cue::Heal(side, _) | Cue::Cure(side), Some(after)) if own(side) => {
            Motion { shift: Vec2::Y * -34.0 * arch(after), ..STILL }
        }
        (Cue::Stage(side, _, change), Some(after)) if own(side) => {
            Motion { stretch: Vec2::splat(1.0 + 0.14 * f32::from(change.signum()) * arch(after)), ..STILL }
        }
        (Cue::Shrug(side, _) | Cue::Afflict { side, .. }, Some(after)) if own(side) => {
            Motion { lean: 0.12 * (after * 4.0 * PI).sin() * (1.0 - after), ..STILL }
        }
        (Cue::Faint(side), _) if own(side) => {
            let fall = (before / FALL).min(1.0);
            Motion { shift: Vec2::new(-swept(before), -40.0 * arch(fall)), lean: -1.3 * fall * fall, ..STILL }
        }
        (Cue::Recall(side), _) if own(side) => vault(1.0 - before),
        (Cue::SendOut(side), None) if own(side) => vault(before),
        (Cue::SendOut(side), Some(after)) if own(side) => {
            Motion { stretch: Vec2::new(1.0 + 0.1 * arch(after), 1.0 - 0.14 * arch(after)), ..STILL }
        }
        _ => STILL,
    }
}

fn wound_up(playing: Playing) -> Motion {
    let coil = (playing.approach() / WIND_UP).min(1.0) * (1.0 - flight(playing));
    Motion {
        shift: Vec2::X * -34.0 * coil,
        stretch: Vec2::new(1.0 + 0.08 * coil, 1.0 - 0.1 * coil),
        lean: -0.14 * coil,
        ..STILL
    }
}

fn throw(playing: Playing) -> Motion {
    let (coiled, thrust) = (wound_up(playing), playing.aftermath().map_or(flight(playing).sqrt(), |after| 1.0 - after));
    Motion { shift: coiled.shift + Vec2::X * 36.0 * thrust, lean: coiled.lean + 0.16 * thrust, ..coiled }
}

fn lunge(scene: &Scene, playing: Playing, attacker: Body, target: Body) -> Motion {
    let distance = (mark(scene, target).x - mark(scene, attacker).x).abs() - REACH;
    let way =
        playing.aftermath().map_or(flight(playing), |after| 1.0 - EaseFunction::QuadraticInOut.sample_clamped(after));
    let coiled = wound_up(playing);
    let leap = Vec2::new(distance * way, -clearance(scene, target) * arch(way * 0.9));
    Motion { shift: coiled.shift + leap, lean: coiled.lean + 0.22 * way, ..coiled }
}

fn reel(after: f32, force: f32) -> Motion {
    let knock = force * (0.35 + 0.65 * arch(after.sqrt())) * (1.0 - after * after);
    Motion { shift: Vec2::X * -44.0 * knock, lean: -0.18 * knock, flash: (1.0 - after * 4.0).max(0.0), ..STILL }
}

/// How far the broom has pushed a beaten scrapper.
pub(super) fn swept(progress: f32) -> f32 {
    (SCRAPPER_X + 260.0) * ((progress - FALL) / (1.0 - FALL)).max(0.0).powi(2)
}

/// From the box, over the ropes, to its mark.
fn vault(way: f32) -> Motion {
    let from_box = Vec2::new(BOX.x - SCRAPPER_X, BOX.y - FLOOR - 30.0);
    let shift = from_box * (1.0 - way * way) - Vec2::Y * 190.0 * arch(way);
    Motion { shift, stretch: Vec2::splat(0.25 + 0.75 * way), ..STILL }
}
