//! The battle tune of the car boot sale.

use super::instruments::Instrument;
use super::layers::Layers;
use super::sequencer::{Backing, Section, Song};
use super::tone::{Tone, noise, saw, sine, square};

/// A brass band's quick march in B flat: the cornet's strut, a grumble from the trombone, then a trio in E flat.
pub(super) const CAR_BOOT: Song = Song {
    beats_per_minute: 156.0,
    decibels: -24.0,
    swing: 0.54,
    drum_gain: 0.8,
    backing: Backing {
        bass: Instrument::Tuba,
        arpeggio: Instrument::Trombone,
        chords: Instrument::Trombone,
        drums: &[('b', boot_lid), ('s', snare), ('h', car_horn)],
        crash: hubcap,
    },
    sections: &[
        Section {
            lead: Instrument::Cornet,
            bars: &[
                ("Bb", "F5 . F5 D5 . Bb4 C5 D5"),
                ("Gb", "Gb5 - Db5 . Bb4 - . ."),
                ("Bb", "F5 . F5 D5 . Bb4 D5 F5"),
                ("G7", "G5 - D5 . B4 - . ."),
                ("Cm", "Eb5 . G5 Eb5 . C5 B4 C5"),
                ("C7", "E5 - G5 . Bb5 - G5 E5"),
                ("F", "F5 A5 . F5 C5 . A4 C5"),
                ("F7", "Eb5 - C5 F4 . . . ."),
            ],
            drums: "b . . . s . . . b . . . s . s s",
            fill: "b . s bs . h h .",
            bass: "1 . 5 .",
            arpeggio: ".",
            chords: ". . x . . . x .",
        },
        Section {
            lead: Instrument::Trombone,
            bars: &[
                ("Gm", "G3 - - Bb3 D4 . C#4 D4"),
                ("D7", "F#4 - D4 . A3 - . ."),
                ("Gm", "G3 - - Bb3 D4 . G4 F4"),
                ("Eb", "Eb4 - Bb3 . G3 - . ."),
                ("Cm", "C4 Eb4 . G4 . Eb4 C4 ."),
                ("Gm", "Bb3 D4 . G4 . D4 Bb3 ."),
                ("C7", "C4 . E4 . G4 F#4 G4 E4"),
                ("F7", "F4 . Eb4 . C4 A3 . ."),
            ],
            drums: "b . s s bs . . . b . s s bs . s .",
            fill: "bs . . . bs . . . s s s s h . h .",
            bass: "1 . 1 5",
            arpeggio: ".",
            chords: ". . . . . . x .",
        },
        Section {
            lead: Instrument::Cornet,
            bars: &[
                ("Eb", "G5 - - Bb4 Eb5 . G5 Bb5"),
                ("Ab", "Ab5 - Eb5 - C5 - . Eb5"),
                ("Eb", "G5 - - Bb4 Eb5 . F5 G5"),
                ("C7", "E5 - C5 - Bb4 - . G4"),
                ("Fm", "Ab4 C5 F5 . Ab5 - G5 F5"),
                ("Gb", "Gb5 - Bb5 . Db5 - Gb5 ."),
                ("Bb", "F5 D5 . Bb5 - F5 D5 Bb4"),
                ("F7", "C5 . A5 . . . Eb5 E5"),
            ],
            drums: "b . s . bs . s . b . s . bs . s s",
            fill: "bs . bs . h h s s",
            bass: "1 . 5 . 8 . 5 .",
            arpeggio: ". . . . 3 - 1 .",
            chords: ". . x x . . x .",
        },
    ],
};

/// A car's boot, slammed.
fn boot_lid() -> Layers {
    Layers::of(0.75, sine(95.0, 0.17).glide_to(50.0)).and(0.7, noise(0.09).band_pass(520.0, 260.0, 1.2))
}

fn snare() -> Layers {
    Layers::of(0.7, noise(0.11).band_pass(3400.0, 2400.0, 0.9)).and(0.2, sine(230.0, 0.06).glide_to(185.0))
}

/// Two notes, F and A, which belong to every chord that they interrupt.
fn car_horn() -> Layers {
    let blare = |tone: Tone| tone.band_pass(1100.0, 1200.0, 1.3).envelope(0.008, 0.2);
    Layers::of(0.5, blare(square(349.2, 0.15))).and(0.6, blare(saw(440.0, 0.15)))
}

/// It wobbles as it settles.
fn hubcap() -> Layers {
    Layers::of(0.3, noise(0.7).band_pass(5200.0, 3600.0, 1.0))
        .and(0.07, sine(1420.0, 0.9).tremolo(13.0, 0.8))
        .and(0.05, sine(2330.0, 0.7).tremolo(13.0, 0.8))
}
