//! The one set of poses that moves every scrapper. All of them face right, with y down.

use bevy::math::{FloatExt, Vec2, vec2};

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

const fn glove(across: f32, x: f32, y: f32, angle: f32) -> Glove {
    Glove { across, offset: vec2(x, y), angle, size: 1.0 }
}

impl Pose {
    pub(in crate::gui) const READY: Self = Self {
        mood: Mood::Keen,
        body: Vec2::ZERO,
        lean: 0.03,
        stretch: 1.0,
        gloves: [glove(0.1, 4.0, 34.0, -0.35), glove(1.0, 38.0, -26.0, -0.95)],
        feet: [vec2(-12.0, 0.0), vec2(12.0, 0.0)],
        loose: 0.0,
        spin: 0.0,
    };
    pub(in crate::gui) const WIND_UP: Self = Self {
        mood: Mood::Straining,
        body: vec2(-18.0, 12.0),
        lean: -0.24,
        stretch: 0.9,
        gloves: [Glove { size: 1.15, ..glove(0.0, -42.0, -8.0, -0.1) }, glove(1.0, 26.0, -18.0, -1.1)],
        loose: -0.7,
        ..Self::READY
    };
    pub(in crate::gui) const PUNCH: Self = Self {
        mood: Mood::Shouting,
        body: vec2(16.0, -4.0),
        lean: 0.26,
        stretch: 1.06,
        gloves: [glove(0.0, -10.0, 36.0, 0.5), Glove { size: 1.5, ..glove(1.0, 84.0, -26.0, -0.08) }],
        feet: [vec2(-34.0, -12.0), vec2(30.0, 0.0)],
        loose: 0.8,
        spin: 0.0,
    };
    /// Lets fly with something of its own.
    pub(in crate::gui) const THROW: Self = Self {
        mood: Mood::Shouting,
        body: vec2(6.0, -8.0),
        lean: 0.2,
        stretch: 1.1,
        gloves: [glove(0.0, -44.0, -24.0, -2.3), glove(1.0, 44.0, 26.0, 0.3)],
        feet: [vec2(-26.0, 0.0), vec2(22.0, 0.0)],
        loose: 1.0,
        spin: 0.0,
    };
    pub(in crate::gui) const GUARD: Self = Self {
        mood: Mood::Straining,
        body: vec2(-6.0, 12.0),
        lean: -0.05,
        stretch: 0.93,
        gloves: [
            Glove { size: 1.3, ..glove(1.0, 12.0, 6.0, -1.35) },
            Glove { size: 1.3, ..glove(1.0, 30.0, -46.0, -1.5) },
        ],
        feet: [vec2(-22.0, 0.0), vec2(20.0, 0.0)],
        loose: -0.3,
        spin: 0.0,
    };
    pub(in crate::gui) const HIT: Self = Self {
        mood: Mood::Hurt,
        body: vec2(-26.0, -8.0),
        lean: -0.42,
        stretch: 1.04,
        gloves: [glove(0.0, -44.0, 16.0, 2.7), glove(1.0, 46.0, -14.0, -0.5)],
        feet: [vec2(-4.0, 0.0), vec2(34.0, -30.0)],
        loose: 1.0,
        spin: 0.0,
    };
    pub(in crate::gui) const TIRED: Self = Self {
        mood: Mood::Tired,
        body: vec2(4.0, 12.0),
        lean: 0.15,
        stretch: 0.95,
        gloves: [glove(0.0, -18.0, 46.0, 1.5), glove(1.0, 24.0, 24.0, 0.8)],
        feet: [vec2(-6.0, 0.0), vec2(6.0, 0.0)],
        loose: -0.5,
        spin: 0.0,
    };
    pub(in crate::gui) const OUT: Self = Self {
        mood: Mood::Out,
        body: vec2(-14.0, 30.0),
        lean: -0.36,
        stretch: 0.94,
        gloves: [glove(0.0, -42.0, 40.0, 3.0), glove(1.0, 44.0, 66.0, 0.4)],
        feet: [vec2(44.0, -2.0), vec2(44.0, -8.0)],
        loose: -1.0,
        spin: 0.0,
    };
    pub(in crate::gui) const WIN: Self = Self {
        mood: Mood::Delighted,
        body: vec2(0.0, -8.0),
        lean: -0.04,
        stretch: 1.06,
        gloves: [glove(0.0, -36.0, -84.0, -1.9), glove(1.0, 36.0, -92.0, -1.25)],
        feet: [vec2(-16.0, 0.0), vec2(16.0, 0.0)],
        loose: 0.9,
        spin: 0.0,
    };
    pub(in crate::gui) const GLUM: Self = Self { mood: Mood::Glum, lean: 0.2, loose: -0.9, ..Self::TIRED };
    pub(in crate::gui) const ASLEEP: Self = Self { mood: Mood::Asleep, lean: -0.14, ..Self::TIRED };
    /// In the air, with its knees up.
    pub(in crate::gui) const LEAP: Self = Self {
        mood: Mood::Keen,
        stretch: 1.08,
        gloves: [glove(0.0, -44.0, -30.0, -2.4), glove(1.0, 44.0, -44.0, -0.8)],
        feet: [vec2(-26.0, -18.0), vec2(20.0, -26.0)],
        loose: 0.7,
        ..Self::READY
    };

    #[cfg(test)]
    pub(super) const ALL: [Self; 12] = [
        Self::READY,
        Self::WIND_UP,
        Self::PUNCH,
        Self::THROW,
        Self::GUARD,
        Self::HIT,
        Self::TIRED,
        Self::OUT,
        Self::WIN,
        Self::GLUM,
        Self::ASLEEP,
        Self::LEAP,
    ];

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
