//! The noises of a fight other than its blows.

use super::hits::thump;
use super::layers::Layers;
use super::tone::{noise, saw, sine, square};

pub(super) fn swing() -> Layers {
    Layers::of(1.0, noise(0.2).band_pass(450.0, 2400.0, 2.0).envelope(0.1, 3.0))
}

pub(super) fn charge() -> Layers {
    let rise = |hertz| saw(hertz, 0.7).glide_to(hertz * 4.0).low_pass(400.0, 3500.0).envelope(0.58, 2.0);
    Layers::of(0.4, rise(110.0).tremolo(17.0, 0.4))
        .and(0.3, rise(165.0))
        .and(0.7, noise(0.7).band_pass(500.0, 4000.0, 3.0).envelope(0.6, 2.0))
}

pub(super) fn guard() -> Layers {
    Layers::of(0.7, noise(0.04).band_pass(2400.0, 1500.0, 1.0))
        .and(0.5, sine(330.0, 0.12).glide_to(240.0))
        .and(0.3, sine(880.0, 0.35).tremolo(24.0, 0.3))
        .and(0.2, sine(1325.0, 0.28))
}

pub(super) fn miss() -> Layers {
    Layers::of(1.0, noise(0.34).band_pass(3000.0, 450.0, 3.5).envelope(0.07, 3.0)).at(
        0.04,
        0.06,
        sine(900.0, 0.28).glide_to(380.0).envelope(0.04, 3.0),
    )
}

/// A wilt, a flop, and two strokes of the broom.
pub(super) fn faint() -> Layers {
    let wilt = saw(330.0, 0.42).glide_to(150.0).vibrato(7.0, 0.04).band_pass(1300.0, 500.0, 1.5);
    Layers::of(0.6, wilt.envelope(0.02, 1.5))
        .layer(0.38, 0.55, &thump(130.0, 0.25))
        .layer(0.62, 0.7, &sweep(0.24))
        .layer(0.9, 1.0, &sweep(0.42))
}

fn sweep(seconds: f32) -> Layers {
    Layers::of(0.6, noise(seconds).band_pass(2200.0, 4200.0, 0.8).envelope(seconds * 0.4, 2.5)).scatter(
        24,
        seconds * 0.8,
        0.2,
        |random| noise(random.between(0.008, 0.02)).band_pass(5500.0, 5000.0, 1.5),
    )
}

/// A rummage in a cardboard box.
pub(super) fn rustle() -> Layers {
    Layers::of(0.8, noise(0.08).band_pass(330.0, 240.0, 2.0))
        .at(0.03, 0.4, noise(0.34).band_pass(900.0, 1400.0, 1.0).tremolo(13.0, 0.7).envelope(0.08, 2.0))
        .scatter(16, 0.36, 1.0, |random| {
            let hertz = random.between(600.0, 2600.0);
            noise(random.between(0.015, 0.05)).band_pass(hertz, hertz * 0.8, 1.5)
        })
}

/// The twang of the washing line as a scrapper vaults it.
pub(super) fn boing() -> Layers {
    let twang = saw(130.0, 0.5).glide_to(210.0).vibrato(15.0, 0.14).envelope(0.004, 3.5);
    Layers::of(1.0, twang.band_pass(450.0, 1500.0, 3.5)).and(0.35, twang.low_pass(600.0, 400.0))
}

/// A hollow thump into a box, whose flaps fall shut.
pub(super) fn recall() -> Layers {
    let flap = noise(0.05).band_pass(950.0, 600.0, 1.5);
    Layers::of(0.6, sine(165.0, 0.18).glide_to(105.0))
        .and(2.5, noise(0.16).band_pass(340.0, 250.0, 3.0))
        .and(0.6, noise(0.04).low_pass(2200.0, 700.0))
        .at(0.15, 0.8, flap)
        .at(0.23, 0.5, flap)
}

