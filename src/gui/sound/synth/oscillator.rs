//! Raw waveforms, and the repeatable randomness behind noise.

use std::f32::consts::TAU;

use super::sampling::RATE;

#[derive(Clone, Copy)]
pub(super) enum Wave {
    Sine,
    Saw,
    Square,
    Noise,
}

pub(super) struct Oscillator {
    wave: Wave,
    /// The place in the cycle, from 0 to 1.
    phase: f32,
    random: Xorshift,
}

impl Oscillator {
    pub(super) fn new(wave: Wave, seed: u32) -> Self {
        Self { wave, phase: 0.0, random: Xorshift::new(seed) }
    }

    pub(super) fn sample(&mut self, hertz: f32) -> f32 {
        let phase = self.phase;
        let step = hertz / RATE;
        self.phase = wrap(phase + step);
        match self.wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Saw => saw(phase, step),
            Wave::Square => saw(wrap(phase + 0.5), step) - saw(phase, step),
            Wave::Noise => self.random.between(-1.0, 1.0),
        }
    }
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A ramp whose jump is rounded over two samples (PolyBLEP), because a sharp one aliases.
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        ramp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        ramp - (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        ramp
    }
}

/// Random numbers that are the same on every run.
pub(super) struct Xorshift(u32);

impl Xorshift {
    pub(super) fn new(seed: u32) -> Self {
        // Spreads small seeds over all the bits, and avoids zero, where xorshift would stay.
        Self(seed.wrapping_mul(0x9E37_79B9) | 1)
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        low + (high - low) * (self.0 as f32 / u32::MAX as f32)
    }
}
