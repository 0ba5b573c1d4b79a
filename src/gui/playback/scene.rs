//! What is on the stage at this instant. Poses are worked out from it alone, so a skip can't leave one wrong.

use bevy::prelude::*;

use super::cue::{Cue, CueMoment};
use crate::{
    gui::art::{Figure, Person},
    rules::{Ending, Side},
};

/// Everything holds still for this long when a blow lands.
const FREEZE_SECONDS: f32 = 0.08;

#[derive(Resource, Default)]
pub(in crate::gui) struct Scene {
    /// False behind menus: the hall is dimmed and empty.
    pub(in crate::gui) lit: bool,
    /// The id of the rival in the blue corner, whose lighting the hall has.
    pub(in crate::gui) host: Option<&'static str>,
    /// `None` for the corners' usual trainers.
    pub(in crate::gui) people: Option<[Person; 2]>,
    pub(in crate::gui) corners: [Stance; 2],
    pub(in crate::gui) playing: Option<Playing>,
    pub(in crate::gui) raining: bool,
    pub(in crate::gui) ending: Option<Ending>,
    /// Stage time, which stands still while paused and runs faster at higher speeds.
    pub(in crate::gui) clock: f64,
    pub(in crate::gui) delta: f32,
    pub(super) frozen: bool,
}

#[derive(Clone, Copy, Default)]
pub(in crate::gui) struct Stance {
    pub(in crate::gui) scrapper: Option<Figure>,
    pub(in crate::gui) guarding: bool,
    pub(in crate::gui) aura: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub(in crate::gui) struct Playing {
    pub(in crate::gui) cue: Cue,
    elapsed: f32,
    landed: bool,
}

impl Playing {
    /// From 0 at the start to 1 at the impact.
    pub(in crate::gui) fn approach(self) -> f32 {
        (self.elapsed / self.cue.timing().0.max(f32::EPSILON)).min(1.0)
    }

    /// From 0 at the impact to 1 at the end; `None` before the impact.
    pub(in crate::gui) fn aftermath(self) -> Option<f32> {
        let (before, after) = self.cue.timing();
        let freeze = if matches!(self.cue, Cue::Strike(_)) { FREEZE_SECONDS } else { 0.0 };
        self.landed.then(|| ((self.elapsed - before - freeze) / (after - freeze).max(f32::EPSILON)).clamp(0.0, 1.0))
    }
}

impl Scene {
    pub(in crate::gui) fn is_moving(&self) -> bool {
        self.lit && !self.frozen
    }

    /// A wave from -1 to 1 that repeats every `period` seconds of stage time.
    pub(in crate::gui) fn wave(&self, period: f32, phase: f32) -> f32 {
        (((self.clock / f64::from(period)).fract() as f32 + phase) * std::f32::consts::TAU).sin()
    }

    /// Whether this frame crosses a multiple of `period` seconds of stage time.
    pub(in crate::gui) fn ticks(&self, period: f32) -> bool {
        self.clock % f64::from(period) < f64::from(self.delta)
    }

    pub(super) fn pass_time(&mut self, seconds: f32, frozen: bool) {
        (self.delta, self.frozen) = (if frozen { 0.0 } else { seconds }, frozen);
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
        let (cue, (before, after)) = (playing.cue, playing.cue.timing());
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
