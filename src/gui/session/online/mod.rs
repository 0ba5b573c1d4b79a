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

use super::request;
use crate::{
    gui::navigation::follow_trail,
    rules::{Classic, FreeFight},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        visit::close_when_left.run_if(resource_exists::<RoomVisit>),
        visit::listen.run_if(resource_exists::<RoomVisit>),
        relay::relay::<FreeFight>.run_if(resource_exists::<Following<FreeFight>>),
        relay::relay::<Classic>.run_if(resource_exists::<Following<Classic>>),
    );
    let systems = systems.chain().after(request::handle::<FreeFight>).after(request::handle::<Classic>);
    app.add_systems(PreUpdate, systems.before(follow_trail));
}
