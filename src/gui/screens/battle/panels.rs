//! The parts of the battle screen that differ between the games.

use super::{controls::Controls, state::Choosing, visible::Visible};
use crate::{
    ai::Decision,
    data::Record,
    gui::{feed::Pick, prelude::*, screens::tips},
    lang::Name,
    rules::View,
    text::{Card, Threat},
};

/// Each view is that of the side in question.
pub(super) trait BattlePanels: Game {
    /// Whether its cards have a table of replies.
    const HAS_REPLIES: bool;

    fn bar(lang: Lang, view: View<Self>) -> Bar;

    /// What goes under a side's bar, such as its rage, from that side's edge of `rect`.
    fn supplies(page: &mut Page, rect: Rect, view: View<Self>, is_out: bool);

    /// Explains the bar and the supplies.
    fn corner_note(lang: Lang, view: View<Self>) -> Note;

    fn plate(lang: Lang, view: View<Self>) -> Option<Plate>;

    /// Explains all that is on the plate.
    fn plate_note(lang: Lang, view: View<Self>) -> Note;

    /// Who acts first, and what this side's blows would do. Only for a battle that is between turns.
    fn threat(lang: Lang, view: View<Self>) -> Threat;

    /// The title and the words of a legal choice's card.
    fn card(lang: Lang, view: View<Self>, choice: Self::Choice) -> (String, Card);

    /// What holds for all of a side's cards.
    fn small_print(_lang: Lang, _view: View<Self>) -> Option<String> {
        None
    }

    /// The cards of a side that has to choose. Returns what it chose.
    fn cards(page: &mut Page, view: View<Self>, offer: Offer<Self>) -> Option<Self::Choice>;

    fn replies(_page: &mut Page, _visible: &Visible<Self>, _side: Side, _choosing: &mut Choosing) {}

    fn lineup(_page: &mut Page, _visible: &Visible<Self>, _controls: &mut Controls<Self>) {}

    /// What each of a side's own keys stands for, legal now or not.
    fn keyed_choices(view: View<Self>) -> Vec<Self::Choice>;

    /// The ids of the tips for the rules that could decide this turn.
    fn tips(view: View<Self>) -> Vec<&'static str>;

    /// The name of a quirk of the scrapper that is out.
    fn quirk_name<'a>(_view: View<'a, Self>, _index: u8) -> Option<&'a Name> {
        None
    }

    /// A rival's habits.
    fn scouting_note(_page: &mut Page, _visible: &Visible<Self>) {}

    /// Any house rule.
    fn board(_page: &mut Page, _visible: &Visible<Self>) {}

    fn has_just_changed_habit(_visible: &Visible<Self>) -> bool {
        false
    }

    /// For the result: how the player did against a rival's habits, and what that means for the run.
    fn scouting_report(_page: &mut Page, _visible: &Visible<Self>, _record: &Record<Self>) {}
}

/// Gives a side's choice. The tips for this turn have then been seen.
pub(super) fn give<G: BattlePanels>(page: &mut Page, view: View<G>, controls: &mut Controls<G>, choice: G::Choice) {
    tips::mark_seen(page, &G::tips(view));
    controls.pick(page, view.you(), Pick::Choice(Decision::new(choice)));
}

/// What a side loses by running out of.
pub(super) struct Bar {
    pub(super) share: f32,
    pub(super) figures: String,
}

/// What is shown under a scrapper, beside its name, types and HP.
pub(super) struct Plate {
    /// Things that pass, such as a condition or padding.
    pub(super) tags: Vec<(String, Color32)>,
    /// What its blows would do.
    pub(super) blows: Option<String>,
    pub(super) quirk: Option<String>,
}

/// A choice that is put to a person.
pub(super) struct Offer<'a, G: Game> {
    pub(super) choosing: &'a mut Choosing,
    /// The choice that waits to be locked in, or else the coach's.
    pub(super) marked: Option<G::Choice>,
}
