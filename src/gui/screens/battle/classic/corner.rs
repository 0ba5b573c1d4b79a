//! A Classic side's items and weather, its scrapper's plate, and what they mean.

use crate::{
    gui::{
        art::{Picture, item_effect},
        cards::{move_note, type_note},
        prelude::*,
        screens::battle::panels::Plate,
    },
    rules::{
        View,
        classic::{Item, staged},
    },
    text::damage_figure,
};

fn items(view: View<Classic>) -> impl Iterator<Item = (Item, u16)> {
    Item::ALL.into_iter().map(move |item| (item, view.items(view.you(), item))).filter(|&(_, count)| count > 0)
}

/// The rain belongs to neither side, and is told on the left.
pub(super) fn supplies(page: &mut Page, mut rest: Rect, view: View<Classic>) {
    let side = view.you();
    for (item, count) in items(view) {
        let size = rest.height();
        let (x, shift) = [(rest.left(), size + 30.0), (rest.right() - size - 30.0, -size - 30.0)][side];
        page.picture(area(x, rest.top(), size, size), Picture::Effect(item_effect(item)), Side::A, Color32::WHITE);
        page.text(area(x + size, rest.top(), 60.0, size), &format!("×{count}"), TextStyle::bold(16.0));
        rest = rest.translate(vec2(shift, 0.0)).intersect(rest);
    }
    if let (Side::A, turns @ 1..) = (side, view.rain()) {
        page.tag(rest, &t!(page.lang, "rain-turns", turns = turns), theme::BLUE, side);
    }
}

pub(super) fn corner_note(lang: Lang, view: View<Classic>) -> Note {
    let mut note = vec![(t!(lang, "note-hp-title"), t!(lang, "note-wipe-out"))];
    note.extend(items(view).map(|(item, _)| (lang.term("item", item.id()), lang.term("note-item", item.id()))));
    note.extend((view.rain() > 0).then(|| (t!(lang, "rain-turns", turns = view.rain()), t!(lang, "note-rain"))));
    note
}

/// Conditions and stages, each with its colour and what it means.
fn tags(lang: Lang, view: View<Classic>) -> impl Iterator<Item = (String, Color32, String)> {
    let side = view.you();
    let condition = view.condition(side, view.active_place(side)).map(|condition| condition.id());
    let troubles = condition.into_iter().chain(view.is_confused(side).then_some("confusion"));
    let troubles = troubles.map(move |id| (lang.term("condition", id), theme::GOLD, lang.term("note-condition", id)));
    troubles.chain(view.squad(side).field.stages.changed().map(move |(stat, stage)| {
        let text = format!("{} {}", lang.term("stat", stat.id()), format!("{stage:+}").replace('-', "−"));
        let color = if stage > 0 { theme::GREEN } else { theme::QUIRK };
        (text, color, t!(lang, "note-stage", percent = staged(100, stage)))
    }))
}

pub(super) fn plate(lang: Lang, view: View<Classic>) -> Plate {
    Plate { tags: tags(lang, view).map(|(text, color, _)| (text, color)).collect(), blows: None, quirk: None }
}

/// Each of its attacks comes with what it would do to the scrapper opposite.
pub(super) fn plate_note(lang: Lang, view: View<Classic>) -> Note {
    let (side, foe) = (view.you(), view.foe());
    let (set, _) = view.active(side);
    let speed = t!(lang, "level-and-speed", level = set.level, speed = view.speed(side));
    let mut note = vec![(speed, t!(lang, "note-speed")), type_note(lang, set.types())];
    for known in set.moves() {
        let (name, words) = move_note(lang, known);
        let blow =
            view.blow(side, view.active_place(side), known, view.active_place(foe)).filter(|_| !view.is_replacing());
        let damage = blow.map(|blow| format!("{name} ({})", damage_figure(lang, &blow.range(), view.active(foe).1)));
        note.push((damage.unwrap_or(name), words));
    }
    note.extend(tags(lang, view).map(|(text, _, meaning)| (text, meaning)));
    note
}
