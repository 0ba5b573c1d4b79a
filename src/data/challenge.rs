//! The six Classic challenges, from `resources/challenges/`.

use std::sync::LazyLock;

use super::{
    FileFormat, Problem,
    input::{Glossary, Node, Parsed, built_in},
    move_named,
    problem::quoted,
    rule_set::read_bag,
    species_named,
    team::read_members,
};
use crate::{
    ai::{Ai, Play, Trick},
    lang::phrase,
    rules::{
        Classic, Side,
        classic::{Bag, Set},
    },
};

macro_rules! files {
    ($($id:literal),+) => {
        [$((concat!($id, ".json"), include_str!(concat!("../../resources/challenges/", $id, ".json")))),+]
    };
}

/// In the order in which they are meant to be played.
const FILES: [(&str, &str); 6] =
    files!["harmless-move", "wasted-kits", "first-strike", "expected-switch", "replacement", "final"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub(crate) id: String,
    /// The id of the rival who sets it, which picks the drawings and the words.
    pub(crate) host: String,
    /// The most turns that a win may take for the best grade.
    pub(crate) par: u16,
    /// The player's, then the rival's.
    pub(crate) teams: [Vec<Set>; 2],
    /// The rival's.
    pub(crate) items: Bag,
    pub(crate) trick: Option<Trick>,
    /// A seed on which the battle goes as it usually does.
    pub(crate) showcase_seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub(crate) stars: u8,
    pub(crate) hints: u8,
    pub(crate) turns: u16,
}

impl Grade {
    pub(crate) const MOST_STARS: u8 = 3;
    /// The flaw, then the hint itself.
    pub(crate) const MOST_HINTS: u8 = 2;
}

pub(crate) fn challenges() -> &'static [Challenge] {
    static ALL: LazyLock<[Challenge; 6]> = LazyLock::new(|| FILES.map(|(name, text)| built_in(name, text, read)));
    &*ALL
}

pub(crate) fn challenge(id: &str) -> Result<&'static Challenge, Problem> {
    Glossary::short(challenges().iter().map(|one| (&one.id, one))).find(id)
}

impl Challenge {
    /// The grade of a win: a star is lost for each hint, and one for taking longer than par.
    pub(crate) fn grade(&self, hints: u8, turns: u16) -> Grade {
        let lost = hints.saturating_add((turns > self.par).into());
        Grade { stars: Grade::MOST_STARS.saturating_sub(lost).max(1), hints, turns }
    }

    /// The AI that plays the player's side in a demonstration.
    pub(crate) fn stand_in(&self) -> Ai {
        if self.trick.is_some() { Ai::Exploit } else { Ai::Improved }
    }
}

pub(super) fn read(file: Node) -> Parsed<Challenge> {
    file.only(&["id", "host", "par", "player", "rival", "items", "trick", "showcase-seed"])?;
    let team = |key| read_members::<Classic>(file.get(key)?, &Classic::builtin_pool(), 1);
    let id = file.get("id")?.name()?;
    let teams = [team("player")?, team("rival")?];
    Ok(Challenge {
        host: file.get("host")?.name()?,
        par: file.get("par")?.figure(1)?,
        items: read_bag(file)?,
        trick: file.optional("trick", |trick| read_trick(trick, &teams[Side::A]))?,
        showcase_seed: file.get("showcase-seed")?.whole(0..=u64::MAX)?,
        id,
        teams,
    })
}

/// A rule that names something which `team` lacks could never apply, so it is refused.
fn read_trick(list: Node, team: &[Set]) -> Parsed<Trick> {
    let mut trick: Trick = list.deserialize().map_err(|error| list.problem(phrase!("problem-trick", error = error)))?;
    for rule in &mut trick.rules {
        let (written, known, held): (_, _, Vec<_>) = match &mut rule.play {
            Play::Use(id) => {
                let known = move_named(id).map(|known| &known.name);
                (id, known, team.iter().flat_map(Set::moves).map(|known| known.name.as_str()).collect())
            }
            Play::SwitchTo(id) => {
                let known = species_named(id).map(|species| &species.name);
                (id, known, team.iter().map(|set| set.name.as_str()).collect())
            }
        };
        if let Ok(name) = known {
            *written = name.to_string();
        }
        if !held.contains(&written.as_str()) {
            return Err(list.problem(phrase!("problem-trick-lacks", name = quoted(written))));
        }
    }
    Ok(trick)
}
