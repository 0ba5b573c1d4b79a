//! What is on the stage at this instant. Poses are worked out from it alone, so a skip can't leave one wrong.

use bevy::prelude::*;

use super::{
    cue::{Cue, CueMoment},
    stance::Stance,
};
use crate::{
    career::Keepsake,
    gui::art::{Person, Venue},
    rules::{Ending, Outcome, Side},
};

/// Everything holds still for this long when a blow lands.
const FREEZE_SECONDS: f32 = 0.08;

#[derive(Resource, Default)]
pub(crate) struct Scene {
    /// False behind menus: the hall is dimmed and empty.
    pub(crate) lit: bool,
    /// True behind the title, where those on the stage belong to no battle.
    pub(crate) sparring: bool,
    pub(crate) venue: Venue,
    /// `None` for the corners' usual trainers.
    pub(crate) people: Option<[Person; 2]>,
    /// The side of a person who plays alone, whose loss gets no confetti.
    pub(crate) lone_player: Option<Side>,
    pub(crate) corners: [Stance; 2],
    pub(crate) keepsakes: [Vec<&'static Keepsake>; 2],
    /// Whether the rival is giving away its next order.
    pub(crate) shows_tell: bool,
    pub(crate) playing: Option<Playing>,
    pub(crate) raining: bool,
    pub(crate) ending: Option<Ending>,
    /// Stage time, which stands still while paused and runs faster at higher speeds.
    pub(crate) clock: f64,
    pub(crate) delta: f32,
    pub(super) frozen: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Playing {
    pub(crate) cue: Cue,
    elapsed: f32,
    landed: bool,
}

impl Playing {
    /// From 0 at the start to 1 at the impact.
    pub(crate) fn approach(self) -> f32 {
        (self.elapsed / self.cue.timing().0.max(f32::EPSILON)).min(1.0)
    }

    /// From 0 at the impact to 1 at the end; `None` before the impact.
    pub(crate) fn aftermath(self) -> Option<f32> {
        let (before, after) = self.cue.timing();
        let freeze = freeze_seconds(self.cue);
        self.landed.then(|| ((self.elapsed - before - freeze) / (after - freeze).max(f32::EPSILON)).clamp(0.0, 1.0))
    }

    /// From 0 at the start, through 1 at the impact, to 2 at the end.
    pub(crate) fn progress(self) -> f32 {
        self.aftermath().map_or(self.approach(), |after| 1.0 + after)
    }

    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn at(cue: Cue, progress: f32) -> Self {
        let (before, after) = cue.timing();
        let freeze = freeze_seconds(cue);
        let elapsed =
            if progress <= 1.0 { before * progress } else { before + freeze + (after - freeze) * (progress - 1.0) };
        Self { cue, elapsed, landed: progress >= 1.0 }
    }
}

fn freeze_seconds(cue: Cue) -> f32 {
    if matches!(cue, Cue::Strike(_)) { FREEZE_SECONDS } else { 0.0 }
}

impl Scene {
    pub(crate) fn person(&self, side: Side) -> Person {
        self.people.map_or(Person::usual(side), |people| people[side])
    }

    pub(crate) fn has_won(&self, side: Side) -> bool {
        self.ending.is_some_and(|ending| ending.outcome() == Outcome::Win(side))
    }

    pub(crate) fn has_lost(&self, side: Side) -> bool {
        self.corners[side].beaten || self.has_won(side.foe()) || self.ending == Some(Ending::DoubleKnockOut)
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.lit && !self.frozen
    }

    /// A wave from -1 to 1 that repeats every `period` seconds of stage time.
    pub(crate) fn wave(&self, period: f32, phase: f32) -> f32 {
        (((self.clock / f64::from(period)).fract() as f32 + phase) * std::f32::consts::TAU).sin()
    }

    /// Whether this frame crosses a multiple of `period` seconds of stage time.
    pub(super) fn ticks(&self, period: f32) -> bool {
        self.clock % f64::from(period) < f64::from(self.delta)
    }

    pub(super) fn pass_time(&mut self, seconds: f32, frozen: bool) {
        self.delta = if frozen { 0.0 } else { seconds };
        self.frozen = frozen;
        self.clock += f64::from(self.delta);
    }

    pub(super) fn start(&mut self, cue: Cue, moments: &mut MessageWriter<CueMoment>) {
        self.playing = Some(Playing { cue, elapsed: 0.0, landed: false });
        moments.write(CueMoment::Start(cue));
        if let Cue::Guard(side) = cue {
            self.corners[side].guarding = true;
        }
    }

    /// Moves the cue on by this frame's time. Returns whether its impact came in it.
    pub(super) fn advance(&mut self, moments: &mut MessageWriter<CueMoment>) -> bool {
        let Some(playing) = &mut self.playing else { return false };
        let cue = playing.cue;
        let (before, after) = playing.cue.timing();
        playing.elapsed += self.delta;
        let lands = !playing.landed && playing.elapsed >= before;
        playing.landed |= lands;
        if playing.elapsed >= before + after {
            self.playing = None;
        }
        if lands {
            moments.write(CueMoment::Impact(cue));
            self.land(cue);
        }
        lands
    }

    fn land(&mut self, cue: Cue) {
        match cue {
            Cue::Faint(side) | Cue::Recall(side) => self.corners[side] = Stance::default(),
            Cue::Rage(_) | Cue::End(_) => Side::BOTH.into_iter().for_each(|side| self.corners[side].guarding = false),
            _ => {}
        }
        if let Cue::End(ending) = cue {
            self.ending = Some(ending);
        }
    }
}
