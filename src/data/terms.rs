//! `tournament.json`: what a tournament was started with, which a resumed one must match.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{
    FileFormat, Format, Problem, Stored,
    input::{Node, Parsed, from_json},
    problem::quoted,
    rule_set,
    stored::is_version_1,
};
use crate::{
    lang::phrase,
    rules::{Classic, Engine, FreeFight},
};

/// Each file's path within its entry, and a digest of its content.
pub(crate) type Digests = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    pub(crate) seed: u64,
    /// The flags that decide the results, without their dashes, and each one's value or a digest of it.
    pub(crate) settings: BTreeMap<String, String>,
    pub(crate) entrants: Vec<Entrant>,
    /// Whether it was started before version 0.2, and so is finished with that time's rules and cast.
    pub(crate) is_version_1: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    /// What tells it from the others in any language.
    pub(crate) id: String,
    pub(crate) code: Digests,
    /// Its other files, which it may write to itself.
    pub(crate) data: Digests,
    /// Why it doesn't play.
    pub(crate) absent: Option<String>,
}

impl Terms {
    pub(crate) const SETTINGS: [&str; 7] = ["rules", "challenge", "roster", "team-a", "team-b", "battles", "move-time"];

    pub(crate) fn rules_text<G: FileFormat>(rules: &G::Rules) -> String {
        format!("{} {}", G::ID, G::rules_json(rules))
    }
}

impl Stored for Terms {
    const FORMAT: Format = Format::Tournament;

    fn read_fields(file: Node) -> Parsed<Self> {
        let is_version_1 = is_version_1(file)?;
        Ok(Self {
            is_version_1,
            seed: file.get("seed")?.whole(0..=u64::MAX)?,
            settings: read_settings(file.get("settings")?, is_version_1)?,
            entrants: file.get("entrants")?.list()?.map(read_entrant).collect::<Parsed<_>>()?,
        })
    }

    fn write_fields(&self, file: &mut Value) {
        let entrant = |Entrant { name, id, code, data, absent }: &Entrant| json!({ "name": name, "id": id, "code": code, "data": data, "absent": absent });
        file["seed"] = self.seed.into();
        file["settings"] = json!(self.settings);
        file["entrants"] = self.entrants.iter().map(entrant).collect();
    }
}

/// A setting that had gone missing would match any value.
fn read_settings(settings: Node, is_version_1: bool) -> Parsed<BTreeMap<String, String>> {
    let read = |flag: &str| {
        let value = settings.get(flag)?;
        let text = if flag == "rules" { read_rules(value, is_version_1)? } else { value.raw_text()?.to_owned() };
        Ok((flag.to_owned(), text))
    };
    Terms::SETTINGS.into_iter().map(read).collect()
}

/// The same rules, as [`Terms::rules_text`] writes them today.
fn read_rules(written: Node, is_version_1: bool) -> Parsed<String> {
    let read_free_fight = |rules: Node| {
        // Every key was written, and one that is lost must not pass for its default.
        for key in rule_set::KEYS.into_iter().filter(|&key| key != "fresh-legs" || !is_version_1) {
            rules.get(key)?;
        }
        let rules = rule_set::read(rules)?;
        Ok(Terms::rules_text::<FreeFight>(&if is_version_1 { FreeFight::rules_in_version_1(rules) } else { rules }))
    };
    let read_classic = |rules: Node| Ok(Terms::rules_text::<Classic>(&rules.get("items")?.pair(rule_set::read_items)?));
    let text = written.raw_text()?;
    let read = match text.split_once(' ') {
        Some((FreeFight::ID, rules)) => from_json(rules, read_free_fight),
        Some((Classic::ID, rules)) => from_json(rules, read_classic),
        _ => Err(Problem::new(phrase!("problem-game-and-rules", found = quoted(text)))),
    };
    read.map_err(|problem| written.locate(problem))
}

fn read_entrant(entrant: Node) -> Parsed<Entrant> {
    Ok(Entrant {
        name: entrant.get("name")?.name()?,
        id: entrant.get("id")?.raw_text()?.to_owned(),
        code: read_texts(entrant.get("code")?)?,
        data: read_texts(entrant.get("data")?)?,
        absent: entrant.get("absent")?.unless_null(Node::raw_text)?.map(crate::lang::plain),
    })
}

fn read_texts(table: Node) -> Parsed<BTreeMap<String, String>> {
    table.fields()?.map(|(key, text)| Ok((key.to_owned(), text.raw_text()?.to_owned()))).collect()
}
