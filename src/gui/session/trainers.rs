//! Who stands in each corner, and what they are called.

use super::plan::{Mode, Plan, Purpose};
use crate::{
    arena::Bot,
    data::{FileFormat, Record, Seat, Settings},
    gui::art::{Person, TRAINERS},
    lang::{Lang, plain},
    rules::{Game, Side},
};

impl<G: Game> Plan<G> {
    pub(crate) fn people(&self, settings: &Settings) -> [Person; 2] {
        if let Purpose::Online(corners) = &self.purpose {
            return corners.people;
        }
        let [a, b] = Side::BOTH.map(|side| match (&self.seats[side], self.matchup.challenge) {
            (_, Some(challenge)) if side == Side::B => Person::host(challenge),
            (Seat::Rival(rival), _) => Person { id: &rival.id, corner: side },
            (Seat::Ai(ai), None) => Person::of_ai(*ai, side),
            (Seat::Person, _) if self.mode() != Mode::Replay => {
                Person::chosen(&settings.trainers[self.mode().player(side)], side)
            }
            _ => Person::usual(side),
        });
        // An AI can meet itself, but a stallholder can't.
        [if a.id == b.id && a.has_lines() { Person::usual(Side::A) } else { a }, b]
    }

    /// What the commentary calls each side. A replay keeps only the names that people and programs gave themselves.
    pub(crate) fn names(&self, lang: Lang, settings: &Settings) -> [String; 2] {
        if let Purpose::Online(corners) = &self.purpose {
            return corners.names(lang);
        }
        let people = self.people(settings);
        let names = Side::BOTH.map(|side| {
            let own = match (&self.seats[side], self.replay()) {
                _ if people[side].has_lines() => String::new(),
                (Seat::Ai(_), _) => String::new(),
                (_, Some(replay)) => translated(&replay.names[side], side, lang),
                (Seat::Program(program), None) => Bot::Program(program.clone()).name(lang),
                (_, None) => plain(&settings.names[self.mode().player(side)]),
            };
            if own.is_empty() { people[side].name(lang) } else { own }
        });
        if names[0] == names[1] { Side::BOTH.map(|side| lang.term("side", side.id())) } else { names }
    }
}

/// A stored name in today's language, if the game chose it. Empty for a corner's colour.
fn translated(name: &str, side: Side, lang: Lang) -> String {
    let is_written = |words: &dyn Fn(Lang) -> String| Lang::ALL.into_iter().any(|lang| words(lang) == name);
    let mut trainers = TRAINERS.into_iter().map(|id| Person::chosen(id, side));
    match trainers.find(|person| is_written(&|lang| person.name(lang))) {
        Some(person) => person.name(lang),
        None if is_written(&|lang| lang.term("side", side.id())) => String::new(),
        None => name.to_owned(),
    }
}

/// What the sides of a stored battle would be called if it were watched now.
pub(crate) fn names_in<G: FileFormat>(record: &Record<G>, lang: Lang, settings: &Settings) -> [String; 2] {
    Plan::of_replay(record.up_to(0)).names(lang, settings)
}
