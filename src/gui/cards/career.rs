//! What the Career's screens and its bouts both show.

use crate::{
    gui::{art::Picture, prelude::*},
    rules::free_fight::Habits,
};

/// A coin `size` tall, and how many there are.
pub(crate) fn purse(page: &mut Page, pennies: u16, size: f32) {
    let strip = page.strip(size);
    page.picture(strip.with_max_x(strip.left() + size), Picture::Effect("penny"), Side::A, Color32::WHITE);
    let style = TextStyle::heavy((size * 0.72).round()).color(theme::GOLD);
    page.text(strip.with_min_x(strip.left() + size + 4.0), &pennies.to_string(), style);
}

/// How habits and reads work.
pub(crate) fn habits_note(lang: Lang, habits: Habits) -> Note {
    let changes = habits.spare.map(|_| format!(" {}", t!(lang, "career-changes-note"))).unwrap_or_default();
    vec![
        (t!(lang, "career-habits"), t!(lang, "career-habits-note") + &changes),
        (t!(lang, "note-read-title"), t!(lang, "note-read")),
    ]
}
