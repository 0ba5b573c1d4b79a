//! Free Fight's bars, plates and order cards.

use bevy_egui::egui::{Id, Rect, Shape, Stroke, vec2};

use super::{Hand, Presented, Seen, hud};
use crate::{
    gui::{
        keys::Action,
        widgets::{
            Ink, Page, Tile, area, cells, mirrored,
            theme::{self, icon},
        },
    },
    lang::{Lang, t},
    rules::{
        FreeFight, Listed, Side, View,
        free_fight::{Aim, Exchange, Order, RuleSet},
    },
};

const RAGE_PIPS: u16 = 8;
pub(super) const ATTACK_CARDS: Rect = area(16.0, 560.0, 168.0, 146.0);

pub(super) const fn order_card(place: usize) -> Rect {
    area(196.0 + 268.0 * place as f32, 560.0, 256.0, 146.0)
}

impl Presented for FreeFight {
    fn hud(page: &mut Page, seen: &Seen<Self>) {
        hud::frame(page, seen);
        for side in Side::BOTH {
            let view = seen.view(side);
            hud::top_bar(page, side, &hud::occupant(page, seen, side), (view.hp(side), view.rules().trainer_hp), 0);
            rage_gauge(page, side, view.rage(side));
            if let Some(rect) = hud::plate(page, seen, side) {
                plate(page, rect, view, seen.show.state.corners[side].slot());
            }
        }
    }

    fn cards(page: &mut Page, view: View<Self>, hand: &mut Hand<Order>) -> Option<Order> {
        let (scrapper, _) = view.active(view.you())?;
        let can_pay = view.legal().contains(Order::TrainerPower);
        for ((power, key), rect) in [(false, 3), (true, 4)].into_iter().zip(cells(ATTACK_CARDS, 1, 2, 10.0)) {
            let (attack, key, disabled) = (scrapper.attack(power), Action::Pick(Side::A, key), power && !can_pay);
            let fill = power.then(|| theme::RAGE.lerp_to_gamma(theme::PANEL, 0.76));
            let tile = Tile { selected: *hand.flipped == power, disabled, key: Some(key), fill, ..Tile::default() };
            if tile.show(page, rect, attack.name.get(page.lang)).pressed {
                *hand.flipped = power;
            }
            let color = if disabled {
                theme::FAINT
            } else if power {
                theme::RAGE
            } else {
                theme::TEXT
            };
            page.key_cap(area(rect.left() + 9.0, rect.top() + 11.0, 22.0, 22.0), key);
            page.text(
                area(rect.left() + 37.0, rect.top() + 10.0, 124.0, 24.0),
                attack.name.get(page.lang),
                Ink::bold(16.0).color(color),
            );
            let figures =
                t!(page.lang, "damage-and-cost", damage = attack.damage, cost = if power { scrapper.cost } else { 0 });
            page.text(area(rect.left() + 10.0, rect.top() + 38.0, 150.0, 20.0), &figures, Ink::plain(13.5));
        }
        let mut chosen = None;
        for (place, aim) in Aim::CHOSEN.into_iter().enumerate() {
            let (order, rect, key) =
                (aim.order(*hand.flipped && can_pay), order_card(place), Action::Pick(Side::A, place));
            let (label, legal) = (page.lang.term("aim", &aim.order(false).to_string()), view.legal().contains(order));
            let tile = Tile {
                disabled: !legal,
                selected: hand.hint == Some(order),
                first: true,
                key: Some(key),
                ..Tile::default()
            };
            chosen = chosen.or(tile.show(page, rect, &label).pressed.then_some(order));
            page.key_cap(area(rect.left() + 12.0, rect.top() + 12.0, 24.0, 24.0), key);
            let ink = Ink::heavy(18.0).color(if legal { theme::TEXT } else { theme::FAINT });
            page.text(area(rect.left() + 45.0, rect.top() + 11.0, 202.0, 26.0), &label, ink);
            if legal {
                preview(page, rect, view, order);
            }
        }
        chosen
    }

    fn keyed_choices(_: View<Self>) -> Vec<Order> {
        Order::ALL.iter().copied().filter(|&order| order != Order::Pass).collect()
    }

    fn calmer_rules(rules: &RuleSet) -> Option<RuleSet> {
        (*rules != RuleSet::CHAMPIONSHIP).then_some(RuleSet::CHAMPIONSHIP)
    }

    fn warning(lang: Lang, view: View<Self>) -> Option<String> {
        let (foe, _) = view.active(view.foe()).filter(|_| view.foe_legal().contains(Order::TrainerPower))?;
        Some(t!(lang, "warning-power-ready", scrapper = foe.name.get(lang)))
    }
}

