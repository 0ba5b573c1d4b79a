//! Free Fight's order cards. Each says first what the order does.

use super::replies;
use crate::{
    gui::{
        prelude::*,
        screens::battle::{
            panels::{CARDS, HELP, Offer},
            visible::Visible,
        },
    },
    rules::{
        Effectiveness, View,
        free_fight::{Aim, Order},
    },
    text::Commentary,
};

/// In reading order, which is the order of their keys.
pub(super) const ORDERS: [Order; 5] =
    [Order::Trainer, Order::Scrapper, Order::Defend, Order::TrainerPower, Order::ScrapperPower];
const POWER_WIDTH: f32 = 246.0;

pub(super) fn draw(page: &mut Page, visible: &Visible<FreeFight>, offer: Offer<FreeFight>) -> Option<Order> {
    let view = visible.view(offer.side);
    let (basic, power) = CARDS.split_left_right_at_x(CARDS.right() - POWER_WIDTH);
    let rects = cells(basic.with_max_x(basic.right() - 8.0), 3, 1, 8.0).chain(cells(power, 1, 2, 6.0));
    let mut chosen = None;
    let mut shows_replies = page.profile.settings.pin_replies;
    for (place, (order, rect)) in ORDERS.into_iter().zip(rects).enumerate() {
        let key = Action::Pick(Side::A, place);
        let legal = view.legal().contains(order);
        let fill = order.is_power().then(|| theme::RAGE.lerp_to_gamma(theme::PANEL, 0.72));
        let tile = Tile {
            disabled: !legal,
            selected: offer.hint == Some(order),
            first: true,
            key: Some(key),
            fill,
            ..Tile::default()
        };
        let label = page.lang.term("aim", &order.to_string());
        let touch = tile.show_at(page, &format!("order-{order}"), rect, &label);
        chosen = chosen.or(touch.pressed.then_some(order));
        if touch.pointed_at {
            offer.choosing.pointed_at = place;
        }
        page.key_cap(area(rect.left() + 8.0, rect.top() + 6.0, 26.0, 26.0), key);
        let title = area(rect.left() + 40.0, rect.top() + 6.0, rect.width() - 44.0, 26.0);
        page.text(title, &label, TextStyle::heavy(19.0).color(if legal { theme::TEXT } else { theme::FAINT }));
        if order.is_power() {
            power_card(page, rect, view, order);
        } else if legal {
            basic_card(page, rect, view, order);
        }
        shows_replies |= legal && replies_handle(page, rect);
    }
    offer.choosing.shows_replies = shows_replies;
    let pointed_at = ORDERS[offer.choosing.pointed_at % ORDERS.len()];
    if view.legal().contains(pointed_at) {
        help(page, visible, &offer, pointed_at);
        if shows_replies {
            replies::draw(page, visible, offer.side, pointed_at);
        }
    }
    chosen
}

/// Returns whether the pointer is on it.
fn replies_handle(page: &Page, card: Rect) -> bool {
    let handle = Rect::from_min_max(card.max - vec2(30.0, 28.0), card.max);
    let is_pointed_at = page.pointer().is_some_and(|pointer| handle.contains(pointer));
    page.text(handle, icon::TABLE, TextStyle::icon(18.0).color(if is_pointed_at { theme::GOLD } else { theme::FAINT }));
    is_pointed_at
}

/// The most that an attack takes from its target, quirks included, and whether that is all that the target has.
fn full_damage(view: View<FreeFight>, order: Order) -> Option<(i32, bool)> {
    let foe = view.foe();
    let against = |reply| {
        let preview = view.preview(order, reply);
        match order.aim() {
            Aim::Trainer => {
                let damage = preview.trainer_loss[foe].saturating_sub(preview.backlash[foe]);
                Some((damage.into(), damage >= view.hp(foe)))
            }
            Aim::Scrapper => Some((preview.scrapper_loss[foe].max(0), preview.scrapper_out[foe])),
            Aim::Defend | Aim::Pass => None,
        }
    };
    view.foe_legal().iter().filter_map(against).max()
}

