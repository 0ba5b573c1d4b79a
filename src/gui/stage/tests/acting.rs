//! What a watcher must be able to see.

use std::collections::HashSet;

use bevy::math::{Vec2, vec2};

use super::super::film::{Film, everything, jab, puppet, scene};
use crate::{
    gui::{
        art::{Gesture, Mood, Part, Picture, ScrapperArt},
        playback::{Body, Cue, Hit, Scene},
        stage::{
            cutout::{Cutout, Layer},
            scrapper, trainer,
        },
    },
    rules::{
        Ending, Side, Type,
        classic::{Item, Stat},
    },
};

/// On the glove's drawing, just inside its knuckles.
const KNUCKLE: Vec2 = vec2(23.0 / 80.0, 0.0);

fn parts(cutouts: &[Cutout], wanted: Part) -> Vec<Cutout> {
    cutouts
        .iter()
        .copied()
        .filter(|cutout| matches!(cutout.picture, Picture::Part(_, part) if part == wanted))
        .collect()
}

fn face(scene: &Scene, side: Side) -> Option<Mood> {
    puppet(scene, side).iter().find_map(|cutout| match cutout.picture {
        Picture::Part(_, Part::Face(mood)) => Some(mood),
        _ => None,
    })
}

fn pair() -> [ScrapperArt; 2] {
    [ScrapperArt::cast()[0], ScrapperArt::cast()[1]]
}

fn punches(by: Side) -> [Hit; 5] {
    let jab = jab(by);
    let at_trainer = Hit { at: Body::Trainer(by.foe()), ..jab };
    [jab, at_trainer, Hit { counter: true, ..jab }, Hit { guarded: true, ..jab }, Hit { guarded: true, ..at_trainer }]
}

/// Every kind of cue, for each side, all through its time.
fn every_instant() -> impl Iterator<Item = (Cue, f32)> {
    let of_side = |side| {
        let blows = [Hit { power: true, ..jab(side) }, Hit { ranged: true, ..jab(side) }];
        let others = [
            Cue::Guard(side),
            Cue::Charge(side),
            Cue::Gesture(side, None),
            Cue::Miss(side),
            Cue::Shrug(side, "pop-nothing"),
            Cue::Hurt { body: Body::Trainer(side), damage: 1, effect: "impact" },
            Cue::Heal(side, 1),
            Cue::Stage(side, Stat::Speed, 1),
            Cue::Stage(side, Stat::Speed, -1),
            Cue::Afflict { side, id: "sleep", effect: "sleep" },
            Cue::Cure(side),
            Cue::Item(side, Item::MaxPotion),
            Cue::Item(side, Item::FullHeal),
            Cue::Faint(side),
            Cue::Recall(side),
            Cue::SendOut(side),
        ];
        punches(side).into_iter().chain(blows).map(Cue::Strike).chain(others)
    };
    let shared = [Cue::Opening, Cue::Reveal, Cue::Rain, Cue::Rage([1, 2]), Cue::Remark];
    let cues = Side::BOTH.into_iter().flat_map(of_side).chain(shared);
    cues.flat_map(|cue| (0..=20_u8).map(move |tenth| (cue, f32::from(tenth) / 10.0)))
}

#[test]
fn every_scrappers_glove_is_on_its_target_at_the_impact_and_not_in_the_wind_up() {
    let cast = ScrapperArt::cast_and_emblems();
    let mut film = Film::at_scale(0.5);
    for (&one, &other) in cast.iter().zip(cast.iter().cycle().skip(7)) {
        for hit in Side::BOTH.into_iter().flat_map(punches) {
            let mut touches = |time| {
                let scene = scene([one, other], Cue::Strike(hit), time);
                let foe = puppet(&scene, hit.by.foe());
                let mut target = match hit.at {
                    _ if hit.guarded => parts(&foe, Part::Glove),
                    Body::Scrapper(_) => parts(&foe, Part::Body),
                    Body::Trainer(side) => trainer::cutouts(&scene, side, true),
                };
                target.retain(|cutout| cutout.layer != Layer::Shadow);
                let knuckle = parts(&puppet(&scene, hit.by), Part::Glove)[0].place.transform_point2(KNUCKLE);
                target.iter().any(|cutout| film.covers(cutout, knuckle))
            };
            assert!(touches(1.0) && !touches(0.4), "{one:?} and {other:?}: {hit:?}");
        }
    }
}

