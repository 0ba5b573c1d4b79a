//! The noises of a fight other than its blows.

use super::hits::thump;
use super::mix::Mix;
use super::voice::{noise, saw, sine, square};

pub(super) fn swing() -> Mix {
    Mix::of(1.0, noise(0.2).band_pass(450.0, 2400.0, 2.0).envelope(0.1, 3.0))
}

pub(super) fn charge() -> Mix {
    let rise = |hertz| saw(hertz, 0.7).glide_to(hertz * 4.0).low_pass(400.0, 3500.0).envelope(0.58, 2.0);
    Mix::of(0.4, rise(110.0).tremolo(17.0, 0.4))
        .and(0.3, rise(165.0))
        .and(0.7, noise(0.7).band_pass(500.0, 4000.0, 3.0).envelope(0.6, 2.0))
}

pub(super) fn guard() -> Mix {
    Mix::of(0.7, noise(0.04).band_pass(2400.0, 1500.0, 1.0))
        .and(0.5, sine(330.0, 0.12).glide_to(240.0))
        .and(0.3, sine(880.0, 0.35).tremolo(24.0, 0.3))
        .and(0.2, sine(1325.0, 0.28))
}

pub(super) fn miss() -> Mix {
    Mix::of(1.0, noise(0.34).band_pass(3000.0, 450.0, 3.5).envelope(0.07, 3.0)).at(
        0.04,
        0.06,
        sine(900.0, 0.28).glide_to(380.0).envelope(0.04, 3.0),
    )
}

pub(super) fn faint() -> Mix {
    let fall = square(620.0, 0.7).glide_to(90.0).vibrato(11.0, 0.05).low_pass(2600.0, 350.0);
    Mix::of(0.35, fall.envelope(0.01, 1.5)).layer(0.62, 0.8, &thump(130.0, 0.3))
}

pub(super) fn throw() -> Mix {
    Mix::of(1.0, noise(0.4).band_pass(700.0, 2000.0, 3.0).tremolo(16.0, 0.6).envelope(0.12, 2.5))
        .and(0.08, sine(500.0, 0.4).glide_to(1300.0).envelope(0.12, 2.5))
}

pub(super) fn pop() -> Mix {
    Mix::of(0.8, sine(280.0, 0.09).glide_to(1300.0)).and(0.5, noise(0.25).band_pass(2000.0, 5500.0, 1.5)).scatter(
        5,
        0.22,
        0.12,
        |dice| sine(dice.between(1800.0, 3400.0), 0.14),
    )
}

pub(super) fn rage() -> Mix {
    let growl = saw(80.0, 0.4).glide_to(150.0).tremolo(28.0, 0.6).low_pass(450.0, 1600.0);
    Mix::of(0.6, growl.envelope(0.14, 2.5)).and(0.6, noise(0.4).band_pass(400.0, 1300.0, 1.5).envelope(0.16, 3.0))
}

pub(super) fn afflict() -> Mix {
    let droop = |hertz| square(hertz, 0.26).glide_to(hertz * 0.85).vibrato(15.0, 0.06).low_pass(1900.0, 600.0);
    Mix::of(1.0, droop(415.0).envelope(0.01, 2.0)).at(0.2, 1.0, droop(294.0).envelope(0.01, 3.0))
}

pub(super) fn rain() -> Mix {
    Mix::of(0.5, noise(1.8).band_pass(3600.0, 2600.0, 0.7).envelope(0.45, 2.8))
        .and(1.2, noise(1.7).low_pass(260.0, 110.0).tremolo(5.0, 0.4).envelope(0.3, 3.0))
        .scatter(36, 1.6, 0.12, |dice| sine(dice.between(1300.0, 2800.0), 0.03).glide_to(3400.0))
}

/// Two strikes of a ringside bell.
pub(super) fn bell() -> Mix {
    // Frequency, gain and length. Close pairs beat against each other, as in a bell that isn't quite round.
    const PARTIALS: [(f32, f32, f32); 7] = [
        (872.0, 0.5, 1.7),
        (876.0, 0.25, 1.7),
        (2035.0, 0.5, 1.3),
        (2042.0, 0.25, 1.3),
        (3480.0, 0.3, 0.8),
        (5170.0, 0.15, 0.45),
        (7050.0, 0.07, 0.25),
    ];
    let hammer = Mix::of(0.8, noise(0.025).band_pass(3500.0, 2500.0, 1.0));
    let strike = PARTIALS.into_iter().fold(hammer, |mix, (hertz, gain, seconds)| mix.and(gain, sine(hertz, seconds)));
    Mix::default().layer(0.0, 0.9, &strike).layer(0.25, 1.0, &strike)
}

pub(super) fn knock_out() -> Mix {
    thump(170.0, 0.8)
        .and(1.2, noise(1.3).low_pass(3000.0, 120.0))
        .and(0.3, saw(220.0, 1.0).glide_to(45.0).low_pass(2500.0, 200.0))
        .echo(0.17, 0.3)
}
