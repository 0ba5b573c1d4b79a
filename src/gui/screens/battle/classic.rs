//! Classic's bars, plates, move cards and switch panel.

use bevy_egui::egui::{Color32, Rect, vec2};

use super::{Hand, Presented, Seen, hud};
use crate::{
    gui::{
        art::{Picture, item_effect},
        cards::{self, move_figures},
        keys::Action,
        widgets::{
            Button, Ink, Page, Tile, area, cells, mirrored,
            theme::{self, icon},
        },
    },
    lang::{Lang, t},
    rules::{
        Classic, Effectiveness, Side, TEAM_SIZE, View,
        classic::{Choice, Condition, Item, MOVE_SLOTS, Move},
    },
};

const CARDS: Rect = area(16.0, 560.0, 972.0, 146.0);

impl Presented for Classic {
    fn hud(page: &mut Page, seen: &Seen<Self>) {
        hud::frame(page, seen);
        for side in Side::BOTH {
            let view = seen.view(side);
            let (set, hp) = view.active(side);
            let title = format!(
                "{}  {}",
                set.name.get(page.lang).to_uppercase(),
                t!(page.lang, "level-short", level = set.level)
            );
            hud::top_bar(page, side, &title, (hp, set.stats.hp), view.active_place(side));
            let occupant = hud::occupant(page, seen, side);
            page.text(mirrored(area(28.0, 75.0, 240.0, 22.0), side), &occupant, Ink::bold(15.0).toward(side));
            items(page, view);
            if let Some(rect) = hud::plate(page, seen, side) {
                plate(page, rect, view);
            }
        }
        if let turns @ 1.. = seen.show.state.rain {
            let rect = area(560.0, 154.0, 160.0, 26.0);
            page.fill(rect, 8.0, theme::BLUE);
            page.text(
                rect.shrink(4.0),
                &t!(page.lang, "rain-turns", turns = turns),
                Ink::heavy(13.0).centred().color(theme::NIGHT),
            );
        }
    }

    fn cards(page: &mut Page, view: View<Self>, hand: &mut Hand<Choice>) -> Option<Choice> {
        if *hand.flipped || view.is_replacing() {
            return switch_panel(page, view, hand);
        }
        let mut chosen = None;
        let mut rects = cells(CARDS, MOVE_SLOTS + 1, 1, 10.0);
        for (place, rect) in (0..MOVE_SLOTS as u8).zip(&mut rects) {
            let (choice, key) = (Choice::Move(place), Action::Pick(Side::A, place.into()));
            let legal = view.legal().contains(choice);
            // With no PP anywhere, only the first card turns into Struggle.
            let shown = if legal {
                view.chosen_move(view.you(), place)
            } else {
                view.active(view.you()).0.moves().get(usize::from(place))
            };
            let Some(known) = shown else {
                page.outline(rect, 10.0, 1.0, theme::CARD);
                continue;
            };
            let tile = Tile {
                disabled: !legal,
                selected: hand.hint == Some(choice),
                first: true,
                key: Some(key),
                ..Tile::default()
            };
            chosen = chosen.or(tile.show(page, rect, known.name.get(page.lang)).pressed.then_some(choice));
            page.key_cap(area(rect.left() + 10.0, rect.top() + 12.0, 24.0, 24.0), key);
            move_card(page, rect, view, place, known);
        }
        let (mut rect, key) = (rects.next()?, Action::Pick(Side::A, MOVE_SLOTS));
        // Someone who has taken over a rival's corner has its items.
        for item in Item::ALL.into_iter().rev().filter(|&item| view.legal().contains(Choice::Item(item))) {
            let button = Button::new(page.lang.term("item", item.id())).selected(hand.hint == Some(Choice::Item(item)));
            chosen = chosen.or(button.show(page, rect.with_min_y(rect.bottom() - 30.0)).then_some(Choice::Item(item)));
            rect.max.y -= 34.0;
        }
        let can_switch = view.legal().iter().any(|choice| matches!(choice, Choice::Switch(_)));
        let button =
            Button::new(page.say("switch")).icon(icon::SWAP).selected(matches!(hand.hint, Some(Choice::Switch(_))));
        *hand.flipped = button.key(key).enabled(can_switch).show(page, rect);
        page.key_cap(area(rect.left() + 10.0, rect.top() + 12.0, 24.0, 24.0), key);
        chosen
    }

    fn keyed_choices(view: View<Self>) -> Vec<Choice> {
        (0..MOVE_SLOTS as u8).map(Choice::Move).chain(bench(view).map(|place| Choice::Switch(place as u8))).collect()
    }

    fn warning(lang: Lang, view: View<Self>) -> Option<String> {
        view.is_replacing().then(|| t!(lang, "warning-replace"))
    }
}

fn bench(view: View<Classic>) -> impl Iterator<Item = usize> + use<> {
    let active = view.active_place(view.you());
    (0..view.team(view.you()).count()).filter(move |&place| place != active)
}

fn items(page: &mut Page, view: View<Classic>) {
    let side = view.you();
    for (item, x) in Item::ALL.into_iter().zip([276.0, 336.0]).filter(|&(item, _)| view.items(side, item) > 0) {
        let (picture, count) = mirrored(area(x, 73.0, 56.0, 26.0), side).split_left_right_at_fraction(26.0 / 56.0);
        page.picture(picture, Picture::Effect(item_effect(item)), Side::A, Color32::WHITE);
        page.text(count, &format!("×{}", view.items(side, item)), Ink::bold(14.0));
    }
}

fn condition_tag(page: &Page, rect: Rect, condition: Option<Condition>) -> Rect {
    condition
        .map_or(rect, |condition| page.tag(rect, &page.lang.term("condition", condition.id()), theme::GOLD, Side::A))
}

