//! The parts of the battle screen that differ between the games.

use super::{state::Choosing, visible::Visible};
use crate::{data::Record, gui::prelude::*, lang::Name, rules::View};

/// Where the cards go, and the two lines of help beneath them.
pub(super) const CARDS: Rect = area(16.0, 554.0, 972.0, 118.0);
pub(super) const HELP: Rect = area(20.0, 676.0, 964.0, 42.0);

pub(super) trait BattlePanels: Game {
    /// Whether its cards have a table of replies.
    const HAS_REPLIES: bool;

    /// A side's bar at the top, and the plate under its scrapper.
    fn corner(page: &mut Page, visible: &Visible<Self>, side: Side);

    /// The cards of a side that has to choose. Returns what it chose.
    fn cards(page: &mut Page, visible: &Visible<Self>, offer: Offer<Self>) -> Option<Self::Choice>;

    /// Whether the cards take the log's room too.
    fn fills_footer(_view: View<Self>, _choosing: &Choosing) -> bool {
        false
    }

    /// What each of a side's own keys stands for, legal now or not.
    fn keyed_choices(view: View<Self>) -> Vec<Self::Choice>;

    /// The ids of the tips that matter to this choice, the most basic first.
    fn tips(view: View<Self>) -> Vec<&'static str>;

    /// The name of a quirk of the scrapper that is out.
    fn quirk_name<'a>(_view: View<'a, Self>, _index: u8) -> Option<&'a Name> {
        None
    }

    /// For each of a rival's habits, how the player did against it.
    fn habit_report(_lang: Lang, _record: &Record<Self>) -> Vec<[String; 2]> {
        Vec::new()
    }

    fn counts_types(rules: &Self::Rules) -> bool;
}

/// A choice that is put to a person.
pub(super) struct Offer<'a, G: Game> {
    pub(super) side: Side,
    pub(super) choosing: &'a mut Choosing,
    /// What the coach suggests, if it was asked.
    pub(super) hint: Option<G::Choice>,
}
