//! A Classic scrapper's cards, and the controls that change its level.

use std::sync::Arc;

use super::{
    game::{Editor, MemberCards},
    member::stat_line,
    moves,
    types::type_note,
};
use crate::{
    data::{FileFormat, species_named},
    gui::prelude::*,
    rules::{
        Type,
        classic::{Set, Stat},
    },
};

impl MemberCards for Classic {
    fn pool(_: &Profile) -> Arc<[Set]> {
        Self::builtin_pool()
    }

    fn types_count(_: &Self::Rules) -> bool {
        true
    }

    fn attack_types(set: &Set) -> Vec<Type> {
        set.moves().iter().filter(|known| known.is_attack()).filter_map(|known| known.kind).collect()
    }

    fn summary(page: &mut Page, set: &Set, _: &Self::Rules) {
        let level = t!(page.lang, "level-and-speed", level = set.level, speed = set.stats[Stat::Speed]);
        page.label(&level, TextStyle::plain(16.0));
        for known in set.moves() {
            page.typed_label(known.name.get(page.lang), TextStyle::bold(16.0), known.kind);
        }
    }

    fn note(lang: Lang, set: &Set, _: &Self::Rules) -> Note {
        let speed = t!(lang, "level-and-speed", level = set.level, speed = set.stats[Stat::Speed]);
        let moves = set.moves().iter().map(|known| moves::move_note(lang, known));
        [(speed, String::new()), type_note(lang, set.types())].into_iter().chain(moves).collect()
    }

    fn figures(page: &mut Page, set: &mut Set, editor: Option<&mut Editor>) {
        level(page, set, editor.is_some());
        page.gap(2.0);
        let stats = [("hp", set.stats.hp)].into_iter().chain(Stat::ALL.map(|stat| (stat.id(), set.stats[stat])));
        for (id, value) in stats {
            stat_line(page, &page.lang.term("stat", id), value, 220);
        }
        page.space(8.0);
        page.gap(6.0);
        match editor {
            Some(editor) => moves::edit(page, set, editor),
            None => set.moves().iter().for_each(|known| page.card(theme::PAPER, |page| moves::card(page, known))),
        }
    }
}

fn level(page: &mut Page, set: &mut Set, is_edited: bool) {
    // A user's own species may have the name of one of ours, and only its figures tell them apart.
    let namesake = species_named(set.id.unwrap_or(set.name.as_str())).ok();
    let species = namesake.filter(|species| is_edited && species.set(set.level, set.moves()) == *set);
    let mut level = usize::from(set.level);
    let text = t!(page.lang, "level", level = set.level);
    page.row(|row| {
        row.left(100.0, |page| page.label(&text, TextStyle::bold(16.0).color(theme::GOLD)));
        if let Some(species) = species
            && row.rest(|page| page.slider("level", &text, &mut level, 1..=100, 1))
        {
            *set = species.set(level as u8, set.moves());
        }
    });
}
