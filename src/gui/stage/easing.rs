//! Shapes for movement in time.

use std::f32::consts::{PI, TAU};

use bevy::math::Vec2;

use crate::gui::art::Pose;

/// How far `time` is through a span, from 0 before it to 1 after it.
pub(super) fn span(time: f32, start: f32, end: f32) -> f32 {
    ((time - start) / (end - start)).clamp(0.0, 1.0)
}

/// Starts and stops gently.
pub(super) fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Starts at full speed, and stops gently.
pub(super) fn sudden(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(2)
}

/// Rises from 0 to 1 and falls back.
pub(super) fn arch(share: f32) -> f32 {
    (share * PI).sin().max(0.0)
}

/// Swings to and fro, and dies away.
pub(super) fn wobble(share: f32) -> f32 {
    (share * 2.0 * TAU).sin() * (1.0 - share)
}

/// A point on a jump or a throw that rises `height` above the straight way.
pub(super) fn arc(from: Vec2, to: Vec2, height: f32, share: f32) -> Vec2 {
    from.lerp(to, share) - Vec2::Y * height * 4.0 * share * (1.0 - share)
}

/// The pose at `time`, starting from `first` at 0 and passing through each key at its time.
pub(super) fn keyed(time: f32, first: Pose, keys: &[(f32, Pose)]) -> Pose {
    let mut start = 0.0;
    let mut from = first;
    for &(end, to) in keys {
        if time < end {
            return from.toward(to, smooth(span(time, start, end)));
        }
        start = end;
        from = to;
    }
    from
}
