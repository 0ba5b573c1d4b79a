//! What the battle screen's parts can change.

use bevy::ecs::system::SystemParam;

use super::state::ScreenState;
use crate::gui::{
    playback::PlaybackControls,
    pointer::CentrePointer,
    prelude::*,
    session::{Coaching, Request},
};

#[derive(SystemParam)]
pub(super) struct Controls<'w, 's, G: Game> {
    pub(super) state: ResMut<'w, ScreenState>,
    pub(super) playback: ResMut<'w, PlaybackControls>,
    pub(super) coaching: ResMut<'w, Coaching<G>>,
    pub(super) pointer: MessageWriter<'w, CentrePointer>,
    requests: MessageWriter<'w, Request<G>>,
    commands: Commands<'w, 's>,
}

impl<G: Game> Controls<'_, '_, G> {
    pub(super) fn request(&mut self, request: Request<G>) {
        self.requests.write(request);
    }

    /// Opens a screen over the battle, which waits.
    pub(super) fn go(&mut self, screen: Screen) {
        self.commands.queue(move |world: &mut World| world.resource_mut::<Navigation>().go(screen));
    }
}
