//! Whether all the text on the screen can be read.

use bevy_egui::{
    EguiContext,
    egui::{Color32, Galley, Rect, Shape},
};

use super::player::Player;
use crate::gui::widgets::theme::contrast;

impl Player {
    /// No message is missing, and no text is cut short, broken within a word, too small, too faint or off the window's
    /// side. Every widget is large enough for a finger.
    #[track_caller]
    pub(super) fn assert_readable(&mut self) {
        let world = self.app.world_mut();
        let window = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().viewport_rect();
        let place = format!("on {:?}, {} wide", self.screen(), window.width());
        assert!(self.galleys().count() > 2);
        for (depth, shape) in self.shapes().iter().enumerate() {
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
            if let Some(surface) = surface(&self.shapes()[..depth], &self.clips()[..=depth], rect)
                .filter(|_| shape.override_text_color.is_none())
            {
                let is_clear = |color: Color32| contrast(color, surface) >= 4.5;
                let mut colors = galley.job.sections.iter().map(|part| part.format.color);
                assert!(text.is_empty() || colors.all(is_clear), "{text:?} is faint on {surface:?} {place}");
            }
        }
        for widget in self.widgets().into_iter().filter(|widget| widget.enabled) {
            assert!(widget.rect.size().min_elem() >= 43.5, "{widget:?} is small {place}");
            assert!(
                widget.rect.left() >= 0.0 && widget.rect.right() <= window.right(),
                "{widget:?} is off the side {place}"
            );
            assert!(!widget.label.is_empty(), "{widget:?} has no label {place}");
        }
    }
}

/// The colour of the last solid thing to be painted under the middle of `text`.
fn surface(below: &[Shape], clips: &[Rect], text: Rect) -> Option<Color32> {
    // Text that is scrolled out of view is judged against what scrolls with it.
    let own_clip = clips[below.len()];
    let is_behind = |clip: Rect| clip == own_clip || (clip.contains(text.center()) && own_clip.contains(text.center()));
    below.iter().zip(clips).rev().filter(|(_, clip)| is_behind(**clip)).find_map(|(shape, _)| {
        let (rect, fill) = match shape {
            Shape::Rect(shape) => (shape.rect, shape.fill),
            Shape::Circle(shape) => (shape.visual_bounding_rect(), shape.fill),
            Shape::Mesh(mesh) if mesh.texture_id == Default::default() => (mesh.calc_bounds(), mesh.vertices[0].color),
            _ => return None,
        };
        (fill.is_opaque() && rect.contains(text.center())).then_some(fill)
    })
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
