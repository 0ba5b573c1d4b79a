//! Classic teams as Showdown's text.

mod comments;
mod lines;

use std::collections::BTreeSet;

pub(super) use comments::is_json;
use lines::{Extra, Line};

use super::{
    Imported, Problem,
    catalogue::{MAX_LEVEL, catalogue},
    imported::check_size,
    input::{LONGEST_NAME, Parsed},
    problem::{clipped, quoted},
};
use crate::{
    data::migrations::{is_team_text_move, is_team_text_species, team_text_move, team_text_species},
    lang::{Phrase, phrase},
    rules::{
        Classic, TEAM_SIZE,
        classic::{MOVE_SLOTS, Set},
    },
};

/// Far more than six sets need. A longer text is refused before any name is looked up.
const MOST_LINES: usize = 1000;

/// One scrapper's lines, before any name is looked up.
struct SetLines<'a> {
    line: usize,
    species: &'a str,
    level: Option<u8>,
    /// Each with its line.
    moves: Vec<(usize, &'a str)>,
}

/// All that the text holds, before any name is looked up.
#[derive(Default)]
struct TeamLines<'a> {
    sets: Vec<SetLines<'a>>,
    extras: BTreeSet<Extra>,
    /// A sentence for each line that offered several moves.
    choices: Vec<Phrase>,
    /// The name of each team that has a set; empty if it has no heading.
    teams: Vec<&'a str>,
}

pub(super) fn read(text: &str) -> Parsed<Imported<Classic>> {
    if text.lines().filter(|line| !line.trim().is_empty()).nth(MOST_LINES).is_some() {
        return Err(Problem::new(phrase!("problem-team-text-long", most = MOST_LINES, size = TEAM_SIZE)));
    }
    let text: String = comments::bare_lines(text).map(|line| line + "\n").collect();
    let TeamLines { sets: drafts, extras, choices, teams } = TeamLines::of(&text)?;
    if teams.len() > 1 {
        let names: Vec<_> = teams.iter().map(|name| if name.is_empty() { "…".into() } else { quoted(name) }).collect();
        return Err(Problem::new(phrase!("problem-several-teams", count = teams.len(), names = names.join("; "))));
    }
    if drafts.iter().all(|draft| draft.moves.is_empty() && !is_team_text_species(draft.species)) {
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
        return Err(lacking.into_iter().fold(Problem::new(phrase!("problem-lacking")), Problem::line));
    }
    let members = drafts.iter().map(SetLines::set).collect::<Parsed<_>>()?;
    let name = teams.first().map(|heading| team_name(heading)).unwrap_or_default();
    Ok(Imported { name, members, ignored: extras.into_iter().map(Extra::notice).chain(choices).collect() })
}

/// A heading without the `[format]` that Showdown puts before the name.
fn team_name(heading: &str) -> String {
    let after_format = heading.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    clipped(after_format.map_or(heading, |(_, name)| name).trim(), LONGEST_NAME)
}

pub(super) fn write(name: &str, team: &[Set]) -> String {
    let block = |set: &Set| {
        let moves: String = set.moves().iter().map(|known| format!("- {}\n", known.name)).collect();
        format!("{}\nLevel: {}\n{moves}", set.name, set.level)
    };
    let heading = (!name.is_empty()).then(|| format!("=== {name} ===\n"));
    heading.into_iter().chain(team.iter().map(block)).collect::<Vec<_>>().join("\n")
}

impl<'a> TeamLines<'a> {
    fn of(text: &'a str) -> Parsed<Self> {
        let mut found = Self::default();
        let mut heading = Some("");
        let mut opens = true;
        for (text, line) in text.lines().zip(1..) {
            let kind = Line::of(text, opens);
            let count = found.sets.len();
            opens = text.trim().is_empty() || matches!(kind, Line::Team(_));
            match (kind, found.sets.last_mut().filter(|_| heading.is_none())) {
                (Line::Blank, _) => {}
                (Line::Team(name), _) => heading = Some(name),
                (Line::Packed, _) => return Err(at_line(line, phrase!("problem-packed-team"))),
                (Line::Scrapper { species, extras }, _) => {
                    found.teams.extend(heading.take());
                    found.sets.push(SetLines { line, species, level: None, moves: Vec::new() });
                    found.extras.extend(extras);
                }
                (_, None) => return Err(at_line(line, phrase!("problem-not-a-team"))),
                (Line::Move(names), Some(set)) => {
                    let first = names.split('/').next().unwrap_or_default().trim();
                    set.moves.push((line, first));
                    let choice = || phrase!("ignored-other-moves", line = line, name = quoted(first));
                    found.choices.extend((first != names).then(choice));
                }
                (Line::Extras(extras), _) => found.extras.extend(extras),
                (Line::Level(figure), Some(set)) => {
                    let level = figure.strip_suffix(".0").unwrap_or(figure).parse().ok();
                    let level = level.filter(|level| (1..=MAX_LEVEL).contains(level)).ok_or_else(|| {
                        let what = phrase!("problem-level", most = MAX_LEVEL, found = quoted(figure));
                        at_line(line, what).within(set.place(count))
                    })?;
                    if set.level.replace(level).is_some_and(|earlier| earlier != level) {
                        return Err(at_line(line, phrase!("problem-level-twice")).within(set.place(count)));
                    }
                }
                (Line::Unknown, Some(set)) => {
                    let what = phrase!("problem-showdown-line", found = quoted(text));
                    return Err(at_line(line, what).within(set.place(count)));
                }
            }
        }
        Ok(found)
    }
}

impl SetLines<'_> {
    fn place(&self, number: usize) -> Phrase {
        phrase!("place-named-entry", number = number, name = quoted(self.species))
    }

    /// For each name that the game doesn't have, a sentence, and one for any near name that it does.
    fn lacking(&self) -> Vec<Vec<Phrase>> {
        let species = quoted(self.species);
        let mut lacking = Vec::new();
        let mut add = |what, hint: Option<Phrase>| lacking.push([what].into_iter().chain(hint).collect());
        if !is_team_text_species(self.species) {
            add(
                phrase!("problem-lacking-species", line = self.line, name = species),
                catalogue().nearest_species(self.species),
            );
        }
        for &(line, name) in self.moves.iter().filter(|(_, name)| !is_team_text_move(name)) {
            add(
                phrase!("problem-lacking-move", line = line, name = quoted(name), species = species),
                catalogue().nearest_move(name),
            );
        }
        lacking
    }

    fn set(&self) -> Parsed<Set> {
        let moves = self.moves.iter().map(|(_, name)| team_text_move(name).cloned());
        Ok(team_text_species(self.species)?.set(self.level.unwrap_or(MAX_LEVEL), &moves.collect::<Parsed<Vec<_>>>()?))
    }
}

fn at_line(line: usize, what: Phrase) -> Problem {
    Problem::new(what).within(phrase!("place-line", line = line))
}
