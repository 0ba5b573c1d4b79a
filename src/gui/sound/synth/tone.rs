//! The building block of every sound: one oscillator through a filter and an envelope.

use std::f32::consts::TAU;

use super::filter::{Filter, Pass};
use super::oscillator::{Oscillator, Wave};
use super::sampling::{RATE, sample_count};

/// Pitch, cutoff and volume move slowly, so they are worked out only once in this many samples.
const BLOCK: usize = 16;
const RELEASE_SECONDS: f32 = 0.03;

#[derive(Clone, Copy, Default)]
struct Wobble {
    hertz: f32,
    depth: f32,
}

impl Wobble {
    fn at(self, time: f32) -> f32 {
        1.0 + self.depth * (TAU * self.hertz * time).sin()
    }
}

/// A frequency that moves through equal musical intervals over the length of a tone.
#[derive(Clone, Copy)]
struct Sweep {
    from: f32,
    to: f32,
}

impl Sweep {
    fn at(self, progress: f32) -> f32 {
        self.from * (self.to / self.from).powf(progress)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tone {
    wave: Wave,
    seconds: f32,
    pitch: Sweep,
    filter: Option<(Pass, Sweep)>,
    attack: f32,
    decay: f32,
    vibrato: Wobble,
    tremolo: Wobble,
}

pub(super) fn sine(hertz: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Sine, hertz, seconds)
}

pub(super) fn saw(hertz: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Saw, hertz, seconds).low_pass(5000.0, 5000.0)
}

pub(super) fn square(hertz: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Square, hertz, seconds).low_pass(4000.0, 4000.0)
}

pub(super) fn noise(seconds: f32) -> Tone {
    Tone::new(Wave::Noise, 1.0, seconds)
}

impl Tone {
    /// A struck sound: it starts at once and dies away.
    fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        let pitch = Sweep { from: hertz, to: hertz };
        let steady = Wobble::default();
        Self { wave, seconds, pitch, filter: None, attack: 0.002, decay: 5.0, vibrato: steady, tremolo: steady }
    }

    pub(super) fn glide_to(self, hertz: f32) -> Self {
        Self { pitch: Sweep { to: hertz, ..self.pitch }, ..self }
    }

    /// Rises for `attack` seconds, then falls by a factor of e^`decay` over the time that is left.
    pub(super) fn envelope(self, attack: f32, decay: f32) -> Self {
        Self { attack, decay, ..self }
    }

    pub(super) fn vibrato(self, hertz: f32, depth: f32) -> Self {
        Self { vibrato: Wobble { hertz, depth }, ..self }
    }

    pub(super) fn tremolo(self, hertz: f32, depth: f32) -> Self {
        Self { tremolo: Wobble { hertz, depth }, ..self }
    }

    pub(super) fn low_pass(self, from: f32, to: f32) -> Self {
        Self { filter: Some((Pass::Low, Sweep { from, to })), ..self }
    }

    pub(super) fn band_pass(self, from: f32, to: f32, quality: f32) -> Self {
        Self { filter: Some((Pass::Band(quality), Sweep { from, to })), ..self }
    }

    pub(super) fn render(self) -> Vec<f32> {
        let mut samples = vec![0.0; sample_count(self.seconds)];
        // Seeding by length keeps layers of noise independent of each other.
        let mut oscillator = Oscillator::new(self.wave, samples.len() as u32);
        let mut filter = self.filter.map(|(pass, cutoff)| (Filter::new(pass, cutoff.from), cutoff));
        let mut volume = 0.0;
        for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
            let time = (index * BLOCK + block.len()) as f32 / RATE;
            let hertz = self.pitch.at(time / self.seconds) * self.vibrato.at(time);
            let volume_step = (self.volume_at(time) - volume) / block.len() as f32;
            if let Some((filter, cutoff)) = &mut filter {
                filter.tune(cutoff.at(time / self.seconds));
            }
            for sample in block {
                let raw = oscillator.sample(hertz);
                *sample = volume * filter.as_mut().map_or(raw, |(filter, _)| filter.apply(raw));
                volume += volume_step;
            }
        }
        samples
    }

    fn volume_at(&self, time: f32) -> f32 {
        let shape = if time < self.attack {
            time / self.attack
        } else {
            (-self.decay * (time - self.attack) / (self.seconds - self.attack)).exp()
        };
        // Stopping anywhere but at zero would click.
        let release = ((self.seconds - time) / RELEASE_SECONDS.min(self.seconds / 2.0)).clamp(0.0, 1.0);
        shape * release * self.tremolo.at(time)
    }
}
