//! Puts Free Fight's parts together.

use super::{cards, corner};
use crate::{
    gui::{
        screens::battle::{
            panels::{BattlePanels, Offer},
            visible::Visible,
        },
        widgets::Page,
    },
    rules::{
        FreeFight, Side, View,
        free_fight::{Order, RuleSet},
    },
};

impl BattlePanels for FreeFight {
    const HAS_REPLIES: bool = true;

    fn corner(page: &mut Page, visible: &Visible<Self>, side: Side) {
        corner::draw(page, visible, side);
    }

    fn cards(page: &mut Page, visible: &Visible<Self>, offer: Offer<Self>) -> Option<Order> {
        cards::draw(page, visible, offer)
    }

    fn keyed_choices(_: View<Self>) -> Vec<Order> {
        cards::ORDERS.to_vec()
    }

    fn tips(view: View<Self>) -> Vec<&'static str> {
        let (rules, played) = (view.rules(), view.turns_played());
        let is_nearly_out = |side| view.active(side).is_some_and(|(scrapper, hp)| hp < scrapper.hp / 2);
        let tips = [
            ("orders", true),
            ("power", view.legal().contains(Order::TrainerPower)),
            ("foe-power", view.foe_legal().contains(Order::TrainerPower)),
            ("replies", played > 0),
            ("backlash", rules.backlash > 0 && Side::BOTH.into_iter().any(is_nearly_out)),
            ("speed", rules.speed && is_nearly_out(view.you())),
            ("types", rules.types && played > 1),
        ];
        tips.into_iter().filter(|&(_, matters)| matters).map(|(id, _)| id).collect()
    }

    fn counts_types(rules: &RuleSet) -> bool {
        rules.types
    }
}
