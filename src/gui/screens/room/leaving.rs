//! The question put to someone who wants to leave a room.

use crate::{
    gui::{prelude::*, session::RoomVisit},
    online::Stage,
};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::gui::screens) enum Departure {
    Stay,
    /// The seat is kept, if it still matters.
    ForNow,
    /// Stays to see the result.
    Resign,
    ForGood,
}

/// `None` until it is answered. Nobody is asked who has nothing to lose.
pub(in crate::gui::screens) fn ask_to_leave(
    page: &mut Page,
    visit: &RoomVisit,
    is_fighting: bool,
) -> Option<Departure> {
    if !visit.has_stake() || visit.failure().is_some() {
        return Some(Departure::ForNow);
    }
    let is_under_way = !matches!(visit.stage(), None | Some(Stage::Waiting));
    let sentences = [
        Some("room-leave-kept"),
        visit.host.is_some().then_some("room-leave-hosting"),
        is_under_way.then_some("room-leave-claim"),
    ];
    let text = sentences.into_iter().flatten().map(|key| page.say(key)).collect::<Vec<_>>().join(" ");
    let (last_key, last_resort) = match (is_fighting && visit.client.is_in(), is_under_way) {
        (true, _) => ("leave-give-up", Departure::Resign),
        (false, true) => ("room-concede", Departure::ForGood),
        (false, false) => ("room-leave-for-good", Departure::ForGood),
    };
    let answer = page.question(&page.say("room-leave-title"), &text, &["leave-stay", "leave-for-now", last_key])?;
    Some([Departure::Stay, Departure::ForNow, last_resort][answer])
}
