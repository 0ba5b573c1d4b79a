//! The cardboard plate under each scrapper.

use bevy_egui::egui::Id;

use super::{
    hud,
    panels::{BattlePanels, Plate},
    visible::Visible,
};
use crate::{
    gui::{cards::MemberCards, playback::Cue, prelude::*},
    text::Threat,
};

/// Both, side by side. With little room they have only their top lines, and [`details`] go with the cards.
pub(super) fn draw<G: BattlePanels + MemberCards>(page: &mut Page, visible: &Visible<G>) {
    page.grid(1.0, Side::BOTH, |page, side| {
        let Some(plate) = plate_of(page.lang, visible, side) else { return };
        let member = visible.setup.member(side, visible.scene.corners[side].slot);
        let tile = Tile { only_informs: true, ..Tile::default() };
        let touch = tile.show(page, &format!("plate-{}", side.id()), G::name(member).get(page.lang), |page| {
            page.gap(1.0);
            top_line(page, visible, side, member, &plate);
            if !page.is_cramped() {
                sentences(page, &plate);
            }
        });
        let lang = page.lang;
        page.inspect(&touch, || G::plate_note(lang, visible.view(side)));
    });
}

pub(super) fn details<G: BattlePanels>(page: &mut Page, visible: &Visible<G>) {
    page.grid(1.0, Side::BOTH, |page, side| {
        let Some(plate) = plate_of(page.lang, visible, side) else { return };
        page.card(theme::CARDBOARD, |page| {
            page.gap(3.0);
            page.label(&visible.names[side], TextStyle::heavy(16.0));
            page.wrapped(|page| plate.tags.iter().for_each(|(text, color)| page.chip(text, *color)));
            sentences(page, &plate);
        });
    });
}

/// `None` unless the side has a scrapper on the stage, in a battle that goes on.
fn plate_of<G: BattlePanels>(lang: Lang, visible: &Visible<G>, side: Side) -> Option<Plate> {
    let in_its_box =
        visible.scene.playing.is_some_and(|playing| playing.cue == Cue::SendOut(side) && playing.aftermath().is_none());
    visible.scene.corners[side]
        .scrapper
        .filter(|_| visible.shown.opened && !in_its_box && visible.scene.ending.is_none())?;
    let mut plate = G::plate(lang, visible.view(side))?;
    let threat = visible.pace.is_caught_up().then(|| G::threat(lang, visible.view(side)));
    if let Some(Threat { initiative, blows }) = threat.filter(|threat| !threat.initiative.is_empty()) {
        plate.tags.insert(0, (initiative, theme::PAPER));
        plate.blows = Some(blows);
    }
    Some(plate)
}

fn top_line<G: MemberCards>(page: &mut Page, visible: &Visible<G>, side: Side, member: &G::Member, plate: &Plate) {
    let rules = &visible.setup.rules;
    let slot = visible.scene.corners[side].slot;
    let (hp, full_hp) = (G::member_hp(visible.state, side, slot), G::full_hp(rules, member));
    let figures = format!("{hp} / {full_hp}");
    page.row(|row| {
        let width = row.page.measure(&format!("{full_hp} / {full_hp}"), TextStyle::bold(16.0), f32::INFINITY).x + 8.0;
        row.right(width, |page| page.label(&figures, TextStyle::bold(16.0).right()));
        if !row.page.is_tiny() {
            row.right(row.width() * 0.16, |page| {
                let (bar, id) = (page.strip(10.0), Id::new(("plate", side, slot)));
                let share = f32::from(hp) / f32::from(full_hp);
                page.draining_bar(bar, id, share, Side::A, None, hud::drain_seconds(visible));
            });
        }
        row.rest(|page| {
            page.wrapped(|page| {
                page.gap(4.0);
                page.label(G::name(member).get(page.lang), TextStyle::heavy(18.0));
                G::types(member).iter().filter(|_| G::types_count(rules)).for_each(|&kind| page.type_chip(kind));
                if !page.is_cramped() {
                    plate.tags.iter().for_each(|(text, color)| page.chip(text, *color));
                }
            });
        });
    });
}

fn sentences(page: &mut Page, plate: &Plate) {
    if let Some(blows) = &plate.blows {
        page.label(blows, TextStyle::bold(16.0));
    }
    if let Some(quirk) = &plate.quirk {
        page.label(quirk, TextStyle::plain(16.0).color(theme::QUIRK));
    }
}
