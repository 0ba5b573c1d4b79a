//! Why the window isn't in the room, and what can be done about it.

use super::Departure;
use crate::{
    gui::{prelude::*, screens::menu::main_button, session::RoomVisit},
    online::Code,
};

pub(super) fn draw(page: &mut Page, visit: &mut RoomVisit) -> Option<Departure> {
    let failure = visit.failure()?.clone();
    let is_elsewhere = matches!(failure.code, Some(Code::SeatInUse | Code::Replaced));
    let text = failure.problem.say(page.lang);
    page.scroll("failure", |page| {
        page.boxed(|page| {
            let title = page.say(if is_elsewhere { "room-elsewhere" } else { "room-failed" });
            page.icon_label(icon::PLUGS, theme::RAGE, &title, TextStyle::heavy(26.0));
            page.label(&text, TextStyle::plain(20.0).color(theme::TEXT));
            page.label(&visit.client.link.to_string(), TextStyle::plain(16.0));
        });
    });
    page.announce("room", &text);
    let client = &mut visit.client;
    page.footer(|page| {
        page.row(|row| {
            let retry = row.page.button(if is_elsewhere { "room-play-here" } else { "room-retry" });
            if main_button(row, retry.icon(icon::ARROW_CLOCKWISE)) {
                client.retry();
            }
            if failure.code == Some(Code::SeatInUse) && row.button_right(row.page.button("room-as-another")) {
                client.retry_as_another();
            }
            let forget = row.page.button("room-forget").icon(icon::TRASH);
            (!is_elsewhere && client.has_ticket() && row.button_left(forget)).then_some(Departure::ForGood)
        })
    })
}
