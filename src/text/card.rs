//! What the card of an order or a move says.

use super::sentence::sentence;

/// Its big figure is true whatever the foe does, or else one of its lines says what can change it.
#[derive(Debug, Default)]
pub(crate) struct Card {
    pub(crate) headline: String,
    /// Whether the headline promises a knock-out.
    pub(crate) is_decisive: bool,
    pub(crate) lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) text: String,
    /// Whether it tells of a risk to the side that is choosing.
    pub(crate) warns: bool,
}

impl Card {
    pub(super) fn tell(&mut self, text: String) {
        self.lines.push(Line { text: sentence(&text), warns: false });
    }

    pub(super) fn warn(&mut self, text: String) {
        self.lines.push(Line { text: sentence(&text), warns: true });
    }
}
