//! A Classic move's card, and the choosing of a scrapper's moves.

use super::game::Editor;
use crate::{
    data::catalogue,
    gui::prelude::*,
    lang::folded,
    rules::classic::{Effect, MOVE_SLOTS, Move, Set},
    text::move_description,
};

/// A move's category, power and accuracy.
fn move_figures(lang: Lang, known: &Move) -> String {
    let category = lang.term("category", known.category.id());
    let key = if known.is_attack() { "move-figures" } else { "move-figures-status" };
    let kind = t!(lang, key, category = category, power = known.power) + ".";
    let meaning = known.is_attack().then(|| lang.term("note-category", known.category.id()));
    let accuracy = known.accuracy.filter(|&percent| percent < 100 && known.targets_foe());
    let accuracy = accuracy.map(|percent| t!(lang, "move-accuracy", percent = percent));
    [Some(kind), meaning, accuracy].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(crate) fn move_note(lang: Lang, known: &Move) -> (String, String) {
    (known.name.get(lang).to_owned(), format!("{} {}", move_figures(lang, known), move_description(lang, known)))
}

pub(super) fn card(page: &mut Page, known: &Move) {
    let lang = page.lang;
    let plain = TextStyle::plain(16.0);
    page.gap(3.0);
    page.typed_label(known.name.get(lang), TextStyle::bold(17.0), known.kind);
    page.label(&format!("{} {}", move_figures(lang, known), t!(lang, "pp-amount", pp = known.pp)), plain);
    let description = move_description(lang, known);
    if !description.is_empty() {
        page.label(&description, plain.color(theme::TEXT));
    }
}

/// The set's moves, each of which can be pressed to choose another.
pub(super) fn edit(page: &mut Page, set: &mut Set, editor: &mut Editor) {
    let mut opened = None;
    for (slot, known) in set.moves().iter().enumerate() {
        let name = format!("known-move-{}", slot + 1);
        let label = known.name.get(page.lang);
        if Tile::default().show(page, &name, label, |page| card(page, known)).pressed {
            opened = Some(slot);
        }
    }
    if set.moves().len() < MOVE_SLOTS && page.button("builder-add-move").icon(icon::PLUS_CIRCLE).show(page) {
        opened = Some(set.moves().len());
    }
    if opened.is_some() {
        *editor = Editor { move_slot: opened, query: String::new() };
    }
    let Editor { move_slot, query } = editor;
    let title = page.say("builder-choose-move");
    move_slot.take_if(|slot| page.dialog("moves", &title, 1120.0, |page| choose(page, query, set, *slot)));
}

/// Returns whether the choosing is over.
fn choose(page: &mut Page, query: &mut String, set: &mut Set, slot: usize) -> bool {
    let mut chosen = None;
    page.fill_height();
    page.scroll(&format!("moves-{query}"), |page| {
        let offered = offered(set, query);
        // Blanks keep one or two results from stretching across the dialog.
        let cells = offered.iter().copied().map(Some).chain([None; 2]).take(offered.len().max(3));
        page.grid(330.0, cells, |page, candidate| {
            let Some(candidate) = candidate else { return };
            let name = format!("move-{}", candidate.name.as_str());
            let label = candidate.name.get(page.lang);
            if Tile::default().show(page, &name, label, |page| card(page, candidate)).pressed {
                chosen = Some(candidate);
            }
        });
    });
    let can_forget = set.moves().len() > 1 && slot < set.moves().len();
    let (cancelled, forgets) = page.footer(|page| {
        page.row(|row| {
            let cancelled = row.button_right(row.page.button("cancel").key(Action::Back));
            let forgets = row.button_right(row.page.button("builder-forget-move").enabled(can_forget));
            row.rest(|page| page.field("move-search", query, &page.say("search"), 40));
            row.page.focus_first("move-search");
            (cancelled, forgets)
        })
    });
    if forgets || chosen.is_some() {
        set.moves.pop_at(slot);
    }
    if let Some(chosen) = chosen {
        set.moves.insert(slot, chosen.clone());
    }
    cancelled || forgets || chosen.is_some()
}

fn offered(set: &Set, query: &str) -> Vec<&'static Move> {
    let query = folded(query);
    let is_offered = |candidate: &&Move| {
        !candidate.has(Effect::Struggle)
            && !set.moves().contains(candidate)
            && candidate.name.spellings().any(|name| folded(name).contains(&query))
    };
    let mut moves: Vec<_> = catalogue().moves.iter().filter(is_offered).collect();
    moves.sort_by_key(|candidate| (candidate.kind, candidate.power));
    moves
}
