//! The sample rate.

pub(crate) const SAMPLE_RATE: u32 = 44_100;
pub(super) const RATE: f32 = SAMPLE_RATE as f32;

pub(super) fn sample_count(seconds: f32) -> usize {
    (seconds * RATE) as usize
}
