//! Free Fight's order cards. Each attack has its power attack as a strip beneath it.

use crate::{
    gui::{
        cards::{attack_note, quirk_note},
        prelude::*,
        screens::battle::{card, panels::Offer},
    },
    rules::{
        View,
        free_fight::{Aim, Order},
    },
    text::{Line, order_card},
};

/// In the order of their keys.
pub(super) const ORDERS: [Order; 5] =
    [Order::Trainer, Order::Scrapper, Order::Defend, Order::TrainerPower, Order::ScrapperPower];

pub(super) fn draw(page: &mut Page, view: View<FreeFight>, offer: Offer<FreeFight>) -> Option<Order> {
    let mut chosen = None;
    let mut show = |page: &mut Page, place: usize| {
        let order = ORDERS[place];
        let key = Action::Pick(Side::A, place);
        let tile = card::tile(key, view.legal().contains(order), offer.marked == Some(order));
        let tile = if order.is_power() { Tile { fill: Some(theme::RAGE), ..tile } } else { tile };
        let lang = page.lang;
        let title = lang.term("aim", &order.to_string());
        let touch = tile.show(page, &format!("order-{order}"), &title, |page| {
            page.gap(1.0);
            if order.is_power() { strip(page, view, order, key) } else { face(page, view, order, key, &title) }
        });
        page.inspect(&touch, || note(lang, view, order));
        if touch.pointed_at {
            offer.choosing.pointed_at = Some(place);
        }
        chosen = chosen.or(touch.pressed.then_some(order));
    };
    if page.is_tiny() {
        page.grid(1.0, [0, 1], &mut show);
        show(page, 2);
        page.grid(1.0, [3, 4], show);
        return chosen;
    }
    page.columns(|row| {
        row.left(row.width() * 0.7, |page| {
            page.stacked(|page| {
                page.gap(6.0);
                page.grid(1.0, [0, 1], &mut show);
                page.grid(1.0, [3, 4], &mut show);
            });
        });
        row.rest(|page| show(page, 2));
    });
    chosen
}

fn face(page: &mut Page, view: View<FreeFight>, order: Order, key: Action, title: &str) {
    if !view.legal().contains(order) {
        return card::heading(page, key, title, theme::FAINT);
    }
    let words = order_card(page.lang, view, order);
    card::heading(page, key, title, theme::TEXT);
    card::headline(page, &words, if page.is_cramped() { 20.0 } else { 26.0 });
    let is_possible =
        |aim: &Aim| view.told_odds().is_some_and(|chance| chance(aim.order(view.has_power(view.foe()))) > 0.0);
    let read = Aim::CHOSEN.into_iter().filter(is_possible).find(|aim| aim.beaten_by() == order.aim());
    if let Some(aim) = read {
        let style = TextStyle::bold(16.0).color(theme::BLUE);
        page.label(&page.lang.term("card-reads", aim.id()), style);
    }
    card::lines(page, words.lines.iter());
}

/// It only points to warnings that the card above it has already given.
fn strip(page: &mut Page, view: View<FreeFight>, order: Order, key: Action) {
    let Some((scrapper, _)) = view.active(view.you()) else { return };
    let (cost, rage) = (view.rules().power_cost(scrapper), view.rage(view.you()));
    if !view.legal().contains(order) {
        let first_turn = view.rules().power_from;
        let text = if view.turns_played() + 1 < first_turn {
            t!(page.lang, "card-power-from", turn = first_turn)
        } else if rage < cost {
            t!(page.lang, "card-power-needs", cost = cost, rage = rage)
        } else {
            page.lang.term("aim", &order.to_string())
        };
        return card::key_beside(page, key, &text, TextStyle::plain(16.0).color(theme::FAINT));
    }
    let [basic, power] = [order.aim().order(false), order].map(|order| order_card(page.lang, view, order));
    let title = page.lang.term("aim", &order.to_string());
    let text = t!(page.lang, "card-titled", title = title, result = &power.headline);
    card::key_beside(page, key, &text, TextStyle::heavy(17.0));
    let (shared, own): (Vec<_>, Vec<_>) =
        power.lines.into_iter().partition(|line| line.warns && basic.lines.contains(line));
    let has_same_risks = basic.lines.iter().filter(|line| line.warns).eq(&shared) && !shared.is_empty();
    let risks = if has_same_risks { vec![Line { text: page.say("card-same-risk"), warns: true }] } else { shared };
    let price = Line { text: t!(page.lang, "card-power-cost", cost = cost), warns: false };
    card::lines(page, [&price].into_iter().chain(&own).chain(&risks));
}

/// The attack's own figures, and the quirks that the card has allowed for.
fn note(lang: Lang, view: View<FreeFight>, order: Order) -> Note {
    let scrappers = [view.you(), view.foe()].into_iter().filter_map(|side| Some(view.active(side)?.0));
    let attack = scrappers.clone().take(1).map(|mine| match order {
        Order::Defend => (lang.term("aim", "defend"), t!(lang, "note-defend")),
        _ => attack_note(lang, mine, view.rules(), order.is_power()),
    });
    let quirks = scrappers.flat_map(|scrapper| scrapper.quirks.iter()).filter(|_| view.rules().quirks);
    attack.chain(quirks.map(|quirk| quirk_note(lang, quirk))).collect()
}
