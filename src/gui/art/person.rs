//! The people in the corners.

use resvg::usvg;
use serde::{Deserialize, Serialize};

use super::{
    files,
    id::{self, Id},
    raster::parse,
};
use crate::{
    ai::Ai,
    data::{Challenge, career_rival},
    lang::Lang,
    rules::Side,
};

/// The stallholders that a player can be. The first two are the corners' usual ones.
pub(crate) const TRAINERS: [&str; 4] = ["baker", "bookseller", "gardener", "tinker"];

/// A stallholder or a challenge's host. A stallholder's apron has the colour of the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Person {
    #[serde(deserialize_with = "id::read")]
    pub(crate) id: Id,
    pub(crate) corner: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Gesture {
    Ready,
    Ordering,
    Hit,
    /// At what is done to their scrapper.
    Wincing,
    Down,
    Winning,
    /// Only a Career's rival has one.
    Tell,
}

impl Gesture {
    /// Those that everyone has.
    pub(crate) const ALL: [Self; 6] =
        [Self::Ready, Self::Ordering, Self::Hit, Self::Wincing, Self::Down, Self::Winning];
}

impl Person {
    pub(crate) fn usual(corner: Side) -> Self {
        Self { id: TRAINERS[corner as usize], corner }
    }

    /// The stallholder that a player has picked.
    pub(crate) fn chosen(id: &str, corner: Side) -> Self {
        TRAINERS.into_iter().find(|&known| known == id).map_or(Self::usual(corner), |id| Self { id, corner })
    }

    /// The stallholder who plays for an AI.
    pub(crate) fn of_ai(ai: Ai, corner: Side) -> Self {
        let id = match ai {
            Ai::Random => "tombola",
            Ai::Simple => "knitter",
            Ai::Improved => "clockmaker",
            Ai::Master(_) => "valuer",
            Ai::Exploit => return Self::usual(corner),
        };
        Self { id, corner }
    }

    /// Whether they have lines of their own, as those that a player can be don't.
    pub(crate) fn has_lines(self) -> bool {
        !TRAINERS.contains(&self.id)
    }

    pub(crate) fn has_tell(self) -> bool {
        career_rival(self.id).is_some()
    }

    pub(crate) fn name(self, lang: Lang) -> String {
        if self.has_lines() { self.line(lang, "name") } else { lang.term("stallholder", self.id) }
    }

    /// Their `stall`, or what they say `before` a battle and once they have `won` or `lost`.
    pub(crate) fn line(self, lang: Lang, part: &str) -> String {
        lang.term("rival", &format!("{}-{part}", self.id))
    }

    pub(crate) fn host(challenge: &'static Challenge) -> Self {
        Self { id: &challenge.host, corner: Side::B }
    }

    pub(super) fn drawing(self, gesture: Gesture) -> Option<usvg::Tree> {
        let gesture = ["ready", "ordering", "hit", "wincing", "down", "winning", "tell"][gesture as usize];
        let apron = format!(".apron {{ fill: {} }}", ["#ff5d5d", "#4db5ff"][self.corner]);
        parse(files::text(&format!("people/{}-{gesture}.svg", self.id))?, apron)
    }
}