pub(super) fn rage() -> Layers {
    let growl = saw(80.0, 0.4).glide_to(150.0).tremolo(28.0, 0.6).low_pass(450.0, 1600.0);
    Layers::of(0.6, growl.envelope(0.14, 2.5)).and(0.6, noise(0.4).band_pass(400.0, 1300.0, 1.5).envelope(0.16, 3.0))
}

pub(super) fn afflict() -> Layers {
    let droop = |hertz| square(hertz, 0.26).glide_to(hertz * 0.85).vibrato(15.0, 0.06).low_pass(1900.0, 600.0);
    Layers::of(1.0, droop(415.0).envelope(0.01, 2.0)).at(0.2, 1.0, droop(294.0).envelope(0.01, 3.0))
}

pub(super) fn rain() -> Layers {
    Layers::of(0.5, noise(1.8).band_pass(3600.0, 2600.0, 0.7).envelope(0.45, 2.8))
        .and(1.2, noise(1.7).low_pass(260.0, 110.0).tremolo(5.0, 0.4).envelope(0.3, 3.0))
        .scatter(36, 1.6, 0.12, |random| sine(random.between(1300.0, 2800.0), 0.03).glide_to(3400.0))
}

/// A shop bell on a spring: it swings to and fro, and jangles more faintly each time.
pub(super) fn bell() -> Layers {
    // Frequency, gain and length. Close pairs beat against each other, as in a bell that isn't quite round.
    const PARTIALS: [(f32, f32, f32); 5] =
        [(1568.0, 0.5, 0.9), (1577.0, 0.25, 0.9), (2890.0, 0.25, 0.6), (4270.0, 0.2, 0.35), (6630.0, 0.08, 0.2)];
    // Start and gain. The clapper bounces, so strikes come in limping pairs.
    const STRIKES: [(f32, f32); 9] = [
        (0.0, 1.0),
        (0.07, 0.6),
        (0.21, 0.85),
        (0.29, 0.45),
        (0.44, 0.55),
        (0.53, 0.28),
        (0.69, 0.3),
        (0.95, 0.16),
        (1.22, 0.07),
    ];
    let clapper = Layers::of(0.5, noise(0.012).band_pass(5000.0, 4000.0, 1.0));
    let strike = PARTIALS
        .into_iter()
        .fold(clapper, |mix, (hertz, gain, seconds)| mix.and(gain, sine(hertz, seconds).vibrato(4.3, 0.002)));
    let spring = Layers::of(0.15, saw(95.0, 0.6).vibrato(9.0, 0.08).band_pass(800.0, 600.0, 4.0));
    STRIKES.into_iter().fold(spring, |mix, (start, gain)| mix.layer(start, gain, &strike))
}

/// A thud on a table, and the rattle of what was on it.
pub(super) fn stamp() -> Layers {
    thump(190.0, 0.18).and(0.9, noise(0.03).band_pass(1800.0, 900.0, 1.0)).at(
        0.07,
        0.25,
        noise(0.1).band_pass(2600.0, 2200.0, 3.0),
    )
}

/// A coin drops into the cash tin, and bounces ever faster.
pub(super) fn penny() -> Layers {
    let clink = Layers::of(0.6, sine(3130.0, 0.22)).and(0.4, sine(4710.0, 0.14)).and(0.25, sine(740.0, 0.07));
    let bounces = [(0.1, 1.0), (0.23, 0.6), (0.32, 0.4), (0.38, 0.25), (0.42, 0.15)];
    bounces.into_iter().fold(Layers::default(), |mix, (start, gain)| mix.layer(start, gain, &clink))
}

pub(super) fn knock_out() -> Layers {
    thump(170.0, 0.8)
        .and(1.2, noise(1.3).low_pass(3000.0, 120.0))
        .and(0.3, saw(220.0, 1.0).glide_to(45.0).low_pass(2500.0, 200.0))
        .echo(0.17, 0.3)
}
