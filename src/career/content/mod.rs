//! What `resources/career` holds. Saves refer to it by id, so an id never changes.

mod boxes;
mod feats;
mod halls;
mod happenings;
mod keepsakes;
mod reading;

pub(crate) use boxes::{StarterBox, boxes, room_of, starter_box};
pub(crate) use feats::{Feat, Measure, feats};
pub(crate) use halls::{Boss, Hall, HouseRule, halls, house_rule_in};
pub(crate) use happenings::{Choice, Effect, Happening, Who, happening, happenings};
pub(crate) use keepsakes::{Carriers, Family, Keepsake, Modifier, Tally, keepsake, keepsakes};
pub(super) use reading::by_id;
pub(crate) use reading::{roster, scrapper};
