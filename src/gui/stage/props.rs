//! What is thrown or held up: projectiles, balls, items, shields and rage on its way to the gauge.

use bevy::prelude::*;

use super::{
    Layer,
    choreography::{FLOOR, GUARD_X, WIND_UP, arch, chest, clearance, facing, flight, from_edge, point_of_contact},
    particles::PARTICLE_WIDTH,
    wardrobe::Drawn,
};
use crate::{
    gui::{
        art::Picture,
        show::{Body, Cue, Tableau},
    },
    rules::{Side, Type},
};

/// Each side has one prop in its hand and one shield.
#[derive(Component, Clone, Copy)]
pub(super) enum Prop {
    Thrown(Side),
    Shield(Side),
}

pub(super) struct Placement {
    pub(super) effect: &'static str,
    pub(super) at: Vec2,
    size: f32,
    spin: f32,
    tint: Color,
}

pub(super) fn spawn(mut commands: Commands) {
    for prop in Side::BOTH.into_iter().flat_map(|side| [Prop::Thrown(side), Prop::Shield(side)]) {
        commands.spawn((prop, Drawn(Picture::Effect("ball"), PARTICLE_WIDTH), Visibility::Hidden));
    }
}

pub(super) fn carry(
    tableau: Res<Tableau>,
    mut props: Query<(&Prop, &mut Drawn, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (&prop, mut drawn, mut sprite, mut transform, mut visibility) in &mut props {
        let (side, placement) = match prop {
            Prop::Thrown(side) => (side, thrown(&tableau, side)),
            Prop::Shield(side) => (side, shield(&tableau, side)),
        };
        let Some(Placement { effect, at, size, spin, tint }) = placement.filter(|_| tableau.lit) else {
            *visibility = Visibility::Hidden;
            continue;
        };
        (drawn.0, *visibility) = (Picture::Effect(effect), Visibility::Inherited);
        (sprite.custom_size, sprite.color, sprite.flip_x) = (Some(Vec2::splat(size)), tint, side == Side::B);
        *transform =
            Transform::from_translation(Layer::Prop.at(at)).with_rotation(Quat::from_rotation_z(-facing(side) * spin));
    }
}

fn shield(tableau: &Tableau, side: Side) -> Option<Placement> {
    let raised =
        tableau.playing.filter(|playing| playing.cue == Cue::Guard(side)).map_or(1.0, |playing| playing.approach());
    let at = Vec2::new(from_edge(side, GUARD_X + 105.0), FLOOR - 115.0 + 4.0 * tableau.wave(1.2, 0.0));
    let tint = Color::WHITE.with_alpha(0.9);
    tableau.corners[side].guarding.then_some(Placement { effect: "guard", at, size: 125.0 * raised, spin: 0.0, tint })
}

pub(super) fn thrown(tableau: &Tableau, side: Side) -> Option<Placement> {
    let playing = tableau.playing.filter(|playing| playing.aftermath().is_none())?;
    let (progress, forward) = (playing.approach(), Vec2::X * facing(side));
    let (hand, pokemon) = (chest(tableau, Body::Trainer(side)) + forward * 70.0, chest(tableau, Body::Pokemon(side)));
    let lob = |from: Vec2, to, way, height| from.lerp(to, way) - Vec2::Y * height * arch(way);
    let (effect, at, size, spin) = match playing.cue {
        Cue::Strike(blow) if blow.by == side && blow.ranged => {
            let target = point_of_contact(blow);
            let at = lob(pokemon + forward * 90.0, chest(tableau, target), flight(playing), clearance(tableau, target));
            let size = if blow.power { 150.0 } else { 84.0 } * (progress / WIND_UP).min(1.0);
            (blow.kind.unwrap_or(Type::Normal).id(), at, size, 0.0)
        }
        Cue::SendOut(by) if by == side => {
            ("ball", lob(hand, pokemon + Vec2::Y * 50.0, progress, 150.0), 48.0, progress * 12.0)
        }
        Cue::Item(by, item) if by == side => (item.id(), lob(hand, pokemon, progress, 130.0), 84.0, progress - 0.5),
        Cue::Rage(gains) => {
            let gauge = Vec2::new(from_edge(side, 150.0), 86.0);
            ("rage", hand.lerp(gauge, progress * progress), 20.0 + 20.0 * f32::from(gains[side]), 0.0)
        }
        _ => return None,
    };
    let corner = [Color::srgb_u8(0xff, 0x8a, 0x8a), Color::srgb_u8(0x8a, 0xcd, 0xff)][side];
    Some(Placement { effect, at, size, spin, tint: if effect == "ball" { corner } else { Color::WHITE } })
}
