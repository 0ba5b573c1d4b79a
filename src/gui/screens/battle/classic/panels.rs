//! Puts Classic's parts together.

use super::{bench, corner, moves};
use crate::{
    gui::{
        prelude::*,
        screens::battle::{
            panels::{BattlePanels, Offer},
            state::Choosing,
            visible::Visible,
        },
    },
    rules::{
        View,
        classic::{Choice, MOVE_SLOTS},
    },
};

impl BattlePanels for Classic {
    const HAS_REPLIES: bool = false;

    fn corner(page: &mut Page, visible: &Visible<Self>, side: Side) {
        corner::draw(page, visible, side);
    }

    fn cards(page: &mut Page, visible: &Visible<Self>, offer: Offer<Self>) -> Option<Choice> {
        let view = visible.view(offer.side);
        if Self::fills_footer(view, offer.choosing) {
            bench::draw(page, view, offer)
        } else {
            moves::draw(page, visible, offer)
        }
    }

    fn fills_footer(view: View<Self>, choosing: &Choosing) -> bool {
        choosing.bench_open || view.is_replacing()
    }

    fn keyed_choices(view: View<Self>) -> Vec<Choice> {
        let switches = bench::places(view).map(|place| Choice::Switch(place as u8));
        (0..MOVE_SLOTS as u8).map(Choice::Move).chain(switches).collect()
    }

    fn tips(view: View<Self>) -> Vec<&'static str> {
        if view.is_replacing() {
            return vec!["replace"];
        }
        let can_switch = view.legal().iter().any(|choice| matches!(choice, Choice::Switch(_)));
        let has_stages = |side| view.squad(side).field.stages.changed().next().is_some();
        let tips = [
            ("moves", true),
            ("stages", Side::BOTH.into_iter().any(has_stages)),
            ("switch", can_switch && view.turns_played() > 0),
            ("types", view.turns_played() > 1),
        ];
        tips.into_iter().filter(|&(_, matters)| matters).map(|(id, _)| id).collect()
    }

    fn counts_types(_: &Self::Rules) -> bool {
        true
    }
}
