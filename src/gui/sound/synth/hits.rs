//! Blows: a thump that tells the weight, under a layer that tells the type.

use serde::{Deserialize, Serialize};

use super::layers::Layers;
use super::tone::{noise, saw, sine, square};
use crate::rules::Type;

/// How hard a blow lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Weight {
    Light,
    Medium,
    Heavy,
}

pub(super) fn hit(kind: Option<Type>, weight: Weight) -> Layers {
    let (hertz, thump_seconds, type_seconds) = match weight {
        Weight::Light => (240.0, 0.14, 0.3),
        Weight::Medium => (190.0, 0.24, 0.45),
        Weight::Heavy => (150.0, 0.42, 0.65),
    };
    let thump = thump(hertz, thump_seconds);
    match kind {
        Some(kind) => thump.layer(0.01, 1.0, &type_layer(kind, type_seconds)),
        None => thump,
    }
}

pub(super) fn thump(hertz: f32, seconds: f32) -> Layers {
    Layers::of(0.7, sine(hertz, seconds).glide_to(35.0))
        // Small speakers can't play the fundamental, so harmonics and a slap carry the blow.
        .and(0.25, square(hertz * 1.3, seconds * 0.6).glide_to(60.0).low_pass(1400.0, 200.0))
        .and(0.8, noise(seconds * 0.7).low_pass(4000.0, 250.0))
}

fn type_layer(kind: Type, seconds: f32) -> Layers {
    match kind {
        Type::Normal => Layers::of(1.3, noise(seconds * 0.4).band_pass(1800.0, 900.0, 1.2)),
        Type::Fire => Layers::of(1.6, noise(seconds * 1.3).low_pass(2600.0, 400.0).envelope(0.06, 3.0)).scatter(
            14,
            seconds,
            0.8,
            |random| noise(random.between(0.006, 0.015)).band_pass(3200.0, 2500.0, 1.0),
        ),
        Type::Water => Layers::of(0.9, noise(seconds).band_pass(3200.0, 900.0, 1.0).envelope(0.02, 4.0)).scatter(
            11,
            seconds,
            0.35,
            |random| sine(random.between(400.0, 900.0), 0.07).glide_to(1700.0),
        ),
        Type::Electric => Layers::of(
            0.4,
            saw(110.0, seconds).vibrato(31.0, 0.3).tremolo(23.0, 0.8).envelope(0.002, 2.5),
        )
        .scatter(9, seconds * 0.8, 0.3, |random| saw(random.between(1800.0, 3200.0), 0.04).glide_to(500.0)),
        Type::Grass => Layers::default().scatter(6, seconds * 0.8, 1.1, |random| {
            noise(random.between(0.07, 0.11)).band_pass(2200.0, 6000.0, 2.5).envelope(0.025, 3.0)
        }),
        Type::Ice => Layers::of(0.7, noise(seconds * 0.5).band_pass(6500.0, 5000.0, 2.0)).scatter(
            12,
            seconds * 0.8,
            0.2,
            |random| sine(random.between(2200.0, 5200.0), 0.16),
        ),
        Type::Fighting => Layers::of(1.4, noise(0.07).band_pass(1200.0, 700.0, 1.0))
            .layer(0.09, 0.9, &thump(260.0, seconds * 0.5))
            .at(0.09, 1.2, noise(0.09).band_pass(1700.0, 800.0, 1.0)),
        Type::Poison => Layers::of(0.25, noise(seconds * 1.2).band_pass(4500.0, 3500.0, 2.0).envelope(0.1, 3.0))
            .scatter(7, seconds, 0.4, |random| {
                square(random.between(130.0, 260.0), 0.11).glide_to(420.0).low_pass(500.0, 1200.0).envelope(0.02, 3.0)
            }),
        Type::Ground => {
            Layers::of(3.2, noise(seconds * 1.5).low_pass(520.0, 130.0).tremolo(13.0, 0.6).envelope(0.03, 2.5))
        }
        Type::Flying => {
            Layers::of(2.4, noise(seconds).band_pass(700.0, 2600.0, 4.0).tremolo(11.0, 0.7).envelope(0.08, 2.5))
        }
        Type::Psychic => {
            Layers::of(0.25, sine(620.0, seconds).glide_to(1240.0).vibrato(13.0, 0.12).envelope(0.04, 2.5))
                .echo(0.07, 0.45)
        }
        Type::Bug => Layers::of(
            0.9,
            saw(220.0, seconds)
                .vibrato(9.0, 0.07)
                .tremolo(46.0, 0.9)
                .band_pass(1700.0, 2400.0, 1.5)
                .envelope(0.03, 2.0),
        ),
        Type::Rock => Layers::default().scatter(8, seconds, 3.4, |random| {
            let hertz = random.between(450.0, 1300.0);
            noise(random.between(0.05, 0.09)).band_pass(hertz, hertz * 0.7, 3.0)
        }),
        Type::Ghost => {
            // A tritone apart, for unease.
            let wail = |hertz| sine(hertz, seconds * 1.4).glide_to(hertz * 0.6).vibrato(6.0, 0.04).envelope(0.15, 2.5);
            Layers::of(0.22, wail(620.0)).and(0.14, wail(877.0)).echo(0.11, 0.3)
        }
        Type::Dragon => {
            let roar = saw(150.0, seconds * 1.3).glide_to(75.0).tremolo(34.0, 0.6).envelope(0.06, 2.5);
            Layers::of(0.5, roar.low_pass(2400.0, 500.0))
                .and(1.3, noise(seconds * 1.3).band_pass(1300.0, 500.0, 2.0).envelope(0.06, 3.0))
        }
        Type::Dark => {
            // A swell that stops short sounds as if it were played backwards.
            let swell = |hertz| saw(hertz, seconds).low_pass(250.0, 1600.0).envelope(seconds * 0.7, 4.0);
            Layers::of(0.3, swell(98.0)).and(0.3, swell(104.0))
        }
        Type::Steel => [(520.0, 0.26), (1435.0, 0.22), (2210.0, 0.15), (2810.0, 0.12), (4640.0, 0.06)]
            .into_iter()
            .fold(Layers::default(), |mix, (hertz, gain)| mix.and(gain, sine(hertz, seconds * 1.4))),
        Type::Fairy => [1319.0, 1661.0, 1976.0, 2637.0, 3322.0]
            .into_iter()
            .enumerate()
            .fold(Layers::default(), |mix, (index, hertz)| {
                mix.at(index as f32 * seconds / 7.0, 0.2, sine(hertz, 0.3).tremolo(18.0, 0.3))
            }),
    }
}
