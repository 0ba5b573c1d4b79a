//! Each corner's keepsakes, which stand on the mat behind its scrapper and leap when they fire.

use bevy::math::{Vec2, vec2};

use super::{
    cutout::{Cutout, Layer},
    easing::{arch, smooth, span, wobble},
    layout::{mark, turned_for},
};
use crate::{
    gui::{
        art::Picture,
        playback::{Body, Cue, Scene},
    },
    rules::Side,
};

const SIZE: f32 = 52.0;
/// The middle of the first, and the steps to its neighbour and to the row in front.
const FIRST: Vec2 = vec2(238.0, 366.0);
const ACROSS: Vec2 = vec2(44.0, 0.0);
const DOWN: Vec2 = vec2(-8.0, 40.0);
const IN_A_ROW: usize = 3;
/// From the scrapper's feet to where one hangs while it fires.
const ALOFT: Vec2 = vec2(-130.0, -170.0);

pub(super) fn cutouts(scene: &Scene, side: Side) -> impl Iterator<Item = Cutout> {
    scene.keepsakes[side].iter().enumerate().map(move |(place, &keepsake)| {
        let home = FIRST + ACROSS * (place % IN_A_ROW) as f32 + DOWN * (place / IN_A_ROW) as f32;
        let picture = Picture::Keepsake(&keepsake.id);
        let mut cutout = match scene.playing.filter(|playing| playing.cue == Cue::Keepsake(side, keepsake)) {
            None => Cutout::new(picture, home, Vec2::splat(SIZE)).on(Layer::Shadow),
            Some(playing) => {
                let after = playing.aftermath().unwrap_or(0.0);
                let height = smooth(playing.approach()) - smooth(span(after, 0.75, 1.0));
                let middle = home.lerp(mark(scene, Body::Scrapper(side)) + ALOFT, height);
                let size = SIZE * (1.0 + height + 0.3 * arch(span(after, 0.0, 0.4)));
                Cutout::new(picture, middle, Vec2::splat(size)).rotated(0.4 * wobble(after))
            }
        };
        // Only its place is turned, or any writing on it would be backwards.
        cutout.place.translation = turned_for(side).transform_point2(cutout.place.translation);
        cutout
    })
}
