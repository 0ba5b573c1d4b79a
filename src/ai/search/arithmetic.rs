//! Small sums that both searches use.

/// The score, between 0 and 1, that a lead is worth. Its slow tails keep a won battle worth improving.
#[inline]
pub(in crate::ai) fn score_of(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

#[inline]
pub(in crate::ai) fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// One instruction, where `f32::min` takes four to look out for NaN.
#[inline(always)]
pub(in crate::ai) fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// Shares that add up to 1, from weights that aren't all 0.
#[inline]
pub(in crate::ai) fn normalised<const N: usize>(weights: [f32; N]) -> [f32; N] {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

pub(in crate::ai) fn percent(share: f32) -> u8 {
    (share * 100.0).round() as u8
}
