//! What the battle screen's parts can change.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::state::ScreenState;
use crate::{
    gui::{
        coaching::Coaching, navigation::Navigation, playback::PlaybackControls, pointer::CentrePointer,
        session::Request,
    },
    rules::Game,
};

#[derive(SystemParam)]
pub(super) struct Controls<'w, G: Game> {
    pub(super) state: ResMut<'w, ScreenState>,
    pub(super) playback: ResMut<'w, PlaybackControls>,
    pub(super) coaching: ResMut<'w, Coaching<G>>,
    pub(super) navigation: ResMut<'w, Navigation>,
    pub(super) pointer: MessageWriter<'w, CentrePointer>,
    requests: MessageWriter<'w, Request<G>>,
}

impl<G: Game> Controls<'_, G> {
    pub(super) fn request(&mut self, request: Request<G>) {
        self.requests.write(request);
    }
}
