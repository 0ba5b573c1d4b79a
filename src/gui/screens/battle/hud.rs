//! The parts of the top of the screen that both games use.

use bevy_egui::egui::{Id, Shape, Stroke, Vec2, pos2};

use super::visible::Visible;
use crate::{
    data::Seat,
    gui::{art::Picture, feed::TurnPhase, playback::Cue, prelude::*, session::Mode},
};

const PLATE: Vec2 = vec2(340.0, 66.0);
const DRAIN_SECONDS: f32 = 0.9;

/// The turn's number, and a price tag for each scrapper.
pub(super) fn draw<G: Game>(page: &mut Page, visible: &Visible<G>) {
    let centre = pos2(640.0, 56.0);
    page.paint(Shape::circle_filled(centre, 46.0, theme::PANEL));
    page.paint(Shape::circle_stroke(centre, 46.0, Stroke::new(3.0, theme::GOLD)));
    page.text(area(602.0, 24.0, 76.0, 20.0), &page.say("turn"), TextStyle::bold(16.0).centred().color(theme::MUTED));
    // While a person chooses, the number is that of the turn to come.
    let is_choosing =
        visible.pace.is_caught_up() && visible.phase == TurnPhase::OrderCollection && !visible.mode.is_watched();
    let turn = (G::turn(visible.state) + u16::from(is_choosing || visible.is_between_turns())).max(1);
    let size = if turn < 1000 { 32.0 } else { 21.0 };
    page.text(area(600.0, 44.0, 80.0, 42.0), &turn.to_string(), TextStyle::heavy(size).centred());

    for side in Side::BOTH {
        for slot in 0..visible.setup.team_size(side) {
            let place = mirrored(area(544.0 - 29.0 * slot as f32, 71.0, 30.0, 30.0), side);
            let (tag, tint) = match G::member_hp(visible.state, side, slot) {
                0 => ("tag-torn", theme::FAINT),
                _ => ("tag", theme::corner(side)),
            };
            page.picture(place, Picture::Effect(tag), side, tint);
        }
    }
}

/// Who is in a corner: its name, the AI behind it if that isn't the name, and its wins.
pub(super) fn occupant<G: Game>(page: &Page, visible: &Visible<G>, side: Side) -> String {
    let name = &visible.names[side];
    let ai = match *visible.session.seat(side) {
        Seat::Ai(ai) if visible.mode != Mode::Replay => Some(page.lang.term("ai", ai.id())),
        _ => None,
    };
    let wins = visible.score().wins;
    let is_series = visible.mode != Mode::Replay && !visible.session.is_career();
    let score = (is_series && wins != [0; 2]).then(|| format!("★ {}", wins[side]));
    [Some(name.clone()), ai.filter(|ai| !name.starts_with(ai)), score]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

/// The HP that decides the battle.
pub(super) struct TopBar<'a> {
    pub(super) title: &'a str,
    pub(super) hp: u16,
    pub(super) max_hp: u16,
    /// Tells one scrapper's bar from the next one's.
    pub(super) slot: usize,
}

impl TopBar<'_> {
    pub(super) fn draw<G: Game>(&self, page: &Page, visible: &Visible<G>, side: Side) {
        let color = theme::corner(side);
        let frame = mirrored(area(26.0, 40.0, 546.0, 27.0), side);
        page.text(
            mirrored(area(28.0, 11.0, 380.0, 27.0), side),
            self.title,
            TextStyle::heavy(21.0).color(color).toward(side),
        );
        let figures = format!("{} / {}", self.hp, self.max_hp);
        page.text(mirrored(area(410.0, 11.0, 160.0, 27.0), side), &figures, TextStyle::bold(19.0).toward(side.foe()));
        page.fill(frame, 8.0, theme::PANEL);
        page.outline(frame, 8.0, 2.0, theme::TEXT);
        let id = Id::new(("top-bar", side, self.slot));
        let share = f32::from(self.hp) / f32::from(self.max_hp);
        page.draining_bar(frame.shrink(5.0), id, share, side, Some(color), drain_seconds(visible));
    }
}

pub(super) fn drain_seconds<G: Game>(visible: &Visible<G>) -> f32 {
    visible.pace.real_seconds(DRAIN_SECONDS).max(f32::EPSILON)
}

/// The plate under a side's scrapper, while it has one on the stage. Returns its three lines.
pub(super) fn plate<G: Game>(page: &Page, visible: &Visible<G>, side: Side) -> Option<[Rect; 3]> {
    let in_its_box =
        visible.scene.playing.is_some_and(|playing| playing.cue == Cue::SendOut(side) && playing.aftermath().is_none());
    visible.scene.corners[side].scrapper.filter(|_| visible.shown.opened && !in_its_box)?;
    let rect = Rect::from_center_size(page.on_stage([464.0, 816.0][side], 514.0), PLATE);
    page.fill(rect, 10.0, theme::PANEL);
    Some([3.0, 24.0, 44.0].map(|y| area(rect.left() + 10.0, rect.top() + y, rect.width() - 20.0, 20.0)))
}
