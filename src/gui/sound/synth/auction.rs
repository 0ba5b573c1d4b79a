//! The battle tune of the auction house.

use super::instruments::Instrument;
use super::layers::Layers;
use super::sequencer::{Backing, Section, Song};
use super::tone::{noise, sine};

/// An overture in D minor that is late for something: the strings' grand entrance, the harpsichord's patter, then
/// bids that climb until the gavel falls.
pub(super) const AUCTION: Song = Song {
    beats_per_minute: 144.0,
    decibels: -23.5,
    swing: 0.5,
    drum_gain: 0.8,
    backing: Backing {
        bass: Instrument::Cello,
        arpeggio: Instrument::Harpsichord,
        chords: Instrument::Violins,
        drums: &[('g', gavel), ('k', kettledrum), ('t', tick)],
        crash: kettledrum,
    },
    sections: &[
        Section {
            lead: Instrument::Violins,
            bars: &[
                ("Dm", "D5 - - - - - . A4 F5 - - E5 F5 - - A5"),
                ("A7", "G5 - - - C#5 - - - . . . A4 C#5 - - E5"),
                ("Dm", "F5 - - - - - . D5 A5 - - G#5 A5 - - D6"),
                ("Gm", "Bb5 - - - D5 - - - . . . G4 Bb4 - - D5"),
                ("Eb", "Eb5 - - G5 Bb5 - - G5 Eb5 - - D5 Eb5 - - G5"),
                ("Dm", "F5 - - A5 D5 - - F5 A4 - - - . . D5 F5"),
                ("E7", "E5 - - B4 G#5 - - E5 B5 - - - D5 - - -"),
                ("A", "C#5 D5 C#5 D5 C#5 - B4 C#5 A4 - - - . . . ."),
            ],
            drums: "k t t t k t t t",
            fill: "k t t t k . g g",
            bass: "1 . 8 . 5 . 8 .",
            arpeggio: "1 5 8 5 3 5 8 5",
            chords: "x . . . . . . .",
        },
        Section {
            lead: Instrument::Harpsichord,
            bars: &[
                ("F", "A5 F5 C5 F5 A5 . A5 . Bb5 A5 G5 A5 C6 . F5 ."),
                ("C7", "G5 E5 C5 E5 G5 . G5 . A5 G5 F5 G5 Bb5 . E5 ."),
                ("F", "F5 G5 A5 C5 F5 G5 A5 C5 A5 Bb5 C6 A5 F5 . C5 ."),
                ("D7", "F#5 G5 A5 D5 F#5 G5 A5 D5 C6 Bb5 A5 C6 F#5 . D5 ."),
                ("Gm", "Bb5 G5 D5 G5 Bb5 . Bb5 . C6 Bb5 A5 Bb5 D6 . G5 ."),
                ("Dm", "A5 F5 D5 F5 A5 . A5 . Bb5 A5 G5 A5 D6 . F5 ."),
                ("Bb", "D5 F5 Bb5 F5 D5 F5 Bb5 A5 Bb5 F5 D5 F5 Bb4 C5 D5 F5"),
                ("A7", "E5 C#5 A4 C#5 E5 G5 F5 E5 A5 - - - . . . ."),
            ],
            drums: "k t t t t t k t",
            fill: "k t t t k . g g",
            bass: "1 8 1 8 5 8 3 5",
            arpeggio: ".",
            chords: ". . x . . . x .",
        },
        Section {
            lead: Instrument::Violins,
            bars: &[
                ("Dm", "A4 . A4 D5 - . F5 D5"),
                ("Eb", "Bb4 . Bb4 Eb5 - . G5 Eb5"),
                ("C7", "C5 . C5 E5 - G5 Bb5 G5"),
                ("F", "A5 - F5 C5 - . F5 A5"),
                ("Gm", "D5 . D5 G5 - . Bb5 G5"),
                ("E7", "E5 . E5 G#5 - B5 D6 B5"),
                ("A", "C#6 - A5 E5 C#6 - A5 E5"),
                ("A7", "A5 . G5 . E5 . . C#5"),
            ],
            drums: "k t t k t t g t",
            fill: "g . g . gk . k k",
            bass: "1 1 8 1 5 1 8 5",
            arpeggio: "1 3 5 8 5 3 5 8 1 3 5 8 5 8 5 3",
            chords: "x . . x . . . .",
        },
    ],
};

fn gavel() -> Layers {
    let knock = Layers::of(2.6, noise(0.045).band_pass(1700.0, 1000.0, 1.6))
        .and(1.1, sine(560.0, 0.1).glide_to(500.0))
        .and(0.6, sine(1310.0, 0.05))
        .and(0.55, sine(190.0, 0.1));
    knock.echo(0.06, 0.22)
}

/// Too short to have much of a pitch, so that it suits any chord.
fn kettledrum() -> Layers {
    Layers::of(0.6, sine(125.0, 0.24).glide_to(98.0)).and(0.6, noise(0.14).band_pass(300.0, 180.0, 1.2))
}

/// The saleroom's clock.
fn tick() -> Layers {
    Layers::of(0.6, noise(0.025).band_pass(3600.0, 3000.0, 3.0))
}
