//! Puts Free Fight's parts together.

use super::{cards, corner};
use crate::{
    career::{count_habits, words},
    data::{Record, Seat},
    gui::{
        prelude::*,
        screens::battle::{
            panels::{BattlePanels, Offer},
            visible::Visible,
        },
    },
    lang::Name,
    rules::{
        View,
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
        let rules = view.rules();
        let played = view.turns_played();
        let is_nearly_out = |side| view.active(side).is_some_and(|(scrapper, hp)| hp < rules.full_hp(scrapper) / 2);
        let tips = [
            ("orders", true),
            ("fresh-legs", view.fresher().is_some()),
            ("keepsakes", view.active(view.you()).is_some_and(|(scrapper, _)| scrapper.keepsakes().next().is_some())),
            ("power", view.legal().contains(Order::TrainerPower)),
            ("foe-power", view.foe_legal().contains(Order::TrainerPower)),
            ("quirks", rules.quirks && played > 0),
            ("replies", played > 0),
            ("backlash", rules.backlash > 0 && Side::BOTH.into_iter().any(is_nearly_out)),
            ("speed", rules.speed && is_nearly_out(view.you())),
            ("types", rules.types && played > 1),
        ];
        tips.into_iter().filter(|&(_, matters)| matters).map(|(id, _)| id).collect()
    }

    fn quirk_name<'a>(view: View<'a, Self>, index: u8) -> Option<&'a Name> {
        Some(&view.active(view.you())?.0.quirks.get(usize::from(index))?.name)
    }

    fn habit_report(lang: Lang, record: &Record<Self>) -> Vec<[String; 2]> {
        let Some([_, Seat::Rival(rival)]) = record.seats else { return Vec::new() };
        words::habit_lines(lang, rival, &count_habits(rival, Side::B, record))
    }

    fn counts_types(rules: &RuleSet) -> bool {
        rules.types
    }
}
