//! Classic's move cards, and what the one pointed at does.

use crate::{
    gui::{
        cards::move_figures,
        prelude::*,
        screens::battle::{
            panels::{CARDS, HELP, Offer},
            visible::Visible,
        },
    },
    rules::{
        Effectiveness, View,
        classic::{Choice, Item, MOVE_SLOTS, Move},
    },
    text::{Commentary, move_description},
};

const SWITCH_WIDTH: f32 = 124.0;

pub(super) fn draw(page: &mut Page, visible: &Visible<Classic>, mut offer: Offer<Classic>) -> Option<Choice> {
    let view = visible.view(offer.side);
    let (strip, last) = CARDS.split_left_right_at_x(CARDS.right() - SWITCH_WIDTH);
    let mut chosen = None;
    for (place, rect) in (0..).zip(cells(strip.with_max_x(strip.right() - 8.0), MOVE_SLOTS, 1, 8.0)) {
        let Some(known) = move_at(view, place) else {
            page.outline(rect, 10.0, 1.0, theme::CARD);
            continue;
        };
        let choice = Choice::Move(place);
        let key = Action::Pick(Side::A, place.into());
        let disabled = !view.legal().contains(choice);
        let tile =
            Tile { disabled, selected: offer.hint == Some(choice), first: true, key: Some(key), ..Tile::default() };
        let touch = tile.show_at(page, &format!("move-{}", place + 1), rect, known.name.get(page.lang));
        chosen = chosen.or(touch.pressed.then_some(choice));
        if touch.pointed_at {
            offer.choosing.pointed_at = place.into();
        }
        page.key_cap(area(rect.left() + 8.0, rect.top() + 6.0, 26.0, 26.0), key);
        card(page, rect, view, place, known);
    }
    help(page, visible, &offer);
    chosen.or(switch_or_item(page, last, view, &mut offer))
}

/// With no PP anywhere, only the first card turns into the last resort.
fn move_at(view: View<'_, Classic>, place: u8) -> Option<&Move> {
    if view.legal().contains(Choice::Move(place)) {
        view.chosen_move(view.you(), place)
    } else {
        view.active(view.you()).0.moves().get(usize::from(place))
    }
}

fn switch_or_item(page: &mut Page, mut rect: Rect, view: View<Classic>, offer: &mut Offer<Classic>) -> Option<Choice> {
    let mut chosen = None;
    // Someone who has taken over a rival's corner has its items.
    for item in Item::ALL.into_iter().rev().filter(|&item| view.legal().contains(Choice::Item(item))) {
        let button = Button::new(page.lang.term("item", item.id())).selected(offer.hint == Some(Choice::Item(item)));
        if button.show_at(page, item.id(), rect.with_min_y(rect.bottom() - 26.0)) {
            chosen = Some(Choice::Item(item));
        }
        rect.max.y -= 29.0;
    }
    let key = Action::Pick(Side::A, MOVE_SLOTS);
    let disabled = !view.legal().iter().any(|choice| matches!(choice, Choice::Switch(_)));
    let tile =
        Tile { disabled, selected: matches!(offer.hint, Some(Choice::Switch(_))), key: Some(key), ..Tile::default() };
    offer.choosing.bench_open = tile.show_at(page, "switch", rect, &page.say("switch")).pressed;
    let color = if disabled { theme::FAINT } else { theme::TEXT };
    let (symbol, label) = rect.split_top_bottom_at_fraction(0.56);
    page.key_cap(area(rect.left() + 8.0, rect.top() + 6.0, 26.0, 26.0), key);
    page.text(symbol, icon::SWAP, TextStyle::icon(28.0).color(color));
    page.text(label, &page.say("switch"), TextStyle::heavy(19.0).color(color).centred());
    chosen
}

fn card(page: &Page, rect: Rect, view: View<Classic>, place: u8, known: &Move) {
    let you = view.you();
    let foe = view.foe();
    let line = |y, height| area(rect.left() + 10.0, rect.top() + y, rect.width() - 18.0, height);
    let color = if view.legal().contains(Choice::Move(place)) { theme::TEXT } else { theme::FAINT };
    page.text(
        line(6.0, 26.0).with_min_x(rect.left() + 40.0),
        known.name.get(page.lang),
        TextStyle::heavy(18.0).color(color),
    );
    let rest = page.type_tags(line(37.0, 21.0), known.kind.as_slice(), Side::A);
    if known != Move::struggle() {
        let pp = view.pp(you, view.active_place(you))[usize::from(place)];
        let color = if pp > 0 { theme::MUTED } else { theme::RED };
        page.text(rest, &t!(page.lang, "pp-left", pp = pp), TextStyle::plain(16.0).right().color(color));
    }
    let Some(blow) = view.blow(you, view.active_place(you), known, view.active_place(foe)) else {
        let room = line(59.0, 59.0);
        let style = TextStyle::plain(16.0).color(color);
        let description = move_description(page.lang, known);
        let fits = page.measure(&description, style, room.width()).y <= room.height();
        page.paragraph(room, &if fits { description } else { page.say("move-see-below") }, style);
        return;
    };
    let (low, high) = blow.range().into_inner();
    let (key, color) = match high {
        0 => ("move-harmless", color),
        _ if low >= view.active(foe).1.into() => ("move-damage-fatal", theme::GOLD),
        _ => ("move-damage", color),
    };
    page.text(line(62.0, 28.0), &t!(page.lang, key, low = low, high = high), TextStyle::heavy(21.0).color(color));
    if blow.effectiveness != Effectiveness::NEUTRAL {
        let words = page.lang.term("effectiveness", blow.effectiveness.id());
        let text = format!("{} {words}", factor(page.lang, blow.effectiveness));
        page.text(line(92.0, 22.0), &text, TextStyle::bold(16.0).color(welcome(blow.effectiveness)));
    }
}

fn help(page: &Page, visible: &Visible<Classic>, offer: &Offer<Classic>) {
    let lang = page.lang;
    if let Some(hint) = offer.hint {
        let choice = Classic::choice(&visible.narrator(lang), visible.state, offer.side, hint);
        page.paragraph(HELP, &t!(lang, "hint-says", choice = choice), TextStyle::bold(16.0).color(theme::GREEN));
    } else if let Some(known) = move_at(visible.view(offer.side), offer.choosing.pointed_at as u8) {
        let figures = move_figures(lang, known);
        let description = move_description(lang, known);
        let text = t!(lang, "help-move", name = known.name.get(lang), figures = figures, description = description);
        page.paragraph(HELP, &text, TextStyle::plain(16.0).color(theme::TEXT));
    }
}

/// "×2" or "×0.5".
pub(super) fn factor(lang: Lang, effectiveness: Effectiveness) -> String {
    let figure = lang.decimal(effectiveness.factor().into(), 2);
    format!("×{}", figure.trim_end_matches('0').trim_end_matches(['.', ',']))
}

/// The colour of a factor, for the side that deals it.
pub(super) fn welcome(effectiveness: Effectiveness) -> Color32 {
    match effectiveness {
        Effectiveness::NEUTRAL => theme::MUTED,
        _ if effectiveness.is_super() => theme::GREEN,
        _ => theme::RED,
    }
}
