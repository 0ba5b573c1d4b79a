//! Puts a scrapper's parts together in a pose. The stage and the portraits both draw what this lays out.

use bevy::math::{Affine2, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{
    pose::{Mood, Pose},
    rig::{DRAWING_SIZE, LooseMotion, Rig},
};

pub(super) const LIMB_OUTLINE: (f32, [u8; 3]) = (16.0, [0x1a, 0x10, 0x30]);
pub(super) const LIMB_FILL: (f32, [u8; 3]) = (7.0, [0xf4, 0xf1, 0xff]);
/// The radius for which faces are drawn.
const FACE_RADIUS: f32 = 40.0;
const WRIST: Vec2 = vec2(-28.0, 0.0);
const LONGEST_FOREARM: f32 = 34.0;
const ANKLE: Vec2 = vec2(-8.0, -10.0);
/// How far above the floor the middle of a boot is, and the lowest that a glove may sink.
const BOOT_HEIGHT: f32 = 16.0;
const GLOVE_HEIGHT: f32 = 24.0;
/// Where a thing that floats bends about.
const FLOATING_PIVOT: Vec2 = vec2(0.0, -60.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Part {
    Body,
    Loose,
    /// What its power attack throws.
    Shot,
    Face(Mood),
    Glove,
    Boot,
}

impl Part {
    /// The side of its square drawing.
    pub(crate) fn size(self) -> f32 {
        match self {
            Self::Body | Self::Loose | Self::Shot => DRAWING_SIZE,
            Self::Face(_) => 112.0,
            Self::Glove => 80.0,
            Self::Boot => 64.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Piece {
    /// The transform takes the middle of the part's drawing to its place.
    Part(Part, Affine2),
    /// The ends of an arm or a leg, with its bend between them, as a quadratic curve.
    Limb([Vec2; 3]),
}

/// The pieces from back to front, measured from the middle of the floor.
pub(crate) fn assemble(rig: &Rig, pose: &Pose) -> Vec<Piece> {
    let body = body_transform(rig, pose);
    let drawing = Affine2::from_translation(vec2(0.0, -DRAWING_SIZE / 2.0));
    let loose = Piece::Part(Part::Loose, body * loose_transform(rig, pose) * drawing);
    let face = Affine2::from_scale_angle_translation(Vec2::splat(rig.face_radius / FACE_RADIUS), 0.0, rig.face);
    let gloves = [0, 1].map(|limb| glove_transform(rig, pose, limb));
    let arm = |limb: usize| {
        let shoulder = body.transform_point2(rig.shoulders[limb]);
        let wrist = gloves[limb].transform_point2(WRIST);
        let forearm = (shoulder.distance(wrist) * 0.45).min(LONGEST_FOREARM);
        let elbow = wrist - gloves[limb].x_axis.normalize_or_zero() * forearm;
        // An arm that crosses the body goes down first, to pass under the face.
        let crossing = (pose.gloves[limb].across - limb as f32).abs();
        Piece::Limb([shoulder, elbow.lerp(vec2(shoulder.x + 16.0, wrist.y + 24.0), crossing), wrist])
    };

    let mut pieces = vec![arm(1)];
    for (hip, foot) in rig.hips.into_iter().flatten().zip(pose.feet) {
        let boot = vec2(hip.x, -BOOT_HEIGHT) + foot;
        let hip = body.transform_point2(hip);
        let ankle = boot + ANKLE;
        pieces.push(Piece::Limb([hip, hip.midpoint(ankle) + vec2(10.0, -2.0), ankle]));
        pieces.push(Piece::Part(Part::Boot, Affine2::from_translation(boot)));
    }
    pieces.extend((!rig.loose_in_front).then_some(loose));
    pieces.push(Piece::Part(Part::Body, body * drawing));
    pieces.extend(rig.loose_in_front.then_some(loose));
    pieces.push(Piece::Part(Part::Face(pose.mood), body * face));
    pieces.extend([Piece::Part(Part::Glove, gloves[1]), arm(0), Piece::Part(Part::Glove, gloves[0])]);
    pieces
}

/// Where the middle of the front glove is.
pub(crate) fn fist(rig: &Rig, pose: &Pose) -> Vec2 {
    glove_transform(rig, pose, 1).translation
}

/// Takes a point of the drawing at rest to where the pose has it.
pub(crate) fn body_transform(rig: &Rig, pose: &Pose) -> Affine2 {
    let pivot = rig.hips.map_or(FLOATING_PIVOT, |[back, front]| back.midpoint(front));
    let squash = vec2(pose.stretch.recip(), pose.stretch);
    Affine2::from_scale_angle_translation(squash, pose.lean, pivot + pose.body) * Affine2::from_translation(-pivot)
}

fn loose_transform(rig: &Rig, pose: &Pose) -> Affine2 {
    let (angle, lift) = match rig.loose_motion {
        LooseMotion::Swing => (-0.45 * pose.loose, 0.0),
        LooseMotion::Bounce => (-0.14 * pose.loose.max(0.0), 24.0 * pose.loose.max(-0.1)),
        LooseMotion::Spin => (pose.spin + pose.loose, 0.0),
    };
    Affine2::from_angle_translation(angle, rig.hinge - Vec2::Y * lift) * Affine2::from_translation(-rig.hinge)
}

fn glove_transform(rig: &Rig, pose: &Pose, limb: usize) -> Affine2 {
    let glove = pose.gloves[limb];
    let start = body_transform(rig, pose).transform_point2(rig.shoulders[0].lerp(rig.shoulders[1], glove.across));
    let place = (start + glove.offset).min(vec2(f32::INFINITY, -GLOVE_HEIGHT));
    Affine2::from_scale_angle_translation(Vec2::splat(glove.size), glove.angle, place)
}
