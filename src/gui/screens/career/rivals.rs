//! The rivals on offer, with what is known of each, and the boss who waits behind them.

use super::team;
use crate::{
    career::{Opponent, Run, Stakes, content::Boss, words},
    data::CareerRival,
    gui::{
        art::{Person, Picture},
        cards::{self, quirk_note},
        prelude::*,
        screens::menu::person,
    },
    rules::free_fight::{Habits, Scouting, Scrapper},
};

const BOARD_WIDTH: f32 = 226.0;
const CARD_WIDTH: f32 = 440.0;

/// `chosen` is the place of the one to fight.
pub(super) fn draw(page: &mut Page, run: &Run, chosen: &mut usize) {
    let offered = run.offered();
    let is_boss_next = offered.iter().any(|opponent| opponent.stakes == Stakes::Boss);
    let mut cards = |page: &mut Page| {
        page.grid(CARD_WIDTH, offered.iter().enumerate(), |page, (place, opponent)| {
            if tile(page, run, place, opponent, place == *chosen) {
                *chosen = place;
            }
        });
    };
    if page.is_cramped() {
        cards(page);
        return board(page, run.boss(), is_boss_next);
    }
    page.columns(|row| {
        row.right(if is_boss_next { CARD_WIDTH } else { BOARD_WIDTH }, |page| board(page, run.boss(), is_boss_next));
        row.rest(|page| page.stacked(cards));
    });
}

fn figure_of(rival: &'static CareerRival) -> Person {
    Person { id: &rival.id, corner: Side::B }
}

fn board(page: &mut Page, boss: &Boss, is_next: bool) {
    let lang = page.lang;
    let rule = words::house_rule(lang, &boss.house_rule);
    if is_next {
        return page.boxed(|page| {
            page.label(&page.say("career-house-rule"), TextStyle::bold(18.0).centred());
            page.label(&rule, TextStyle::heavy(24.0).color(theme::GOLD).centred());
        });
    }
    page.card(theme::BOARD, |page| {
        page.gap(2.0);
        page.row(|row| {
            row.left(70.0, |page| person(page, 80.0, figure_of(boss.rival), Side::A));
            row.rest(|page| {
                page.label(&page.say("career-stakes-boss"), TextStyle::plain(16.0));
                page.label(&words::rival(lang, boss.rival, "name"), TextStyle::heavy(17.0));
            });
        });
        page.label(&rule, TextStyle::bold(16.0).color(theme::GOLD));
    });
}

fn tile(page: &mut Page, run: &Run, place: usize, opponent: &Opponent, is_chosen: bool) -> bool {
    let lang = page.lang;
    let name = words::rival(lang, opponent.rival, "name");
    let habits = run.rules_against(opponent).habits.unwrap_or(opponent.habits);
    let tile = Tile { selected: is_chosen, ..Tile::default() };
    let touch = tile.show(page, &format!("rival-{}", place + 1), &name, |page| {
        page.row(|row| {
            row.left(100.0, |page| person(page, 124.0, figure_of(opponent.rival), Side::A));
            row.rest(|page| scouting(page, run, opponent, habits, &name));
        });
    });
    page.inspect(&touch, || note(lang, run, opponent, habits));
    touch.pressed
}

fn scouting(page: &mut Page, run: &Run, opponent: &Opponent, habits: Habits, name: &str) {
    let lang = page.lang;
    let color = if opponent.stakes == Stakes::Easy { theme::GREEN } else { theme::RAGE };
    let stakes = lang.term("career-stakes", opponent.stakes.id());
    let prize = t!(lang, "stall-price", pennies = run.prize(opponent.stakes));
    page.gap(1.0);
    page.figure(name, TextStyle::heavy(18.0), &format!("{stakes} · +{prize}"), TextStyle::bold(16.0).color(color));
    for (_, line) in words::habit_lines(lang, habits, Scouting::default()) {
        page.label(&line, TextStyle::plain(16.0).color(theme::TEXT));
    }
    let strip = page.strip(54.0);
    let (team, rest) = strip.split_left_right_at_x((strip.left() + 300.0).min(strip.right() - 92.0));
    let (stars, kept) = rest.split_left_right_at_x(rest.left() + 52.0);
    cards::portraits::<FreeFight>(page, team, opponent.team.iter().map(|member| member.entry), Side::A);
    page.text(stars, &format!("★{}", opponent.stars()), TextStyle::heavy(16.0).color(theme::GOLD).centred());
    if let Some(keepsake) = opponent.keepsake {
        let square = area(kept.left(), kept.top() + 5.0, 40.0, 40.0);
        page.picture(square, Picture::Keepsake(&keepsake.id), Side::A, Color32::WHITE);
    }
}

fn note(lang: Lang, run: &Run, opponent: &Opponent, habits: Habits) -> Note {
    let rules = run.rules_against(opponent);
    let prize = t!(lang, "career-prize", pennies = run.prize(opponent.stakes));
    let mut note = vec![(words::rival(lang, opponent.rival, "stall"), prize)];
    note.extend(opponent.keepsake.and_then(|kept| kept.quirk.as_ref()).map(|quirk| quirk_note(lang, quirk)));
    let figures = |scrapper: &Scrapper| (scrapper.name.get(lang).to_owned(), team::figures(lang, scrapper, &rules));
    note.extend(opponent.scrappers().iter().map(figures));
    note.extend(cards::habits_note(lang, habits).into_iter().take(1));
    note
}
