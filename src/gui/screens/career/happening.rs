//! A happening, its choices, and how a gamble came out.

use super::team;
use crate::{
    career::{Change, Happening, Offer, Run, content::Choice, words},
    gui::{art::Picture, prelude::*},
};

const PICTURE: f32 = 250.0;

/// How a gamble came out, until the player has seen it.
pub(super) struct Luck {
    is_lucky: bool,
    text: String,
}

impl Luck {
    pub(super) fn is_dismissed(&self, page: &mut Page) -> bool {
        let title = page.say(if self.is_lucky { "happening-lucky" } else { "happening-unlucky" });
        page.question(&title, &self.text, &["result-onward"]).is_some()
    }
}

/// Returns the place of the choice that is taken.
pub(super) fn draw(page: &mut Page, run: &Run, happening: &'static Happening) -> Option<(usize, Option<Luck>)> {
    let lang = page.lang;
    let [title, story] = words::happening(lang, happening);
    page.boxed(|page| {
        page.row(|row| {
            let side = if row.page.is_cramped() { PICTURE * 0.45 } else { PICTURE };
            row.left(side + 24.0, |page| {
                let square = page.allot([side; 2].into()).expand(8.0);
                page.picture(square, Picture::Happening(&happening.id), Side::A, Color32::WHITE);
            });
            row.rest(|page| {
                page.label(&title, TextStyle::heavy(30.0).color(theme::GOLD));
                page.label(&story, TextStyle::plain(20.0).color(theme::TEXT));
            });
        });
    });
    page.announce("happening", &format!("{title}. {story}"));
    let mut chosen = None;
    page.grid(290.0, happening.choices.iter().enumerate(), |page, (place, choice)| {
        if let Some(offer) = tile(page, run, happening, place, choice) {
            let outcome = if offer.is_lucky { &offer.lucky } else { &offer.unlucky };
            let luck = Luck { is_lucky: offer.is_lucky, text: sentences(lang, run, outcome) };
            chosen = Some((place, choice.percent.map(|_| luck)));
        }
    });
    page.on_cloth(60.0, |page| team::draw(page, run, None, None));
    chosen
}

/// Returns its offer if it is pressed.
fn tile(page: &mut Page, run: &Run, happening: &Happening, place: usize, choice: &'static Choice) -> Option<Offer> {
    let lang = page.lang;
    let label = words::choice(lang, happening, choice);
    let offer = run.offer(choice);
    let obstacle = match &offer {
        None => Some("happening-impossible"),
        Some(offer) => (!run.can_afford(offer)).then_some("happening-cannot-afford"),
    };
    let tile = Tile { disabled: obstacle.is_some(), first: true, fill: Some(theme::PAPER), ..Tile::default() };
    let touch = tile.show(page, &format!("choice-{}", place + 1), &label, |page| {
        page.gap(4.0);
        page.label(&label, TextStyle::heavy(20.0));
        offer.iter().for_each(|offer| terms(page, run, offer));
        obstacle.iter().for_each(|key| page.label(&page.say(key), TextStyle::bold(16.0).color(theme::RED)));
    });
    offer.filter(|_| touch.pressed)
}

fn terms(page: &mut Page, run: &Run, offer: &Offer) {
    let lang = page.lang;
    let plain = TextStyle::plain(16.0).color(theme::TEXT);
    page.row(|row| {
        for change in offer.changes(true) {
            if let Change::Gain(keepsake) = change {
                row.right(56.0, |page| {
                    let square = page.strip(56.0);
                    page.picture(square, Picture::Keepsake(&keepsake.id), Side::A, Color32::WHITE);
                });
            }
        }
        row.rest(|page| {
            if !offer.certain.is_empty() || offer.choice.percent.is_none() {
                page.label(&sentences(lang, run, &offer.certain), plain);
            }
            let Some(percent) = offer.choice.percent else { return };
            let odds = t!(lang, "happening-odds", percent = percent);
            for (heading, changes) in [(odds, &offer.lucky), (t!(lang, "happening-otherwise"), &offer.unlucky)] {
                page.passage(&[(heading, TextStyle::heavy(16.0)), (sentences(lang, run, changes), plain)]);
            }
        });
    });
}

fn sentences(lang: Lang, run: &Run, changes: &[Change]) -> String {
    let sentences = changes.iter().map(|change| words::change(lang, run, change));
    sentences.reduce(|one, other| format!("{one} {other}")).unwrap_or_else(|| t!(lang, "happening-nothing"))
}
