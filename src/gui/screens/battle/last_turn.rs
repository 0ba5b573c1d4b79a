//! Each side's latest choice, with an AI's reason for it.

use super::visible::Visible;
use crate::{
    gui::{feed::LastRow, playback::Cue, prelude::*},
    text::Commentary,
};

const CARD: Rect = area(26.0, 106.0, 400.0, 34.0);
const REASON: TextStyle = TextStyle::plain(16.0).color(theme::TEXT);

pub(super) fn draw<G: Commentary>(page: &Page, visible: &Visible<G>) {
    if visible.scene.ending.is_none() {
        Side::BOTH.into_iter().for_each(|side| card(page, visible, side));
    }
}

/// It flips over with the other side's, and gains its reason once the turn has resolved.
fn card<G: Commentary>(page: &Page, visible: &Visible<G>, side: Side) {
    let rect = mirrored(CARD, side);
    let narrator = visible.narrator(page.lang);
    let shown = visible.shown;
    let flipping = visible.scene.playing.filter(|playing| playing.cue == Cue::Reveal);
    let turned = |share: f32| Rect::from_center_size(rect.center(), rect.size() * vec2(1.0, share.min(1.0)));
    let opened = match flipping.map(|playing| (playing.approach(), playing.aftermath())) {
        Some((approach, None)) => return page.fill(turned(1.0 - approach), 10.0, theme::corner(side)),
        Some((_, Some(after))) => after * 3.0,
        None => 1.0,
    };
    let Some(LastRow { row, chosen_in }) = &shown.last_row else { return };
    if G::legal(visible.setup, chosen_in, side).must_pass() {
        return;
    }
    let is_past = visible.pace.is_caught_up();
    if let Some(reason) = row.notes[side].reason.as_ref().filter(|_| is_past) {
        let text = G::reason(&narrator, chosen_in, side, reason);
        let width = rect.width() - 24.0;
        let words =
            area(rect.left() + 12.0, rect.bottom() + 4.0, width, page.measure(&text, REASON, width).y.min(100.0));
        page.fill(rect.with_max_y(words.bottom() + 6.0), 10.0, theme::CARD);
        page.paragraph(words, &text, REASON);
    }
    page.fill(turned(opened), 10.0, theme::PANEL);
    page.outline(turned(opened), 10.0, 2.0, theme::corner(side));
    if opened >= 0.7 {
        let choice = G::choice(&narrator, chosen_in, side, row.choices[side]);
        let label = if is_past { t!(page.lang, "last-turn", choice = choice) } else { choice };
        page.text(rect.shrink2(vec2(8.0, 0.0)), &label, TextStyle::bold(17.0).centred());
    }
}
