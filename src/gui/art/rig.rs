//! What a scrapper's drawing says about itself: its anchor points, colours and ways of moving.

use std::{collections::HashMap, sync::LazyLock};

use bevy::math::Vec2;
use resvg::usvg::roxmltree::Document;

use super::files::ASSETS;

/// The side of a drawing, in its own units.
pub(crate) const DRAWING_SIZE: f32 = 256.0;

/// Points are measured from the middle of the floor, with y down. Pairs are the back limb, then the front one.
#[derive(Debug)]
pub(crate) struct Rig {
    pub(super) source: &'static str,
    pub(super) face_style: String,
    pub(super) iris_color: String,
    pub(super) glove_color: String,
    pub(super) boot_color: String,
    pub(crate) face: Vec2,
    pub(crate) face_radius: f32,
    pub(crate) shoulders: [Vec2; 2],
    /// `None` for a thing that floats.
    pub(crate) hips: Option<[Vec2; 2]>,
    pub(crate) hinge: Vec2,
    pub(crate) loose_motion: LooseMotion,
    pub(crate) loose_in_front: bool,
    pub(crate) power: PowerStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LooseMotion {
    Swing,
    Bounce,
    Spin,
}

/// How a power attack uses the drawing's `shot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PowerStyle {
    Volley,
    Stream,
    Lob,
    Rain,
    Wave,
    Ram,
    Spin,
    Slam,
}

impl Rig {
    /// The rig of `assets/<folder>/<name>.svg`.
    pub(super) fn of(folder: &'static str, name: &'static str) -> Option<&'static Self> {
        static RIGS: LazyLock<HashMap<(&str, &str), Rig>> = LazyLock::new(|| {
            let drawings = |folder| {
                let files = ASSETS.get_dir(folder).into_iter().flat_map(|drawings| drawings.files());
                files.filter_map(move |file| {
                    Some(((folder, file.path().file_stem()?.to_str()?), Rig::read(file.contents_utf8()?)?))
                })
            };
            drawings("scrappers").chain(drawings("types")).collect()
        });
        RIGS.get(&(folder, name))
    }

    fn read(source: &'static str) -> Option<Self> {
        let document = Document::parse(source).ok()?;
        let setting = |name| document.root_element().attribute(name);
        let element = |id| document.descendants().find(|node| node.attribute("id") == Some(id));
        let art = |id, name| element(id)?.attribute(name)?.parse::<f32>().ok();
        let anchor = |id| Some(Vec2::new(art(id, "cx")? - DRAWING_SIZE / 2.0, art(id, "cy")? - DRAWING_SIZE));
        Some(Self {
            source,
            face_style: setting("data-face")?.to_owned(),
            iris_color: setting("data-iris")?.to_owned(),
            glove_color: setting("data-gloves")?.to_owned(),
            boot_color: setting("data-boots").or(setting("data-gloves"))?.to_owned(),
            face: anchor("face")?,
            face_radius: art("face", "r")?,
            shoulders: [anchor("back-arm")?, anchor("front-arm")?],
            hips: anchor("back-leg").zip(anchor("front-leg")).map(Into::into),
            hinge: anchor("hinge")?,
            loose_motion: LooseMotion::named(setting("data-loose")?)?,
            loose_in_front: element("loose")?.range().start > element("body")?.range().start,
            power: PowerStyle::named(setting("data-power")?)?,
        })
    }
}

impl LooseMotion {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "swing" => Self::Swing,
            "bounce" => Self::Bounce,
            "spin" => Self::Spin,
            _ => return None,
        })
    }
}

impl PowerStyle {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "volley" => Self::Volley,
            "stream" => Self::Stream,
            "lob" => Self::Lob,
            "rain" => Self::Rain,
            "wave" => Self::Wave,
            "ram" => Self::Ram,
            "spin" => Self::Spin,
            "slam" => Self::Slam,
            _ => return None,
        })
    }
}
