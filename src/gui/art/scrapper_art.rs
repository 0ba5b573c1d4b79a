//! Which drawing a team member has, and its parts and portrait.

use std::path::Path;

use bevy::math::{Affine2, Vec2, vec2};
use resvg::{
    tiny_skia::{LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform},
    usvg,
};
use serde::{Deserialize, Serialize};

use super::{
    files,
    id::{self, Id},
    pose::{Mood, Pose},
    puppet::{LIMB_FILL, LIMB_OUTLINE, Part, Piece, assemble},
    raster::{Raster, parse},
    rig::Rig,
    sprite_pack,
};
use crate::rules::{Game, Type};

/// The side of the square that holds a puppet at the ready, gloves and all.
pub(super) const PORTRAIT_SIZE: f32 = 272.0;

/// One of our cast has its own drawing. Anything else has its type's emblem, whatever its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ScrapperArt {
    #[serde(deserialize_with = "id::read_optional")]
    pub(super) id: Option<Id>,
    pub(super) number: u16,
    pub(crate) kind: Type,
}

impl ScrapperArt {
    pub(crate) fn of<G: Game>(member: &G::Member) -> Self {
        let kind = G::types(member).first().copied().unwrap_or(Type::Normal);
        Self { id: G::cast_id(member), number: G::number(member), kind }
    }

    pub(crate) fn rig(self) -> Option<&'static Rig> {
        match self.id {
            Some(id) => Rig::of("scrappers", id),
            None => Rig::of("types", self.kind.id()),
        }
    }

    /// What its file in a user's sprite folder is called, less the ending.
    pub(crate) fn file_name(self) -> String {
        self.id.map_or_else(|| self.number.to_string(), str::to_owned)
    }

    pub(crate) fn sprite_in(self, folder: &Path) -> Option<Raster> {
        sprite_pack::read(&folder.join(format!("{}.png", self.file_name())))
    }

    pub(super) fn part(self, part: Part) -> Option<usvg::Tree> {
        let rig = self.rig()?;
        match part {
            Part::Body => parse(rig.source, hiding(["loose", "shot"])),
            Part::Loose => parse(rig.source, hiding(["body", "shot"])),
            Part::Shot => parse(rig.source, hiding(["body", "loose"])),
            Part::Face(mood) => {
                let others = hiding(Mood::ALL.into_iter().filter(|&other| other != mood).map(Mood::id));
                let faces = files::text(&format!("faces/{}.svg", rig.face_style))?;
                parse(faces, format!("{others} .iris {{ fill: {} }}", rig.iris_color))
            }
            Part::Glove => parse(files::text("puppet/glove.svg")?, format!(".colour {{ fill: {} }}", rig.glove_color)),
            Part::Boot => parse(files::text("puppet/boot.svg")?, format!(".colour {{ fill: {} }}", rig.boot_color)),
        }
    }

    /// The whole puppet, standing at the bottom of a square that is `room` units and `width` pixels wide.
    pub(super) fn posed(self, pose: &Pose, room: f32, width: u32) -> Option<Raster> {
        let mut pixmap = Pixmap::new(width, width)?;
        let frame = Affine2::from_scale(Vec2::splat(width as f32 / room))
            * Affine2::from_translation(vec2(room / 2.0 - 8.0, room - 4.0));
        for piece in assemble(self.rig()?, pose) {
            match piece {
                Piece::Part(part, place) => {
                    let corner = Affine2::from_translation(Vec2::splat(-part.size() / 2.0));
                    resvg::render(&self.part(part)?, for_skia(frame * place * corner), &mut pixmap.as_mut());
                }
                Piece::Limb(curve) => stroke_limb(&mut pixmap, curve, for_skia(frame))?,
            }
        }
        Some(Raster::of_pixmap(pixmap))
    }
}

#[cfg(any(test, feature = "tools"))]
impl ScrapperArt {
    pub(crate) fn cast() -> Vec<Self> {
        use crate::{data::FileFormat, rules::FreeFight};
        FreeFight::builtin_pool().iter().map(Self::of::<FreeFight>).collect()
    }

    pub(crate) fn cast_and_emblems() -> Vec<Self> {
        Self::cast().into_iter().chain(Type::ALL.map(|kind| Self { id: None, number: 0, kind })).collect()
    }
}

fn hiding<'a>(ids: impl IntoIterator<Item = &'a str>) -> String {
    ids.into_iter().map(|id| format!("#{id} {{ display: none }}")).collect()
}

fn for_skia(transform: Affine2) -> Transform {
    let [sx, ky, kx, sy, tx, ty] = transform.to_cols_array();
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

fn stroke_limb(pixmap: &mut Pixmap, [start, bend, end]: [Vec2; 3], transform: Transform) -> Option<()> {
    let mut path = PathBuilder::new();
    path.move_to(start.x, start.y);
    path.quad_to(bend.x, bend.y, end.x, end.y);
    let path = path.finish()?;
    for (width, [red, green, blue]) in [LIMB_OUTLINE, LIMB_FILL] {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Default::default() };
        pixmap.stroke_path(&path, &paint, &stroke, transform, None);
    }
    Some(())
}
