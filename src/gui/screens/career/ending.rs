//! How a run has just ended, and what it has opened.

use crate::{
    career::{BOUTS, Career, Run, Step, words},
    gui::{cards, prelude::*},
};

pub(super) fn draw(page: &mut Page, career: &Career, run: &Run) {
    let lang = page.lang;
    let (headline, color) = match run.step {
        Step::Won => (t!(lang, "career-won"), theme::GOLD),
        _ => (t!(lang, "career-lost", wins = run.wins(), bouts = BOUTS), theme::TEXT),
    };
    page.edged(color, |page| {
        page.gap(6.0);
        page.label(&headline, TextStyle::heavy(30.0).color(color));
        if !run.team.is_empty() {
            let strip = page.allot(vec2(page.width().min(620.0), 100.0));
            cards::portraits::<FreeFight>(page, strip, run.team.iter().map(|member| member.entry), Side::A);
        }
        let (boxes, keepsakes) = career.newly_opened();
        let boxes = boxes.into_iter().map(|starter| words::starter_box(lang, starter)[0].clone());
        let opened: Vec<_> = boxes.chain(keepsakes.iter().map(|kept| kept.quirk.name.get(lang).to_owned())).collect();
        if !opened.is_empty() {
            page.label(
                &t!(lang, "career-opened", names = opened.join(", ")),
                TextStyle::plain(17.0).color(theme::GREEN),
            );
        }
    });
}
