//! Effects made of notes: rewards, stat changes and the menus.

use super::instruments::{Instrument, hertz, key, pan_lid};
use super::layers::Layers;
use super::tone::{noise, sine};

pub(super) fn heal() -> Layers {
    run(Instrument::Chime, "C5 E5 G5 B5 D6 G6", 0.07, 0.3).echo(0.12, 0.25)
}

pub(super) fn stat_up() -> Layers {
    run(Instrument::Banjo, "C4 G4 C5 D4 A4 D5 E4 B4 E5 B5", 0.045, 0.14)
}

pub(super) fn stat_down() -> Layers {
    run(Instrument::Banjo, "E5 Bb4 E4 D5 Ab4 D4 C5 F#4 C4 F#3", 0.05, 0.14)
}

pub(super) fn item() -> Layers {
    let spray = noise(0.25).band_pass(4500.0, 6000.0, 1.5).envelope(0.03, 2.5);
    Layers::of(0.7, spray).layer(0.18, 1.0, &run(Instrument::Chime, "A5 E6", 0.09, 0.2))
}

pub(super) fn reveal() -> Layers {
    let flip = noise(0.12).band_pass(1200.0, 4000.0, 1.5).envelope(0.08, 2.0);
    Layers::of(1.5, flip).layer(0.09, 1.0, &run(Instrument::Banjo, "E4 B4 E5", 0.01, 0.3)).echo(0.09, 0.2)
}

pub(super) fn victory() -> Layers {
    // Start, length, tuba and tune: the band skips up through two sevenths and lands on a sixth chord.
    const FLOURISH: [(f32, f32, &str, &str); 6] = [
        (0.0, 0.2, "A2", "G4 C#5 E5"),
        (0.24, 0.11, "", "A5"),
        (0.36, 0.3, "D2", "A4 C5 F#5"),
        (0.72, 0.2, "G2", "B4 D5 F5"),
        (0.96, 0.11, "", "B5"),
        (1.2, 1.2, "C2", "E4 A4 E5 G5 C6"),
    ];
    let band = FLOURISH.into_iter().fold(Layers::default(), |mix, (start, seconds, bass, tune)| {
        let gain = 1.0 / (tune.split_whitespace().count() as f32).powf(0.4);
        mix.layer(start, gain, &run(Instrument::Squeezebox, tune, 0.0, seconds))
            .layer(start, gain * 0.7, &run(Instrument::Piano, tune, 0.012, seconds))
            .layer(start, 0.8, &run(Instrument::Tuba, bass, 0.0, seconds))
    });
    band.layer(1.2, 1.0, &pan_lid()).echo(0.085, 0.2)
}

/// The tuba goes downstairs and misses the last step.
pub(super) fn defeat() -> Layers {
    Layers::default()
        .layer(0.5, 1.0, &run(Instrument::Tuba, "A2 F2 D2", 0.24, 0.2))
        .layer(1.4, 1.0, &run(Instrument::Tuba, "Ab1", 0.0, 0.7))
        .layer(1.4, 0.5, &run(Instrument::Squeezebox, "B3 F4", 0.0, 0.7))
}

pub(super) fn unwrap() -> Layers {
    let tear = noise(0.16).band_pass(1500.0, 3800.0, 1.2).tremolo(45.0, 0.7).envelope(0.03, 2.0);
    Layers::of(1.2, tear).layer(0.12, 1.0, &run(Instrument::Chime, "D5 A5 F#6", 0.06, 0.2))
}

pub(super) fn tick() -> Layers {
    Layers::of(1.0, sine(hertz(key("C6")), 0.04).envelope(0.003, 5.0))
}

pub(super) fn confirm() -> Layers {
    run(Instrument::Chime, "F5 C6", 0.06, 0.05)
}

pub(super) fn back() -> Layers {
    run(Instrument::Chime, "C5 F4", 0.06, 0.05)
}

/// Plays notes that start `gap` seconds apart.
fn run(instrument: Instrument, notes: &str, gap: f32, seconds: f32) -> Layers {
    notes.split_whitespace().enumerate().fold(Layers::default(), |mix, (index, name)| {
        mix.layer(index as f32 * gap, 1.0, &instrument.play(key(name), seconds))
    })
}
