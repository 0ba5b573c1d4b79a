//! The parts of the top of the screen that both games use.

use bevy_egui::egui::{Id, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::Seen;
use crate::{
    gui::{
        art::Picture,
        battle::TurnPhase,
        cards::Carded,
        show::Cue,
        widgets::{Anchor, Ink, Page, area, mirrored, theme},
    },
    rules::{Outcome, Side},
};

const PLATE: Vec2 = vec2(244.0, 64.0);

/// The turn number and each side's scrapper left. The page then keeps to the top.
pub(super) fn frame<G: Carded>(page: &mut Page, seen: &Seen<G>) {
    page.anchor(Anchor::Top);
    page.paint(Shape::circle_filled(pos2(640.0, 57.0), 44.0, theme::PANEL));
    page.paint(Shape::circle_stroke(pos2(640.0, 57.0), 44.0, Stroke::new(3.0, theme::GOLD)));
    page.text(
        area(608.0, 30.0, 64.0, 18.0),
        &page.say("turn").to_uppercase(),
        Ink::bold(12.0).centred().color(theme::MUTED),
    );
    // While a person chooses, the number is that of the turn to come.
    let choosing = seen.rested.is_some() && seen.phase == TurnPhase::OrderCollection && !seen.plan.is_watched();
    let turn = (G::turn(&seen.show.state) + u16::from(choosing || seen.is_between_turns())).max(1);
    page.text(area(606.0, 45.0, 68.0, 42.0), &turn.to_string(), Ink::heavy(32.0).centred());
    for side in Side::BOTH {
        for slot in 0..seen.record.setup.team_size(side) {
            let place = mirrored(area(545.0 - 28.0 * slot as f32, 72.0, 28.0, 28.0), side);
            let (tag, tint) = match G::member_hp(&seen.show.state, side, slot) {
                0 => ("tag-torn", theme::FAINT),
                _ => ("tag", theme::corner(side)),
            };
            page.picture(place, Picture::Effect(tag), side, tint);
        }
    }
}

/// Who is in a corner: its name, and the AI behind it if that isn't the name.
pub(super) fn occupant<G: Carded>(page: &Page, seen: &Seen<G>, side: Side) -> String {
    let name = &seen.names[side];
    let bot = seen.plan.seats[side].as_ref().map(|bot| bot.name(page.lang)).filter(|bot| bot != name);
    let mut wins = seen.current.wins;
    // The battle is decided before its last blow is shown, and the score mustn't tell.
    if seen.phase == TurnPhase::Over
        && seen.tableau.ending.is_none()
        && let Some(Outcome::Win(winner)) = seen.record.ending().map(|ending| ending.outcome())
    {
        wins[winner] = wins[winner].saturating_sub(1);
    }
    let score = (wins != [0; 2] && seen.plan.script().is_none()).then(|| format!("★ {}", wins[side]));
    [Some(name.to_uppercase()), bot, score].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A fighting game's health bar. `slot` tells one scrapper's bar from the next one's.
pub(super) fn top_bar(page: &Page, side: Side, title: &str, (hp, max_hp): (u16, u16), slot: usize) {
    let frame = mirrored(area(26.0, 40.0, 546.0, 27.0), side);
    page.text(
        mirrored(area(28.0, 11.0, 410.0, 27.0), side),
        title,
        Ink::heavy(20.0).color(theme::corner(side)).toward(side),
    );
    page.text(
        mirrored(area(440.0, 11.0, 130.0, 27.0), side),
        &format!("{hp} / {max_hp}"),
        Ink::bold(18.0).toward(side.foe()),
    );
    page.fill(frame, 8.0, theme::PANEL);
    page.outline(frame, 8.0, 2.0, theme::TEXT);
    let share = f32::from(hp) / f32::from(max_hp);
    page.draining_bar(frame.shrink(5.0), Id::new(("top-bar", side, slot)), share, side, Some(theme::corner(side)));
}

/// The plate under a side's scrapper, while it has one on the stage. Returns the room on it.
pub(super) fn plate<G: Carded>(page: &Page, seen: &Seen<G>, side: Side) -> Option<Rect> {
    let in_its_box =
        seen.tableau.playing.is_some_and(|playing| playing.cue == Cue::SendOut(side) && playing.aftermath().is_none());
    seen.tableau.corners[side].scrapper.filter(|_| seen.show.opened && !in_its_box)?;
    let rect = Rect::from_center_size(page.on_stage([465.0, 815.0][side], 510.0), PLATE);
    page.fill(rect, 10.0, theme::PANEL);
    Some(rect.shrink2(vec2(12.0, 4.0)))
}
