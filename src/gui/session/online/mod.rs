//! A match that is refereed on a server. What the server reports goes into the feed, as a local referee's would.

mod corners;
mod following;
#[cfg_attr(web, path = "no_host.rs")]
mod host;
mod relay;
mod visit;

use bevy::prelude::*;

pub(crate) use corners::Corners;
pub(crate) use following::Following;
pub(crate) use host::{Host, HostAddress};
pub(crate) use visit::{Arrival, RoomVisit, enter_room, leave_room};

use super::{request, start::Playable};
use crate::{
    gui::navigation::follow_trail,
    rules::{Classic, FreeFight},
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (visit::close_when_left, (visit::listen, game::<FreeFight>, game::<Classic>).chain().run_if(is_visiting));
    let systems = systems.chain().after(request::handle::<FreeFight>).after(request::handle::<Classic>);
    app.add_systems(PreUpdate, systems.before(follow_trail).run_if(is_visiting));
}

fn is_visiting(visit: Option<Res<RoomVisit>>) -> bool {
    visit.is_some()
}

fn game<G: Playable>(world: &mut World) {
    if world.contains_resource::<Following<G>>() {
        relay::relay::<G>(world);
    }
}
