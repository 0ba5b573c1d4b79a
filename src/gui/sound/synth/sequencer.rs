//! Turns a written song into a loop of samples.

use std::collections::HashMap;

use super::instruments::{Instrument, Key, key};
use super::layers::Layers;

/// Every line of music is a bar of equal steps. `-` holds the note before it and `.` is a rest.
pub(super) struct Song {
    pub(super) beats_per_minute: f32,
    pub(super) decibels: f32,
    /// The share of each beat that its first half takes: 0.5 is straight, and two thirds is a full swing.
    pub(super) swing: f32,
    pub(super) drum_gain: f32,
    pub(super) backing: Backing,
    pub(super) sections: &'static [Section],
}

type Drum = fn() -> Layers;

/// Who plays the lines under the melody.
pub(super) struct Backing {
    pub(super) bass: Instrument,
    pub(super) arpeggio: Instrument,
    pub(super) chords: Instrument,
    /// Each drum, and the letter that strikes it.
    pub(super) drums: &'static [(char, Drum)],
    /// Struck as each section starts.
    pub(super) crash: Drum,
}

pub(super) struct Section {
    pub(super) lead: Instrument,
    /// A chord, such as `F`, `Dm` or `C7`, and the melody over it.
    pub(super) bars: &'static [(&'static str, &'static str)],
    /// The letters of the drums that are struck on each step.
    pub(super) drums: &'static str,
    /// The drums of the last bar, which lead into the next section.
    pub(super) fill: &'static str,
    /// Degrees of the chord: `1`, `3`, `5` or `8`.
    pub(super) bass: &'static str,
    /// Likewise, two octaves higher.
    pub(super) arpeggio: &'static str,
    /// `x` strikes the whole chord.
    pub(super) chords: &'static str,
}

pub(super) fn play(song: &Song) -> Vec<f32> {
    let bar_seconds = 4.0 * 60.0 / song.beats_per_minute;
    let kit: Vec<_> = song.backing.drums.iter().map(|&(letter, drum)| (letter, drum())).collect();
    let crash = (song.backing.crash)();
    let mut melody = Layers::default();
    let mut backing = Layers::default();
    let mut band = Band::default();
    let mut start = 0.0;
    for section in song.sections {
        backing = backing.layer(start, song.drum_gain, &crash);
        for (index, &(chord, tune)) in section.bars.iter().enumerate() {
            let chord = Chord::named(chord);
            let notes = |line| notes(line, start, bar_seconds, song.swing);
            for note in notes(tune) {
                melody = band.add(melody, section.lead, key(note.name), &note, 0.62);
            }
            for note in notes(section.bass) {
                backing = band.add(backing, song.backing.bass, chord.degree(note.name), &note, 0.65);
            }
            for note in notes(section.arpeggio) {
                backing = band.add(backing, song.backing.arpeggio, chord.degree(note.name) + 24, &note, 0.2);
            }
            for note in notes(section.chords) {
                for key in chord.voicing() {
                    backing = band.add(backing, song.backing.chords, key, &note, 0.26);
                }
            }
            for note in notes(if index + 1 == section.bars.len() { section.fill } else { section.drums }) {
                for (_, drum) in kit.iter().filter(|(letter, _)| note.name.contains(*letter)) {
                    backing = backing.layer(note.start, song.drum_gain, drum);
                }
            }
            start += bar_seconds;
        }
    }
    // The slap of a bare hall's far wall.
    backing.layer(0.0, 1.0, &melody.echo(0.085, 0.2)).into_loop(start, song.decibels)
}

struct SongNote {
    name: &'static str,
    start: f32,
    seconds: f32,
}

fn notes(line: &'static str, bar_start: f32, bar_seconds: f32, swing: f32) -> Vec<SongNote> {
    let steps: Vec<_> = line.split_whitespace().collect();
    let time_of = |step: usize| {
        let beats = (4 * step) as f32 / steps.len() as f32;
        let halves = 2.0 * beats.fract();
        (beats.floor() + halves.min(1.0) * swing + (halves - 1.0).max(0.0) * (1.0 - swing)) * bar_seconds / 4.0
    };
    let struck = steps.iter().enumerate().filter(|(_, name)| !matches!(**name, "-" | "."));
    struck
        .map(|(index, name)| {
            let held = steps[index + 1..].iter().take_while(|step| **step == "-").count();
            SongNote { name, start: bar_start + time_of(index), seconds: time_of(index + 1 + held) - time_of(index) }
        })
        .collect()
}

/// Remembers each note that it has played: songs repeat themselves, and copying is far quicker.
#[derive(Default)]
struct Band(HashMap<(Instrument, Key, u32), Layers>);

impl Band {
    fn add(&mut self, mix: Layers, instrument: Instrument, key: Key, note: &SongNote, gain: f32) -> Layers {
        let entry = self.0.entry((instrument, key, (note.seconds * 1000.0).round() as u32));
        mix.layer(note.start, gain, entry.or_insert_with(|| instrument.play(key, note.seconds)))
    }
}

struct Chord {
    root: Key,
    minor: bool,
    seventh: bool,
}

impl Chord {
    fn named(name: &str) -> Self {
        let root = key(&format!("{}2", name.trim_end_matches(['m', '7'])));
        Self { root, minor: name.contains('m'), seventh: name.ends_with('7') }
    }

    fn degree(&self, name: &str) -> Key {
        self.root
            + match name {
                "1" => 0,
                "3" => 4 - Key::from(self.minor),
                "5" => 7,
                "7" => 10,
                "8" => 12,
                _ => unreachable!("{name} is not a degree of a chord"),
            }
    }

    /// Three notes folded into one octave under the melody, so that chords change by small steps.
    /// A seventh leaves its root to the bass.
    fn voicing(&self) -> [Key; 3] {
        let lowest = key("G3");
        [if self.seventh { "7" } else { "1" }, "3", "5"]
            .map(|name| lowest + (self.degree(name) - lowest).rem_euclid(12))
    }
}
