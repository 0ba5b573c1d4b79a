//! A widget's name: the source of its id, and what tests and screen readers know it by.

use bevy_egui::egui::{Id, Memory, Rect};

use super::{
    focus::{Keeps, Stop},
    page::Page,
};

impl Page<'_> {
    /// Gives the keyboard's focus to the widget `name`, if nothing has it.
    pub(crate) fn focus_first(&mut self, name: &str) {
        if self.withholds_focus {
            let id = self.id(name);
            self.memory.focus.entry.get_or_insert(id);
        } else if self.context().memory(|memory| memory.focused().is_none()) {
            self.focus(name);
        }
    }

    pub(crate) fn focus(&self, name: &str) {
        if self.live {
            self.context().memory_mut(|memory| memory.request_focus(self.id(name)));
        }
    }

    pub(crate) fn drop_focus(&self) {
        self.context().memory_mut(Memory::stop_text_input);
    }

    pub(super) fn id(&self, name: &str) -> Id {
        self.scope.with(name)
    }

    pub(super) fn shows_focus(&self, id: Id) -> bool {
        self.memory.focus.by_keyboard && self.context().memory(|memory| memory.has_focus(id))
    }

    /// Publishes the name of the widget at `rect`, and lets the arrow keys reach it.
    pub(super) fn register(&mut self, name: &str, rect: Rect, enabled: bool, keeps: Keeps) {
        let id = self.id(name);
        let usable = enabled && self.live;
        self.context().accesskit_node_builder(id, |node| {
            node.set_author_id(name);
            if !usable {
                node.set_disabled();
            }
            if self.ignores_clicks {
                node.set_busy();
            }
        });
        if !usable {
            return;
        }
        let in_view = self.ui.clip_rect().contains(rect.center());
        self.memory.focus.add_stop(Stop { id, rect, in_view, scroll_area: self.scroll_area, keeps });
        if self.memory.focus.is_followed && self.scroll_area.is_some() && self.shows_focus(id) {
            self.ui.scroll_to_rect(rect, None);
        }
    }
}
