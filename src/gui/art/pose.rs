//! How a puppet holds itself. Every pose faces right, with y down.

use bevy::math::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};

/// What a face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Mood {
    Keen,
    Straining,
    Shouting,
    Hurt,
    Tired,
    Out,
    Delighted,
    Glum,
    Asleep,
}

impl Mood {
    pub(crate) const ALL: [Self; 9] = [
        Self::Keen,
        Self::Straining,
        Self::Shouting,
        Self::Hurt,
        Self::Tired,
        Self::Out,
        Self::Delighted,
        Self::Glum,
        Self::Asleep,
    ];

    /// Its group in a file of `assets/faces`.
    pub(super) fn id(self) -> &'static str {
        ["keen", "straining", "shouting", "hurt", "tired", "out", "delighted", "glum", "asleep"][self as usize]
    }
}

/// Pairs are the back limb, then the front one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub(crate) mood: Mood,
    /// How far the body is from its place at rest.
    pub(crate) body: Vec2,
    /// Forwards, in radians.
    pub(crate) lean: f32,
    /// Taller and thinner above 1.
    pub(crate) stretch: f32,
    pub(crate) gloves: [Glove; 2],
    /// How far each foot is from the floor beneath its hip.
    pub(crate) feet: [Vec2; 2],
    /// How far the loose part is flung, from -1 to 1.
    pub(crate) loose: f32,
    /// How far a loose part that spins has turned, in radians.
    pub(crate) spin: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glove {
    /// Where `offset` starts, from the back shoulder (0) to the front one (1), so that a pose fits any width.
    pub(crate) across: f32,
    pub(crate) offset: Vec2,
    /// Clockwise from pointing forwards, in radians.
    pub(crate) angle: f32,
    pub(crate) size: f32,
}

impl Pose {
    /// The pose `share` of the way to `other`. A face can't be half-way, so it changes early.
    #[must_use]
    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        let glove = |limb: usize| {
            let from = self.gloves[limb];
            let to = other.gloves[limb];
            Glove {
                across: from.across.lerp(to.across, share),
                offset: from.offset.lerp(to.offset, share),
                angle: from.angle.lerp(to.angle, share),
                size: from.size.lerp(to.size, share),
            }
        };
        Self {
            mood: if share < 0.25 { self.mood } else { other.mood },
            body: self.body.lerp(other.body, share),
            lean: self.lean.lerp(other.lean, share),
            stretch: self.stretch.lerp(other.stretch, share),
            gloves: [0, 1].map(glove),
            feet: [0, 1].map(|limb| self.feet[limb].lerp(other.feet[limb], share)),
            loose: self.loose.lerp(other.loose, share),
            spin: self.spin.lerp(other.spin, share),
        }
    }
}
