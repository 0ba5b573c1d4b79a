//! What differs between the two games' cards.

use std::sync::Arc;

use crate::{data::FileFormat, gui::prelude::*, rules::Type};

pub(crate) trait MemberCards: FileFormat {
    /// The scrappers that teams are dealt, drafted and built from.
    fn pool(profile: &Profile) -> Arc<[Self::Member]>;

    /// Whether types make a difference under `rules`.
    fn types_count(rules: &Self::Rules) -> bool;

    /// The types with which it can deal damage.
    fn attack_types(member: &Self::Member) -> Vec<Type>;

    /// Its attacks or moves, with only the figures that count under `rules`.
    fn summary(page: &mut Page, member: &Self::Member, rules: &Self::Rules);

    /// All that counts about it under `rules`, for the popover.
    fn note(lang: Lang, member: &Self::Member, rules: &Self::Rules) -> Note;

    /// Its speed, if that counts under `rules` and its summary leaves it out.
    fn speed(_member: &Self::Member, _rules: &Self::Rules) -> Option<u16> {
        None
    }

    /// What goes across the foot of its wide card.
    fn footnote(_page: &mut Page, _member: &Self::Member, _rules: &Self::Rules) {}

    /// What its trainer has given to the whole team.
    fn keepsakes(_page: &mut Page, _member: &Self::Member) {}

    /// All its figures, under its portrait. With an `editor`, those that can be changed have controls.
    fn figures(page: &mut Page, member: &mut Self::Member, editor: Option<&mut Editor>);
}

/// What is open while a team member is being changed.
#[derive(Default)]
pub(crate) struct Editor {
    pub(super) move_slot: Option<usize>,
    pub(super) query: String,
}
