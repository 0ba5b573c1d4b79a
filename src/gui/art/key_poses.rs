//! The one set of poses that moves every scrapper.

use bevy::math::{Vec2, vec2};

use super::pose::{Glove, Mood, Pose};

const fn glove(across: f32, x: f32, y: f32, angle: f32) -> Glove {
    Glove { across, offset: vec2(x, y), angle, size: 1.0 }
}

impl Pose {
    pub(crate) const READY: Self = Self {
        mood: Mood::Keen,
        body: Vec2::ZERO,
        lean: 0.03,
        stretch: 1.0,
        gloves: [glove(0.12, 10.0, 44.0, -0.15), glove(1.0, 39.0, -28.0, -0.9)],
        feet: [vec2(-12.0, 0.0), vec2(12.0, 0.0)],
        loose: 0.0,
        spin: 0.0,
    };
    pub(crate) const WIND_UP: Self = Self {
        mood: Mood::Straining,
        body: vec2(-18.0, 12.0),
        lean: -0.24,
        stretch: 0.9,
        gloves: [Glove { size: 1.15, ..glove(0.0, -54.0, -22.0, -0.7) }, glove(1.0, 36.0, -18.0, -1.1)],
        loose: -0.7,
        ..Self::READY
    };
    pub(crate) const PUNCH: Self = Self {
        mood: Mood::Shouting,
        body: vec2(16.0, -4.0),
        lean: 0.26,
        stretch: 1.06,
        gloves: [glove(0.0, -34.0, 34.0, 2.2), Glove { size: 1.5, ..glove(1.0, 112.0, -26.0, -0.08) }],
        feet: [vec2(-34.0, -12.0), vec2(30.0, 0.0)],
        loose: 0.8,
        spin: 0.0,
    };
    /// Lets fly with something of its own.
    pub(crate) const THROW: Self = Self {
        mood: Mood::Shouting,
        body: vec2(6.0, -8.0),
        lean: 0.2,
        stretch: 1.1,
        gloves: [glove(0.0, -44.0, -24.0, -2.3), glove(1.0, 44.0, 26.0, 0.3)],
        feet: [vec2(-26.0, 0.0), vec2(22.0, 0.0)],
        loose: 1.0,
        spin: 0.0,
    };
    pub(crate) const GUARD: Self = Self {
        mood: Mood::Straining,
        body: vec2(-6.0, 12.0),
        lean: -0.05,
        stretch: 0.93,
        gloves: [
            Glove { size: 1.3, ..glove(1.0, 26.0, 10.0, -0.8) },
            Glove { size: 1.3, ..glove(1.0, 40.0, -46.0, -1.4) },
        ],
        feet: [vec2(-22.0, 0.0), vec2(20.0, 0.0)],
        loose: -0.3,
        spin: 0.0,
    };
    pub(crate) const HIT: Self = Self {
        mood: Mood::Hurt,
        body: vec2(-26.0, -8.0),
        lean: -0.42,
        stretch: 1.04,
        gloves: [glove(0.0, -44.0, 16.0, 2.7), glove(1.0, 46.0, -14.0, -0.5)],
        feet: [vec2(-4.0, 0.0), vec2(34.0, -30.0)],
        loose: 1.0,
        spin: 0.0,
    };
    pub(crate) const TIRED: Self = Self {
        mood: Mood::Tired,
        body: vec2(4.0, 12.0),
        lean: 0.15,
        stretch: 0.95,
        gloves: [glove(0.0, -24.0, 52.0, 1.6), glove(1.0, 34.0, 30.0, 0.8)],
        feet: [vec2(-6.0, 0.0), vec2(6.0, 0.0)],
        loose: -0.5,
        spin: 0.0,
    };
    pub(crate) const OUT: Self = Self {
        mood: Mood::Out,
        body: vec2(-14.0, 30.0),
        lean: -0.36,
        stretch: 0.94,
        gloves: [glove(0.0, -42.0, 40.0, 3.0), glove(1.0, 44.0, 66.0, 0.4)],
        feet: [vec2(44.0, -2.0), vec2(44.0, -8.0)],
        loose: -1.0,
        spin: 0.0,
    };
    pub(crate) const WIN: Self = Self {
        mood: Mood::Delighted,
        body: vec2(0.0, -8.0),
        lean: -0.04,
        stretch: 1.06,
        gloves: [glove(0.0, -36.0, -84.0, -1.9), glove(1.0, 36.0, -92.0, -1.25)],
        feet: [vec2(-16.0, 0.0), vec2(16.0, 0.0)],
        loose: 0.9,
        spin: 0.0,
    };
    pub(crate) const GLUM: Self = Self { mood: Mood::Glum, lean: 0.2, loose: -0.9, ..Self::TIRED };
    pub(crate) const ASLEEP: Self = Self { mood: Mood::Asleep, lean: -0.14, ..Self::TIRED };
    /// In the air, with its knees up.
    pub(crate) const LEAP: Self = Self {
        mood: Mood::Keen,
        stretch: 1.08,
        gloves: [glove(0.0, -44.0, -30.0, -2.4), glove(1.0, 44.0, -44.0, -0.8)],
        feet: [vec2(-26.0, -18.0), vec2(20.0, -26.0)],
        loose: 0.7,
        ..Self::READY
    };

