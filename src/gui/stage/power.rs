//! How a scrapper moves in each style of power attack. What it lets fly is in `shots`.

use std::f32::consts::TAU;

use bevy::math::{Vec2, vec2};

use super::{
    cutout::Layer,
    easing::{arc, arch, keyed, smooth, span, sudden, wobble},
    layout::FLOOR,
    posture::{MIDDLE, Posture},
    punch::{Aim, aim},
};
use crate::gui::{
    art::{Mood, Pose, PowerStyle, Rig},
    playback::{Hit, Scene},
};

/// When the wind-up ends, and the first shot leaves.
pub(super) const RELEASE: f32 = 0.45;
/// How far it hops back, to give its shots room.
pub(super) const STAND_OFF: f32 = 70.0;
/// How far above its point of aim a slam's feet land: about the top of the target.
const SLAM_HEIGHT: f32 = 30.0;

pub(super) fn attack(scene: &Scene, hit: Hit, rig: &Rig, rest: Posture, time: f32) -> Posture {
    let aim = aim(scene, hit);
    let firing = span(time, RELEASE, RELEASE + 0.05) - span(time, 1.1, 1.3);
    let kicking = |mut posture: Posture, kick: f32| {
        posture.pose.body.x -= 14.0 * kick * firing;
        posture.pose.loose -= kick * firing;
        posture
    };
    let mut posture = match rig.power {
        PowerStyle::Volley => kicking(throw(rest, Pose::THROW, time), (time * 7.0).fract()),
        PowerStyle::Stream => kicking(throw(rest, Pose::BRACE, time), 0.3 * scene.wave(0.09, 0.0)),
        PowerStyle::Wave => {
            let throb = arch((time * 4.0).fract()) * firing;
            Posture { scale: 1.0 + 0.12 * throb, ..throw(rest, Pose { mood: Mood::Shouting, ..Pose::FLEX }, time) }
        }
        PowerStyle::Lob => {
            let keys = [(0.25, Pose::HEAVE), (RELEASE, Pose::HEAVE), (0.6, Pose::THROW), (1.3, Pose::THROW)];
            rest.posed(keyed(time, rest.pose, &keys).toward(rest.pose, smooth(span(time, 1.3, 1.9))))
        }
        PowerStyle::Rain => {
            let calling = throw(rest, Pose { mood: Mood::Shouting, ..Pose::WIN }, time);
            calling.shifted(Vec2::Y * -40.0 * arch(span(time, 0.35, 0.9)))
        }
        PowerStyle::Ram => ram(rig, rest, aim, time),
        PowerStyle::Spin => whirl(rest, aim, time),
        PowerStyle::Slam => slam(rest, aim, time),
    };
    posture.pose.loose += wobble(span(time, 1.0, 2.0));
    Posture { layer: Layer::Attacker, ..posture }
}

/// Winds up where it stands, and holds `release` while its shots fly.
pub(super) fn throw(rest: Posture, release: Pose, time: f32) -> Posture {
    let keys = [(0.25, Pose::WIND_UP), (RELEASE - 0.1, Pose::WIND_UP), (RELEASE + 0.05, release), (1.35, release)];
    let pose = keyed(time, rest.pose, &keys).toward(rest.pose, smooth(span(time, 1.35, 1.9)));
    let back = smooth(span(time, 0.0, 0.3)) - smooth(span(time, 1.6, 2.0));
    rest.posed(pose).shifted(vec2(-STAND_OFF * back, -18.0 * arch(back)))
}

/// From its mark to `goal` by the impact, then bouncing off and home.
fn there_and_back(start: Vec2, goal: Vec2, aim: Aim, way: f32, time: f32) -> Vec2 {
    let height = if aim.over { 170.0 } else { 0.0 };
    if time <= 1.0 { arc(start, goal, height, way) } else { arc(goal, start, height.max(70.0), span(time, 1.0, 1.85)) }
}

fn ram(rig: &Rig, rest: Posture, aim: Aim, time: f32) -> Posture {
    let run_up = Vec2::X * -120.0 * (smooth(span(time, 0.0, 0.5)) - span(time, 0.62, 1.0).powi(2));
    let goal = vec2(aim.point.x - rig.shoulders[1].x - 55.0, FLOOR);
    let feet = there_and_back(rest.feet, goal, aim, span(time, 0.62, 1.0).powi(2), time) + run_up;
    let keys = [(0.3, Pose::WIND_UP), (0.55, Pose::WIND_UP), (0.7, Pose::RAM), (1.05, Pose::RAM), (1.4, Pose::LEAP)];
    let pose = keyed(time, rest.pose, &keys).toward(rest.pose, smooth(span(time, 1.7, 2.0)));
    Posture { pose, feet, ..rest }.striding(rest.feet, arch(span(time, 0.0, 1.1)))
}

fn whirl(rest: Posture, aim: Aim, time: f32) -> Posture {
    let goal = vec2(aim.point.x - 85.0, (aim.point.y - MIDDLE.y).min(FLOOR - 15.0));
    let lift = Vec2::Y * -45.0 * (smooth(span(time, 0.2, 0.4)) - span(time, 0.8, 1.0));
    let feet = there_and_back(rest.feet, goal, aim, span(time, 0.55, 1.0).powf(1.5), time) + lift;
    let tumble = TAU * (2.0 * span(time, 0.25, 1.0).powf(1.6) + sudden(span(time, 1.0, 1.8)));
    let keys = [(0.2, Pose::WIND_UP), (0.4, Pose::WHIRL), (1.6, Pose::WHIRL), (2.0, rest.pose)];
    Posture { pose: keyed(time, rest.pose, &keys), feet, tumble, ..rest }
}

fn slam(rest: Posture, aim: Aim, time: f32) -> Posture {
    let goal = aim.point + vec2(20.0, -SLAM_HEIGHT);
    let apex = vec2(goal.x - 20.0, 150.0);
    let feet = if time <= 1.0 {
        let rise = span(time, 0.3, 0.75);
        let risen = vec2(rest.feet.x + (apex.x - rest.feet.x) * rise, rest.feet.lerp(apex, sudden(rise)).y);
        risen.lerp(goal, span(time, 0.82, 1.0).powi(2))
    } else {
        arc(goal, rest.feet, 130.0, span(time, 1.1, 1.85))
    };
    let rising = Pose { mood: Mood::Straining, ..Pose::LEAP };
    let landed = Pose { mood: Mood::Shouting, ..Pose::DUCK };
    let falling = Pose { mood: Mood::Shouting, stretch: 1.16, ..Pose::WIN };
    let keys = [(0.25, Pose::DUCK), (0.45, rising), (0.8, rising), (0.92, falling), (1.0, landed), (1.4, Pose::LEAP)];
    let pose = keyed(time, rest.pose, &keys).toward(rest.pose, smooth(span(time, 1.7, 2.0)));
    Posture { pose, feet, ..rest }
}
