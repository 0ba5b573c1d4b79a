//! `tournament.json`: the settings that a tournament keeps to, and everyone who has been entered in it.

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
    ai::Ai,
    lang::phrase,
    rules::{Classic, Engine, FreeFight},
};

/// In bytes, with room left for an ending.
const LONGEST_FOLDER_NAME: usize = 200;
const FOLDER_LETTERS_IN_VERSION_1: usize = 40;

/// Each file's path within its entry, and a digest of its content.
pub(crate) type Digests = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    pub(crate) seed: u64,
    /// The flags that decide the results, without their dashes, and each one's value or a digest of it.
    pub(crate) settings: BTreeMap<String, String>,
    /// Every version of every entrant so far. Results name them by their keys, which are their places here.
    pub(crate) entrants: Vec<Entrant>,
    /// The keys of those who played, if it was started before version 0.2. It keeps that time's rules and cast.
    pub(crate) version_1_players: Option<Vec<usize>>,
    /// Whether a class's entries have played confined, and whether they have played unconfined.
    pub(crate) ran_confined: bool,
    pub(crate) ran_unconfined: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    /// What tells it from the others in any language. Its versions share it.
    pub(crate) id: String,
    /// The name of its own folder.
    pub(crate) folder: String,
    pub(crate) files: Digests,
    /// Whether `files` are as a release before version 0.2 listed them, which left some out.
    pub(crate) has_old_list: bool,
    /// Why it doesn't play.
    pub(crate) absent: Option<String>,
    /// The built-in AI that makes its choices.
    pub(crate) imitates: Option<Ai>,
}

impl Entrant {
    /// How the id of a class's entry starts.
    pub(crate) const ENTRY: &str = "entry:";

    /// A name for a folder of at most `most` letters of `name`. Its number keeps it apart on any file system.
    pub(crate) fn folder_name(number: usize, name: &str, most: usize) -> String {
        let mut name = format!("{number:02}-{}", name.chars().take(most).map(safe).collect::<String>());
        name.truncate(name.floor_char_boundary(LONGEST_FOLDER_NAME));
        name
    }
}

fn safe(c: char) -> char {
    if c.is_alphanumeric() || c == '-' { c } else { '_' }
}

impl Terms {
    pub(crate) const SETTINGS: [&str; 6] = ["rules", "challenge", "roster", "team-a", "team-b", "move-time"];

    pub(crate) fn rules_text<G: FileFormat>(rules: &G::Rules) -> String {
        format!("{} {}", G::ID, G::rules_json(rules))
    }
}

impl Stored for Terms {
    const FORMAT: Format = Format::Tournament;

    fn read_fields(file: Node) -> Parsed<Self> {
        let is_version_1 = is_version_1(file)?;
        let seed = file.get("seed")?.whole(0..=u64::MAX)?;
        let settings = read_settings(file.get("settings")?, is_version_1)?;
        let listed = file.get("entrants")?.list()?;
        if is_version_1 {
            let entrants: Vec<_> = listed.enumerate().map(read_entrant_in_version_1).collect::<Parsed<_>>()?;
            let players: Vec<_> = (0..entrants.len()).filter(|&key| entrants[key].absent.is_none()).collect();
            let ran_unconfined = players.iter().any(|&key| entrants[key].id.starts_with(Entrant::ENTRY));
            return Ok(Self {
                seed,
                settings,
                entrants,
                version_1_players: Some(players),
                ran_confined: false,
                ran_unconfined,
            });
        }
        let count = listed.len();
        let read_keys = |keys: Node| keys.list()?.map(|key| Ok(key.whole(1..=count)? - 1)).collect();
        Ok(Self {
            seed,
            settings,
            entrants: listed.map(read_entrant).collect::<Parsed<_>>()?,
            version_1_players: file.get("version-1-players")?.unless_null(read_keys)?,
            ran_confined: file.get("ran-confined")?.flag()?,
            ran_unconfined: file.get("ran-unconfined")?.flag()?,
        })
    }

    fn write_fields(&self, file: &mut Value) {
        let entrant = |entrant: &Entrant| {
            json!({
                "name": entrant.name,
                "id": entrant.id,
                "folder": entrant.folder,
                "files": entrant.files,
                "old-list": entrant.has_old_list,
                "absent": entrant.absent,
                "imitates": entrant.imitates.map(Ai::id),
            })
        };
        let from_1 = |keys: &Vec<usize>| keys.iter().map(|key| key + 1).collect::<Value>();
        file["seed"] = self.seed.into();
        file["settings"] = json!(self.settings);
        file["ran-confined"] = self.ran_confined.into();
        file["ran-unconfined"] = self.ran_unconfined.into();
        file["version-1-players"] = self.version_1_players.as_ref().map(from_1).into();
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
        let rules = rule_set::read_stored(rules)?;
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
        folder: entrant.get("folder")?.raw_text()?.chars().map(safe).collect(),
        files: read_texts(entrant.get("files")?)?,
        has_old_list: entrant.get("old-list")?.flag()?,
        imitates: entrant.get("imitates")?.unless_null(|ai| ai.one_of(&Ai::BY_STRENGTH, Ai::id))?,
        ..read_shared_keys(entrant)?
    })
}

fn read_entrant_in_version_1((place, entrant): (usize, Node)) -> Parsed<Entrant> {
    let shared = read_shared_keys(entrant)?;
    let mut files = read_texts(entrant.get("code")?)?;
    files.extend(read_texts(entrant.get("data")?)?);
    let folder = Entrant::folder_name(place + 1, &shared.name, FOLDER_LETTERS_IN_VERSION_1);
    Ok(Entrant { folder, files, has_old_list: true, ..shared })
}

fn read_shared_keys(entrant: Node) -> Parsed<Entrant> {
    Ok(Entrant {
        name: entrant.get("name")?.name()?,
        id: entrant.get("id")?.raw_text()?.to_owned(),
        absent: entrant.get("absent")?.unless_null(Node::raw_text)?.map(crate::lang::plain),
        ..Entrant::default()
    })
}

fn read_texts(table: Node) -> Parsed<BTreeMap<String, String>> {
    table.fields()?.map(|(key, text)| Ok((key.to_owned(), text.raw_text()?.to_owned()))).collect()
}
