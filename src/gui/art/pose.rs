//! How a puppet holds itself. Every pose faces right, with y down.

use bevy::math::{FloatExt, Vec2};

/// What a face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::gui) enum Mood {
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
    pub(in crate::gui) const ALL: [Self; 9] = [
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
pub(in crate::gui) struct Pose {
    pub(in crate::gui) mood: Mood,
    /// How far the body is from its place at rest.
    pub(in crate::gui) body: Vec2,
    /// Forwards, in radians.
    pub(in crate::gui) lean: f32,
    /// Taller and thinner above 1.
    pub(in crate::gui) stretch: f32,
    pub(in crate::gui) gloves: [Glove; 2],
    /// How far each foot is from the floor beneath its hip.
    pub(in crate::gui) feet: [Vec2; 2],
    /// How far the loose part is flung, from -1 to 1.
    pub(in crate::gui) loose: f32,
    /// How far a loose part that spins has turned, in radians.
    pub(in crate::gui) spin: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::gui) struct Glove {
    /// Where `offset` starts, from the back shoulder (0) to the front one (1), so that a pose fits any width.
    pub(in crate::gui) across: f32,
    pub(in crate::gui) offset: Vec2,
    /// Clockwise from pointing forwards, in radians.
    pub(in crate::gui) angle: f32,
    pub(in crate::gui) size: f32,
}

impl Pose {
    /// The pose `share` of the way to `other`. A face can't be half-way, so it changes early.
    #[must_use]
    pub(in crate::gui) fn toward(self, other: Self, share: f32) -> Self {
        let glove = |limb: usize| {
            let (from, to) = (self.gloves[limb], other.gloves[limb]);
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
