//! A side's latest choice, with an AI's reason for it.

use super::visible::Visible;
use crate::{
    gui::{feed::LastRow, playback::Cue, prelude::*},
    text::Commentary,
};

const HEIGHT: f32 = 38.0;

/// It flips over with the other side's, and stays for the whole turn so that there is time to read it.
pub(super) fn draw<G: Commentary>(page: &mut Page, visible: &Visible<G>, side: Side) {
    let flipping = visible.scene.playing.filter(|playing| playing.cue == Cue::Reveal);
    let edge_on = match flipping.map(|playing| (playing.approach(), playing.aftermath())) {
        Some((approach, None)) => Some((1.0 - approach, theme::corner(side))),
        Some((_, Some(after))) if after < 0.25 => Some((after * 4.0, theme::PAPER)),
        _ => None,
    };
    if let Some((share, fill)) = edge_on {
        let rect = page.strip(HEIGHT);
        return page.paint_card(Rect::from_center_size(rect.center(), rect.size() * vec2(1.0, share)), fill);
    }
    let Some(LastRow { row, chosen_in }) = &visible.shown.last_row else { return };
    if G::legal(visible.setup, chosen_in, side).must_pass() {
        return;
    }
    let narrator = visible.narrator(page.lang);
    let choice = G::choice(&narrator, chosen_in, side, row.choices[side]);
    let label = if visible.pace.is_caught_up() { t!(page.lang, "last-turn", choice = choice) } else { choice };
    page.card(theme::PAPER, |page| {
        page.gap(1.0);
        page.label(&label, TextStyle::heavy(17.0).color(theme::corner(side)).centred());
        if let Some(reason) = &row.notes[side].reason {
            let reason = G::reason(&narrator, chosen_in, side, reason);
            page.label(&t!(page.lang, "last-turn-reason", reason = reason), TextStyle::plain(16.0).centred());
        }
    });
}
