//! Classic's move cards.

use crate::{
    gui::{
        cards::{move_note, type_effects},
        prelude::*,
        screens::battle::{card, panels::Offer},
    },
    rules::{
        View,
        classic::{Choice, Item, MOVE_SLOTS, Move},
    },
    text::{move_card, move_caveats},
};

pub(super) fn draw(page: &mut Page, view: View<Classic>, offer: Offer<Classic>) -> Option<Choice> {
    let mut chosen = None;
    page.grid(230.0, 0..MOVE_SLOTS as u8, |page, place| {
        let Some(known) = move_at(view, place) else { return };
        let choice = Choice::Move(place);
        let key = Action::Pick(Side::A, place.into());
        let lang = page.lang;
        let tile = card::tile(key, view.legal().contains(choice), offer.marked == Some(choice));
        let name = format!("move-{}", place + 1);
        let touch = tile.show(page, &name, known.name.get(lang), |page| face(page, view, place, known, key));
        page.inspect(&touch, || [move_note(lang, known)].into_iter().chain(type_effects(lang, known)).collect());
        chosen = chosen.or(touch.pressed.then_some(choice));
    });
    let caveats = move_caveats(page.lang, view);
    page.row(|row| {
        let key = Action::Pick(Side::A, MOVE_SLOTS);
        let can_switch = view.legal().iter().any(|choice| matches!(choice, Choice::Switch(_)));
        let tile = card::tile(key, can_switch, matches!(offer.marked, Some(Choice::Switch(_))));
        let label = row.page.say("switch");
        let touch = row.left(150.0, |page| {
            tile.show(page, "switch", &label, |page| card::heading(page, key, &label, theme::TEXT))
        });
        offer.choosing.bench_open = touch.pressed;
        row.rest(|page| {
            page.card(theme::CARDBOARD, |page| page.label(&caveats, TextStyle::plain(16.0).color(theme::TEXT)))
        });
    });
    chosen.or(items(page, view, offer.marked))
}

/// With no PP anywhere, only the first card turns into the last resort.
pub(super) fn move_at(view: View<'_, Classic>, place: u8) -> Option<&Move> {
    if view.legal().contains(Choice::Move(place)) {
        view.chosen_move(view.you(), place)
    } else {
        view.active(view.you()).0.moves().get(usize::from(place))
    }
}

/// Someone who has taken over a rival's corner has its items.
fn items(page: &mut Page, view: View<Classic>, marked: Option<Choice>) -> Option<Choice> {
    let mut chosen = None;
    page.grid(150.0, Item::ALL.into_iter().filter(|&item| view.legal().contains(Choice::Item(item))), |page, item| {
        let button = Button::new(page.lang.term("item", item.id())).named(item.id());
        if button.selected(marked == Some(Choice::Item(item))).show(page) {
            chosen = Some(Choice::Item(item));
        }
    });
    chosen
}

fn face(page: &mut Page, view: View<Classic>, place: u8, known: &Move, key: Action) {
    let you = view.you();
    let is_legal = view.legal().contains(Choice::Move(place));
    page.gap(1.0);
    card::heading(page, key, known.name.get(page.lang), if is_legal { theme::TEXT } else { theme::FAINT });
    page.wrapped(|page| {
        page.gap(8.0);
        known.kind.into_iter().for_each(|kind| page.type_chip(kind));
        if known != Move::struggle() {
            let pp = view.pp(you, view.active_place(you))[usize::from(place)];
            page.label(&t!(page.lang, "pp-left", pp = pp), TextStyle::plain(16.0));
        }
    });
    if is_legal {
        let words = move_card(page.lang, view, known);
        card::headline(page, &words, 22.0);
        card::lines(page, words.lines.iter());
    }
}