fn rage_gauge(page: &Page, side: Side, rage: u16) {
    let label = t!(page.lang, "rage-amount", rage = rage).to_uppercase();
    page.text(mirrored(area(28.0, 75.0, 70.0, 22.0), side), &label, Ink::heavy(14.0).color(theme::RAGE).toward(side));
    for pip in 0..RAGE_PIPS {
        let rect = mirrored(area(102.0 + 22.0 * f32::from(pip), 76.0, 16.0, 20.0), side);
        let corners = vec![rect.center_top(), rect.right_center(), rect.center_bottom(), rect.left_center()];
        page.paint(Shape::convex_polygon(corners, if pip < rage { theme::RAGE } else { theme::RAISED }, Stroke::NONE));
    }
}

fn plate(page: &Page, rect: Rect, view: View<FreeFight>, slot: usize) {
    let side = view.you();
    let Some((scrapper, hp)) = view.active(side) else { return };
    let line = |y, height| area(rect.left(), rect.top() + y, rect.width(), height);
    let rest = page.type_tags(line(2.0, 16.0), &[scrapper.kind], Side::B);
    page.text(rest, scrapper.name.get(page.lang), Ink::bold(16.0));
    let share = f32::from(hp) / f32::from(scrapper.hp);
    page.draining_bar(
        line(24.0, 10.0).with_max_x(rect.right() - 76.0),
        Id::new(("plate", side, slot)),
        share,
        Side::A,
        None,
    );
    page.text(
        line(20.0, 18.0).with_min_x(rect.right() - 72.0),
        &format!("{hp} / {}", scrapper.hp),
        Ink::bold(14.0).right(),
    );
    let (basic, power) = line(38.0, 18.0).split_left_right_at_fraction(0.35);
    page.text(basic, &t!(page.lang, "plate-basic", damage = scrapper.basic.damage), Ink::plain(12.5));
    let figures = t!(page.lang, "plate-power", damage = scrapper.power.damage, cost = scrapper.cost);
    page.text(power, &figures, Ink::bold(12.5).color(theme::RAGE).right());
}

/// What both sides would lose against each reply, worked out by the rules themselves.
fn preview(page: &Page, card: Rect, view: View<FreeFight>, order: Order) {
    let cell = |column: usize, row: f32| {
        let (x, width) = [(12.0, 92.0), (106.0, 74.0), (182.0, 68.0)][column];
        area(card.left() + x, card.top() + 43.0 + 24.0 * row, width, 22.0)
    };
    for (column, key) in ["preview-if", "preview-take", "preview-deal"].into_iter().enumerate() {
        page.text(cell(column, 0.0), &page.say(key).to_uppercase(), Ink::bold(10.5).color(theme::FAINT));
    }
    let replies = Aim::CHOSEN.into_iter().chain([Aim::Pass]).filter(|aim| view.foe_legal().contains(aim.order(false)));
    for (row, reply) in (1_u8..).map(f32::from).zip(replies) {
        page.text(cell(0, row), &page.lang.term("reply", &reply.order(false).to_string()), Ink::plain(13.5));
        let theirs = [false, true]
            .map(|power| reply.order(power))
            .into_iter()
            .filter(|&theirs| view.foe_legal().contains(theirs));
        let exchanges: Vec<_> = theirs.map(|theirs| view.exchange(order, theirs)).collect();
        for (column, side) in [(1, view.you()), (2, view.foe())] {
            loss(page, cell(column, row), view, side, &exchanges);
        }
    }
}

/// One side's loss against the basic reply and, if that differs, the power one.
fn loss(page: &Page, rect: Rect, view: View<FreeFight>, side: Side, exchanges: &[Exchange]) {
    let to_trainer = exchanges.iter().any(|exchange| exchange.trainer_loss[side] > 0);
    let amount = |exchange: &Exchange| {
        if to_trainer { exchange.trainer_loss[side].into() } else { exchange.scrapper_loss[side] }
    };
    let mut amounts: Vec<i32> = exchanges.iter().map(amount).collect();
    amounts.dedup();
    if amounts == [0] {
        page.text(rect.with_max_x(rect.left() + 16.0), "–", Ink::plain(14.0).centred().color(theme::FAINT));
        return;
    }
    let hp = if to_trainer { view.hp(side) } else { view.active(side).map_or(0, |(_, hp)| hp) };
    let (fatal, healing) = (amounts.contains(&hp.into()), amounts[0] < 0);
    let text: Vec<_> =
        amounts.iter().map(|&amount| if amount < 0 { format!("+{}", -amount) } else { amount.to_string() }).collect();
    let (symbol, figure) = rect.split_left_right_at_x(rect.left() + 17.0);
    page.text(
        symbol,
        if to_trainer { icon::USER } else { icon::PAW_PRINT },
        Ink::icon(14.0).color(theme::corner(side)),
    );
    let color = if fatal {
        theme::GOLD
    } else if healing {
        theme::GREEN
    } else {
        theme::TEXT
    };
    let text = format!("{}{}", text.join("/"), if fatal { "!" } else { "" });
    page.text(figure.translate(vec2(2.0, 0.0)), &text, Ink::bold(14.0).color(color));
}
