//! A scrapper's cutouts: a puppet's parts and limbs, or the user's flat sprite.

use bevy::math::{Affine2, Vec2, vec2};

use super::{
    choreography::posture,
    cutout::{Cutout, Layer, shadow},
    layout::BODY_SIZE,
    posture::Posture,
    shots,
};
use crate::{
    gui::{
        art::{Mood, Picture, Piece, Pose, Rig, ScrapperArt, assemble},
        playback::Scene,
    },
    rules::Side,
};

/// A limb is this many straight lengths, each of which laps over the last so that no gap opens at a bend.
const LIMB_LENGTHS: u8 = 5;
const LIMB_OVERLAP: f32 = 3.0;
/// The side of the drawings of a length of limb and of the joint at its root.
const LIMB_SIZE: f32 = 20.0;

pub(super) fn puppet(scene: &Scene, side: Side, art: ScrapperArt, flashes: bool) -> Vec<Cutout> {
    staged(scene, side, art, flashes, |rig, pose| {
        let mut cutouts = Vec::new();
        for piece in assemble(rig, pose) {
            match piece {
                Piece::Part(part, place) => {
                    let size = Vec2::splat(part.size());
                    cutouts.push(Cutout::new(Picture::Part(art, part), Vec2::ZERO, size).moved(place));
                }
                Piece::Limb(curve) => cutouts.extend(limb(curve)),
            }
        }
        cutouts
    })
}

/// It has no arm to reach with, so the whole of it lunges; and no knees, so it topples.
pub(super) fn flat(scene: &Scene, side: Side, art: ScrapperArt, flashes: bool) -> Vec<Cutout> {
    staged(scene, side, art, flashes, |_, pose| {
        let lunge = (pose.gloves[1].offset.x - Pose::READY.gloves[1].offset.x).max(0.0);
        let lean = pose.lean * if pose.mood == Mood::Out { 3.0 } else { 0.7 };
        let shift = vec2(pose.body.x + lunge, pose.body.y.min(0.0));
        let stance = Affine2::from_scale_angle_translation(vec2(pose.stretch.recip(), pose.stretch), lean, shift);
        vec![Cutout::new(Picture::Portrait(art), Vec2::Y * BODY_SIZE * -0.49, Vec2::splat(BODY_SIZE)).moved(stance)]
    })
}

/// Puts what `draw` makes of the scrapper's pose in its place, with its shadow and its shots.
fn staged(
    scene: &Scene,
    side: Side,
    art: ScrapperArt,
    flashes: bool,
    draw: impl FnOnce(&Rig, &Pose) -> Vec<Cutout>,
) -> Vec<Cutout> {
    let Some(rig) = art.rig() else { return Vec::new() };
    let Some(posture) = posture(scene, side, rig) else { return Vec::new() };
    let Posture { feet, ground, scale, layer, .. } = posture;
    let frame = posture.frame();
    let brightness = if flashes { posture.brightness } else { 1.0 };

    let mut cutouts = Vec::new();
    if layer != Layer::InBox {
        cutouts.push(shadow(feet.with_y(ground), ground - feet.y, scale));
    }
    cutouts.extend(draw(rig, &posture.pose).into_iter().map(|cutout| cutout.moved(frame).on(layer).lit(brightness)));
    cutouts.extend(shots::cutouts(scene, side, art, rig, &posture));
    cutouts.into_iter().map(|cutout| cutout.turned_for(side)).collect()
}

fn limb([root, bend, end]: [Vec2; 3]) -> impl Iterator<Item = Cutout> {
    let point = move |step: u8| {
        let share = f32::from(step) / f32::from(LIMB_LENGTHS);
        root.lerp(bend, share).lerp(bend.lerp(end, share), share)
    };
    let length = move |step: u8| {
        let from = point(step);
        let to = point(step + 1);
        let size = vec2(from.distance(to) + LIMB_OVERLAP, LIMB_SIZE);
        Cutout::new(Picture::Effect("limb"), from.midpoint(to), size).rotated((to - from).to_angle())
    };
    [Cutout::effect("joint", root, LIMB_SIZE)].into_iter().chain((0..LIMB_LENGTHS).map(length))
}
