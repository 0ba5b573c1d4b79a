//! The few prompts that teach the three orders and rage in a first battle.

use bevy_egui::egui::Rect;

use super::free_fight::{ATTACK_CARDS, order_card};
use crate::{
    gui::widgets::{Anchor, Button, Ink, Page, area, theme},
    lang::t,
};

/// Each prompt, and the part of the panel that it is about.
const PROMPTS: [(&str, Rect); 4] = [
    ("tutorial-trainer", order_card(0)),
    ("tutorial-scrapper", order_card(1)),
    ("tutorial-defend", order_card(2)),
    ("tutorial-rage", ATTACK_CARDS),
];

pub(super) fn draw(page: &mut Page, step: &mut usize) {
    let Some(&(key, subject)) = PROMPTS.get(*step).filter(|_| !page.profile.settings.tutorial_done) else {
        return;
    };
    page.outline(subject.expand(5.0), 14.0, 3.0, theme::GREEN);
    page.anchor(Anchor::Top);
    let rect = area(380.0, 110.0, 520.0, 132.0);
    page.panel(rect);
    page.outline(rect, 14.0, 2.0, theme::GREEN);
    page.paragraph(area(398.0, 122.0, 484.0, 70.0), &page.say(key), Ink::plain(16.0).color(theme::TEXT));
    page.caption(
        area(398.0, 198.0, 120.0, 34.0),
        &t!(page.lang, "tutorial-step", step = *step + 1, steps = PROMPTS.len()),
    );
    let skipped = Button::new(page.say("tutorial-skip")).show(page, area(566.0, 198.0, 170.0, 34.0));
    let last = *step + 1 == PROMPTS.len();
    *step += usize::from(
        Button::new(page.say(if last { "tutorial-done" } else { "next" }))
            .primary(true)
            .show(page, area(744.0, 198.0, 140.0, 34.0)),
    );
    page.profile.settings.tutorial_done = skipped || *step == PROMPTS.len();
    page.anchor(Anchor::Footer);
}
