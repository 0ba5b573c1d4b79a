//! What an attack lets fly: the drawing's own shot in its style, or the effect of a thrown move's type.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::math::{Vec2, vec2};

use super::{
    cutout::{Cutout, Layer},
    easing::{arc, arch, span},
    layout::mark,
    particles::{Spray, spray},
    posture::{MIDDLE, Posture},
    power::{RELEASE, STAND_OFF},
    punch::{Aim, aim},
};
use crate::{
    gui::{
        art::{Part, Picture, PowerStyle, Rig, ScrapperArt},
        playback::{Body, Cue, Scene},
    },
    rules::{Dice, Side, Type},
};

/// An attack in the air, as the attacker sees it.
struct Barrage {
    picture: Picture,
    /// The side of the picture at its natural size.
    size: f32,
    from: Vec2,
    aim: Aim,
    time: f32,
}

pub(super) fn cutouts(scene: &Scene, side: Side, art: ScrapperArt, rig: &Rig, posture: &Posture) -> Vec<Cutout> {
    let Some(playing) = scene.playing else { return Vec::new() };
    let Cue::Strike(hit) = playing.cue else { return Vec::new() };
    if hit.by != side || !(hit.power || hit.ranged) {
        return Vec::new();
    }
    let from = mark(scene, Body::Scrapper(side)) + vec2(rig.shoulders[1].x + 30.0 - STAND_OFF, rig.face.y - 10.0);
    let picture = Picture::Part(art, Part::Shot);
    let size = Part::Shot.size();
    let barrage = Barrage { picture, size, from, aim: aim(scene, hit), time: playing.progress() };
    if !hit.power {
        let picture = Picture::Effect(hit.kind.unwrap_or(Type::Normal).id());
        return Barrage { picture, size: 96.0, ..barrage }.bolt();
    }
    let middle = posture.feet + MIDDLE;
    let mut cutouts = match rig.power {
        PowerStyle::Volley => return barrage.volley(),
        PowerStyle::Stream => return barrage.stream(),
        PowerStyle::Rain => return barrage.rain(),
        PowerStyle::Wave => return barrage.wave(),
        PowerStyle::Lob => barrage.lob(),
        PowerStyle::Spin => barrage.orbit(middle),
        PowerStyle::Ram => barrage.streaks(middle - Vec2::X * 170.0, 0.0, 0.7),
        PowerStyle::Slam => barrage.streaks(middle - Vec2::Y * 170.0, FRAC_PI_2, 0.86),
    };
    if let Some(after) = playing.aftermath() {
        let debris = Spray { count: 7, size: size * 0.62, reach: 230.0, fall: 150.0 };
        cutouts.extend(spray(picture, barrage.aim.point, debris, after));
    }
    cutouts
}

impl Barrage {
    fn shot(&self, at: Vec2, scale: f32) -> Cutout {
        Cutout::new(self.picture, at, Vec2::splat(self.size * scale))
    }

    /// How far one has flown that leaves `delay` after the first, which arrives at the impact.
    fn flown(&self, delay: f32) -> Option<f32> {
        let way = (self.time - RELEASE - delay) / (1.0 - RELEASE);
        (0.0..=1.0).contains(&way).then_some(way)
    }

    /// One on its way, nose first. It rises by `height`, and more if it has a scrapper to clear.
    fn flying(&self, way: f32, height: f32, scale: f32) -> Cutout {
        let height = height + if self.aim.over { 130.0 } else { 0.0 };
        let at = |way| arc(self.from, self.aim.point, height, way);
        self.shot(at(way), scale).rotated((at(way + 0.01) - at(way)).to_angle())
    }

    fn bolt(&self) -> Vec<Cutout> {
        let trail = [(0.21, 0.3), (0.12, 0.5), (0.0, 1.0)].into_iter().filter(|_| self.time < 1.1);
        trail.filter_map(|(delay, scale)| Some(self.flying(self.flown(delay)?, 24.0, scale))).collect()
    }

    fn volley(&self) -> Vec<Cutout> {
        let heights = (0..5_u8).zip([10.0, 70.0, -30.0, 45.0, 0.0]);
        let shots = heights.filter_map(|(place, height)| Some((self.flown(f32::from(place) * 0.17)?, height)));
        shots.map(|(way, height)| self.flying(way, height, 0.8)).collect()
    }

    fn stream(&self) -> Vec<Cutout> {
        let drop = |place: u8| {
            let way = self.flown(f32::from(place) * 0.034)?;
            Some(self.flying(way, 24.0 * (f32::from(place) * 0.8).sin(), 0.3 + 0.4 * way))
        };
        (0..24).rev().filter_map(drop).collect()
    }

    fn wave(&self) -> Vec<Cutout> {
        let front = |way: f32| {
            let shot = self.flying(way, 0.0, 0.5 + 0.9 * way);
            let heading = shot.place.matrix2.x_axis.to_angle();
            [Cutout::effect("swell", shot.place.translation, 130.0 + 170.0 * way).rotated(heading), shot]
        };
        [0.0, 0.3, 0.6].into_iter().filter_map(|delay| self.flown(delay)).flat_map(front).collect()
    }

    fn lob(&self) -> Vec<Cutout> {
        let overhead = self.from + vec2(-70.0, -140.0);
        let way = span(self.time, RELEASE, 1.0);
        let shot = self.shot(arc(overhead, self.aim.point, 170.0, way), 1.5 * span(self.time, 0.05, 0.3));
        if self.time <= 1.0 { vec![shot.rotated(way * TAU)] } else { Vec::new() }
    }

    /// A few go up, and many come down.
    fn rain(&self) -> Vec<Cutout> {
        let mut dice = Dice::new(1);
        let mut cutouts = Vec::new();
        for (start, lean) in [(0.3, -40.0), (0.36, 60.0), (0.42, 10.0)] {
            let way = span(self.time, start, start + 0.3);
            let at = self.from + vec2(-90.0 + lean * way, -70.0 - 420.0 * way);
            cutouts.extend((way > 0.0 && way < 1.0).then(|| self.shot(at, 0.55).rotated(-FRAC_PI_2)));
        }
        for place in 0..16_u8 {
            let way = (self.time - 0.62 - f32::from(place) * 0.045) / 0.38;
            let stray = if place == 0 { 0.0 } else { 190.0 * dice.fraction() - 70.0 };
            let landing = self.aim.point + Vec2::X * stray;
            let at = vec2(landing.x - 50.0, -40.0).lerp(landing, way);
            cutouts.extend((0.0..=1.0).contains(&way).then(|| self.shot(at, 0.65).rotated(1.4)));
        }
        cutouts
    }

    fn orbit(&self, middle: Vec2) -> Vec<Cutout> {
        let scale = 0.55 * span(self.time, 0.3, 0.5);
        let satellite = |place: u8| {
            let angle = (f32::from(place) / 4.0 + self.time * 1.8) * TAU;
            self.shot(middle + Vec2::from_angle(angle) * 150.0, scale).rotated(angle + FRAC_PI_2)
        };
        (0..4).filter(|_| scale > 0.0 && self.time <= 1.0).map(satellite).collect()
    }

    /// Lines of speed, from `start` until the impact.
    fn streaks(&self, at: Vec2, heading: f32, start: f32) -> Vec<Cutout> {
        let opacity = arch(span(self.time, start, 1.15));
        let lines = Cutout::effect("streak", at, 230.0).rotated(heading).faded(opacity).on(Layer::Impact);
        if opacity > 0.01 { vec![lines] } else { Vec::new() }
    }
}
