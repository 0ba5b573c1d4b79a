//! The six Classic challenges, from `resources/challenges/`.

use std::sync::LazyLock;

use super::{
    Portable, Problem,
    input::{Glossary, Node, Read, built_in},
    rule_set::read_bag,
    team::read_members,
};
use crate::{
    ai::{Ai, Trick},
    lang::phrase,
    rules::{
        Battle, Classic, Game, Outcome, Side, TEAM_SIZE,
        classic::{Bag, Set},
    },
};

macro_rules! files {
    ($($id:literal),+) => {
        [$((concat!($id, ".json"), include_str!(concat!("../../resources/challenges/", $id, ".json")))),+]
    };
}

/// In the order in which they are meant to be played.
const FILES: [(&str, &str); 6] = files!["lorelei", "blaine", "joserra", "jorge", "miku", "sans"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub(crate) id: String,
    /// The player's, then the rival's.
    pub(crate) teams: [Vec<Set>; 2],
    /// The rival's.
    pub(crate) items: Bag,
    pub(crate) trick: Option<Trick>,
    pub(crate) goal: Goal,
    /// A seed on which the battle goes as it usually does.
    pub(crate) showcase_seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Win,
    /// Make this many of the rival's Pokémon faint.
    Faint(u8),
}

pub(crate) fn challenges() -> &'static [Challenge] {
    static ALL: LazyLock<[Challenge; 6]> = LazyLock::new(|| FILES.map(|(name, text)| built_in(name, text, read)));
    &*ALL
}

pub(crate) fn challenge(id: &str) -> Result<&'static Challenge, Problem> {
    Glossary::short(challenges().iter().map(|challenge| (&challenge.id, challenge))).find(id)
}

impl Challenge {
    /// Whether the player, who is side a, has reached the goal.
    pub(crate) fn is_met<G: Game>(&self, battle: &Battle<G>) -> bool {
        match self.goal {
            Goal::Win => battle.outcome() == Some(Outcome::Win(Side::A)),
            Goal::Faint(count) => G::faints(&battle.setup, &battle.state, Side::B) >= count.into(),
        }
    }

    /// The AI that plays the player's side in a demonstration.
    pub(crate) fn stand_in(&self) -> Ai {
        if self.trick.is_some() { Ai::Exploit } else { Ai::Improved }
    }
}

pub(super) fn read(file: Node) -> Read<Challenge> {
    file.only(&["id", "goal", "player", "rival", "items", "trick", "showcase-seed"])?;
    let team = |key| read_members::<Classic>(file.get(key)?, &Classic::builtin_pool(), 1);
    Ok(Challenge {
        id: file.get("id")?.name()?,
        teams: [team("player")?, team("rival")?],
        items: read_bag(file)?,
        trick: file.optional("trick", |trick| {
            trick.deserialize().map_err(|error| trick.problem(phrase!("problem-trick", error = error)))
        })?,
        goal: read_goal(file.get("goal")?)?,
        showcase_seed: file.get("showcase-seed")?.whole(0..=u64::MAX)?,
    })
}

fn read_goal(goal: Node) -> Read<Goal> {
    if goal.is_text() {
        goal.one_of(&[Goal::Win], |_| "win")
    } else {
        goal.get("faint")?.whole(1..=TEAM_SIZE as u8).map(Goal::Faint)
    }
}
