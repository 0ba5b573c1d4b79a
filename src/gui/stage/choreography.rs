//! What each cue does to a scrapper. Times run from 0 to 1 up to a cue's impact, and on to 2 at its end.

use std::f32::consts::TAU;

use bevy::math::{Vec2, vec2};

use super::{
    easing::{arch, keyed, smooth, span, sudden, wobble},
    entrances,
    posture::{Posture, resting, rig_of},
    power, punch,
};
use crate::{
    gui::{
        art::{Mood, Pose, PowerStyle, Rig},
        playback::{Body, Cue, Hit, Playing, Scene},
    },
    rules::Side,
};

/// `None` while it is out of sight in its box.
pub(super) fn posture(scene: &Scene, side: Side, rig: &Rig) -> Option<Posture> {
    let rest = resting(scene, side, rig);
    let mut posture = match scene.playing {
        Some(playing) => acting(scene, playing, side, rig, rest)?,
        None => rest,
    };
    posture.pose.spin = (scene.clock / 1.6).fract() as f32 * TAU;
    if scene.has_lost(side) {
        posture.pose.mood = match posture.pose.mood {
            Mood::Keen | Mood::Delighted => Mood::Glum,
            Mood::Shouting => Mood::Straining,
            mood => mood,
        };
    }
    Some(posture)
}

fn acting(scene: &Scene, playing: Playing, side: Side, rig: &Rig, rest: Posture) -> Option<Posture> {
    let time = playing.progress();
    let after = playing.aftermath();
    let pulse = arch(after.unwrap_or(0.0));
    let through = |pose| rest.posed(keyed(time, rest.pose, &[(1.2, pose), (1.65, pose), (2.0, rest.pose)]));
    Some(match playing.cue {
        Cue::Strike(hit) if hit.by != side => facing_attack(scene, playing, hit, rest),
        Cue::Strike(hit) if hit.power => power::attack(scene, hit, rig, rest, time),
        Cue::Strike(hit) if hit.ranged => power::throw(rest, Pose::THROW, time),
        Cue::Strike(hit) => punch::punch(rig, rest, punch::aim(scene, hit), hit.counter, time),
        Cue::Miss(by) if by == side => punch::punch(rig, rest, punch::aim_at_face(scene, side.foe()), false, time),
        Cue::Miss(_) => dodge(rest, time),
        Cue::Hurt { body, .. } if body == Body::Scrapper(side) => after.map_or(rest, |after| reel(rest, after, 0.4)),
        Cue::Charge(by) if by == side => {
            let gathered =
                rest.posed(keyed(time, rest.pose, &[(1.3, Pose::FLEX), (1.8, Pose::FLEX), (2.0, rest.pose)]));
            let tremble = Vec2::X * 4.0 * pulse * scene.wave(0.09, 0.0);
            Posture { scale: 1.0 + 0.1 * pulse, brightness: 1.0 + pulse, ..gathered.shifted(tremble) }
        }
        Cue::Gesture(by, _) | Cue::Quirk(by, _) | Cue::Keepsake(by, _) | Cue::FreshLegs(by) if by == side => {
            through(Pose::THROW).shifted(Vec2::Y * -30.0 * pulse)
        }
        Cue::Heal(by, _) | Cue::Cure(by) if by == side => {
            through(Pose { mood: Mood::Delighted, ..Pose::LEAP }).shifted(Vec2::Y * -30.0 * pulse)
        }
        Cue::Stage(by, _, 1..) if by == side => Posture { scale: 1.0 + 0.12 * pulse, ..through(Pose::FLEX) },
        Cue::Stage(by, ..) if by == side => Posture { scale: 1.0 - 0.12 * pulse, ..through(Pose::GLUM) },
        Cue::Afflict { side: by, id: "sleep", .. } if by == side => through(Pose::ASLEEP),
        Cue::Afflict { side: by, .. } if by == side => {
            let tumble = 0.14 * wobble(after.unwrap_or(0.0));
            Posture { tumble, ..through(Pose { mood: Mood::Hurt, ..Pose::TIRED }) }
        }
        Cue::Shrug(by, _) if by == side => through(Pose::SHRUG),
        Cue::Faint(by) if by == side => entrances::faint(rest, time),
        Cue::Faint(_) if can_gloat(scene, side) => rest.posed(keyed(
            time,
            rest.pose,
            &[(0.2, rest.pose), (0.35, Pose::WIN), (0.8, Pose::WIN), (1.0, rest.pose)],
        )),
        Cue::SendOut(by) if by == side => return entrances::enter(rest, time),
        Cue::Recall(by) if by == side => entrances::leave(rest, time),
        _ => rest,
    })
}

fn can_gloat(scene: &Scene, side: Side) -> bool {
    let stance = scene.corners[side];
    !(stance.is_asleep() || stance.out || scene.has_lost(side))
}

/// The part of the scrapper whose side is attacked: it ducks under, blocks or takes the blow.
fn facing_attack(scene: &Scene, playing: Playing, hit: Hit, rest: Posture) -> Posture {
    if matches!(hit.at, Body::Trainer(_)) && !hit.guarded {
        let time = playing.progress();
        let low = smooth(span(time, 0.35, 0.65)) - smooth(span(time, 1.7, 2.0));
        return rest.posed(rest.pose.toward(Pose::DUCK, low)).shifted(Vec2::X * 50.0 * low);
    }
    let Some(after) = playing.aftermath() else { return rest };
    let force = if hit.power { 1.6 } else { 1.0 };
    let mut struck = match hit.at {
        Body::Trainer(_) => block(rest, after, force),
        Body::Scrapper(_) if hit.guarded => {
            let blocking = block(rest, after, force);
            Posture { brightness: glare(after), ..blocking.posed(Pose { mood: Mood::Hurt, ..blocking.pose }) }
        }
        Body::Scrapper(_) => reel(rest, after, force),
    };
    if hit.power && rig_of(scene, hit.by).is_some_and(|rig| rig.power == PowerStyle::Slam) {
        struck.pose = struck.pose.toward(Pose { mood: struck.pose.mood, ..Pose::DUCK }, 1.0 - span(after, 0.2, 0.6));
    }
    struck
}

/// How far a blow has knocked its target back. It is 0 at the impact, so that the glove is seen to touch.
pub(super) fn recoil(after: f32) -> f32 {
    sudden(span(after, 0.0, 0.25)) - smooth(span(after, 0.55, 1.0))
}

/// The brightness of something that has just been hit.
pub(super) fn glare(after: f32) -> f32 {
    1.0 + 1.3 * (1.0 - span(after, 0.0, 0.2))
}

fn reel(rest: Posture, after: f32, force: f32) -> Posture {
    let mut pose = rest.pose.toward(Pose::HIT, recoil(after));
    pose.loose += wobble(after);
    if after < 0.9 {
        pose.mood = Mood::Hurt;
    }
    Posture { pose, brightness: glare(after), ..rest.shifted(Vec2::X * -36.0 * force * recoil(after)) }
}

fn block(mut rest: Posture, after: f32, force: f32) -> Posture {
    rest.pose.lean -= 0.14 * recoil(after);
    rest.pose.loose += wobble(after);
    rest.shifted(Vec2::X * -24.0 * force * recoil(after))
}

fn dodge(rest: Posture, time: f32) -> Posture {
    let away = sudden(span(time, 0.65, 1.0)) - smooth(span(time, 1.4, 2.0));
    let swaying = Pose { mood: rest.pose.mood, lean: -0.4, ..Pose::LEAP };
    rest.posed(rest.pose.toward(swaying, away)).shifted(vec2(-120.0 * away, -26.0 * arch(away)))
}
