//! A Classic scrapper's cards, and the controls that change its level and moves.

use std::sync::Arc;

use bevy_egui::egui::{Rect, vec2};

use super::{Editor, MemberCards, stat_line};
use crate::{
    data::{FileFormat, catalogue, species_named},
    gui::{
        keys::Action,
        profile::Profile,
        widgets::{Button, Page, TextStyle, Tile, area, cells, theme},
    },
    lang::{Lang, folded, t},
    rules::{
        Classic, Side,
        classic::{Effect, MOVE_SLOTS, Move, Set, Stat},
    },
};

const MOVES_PER_PAGE: usize = 21;

impl MemberCards for Classic {
    fn pool(_: &Profile) -> Arc<[Set]> {
        Self::builtin_pool()
    }

    fn types_count(_: &Self::Rules) -> bool {
        true
    }

    fn summary(page: &mut Page, set: &Set, _: &Self::Rules) {
        let level = t!(page.lang, "level-and-speed", level = set.level, speed = set.stats[Stat::Speed]);
        page.label(&level, TextStyle::plain(16.0));
        page.grid(page.width() * 0.4, set.moves(), |page, known| {
            let color = known.kind.map_or(theme::TEXT, theme::of_type);
            page.label(known.name.get(page.lang), TextStyle::bold(16.0).color(color));
        });
    }

    fn old_summary(page: &Page, rect: Rect, set: &Set) {
        let (level, moves) = rect.split_top_bottom_at_fraction(0.3);
        page.text(
            level,
            &t!(page.lang, "level-and-speed", level = set.level, speed = set.stats[Stat::Speed]),
            TextStyle::plain(13.0),
        );
        for (cell, known) in cells(moves, 2, 2, 2.0).zip(set.moves()) {
            page.text(
                cell,
                known.name.get(page.lang),
                TextStyle::bold(14.0).color(known.kind.map_or(theme::TEXT, theme::of_type)),
            );
        }
    }

    fn figures(page: &mut Page, rect: Rect, set: &mut Set, mut editor: Option<&mut Editor>) {
        let line = |y, height| area(rect.left(), rect.top() + y, rect.width(), height);
        let (label, slider) = line(0.0, 26.0).split_left_right_at_x(rect.left() + 110.0);
        let (mut level, level_text) = (usize::from(set.level), t!(page.lang, "level", level = set.level));
        page.text(label, &level_text, TextStyle::bold(16.0).color(theme::GOLD));
        if editor.is_some()
            && page.old_slider(slider, &level_text, &mut level, 1..=100, 1)
            && let Ok(species) = species_named(set.name.as_str())
        {
            *set = species.set(level as u8, set.moves());
        }
        let stats = [("hp", set.stats.hp)].into_iter().chain(Stat::ALL.map(|stat| (stat.id(), set.stats[stat])));
        for (cell, (id, value)) in cells(line(30.0, 126.0), 1, 6, 0.0).zip(stats) {
            stat_line(page, cell, &page.lang.term("stat", id), value, 220);
        }
        for (slot, cell) in cells(rect.with_min_y(rect.top() + 166.0), 1, MOVE_SLOTS, 6.0).enumerate() {
            let known = set.moves().get(slot);
            match editor.as_deref_mut().filter(|_| slot <= set.moves().len()) {
                Some(editor) => {
                    let label = known
                        .map_or_else(|| page.say("builder-add-move"), |known| known.name.get(page.lang).to_owned());
                    if Tile::default().old_show(page, cell, &label).pressed {
                        *editor = Editor { move_slot: Some(slot), ..Editor::default() };
                    }
                    if known.is_none() {
                        page.text(cell, &label, TextStyle::plain(15.0).centred());
                    }
                }
                None => page.fill(cell, 10.0, theme::CARD),
            }
            known.inspect(|known| move_line(page, cell, known));
        }
        if let Some(editor @ &mut Editor { move_slot: Some(slot), .. }) = editor
            && page.old_dialog(&page.say("builder-choose-move"), vec2(1080.0, 620.0), |page| {
                choose_move(page, editor, set, slot)
            })
        {
            editor.move_slot = None;
        }
    }
}

/// A move's category, power and accuracy.
pub(in crate::gui) fn move_figures(lang: Lang, known: &Move) -> String {
    let power = known.is_attack().then(|| known.power.to_string());
    let accuracy = known.accuracy.map(|accuracy| t!(lang, "percent", value = accuracy));
    [Some(lang.term("category", known.category.id())), power, accuracy]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

fn move_line(page: &Page, rect: Rect, known: &Move) {
    let (top, bottom) =
        Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 38.0)).split_top_bottom_at_fraction(0.5);
    let rest = page.type_tags(top.shrink2(vec2(0.0, 1.0)), known.kind.as_slice(), Side::B);
    page.text(rest, known.name.get(page.lang), TextStyle::bold(15.0));
    page.text(bottom, &move_figures(page.lang, known), TextStyle::plain(13.0));
    page.text(bottom, &t!(page.lang, "pp-amount", pp = known.pp), TextStyle::plain(13.0).right());
}

/// Returns whether the choosing is over.
fn choose_move(page: &mut Page, editor: &mut Editor, set: &mut Set, slot: usize) -> bool {
    let search = area(700.0, 18.0, 352.0, 40.0);
    page.old_field(search, &mut editor.query, &page.say("search"));
    page.old_focus_first(search);
    let query = folded(&editor.query);
    let offered = |candidate: &&Move| {
        !candidate.has(Effect::Struggle)
            && !set.moves().contains(candidate)
            && candidate.name.spellings().any(|name| folded(name).contains(&query))
    };
    let mut moves: Vec<_> = catalogue().moves.iter().filter(offered).collect();
    moves.sort_by_key(|candidate| (candidate.kind, candidate.power));
    let shown = page.old_pager(area(28.0, 552.0, 260.0, 44.0), &mut editor.page_number, moves.len(), MOVES_PER_PAGE);
    let mut over = Button::new(page.say("cancel")).key(Action::Back).old_show(page, area(882.0, 552.0, 170.0, 44.0));
    for (rect, &candidate) in cells(area(28.0, 76.0, 1024.0, 462.0), 3, MOVES_PER_PAGE / 3, 8.0).zip(&moves[shown]) {
        if Tile::default().old_show(page, rect, candidate.name.get(page.lang)).pressed {
            set.moves.pop_at(slot);
            set.moves.insert(slot, candidate.clone());
            over = true;
        }
        move_line(page, rect, candidate);
    }
    let can_forget = set.moves().len() > 1 && slot < set.moves().len();
    if Button::new(page.say("builder-forget-move")).enabled(can_forget).old_show(page, area(640.0, 552.0, 230.0, 44.0))
    {
        set.moves.pop_at(slot);
        over = true;
    }
    over
}
