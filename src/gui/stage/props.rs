//! What a cue brings on that is nobody's body: the bell, items, the broom, and the marks of an impact.

use std::f32::consts::PI;

use bevy::{
    math::{Affine2, vec2},
    prelude::*,
};

use super::{
    cutout::{Cutout, Cutouts, Layer},
    easing::{arc, smooth, span, sudden, wobble},
    entrances::sweeping,
    keepsakes,
    layout::{SIZE, chest, guard_share, mark, turned_for},
    particles::{Spray, gathering, motes, spray},
    punch::aim,
    weather,
};
use crate::{
    gui::{
        art::{Picture, item_effect},
        playback::{Body, Cue, Hit, Playing, Scene},
        profile::Profile,
    },
    rules::{Side, Type},
};

const RAISED: Color = Color::srgb(1.0, 0.67, 0.25);
const LOWERED: Color = Color::srgb(0.45, 0.6, 1.0);
/// Where the red corner's rage is shown.
const RAGE_GAUGE: Vec2 = vec2(150.0, 86.0);
/// From a trainer's feet.
const HAND: Vec2 = vec2(70.0, -120.0);

#[derive(Component)]
#[require(Cutouts)]
pub(super) struct Props;

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Props"), Props));
}

pub(super) fn lay_out(scene: Res<Scene>, profile: Res<Profile>, mut shown: Single<&mut Cutouts, With<Props>>) {
    shown.0 = if scene.lit { cutouts(&scene, !profile.settings.reduced_motion) } else { Vec::new() };
}

pub(super) fn cutouts(scene: &Scene, flashes: bool) -> Vec<Cutout> {
    let mut cutouts = weather::cutouts(scene);
    cutouts.extend(Side::BOTH.into_iter().filter_map(|side| guard_sign(scene, side)));
    cutouts.extend(Side::BOTH.into_iter().flat_map(|side| keepsakes::cutouts(scene, side)));
    if let Some(playing) = scene.playing {
        cutouts.extend(carried(scene, playing));
        cutouts.extend(playing.aftermath().into_iter().flat_map(|after| set_off(scene, playing.cue, after, flashes)));
    }
    cutouts
}

/// A shield hangs over a scrapper for as long as it guards, and swells when it stops a blow.
fn guard_sign(scene: &Scene, side: Side) -> Option<Cutout> {
    let swell = scene.playing.map_or(0.0, |playing| match (playing.cue, playing.aftermath()) {
        (Cue::Strike(hit), Some(after)) if hit.guarded && hit.by != side => 1.0 - smooth(after),
        _ => 0.0,
    });
    let size = 62.0 * guard_share(scene, side) * (1.0 + 0.6 * swell);
    let at = mark(scene, Body::Scrapper(side)) + vec2(110.0, -250.0 + 4.0 * scene.wave(1.2, 0.0));
    (size > 0.0).then(|| Cutout::effect("guard", at, size).turned_for(side))
}

fn carried(scene: &Scene, playing: Playing) -> Vec<Cutout> {
    let time = playing.progress();
    let is_coming = playing.aftermath().is_none();
    let hand = |side| mark(scene, Body::Trainer(side)) + HAND;
    match playing.cue {
        Cue::Opening => vec![bell(time)],
        Cue::Faint(side) if is_coming => {
            let props = sweeping(mark(scene, Body::Scrapper(side)), time);
            props.into_iter().map(|cutout| cutout.turned_for(side)).collect()
        }
        Cue::Item(side, item) if is_coming => {
            let at = arc(hand(side), mark(scene, Body::Scrapper(side)) - Vec2::Y * 130.0, 130.0, time);
            vec![Cutout::effect(item_effect(item), at, 84.0).rotated(time - 0.5).turned_for(side)]
        }
        Cue::Rage(gains) if is_coming => {
            let flame = |side: Side| {
                let size = 20.0 + 20.0 * f32::from(gains[side].min(4));
                Cutout::effect("rage", hand(side).lerp(RAGE_GAUGE, time * time), size).turned_for(side)
            };
            Side::BOTH.into_iter().filter(|&side| gains[side] > 0).map(flame).collect()
        }
        _ => Vec::new(),
    }
}

