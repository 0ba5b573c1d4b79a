//! The music, in the notation that the sequencer reads.

use super::instruments::{Instrument, pan_lid, scrape, spoons, stomp, tap};
use super::sequencer::{Backing, Section, Song};

const SKIFFLE: Backing = Backing {
    bass: Instrument::Tuba,
    arpeggio: Instrument::Banjo,
    chords: Instrument::Piano,
    drums: &[('b', stomp), ('s', spoons), ('t', tap), ('w', scrape)],
    crash: pan_lid,
};

/// A music-hall stroll in F major: the piano has the tune, then hands it to the squeezebox.
pub(super) const MENU: Song = Song {
    beats_per_minute: 112.0,
    decibels: -25.0,
    swing: 0.65,
    drum_gain: 0.5,
    backing: SKIFFLE,
    sections: &[
        Section {
            lead: Instrument::Piano,
            bars: &[
                ("F", "A4 C5 . D5 C5 - F4 -"),
                ("A7", "C#5 - E5 G5 - - E5 ."),
                ("Dm", "F5 D5 . A4 - D5 F5 -"),
                ("F7", "Eb5 - - C5 A4 - . ."),
                ("Bb", "D5 F5 . G5 F5 - Bb4 -"),
                ("F", "C5 - A4 F5 - - C5 ."),
                ("G7", "B4 D5 F5 D5 - B4 G4 -"),
                ("C7", "Bb4 - G4 E5 - - . ."),
            ],
            drums: "b . w t b . s t",
            fill: "b . w t bs s s .",
            bass: "1 . 5 .",
            arpeggio: ".",
            chords: ". . x . . . x .",
        },
        Section {
            lead: Instrument::Squeezebox,
            bars: &[
                ("Bb", "F5 - - - D5 Bb4 - D5"),
                ("Bbm", "Db5 - - - F5 - . ."),
                ("F", "A5 - F5 C5 - - A4 C5"),
                ("D7", "F#5 - - - A4 - C5 -"),
                ("Gm", "Bb4 - G5 - - F5 D5 Bb4"),
                ("C7", "E5 - C5 G5 - - Bb4 -"),
                ("F", "A4 - C5 F5 - - . ."),
                ("C7", ". G5 E5 . Bb4 - G4 -"),
            ],
            drums: "b . ws t b t ws t",
            fill: "b . ws t bs s w .",
            bass: "1 - . . 5 - . 3",
            arpeggio: ".",
            chords: ". . x . . . x x",
        },
    ],
};

/// A skiffle stomp in G minor: a kazoo's taunt, a chase on the piano, then a chorus on the squeezebox.
pub(super) const BATTLE: Song = Song {
    beats_per_minute: 176.0,
    decibels: -24.0,
    swing: 0.6,
    drum_gain: 0.85,
    backing: SKIFFLE,
    sections: &[
        Section {
            lead: Instrument::Kazoo,
            bars: &[
                ("Gm", "G4 G4 . D5 - C#5 D5 ."),
                ("Gm", "G5 - D5 Bb4 - - G4 ."),
                ("Eb7", "G4 G4 . Db5 - Bb4 Eb5 ."),
                ("D7", "D5 - A4 F#4 - - . ."),
                ("Gm", "G4 G4 . D5 - C#5 D5 ."),
                ("G7", "F5 - D5 B4 - - G5 ."),
                ("Cm", "Eb5 C5 . G5 - Eb5 C5 -"),
                ("D7", "A4 C5 F#5 - D5 - . ."),
            ],
            drums: "bt t ws t bt t ws t",
            fill: "bt t ws t bs s bs s",
            bass: "1 . 5 .",
            arpeggio: ".",
            chords: ". . x . . . x .",
        },
        Section {
            lead: Instrument::Piano,
            bars: &[
                ("Cm", "G5 Eb5 C5 G5 - F#5 G5 C6"),
                ("F7", "A5 - F5 Eb5 - C5 A4 ."),
                ("Bb", "F5 D5 Bb4 F5 - E5 F5 Bb5"),
                ("Eb", "G5 - Eb5 Bb4 - G4 Bb4 ."),
                ("Cm", "C5 G5 Eb5 C5 G5 Eb5 C6 -"),
                ("A7", "C#5 G5 E5 C#5 A5 E5 C#6 -"),
                ("D7", "D6 - A5 F#5 - C6 A5 -"),
                ("D7", "D5 . D5 . . A4 C5 C#5"),
            ],
            drums: "bw t st t bw t st s",
            fill: "bs . bs . . s s s",
            bass: "1 . 3 . 5 . 3 .",
            arpeggio: ".",
            chords: ". . x x . . x .",
        },
        Section {
            lead: Instrument::Squeezebox,
            bars: &[
                ("Gm", "Bb5 - G5 D5 . G5 A5 Bb5"),
                ("Bb7", "Ab5 - - F5 - - D5 ."),
                ("Eb", "G5 - Eb5 Bb4 . Eb5 F5 G5"),
                ("Bb", "F5 - - D5 - - Bb4 ."),
                ("Cm", "C5 Eb5 . G5 - - Eb5 -"),
                ("Gm", "Bb4 D5 . G5 - - Bb5 -"),
                ("A7", "A5 - E5 G5 - C#5 E5 -"),
                ("D7", "F#5 - D5 C5 - . A4 -"),
            ],
            drums: "bt t bws t bt t bws s",
            fill: "bt t bws t bs s bw .",
            bass: "1 . 5 . 8 . 5 3",
            arpeggio: "1 5 8 5 3 5 8 5",
            chords: ". . x . . . x x",
        },
    ],
};
