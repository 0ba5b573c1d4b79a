//! Two people taking turns at one screen.

use bevy_egui::egui::Color32;

use super::{Controls, Seen, director::Table, menus::Menu};
use crate::{
    data::Record,
    gui::{
        art::{Gesture, Person, Picture},
        battle::{Plan, TurnPhase},
        cards::Carded,
        keys::Action,
        show::Show,
        widgets::{
            Button, Ink, Page, area,
            theme::{self, icon},
        },
    },
    lang::t,
    rules::Side,
};

/// Whether both people have a secret to give now. One choice on its own needs no hiding.
pub(super) fn is_needed<G: Carded>(plan: &Plan<G>, phase: TurnPhase, record: &Record<G>, show: &Show<G>) -> bool {
    let both_choose = || Side::BOTH.into_iter().all(|side| !G::legal(&record.setup, &show.state, side).must_pass());
    plan.is_hot_seat() && !plan.shared_keys && (phase == TurnPhase::TeamOrder || (phase.waits::<G>() && both_choose()))
}

/// The first to choose a turn's order is only invited, so that both can still see how the last turn ended.
pub(super) fn is_drawn<G: Carded>(seen: &Seen<G>, table: &Table) -> bool {
    seen.rested.is_some()
        && is_needed(seen.plan, seen.phase, seen.record, seen.show)
        && match seen.first_awaited() {
            Some(side) => table.seated != Some(side) && (side == Side::B || seen.phase == TurnPhase::TeamOrder),
            None => true,
        }
}

pub(super) fn invitation<G: Carded>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>, side: Side) {
    page.text(area(40.0, 584.0, 620.0, 44.0), &turn_of(page, seen, side), Ink::heavy(32.0).color(theme::corner(side)));
    page.text(area(40.0, 634.0, 620.0, 30.0), &look_away(page, seen, side), Ink::plain(20.0));
    if ready_button(page, seen, side).show(page, area(680.0, 596.0, 290.0, 72.0)) {
        // The cards come up under the pointer, as they do when a turn has been shown.
        (controls.table.seated, controls.playback.rested) = (Some(side), Some(0.0));
    }
}

pub(super) fn curtain<G: Carded>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    page.fill(page.window(), 0.0, theme::NIGHT);
    let menu = Button::new(page.say("menu")).icon(icon::GEAR);
    if menu.key(Action::Back).show(page, area(1108.0, 20.0, 140.0, 44.0)) {
        controls.table.menu = Some(Menu::Paused);
    }
    let next = seen.first_awaited();
    for side in Side::BOTH.into_iter().filter(|&side| next.is_none_or(|next| next == side)) {
        let x = if next.is_some() { 510.0 } else { [380.0, 640.0][side] };
        page.picture(
            area(x, 90.0, 260.0, 260.0),
            Picture::Person(Person::usual(side), Gesture::Ready),
            side,
            Color32::WHITE,
        );
    }
    let (title, line, button) = match next {
        Some(side) => (turn_of(page, seen, side), look_away(page, seen, side), ready_button(page, seen, side)),
        None => (
            page.say("hand-over-both-in"),
            page.say("hand-over-both-look"),
            Button::new(page.say("hand-over-reveal")).icon(icon::EYE).primary(true),
        ),
    };
    page.text(
        area(140.0, 364.0, 1000.0, 60.0),
        &title,
        Ink::heavy(44.0).centred().color(next.map_or(theme::GOLD, theme::corner)),
    );
    page.text(area(140.0, 428.0, 1000.0, 30.0), &line, Ink::plain(21.0).centred());
    // Above the cards, so that a second click on it can't be taken for an order.
    if button.show(page, area(480.0, 478.0, 320.0, 62.0)) {
        (controls.table.seated, controls.table.invited) = (next, next.is_none());
    }
}

/// After a secret pick, leaves nothing to read it from: no open cards, no focus, and no pointer left over it.
pub(super) fn cover_tracks<G: Carded>(page: &Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    (controls.table.flipped, controls.table.sorting, controls.table.seated) = Default::default();
    page.drop_focus();
    if is_needed(seen.plan, seen.phase, seen.record, seen.show) {
        let middle = controls.window.size() / 2.0;
        controls.window.set_cursor_position(Some(middle));
    }
}

fn turn_of<G: Carded>(page: &Page, seen: &Seen<G>, side: Side) -> String {
    t!(page.lang, "hand-over-next", name = seen.names[side].as_str())
}

fn look_away<G: Carded>(page: &Page, seen: &Seen<G>, side: Side) -> String {
    t!(page.lang, "hand-over-look-away", name = seen.names[side.foe()].as_str())
}

fn ready_button<G: Carded>(page: &Page, seen: &Seen<G>, side: Side) -> Button {
    Button::new(t!(page.lang, "hand-over-ready", name = seen.names[side].as_str())).primary(true)
}
