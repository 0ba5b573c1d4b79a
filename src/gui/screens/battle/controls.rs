//! What the battle screen's parts can change.

use bevy::ecs::system::SystemParam;

use super::state::{Choosing, ScreenState};
use crate::gui::{
    feed::Pick,
    playback::PlaybackControls,
    prelude::*,
    session::{Coaching, Request, RoomVisit, Session},
    stage::Framing,
};

#[derive(SystemParam)]
pub(super) struct Controls<'w, 's, G: Game> {
    pub(super) state: ResMut<'w, ScreenState>,
    pub(super) playback: ResMut<'w, PlaybackControls>,
    pub(super) coaching: ResMut<'w, Coaching<G>>,
    pub(super) framing: ResMut<'w, Framing>,
    visit: Option<ResMut<'w, RoomVisit>>,
    requests: MessageWriter<'w, Request<G>>,
    commands: Commands<'w, 's>,
}

impl<G: Game> Controls<'_, '_, G> {
    pub(super) fn request(&mut self, request: Request<G>) {
        self.requests.write(request);
    }

    /// The room that the session's battle is in, if it is in one.
    pub(super) fn room(&mut self, session: &Session<G>) -> Option<&mut RoomVisit> {
        self.visit.as_deref_mut().filter(|_| session.is_online())
    }

    /// Sends a pick, and leaves nothing for the next player to read it from: no open cards, and no focus.
    pub(super) fn pick(&mut self, page: &Page, side: Side, pick: Pick<G>) {
        self.request(Request::Pick(side, pick));
        self.state.choosing = Choosing::default();
        self.state.seated = None;
        page.drop_focus();
    }

    /// Opens a screen over the battle, which waits.
    pub(super) fn go(&mut self, screen: Screen) {
        self.commands.queue(move |world: &mut World| world.resource_mut::<Navigation>().go(screen));
    }
}
