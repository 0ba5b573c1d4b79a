//! The hall, its crowd and its lights, and the teams' boxes behind the ropes.

use bevy::prelude::*;

use super::{
    cutout::{Cutout, Cutouts, Layer},
    easing::{span, wobble},
    layout::BOX,
};
use crate::{
    gui::{
        art::{Crowd, Picture, Region},
        playback::{Cue, Hit, Scene},
        profile::Profile,
    },
    rules::Side,
};

/// Brightness behind menus. The walls are dark already, and the tablecloths are not.
const DIMMED_WALLS: f32 = 0.26;
const DIMMED_FLOOR: f32 = 0.06;
const BOX_SIZE: Vec2 = Vec2::new(112.0, 84.0);

/// The bare background serves as the wooden table, lit and unlit.
const TABLE_COLORS: [[u8; 3]; 2] = [[0x7a, 0x4a, 0x28], [0x2e, 0x1c, 0x14]];

#[derive(Component, Default)]
#[require(Cutouts)]
pub(super) struct Arena {
    darkness: f32,
}

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Arena"), Arena::default()));
}

pub(super) fn light(
    scene: Res<Scene>,
    profile: Res<Profile>,
    arena: Single<(&mut Arena, &mut Cutouts)>,
    mut backdrop: ResMut<ClearColor>,
) {
    let (mut arena, mut shown) = arena.into_inner();
    let rate = if profile.settings.reduced_motion { 3.0 } else { 12.0 };
    arena.darkness.smooth_nudge(&darkness(&scene), rate, scene.delta);
    shown.0 = cutouts(&scene, 1.0 - arena.darkness);
    let [red, green, blue] = TABLE_COLORS[usize::from(!scene.lit)];
    backdrop.0 = Color::srgb_u8(red, green, blue);
}

/// The lights go down for the opening and for a power attack.
fn darkness(scene: &Scene) -> f32 {
    match scene.playing.map(|playing| (playing.cue, playing.aftermath())) {
        _ if scene.sparring => 0.0,
        Some((Cue::Charge(_), _) | (Cue::Strike(Hit { power: true, .. }), None)) => 0.75,
        Some((Cue::Opening, None)) => 0.6,
        _ if scene.raining => 0.35,
        _ => 0.0,
    }
}

pub(super) fn cutouts(scene: &Scene, brightness: f32) -> Vec<Cutout> {
    let region = |region: Region, brightness| {
        let area = region.area();
        Cutout::new(Picture::Arena(region, scene.venue), area.center(), area.size()).on(Layer::Arena).lit(brightness)
    };
    if !scene.lit {
        let walls = [Region::Roof, Region::Stalls(Crowd::Watching)].map(|walls| region(walls, DIMMED_WALLS));
        return walls.into_iter().chain([region(Region::Floor, DIMMED_FLOOR)]).collect();
    }
    let mut cutouts =
        [Region::Roof, Region::Stalls(crowd(scene)), Region::Floor].map(|all| region(all, brightness)).to_vec();
    for side in Side::BOTH {
        cutouts.push(team_box(scene, side).lit(brightness));
        cutouts.push(region(Region::Ropes(side), brightness).on(Layer::Ropes));
    }
    cutouts
}

fn crowd(scene: &Scene) -> Crowd {
    let cheering = if scene.wave(0.44, 0.0) > 0.0 { Crowd::OddsLeaping } else { Crowd::EvensLeaping };
    match scene.playing.map(|playing| (playing.cue, playing.aftermath())) {
        Some((Cue::Strike(Hit { power: true, .. }) | Cue::Opening | Cue::SendOut(_), Some(_))) => cheering,
        Some((Cue::Strike(_), Some(_)) | (Cue::Charge(_) | Cue::Faint(_), _)) => Crowd::Gasping,
        _ if scene.ending.is_some() => cheering,
        _ => Crowd::Watching,
    }
}

/// It rocks as a scrapper climbs out or drops in.
fn team_box(scene: &Scene, side: Side) -> Cutout {
    let rocking = scene.playing.map_or(0.0, |playing| match playing.cue {
        Cue::SendOut(by) if by == side => wobble(span(playing.progress(), 0.0, 0.6)),
        Cue::Recall(by) if by == side => wobble(span(playing.progress(), 0.9, 2.0)),
        _ => 0.0,
    });
    let middle = BOX - Vec2::Y * BOX_SIZE.y / 2.0;
    Cutout::new(Picture::Effect("box"), middle, BOX_SIZE).rotated(0.16 * rocking).on(Layer::Box).turned_for(side)
}
