//! The hall's band: pitched instruments, percussion from the kitchen, and the names of notes.

use super::layers::Layers;
use super::tone::{noise, saw, sine, square};

/// A MIDI key number: semitones, with middle C at 60.
pub(super) type Key = i32;

/// Reads a name such as `C4`, `F#5` or `Bb2`.
pub(super) fn key(name: &str) -> Key {
    const LETTERS: &str = "C D EF G A B";
    let (letter, rest) = name.split_at(1);
    let semitone = LETTERS.find(letter).expect("a note starts with a letter from A to G") as Key;
    let accidental = Key::from(rest.starts_with('#')) - Key::from(rest.starts_with('b'));
    let octave: Key = rest.trim_start_matches(['#', 'b']).parse().expect("a note ends with its octave");
    12 * (octave + 1) + semitone + accidental
}

pub(super) fn hertz(key: Key) -> f32 {
    440.0 * 2f32.powf((key - 69) as f32 / 12.0)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Instrument {
    Banjo,
    Chime,
    Kazoo,
    Piano,
    Squeezebox,
    Tuba,
}

impl Instrument {
    pub(super) fn play(self, key: Key, seconds: f32) -> Layers {
        let hertz = hertz(key);
        match self {
            Self::Banjo => Layers::of(0.5, square(hertz, seconds).low_pass(4000.0, 800.0).envelope(0.003, 3.0)),
            Self::Chime => Layers::of(0.6, sine(hertz, seconds + 0.15).envelope(0.004, 5.0))
                .and(0.12, sine(hertz * 3.0, seconds / 2.0 + 0.05)),
            Self::Kazoo => {
                let hum = saw(hertz, seconds).vibrato(6.0, 0.011).envelope(0.02, 0.6);
                Layers::of(0.75, hum.band_pass(900.0, 1200.0, 1.2))
                    .and(0.7, hum.band_pass(2300.0, 2600.0, 3.0).tremolo(70.0, 0.4))
            }
            Self::Piano => piano(key, seconds),
            Self::Squeezebox => {
                // Two reeds to a note, tuned apart so that they shimmer.
                let reed = |hertz| saw(hertz, seconds).low_pass(2600.0, 3200.0).envelope(0.025, 0.5);
                Layers::of(0.4, reed(hertz * 0.997)).and(0.28, reed(hertz * 1.004))
            }
            Self::Tuba => Layers::of(0.7, saw(hertz, seconds).low_pass(750.0, 260.0).envelope(0.022, 1.4))
                // Inverted to be in phase with the fundamental of the saw, which it would otherwise cancel.
                .and(-0.25, sine(hertz, seconds).envelope(0.022, 1.2)),
        }
    }
}

/// An upright that is overdue for tuning: each key is off by its own few cents, and its strings disagree.
fn piano(key: Key, seconds: f32) -> Layers {
    let cents = (key * 5 % 13 - 6) as f32;
    let string = |offset: f32| {
        let hertz = hertz(key) * 2f32.powf((cents + offset) / 1200.0);
        saw(hertz, seconds + 0.06).low_pass(1500.0 + hertz * 3.0, hertz * 1.5).envelope(0.003, 1.5 + 2.5 * seconds)
    };
    Layers::of(0.5, string(-6.0)).and(0.4, string(8.0)).and(0.25, noise(0.02).band_pass(1100.0, 700.0, 1.0))
}

/// A boot on the floorboards.
pub(super) fn stomp() -> Layers {
    Layers::of(0.7, sine(110.0, 0.14).glide_to(55.0)).and(0.9, noise(0.07).band_pass(420.0, 240.0, 1.5))
}

pub(super) fn spoons() -> Layers {
    let clack = Layers::of(1.0, noise(0.03).band_pass(3200.0, 2600.0, 2.0))
        .and(0.3, sine(1870.0, 0.04))
        .and(0.18, sine(4310.0, 0.06));
    Layers::default().layer(0.0, 0.6, &clack).layer(0.011, 1.0, &clack)
}

/// A thimble's tap on the washboard.
pub(super) fn tap() -> Layers {
    Layers::of(0.5, noise(0.045).band_pass(5200.0, 4400.0, 1.8))
}

/// A thimble drawn across the washboard's ridges.
pub(super) fn scrape() -> Layers {
    Layers::of(0.35, noise(0.13).band_pass(2800.0, 4800.0, 1.8).tremolo(62.0, 1.0).envelope(0.03, 1.8))
}

pub(super) fn pan_lid() -> Layers {
    [1130.0, 1790.0, 2710.0, 3950.0]
        .into_iter()
        .fold(Layers::of(0.3, noise(0.5).band_pass(5500.0, 4000.0, 1.2)), |mix, hertz| mix.and(0.05, sine(hertz, 0.8)))
}
