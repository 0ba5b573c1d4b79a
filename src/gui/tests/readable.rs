//! Whether all the text on the screen can be read.

use bevy_egui::{
    EguiContext,
    egui::{Galley, Shape},
};

use super::player::Player;

impl Player {
    /// No message is missing, and no text is cut short, broken within a word, too small or off the window's side.
    #[track_caller]
    pub(super) fn assert_readable(&mut self) {
        let world = self.app.world_mut();
        let window = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().viewport_rect();
        let place = format!("on {:?}, {} wide", self.screen(), window.width());
        assert!(self.galleys().count() > 2);
        for shape in self.shapes() {
            let Shape::Text(shape) = shape else { continue };
            let galley = &shape.galley;
            let text = shape.galley.text();
            let rect = galley.rect.translate(shape.pos.to_vec2());
            assert!(!is_a_key(text) && !text.contains("{$"), "no string for {text:?} {place}");
            assert!(!galley.elided && !breaks_a_word(galley), "no room for {text:?} {place}");
            assert!(
                galley.job.sections.iter().all(|part| part.format.font_id.size >= 16.0),
                "{text:?} is small {place}"
            );
            assert!(rect.left() >= 0.0 && rect.right() <= window.right(), "{text:?} is off the side {place}");
        }
    }
}

fn is_a_key(text: &str) -> bool {
    text.contains('-') && text.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
}

fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|rows| {
        let ends = [rows[0].glyphs.last(), rows[1].glyphs.first()];
        !rows[0].ends_with_newline && ends.iter().all(|glyph| glyph.is_some_and(|glyph| glyph.chr.is_alphabetic()))
    })
}
