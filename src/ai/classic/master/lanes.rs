//! Arithmetic that the compiler can do on several figures at once.

/// A figure for each place in a team, padded so that the compiler works on several at once.
pub(super) type Lanes = [f32; 8];

/// One instruction, where `f32::max` spends more on looking for NaN.
#[inline]
pub(super) fn larger(x: f32, y: f32) -> f32 {
    if x > y { x } else { y }
}

#[inline]
pub(super) fn smaller(x: f32, y: f32) -> f32 {
    if x < y { x } else { y }
}
