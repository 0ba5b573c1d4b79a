//! What is thrown or held up: projectiles, boxes, the broom, items, shields and rage on its way to the gauge.

use bevy::prelude::*;

use super::{
    Layer,
    choreography::{
        BOX, FALL, FLOOR, GUARD_X, SCRAPPER_X, WIND_UP, arch, chest, clearance, facing, flight, from_edge,
        point_of_contact, swept,
    },
    particles::PARTICLE_WIDTH,
    textures::Drawn,
};
use crate::{
    gui::{
        art::{Picture, item_effect},
        playback::{Body, Cue, Scene},
    },
    rules::{Side, Type},
};

/// Each side has one prop in its hand and one shield.
#[derive(Component, Clone, Copy)]
pub(super) enum Prop {
    Thrown(Side),
    Shield(Side),
    Box(Side),
}

pub(super) struct Placement {
    pub(super) effect: &'static str,
    pub(super) at: Vec2,
    size: f32,
    spin: f32,
    tint: Color,
}

pub(super) fn spawn(mut commands: Commands) {
    for prop in Side::BOTH.into_iter().flat_map(|side| [Prop::Thrown(side), Prop::Shield(side), Prop::Box(side)]) {
        commands.spawn((prop, Drawn(Picture::Effect("box"), PARTICLE_WIDTH), Visibility::Hidden));
    }
}

pub(super) fn carry(
    scene: Res<Scene>,
    mut props: Query<(&Prop, &mut Drawn, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (&prop, mut drawn, mut sprite, mut transform, mut visibility) in &mut props {
        let (side, placement) = match prop {
            Prop::Thrown(side) => (side, thrown(&scene, side)),
            Prop::Shield(side) => (side, shield(&scene, side)),
            Prop::Box(side) => {
                let at = Vec2::new(from_edge(side, BOX.x), BOX.y - 45.0);
                (side, Some(Placement { effect: "box", at, size: 120.0, spin: 0.0, tint: Color::WHITE }))
            }
        };
        let Some(Placement { effect, at, size, spin, tint }) = placement.filter(|_| scene.lit) else {
            *visibility = Visibility::Hidden;
            continue;
        };
        (drawn.0, *visibility) = (Picture::Effect(effect), Visibility::Inherited);
        let (shape, layer) = match effect {
            "box" => (Vec2::new(1.0, 0.75), Layer::Shadow),
            "broom" => (Vec2::new(0.67, 1.0), Layer::Prop),
            _ => (Vec2::ONE, Layer::Prop),
        };
        (sprite.custom_size, sprite.color, sprite.flip_x) = (Some(shape * size), tint, side == Side::B);
        *transform =
            Transform::from_translation(layer.at(at)).with_rotation(Quat::from_rotation_z(-facing(side) * spin));
    }
}

fn shield(scene: &Scene, side: Side) -> Option<Placement> {
    let raised =
        scene.playing.filter(|playing| playing.cue == Cue::Guard(side)).map_or(1.0, |playing| playing.approach());
    let at = Vec2::new(from_edge(side, GUARD_X + 105.0), FLOOR - 115.0 + 4.0 * scene.wave(1.2, 0.0));
    let tint = Color::WHITE.with_alpha(0.9);
    scene.corners[side].guarding.then_some(Placement { effect: "guard", at, size: 125.0 * raised, spin: 0.0, tint })
}

pub(super) fn thrown(scene: &Scene, side: Side) -> Option<Placement> {
    let playing = scene.playing.filter(|playing| playing.aftermath().is_none())?;
    let (progress, forward) = (playing.approach(), Vec2::X * facing(side));
    let (hand, scrapper) = (chest(scene, Body::Trainer(side)) + forward * 70.0, chest(scene, Body::Scrapper(side)));
    let lob = |from: Vec2, to, way, height| from.lerp(to, way) - Vec2::Y * height * arch(way);
    let (effect, at, size, spin) = match playing.cue {
        Cue::Strike(blow) if blow.by == side && blow.ranged => {
            let target = point_of_contact(blow);
            let at = lob(scrapper + forward * 90.0, chest(scene, target), flight(playing), clearance(scene, target));
            let size = if blow.power { 150.0 } else { 84.0 } * (progress / WIND_UP).min(1.0);
            (blow.kind.unwrap_or(Type::Normal).id(), at, size, 0.0)
        }
        Cue::Faint(by) if by == side && progress > FALL => {
            let at = Vec2::new(from_edge(side, SCRAPPER_X + 90.0 - swept(progress)), FLOOR - 140.0);
            ("broom", at, 300.0, 0.0)
        }
        Cue::Opening if side == Side::A => ("bell", Vec2::new(640.0, 290.0), 130.0, 0.3 * scene.wave(0.25, 0.0)),
        Cue::Item(by, item) if by == side => {
            (item_effect(item), lob(hand, scrapper, progress, 130.0), 84.0, progress - 0.5)
        }
        Cue::Rage(gains) => {
            let gauge = Vec2::new(from_edge(side, 150.0), 86.0);
            ("rage", hand.lerp(gauge, progress * progress), 20.0 + 20.0 * f32::from(gains[side]), 0.0)
        }
        _ => return None,
    };
    Some(Placement { effect, at, size, spin, tint: Color::WHITE })
}
