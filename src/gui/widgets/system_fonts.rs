//! Borrows the system's fonts for characters that ours lack, as in a Chinese or Arabic name.
//! Nothing is read until such a character is drawn.

use std::{
    cmp::Reverse,
    collections::HashSet,
    thread::{self, JoinHandle},
};

use bevy_egui::egui::{
    self, Context, FontData, FullOutput, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

/// Watches all the text that egui draws.
pub(super) struct SystemFonts {
    list_fonts: fn(&mut Database),
    /// Each character is looked for once, even if no font has it.
    seen: HashSet<char>,
    search: Option<JoinHandle<Vec<(String, FontData)>>>,
}

impl Default for SystemFonts {
    fn default() -> Self {
        Self { list_fonts: Database::load_system_fonts, seen: HashSet::new(), search: None }
    }
}

impl egui::Plugin for SystemFonts {
    fn debug_name(&self) -> &'static str {
        "system fonts"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        if self.search.is_none() {
            self.search_if_needed(context, output);
        } else if let Some(search) = self.search.take_if(|search| search.is_finished()) {
            for (name, font) in search.join().unwrap_or_default() {
                add_as_last_resort(context, &name, font);
            }
        }
        if self.search.is_some() {
            // An idle window would draw no frame in which to show the result.
            context.request_repaint();
        }
    }
}

impl SystemFonts {
    fn search_if_needed(&mut self, context: &Context, output: &FullOutput) {
        let mut missing = Vec::new();
        for clipped in &output.shapes {
            self.collect_unseen(&clipped.shape, &mut missing);
        }
        if missing.is_empty() {
            return;
        }
        // egui's own `has_glyph` denies every character of the font that its box comes from.
        context.fonts(|fonts| {
            for font in fonts.definitions().font_data.values() {
                missing.retain(|&character| !can_draw(&font.font, font.index, character));
            }
        });
        if !missing.is_empty() {
            let list_fonts = self.list_fonts;
            self.search = thread::Builder::new().spawn(move || find_fonts(list_fonts, missing)).ok();
        }
    }

    fn collect_unseen(&mut self, shape: &Shape, unseen: &mut Vec<char>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.collect_unseen(shape, unseen)),
            Shape::Text(text) => {
                let unusual = text.galley.text().chars().filter(|character| !character.is_ascii());
                unseen.extend(unusual.filter(|&character| !character.is_whitespace() && self.seen.insert(character)));
            }
            _ => {}
        }
    }
}

fn add_as_last_resort(context: &Context, name: &str, font: FontData) {
    let families = context.fonts(|fonts| fonts.families()).into_iter();
    let families = families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    context.add_font(FontInsert::new(name, font, families.collect()));
    context.request_repaint();
}

/// For each character, the plainest font that has it, unless one that is already chosen does.
fn find_fonts(list_fonts: fn(&mut Database), mut missing: Vec<char>) -> Vec<(String, FontData)> {
    let mut database = Database::new();
    list_fonts(&mut database);
    // macOS's font of last resort has a box for every character.
    let mut faces: Vec<_> = database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_key(|face| (Reverse(plainness(face)), &face.post_script_name));

    let mut found = Vec::new();
    for face in faces {
        database.with_face_data(face.id, |file, index| {
            let wanted = missing.len();
            missing.retain(|&character| !can_draw(file, index, character));
            if missing.len() < wanted {
                // egui keeps a font for good, and would keep a second copy of one that it owned.
                let font = FontData { index, ..FontData::from_static(file.to_vec().leak()) };
                found.push((face.post_script_name.clone(), font));
            }
        });
        if missing.is_empty() {
            break;
        }
    }
    found
}

/// Greater for a face that sits better beside Inter.
fn plainness(face: &FaceInfo) -> impl Ord + use<> {
    let odd_weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    (face.style == Style::Normal, Reverse(odd_weight), !face.monospaced, face.post_script_name.contains("Sans"))
}

/// egui draws only outlines, which a font of colour emoji may lack.
fn can_draw(file: &[u8], index: u32, character: char) -> bool {
    let Ok(font) = FontRef::from_index(file, index) else { return false };
    font.charmap().map(character).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In Inter, but in none of egui's own fonts.
    const RARE: &str = "ə";

    /// Draws `text` on a system whose only font is Inter. Returns whether there was a search, and the fonts added.
    fn draw(text: &str) -> (bool, usize) {
        let context = Context::default();
        let list_fonts = |database: &mut Database| {
            database.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts"));
        };
        context.add_plugin(SystemFonts { list_fonts, ..Default::default() });
        let frame = || context.run_ui(Default::default(), |ui| drop(ui.label(text))).drop_without_applying_deltas();
        let is_searching = || context.plugin::<SystemFonts>().lock().search.is_some();
        let font_count = || context.fonts(|fonts| fonts.definitions().font_data.len());

        frame();
        let searched = is_searching();
        let own_fonts = font_count();
        while is_searching() {
            frame();
        }
        frame();
        assert!(!is_searching(), "a character is looked for only once");
        (searched, font_count() - own_fonts)
    }

    #[test]
    fn the_system_is_searched_only_for_a_missing_character() {
        assert_eq!(draw("Théière ¿sí?"), (false, 0));
        assert_eq!(draw(RARE), (true, 1));
        assert_eq!(draw("水壶"), (true, 0));
    }
}
