//! The dialogs over a battle: the pause menu, leaving, and both benches.

use bevy_egui::egui::vec2;

use super::{Controls, Presented, Seen, viewer::take_over};
use crate::{
    gui::{
        battle::{Picked, TurnPhase},
        cards,
        keys::Action,
        navigation::Screen,
        widgets::{
            Button, Ink, Page, area, cells,
            theme::{self, icon},
        },
    },
    rules::{Fault, Side, TEAM_SIZE},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Menu {
    Paused,
    Leaving,
    Benches,
    TakingOver,
}

pub(super) fn draw<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    controls.table.menu = match controls.table.menu {
        None => (page.pressed(Action::Back) || page.pressed(Action::Pause)).then_some(Menu::Paused),
        Some(Menu::Paused) => page.dialog(&page.say("paused"), vec2(400.0, 330.0), paused),
        Some(Menu::Leaving) => leaving(page, seen, controls),
        Some(Menu::Benches) => page.dialog(&page.say("benches-title"), vec2(1250.0, 660.0), |page| benches(page, seen)),
        Some(Menu::TakingOver) => {
            let answers = ["cancel", "corner-a", "corner-b"];
            let answer = page.question(&page.say("viewer-take-over"), &page.say("viewer-take-over-text"), &answers);
            if let Some(place @ 1..) = answer {
                controls.commands.queue(take_over(seen.plan, seen.record, seen.show.rows, Side::BOTH[place - 1]));
            }
            answer.is_none().then_some(Menu::TakingOver)
        }
    };
}

fn paused(page: &mut Page) -> Option<Menu> {
    let buttons = [
        Button::new(page.say("resume")).icon(icon::PLAY).primary(true).key(Action::Back),
        Button::new(page.say("title-how-to-play")).icon(icon::QUESTION),
        Button::new(page.say("title-settings")).icon(icon::GEAR),
        Button::new(page.say("leave")).icon(icon::DOOR_OPEN),
    ];
    let mut rects = cells(area(28.0, 72.0, 344.0, 232.0), 1, buttons.len(), 10.0);
    let [resume, help, settings, leave] =
        buttons.map(|button| rects.next().is_some_and(|rect| button.show(page, rect)));
    if help || settings {
        page.navigation.go(if help { Screen::HowToPlay } else { Screen::Settings });
    }
    if leave { Some(Menu::Leaving) } else { (!resume && !page.pressed(Action::Pause)).then_some(Menu::Paused) }
}

fn leaving<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) -> Option<Menu> {
    let saved = controls.save.is_current;
    let title = page.say("leave-title");
    let answer = match seen.plan.lone_human() {
        _ if seen.phase == TurnPhase::Over || seen.plan.script().is_some() => Some(1),
        _ if !saved => page.question(&title, &page.say("leave-unsaved"), &["leave-stay", "leave"]),
        Some(_) => page.question(&title, &page.say("leave-saved"), &["leave-stay", "leave-for-now", "leave-give-up"]),
        None => page.question(&title, &page.say("leave-saved"), &["leave-stay", "leave-for-now", "leave-abandon"]),
    };
    match (answer, seen.plan.lone_human()) {
        (None, _) => return Some(Menu::Leaving),
        (Some(0), _) => {}
        (Some(1), _) if seen.plan.script().is_some() => page.navigation.back(),
        (Some(1), _) => page.navigation.home(),
        (_, Some(side)) => {
            controls.picks.write(Picked { side, pick: Err(Fault::resign("")) });
        }
        (_, None) => {
            controls.save.discard();
            page.navigation.home();
        }
    }
    None
}

fn benches<G: Presented>(page: &mut Page, seen: &Seen<G>) -> Option<Menu> {
    let (setup, state) = (&seen.record.setup, &seen.show.state);
    for (side, column) in Side::BOTH.into_iter().zip(cells(area(24.0, 64.0, 1202.0, 574.0), 2, 1, 14.0)) {
        // Only a player alone at the screen may see an order that is still secret, and only their own.
        let ordered = !G::SECRET_LINEUP || seen.plan.lone_human() == Some(side) || seen.tableau.ending.is_some();
        let out = seen.show.opened.then(|| G::active_slot(state, side));
        let mut slots: Vec<_> = (0..setup.team_size(side)).collect();
        let still_hidden = out.map_or(0, |out| (out + 1).min(slots.len()));
        if !ordered {
            seen.hide_order(side, &mut slots[still_hidden..]);
        }
        let heading = column.with_max_y(column.top() + 30.0);
        page.text(heading, &seen.names[side], Ink::heavy(19.0).color(theme::corner(side)));
        if !ordered {
            page.text(heading, &page.say("benches-order-hidden"), Ink::plain(14.0).right());
        }
        for (slot, rect) in slots.into_iter().zip(cells(column.with_min_y(heading.bottom() + 6.0), 1, TEAM_SIZE, 6.0)) {
            page.fill(rect, 10.0, theme::CARD);
            if out == Some(slot) {
                page.outline(rect, 10.0, 2.0, theme::corner(side));
            }
            cards::row::<G>(page, rect, setup.member(side, slot), G::member_hp(state, side, slot));
        }
    }
    let close =
        Button::new(page.say("close")).primary(true).key(Action::Back).show(page, area(1066.0, 16.0, 160.0, 40.0));
    (!close && !page.pressed(Action::Teams)).then_some(Menu::Benches)
}
