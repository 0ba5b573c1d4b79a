//! Puts Classic's parts together.

use super::{bench, corner, moves};
use crate::{
    gui::{
        prelude::*,
        screens::battle::panels::{Bar, BattlePanels, Offer, Plate},
    },
    rules::{
        View,
        classic::{Choice, MOVE_SLOTS},
    },
    text::{Card, Threat, classic_threat, move_card, move_caveats},
};

impl BattlePanels for Classic {
    const HAS_REPLIES: bool = false;

    /// The whole team's HP.
    fn bar(lang: Lang, view: View<Self>) -> Bar {
        let team = || view.team(view.you());
        let hp: f32 = team().map(|(_, hp)| f32::from(hp)).sum();
        let full_hp: f32 = team().map(|(set, _)| f32::from(set.stats.hp)).sum();
        Bar { share: hp / full_hp, figures: t!(lang, "say-left", count = team().filter(|&(_, hp)| hp > 0).count()) }
    }

    fn supplies(page: &mut Page, rect: Rect, view: View<Self>, _: bool) {
        corner::supplies(page, rect, view);
    }

    fn corner_note(lang: Lang, view: View<Self>) -> Note {
        corner::corner_note(lang, view)
    }

    fn plate(lang: Lang, view: View<Self>) -> Option<Plate> {
        Some(corner::plate(lang, view))
    }

    fn plate_note(lang: Lang, view: View<Self>) -> Note {
        corner::plate_note(lang, view)
    }

    fn threat(lang: Lang, view: View<Self>) -> Threat {
        classic_threat(lang, view)
    }

    fn card(lang: Lang, view: View<Self>, choice: Choice) -> (String, Card) {
        let card = match choice {
            Choice::Move(place) => {
                moves::move_at(view, place).map(|known| (known.name.get(lang).to_owned(), move_card(lang, view, known)))
            }
            Choice::Switch(place) => {
                let name = view.member(view.you(), place.into()).name.get(lang);
                Some((format!("→ {name}"), bench::words(lang, view, place.into())))
            }
            Choice::Item(_) | Choice::Pass => None,
        };
        card.unwrap_or_default()
    }

    fn small_print(lang: Lang, view: View<Self>) -> Option<String> {
        (!view.is_replacing()).then(|| move_caveats(lang, view))
    }

    fn cards(page: &mut Page, view: View<Self>, offer: Offer<Self>) -> Option<Choice> {
        if offer.choosing.bench_open || view.is_replacing() {
            bench::draw(page, view, offer)
        } else {
            moves::draw(page, view, offer)
        }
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
            ("types", true),
            ("switch", can_switch),
            ("inspect", view.turns_played() > 0),
        ];
        tips.into_iter().filter(|&(_, matters)| matters).map(|(id, _)| id).collect()
    }
}