fn effectiveness(view: View<FreeFight>, order: Order) -> Effectiveness {
    match (view.active(view.you()), view.active(view.foe())) {
        (Some((mine, _)), Some((theirs, _))) if view.rules().types && order.aim() == Aim::Scrapper => {
            mine.attack(order.is_power()).kind.against(theirs.kind)
        }
        _ => Effectiveness::NEUTRAL,
    }
}

fn damage_words(page: &Page, view: View<FreeFight>, order: Order) -> Option<(String, Color32)> {
    Some(match full_damage(view, order)? {
        (damage, true) => (t!(page.lang, "card-knock-out", damage = damage), theme::GOLD),
        (damage, false) => (t!(page.lang, "card-damage", damage = damage), theme::TEXT),
    })
}

fn basic_card(page: &Page, rect: Rect, view: View<FreeFight>, order: Order) {
    let line = |y, height| area(rect.left() + 12.0, rect.top() + y, rect.width() - 20.0, height);
    let (headline, color) = damage_words(page, view, order).unwrap_or((page.say("card-block"), theme::GREEN));
    page.text(line(36.0, 36.0), &headline, TextStyle::heavy(27.0).color(color));

    let guarded = view.foe_legal().contains(Order::Defend).then(|| view.preview(order, Order::Defend));
    let detail = match (order.aim(), guarded) {
        (Aim::Trainer, Some(guarded)) => t!(page.lang, "card-guarded", damage = guarded.trainer_loss[view.foe()]),
        (Aim::Scrapper, Some(guarded)) => t!(page.lang, "card-guarded", damage = guarded.scrapper_loss[view.foe()]),
        (Aim::Defend, _) => page.say("card-counter"),
        _ => String::new(),
    };
    let detail = page.paragraph(line(74.0, 42.0).with_max_x(rect.right() - 28.0), &detail, TextStyle::plain(16.0));
    let effectiveness = effectiveness(view, order);
    if effectiveness != Effectiveness::NEUTRAL && detail.height() < 30.0 {
        let color = if effectiveness.is_super() { theme::GREEN } else { theme::RED };
        page.text(
            line(94.0, 20.0),
            &page.lang.term("effectiveness", effectiveness.id()),
            TextStyle::bold(16.0).color(color),
        );
    }
}

fn power_card(page: &Page, rect: Rect, view: View<FreeFight>, order: Order) {
    let Some((scrapper, _)) = view.active(view.you()) else { return };
    let cost = view.rules().power_cost(scrapper);
    let line = area(rect.left() + 12.0, rect.top() + 31.0, rect.width() - 42.0, 22.0);
    if view.rage(view.you()) < cost {
        let needed = t!(page.lang, "card-needs-rage", cost = cost);
        page.text(line, &needed, TextStyle::plain(16.0).color(theme::FAINT));
    } else if let Some((words, color)) = view.legal().contains(order).then(|| damage_words(page, view, order)).flatten()
    {
        page.text(line, &words, TextStyle::heavy(19.0).color(color));
    }
}

/// The coach's hint if there is one, and otherwise the order that is pointed at, in a sentence.
fn help(page: &Page, visible: &Visible<FreeFight>, offer: &Offer<FreeFight>, order: Order) {
    let lang = page.lang;
    let view = visible.view(offer.side);
    let Some((scrapper, _)) = view.active(offer.side) else { return };
    let (first, second) = HELP.split_top_bottom_at_fraction(0.5);
    let key = format!("help-{order}");
    let attack = scrapper.attack(order.is_power()).name.get(lang);
    let sentence =
        t!(lang, &key, scrapper = scrapper.name.get(lang), attack = attack, cost = view.rules().power_cost(scrapper));
    page.text(first, &sentence, TextStyle::plain(16.0).color(theme::TEXT));

    if let Some(hint) = offer.hint {
        let choice = FreeFight::choice(&visible.narrator(lang), visible.state, offer.side, hint);
        page.text(second, &t!(lang, "hint-says", choice = choice), TextStyle::bold(16.0).color(theme::GREEN));
    } else if let Some((foe, _)) = view.active(view.foe()).filter(|_| view.foe_legal().contains(Order::TrainerPower)) {
        let warning = t!(lang, "warning-power-ready", scrapper = foe.name.get(lang));
        page.text(second, &warning, TextStyle::bold(16.0).color(theme::RAGE));
    }
}
