//! What battles are dealt from: the rules, the roster and any fixed teams.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::{Value, json};

use super::{
    Error,
    observation::Layout,
    seal::{seal, unseal},
};
use crate::{
    data::{self, Dealer, FileFormat, Matchup, Node, Parsed},
    lang::Lang,
    rules::{ByGame, Classic, Engine, FreeFight, Side, TEAM_SIZE, either, free_fight::RuleSet},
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
pub struct Game(pub(super) Arc<ByGame<Table<FreeFight>, Table<Classic>>>);

#[derive(Debug)]
pub(super) struct Table<G: FileFormat> {
    matchup: Matchup<G>,
    pub(super) dealer: Dealer<G>,
}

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
        let table = if matches!(rules, Source::Named(name) if name.as_os_str() == Classic::ID) {
            if roster.is_some() {
                return Err(Error::invalid("A roster is for Free Fight. Give Classic teams as team_a and team_b."));
            }
            ByGame::Classic(table(Matchup::new(Default::default()), teams, &mut ignored)?)
        } else {
            let mut matchup = Matchup::<FreeFight>::new(rule_set(rules)?);
            if let Some(roster) = roster {
                matchup.pool = data::read_roster(roster)?;
            }
            ByGame::FreeFight(table(matchup, teams, &mut ignored)?)
        };
        Ok((Self(Arc::new(table)), ignored))
    }

    /// All of it, so that the files that it was loaded from needn't be there any more.
    pub fn pickle(&self) -> String {
        seal(&either!(&*self.0, table => table.to_json()))
    }

    /// # Errors
    /// If the text is damaged.
    pub fn unpickle(text: &str) -> Result<Self, Error> {
        let table = data::from_json(&unseal::<Value>(text)?.to_string(), |game| match data::game_of(game)? {
            ByGame::FreeFight(()) => Table::read(data::read_rules(game.get("rules")?)?, game).map(ByGame::FreeFight),
            ByGame::Classic(()) => Table::read(Default::default(), game).map(ByGame::Classic),
        });
        Ok(Self(Arc::new(table?)))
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
        Layout::of(&*self.0)
    }
}

impl<G: FileFormat> Table<G> {
    fn new(matchup: Matchup<G>) -> Self {
        Self { dealer: matchup.dealer(), matchup }
    }

    fn to_json(&self) -> Value {
        let Matchup { rules, pool, teams, .. } = &self.matchup;
        let members = |members: &[G::Member]| members.iter().map(G::member_json).collect::<Value>();
        let roster = (!Arc::ptr_eq(pool, &G::builtin_pool())).then(|| members(pool));
        let teams = teams.each_ref().map(|team| team.as_deref().map(members));
        json!({"game": G::ID, "rules": G::rules_json(rules), "roster": roster, "teams": teams})
    }

    fn read(rules: G::Rules, game: Node) -> Parsed<Self> {
        let mut matchup = Matchup::<G>::new(rules);
        let member = |entry: Node| G::read_member(entry, &G::builtin_pool());
        if let Some(pool) = game.nullable("roster", |roster| roster.each(TEAM_SIZE..=data::MAX_ENTRIES, member))? {
            matchup.pool = pool;
        }
        let read_team = |team: Node| team.each(G::SMALLEST_TEAM..=TEAM_SIZE, member);
        matchup.teams = game.get("teams")?.pair(|team| team.unless_null(read_team))?;
        Ok(Self::new(matchup))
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

fn table<G: FileFormat>(
    mut matchup: Matchup<G>,
    teams: [Option<Source>; 2],
    ignored: &mut Vec<String>,
) -> Result<Table<G>, Error> {
    for side in Side::BOTH {
        let team = match &teams[side] {
            Some(Source::Named(path)) => data::read_team::<G>(path, &matchup.pool)?,
            Some(Source::Json(text)) => data::parse_team::<G>(text, &matchup.pool)?,
            None => continue,
        };
        ignored.extend(team.ignored.iter().map(|phrase| phrase.say(Lang::En)));
        matchup.teams[side] = Some(team.members);
    }
    Ok(Table::new(matchup))
}
