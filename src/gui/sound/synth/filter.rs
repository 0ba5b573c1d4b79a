//! A state-variable filter, which stays stable while its cutoff sweeps.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::sampling::RATE;

#[derive(Clone, Copy)]
pub(super) enum Pass {
    Low,
    High,
    /// A band, which gets narrower as this quality factor rises.
    Band(f32),
}

pub(super) struct Filter {
    pass: Pass,
    damping: f32,
    gain: f32,
    feedback: f32,
    band_state: f32,
    low_state: f32,
}

impl Filter {
    pub(super) fn new(pass: Pass, hertz: f32) -> Self {
        let quality = if let Pass::Band(quality) = pass { quality } else { FRAC_1_SQRT_2 };
        let mut filter =
            Self { pass, damping: 1.0 / quality, gain: 0.0, feedback: 0.0, band_state: 0.0, low_state: 0.0 };
        filter.tune(hertz);
        filter
    }

    pub(super) fn tune(&mut self, hertz: f32) {
        self.gain = (PI * hertz / RATE).tan();
        self.feedback = 1.0 / (1.0 + self.gain * (self.gain + self.damping));
    }

    pub(super) fn apply(&mut self, input: f32) -> f32 {
        let band = self.feedback * (self.band_state + self.gain * (input - self.low_state));
        let low = self.low_state + self.gain * band;
        self.band_state = 2.0 * band - self.band_state;
        self.low_state = 2.0 * low - self.low_state;
        match self.pass {
            Pass::Low => low,
            Pass::High => input - self.damping * band - low,
            Pass::Band(_) => self.damping * band,
        }
    }
}
