//! The cards of the scrappers that could come in, each with its match-up against the foe's.

use super::moves::{factor, welcome};
use crate::{
    gui::{cards, prelude::*, screens::battle::panels::Offer},
    rules::{
        Effectiveness, TEAM_SIZE, View,
        classic::{Choice, Move, Set},
    },
};

/// It ends where the toolbar's last button begins.
const STRIP: Rect = area(16.0, 550.0, 1200.0, 167.0);

pub(super) fn places(view: View<Classic>) -> impl Iterator<Item = usize> + use<> {
    let active = view.active_place(view.you());
    (0..view.team(view.you()).count()).filter(move |&place| place != active)
}

pub(super) fn draw(page: &mut Page, view: View<Classic>, offer: Offer<Classic>) -> Option<Choice> {
    let mut chosen = None;
    for ((number, place), rect) in places(view).enumerate().zip(cells(STRIP, TEAM_SIZE - 1, 1, 8.0)) {
        let choice = Choice::Switch(place as u8);
        let key = Action::Pick(Side::A, number);
        let disabled = !view.legal().contains(choice);
        let tile =
            Tile { disabled, selected: offer.hint == Some(choice), first: true, key: Some(key), ..Tile::default() };
        let name = view.member(view.you(), place).name.get(page.lang);
        chosen = chosen.or(tile.show_at(page, &format!("switch-{}", place + 1), rect, name).pressed.then_some(choice));
        page.key_cap(area(rect.left() + 6.0, rect.top() + 4.0, 22.0, 22.0), key);
        card(page, rect, view, place);
    }
    if !view.is_replacing() {
        let back = Button::terse(page.say("back"), icon::ARROW_U_UP_LEFT).key(Action::Back);
        offer.choosing.bench_open = !back.show_at(page, "back", area(1224.0, 676.0, 44.0, 40.0));
    }
    chosen
}

fn card(page: &mut Page, rect: Rect, view: View<Classic>, place: usize) {
    let lang = page.lang;
    let set = view.member(view.you(), place);
    let fighter = view.squad(view.you()).team[place];
    let line =
        |number: u8| area(rect.left() + 8.0, rect.top() + 5.0 + 20.0 * f32::from(number), rect.width() - 16.0, 20.0);
    let portrait = Rect::from_min_size(rect.right_top() + vec2(-58.0, 2.0), vec2(56.0, 56.0));
    cards::portrait::<Classic>(page, portrait, set, Side::A, fighter.hp == 0);
    let color = if fighter.hp == 0 { theme::FAINT } else { theme::TEXT };
    page.text(line(0).with_min_x(rect.left() + 34.0), set.name.get(lang), TextStyle::heavy(17.0).color(color));
    let mut rest = line(1);
    for &kind in set.types() {
        let style = TextStyle::bold(16.0).color(theme::of_type(kind));
        rest.min.x = page.text(rest, &lang.term("type", kind.id()), style).right() + 8.0;
    }
    if fighter.hp == 0 {
        page.text(line(2), &page.say("fainted"), TextStyle::plain(16.0).color(theme::FAINT));
        return;
    }
    let hp = page.text(line(2), &format!("{} / {}", fighter.hp, set.stats.hp), TextStyle::bold(16.0));
    let rest = line(2).with_min_x(hp.right() + 8.0);
    match fighter.condition {
        Some(condition) => {
            _ = page.text(rest, &lang.term("condition", condition.id()), TextStyle::bold(16.0).color(theme::GOLD))
        }
        None => page.hp_bar(rest.with_max_x(portrait.left()).shrink2(vec2(0.0, 6.0)), fighter.hp, set.stats.hp),
    }

    let (foe, foe_hp) = view.active(view.foe());
    // Against a foe that is out, there is no knowing who comes next.
    let foe = Some(foe).filter(|_| foe_hp > 0);
    if let Some(worst) = foe.and_then(|foe| hardest(foe, set)) {
        let color = [theme::MUTED, theme::GREEN, theme::RED]
            [usize::from(worst.factor() < 1.0) + 2 * usize::from(worst.is_super())];
        page.text(line(3), &t!(lang, "bench-takes", factor = factor(lang, worst)), TextStyle::bold(16.0).color(color));
    }
    for (number, known) in (4..).zip(set.moves()) {
        let style = TextStyle::plain(16.0).color(known.kind.map_or(theme::TEXT, theme::of_type));
        page.text(line(number), known.name.get(lang), style);
        if let Some(dealt) = foe.and_then(|foe| against(known, foe)) {
            page.text(line(number), &factor(lang, dealt), TextStyle::bold(16.0).color(welcome(dealt)).right());
        }
    }
}

fn against(known: &Move, target: &Set) -> Option<Effectiveness> {
    known.kind.filter(|_| known.is_attack()).map(|kind| kind.against_all(target.types()))
}

fn hardest(attacker: &Set, target: &Set) -> Option<Effectiveness> {
    attacker.moves().iter().filter_map(|known| against(known, target)).max_by(|a, b| a.factor().total_cmp(&b.factor()))
}
