//! Typing with a gamepad.

use super::{button::Button, page::Page, text::TextStyle, theme, tile::TARGET};
use crate::gui::keys::Action;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -_./";

impl Page<'_> {
    /// A dialog that adds to `text` a letter at a time. Returns whether that is over.
    pub(super) fn spell(&mut self, text: &mut String, longest: usize) -> bool {
        self.dialog("letters", &self.say("letters-title"), 760.0, |page| {
            page.card(theme::PAPER, |page| page.label(&format!("{text}|"), TextStyle::bold(18.0)));
            page.focus_first("letter-A");
            page.scroll("letters", |page| {
                page.gap(6.0);
                page.long_grid(TARGET, TARGET, LETTERS.len(), |page, place| {
                    let letter = &LETTERS[place..=place];
                    let button = Button::new(letter.replace(' ', "␣")).named(format!("letter-{letter}"));
                    if button.show(page) && text.chars().count() < longest {
                        text.push_str(letter);
                    }
                });
            });
            page.footer(|page| {
                page.row(|row| {
                    if row.button_left(row.page.button("letters-rub-out")) {
                        text.pop();
                    }
                    row.button_right(row.page.button("ok").primary(true).key(Action::Back))
                })
            })
        })
    }
}
