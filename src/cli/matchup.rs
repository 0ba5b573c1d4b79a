//! The flags that say what is played.

use std::path::{Path, PathBuf};

use super::{Failure, console};
use crate::{
    data::{self, FileFormat, Matchup, Problem},
    lang::{Lang, phrase, plain},
    rules::{ByGame, Classic, FreeFight, Side, free_fight::RuleSet},
};

const RULE_NAMES: [&str; 4] = ["original", "championship", "league", "classic"];

pub(super) type AnyMatchup = ByGame<Matchup<FreeFight>, Matchup<Classic>>;

#[derive(clap::Args)]
#[command(next_help_heading = "Match")]
pub(super) struct MatchArgs {
    /// original, championship, league, classic, or a Free Fight rule set's file [default: original]
    #[arg(long)]
    rules: Option<PathBuf>,
    /// A Classic challenge: harmless-move, wasted-kits, first-strike, expected-switch, replacement or final.
    /// Side a is the player
    #[arg(long, value_name = "ID", conflicts_with_all = ["roster", "team_a", "team_b"])]
    challenge: Option<String>,
    /// A Free Fight roster to deal from
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Side a's team [default: dealt at random]
    #[arg(long, value_name = "FILE")]
    pub(super) team_a: Option<PathBuf>,
    /// Side b's team [default: dealt at random]
    #[arg(long, value_name = "FILE")]
    team_b: Option<PathBuf>,
    /// The same seed gives the same battles [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

impl MatchArgs {
    pub(super) fn load(&self, lang: Lang) -> Result<AnyMatchup, Failure> {
        if let Some(id) = &self.challenge {
            if self.rules.as_deref().is_some_and(|rules| name_of(rules) != "classic") {
                return Err(Failure::bad_input(phrase!("cli-challenge-is-classic")));
            }
            return Ok(ByGame::Classic(Matchup::of_challenge(data::challenge(id).map_err(Failure::BadInput)?)));
        }
        let rules = match self.rules.as_deref().map(read_rules).transpose()? {
            Some(ByGame::Classic(())) if self.roster.is_some() => {
                return Err(Failure::bad_input(phrase!("cli-roster-is-free-fight")));
            }
            Some(ByGame::Classic(())) => {
                return self.with_teams(Matchup::new(Default::default()), lang).map(ByGame::Classic);
            }
            Some(ByGame::FreeFight(rules)) => rules,
            None => RuleSet::ORIGINAL,
        };
        let mut matchup = Matchup::<FreeFight>::new(rules);
        if let Some(roster) = &self.roster {
            matchup.pool = data::read_roster(roster).map_err(Failure::BadInput)?;
        }
        self.with_teams(matchup, lang).map(ByGame::FreeFight)
    }

    /// Someone who joins a match may bring a team to it, but no more.
    #[cfg(feature = "online")]
    pub(super) fn sets_more_than_team_a(&self) -> bool {
        self.challenge.is_some() || [&self.rules, &self.roster, &self.team_b].iter().any(|file| file.is_some())
    }

    /// Reads `--team-a` as a team of whichever game it seems to be for.
    #[cfg(feature = "online")]
    pub(super) fn check_team_a(&self, lang: Lang) -> Result<(), Failure> {
        match self.team_a.as_deref().map(data::Kind::of).transpose().map_err(Failure::BadInput)? {
            Some(data::Kind::Team(ByGame::Classic(()))) => {
                self.with_teams(Matchup::<Classic>::new(Default::default()), lang).map(drop)
            }
            _ => self.with_teams(Matchup::<FreeFight>::new(RuleSet::ORIGINAL), lang).map(drop),
        }
    }

    /// What is played, in a word or two that need no translating.
    pub(super) fn label(&self) -> String {
        let rules = self.rules.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        plain(&self.challenge.clone().or(rules).unwrap_or_else(|| RuleSet::ORIGINAL.id().into()))
    }

    fn with_teams<G: FileFormat>(&self, mut matchup: Matchup<G>, lang: Lang) -> Result<Matchup<G>, Failure> {
        for (side, file) in Side::BOTH.into_iter().zip([&self.team_a, &self.team_b]) {
            let Some(file) = file else { continue };
            let imported = data::read_team::<G>(file, &matchup.pool).map_err(Failure::BadInput)?;
            for ignored in &imported.ignored {
                console::warn(&format!("{}: {}", file.display(), ignored.say(lang)));
            }
            matchup.teams[side] = Some(imported.members);
        }
        Ok(matchup)
    }
}

/// What `--rules` names.
pub(super) fn read_rules(rules: &Path) -> Result<ByGame<RuleSet, ()>, Failure> {
    let name = name_of(rules);
    if name == "classic" {
        return Ok(ByGame::Classic(()));
    }
    RuleSet::built_in(&name).map_or_else(|| own_rules(&name, rules), Ok).map(ByGame::FreeFight)
}

fn name_of(rules: &Path) -> String {
    rules.to_string_lossy().trim().to_lowercase()
}

fn own_rules(name: &str, file: &Path) -> Result<RuleSet, Failure> {
    if file.exists() || name.contains(['.', '/', '\\']) {
        return data::read_rule_set(file).map_err(Failure::BadInput);
    }
    let hint =
        data::nearest(name, RULE_NAMES.into_iter()).map(|place| phrase!("cli-did-you-mean", name = RULE_NAMES[place]));
    Err(Failure::BadInput(Problem::new(phrase!("cli-unknown-rules", name = plain(name))).and(hint)))
}
