//! The typefaces that text is set in.

use std::sync::Arc;

use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, FontTweak, epaint::text::VariationCoords};

use crate::gui::art;

const HEAVY_WEIGHT: f32 = 880.0;

#[derive(Clone, Copy)]
pub(super) enum Face {
    Regular,
    Bold,
    Heavy,
    Icons,
}

impl Face {
    pub(super) fn family(self) -> FontFamily {
        match self {
            Self::Regular => FontFamily::Proportional,
            Self::Bold => FontFamily::Name("bold".into()),
            Self::Heavy => FontFamily::Name("heavy".into()),
            Self::Icons => FontFamily::Name("icons".into()),
        }
    }
}

pub(super) fn install(context: &Context) {
    context.set_fonts(definitions());
    #[cfg(not(web))]
    context.add_plugin(super::system_fonts::SystemFonts::default());
}

fn definitions() -> FontDefinitions {
    let mut fonts = fallbacks();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let inter = |weight| {
        // Four copies of each glyph, a fraction of a pixel apart, help small text but would swell the atlas with banners.
        let subpixel_binning = Some(weight < HEAVY_WEIGHT);
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), subpixel_binning, ..Default::default() };
        FontData::from_static(art::inter_font()).tweak(tweak)
    };
    for (face, name, data) in [
        (Face::Regular, "inter", inter(450.0)),
        (Face::Bold, "inter-bold", inter(680.0)),
        (Face::Heavy, "inter-heavy", inter(HEAVY_WEIGHT)),
        (Face::Icons, "phosphor", egui_phosphor::Variant::Fill.font_data()),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(face.family(), [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}

#[cfg(not(web))]
fn fallbacks() -> FontDefinitions {
    FontDefinitions::default()
}

/// Only egui's emoji, for names. Its other fonts would be half a megabyte more to download, and add little to Inter.
#[cfg(web)]
fn fallbacks() -> FontDefinitions {
    let emoji = FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR);
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("emoji".to_owned(), Arc::new(emoji.tweak(FontTweak { scale: 0.81, ..Default::default() })));
    fonts.families.insert(FontFamily::Proportional, vec!["emoji".to_owned()]);
    fonts
}
