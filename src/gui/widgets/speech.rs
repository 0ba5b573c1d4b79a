//! What a screen reader is told, beyond the widgets' names.

use bevy_egui::egui::{
    Id, Rect,
    accesskit::{self, Live, Role},
    accesskit_root_id,
};

use super::page::Page;

pub(crate) const TITLE: &str = "Jumble Jab";

impl Page<'_> {
    pub(crate) fn is_read_aloud(&self) -> bool {
        self.memory.is_read_aloud
    }

    pub(crate) fn name_window(&self) {
        self.context().accesskit_node_builder(accesskit_root_id(), |node| node.set_label(TITLE));
    }

    /// Has `text` read out whenever the announcement `name` changes.
    pub(crate) fn announce(&self, name: &str, text: &str) {
        self.context().accesskit_node_builder(self.scope.with(("announcement", name)), |node| {
            node.set_role(Role::Status);
            node.set_author_id(name);
            node.set_live(Live::Polite);
            node.set_label(text);
        });
    }

    pub(super) fn speak(&self, rect: Rect, text: &str) {
        if !self.memory.is_read_aloud || !self.live || text.is_empty() {
            return;
        }
        if let Some(words) = self.speech.widget.borrow_mut().as_mut() {
            return words.push(text.to_owned());
        }
        let count = self.speech.labels.replace(self.speech.labels.get() + 1);
        self.context().accesskit_node_builder(self.scope.with(("label", count)), |node| {
            node.set_role(Role::Label);
            node.set_value(text);
            node.set_bounds(bounds(rect));
        });
    }

    /// Returns the words that `contents` writes, which then aren't read on their own.
    pub(super) fn gather_words(&mut self, contents: impl FnOnce(&mut Self)) -> Vec<String> {
        let outer = self.speech.widget.replace(Some(Vec::new()));
        contents(self);
        self.speech.widget.replace(outer).unwrap_or_default()
    }

    /// Adds to what is read after a widget's label.
    pub(super) fn describe(&self, id: Id, words: impl FnOnce() -> String) {
        if self.memory.is_read_aloud {
            let words = words();
            self.context().accesskit_node_builder(id, |node| {
                let description = format!("{} {words}", node.description().unwrap_or_default());
                node.set_description(description.trim());
            });
        }
    }
}

pub(super) fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}