fn plate(page: &Page, rect: Rect, view: View<Classic>) {
    let side = view.you();
    let (set, _) = view.active(side);
    let line = |y, height| area(rect.left(), rect.top() + y, rect.width(), height);
    page.text(page.type_tags(line(2.0, 16.0), set.types(), Side::B), set.name.get(page.lang), Ink::bold(15.0));
    let condition = view.condition(side, view.active_place(side));
    let rest = condition_tag(page, line(21.0, 16.0), condition);
    if view.is_confused(side) {
        page.tag(rest, &page.say("condition-confusion"), theme::RAGE, Side::A);
    } else if condition.is_none() {
        page.text(rest, &page.say("plate-healthy"), Ink::plain(13.0));
    }
    let stages = view
        .squad(side)
        .field
        .stages
        .changed()
        .map(|(stat, stage)| format!("{} {stage:+}", page.lang.term("stat-short", stat.id())));
    let stages = stages.collect::<Vec<_>>().join("  ");
    match stages.is_empty() {
        true => page.text(line(39.0, 17.0), &t!(page.lang, "plate-speed", speed = view.speed(side)), Ink::plain(13.0)),
        false => page.text(line(39.0, 17.0), &stages, Ink::bold(13.0).color(theme::RAGE)),
    };
}

fn move_card(page: &Page, rect: Rect, view: View<Classic>, place: u8, known: &Move) {
    let (you, foe) = (view.you(), view.foe());
    let line = |y, height| area(rect.left() + 12.0, rect.top() + y, rect.width() - 24.0, height);
    let usable = view.legal().contains(Choice::Move(place));
    let name = Ink::heavy(17.0).color(if usable { theme::TEXT } else { theme::FAINT });
    page.text(line(11.0, 26.0).with_min_x(rect.left() + 42.0), known.name.get(page.lang), name);
    let rest = page.type_tags(line(45.0, 17.0), known.kind.as_slice(), Side::A);
    if known != Move::struggle() {
        let pp = view.pp(you, view.active_place(you))[usize::from(place)];
        page.text(
            rest,
            &t!(page.lang, "pp-left", pp = pp, max = known.pp),
            Ink::bold(13.0).right().color(if pp > 0 { theme::MUTED } else { theme::RED }),
        );
    }
    page.text(line(68.0, 20.0), &move_figures(page.lang, known), Ink::plain(13.0));
    let Some(blow) = view.blow(you, view.active_place(you), known, view.active_place(foe)) else { return };
    let (low, high) = blow.range().into_inner();
    let fatal = low >= view.active(foe).1.into();
    let damage = t!(page.lang, if fatal { "move-damage-fatal" } else { "move-damage" }, low = low, high = high);
    page.text(line(92.0, 24.0), &damage, Ink::bold(16.0).color(if fatal { theme::GOLD } else { theme::TEXT }));
    let color = match blow.effectiveness {
        Effectiveness::NEUTRAL => theme::MUTED,
        effectiveness if effectiveness.is_super() => theme::GREEN,
        _ => theme::RED,
    };
    let factor = blow.effectiveness.factor();
    let factor = page.lang.decimal(
        factor.into(),
        [(0.25, 2), (0.5, 1)].into_iter().find(|known| known.0 == factor).map_or(0, |known| known.1),
    );
    page.text(
        line(116.0, 20.0),
        &format!("×{factor} {}", page.lang.term("effectiveness", blow.effectiveness.id())),
        Ink::bold(13.0).color(color),
    );
}

fn switch_panel(page: &mut Page, view: View<Classic>, hand: &mut Hand<Choice>) -> Option<Choice> {
    let (you, mut chosen) = (view.you(), None);
    let strip = if view.is_replacing() { CARDS } else { CARDS.with_max_x(CARDS.right() - 58.0) };
    for ((number, place), rect) in bench(view).enumerate().zip(cells(strip, TEAM_SIZE - 1, 1, 10.0)) {
        let (choice, key, set) = (Choice::Switch(place as u8), Action::Pick(Side::A, number), view.member(you, place));
        let (name, hp) = (set.name.get(page.lang), view.squad(you).team[place].hp);
        let tile = Tile {
            disabled: hp == 0,
            selected: hand.hint == Some(choice),
            first: true,
            key: Some(key),
            ..Tile::default()
        };
        chosen = chosen.or(tile.show(page, rect, name).pressed.then_some(choice));
        let line = |y, height| area(rect.left() + 10.0, rect.top() + y, rect.width() - 20.0, height);
        cards::portrait::<Classic>(page, line(4.0, 66.0).translate(vec2(40.0, 0.0)), set, Side::A, hp == 0);
        page.key_cap(area(rect.left() + 10.0, rect.top() + 12.0, 24.0, 24.0), key);
        condition_tag(page, line(46.0, 16.0).with_max_x(rect.left() + 96.0), view.condition(you, place));
        page.text(line(70.0, 22.0), name, Ink::bold(16.0).color(if hp == 0 { theme::FAINT } else { theme::TEXT }));
        page.type_tags(line(94.0, 16.0), set.types(), Side::A);
        let (bar, figure) = line(118.0, 20.0).split_left_right_at_fraction(0.5);
        page.hp_bar(bar.shrink2(vec2(0.0, 6.0)), hp, set.stats.hp);
        page.text(figure, &format!("{hp} / {}", set.stats.hp), Ink::bold(13.0).right());
    }
    if !view.is_replacing() {
        let back = Button::terse(page.say("back"), icon::ARROW_U_UP_LEFT).key(Action::Back);
        *hand.flipped = !back.show(page, CARDS.with_min_x(CARDS.right() - 48.0));
    }
    chosen
}
