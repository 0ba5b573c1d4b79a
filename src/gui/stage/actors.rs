//! The two trainers and their scrapper, with their shadows.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Layer,
    choreography::{BODY_SIZE, FLOOR, facing, mark, motion},
    textures::Drawn,
};
use crate::{
    gui::{
        art::{Gesture, Person, Picture},
        playback::{Body, Cue, Scene},
        profile::Profile,
    },
    rules::{Ending, Outcome, Side, Type},
};

const SHADOW: Picture = Picture::Effect("shadow");

#[derive(Component)]
pub(super) struct Actor {
    body: Body,
    /// Where it stands, on its way to its mark.
    x: f32,
    shadow: Entity,
}

type Look = (&'static mut Sprite, &'static mut Transform, &'static mut Visibility);

pub(super) fn spawn(mut commands: Commands) {
    for body in Side::BOTH.into_iter().flat_map(|side| [Body::Trainer(side), Body::Scrapper(side)]) {
        let shadow = commands.spawn((Drawn(SHADOW, 64.0), Sprite::sized(Vec2::new(220.0, 44.0)))).id();
        let sprite = Sprite { flip_x: body.side() == Side::B, ..Sprite::sized(Vec2::splat(BODY_SIZE)) };
        commands.spawn((Actor { body, x: 0.0, shadow }, Drawn(SHADOW, 64.0), sprite, Anchor(Vec2::new(0.0, -0.47))));
    }
}

pub(super) fn pose(
    (scene, profile): (Res<Scene>, Res<Profile>),
    mut actors: Query<(&mut Actor, &mut Drawn, Look)>,
    mut shadows: Query<Look, Without<Actor>>,
) {
    for (mut actor, mut drawn, (mut sprite, mut transform, mut visibility)) in &mut actors {
        let (body, side) = (actor.body, actor.body.side());
        let figure = scene.corners[side].scrapper;
        let picture = match body {
            Body::Trainer(_) => Some(trainer_picture(&scene, side)),
            Body::Scrapper(_) => figure.map(Picture::Portrait),
        };
        let picture = picture.filter(|_| scene.lit);
        *drawn = picture.map_or(Drawn(SHADOW, 64.0), |picture| Drawn(picture, BODY_SIZE));
        *visibility = if picture.is_some() { Visibility::Inherited } else { Visibility::Hidden };

        let goal = mark(&scene, body).x;
        match scene.playing {
            Some(_) if picture.is_some() => actor.x.smooth_nudge(&goal, 14.0, scene.delta),
            _ => actor.x = goal,
        }
        let (motion, forward) = (motion(&scene, body), facing(side));
        let breath = scene.wave(if body == Body::Trainer(side) { 1.3 } else { 1.9 }, forward * 0.2);
        let floats = body == Body::Scrapper(side)
            && figure
                .is_some_and(|figure| matches!(figure.kind, Type::Ghost | Type::Flying | Type::Psychic | Type::Fairy));
        let cheer = if picture.is_some_and(is_cheering) { 22.0 * scene.wave(1.1, 0.0).abs() } else { 0.0 };
        let height = cheer + if floats { 14.0 + 8.0 * breath } else { 0.0 } - motion.shift.y;
        let feet = Vec2::new(actor.x + forward * motion.shift.x, FLOOR - height);
        let attacking =
            scene.playing.is_some_and(|playing| matches!(playing.cue, Cue::Strike(blow) if blow.by == side));
        let layer = match body {
            Body::Trainer(_) => Layer::Trainer,
            Body::Scrapper(_) if attacking => Layer::Attacker,
            Body::Scrapper(_) => Layer::Scrapper,
        };
        *transform = Transform {
            translation: layer.at(feet),
            rotation: Quat::from_rotation_z(-forward * motion.lean),
            scale: (motion.stretch * Vec2::new(1.0 - 0.008 * breath, 1.0 + 0.018 * breath)).extend(1.0),
        };
        let glare = 1.0 + if profile.settings.reduced_motion { 0.0 } else { 9.0 * motion.flash };
        sprite.color = Color::linear_rgba(glare, glare, glare, motion.opacity);

        if let Ok((mut shade, mut place, mut visible)) = shadows.get_mut(actor.shadow) {
            let size = motion.stretch.x * (1.0 - height / 400.0);
            *place =
                Transform::from_translation(Layer::Shadow.at(feet.with_y(FLOOR - 4.0))).with_scale(Vec3::splat(size));
            (shade.color, *visible) = (Color::WHITE.with_alpha(0.72 * motion.opacity), *visibility);
        }
    }
}

fn is_cheering(picture: Picture) -> bool {
    matches!(picture, Picture::Person(_, Gesture::Winning))
}

fn trainer_picture(scene: &Scene, side: Side) -> Picture {
    let me = Body::Trainer(side);
    let cue = scene.playing.map(|playing| (playing.cue, playing.aftermath().is_some()));
    let pose = match (scene.ending, cue) {
        (Some(Ending::DoubleKnockOut), _) => Gesture::Down,
        (Some(ending), _) => match ending.outcome() {
            Outcome::Win(winner) if winner == side => Gesture::Winning,
            Outcome::Win(_) => Gesture::Down,
            Outcome::Draw => Gesture::Ready,
        },
        (_, Some((Cue::Strike(blow), true))) if blow.at == me => Gesture::Hit,
        (_, Some((Cue::Hurt { body, .. }, true))) if body == me => Gesture::Hit,
        (_, Some((Cue::Reveal, _))) => Gesture::Ordering,
        (_, Some((Cue::SendOut(by) | Cue::Recall(by) | Cue::Item(by, _) | Cue::Charge(by), _))) if by == side => {
            Gesture::Ordering
        }
        _ => Gesture::Ready,
    };
    Picture::Person(scene.people.map_or(Person::usual(side), |people| people[side]), pose)
}
