//! Where a blow lands, and the footwork that takes a glove there.

use bevy::math::{Vec2, vec2};

use super::{
    cutout::Layer,
    easing::{arc, arch, keyed, smooth, span, wobble},
    layout::{FLOOR, mark, opposite},
    posture::{MIDDLE, Posture, resting, rig_of},
};
use crate::{
    gui::{
        art::{Mood, Pose, Rig, body_transform, fist},
        playback::{Body, Hit, Scene},
    },
    rules::Side,
};

/// From the middle of a glove to a little short of its knuckles, so that it sinks in.
const KNUCKLES: f32 = 18.0;
/// From a trainer's feet to just under the chin.
const TRAINER_CHIN: Vec2 = vec2(6.0, -120.0);
/// How far a counter's step goes, of the way that a punch's would. The arm does the rest.
const COUNTER_STEP: f32 = 0.35;

/// Where an attack is going, as the attacker sees it.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) point: Vec2,
    /// Whether a scrapper stands in the way.
    pub(super) over: bool,
}

/// A guard takes any blow on its gloves, whoever it was meant for.
pub(super) fn aim(scene: &Scene, hit: Hit) -> Aim {
    let side = hit.at.side();
    match (hit.at, rig_of(scene, side)) {
        (_, Some(rig)) if hit.guarded => {
            let guard = resting(scene, side, rig);
            Aim { point: opposite(guard.feet + fist(rig, &guard.pose) + vec2(16.0, 4.0)), over: false }
        }
        (Body::Trainer(_), foe) => Aim { point: opposite(mark(scene, hit.at) + TRAINER_CHIN), over: foe.is_some() },
        (Body::Scrapper(_), _) => aim_at_face(scene, side),
    }
}

/// At the cheek of `side`'s scrapper, so that the face can still be read.
pub(super) fn aim_at_face(scene: &Scene, side: Side) -> Aim {
    let cheek = rig_of(scene, side).map_or(MIDDLE, |rig| {
        let pose = resting(scene, side, rig).pose;
        body_transform(rig, &pose).transform_point2(rig.face + vec2(0.85, 0.2) * rig.face_radius)
    });
    Aim { point: opposite(mark(scene, Body::Scrapper(side)) + cheek), over: false }
}

pub(super) fn punch(rig: &Rig, rest: Posture, aim: Aim, is_counter: bool, time: f32) -> Posture {
    let (travel, blow) = if aim.over { (Pose::LEAP, Pose::OVERHAND) } else { (Pose::DASH, Pose::PUNCH) };
    let travel = Pose { mood: Mood::Straining, ..travel };
    let retreat = Pose { mood: rest.pose.mood, lean: -0.15, ..if aim.over { Pose::LEAP } else { rest.pose } };
    let keys = [(0.3, Pose::WIND_UP), (0.42, Pose::WIND_UP), (0.72, travel), (1.0, blow), (1.15, blow), (1.5, retreat)];
    let mut pose = keyed(time, rest.pose, &keys).toward(rest.pose, smooth(span(time, 1.7, 2.0)));
    pose.loose += wobble(span(time, 1.0, 2.0));

    let glove = blow.gloves[1];
    let goal = aim.point - Vec2::from_angle(glove.angle) * KNUCKLES * glove.size;
    let mut stand = goal - fist(rig, &blow);
    stand.y = if aim.over { stand.y.min(FLOOR - 50.0) } else { FLOOR };
    if is_counter {
        stand = rest.feet.lerp(stand, COUNTER_STEP);
    }
    let way = span(time, 0.42, 1.0) - smooth(span(time, 1.15, 1.9));
    let feet = arc(rest.feet, stand, if aim.over { 140.0 } else { 12.0 }, way);

    // Whatever the two shapes are, the arm makes up the difference.
    let extension = span(time, 0.75, 1.0).powi(2) - smooth(span(time, 1.15, 1.5));
    pose.gloves[1].offset += (goal - stand - fist(rig, &blow)) * extension;
    let vigour = if aim.over { 0.0 } else { arch(way) };
    Posture { pose, feet, layer: Layer::Attacker, ..rest }.striding(rest.feet, vigour)
}
