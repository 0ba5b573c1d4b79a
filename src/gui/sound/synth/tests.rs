//! Checks on what can be measured of a sound.

use super::SoundEffect::*;
use super::instruments::{hertz, key};
use super::sampling::RATE;
use super::{SoundEffect, Track, Weight};
use crate::rules::Type;

const WEIGHTS: [Weight; 3] = [Weight::Light, Weight::Medium, Weight::Heavy];
const OTHER_EFFECTS: [SoundEffect; 28] = [
    Swing, Charge, Guard, Miss, Faint, Throw, Pop, Recall, Heal, Rage, StatUp, StatDown, Afflict, Item, Rain, Reveal,
    Bell, KnockOut, Cheer, Gasp, Victory, Defeat, Stamp, Penny, Unwrap, Tick, Confirm, Back,
];

fn kinds() -> impl Iterator<Item = Option<Type>> {
    Type::ALL.into_iter().map(Some).chain([None])
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

fn assert_audible_in_range_and_centred(samples: &[f32], name: &str) {
    assert!(samples.iter().all(|sample| sample.abs() < 1.0), "{name} clips");
    assert!(peak(samples) > 0.02, "{name} is silent");
    assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.002, "{name} has an offset");
}

#[test]
fn effects_stay_in_range_and_start_and_end_in_silence() {
    let hits = kinds().flat_map(|kind| WEIGHTS.map(|weight| Hit(kind, weight)));
    for effect in hits.chain(OTHER_EFFECTS) {
        let samples = effect.render();
        assert_audible_in_range_and_centred(&samples, &format!("{effect:?}"));
        assert!(samples[0].abs() < 0.001 && peak(&samples[samples.len() - 32..]) < 0.001, "{effect:?} clicks");
    }
}

#[test]
fn every_type_has_its_own_hit() {
    let hits: Vec<_> = kinds().map(|kind| Hit(kind, Weight::Light).render()).collect();
    for (index, hit) in hits.iter().enumerate() {
        assert!(!hits[..index].contains(hit));
    }
}

#[test]
fn heavier_hits_are_bigger() {
    for kind in kinds() {
        let [light, medium, heavy] = WEIGHTS.map(|weight| energy(&Hit(kind, weight).render()));
        assert!(light < medium && medium < heavy, "{kind:?}");
    }
}

#[test]
fn menu_sounds_are_soft() {
    for effect in [Tick, Confirm, Back] {
        assert!(peak(&effect.render()) < 0.2, "{effect:?}");
    }
}

#[test]
fn noise_is_the_same_every_time() {
    assert!(Gasp.render() == Gasp.render());
}

#[test]
fn tracks_loop_without_a_seam() {
    for track in [Track::Menu, Track::Battle, Track::CarBoot, Track::Auction] {
        let samples = track.render();
        assert_audible_in_range_and_centred(&samples, &format!("{track:?}"));
        assert!((25.0..45.0).contains(&(samples.len() as f32 / RATE)), "{track:?}");
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.01, "{track:?} jumps");
        assert!(peak(&samples[samples.len() - 1000..]) > 0.01, "{track:?} ends in a gap");
    }
}

#[test]
fn each_hall_has_its_own_tune_at_the_same_loudness() {
    let decibels = |samples: &[f32]| 10.0 * (energy(samples) / samples.len() as f32).log10();
    let [village, car_boot, auction] = [Track::Battle, Track::CarBoot, Track::Auction].map(Track::render);
    assert!(village != car_boot && village != auction && car_boot != auction);
    for tune in [car_boot, auction] {
        assert!((decibels(&tune) - decibels(&village)).abs() < 1.0);
    }
}

#[test]
fn notes_are_read_by_name() {
    assert_eq!(["C4", "F#5", "Bb2", "B2"].map(key), [60, 78, 46, 47]);
    assert_eq!(hertz(key("A3")), 220.0);
}
