//! What battles are dealt from: the rules, the roster and any fixed teams.

use std::path::{Path, PathBuf};

use super::{Error, observation::Layout};
use crate::{
    data::{self, Dealer, FileFormat, Matchup},
    lang::Lang,
    rules::{ByGame, Classic, Engine, FreeFight, Side, free_fight::RuleSet},
};

/// Where a rule set or a team comes from.
#[derive(Debug)]
pub enum Source {
    /// A file's path, or the name of built-in rules.
    Named(PathBuf),
    /// What such a file would hold.
    Json(String),
}

/// Either game, ready to deal.
#[derive(Clone, Debug)]
pub struct Game(pub(super) ByGame<Dealer<FreeFight>, Dealer<Classic>>);

impl Game {
    /// The game, and a sentence for each thing in a team's file that it has no use for.
    ///
    /// # Errors
    /// If anything can't be read, or Classic is given a roster.
    pub fn load(
        rules: &Source,
        roster: Option<&Path>,
        teams: [Option<Source>; 2],
    ) -> Result<(Self, Vec<String>), Error> {
        let mut ignored = Vec::new();
        let dealer = if matches!(rules, Source::Named(name) if name.as_os_str() == Classic::ID) {
            if roster.is_some() {
                return Err(Error::invalid("A roster is for Free Fight. Give Classic teams as team_a and team_b."));
            }
            ByGame::Classic(dealer(Matchup::new(Default::default()), teams, &mut ignored)?)
        } else {
            let mut matchup = Matchup::<FreeFight>::new(rule_set(rules)?);
            if let Some(roster) = roster {
                matchup.pool = data::read_roster(roster)?;
            }
            ByGame::FreeFight(dealer(matchup, teams, &mut ignored)?)
        };
        Ok((Self(dealer), ignored))
    }

    /// Every choice's name. An action is a place in this list.
    pub fn choices(&self) -> &'static [String] {
        &self.layout().choices
    }

    /// The name of each number in an observation.
    pub fn features(&self) -> &'static [String] {
        &self.layout().features
    }

    fn layout(&self) -> &'static Layout {
        Layout::of(&self.0)
    }
}

fn rule_set(source: &Source) -> Result<RuleSet, Error> {
    let path = match source {
        Source::Json(rules) => return Ok(data::from_json(rules, data::read_rules)?),
        Source::Named(path) => path,
    };
    match RuleSet::BUILT_IN.into_iter().find(|rules| path.as_os_str() == rules.id()) {
        Some(rules) => Ok(rules),
        None if path.exists() => Ok(data::read_rule_set(path)?),
        None => {
            let known = RuleSet::BUILT_IN.map(|rules| rules.id()).join(", ");
            Err(Error::Invalid(format!("{path:?} is neither a file nor one of {known} and classic.")))
        }
    }
}

fn dealer<G: FileFormat>(
    mut matchup: Matchup<G>,
    teams: [Option<Source>; 2],
    ignored: &mut Vec<String>,
) -> Result<Dealer<G>, Error> {
    for side in Side::BOTH {
        let team = match &teams[side] {
            Some(Source::Named(path)) => data::read_team::<G>(path, &matchup.pool)?,
            Some(Source::Json(text)) => data::parse_team::<G>(text, &matchup.pool)?,
            None => continue,
        };
        ignored.extend(team.ignored.iter().map(|phrase| phrase.say(Lang::En)));
        matchup.teams[side] = Some(team.members);
    }
    Ok(matchup.dealer())
}
