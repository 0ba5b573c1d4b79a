//! How the room stands: the connection, who is away or awaited, and the timer.

use crate::{
    gui::{prelude::*, session::RoomVisit},
    online::{Command, Stage},
    rules::either,
};

/// From here on the timer is hard to miss.
const URGENT_SECONDS: u32 = 10;

/// Whatever needs the player's attention. Most of the time there is nothing.
pub(in crate::gui::screens) fn notices(page: &mut Page, visit: &mut RoomVisit) {
    if let Some(trouble) = &visit.client.trouble {
        let text = format!("{} {}", trouble.say(page.lang), page.say("online-retrying"));
        page.card(theme::RAGE, |page| page.icon_label(icon::PLUGS, theme::TEXT, &text, TextStyle::bold(16.0)));
        return page.announce("connection", &text);
    }
    absences(page, visit);
    if let Some(seconds) = visit.client.seconds(|status| status.seconds_left) {
        let is_mine = visit.client.owes().is_some();
        let text = t!(page.lang, if is_mine { "room-your-time" } else { "room-their-time" }, time = clock(seconds));
        let is_urgent = is_mine && seconds <= URGENT_SECONDS;
        let fill = if is_urgent { theme::RAGE } else { theme::PAPER };
        page.card(fill, |page| page.icon_label(icon::TIMER, theme::TEXT, &text, TextStyle::heavy(17.0)));
        if is_urgent {
            page.announce("timer", &page.say("room-hurry"));
        }
    }
}

/// Names everyone but this player whose answer the room is waiting for.
pub(in crate::gui::screens) fn waiting_for(lang: Lang, visit: &RoomVisit) -> Option<String> {
    let status = visit.client.status()?;
    let [a, b] = visit.corners().names(lang);
    match Side::BOTH.map(|side| visit.client.side != Some(side) && status.is(side, |player| player.owes)) {
        [true, true] => Some(t!(lang, "room-waiting-for-both", a = a, b = b)),
        [true, false] => Some(t!(lang, "room-waiting-for", name = a)),
        [false, true] => Some(t!(lang, "room-waiting-for", name = b)),
        [false, false] => None,
    }
}

/// The room's own lines in a battle's menu.
pub(in crate::gui::screens) fn link_and_timer(page: &mut Page, visit: &mut RoomVisit) {
    let client = &mut visit.client;
    let Some(status) = client.status() else { return };
    page.label(&t!(page.lang, "room-goes-on", watchers = status.watchers), TextStyle::plain(16.0));
    let wants_timer = client.side.map(|side| status.is(side, |player| player.wants_timer));
    let is_fixed = client.spec.as_ref().is_some_and(|spec| either!(spec, spec => spec.timer.is_some()));
    if let Some(wants_timer) = wants_timer.filter(|_| !is_fixed) {
        let (key, command) = match wants_timer {
            true => ("room-timer-off", Command::TimerOff),
            false => ("room-timer-on", Command::TimerOn),
        };
        if page.button(key).named("room-timer").icon(icon::TIMER).enabled(client.is_in()).show(page) {
            client.command(command);
        }
    }
    if page.button("room-copy-for-watchers").icon(icon::LINK).show(page) {
        page.context().copy_text(client.link.to_string());
    }
}

fn absences(page: &mut Page, visit: &mut RoomVisit) {
    let names = visit.corners().names(page.lang);
    let client = &mut visit.client;
    let Some(status) = client.status().filter(|status| !matches!(status.stage, Stage::Waiting | Stage::Over)) else {
        return;
    };
    let away =
        Side::BOTH.into_iter().filter(|&side| client.side != Some(side) && status.is(side, |player| !player.here));
    let text = away.map(|side| t!(page.lang, "room-away", name = &names[side])).collect::<Vec<_>>().join(" ");
    if text.is_empty() {
        return;
    }
    let claim_in = client.seconds(|status| status.claim_in).filter(|_| client.side.is_some());
    page.announce("away", &text);
    page.card(theme::CARDBOARD, |page| {
        page.gap(4.0);
        let wait = claim_in
            .filter(|&seconds| seconds > 0)
            .map(|seconds| t!(page.lang, "room-claim-in", time = clock(seconds)));
        let text = [Some(text), wait].into_iter().flatten().collect::<Vec<_>>().join(" ");
        page.icon_label(icon::PLUGS, theme::TEXT, &text, TextStyle::bold(16.0));
        if claim_in == Some(0) && page.button("room-claim").icon(icon::TROPHY).show(page) {
            client.command(Command::Claim);
        }
    });
}

fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