#[test]
fn a_side_that_is_beaten_never_grins() {
    for (cue, time) in every_instant() {
        let mut scene = scene(pair(), cue, time);
        scene.corners[Side::B].beaten = true;
        let mood = face(&scene, Side::B);
        assert!(!matches!(mood, Some(Mood::Keen | Mood::Delighted | Mood::Shouting)), "{mood:?} at {time} of {cue:?}");
        assert!(matches!(trainer::gesture(&scene, Side::B), Gesture::Hit | Gesture::Down), "{time} of {cue:?}");
    }
}

#[test]
fn faces_tell_how_it_ended() {
    let faces = |ending| {
        let mut scene = scene(pair(), Cue::Remark, 0.0);
        scene.ending = Some(ending);
        Side::BOTH.map(|side| face(&scene, side).unwrap())
    };
    assert_eq!(faces(Ending::Forfeit(Side::A)), [Mood::Glum, Mood::Delighted]);
    assert_eq!(faces(Ending::DoubleKnockOut), [Mood::Glum; 2]);
    assert_eq!(faces(Ending::TurnLimit), [Mood::Keen; 2]);
}

#[test]
fn faces_tell_who_is_tired_asleep_hit_or_out() {
    let mut idle = scene(pair(), Cue::Remark, 0.0);
    idle.corners[Side::A].tired = true;
    idle.corners[Side::B].aura = Some("sleep");
    assert_eq!(Side::BOTH.map(|side| face(&idle, side).unwrap()), [Mood::Tired, Mood::Asleep]);
    let struck = scene(pair(), Cue::Strike(jab(Side::A)), 1.0);
    assert_eq!(Side::BOTH.map(|side| face(&struck, side).unwrap()), [Mood::Shouting, Mood::Hurt]);
    assert_eq!(Side::BOTH.map(|side| trainer::gesture(&struck, side)), [Gesture::Ordering, Gesture::Wincing]);
    assert_eq!(face(&scene(pair(), Cue::Faint(Side::B), 0.5), Side::B), Some(Mood::Out));
}

#[test]
fn every_power_attack_shows_the_scrappers_own_shot() {
    for art in ScrapperArt::cast_and_emblems() {
        let shots = |power| {
            let cue = Cue::Strike(Hit { power, ..jab(Side::A) });
            parts(&puppet(&scene([art; 2], cue, 1.2), Side::A), Part::Shot).len()
        };
        assert!(shots(true) > 0 && shots(false) == 0, "{art:?}");
    }
}

#[test]
fn every_effect_that_the_stage_asks_for_has_a_drawing() {
    let powers =
        ScrapperArt::cast().into_iter().map(|it| scene([it; 2], Cue::Strike(Hit { power: true, ..jab(Side::A) }), 0.9));
    let sparks = Type::ALL.map(|kind| scene(pair(), Cue::Strike(Hit { kind: Some(kind), ..jab(Side::A) }), 1.5));
    let mut effects = HashSet::new();
    for mut scene in every_instant().map(|(cue, time)| scene(pair(), cue, time)).chain(powers).chain(sparks) {
        scene.raining = true;
        scene.ending = Some(Ending::KnockOut(Side::A));
        for cutout in [true, false].into_iter().flat_map(|flashes| everything(&scene, flashes)) {
            assert!(cutout.place.is_finite(), "{cutout:?}");
            effects.extend(matches!(cutout.picture, Picture::Effect(_)).then_some(cutout.picture));
        }
    }
    assert!(effects.len() > 35, "only {} were seen", effects.len());
    for effect in effects {
        assert_eq!(effect.draw(16, None).size.x, 16, "{effect:?} has no drawing");
    }
}

#[test]
fn with_reduced_motion_nothing_flashes() {
    let glares = |flashes| {
        let mut cutouts = every_instant().flat_map(|(cue, time)| everything(&scene(pair(), cue, time), flashes));
        cutouts.any(|cutout| cutout.tint.red > 1.0)
    };
    assert!(glares(true) && !glares(false));
}

#[test]
fn a_flat_sprite_lunges_as_one_picture() {
    let x = |time| {
        let cutouts = scrapper::flat(&scene(pair(), Cue::Strike(jab(Side::A)), time), Side::A, pair()[0], true);
        let [_shadow, sprite] = cutouts[..] else { panic!("{cutouts:?}") };
        assert_eq!(sprite.picture, Picture::Portrait(pair()[0]));
        sprite.place.translation.x
    };
    assert!(x(0.4) < x(0.0) && x(1.0) > x(0.0) + 120.0);
}
