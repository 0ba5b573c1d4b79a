//! What the screen may show: the battle as far as it has been played back.

use crate::{
    data::SeriesScore,
    gui::{
        art::Person,
        feed::TurnPhase,
        playback::{Cue, Pace, Scene, Shown},
        prelude::*,
        session::{Mode, Session},
    },
    rules::{Setup, View},
    text::Narrator,
};

pub(super) struct Visible<'a, G: Game> {
    pub(super) session: &'a Session<G>,
    pub(super) mode: Mode,
    /// Any line-up that is still secret is sorted.
    pub(super) setup: &'a Setup<G>,
    pub(super) state: &'a G::State,
    pub(super) shown: &'a Shown<G>,
    pub(super) scene: &'a Scene,
    pub(super) pace: &'a Pace,
    pub(super) names: [String; 2],
    pub(super) phase: TurnPhase,
    /// Which people have yet to answer.
    pub(super) awaited: [bool; 2],
}

impl<G: Game> Visible<'_, G> {
    pub(super) fn narrator(&self, lang: Lang) -> Narrator<'_, G> {
        Narrator { lang, setup: self.setup, names: &self.names }
    }

    pub(super) fn view(&self, side: Side) -> View<'_, G> {
        self.shown.battle.view(side)
    }

    pub(super) fn person(&self, side: Side) -> Person {
        self.scene.person(side)
    }

    /// Whether the cards are turning over, and the state shown is still the last turn's.
    pub(super) fn is_between_turns(&self) -> bool {
        self.scene.playing.is_some_and(|playing| playing.cue == Cue::Reveal && playing.aftermath().is_none())
    }

    pub(super) fn shows_result(&self) -> bool {
        self.phase == TurnPhase::Over && self.pace.is_caught_up() && self.mode != Mode::Replay
    }

    /// The battle is decided before its last blow is shown, and the score mustn't tell.
    pub(super) fn score(&self) -> SeriesScore {
        if self.scene.ending.is_some() { self.session.score() } else { self.session.earlier }
    }

    /// The first person who has yet to answer, once all that came before has been shown.
    pub(super) fn chooser(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.awaited[side] && self.pace.is_caught_up())
    }
}
