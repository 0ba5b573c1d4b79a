//! Into the ring and out of it: from the box, back to the box, or before the broom.

use std::f32::consts::TAU;

use bevy::math::{FloatExt, Vec2, vec2};

use super::{
    cutout::{Cutout, Layer},
    easing::{arc, arch, keyed, smooth, span, sudden, wobble},
    layout::{BOX, FLOOR},
    posture::Posture,
};
use crate::gui::art::{Mood, Picture, Pose};

/// The box is far off, and a tight fit.
const SCALE_IN_BOX: f32 = 0.24;
const SCALE_ON_RIM: f32 = 0.45;
/// Where its feet are as it peers out.
const RIM: Vec2 = vec2(BOX.x, BOX.y - 38.0);
/// When the broom has come down, and starts to push.
const SWEEP: f32 = 0.55;

/// The box rocks before anything is seen, which is time enough to draw the newcomer's parts.
pub(super) fn enter(rest: Posture, time: f32) -> Option<Posture> {
    let climbing = Pose { mood: Mood::Keen, ..Pose::WIN };
    let landing = Pose { mood: Mood::Straining, ..Pose::DUCK };
    let keys = [(0.42, climbing), (0.6, Pose::LEAP), (0.92, Pose::LEAP), (1.2, landing), (2.0, rest.pose)];
    let mut pose = keyed(time, climbing, &keys);
    pose.loose += wobble(span(time, 1.0, 2.0));
    let way = span(time, 0.45, 1.0);
    let vaulting = between(rest.posed(pose), sudden(span(time, 0.15, 0.35)), way);
    (time > 0.15).then_some(Posture { tumble: TAU * smooth(span(way, 0.1, 0.9)), ..vaulting })
}

pub(super) fn leave(rest: Posture, time: f32) -> Posture {
    let hopping = Pose { mood: rest.pose.mood, lean: -0.2, ..Pose::LEAP };
    let pose = keyed(time, rest.pose, &[(0.15, Pose { mood: rest.pose.mood, ..Pose::DUCK }), (0.35, hopping)]);
    between(rest.posed(pose), 1.0 - span(time, 0.85, 1.0), 1.0 - span(time, 0.15, 0.85))
}

/// `climb` takes it from the bottom of the box to the rim, and `way` from there over the ropes to its mark.
fn between(rest: Posture, climb: f32, way: f32) -> Posture {
    Posture {
        feet: arc((BOX - Vec2::Y * 4.0).lerp(RIM, climb), rest.feet, 150.0, way),
        ground: BOX.y.lerp(FLOOR, way),
        scale: SCALE_IN_BOX.lerp(SCALE_ON_RIM, climb).lerp(1.0, way),
        layer: if way < 0.2 { Layer::InBox } else { Layer::Attacker },
        ..rest
    }
}

pub(super) fn faint(rest: Posture, time: f32) -> Posture {
    let staggering = Pose { mood: Mood::Out, ..Pose::HIT };
    let mut pose = keyed(time, Pose { mood: Mood::Out, ..rest.pose }, &[(0.12, staggering), (0.28, Pose::OUT)]);
    pose.loose += wobble(span(time, 0.25, 0.7));
    pose.stretch -= 0.12 * arch(span(time, 0.25, 0.38));
    let hop = 36.0 * arch(span(time, 0.0, 0.26));
    rest.posed(pose).shifted(vec2(-swept(time), -hop))
}

fn swept(time: f32) -> f32 {
    780.0 * span(time, SWEEP, 1.0).powf(1.7)
}

/// The stars round the head of one that is out, and the broom that comes for it.
pub(super) fn sweeping(mark: Vec2, time: f32) -> Vec<Cutout> {
    let fallen = mark - Vec2::X * swept(time);
    let star = |place: u8| {
        let orbit = Vec2::from_angle((f32::from(place) / 3.0 + time * 2.0) * TAU) * vec2(62.0, 16.0);
        Cutout::effect("confusion", fallen + vec2(-50.0, -190.0) + orbit, 34.0)
    };
    let mut cutouts: Vec<_> = (0..3).filter(|_| time > 0.2).map(star).collect();
    if time > 0.35 {
        let lifted = 1.0 - sudden(span(time, 0.35, SWEEP));
        let at = fallen + vec2(160.0, -146.0) + vec2(120.0, -420.0) * lifted;
        let brushing = 0.07 * (swept(time) / 30.0).sin();
        cutouts.push(Cutout::new(Picture::Effect("broom"), at, vec2(200.0, 300.0)).rotated(brushing));
    }
    if time > SWEEP {
        for (behind, size) in [(250.0, 70.0), (320.0, 46.0)] {
            cutouts.push(Cutout::effect("dust", fallen + vec2(behind, -size / 2.0), size * span(time, SWEEP, 0.7)));
        }
    }
    cutouts
}
