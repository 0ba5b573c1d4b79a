//! The cards of the scrappers that could come in, each with what it would deal and take.

use crate::{
    gui::{
        cards::{self, MemberCards},
        prelude::*,
        screens::battle::{card, panels::Offer},
    },
    rules::{TEAM_SIZE, View, classic::Choice},
    text::{Card, Line, hardest_blow},
};

pub(super) fn places(view: View<Classic>) -> impl Iterator<Item = usize> + use<> {
    let active = view.active_place(view.you());
    (0..view.team(view.you()).count()).filter(move |&place| place != active)
}

pub(super) fn draw(page: &mut Page, view: View<Classic>, offer: Offer<Classic>) -> Option<Choice> {
    let mut chosen = None;
    let mut places = places(view);
    page.grid(190.0, 0..TEAM_SIZE - 1, |page, number| {
        let Some(place) = places.next() else { return };
        let choice = Choice::Switch(place as u8);
        let key = Action::Pick(Side::A, number);
        let (lang, set) = (page.lang, view.member(view.you(), place));
        let tile = card::tile(key, view.legal().contains(choice), offer.marked == Some(choice));
        let touch =
            tile.show(page, &format!("switch-{}", place + 1), set.name.get(lang), |page| face(page, view, place, key));
        page.inspect(&touch, || Classic::note(lang, set, &default()));
        chosen = chosen.or(touch.pressed.then_some(choice));
    });
    if !view.is_replacing()
        && page.wrapped(|page| page.button("back").icon(icon::ARROW_U_UP_LEFT).key(Action::Back).show(page))
    {
        offer.choosing.bench_open = false;
    }
    chosen
}

fn face(page: &mut Page, view: View<Classic>, place: usize, key: Action) {
    let set = view.member(view.you(), place);
    let fighter = view.squad(view.you()).team[place];
    page.gap(2.0);
    card::heading(page, key, set.name.get(page.lang), theme::TEXT);
    page.row(|row| {
        row.left(56.0, |page| {
            let picture = page.strip(56.0);
            cards::portrait::<Classic>(page, picture.expand(3.0), set, Side::A, fighter.hp == 0);
        });
        row.rest(|page| {
            page.type_chips(set.types());
            let health =
                if fighter.hp == 0 { page.say("fainted") } else { format!("{} / {}", fighter.hp, set.stats.hp) };
            page.label(&health, TextStyle::bold(16.0));
        });
    });
    if fighter.hp > 0 {
        let words = words(page.lang, view, place);
        card::headline(page, &words, 16.0);
        card::lines(page, words.lines.iter());
    }
}

/// Against the foe's scrapper. If that is out too, there is no knowing who comes next.
pub(super) fn words(lang: Lang, view: View<Classic>, place: usize) -> Card {
    let (you, foe) = (view.you(), view.foe());
    let fighter = view.squad(you).team[place];
    let condition =
        fighter.condition.map(|condition| Line { text: lang.term("condition", condition.id()) + ".", warns: true });
    let mut card = Card { lines: condition.into_iter().collect(), ..Card::default() };
    let their_hp = view.active(foe).1;
    if their_hp == 0 {
        return card;
    }
    let most = |side, user, target| hardest_blow(view, side, user, target).map_or(0, |(_, range)| *range.end());
    let dealt = most(you, place, view.active_place(foe));
    let taken = most(foe, view.active_place(foe), place);
    card.is_decisive = dealt >= their_hp.into();
    card.headline = match dealt {
        0 => t!(lang, "bench-no-attack"),
        _ if card.is_decisive => t!(lang, "bench-knocks-out"),
        _ => t!(lang, "bench-deals", damage = dealt),
    };
    let warns = taken >= fighter.hp.into();
    card.lines.push(Line { text: t!(lang, if warns { "bench-falls" } else { "bench-takes" }, damage = taken), warns });
    card
}