    /// Closing in, with the front glove cocked.
    pub(crate) const DASH: Self = Self {
        lean: 0.2,
        gloves: [glove(0.0, -36.0, 24.0, 1.2), Glove { size: 1.2, ..glove(1.0, 46.0, -4.0, -0.3) }],
        loose: -1.0,
        ..Self::READY
    };
    /// A punch downwards, from the air.
    pub(crate) const OVERHAND: Self = Self {
        lean: 0.42,
        gloves: [glove(0.0, -44.0, -10.0, -2.6), Glove { size: 1.5, ..glove(1.0, 100.0, 6.0, 0.25) }],
        feet: [vec2(-44.0, -34.0), vec2(-14.0, -10.0)],
        ..Self::PUNCH
    };
    pub(crate) const DUCK: Self = Self {
        mood: Mood::Straining,
        body: vec2(0.0, 26.0),
        lean: 0.0,
        stretch: 0.8,
        gloves: [glove(0.0, -34.0, -26.0, -1.8), glove(1.0, 34.0, -26.0, -1.35)],
        feet: [vec2(-30.0, 0.0), vec2(30.0, 0.0)],
        loose: -0.8,
        spin: 0.0,
    };
    pub(crate) const FLEX: Self = Self {
        body: vec2(0.0, 6.0),
        stretch: 1.0,
        gloves: [glove(0.0, -52.0, -48.0, -1.3), glove(1.0, 52.0, -48.0, -1.85)],
        loose: 1.0,
        ..Self::DUCK
    };
    pub(crate) const SHRUG: Self = Self {
        mood: Mood::Glum,
        gloves: [glove(0.0, -56.0, -8.0, -2.7), glove(1.0, 56.0, -8.0, -0.45)],
        ..Self::READY
    };
    /// Holds something heavy over its head.
    pub(crate) const HEAVE: Self = Self { gloves: Self::WIN.gloves, ..Self::WIND_UP };
    /// Leans into the kick of a jet.
    pub(crate) const BRACE: Self = Self {
        body: vec2(-8.0, 10.0),
        stretch: 0.96,
        gloves: [glove(0.0, -46.0, 22.0, 2.8), glove(1.0, 14.0, 40.0, 1.0)],
        ..Self::THROW
    };
    /// Head down, with its arms flung back.
    pub(crate) const RAM: Self = Self {
        lean: 0.5,
        gloves: [glove(0.0, -56.0, 6.0, 3.1), glove(1.0, -14.0, 44.0, 1.9)],
        loose: 1.0,
        ..Self::PUNCH
    };
    pub(crate) const WHIRL: Self = Self {
        mood: Mood::Shouting,
        gloves: [glove(0.0, -62.0, -14.0, -3.0), glove(1.0, 62.0, -14.0, -0.1)],
        ..Self::LEAP
    };

    #[cfg(any(test, feature = "tools"))]
    pub(super) const ALL: &[Self] = [
        [Self::READY, Self::WIND_UP, Self::DASH, Self::PUNCH, Self::OVERHAND, Self::THROW, Self::GUARD],
        [Self::HIT, Self::TIRED, Self::OUT, Self::WIN, Self::GLUM, Self::ASLEEP, Self::LEAP],
        [Self::DUCK, Self::FLEX, Self::SHRUG, Self::HEAVE, Self::BRACE, Self::RAM, Self::WHIRL],
    ]
    .as_flattened();
}
