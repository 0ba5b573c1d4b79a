//! Turns a written song into a loop of samples.

use std::collections::HashMap;

use super::instruments::{Instrument, Key, cymbal, hi_hat, key, kick, snare};
use super::mix::Mix;

/// Every line of music is a bar of equal steps. `-` holds the note before it and `.` is a rest.
pub(super) struct Song {
    pub(super) beats_per_minute: f32,
    pub(super) decibels: f32,
    pub(super) lead: Instrument,
    pub(super) drum_gain: f32,
    pub(super) sections: &'static [Section],
}

pub(super) struct Section {
    /// A chord, such as `F` or `Dm`, and the melody over it.
    pub(super) bars: &'static [(&'static str, &'static str)],
    /// `k` is the kick, `s` the snare and `h` the hi-hat.
    pub(super) drums: &'static str,
    /// The drums of the last bar, which lead into the next section.
    pub(super) fill: &'static str,
    /// Degrees of the chord: `1`, `3`, `5` or `8`.
    pub(super) bass: &'static str,
    pub(super) arpeggio: &'static str,
    /// `x` strikes the whole chord.
    pub(super) chords: &'static str,
}

pub(super) fn play(song: &Song) -> Vec<f32> {
    let bar_seconds = 4.0 * 60.0 / song.beats_per_minute;
    let kit = [('k', kick()), ('s', snare()), ('h', hi_hat())];
    let (mut melody, mut backing) = (Mix::default(), Mix::default());
    let mut band = Band::default();
    let mut start = 0.0;
    for section in song.sections {
        backing = backing.layer(start, song.drum_gain, &cymbal());
        for (index, &(chord, tune)) in section.bars.iter().enumerate() {
            let chord = Chord::named(chord);
            let notes = |line| notes(line, start, bar_seconds);
            for note in notes(tune) {
                melody = band.add(melody, song.lead, key(note.name), &note, 0.62);
            }
            for note in notes(section.bass) {
                backing = band.add(backing, Instrument::Bass, chord.degree(note.name), &note, 0.65);
            }
            for note in notes(section.arpeggio) {
                backing = band.add(backing, Instrument::Pluck, chord.degree(note.name) + 24, &note, 0.2);
            }
            for note in notes(section.chords) {
                for key in chord.voicing() {
                    backing = band.add(backing, Instrument::Keys, key, &note, 0.3);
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
    let dotted_eighth = bar_seconds * 3.0 / 16.0;
    backing.layer(0.0, 1.0, &melody.echo(dotted_eighth, 0.22)).into_loop(start, song.decibels)
}

struct Note {
    name: &'static str,
    start: f32,
    seconds: f32,
}

fn notes(line: &'static str, bar_start: f32, bar_seconds: f32) -> Vec<Note> {
    let steps: Vec<_> = line.split_whitespace().collect();
    let step_seconds = bar_seconds / steps.len() as f32;
    let struck = steps.iter().enumerate().filter(|(_, name)| !matches!(**name, "-" | "."));
    struck
        .map(|(index, name)| {
            let held = steps[index + 1..].iter().take_while(|step| **step == "-").count();
            let start = bar_start + index as f32 * step_seconds;
            Note { name, start, seconds: (1 + held) as f32 * step_seconds }
        })
        .collect()
}

/// Remembers each note that it has played: songs repeat themselves, and copying is far quicker.
#[derive(Default)]
struct Band(HashMap<(Instrument, Key, u32), Mix>);

impl Band {
    fn add(&mut self, mix: Mix, instrument: Instrument, key: Key, note: &Note, gain: f32) -> Mix {
        let entry = self.0.entry((instrument, key, note.seconds.to_bits()));
        mix.layer(note.start, gain, entry.or_insert_with(|| instrument.play(key, note.seconds)))
    }
}

struct Chord {
    root: Key,
    minor: bool,
}

impl Chord {
    fn named(name: &str) -> Self {
        let root = key(&format!("{}2", name.trim_end_matches('m')));
        Self { root, minor: name.ends_with('m') }
    }

    fn degree(&self, name: &str) -> Key {
        self.root
            + match name {
                "1" => 0,
                "3" => 4 - Key::from(self.minor),
                "5" => 7,
                "8" => 12,
                _ => unreachable!("{name} is not a degree of a chord"),
            }
    }

    /// The triad folded into one octave under the melody, so that chords change by small steps.
    fn voicing(&self) -> [Key; 3] {
        let lowest = key("G3");
        ["1", "3", "5"].map(|name| lowest + (self.degree(name) - lowest).rem_euclid(12))
    }
}
