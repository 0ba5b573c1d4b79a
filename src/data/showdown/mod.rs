//! Classic teams as Showdown's text.

mod lines;

use std::collections::BTreeSet;

pub(super) use lines::is_json;
use lines::{Extra, Line};

use super::{
    Imported, Problem,
    catalogue::{MAX_LEVEL, catalogue, move_named, species_named},
    input::Read,
    problem::quoted,
    team::check_size,
};
use crate::{
    lang::{Phrase, phrase},
    rules::{
        Classic, TEAM_SIZE,
        classic::{MOVE_SLOTS, Set},
    },
};

/// One scrapper's lines, before any name is looked up.
struct SetLines<'a> {
    line: usize,
    species: &'a str,
    level: u8,
    /// Each with its line.
    moves: Vec<(usize, &'a str)>,
}

pub(super) fn read(text: &str) -> Read<Imported<Classic>> {
    let text = lines::without_comments(text);
    let (drafts, extras) = drafts(&text)?;
    if drafts.iter().all(|draft| draft.moves.is_empty() && species_named(draft.species).is_err()) {
        return Err(Problem::new(phrase!("problem-not-a-team")));
    }
    check_size(drafts.len(), 1).map_err(Problem::new)?;
    for (draft, number) in drafts.iter().zip(1..=TEAM_SIZE) {
        if !(1..=MOVE_SLOTS).contains(&draft.moves.len()) {
            let what = phrase!("problem-move-count", most = MOVE_SLOTS, found = draft.moves.len());
            return Err(at_line(draft.line, what).within(draft.place(number)));
        }
    }
    let lacking: Vec<_> = drafts.iter().flat_map(SetLines::lacking).collect();
    if !lacking.is_empty() {
        return Err(Problem::new(phrase!("problem-lacking")).and(lacking));
    }
    let members = drafts.iter().map(SetLines::set).collect::<Read<_>>()?;
    Ok(Imported { members, ignored: extras.into_iter().map(Extra::notice).collect() })
}

pub(super) fn write(team: &[Set]) -> String {
    let block = |set: &Set| {
        let moves: String = set.moves().iter().map(|known| format!("- {}\n", known.name)).collect();
        format!("{}\nLevel: {}\n{moves}", set.name, set.level)
    };
    team.iter().map(block).collect::<Vec<_>>().join("\n")
}

fn drafts(text: &str) -> Read<(Vec<SetLines<'_>>, BTreeSet<Extra>)> {
    let (mut drafts, mut extras) = (Vec::<SetLines>::new(), BTreeSet::new());
    for (text, line) in text.lines().zip(1..) {
        let count = drafts.len();
        match (Line::of(text), drafts.last_mut()) {
            (Line::Blank, _) => {}
            (Line::Scrapper { species, extras: found }, _) => {
                drafts.push(SetLines { line, species, level: MAX_LEVEL, moves: Vec::new() });
                extras.extend(found);
            }
            (_, None) => return Err(at_line(line, phrase!("problem-not-a-team"))),
            (Line::Move(name), Some(draft)) => draft.moves.push((line, name)),
            (Line::Extra(extra), _) => _ = extras.insert(extra),
            (Line::Level(figure), Some(draft)) => {
                let level = figure.strip_suffix(".0").unwrap_or(figure).parse().ok();
                draft.level = level.filter(|level| (1..=MAX_LEVEL).contains(level)).ok_or_else(|| {
                    let what = phrase!("problem-level", most = MAX_LEVEL, found = quoted(figure));
                    at_line(line, what).within(draft.place(count))
                })?;
            }
            (Line::Unknown, Some(draft)) => {
                let what = phrase!("problem-showdown-line", found = quoted(text));
                return Err(at_line(line, what).within(draft.place(count)));
            }
        }
    }
    Ok((drafts, extras))
}

impl SetLines<'_> {
    fn place(&self, number: usize) -> Phrase {
        phrase!("place-named-entry", number = number, name = quoted(self.species))
    }

    /// A sentence for each name that the game doesn't have, and one for the nearest that it does.
    fn lacking(&self) -> Vec<Phrase> {
        let (species, mut lacking) = (quoted(self.species), Vec::new());
        if species_named(self.species).is_err() {
            lacking.push(phrase!("problem-lacking-species", line = self.line, name = species));
            lacking.extend(catalogue().nearest_species(self.species));
        }
        for &(line, name) in self.moves.iter().filter(|(_, name)| move_named(name).is_err()) {
            lacking.push(phrase!("problem-lacking-move", line = line, name = quoted(name), species = species));
            lacking.extend(catalogue().nearest_move(name));
        }
        lacking
    }

    fn set(&self) -> Read<Set> {
        let moves = self.moves.iter().map(|(_, name)| move_named(name).cloned());
        Ok(species_named(self.species)?.set(self.level, &moves.collect::<Read<Vec<_>>>()?))
    }
}

fn at_line(line: usize, what: Phrase) -> Problem {
    Problem::new(what).within(phrase!("place-line", line = line))
}
