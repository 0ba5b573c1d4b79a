//! A Free Fight trainer's rage, its scrapper's plate, and what they mean.

use crate::{
    gui::{
        cards::{MemberCards, named_quirk},
        prelude::*,
        screens::battle::panels::Plate,
    },
    rules::View,
};

/// A number and no gauge, since rage has no limit.
pub(super) fn rage(page: &Page, rect: Rect, view: View<FreeFight>, is_out: bool) {
    let side = view.you();
    let after = |taken: Rect| [rect.with_min_x(taken.right() + 6.0), rect.with_max_x(taken.left() - 6.0)][side];
    let flame = page.text(rect, icon::FIRE, TextStyle::icon(20.0).color(theme::RAGE).toward(side));
    let style = TextStyle::heavy(18.0).color(theme::RAGE).toward(side);
    let rage = view.rage(side);
    let amount = if page.is_tiny() { rage.to_string() } else { t!(page.lang, "rage-amount", rage = rage) };
    let amount = page.text(after(flame), &amount, style);
    let cost = view.active(side).filter(|_| is_out).map(|(scrapper, _)| view.rules().power_cost(scrapper));
    let shield = perk(page.lang, "pop-shield", view.perks(side).shield.into()).map(|text| (text, theme::GREEN));
    let ready = cost.map(|cost| match view.has_power(side) {
        true => (page.say("power-ready"), theme::RAGE),
        false => (t!(page.lang, "power-at", cost = cost), theme::FAINT),
    });
    let mut rest = after(amount).shrink2(vec2(0.0, (rect.height() - 24.0).max(0.0) / 2.0));
    for (text, color) in ready.into_iter().chain(shield) {
        if page.tag_width(&text) <= rest.width() {
            rest = page.tag(rest, &text, color, side);
        }
    }
}

fn perk(lang: Lang, key: &str, figure: i32) -> Option<String> {
    (figure != 0).then(|| t!(lang, key, change = format!("{figure:+}").replace('-', "−")))
}

pub(super) fn corner_note(lang: Lang, view: View<FreeFight>) -> Note {
    let backlash = view.rules().backlash;
    let mut note = vec![
        (t!(lang, "note-hp-title"), t!(lang, "note-trainer-hp")),
        (t!(lang, "note-rage-title"), t!(lang, "note-rage")),
    ];
    note.extend(
        (backlash > 0).then(|| (t!(lang, "note-backlash-title"), t!(lang, "note-backlash", backlash = backlash))),
    );
    note.extend(perk(lang, "pop-shield", view.perks(view.you()).shield.into()).zip(Some(t!(lang, "note-shield"))));
    note
}

/// Each with its colour, and the key of what it means.
fn tags(lang: Lang, view: View<FreeFight>) -> impl Iterator<Item = (String, Color32, &'static str)> {
    let perks = view.perks(view.you());
    let tags = [
        (view.has_fresh_legs(view.you()).then(|| t!(lang, "plate-fresh-legs")), theme::GOLD, "note-fresh-legs"),
        (view.is_tell_showing().then(|| t!(lang, "plate-read")), theme::BLUE, "note-read"),
        (perk(lang, "pop-padding", perks.padding.into()), theme::GREEN, "note-padding"),
        (perk(lang, "pop-boost", perks.boost.into()), theme::QUIRK, "note-boost"),
    ];
    tags.into_iter().filter_map(|(text, color, key)| Some((text?, color, key)))
}

pub(super) fn plate(lang: Lang, view: View<FreeFight>) -> Option<Plate> {
    let quirk = view.active(view.you())?.0.quirk().filter(|_| view.rules().quirks);
    let tags = tags(lang, view).map(|(text, color, _)| (text, color)).collect();
    Some(Plate { tags, blows: None, quirk: quirk.map(|quirk| named_quirk(lang, quirk)) })
}

pub(super) fn plate_note(lang: Lang, view: View<FreeFight>) -> Note {
    let Some((scrapper, _)) = view.active(view.you()) else { return Note::new() };
    let mut note = FreeFight::note(lang, scrapper, view.rules());
    note.extend(tags(lang, view).map(|(text, _, key)| (text, t!(lang, key))));
    note
}
