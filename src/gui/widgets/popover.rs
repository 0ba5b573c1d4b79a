//! The one popover, which explains whatever is inspected.

use bevy_egui::egui::{FontId, Id, LayerId, Order, Pos2, Rect, TextFormat, Vec2, pos2, text::LayoutJob, vec2};

use super::{decor, fonts::Face, page::Page, text::in_reading_order, theme, tile::Touch};
use crate::gui::keys::Action;

const WIDTH: f32 = 560.0;
const PADDING: Vec2 = vec2(14.0, 8.0);
const DISTANCE: f32 = 8.0;

/// Headings, each with a sentence or two.
pub(crate) type Note = Vec<(String, String)>;

impl Page<'_> {
    /// Shows `note` on the Inspect key, a right click or a long touch; and whenever a tile that does nothing else
    /// is pointed at or pressed.
    pub(crate) fn inspect(&mut self, touch: &Touch, note: impl Fn() -> Note) {
        let id = touch.response.id;
        let sentences = || note().into_iter().map(|(heading, text)| format!("{heading}: {text}"));
        self.describe(id, || sentences().collect::<Vec<_>>().join(" "));
        let toggles = touch.response.secondary_clicked()
            || (touch.pointed_at && self.pressed(Action::Inspect))
            || (touch.only_informs && touch.pressed);
        let is_dismissed = self.is_clicking() && !touch.is_held;
        let asked = &mut self.memory.popover.asked;
        if touch.is_held || (toggles && *asked != Some(id)) {
            *asked = Some(id);
        } else if toggles || is_dismissed {
            asked.take_if(|asked| *asked == id);
        }
        if self.live && (*asked == Some(id) || (touch.only_informs && touch.pointed_at)) {
            self.popover(touch.response.rect, &note());
        }
    }

    /// Puts this frame's popover at the top of `place`, where it hides nothing that matters.
    pub(crate) fn keep_room_for_popover(&mut self, place: Rect) {
        self.memory.popover.place = Some(place);
    }

    pub(crate) fn has_popover(&self) -> bool {
        self.memory.popover.was_open
    }

    fn popover(&mut self, about: Rect, note: &Note) {
        if note.is_empty() {
            return;
        }
        let window = self.window().shrink(4.0);
        let place = self.memory.popover.place.filter(|_| !self.is_dialog);
        let mut job = LayoutJob::default();
        job.wrap.max_width = place.map_or(WIDTH, |place| place.width()).min(window.width()) - 2.0 * PADDING.x;
        let format = |face: Face| TextFormat::simple(FontId::new(16.0, face.family()), theme::INK);
        for (line, (heading, text)) in note.iter().enumerate() {
            job.append(if line > 0 { "\n" } else { "" }, 0.0, format(Face::Regular));
            job.append(&in_reading_order(heading), 0.0, format(Face::Heavy));
            job.append(&format!("  {}", in_reading_order(text)), 0.0, format(Face::Regular));
        }
        let galley = self.ui.painter().layout_job(job);
        let size = galley.size() + 2.0 * PADDING;
        let corner = place.map_or(beside(about, size, window), |place| place.center_top() - vec2(size.x / 2.0, 0.0));
        let rect = Rect::from_min_size(corner.min(window.max - size).max(window.min).round(), size);
        let painter = self.context().layer_painter(LayerId::new(Order::Tooltip, Id::new("popover")));
        painter.add(decor::card(self.context(), rect, theme::PAPER));
        painter.galley(rect.min + PADDING, galley, theme::INK);
        self.memory.popover.is_open = true;
    }
}

/// The corner of a box of `size` that is above `about`, below it, or else on whichever side has more room.
fn beside(about: Rect, size: Vec2, window: Rect) -> Pos2 {
    let about = about.expand(DISTANCE);
    let centred = about.center() - size / 2.0;
    if about.top() - size.y >= window.top() {
        pos2(centred.x, about.top() - size.y)
    } else if about.bottom() + size.y <= window.bottom() {
        pos2(centred.x, about.bottom())
    } else if about.center().x > window.center().x {
        pos2(about.left() - size.x, centred.y)
    } else {
        pos2(about.right(), centred.y)
    }
}
