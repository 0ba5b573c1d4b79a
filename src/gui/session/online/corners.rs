//! Who stands in the corners of a room, as the window shows them.

use crate::{
    data::label,
    gui::art::{Person, TRAINERS},
    lang::Lang,
    online::Status,
    rules::Side,
};

#[derive(Clone)]
pub(crate) struct Corners {
    /// `None` for a watcher.
    pub(crate) own: Option<Side>,
    pub(crate) people: [Person; 2],
    /// Empty for someone who has given none.
    names: [String; 2],
}

impl Corners {
    pub(super) fn new(status: Option<&Status>, own: Option<Side>) -> Self {
        let players = Side::BOTH.map(|side| status?.player(side));
        let chosen = |side: Side| players[side].and_then(|player| player.trainer.as_deref()).unwrap_or_default();
        let [a, b] = Side::BOTH.map(|side| Person::chosen(chosen(side), side));
        // Most people keep the first stallholder, who can't be in both corners.
        let other = [b.id].into_iter().chain(TRAINERS).find(|&id| id != a.id).unwrap_or(b.id);
        let names = players.map(|player| player.map(|player| label(&player.name)).unwrap_or_default());
        Self { own, people: [a, Person { id: other, ..b }], names }
    }

    pub(crate) fn names(&self, lang: Lang) -> [String; 2] {
        let name = |side: Side| match self.names[side].as_str() {
            "" => self.people[side].name(lang),
            own => own.to_owned(),
        };
        let [a, b] = Side::BOTH.map(name);
        if a == b { Side::BOTH.map(|side| lang.term("side", side.id())) } else { [a, b] }
    }
}
