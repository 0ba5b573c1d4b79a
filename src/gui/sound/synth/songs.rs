//! The music, in the notation that the sequencer reads.

use super::instruments::Instrument;
use super::sequencer::{Section, Song};

/// Calm and confident, in F major.
pub(super) const MENU: Song = Song {
    beats_per_minute: 100.0,
    decibels: -26.0,
    lead: Instrument::Flute,
    drum_gain: 0.5,
    sections: &[
        Section {
            bars: &[
                ("F", "C5 - - A4 C5 - F5 -"),
                ("Am", "E5 - - C5 - - A4 ."),
                ("Bb", "D5 - - Bb4 D5 - F5 G5"),
                ("C", "E5 - C5 - - - . ."),
                ("F", "C5 - - A4 C5 - F5 -"),
                ("Dm", "A5 - - F5 - - D5 ."),
                ("Gm", "Bb4 - D5 - G5 - F5 D5"),
                ("C", "E5 - - - G5 - . ."),
            ],
            drums: "kh h sh h h kh sh h",
            fill: "kh . h . sh . h . h . kh . sh . s s",
            bass: "1 - - 1 . 5 8 5",
            arpeggio: ".",
            chords: "x - - x - - - -",
        },
        Section {
            bars: &[
                ("Bb", ". F5 F5 G5 A5 - F5 -"),
                ("C", "G5 - - E5 - - C5 -"),
                ("Am", ". E5 E5 F5 G5 - E5 -"),
                ("Dm", "F5 - - D5 - - A4 -"),
                ("Gm", "Bb4 - D5 F5 - - D5 -"),
                ("C", "C5 - E5 G5 - - A5 G5"),
                ("F", "F5 - - - - - . ."),
                ("C", ". . E4 F4 G4 - Bb4 -"),
            ],
            drums: "kh . h . sh . h k h . kh . sh . h h",
            fill: "kh h sh h kh kh s s",
            bass: "1 - - 1 5 - 8 5",
            arpeggio: "1 5 8 5 3 5 8 5",
            chords: "x - - x - - - -",
        },
    ],
};

/// Driving, in E minor: a riff, a slower climb, then the chorus.
pub(super) const BATTLE: Song = Song {
    beats_per_minute: 160.0,
    decibels: -25.0,
    lead: Instrument::Brass,
    drum_gain: 0.9,
    sections: &[
        Section {
            bars: &[
                ("Em", "E5 - B4 E5 - F#5 G5 -"),
                ("Em", "F#5 E5 - B4 - - . B4"),
                ("C", "E5 - C5 E5 - F#5 G5 -"),
                ("D", "A5 - - F#5 - - D5 ."),
                ("Em", "E5 - B4 E5 - F#5 G5 -"),
                ("Em", "B5 A5 - G5 - - E5 ."),
                ("C", "G5 - E5 C5 - E5 G5 -"),
                ("B", "F#5 - - D#5 - - B4 ."),
            ],
            drums: "kh h sh h kh kh sh h",
            fill: "kh . h . sh . h . kh . s . s . s s",
            bass: "1 1 8 1 1 8 1 5",
            arpeggio: ".",
            chords: "x - . x - . x -",
        },
        Section {
            bars: &[
                ("Am", "A4 - - - C5 - E5 -"),
                ("Am", "D5 - C5 - A4 - - ."),
                ("Em", "B4 - - - E5 - G5 -"),
                ("Em", "F#5 - E5 - B4 - - ."),
                ("C", "C5 - - - E5 - G5 -"),
                ("D", "D5 - - - F#5 - A5 -"),
                ("B", "B5 - - F#5 - - D#5 -"),
                ("B", "B4 . B4 . D#5 E5 F#5 -"),
            ],
            drums: "kh h h kh sh h h h",
            fill: "k . s . k . s . ks . s s ks s s s",
            bass: "1 - 1 1 - 1 5 1",
            arpeggio: "1 3 5 8 5 3 1 3 5 8 5 3 1 3 5 8",
            chords: "x - - -",
        },
        Section {
            bars: &[
                ("C", "G5 - - G5 - E5 G5 -"),
                ("D", "A5 - - A5 - F#5 A5 -"),
                ("G", "B5 - - G5 - D5 G5 F#5"),
                ("Em", "E5 - - - - . E5 F#5"),
                ("C", "G5 - - G5 - E5 G5 -"),
                ("D", "A5 - - A5 - B5 C6 -"),
                ("B", "B5 - - - F#5 - A5 -"),
                ("B", "G5 F#5 - D#5 - B4 D#5 ."),
            ],
            drums: "kh . h h ksh . h h kh . h h ksh . h h",
            fill: "kh . h . sh . h k s s k . s s s s",
            bass: "1 8 1 8 1 8 5 8",
            arpeggio: "8 5 3 5 8 5 3 5 8 5 3 5 8 5 3 1",
            chords: "x - . x - . x -",
        },
    ],
};
