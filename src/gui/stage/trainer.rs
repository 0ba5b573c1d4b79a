//! How a trainer takes what happens.

use bevy::math::{Affine2, Vec2, vec2};

use super::{
    choreography::{glare, recoil},
    cutout::{Cutout, Layer, shadow},
    easing::{arch, wobble},
    layout::{BODY_SIZE, FLOOR, mark},
};
use crate::{
    gui::{
        art::{Gesture, Picture},
        playback::{Body, Cue, Scene},
    },
    rules::{Side, free_fight::RIVAL},
};

pub(super) fn cutouts(scene: &Scene, side: Side, flashes: bool) -> Vec<Cutout> {
    let me = Body::Trainer(side);
    let gesture = gesture(scene, side);
    let after = scene.playing.and_then(|playing| playing.aftermath()).unwrap_or(0.0);
    let (knock, flash) = match force_on(scene, side) {
        Some(force) => (force * recoil(after), if flashes { glare(after) } else { 1.0 }),
        None => (0.0, 1.0),
    };
    let (hop, squash) = match gesture {
        Gesture::Winning => (22.0 * scene.wave(1.1, 0.0).abs(), 0.0),
        Gesture::Ordering => (6.0 * arch(after), 0.0),
        Gesture::Wincing => (0.0, 0.04 * wobble(after)),
        Gesture::Tell => (0.0, 0.025 * scene.wave(0.45, 0.0)),
        Gesture::Ready | Gesture::Hit | Gesture::Down => (0.0, 0.0),
    };
    let stretch = 1.0 + 0.012 * scene.wave(1.3, [0.2, 0.7][side]) - squash;
    let feet = mark(scene, me) - vec2(40.0 * knock, hop);
    let stance = Affine2::from_scale_angle_translation(vec2(stretch.recip(), stretch), -0.14 * knock, feet);
    let picture = Picture::Person(scene.person(side), gesture);
    let person = Cutout::new(picture, Vec2::Y * BODY_SIZE * -0.47, Vec2::splat(BODY_SIZE));
    let cutouts = [shadow(feet.with_y(FLOOR), hop, 0.9), person.moved(stance).on(Layer::Trainer).lit(flash)];
    cutouts.map(|cutout| cutout.turned_for(side)).to_vec()
}

/// How hard the trainer has just been hit, if at all.
fn force_on(scene: &Scene, side: Side) -> Option<f32> {
    let playing = scene.playing.filter(|playing| playing.aftermath().is_some())?;
    match playing.cue {
        Cue::Strike(hit) if hit.at != Body::Trainer(side) => None,
        Cue::Strike(hit) if hit.guarded => Some(0.3),
        Cue::Strike(hit) => Some(if hit.power { 1.5 } else { 1.0 }),
        Cue::Hurt { body, .. } if body == Body::Trainer(side) => Some(0.5),
        _ => None,
    }
}

pub(super) fn gesture(scene: &Scene, side: Side) -> Gesture {
    if force_on(scene, side).is_some() {
        return Gesture::Hit;
    }
    if scene.has_lost(side) {
        return Gesture::Down;
    }
    if scene.has_won(side) {
        return Gesture::Winning;
    }
    if side == RIVAL && scene.shows_tell && scene.person(side).has_tell() {
        return Gesture::Tell;
    }
    let Some(playing) = scene.playing else { return Gesture::Ready };
    let has_landed = playing.aftermath().is_some();
    match playing.cue {
        Cue::Strike(hit) if hit.by == side => Gesture::Ordering,
        Cue::Strike(_) | Cue::Hurt { .. } if !has_landed => Gesture::Ready,
        Cue::Strike(_) => Gesture::Wincing,
        Cue::Hurt { body, .. } if body.side() == side => Gesture::Wincing,
        Cue::Faint(by) if by == side => Gesture::Wincing,
        Cue::Read(by) if by == side => Gesture::Winning,
        Cue::Read(_) => Gesture::Wincing,
        Cue::Habit(_) if side == RIVAL => Gesture::Wincing,
        Cue::Reveal => Gesture::Ordering,
        Cue::SendOut(by) | Cue::Recall(by) | Cue::Item(by, _) | Cue::Charge(by) | Cue::Miss(by) if by == side => {
            Gesture::Ordering
        }
        _ => Gesture::Ready,
    }
}
