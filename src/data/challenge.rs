//! The six Classic challenges, from `resources/challenges/`.

use std::sync::LazyLock;

use super::{
    FileFormat, Grade, Problem, earlier,
    input::{Glossary, Node, Read, built_in},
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
const FILES: [(&str, &str); 6] =
    files!["harmless-move", "wasted-kits", "first-strike", "expected-switch", "replacement", "final"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub(crate) id: String,
    /// The id of the rival who sets it, which picks the drawings and the words. An earlier challenge has none.
    pub(crate) host: Option<String>,
    /// The challenge whose badge a win earns: itself, or for an earlier one, ours with the same lesson.
    pub(crate) counts_as: String,
    /// The most turns that a win may take for the best grade.
    pub(crate) par: u16,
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
    /// Make this many of the rival's scrappers faint.
    Faint(u8),
}

pub(crate) fn challenges() -> &'static [Challenge] {
    static ALL: LazyLock<[Challenge; 6]> = LazyLock::new(|| FILES.map(|(name, text)| built_in(name, text, read)));
    &*ALL
}

pub(crate) fn challenge(id: &str) -> Result<&'static Challenge, Problem> {
    let find = |among: &'static [Challenge]| Glossary::short(among.iter().map(|one| (&one.id, one))).find(id);
    find(challenges()).or_else(|unknown| find(earlier::challenges()).or(Err(unknown)))
}

impl Challenge {
    /// Whether the player, who is side a, has reached the goal.
    pub(crate) fn is_met<G: Game>(&self, battle: &Battle<G>) -> bool {
        match self.goal {
            Goal::Win => battle.outcome() == Some(Outcome::Win(Side::A)),
            Goal::Faint(count) => G::faints(&battle.setup, &battle.state, Side::B) >= count.into(),
        }
    }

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

pub(super) fn read(file: Node) -> Read<Challenge> {
    file.only(&["id", "host", "counts-as", "par", "goal", "player", "rival", "items", "trick", "showcase-seed"])?;
    let team = |key| read_members::<Classic>(file.get(key)?, &Classic::builtin_pool(), 1);
    let (id, teams) = (file.get("id")?.name()?, [team("player")?, team("rival")?]);
    Ok(Challenge {
        host: file.optional("host", Node::name)?,
        counts_as: file.get_or("counts-as", id.clone(), Node::name)?,
        par: file.get_or("par", u16::MAX, |par| par.figure(1))?,
        items: read_bag(file)?,
        trick: file.optional("trick", |trick| read_trick(trick, &teams[Side::A]))?,
        goal: read_goal(file.get("goal")?)?,
        showcase_seed: file.get("showcase-seed")?.whole(0..=u64::MAX)?,
        id,
        teams,
    })
}

/// A rule that names something which `team` lacks could never apply, so it is refused.
fn read_trick(list: Node, team: &[Set]) -> Read<Trick> {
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

fn read_goal(goal: Node) -> Read<Goal> {
    if goal.is_text() {
        goal.one_of(&[Goal::Win], |_| "win")
    } else {
        goal.get("faint")?.whole(1..=TEAM_SIZE as u8).map(Goal::Faint)
    }
}
