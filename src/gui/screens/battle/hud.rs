//! The top of the screen: the turn, and each corner's name, bar and scrappers.

use bevy_egui::egui::{Id, Shape, Stroke, pos2};

use super::{panels::BattlePanels, visible::Visible};
use crate::{
    arena::Bot,
    data::Seat,
    gui::{art::Picture, feed::TurnPhase, prelude::*, session::Mode},
};

const DRAIN_SECONDS: f32 = 0.9;

/// The space above it, and the heights of its three lines.
fn measures(page: &Page) -> (f32, [f32; 3]) {
    if page.is_cramped() { (2.0, [22.0, 16.0, 24.0]) } else { (8.0, [30.0, 26.0, 32.0]) }
}

pub(super) fn height(page: &Page) -> f32 {
    let (margin, heights) = measures(page);
    margin + heights.iter().sum::<f32>() + 6.0
}

pub(super) fn draw<G: BattlePanels>(page: &mut Page, visible: &Visible<G>) {
    let (margin, heights) = measures(page);
    let height: f32 = heights.iter().sum();
    let dial = Rect::from_center_size(pos2(page.window().center().x, margin + height / 2.0), [height; 2].into());
    turn(page, visible, dial);
    for side in Side::BOTH {
        let rect = page.mirrored(area(2.0 * margin + 6.0, margin, 0.0, height).with_max_x(dial.left() - 12.0), side);
        let tile = Tile { only_informs: true, bare: true, ..Tile::default() };
        let name = format!("corner-{}-bar", side.id());
        let touch = tile.show_at(page, &name, rect, &visible.names[side], |page| {
            let (top, rest) = rect.split_top_bottom_at_y(rect.top() + heights[0]);
            let (middle, bottom) = rest.split_top_bottom_at_y(rest.top() + heights[1]);
            bar(page, visible, side, [top, middle]);
            let supplies = price_tags(page, visible, side, bottom);
            G::supplies(page, supplies, visible.view(side), visible.shown.opened);
        });
        let lang = page.lang;
        page.inspect(&touch, || G::corner_note(lang, visible.view(side)));
    }
}

fn turn<G: Game>(page: &Page, visible: &Visible<G>, dial: Rect) {
    page.paint(Shape::circle_filled(dial.center(), dial.width() / 2.0, theme::BOARD));
    page.paint(Shape::circle_stroke(dial.center(), dial.width() / 2.0, Stroke::new(3.0, theme::GOLD)));
    let (word, number) = dial.shrink(dial.width() * 0.11).split_top_bottom_at_fraction(0.42);
    page.text(word, &page.say("turn"), TextStyle::bold(16.0).centred().color(theme::MUTED));
    // While a person chooses, the number is that of the turn to come.
    let is_choosing =
        visible.pace.is_caught_up() && visible.phase == TurnPhase::OrderCollection && !visible.mode.is_watched();
    let turn = (G::turn(visible.state) + u16::from(is_choosing || visible.is_between_turns())).max(1);
    let size = if turn < 1000 { dial.width() * 0.36 } else { 16.0 };
    page.text(number.expand2(vec2(6.0, 0.0)), &turn.to_string(), TextStyle::heavy(size.round()).centred());
}

fn bar<G: BattlePanels>(page: &Page, visible: &Visible<G>, side: Side, [words, frame]: [Rect; 2]) {
    let color = theme::corner(side);
    let bar = G::bar(page.lang, visible.view(side));
    let size = words.height() * 0.7;
    let figures = page.text(words, &bar.figures, TextStyle::bold(size - 2.0).toward(side.foe()));
    let rest = [words.with_max_x(figures.left() - 8.0), words.with_min_x(figures.right() + 8.0)][side];
    let name = page.text(rest, &visible.names[side], TextStyle::heavy(size).color(color).toward(side));
    let rest = [rest.with_min_x(name.right() + 10.0), rest.with_max_x(name.left() - 10.0)][side];
    let (subtitle, style) = (subtitle(page, visible, side), TextStyle::bold(16.0).color(theme::MUTED).toward(side));
    if page.measure(&subtitle, style, f32::INFINITY).x <= rest.width() {
        page.text(rest, &subtitle, style);
    }
    page.outline(frame, 7.0, 2.5, theme::TEXT);
    page.draining_bar(
        frame.shrink(4.0),
        Id::new(("top-bar", side)),
        bar.share,
        side,
        Some(color),
        drain_seconds(visible),
    );
}

/// The AI behind a stallholder, and a corner's wins.
fn subtitle<G: Game>(page: &Page, visible: &Visible<G>, side: Side) -> String {
    let ai = match *visible.session.seat(side) {
        Seat::Ai(ai) => Some(Bot::Builtin(ai).name(page.lang)),
        _ => None,
    };
    let wins = visible.score().wins;
    let is_series = visible.mode != Mode::Replay && !visible.session.is_career();
    let score = (is_series && wins != [0; 2]).then(|| format!("★ {}", wins[side]));
    [ai, score].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// One for each scrapper, torn once it is out. Returns what is left of `rect`.
fn price_tags<G: Game>(page: &mut Page, visible: &Visible<G>, side: Side, rect: Rect) -> Rect {
    let size = rect.height() - 2.0;
    let step = if page.is_tiny() { 13.0 } else { size - 1.0 };
    let count = visible.setup.team_size(side);
    for slot in 0..count {
        let offset = step * slot as f32;
        let x = [rect.right() - size - offset, rect.left() + offset][side];
        let (tag, tint) = match G::member_hp(visible.state, side, slot) {
            0 => ("tag-torn", theme::FAINT),
            _ => ("tag", theme::corner(side)),
        };
        page.picture(area(x, rect.top() + 2.0, size, size), Picture::Effect(tag), side, tint);
    }
    let taken = step * (count - 1) as f32 + size;
    [rect.with_max_x(rect.right() - taken), rect.with_min_x(rect.left() + taken)][side].with_min_y(rect.top() + 2.0)
}

pub(super) fn drain_seconds<G: Game>(visible: &Visible<G>) -> f32 {
    visible.pace.real_seconds(DRAIN_SECONDS).max(f32::EPSILON)
}
