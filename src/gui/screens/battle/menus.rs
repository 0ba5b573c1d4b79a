//! The dialogs over a battle.

use super::{controls::Controls, log, online, state::Menu, visible::Visible};
use crate::{
    gui::{
        cards::{self, MemberCards},
        feed::TurnPhase,
        prelude::*,
        screens::room,
        session::{Mode, Request},
    },
    rules::TEAM_SIZE,
    text::Commentary,
};

pub(super) fn draw<G: MemberCards + Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let Some(menu) = controls.state.menu else {
        controls.state.menu = (page.pressed(Action::Back) || page.pressed(Action::Pause)).then_some(Menu::Paused);
        return;
    };
    let stays_open = match menu {
        Menu::Paused => {
            let title = page.say(if visible.session.is_online() { "menu" } else { "paused" });
            page.dialog("paused", &title, 420.0, |page| page.scroll("paused", |page| paused(page, visible, controls)))
        }
        Menu::Leaving if visible.session.is_online() => online::leaving(page, visible, controls),
        Menu::Leaving => leaving(page, visible, controls),
        Menu::Benches => page.dialog("benches", &page.say("benches-title"), 1256.0, |page| {
            page.scroll("teams", |page| Side::BOTH.into_iter().for_each(|side| bench(page, visible, side)));
            !close(page, Action::Teams)
        }),
        Menu::Log => page.dialog("log", &page.say("log-title"), 820.0, |page| {
            log::whole(page, visible, &mut controls.state);
            !close(page, Action::Log)
        }),
        Menu::TypeChart => {
            let mut open = true;
            cards::type_chart(page, &mut open);
            open
        }
        Menu::TakingOver => taking_over(page, visible, controls),
    };
    if !stays_open {
        controls.state.menu = None;
    }
}

/// The key that opened a dialog closes it too.
fn close(page: &mut Page, key: Action) -> bool {
    page.footer(|page| page.button("close").primary(true).key(Action::Back).show(page)) || page.pressed(key)
}

fn paused<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) -> bool {
    let resume = page.button("resume").icon(icon::PLAY).primary(true).key(Action::Back).show(page);
    if let Some(visit) = controls.room(visible.session) {
        room::link_and_timer(page, visit);
    }
    for (key, symbol, screen) in
        [("title-how-to-play", icon::QUESTION, Screen::HowToPlay), ("title-settings", icon::GEAR, Screen::Settings)]
    {
        if page.button(key).icon(symbol).show(page) {
            controls.go(screen);
        }
    }
    if page.button("leave").icon(icon::DOOR_OPEN).show(page) {
        controls.state.menu = Some(Menu::Leaving);
    }
    !resume && !page.pressed(Action::Pause)
}

fn leaving<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) -> bool {
    let title = page.say("leave-title");
    let (last_resort, request) = match visible.mode {
        Mode::Solo(side) => ("leave-give-up", Request::GiveUp(side)),
        _ => ("leave-abandon", Request::Abandon),
    };
    let answer = if visible.phase == TurnPhase::Over || visible.mode == Mode::Replay {
        Some(1)
    } else if visible.session.is_saved {
        page.question(
            &title,
            &page.say(if visible.session.is_career() { "leave-career" } else { "leave-saved" }),
            &["leave-stay", "leave-for-now", last_resort],
        )
    } else {
        page.question(&title, &page.say("leave-unsaved"), &["leave-stay", "leave"])
    };
    match answer {
        Some(1) => controls.request(Request::Leave),
        Some(2) => controls.request(request),
        _ => {}
    }
    answer.is_none()
}

fn taking_over<G: Game>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) -> bool {
    let answers = ["cancel", "corner-a", "corner-b"];
    let answer = page.question(&page.say("viewer-take-over"), &page.say("viewer-take-over-text"), &answers);
    if let Some(place @ 1..) = answer {
        controls.request(Request::TakeOver(visible.shown.rows, Side::BOTH[place - 1]));
    }
    answer.is_none()
}

fn bench<G: MemberCards>(page: &mut Page, visible: &Visible<G>, side: Side) {
    let Visible { setup, state, .. } = *visible;
    let is_in_order = !G::SECRET_LINEUP || visible.mode == Mode::Solo(side) || visible.scene.ending.is_some();
    let note = if is_in_order { String::new() } else { page.say("benches-order-hidden") };
    let out = visible.shown.opened.then(|| G::active_slot(state, side));
    page.gap(6.0);
    page.figure(&visible.names[side], TextStyle::heavy(19.0).color(theme::corner(side)), &note, TextStyle::plain(16.0));
    G::keepsakes(page, setup.member(side, 0));
    page.grid(170.0, 0..TEAM_SIZE, |page, slot| {
        let Some(member) = setup.team(side).nth(slot) else { return };
        let tile = Tile { selected: out == Some(slot), only_informs: true, ..Tile::default() };
        let name = format!("{}-member-{}", side.id(), slot + 1);
        cards::small::<G>(page, &name, member, G::member_hp(state, side, slot), &setup.rules, tile, |_| {});
    });
}
