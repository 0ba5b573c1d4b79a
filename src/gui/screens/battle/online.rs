//! What the battle screen adds for a battle in a room.

use super::{controls::Controls, visible::Visible};
use crate::{
    data::FileFormat,
    gui::{
        feed::TurnPhase,
        prelude::*,
        screens::room::{self, Departure},
        session::{Next, Request, RoomVisit},
    },
    online::{Answer, Command, Stage},
};

pub(super) fn notices<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    if let Some(visit) = controls.room(visible.session) {
        // A quick click on "Claim" gives no order.
        let ignored_clicks = std::mem::take(&mut page.ignores_clicks);
        room::notices(page, visit);
        page.ignores_clicks = ignored_clicks;
    }
}

/// Who is being waited for, once all that has happened has been shown. `None` for a battle at this machine.
pub(super) fn waiting_for<G: Game>(page: &Page, visible: &Visible<G>, controls: &mut Controls<G>) -> Option<String> {
    let visit = controls.room(visible.session).filter(|_| visible.pace.is_caught_up())?;
    let text = room::waiting_for(page.lang, visit).unwrap_or_else(|| page.say("room-waiting-for-server"));
    page.announce("waiting", &text);
    Some(text)
}

/// The way on from a result, if the room has one for this player, and whether it can be taken now. It stays when it
/// has been, so that no other button slides under the pointer.
pub(super) fn next(visit: &RoomVisit) -> Option<(Next, bool)> {
    let side = visit.client.side?;
    let status = visit.client.status().filter(|status| status.is(side.foe(), |foe| !foe.left))?;
    Some(match status.stage {
        Stage::Over => (Next::Rematch, visit.client.is_in() && status.is(side, |own| !own.wants_rematch)),
        _ => (Next::Deal, visit.owes() == Some(Stage::Between)),
    })
}

/// Returns what is left for the session to do.
pub(super) fn follow<G: FileFormat>(page: &mut Page, visit: &mut RoomVisit, next: Next) -> Option<Next> {
    match next {
        Next::Deal => _ = page.profile.or_report(visit.client.answer(&Answer::<G>::Ready)),
        Next::Rematch => visit.client.command(Command::Rematch),
        _ => return Some(next),
    }
    None
}

/// What the others are doing about another battle. A series that its score has left open may have been given up.
pub(super) fn after_result(page: &mut Page, series_is_open: bool, visit: &mut RoomVisit) {
    let Some(status) = visit.client.status() else { return };
    let names = visit.corners().names(page.lang);
    let lang = page.lang;
    let line = |side: Side| {
        let player = status.player(side).filter(|_| status.stage == Stage::Over)?;
        let name = &names[side];
        match visit.client.side == Some(side) {
            true => player.wants_rematch.then(|| t!(lang, "room-rematch-offered", name = &names[side.foe()])),
            false if player.left => Some(t!(lang, "room-has-left", name = name)),
            false if !player.here => Some(t!(lang, "room-away", name = name)),
            false => player.wants_rematch.then(|| t!(lang, "room-wants-rematch", name = name)),
        }
    };
    let waiting = room::waiting_for(lang, visit).filter(|_| visit.owes().is_none());
    let walkover =
        status.winner.filter(|_| series_is_open).map(|side| t!(lang, "online-match-won", name = &names[side]));
    let text = Side::BOTH.into_iter().filter_map(line).chain(walkover).chain(waiting).collect::<Vec<_>>().join(" ");
    // A host who has left has taken the server along, which is no fault.
    let is_deserted = Side::BOTH.into_iter().any(|side| status.is(side, |player| player.left));
    if !text.is_empty() {
        page.icon_label(icon::USERS, theme::GOLD, &text, TextStyle::heavy(17.0));
        page.announce("waiting", &text);
    }
    if !is_deserted {
        room::notices(page, visit);
    }
}

/// Returns whether the question is still open.
pub(super) fn leaving<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) -> bool {
    let Some(visit) = controls.room(visible.session) else { return false };
    let side = visit.client.side;
    let is_fighting = visible.phase != TurnPhase::Over && matches!(visit.stage(), Some(Stage::Lineup | Stage::Battle));
    let departure = room::ask_to_leave(page, visit, is_fighting);
    match (departure, side) {
        (Some(Departure::ForNow), _) => controls.request(Request::Leave),
        (Some(Departure::ForGood), _) => controls.request(Request::Abandon),
        (Some(Departure::Resign), Some(side)) => controls.request(Request::GiveUp(side)),
        _ => {}
    }
    departure.is_none()
}
