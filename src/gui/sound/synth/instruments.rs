//! The band: pitched instruments, drums, and the names of notes.

use super::mix::Mix;
use super::voice::{noise, saw, sine, square};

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
    Bass,
    Brass,
    Chime,
    Flute,
    Keys,
    Pluck,
}

impl Instrument {
    pub(super) fn play(self, key: Key, seconds: f32) -> Mix {
        let hertz = hertz(key);
        match self {
            Self::Bass => Mix::of(0.5, saw(hertz, seconds).low_pass(1200.0, 300.0).envelope(0.005, 1.2))
                // Inverted to be in phase with the fundamental of the saw, which it would otherwise cancel.
                .and(-0.4, sine(hertz, seconds).envelope(0.005, 0.8)),
            Self::Brass => {
                let horn = |hertz| saw(hertz, seconds).low_pass(4200.0, 2200.0).envelope(0.012, 0.7);
                Mix::of(0.7, horn(hertz).vibrato(5.5, 0.004)).and(0.3, horn(hertz * 1.005))
            }
            Self::Chime => Mix::of(0.6, sine(hertz, seconds + 0.15).envelope(0.004, 5.0))
                .and(0.12, sine(hertz * 3.0, seconds / 2.0 + 0.05)),
            Self::Flute => {
                let reed = square(hertz, seconds).low_pass(hertz * 3.0, hertz * 1.8).vibrato(5.0, 0.004);
                Mix::of(0.5, reed.envelope(0.015, 1.0)).and(0.12, sine(hertz * 2.0, seconds).envelope(0.015, 2.5))
            }
            Self::Keys => Mix::of(0.7, saw(hertz, seconds).low_pass(1900.0, 500.0).envelope(0.008, 1.8)),
            Self::Pluck => Mix::of(0.5, square(hertz, seconds).low_pass(4000.0, 800.0).envelope(0.003, 3.0)),
        }
    }
}

pub(super) fn kick() -> Mix {
    Mix::of(0.9, sine(105.0, 0.2).glide_to(38.0).envelope(0.002, 4.0)).and(0.35, sine(420.0, 0.03).glide_to(110.0))
}

pub(super) fn snare() -> Mix {
    Mix::of(1.1, noise(0.18).band_pass(2800.0, 1800.0, 0.6)).and(0.45, sine(230.0, 0.1).glide_to(160.0))
}

pub(super) fn hi_hat() -> Mix {
    Mix::of(0.4, noise(0.06).band_pass(8500.0, 8500.0, 1.6))
}

pub(super) fn cymbal() -> Mix {
    Mix::of(0.35, noise(1.4).band_pass(7000.0, 5000.0, 1.0))
}
