//! Puts Free Fight's parts together.

use super::{cards, corner, lineup, replies, scouting};
use crate::{
    career::content::keepsake,
    data::Record,
    gui::{
        prelude::*,
        screens::battle::{
            controls::Controls,
            panels::{Bar, BattlePanels, Offer, Plate},
            state::Choosing,
            visible::Visible,
        },
    },
    lang::Name,
    rules::{View, free_fight::Order},
    text::{Card, Threat, free_fight_threat, order_card},
};

impl BattlePanels for FreeFight {
    const HAS_REPLIES: bool = true;

    fn bar(_: Lang, view: View<Self>) -> Bar {
        let (hp, full_hp) = (view.hp(view.you()), view.rules().trainer_hp);
        Bar { share: f32::from(hp) / f32::from(full_hp), figures: format!("{hp} / {full_hp}") }
    }

    fn supplies(page: &mut Page, rect: Rect, view: View<Self>, is_out: bool) {
        corner::rage(page, rect, view, is_out);
    }

    fn corner_note(lang: Lang, view: View<Self>) -> Note {
        corner::corner_note(lang, view)
    }

    fn plate(lang: Lang, view: View<Self>) -> Option<Plate> {
        corner::plate(lang, view)
    }

    fn plate_note(lang: Lang, view: View<Self>) -> Note {
        corner::plate_note(lang, view)
    }

    fn threat(lang: Lang, view: View<Self>) -> Threat {
        free_fight_threat(lang, view)
    }

    fn card(lang: Lang, view: View<Self>, order: Order) -> (String, Card) {
        (lang.term("aim", &order.to_string()), order_card(lang, view, order))
    }

    fn cards(page: &mut Page, view: View<Self>, offer: Offer<Self>) -> Option<Order> {
        cards::draw(page, view, offer)
    }

    fn replies(page: &mut Page, visible: &Visible<Self>, side: Side, choosing: &mut Choosing) {
        replies::draw(page, visible, side, choosing);
    }

    fn lineup(page: &mut Page, visible: &Visible<Self>, controls: &mut Controls<Self>) {
        lineup::draw(page, visible, controls);
    }

    fn keyed_choices(_: View<Self>) -> Vec<Order> {
        cards::ORDERS.to_vec()
    }

    fn tips(view: View<Self>) -> Vec<&'static str> {
        let rules = view.rules();
        let tips = [
            ("orders", true),
            ("tell", view.tell().is_some()),
            ("bluff", view.tell().is_some() && rules.habits.is_some_and(|habits| habits.percent < 100)),
            ("speed", rules.speed && !rules.slower_first),
            ("backlash", rules.backlash > 0),
            ("types", rules.types),
            ("quirks", rules.quirks),
            ("fresh-legs", view.fresher().is_some()),
            (
                "keepsakes",
                view.active(view.you())
                    .is_some_and(|(scrapper, _)| scrapper.keepsakes().any(|kept| keepsake(&kept.id).is_some())),
            ),
            ("power", view.legal().contains(Order::TrainerPower)),
            ("foe-power", view.foe_legal().contains(Order::TrainerPower)),
            ("inspect", view.turns_played() > 0),
        ];
        tips.into_iter().filter(|&(_, matters)| matters).map(|(id, _)| id).collect()
    }

    fn quirk_name<'a>(view: View<'a, Self>, index: u8) -> Option<&'a Name> {
        Some(&view.active(view.you())?.0.quirks.get(usize::from(index))?.name)
    }

    fn scouting_note(page: &mut Page, visible: &Visible<Self>) {
        scouting::note(page, visible);
    }

    fn board(page: &mut Page, visible: &Visible<Self>) {
        scouting::board(page, visible);
    }

    fn has_just_changed_habit(visible: &Visible<Self>) -> bool {
        scouting::has_just_changed_habit(visible)
    }

    fn scouting_report(page: &mut Page, visible: &Visible<Self>, record: &Record<Self>) {
        scouting::report(page, visible, record);
    }
}
