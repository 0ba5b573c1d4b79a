//! The hall, the crowd and the ring, painted together in regions, so that no pixel of them is filled twice a frame.

use bevy::math::{Rect, Vec2, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use serde::{Deserialize, Serialize};

use super::{
    files,
    id::{self, Id},
    raster::{Raster, parse},
};
use crate::rules::Side;

/// Every layer reaches this far to the left and the right, for windows of other shapes.
const LEFT: f32 = -220.0;
const RIGHT: f32 = 1500.0;
pub(crate) const ARENA_SIDES: [f32; 2] = [LEFT, RIGHT];
/// Each layer's file and the top of its drawing.
const HALL: (&str, f32) = ("hall", -120.0);
const CROWD: (&str, f32) = ("crowd", 200.0);
const RING: (&str, f32) = ("ring", 190.0);
/// From here down, the ring hides all else.
const FLOOR_TOP: f32 = 324.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Region {
    Roof,
    Stalls(Crowd),
    Floor,
    /// Only the washing line that passes in front of this side's box.
    Ropes(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Crowd {
    Watching,
    Gasping,
    /// Every other one is in the air.
    OddsLeaping,
    EvensLeaping,
}

impl Crowd {
    pub(crate) const ALL: [Self; 4] = [Self::Watching, Self::Gasping, Self::OddsLeaping, Self::EvensLeaping];

    /// The face that those who were watching now have, and the style that moves them.
    fn look(self) -> (&'static str, &'static str) {
        match self {
            Self::Watching => ("#watch", ""),
            Self::Gasping => ("#gasp", ".odd, .even { transform: translate(0, -4) }"),
            Self::OddsLeaping => ("#cheer", ".odd { transform: translate(0, -9) }"),
            Self::EvensLeaping => ("#cheer", ".even { transform: translate(0, -9) }"),
        }
    }
}

impl Region {
    /// Where it is on the 1280×720 stage.
    pub(crate) fn area(self) -> Rect {
        match self {
            Self::Roof => Rect::new(LEFT, HALL.1, RIGHT, RING.1),
            Self::Stalls(_) => Rect::new(LEFT, RING.1, RIGHT, FLOOR_TOP),
            Self::Floor => Rect::new(LEFT, FLOOR_TOP, RIGHT, 546.0),
            Self::Ropes(side) => Rect::from_center_size(vec2([256.0, 1024.0][side], 276.0), vec2(120.0, 80.0)),
        }
    }

    pub(super) fn paint(self, venue: Venue, width: u32) -> Option<Raster> {
        let (folder, lighting) = match venue {
            Venue::Village => ("arena", ""),
            Venue::LitBy(host) => ("arena", files::text(&format!("arena/lighting/{host}.css"))?),
            Venue::CarBoot => ("arena/car-boot", ""),
            Venue::Auction => ("arena/auction", ""),
        };
        let (layers, crowd): (&[_], _) = match self {
            Self::Roof => (&[HALL], Crowd::Watching),
            Self::Stalls(crowd) => (&[HALL, CROWD, RING], crowd),
            Self::Floor | Self::Ropes(_) => (&[RING], Crowd::Watching),
        };
        let (face, movement) = crowd.look();
        let area = self.area();
        let size = (area.size() * width as f32 / area.width()).round().max(Vec2::ONE);
        let scale = size / area.size();
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
        for &(name, top) in layers {
            let source = files::text(&format!("{folder}/{name}.svg"))?.replace("#watch", face);
            let tree = parse(&source, format!("{lighting} {movement}"))?;
            let place = Transform::from_scale(scale.x, scale.y).pre_translate(LEFT - area.min.x, top - area.min.y);
            resvg::render(&tree, place, &mut pixmap.as_mut());
        }
        Some(Raster { unfiltered: true, ..Raster::of_pixmap(pixmap) })
    }
}

/// Where a battle is fought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Venue {
    #[default]
    Village,
    /// The village hall, in the lighting of the challenge's host with this id.
    LitBy(#[serde(deserialize_with = "id::read")] Id),
    CarBoot,
    Auction,
}

impl Venue {
    /// One of the Career's halls, by its id.
    pub(crate) fn of_hall(id: &str) -> Option<Self> {
        let halls = [("village", Self::Village), ("car-boot", Self::CarBoot), ("auction", Self::Auction)];
        halls.into_iter().find(|hall| hall.0 == id).map(|hall| hall.1)
    }
}
