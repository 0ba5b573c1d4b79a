//! The table of what an order comes to against each reply, worked out by the rules themselves.

use crate::{
    gui::{prelude::*, screens::battle::visible::Visible},
    rules::free_fight::Order,
};

const ROW: f32 = 24.0;
const REPLY_WIDTH: f32 = 270.0;

pub(super) fn draw(page: &mut Page, visible: &Visible<FreeFight>, side: Side, order: Order) {
    let view = visible.view(side);
    let previews: Vec<_> = view.foe_legal().iter().map(|reply| (reply, view.preview(order, reply))).collect();
    let has_backlash = previews.iter().any(|(_, preview)| preview.backlash != [0; 2]);
    let rows = previews.len() + 2 + usize::from(has_backlash);
    let panel = area(220.0, 104.0, 840.0, ROW * rows as f32 + 20.0);
    page.anchor(Anchor::Top);
    page.panel(panel);
    page.outline(panel, 14.0, 2.0, theme::corner(side));
    let mut lines = cells(panel.shrink2(vec2(18.0, 10.0)), 1, rows, 0.0);
    let mut next_line = || lines.next().unwrap_or(Rect::ZERO);
    let columns = |line: Rect| cells(line.with_min_x(line.left() + REPLY_WIDTH), 4, 1, 4.0);

    page.text(next_line(), &page.lang.term("aim", &order.to_string()), TextStyle::heavy(19.0).color(theme::GOLD));
    let heading = next_line();
    page.text(heading, &page.say("replies-if"), TextStyle::bold(16.0).color(theme::MUTED));
    let bodies = [side, side.foe()].into_iter().flat_map(|side| {
        let scrapper = view.active(side).map_or("", |(scrapper, _)| scrapper.name.get(page.lang));
        [(side, visible.names[side].as_str()), (side, scrapper)]
    });
    for (cell, (side, name)) in columns(heading).zip(bodies) {
        page.text(cell, name, TextStyle::bold(16.0).color(theme::corner(side)).centred());
    }

    for (reply, preview) in &previews {
        let line = next_line();
        page.text(
            line.with_max_x(line.left() + REPLY_WIDTH),
            &page.lang.term("reply", &reply.to_string()),
            TextStyle::plain(16.0),
        );
        let losses = [side, side.foe()].into_iter().flat_map(|side| {
            let trainer = (preview.trainer_loss[side].into(), preview.trainer_out[side]);
            [trainer, (preview.scrapper_loss[side], preview.scrapper_out[side])]
        });
        for (cell, (loss, is_out)) in columns(line).zip(losses) {
            let (text, color) = change(page, loss, is_out);
            page.text(cell, &text, TextStyle::bold(16.0).color(color).centred());
        }
    }
    if has_backlash {
        let note = t!(page.lang, "replies-backlash", backlash = view.rules().backlash);
        page.text(next_line(), &note, TextStyle::plain(16.0).color(theme::RAGE));
    }
    page.anchor(Anchor::Footer);
}

fn change(page: &Page, loss: i32, is_out: bool) -> (String, Color32) {
    match loss {
        _ if is_out => (t!(page.lang, "replies-out", damage = loss), theme::GOLD),
        0 => (page.say("replies-unhurt"), theme::FAINT),
        ..0 => (t!(page.lang, "replies-heals", amount = -loss), theme::GREEN),
        _ => (t!(page.lang, "replies-loses", damage = loss), theme::TEXT),
    }
}
