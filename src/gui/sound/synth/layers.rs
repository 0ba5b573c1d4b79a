//! Lays tones into one sound, and brings it to its final loudness.

use super::filter::{Filter, Pass};
use super::oscillator::Xorshift;
use super::sampling::sample_count;
use super::tone::Tone;

/// Peaks above the knee are bent so as never to pass the ceiling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.92;
/// Roughly the time over which the ear judges a short sound.
const LOUDNESS_SECONDS: f32 = 0.1;

/// A sound in the making, which grows to fit whatever is added.
#[derive(Default)]
pub(super) struct Layers(Vec<f32>);

impl Layers {
    pub(super) fn of(gain: f32, tone: Tone) -> Self {
        Self::default().and(gain, tone)
    }

    pub(super) fn and(self, gain: f32, tone: Tone) -> Self {
        self.at(0.0, gain, tone)
    }

    pub(super) fn at(self, seconds: f32, gain: f32, tone: Tone) -> Self {
        self.layer(seconds, gain, &Self(tone.render()))
    }

    pub(super) fn layer(mut self, seconds: f32, gain: f32, other: &Self) -> Self {
        self.add(sample_count(seconds), gain, &other.0);
        self
    }

    /// Adds `count` small tones at uneven times and ever more softly: bubbles, sparks, claps.
    pub(super) fn scatter(self, count: u32, seconds: f32, gain: f32, grain: impl Fn(&mut Xorshift) -> Tone) -> Self {
        let mut random = Xorshift::new(count);
        (0..count).fold(self, |layers, index| {
            let progress = (index as f32 + random.between(0.0, 0.9)) / count as f32;
            layers.at(seconds * progress, gain * (1.0 - 0.85 * progress), grain(&mut random))
        })
    }

    /// Adds three fading repeats.
    pub(super) fn echo(mut self, seconds: f32, gain: f32) -> Self {
        let dry = self.0.clone();
        for repeat in 1..=3 {
            self.add(sample_count(seconds * repeat as f32), gain.powi(repeat), &dry);
        }
        self
    }

    /// Finishes a sound that plays once, with its loudest moment at `decibels` of full scale.
    pub(super) fn into_effect(mut self, decibels: f32) -> Vec<f32> {
        // Room for the filter below to settle.
        let tail = sample_count(0.04);
        self.0.resize(self.0.len() + tail, 0.0);
        // A thump of a few cycles is lopsided, which leaves an offset that only wastes headroom.
        let mut offset_filter = Filter::new(Pass::High, 25.0);
        for sample in &mut self.0 {
            *sample = offset_filter.apply(*sample);
        }
        for (index, sample) in self.0.iter_mut().rev().take(tail).enumerate() {
            *sample *= index as f32 / tail as f32;
        }
        self.level(decibels)
    }

    /// Finishes a loop. What rings past its end is laid over its start, so that there is no seam.
    pub(super) fn into_loop(mut self, seconds: f32, decibels: f32) -> Vec<f32> {
        let length = sample_count(seconds);
        self.0.resize(self.0.len().max(length), 0.0);
        let overhang = self.0.split_off(length);
        self.add(0, 1.0, &overhang);
        self.level(decibels)
    }

    fn add(&mut self, start: usize, gain: f32, samples: &[f32]) {
        self.0.resize(self.0.len().max(start + samples.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(samples) {
            *sum += gain * sample;
        }
    }

    fn level(mut self, decibels: f32) -> Vec<f32> {
        let gain = 10f32.powf(decibels / 20.0) / self.loudness();
        for sample in &mut self.0 {
            *sample = limit(gain * *sample);
        }
        self.0
    }

    /// The RMS of the loudest moment, leaving out the deep bass that ears and small speakers miss.
    fn loudness(&self) -> f32 {
        let window = sample_count(LOUDNESS_SECONDS);
        let mut ear = Filter::new(Pass::High, 120.0);
        let energy = |chunk: &[f32]| chunk.iter().map(|&sample| ear.apply(sample).powi(2)).sum();
        (self.0.chunks(window).map(energy).fold(0.0, f32::max) / window as f32).sqrt()
    }
}

fn limit(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    let room = CEILING - KNEE;
    if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sample) } else { sample }
}