/// The shop bell comes down, jangles on its spring, and goes.
fn bell(time: f32) -> Cutout {
    let lowered = sudden(span(time, 0.0, 0.6)) - smooth(span(time, 1.75, 2.0));
    let swing = 0.5 * wobble(span(time, 1.0, 2.0)) - 0.35 * span(time, 0.7, 0.95) * (1.0 - span(time, 0.95, 1.0));
    let bracket = Affine2::from_angle_translation(swing, vec2(SIZE.x / 2.0, 440.0 * lowered - 210.0));
    Cutout::effect("bell", vec2(-10.0, 80.0), 180.0).moved(bracket)
}

/// What flies from a cue's impact.
fn set_off(scene: &Scene, cue: Cue, after: f32, flashes: bool) -> Vec<Cutout> {
    let scrapper = |side| chest(scene, Body::Scrapper(side));
    let burst = |effect, at, count| spray(Picture::Effect(effect), at, Spray::of(effect, count), after).collect();
    match cue {
        Cue::Strike(hit) => impact(scene, hit, after, flashes),
        Cue::Charge(side) => gathering("rage", scrapper(side), after).collect(),
        Cue::Quirk(side, _) | Cue::Keepsake(side, _) => gathering("fairy", scrapper(side), after).collect(),
        Cue::Gesture(side, kind) => gathering(kind.unwrap_or(Type::Normal).id(), scrapper(side), after).collect(),
        Cue::Hurt { body, effect, .. } => burst(effect, chest(scene, body), 6),
        Cue::Item(side, _) => burst("glow", scrapper(side), 8),
        Cue::Heal(side, 1..) | Cue::Cure(side) => motes("heal", scrapper(side), 90.0, after).collect(),
        Cue::Afflict { side, effect, .. } => motes(effect, scrapper(side), 90.0, after).collect(),
        Cue::Stage(side, _, 1..) => motes("arrow", scrapper(side), 110.0, after).map(|up| up.tinted(RAISED)).collect(),
        Cue::Stage(side, ..) => {
            motes("arrow", scrapper(side), -110.0, after).map(|arrow| arrow.rotated(PI).tinted(LOWERED)).collect()
        }
        Cue::SendOut(side) => {
            let puff = |way: f32| {
                let at = mark(scene, Body::Scrapper(side)) + vec2(way * (70.0 + 70.0 * sudden(after)), -22.0);
                Cutout::effect("dust", at, 64.0 * (1.0 - after * after)).turned_for(side)
            };
            vec![puff(-1.0), puff(1.0)]
        }
        _ => Vec::new(),
    }
}

fn impact(scene: &Scene, hit: Hit, after: f32, flashes: bool) -> Vec<Cutout> {
    let at = turned_for(hit.by).transform_point2(aim(scene, hit).point);
    let (size, sparks) = match hit {
        Hit { guarded: true, .. } => (150.0, 4),
        // Its own shots are flying too.
        Hit { power: true, .. } => (270.0, 3),
        _ if hit.critical || hit.effectiveness.is_super() => (240.0, 9),
        _ => (200.0, 6),
    };
    let kind = hit.kind.unwrap_or(Type::Normal).id();
    let mut cutouts: Vec<_> = spray(Picture::Effect(kind), at, Spray::of(kind, sparks), after).collect();
    let age = span(after, 0.0, 0.25);
    if age < 1.0 {
        let at = at - Vec2::X * [0.15, -0.15][hit.by] * size;
        let mark = if flashes { "impact" } else { "ring" };
        cutouts.push(Cutout::effect(mark, at, size * (1.0 - age * age)).on(Layer::Impact));
    }
    cutouts
}
