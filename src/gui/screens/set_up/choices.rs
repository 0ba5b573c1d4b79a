//! What has been chosen, and the plan that it makes.

use super::network::Network;
use crate::{
    ai::{Ai, Budget},
    arena::Bot,
    data::{Draft, Matchup, Problem, Seat},
    gui::{cards::MemberCards, prelude::*, session::Plan, widgets::FilePicker},
    lang::phrase,
    online::{AnyMatchSpec, Link, MatchSpec, TeamSource},
    rules::{ByGame, classic::Bag, free_fight::RuleSet},
    store::SavedTeam,
};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::gui::screens) enum Mode {
    Play,
    TwoPlayers,
    Watch,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Occupant {
    #[default]
    Person,
    Builtin(Ai),
    Program,
}

/// Where the second of two players is.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Place {
    #[default]
    Here,
    Host,
    Join,
}

#[derive(Resource, Default)]
pub(crate) struct SetUp {
    pub(super) mode: Option<Mode>,
    pub(super) place: Place,
    pub(super) network: Network,
    pub(super) shows_more: bool,
    pub(super) classic: bool,
    pub(super) rules: RuleSet,
    pub(super) occupants: [Occupant; 2],
    pub(super) commands: [String; 2],
    pub(super) teams: TeamSource,
    /// Each side's saved team, from 1; 0 is dealt.
    pub(super) team_places: [usize; 2],
    free_fight_teams: Vec<SavedTeam<FreeFight>>,
    classic_teams: Vec<SavedTeam<Classic>>,
    pub(super) shared_keys: bool,
    pub(super) best_of_three: bool,
    /// How many of each item a computer rival carries in Classic.
    pub(super) items: u16,
    pub(super) rules_picker: Option<FilePicker>,
    pub(super) roster_picker: Option<FilePicker>,
}

impl SetUp {
    /// Coming back the same way keeps what was chosen last time.
    pub(in crate::gui::screens) fn enter(&mut self, mode: Mode, has_two_pads: bool) {
        if self.mode == Some(mode) {
            return;
        }
        let person = Occupant::Person;
        let improved = Occupant::Builtin(Ai::Improved);
        let (rules, occupants) = match mode {
            Mode::Play => (RuleSet::LEAGUE, [person, improved]),
            Mode::TwoPlayers => (RuleSet::LEAGUE, [person; 2]),
            Mode::Watch => (RuleSet::LEAGUE, [improved, Occupant::Builtin(Ai::Master(Budget::DEFAULT))]),
        };
        let commands = std::mem::take(&mut self.commands);
        let network = std::mem::take(&mut self.network);
        *self = Self { mode: Some(mode), rules, occupants, commands, network, shared_keys: has_two_pads, ..default() };
    }

    pub(crate) fn invite(&mut self, link: &Link) {
        self.enter(Mode::TwoPlayers, false);
        self.place = Place::Join;
        self.network.link = link.to_string();
    }

    /// Free Fight, with the choices open that show its rules and its roster.
    pub(in crate::gui::screens) fn show_free_fight(&mut self, rules: Option<RuleSet>) {
        self.enter(self.mode.unwrap_or(Mode::Play), false);
        self.place = if self.place == Place::Join { Place::Host } else { self.place };
        self.classic = false;
        self.shows_more = true;
        self.rules = rules.unwrap_or(self.rules);
    }

    pub(super) fn is_hot_seat(&self) -> bool {
        self.place == Place::Here && self.occupants == [Occupant::Person; 2]
    }

    pub(super) fn list_teams(&mut self, profile: &mut Profile) {
        self.free_fight_teams = playable_teams(profile);
        self.classic_teams = playable_teams(profile);
    }

    /// Those of the chosen game.
    pub(super) fn team_names(&self) -> Vec<String> {
        match self.classic {
            true => self.classic_teams.iter().map(|team| team.name.clone()).collect(),
            false => self.free_fight_teams.iter().map(|team| team.name.clone()).collect(),
        }
    }

    /// Each person starts on a saved team, or the red corner does if nobody is playing.
    pub(super) fn hand_out_saved_teams(&mut self) {
        self.team_places = match self.occupants.map(|occupant| occupant == Occupant::Person) {
            [true, true] => [1, 2],
            [false, true] => [0, 1],
            [_, false] => [1, 0],
        };
    }

    pub(super) fn free_fight_plan(&self, profile: &Profile) -> Result<Plan<FreeFight>, Problem> {
        self.plan(profile, self.rules, &self.free_fight_teams)
    }

    pub(super) fn classic_plan(&self, profile: &Profile) -> Result<Plan<Classic>, Problem> {
        let bag = |occupant| Bag([if occupant == Occupant::Person { 0 } else { self.items }; 2]);
        self.plan(profile, self.occupants.map(bag), &self.classic_teams)
    }

    /// For a room that is to be opened.
    pub(super) fn room_spec(&self, profile: &Profile) -> Result<AnyMatchSpec, Problem> {
        match self.classic {
            true => self.match_spec(profile, default()).map(ByGame::Classic),
            false => self.match_spec(profile, self.rules).map(ByGame::FreeFight),
        }
    }

    fn match_spec<G: MemberCards>(&self, profile: &Profile, rules: G::Rules) -> Result<MatchSpec<G>, Problem> {
        let matchup = Matchup::<G> { pool: G::pool(profile), ..Matchup::new(rules) };
        if self.teams == TeamSource::Drafted {
            Draft::<G>::check_pool(&matchup.pool)?;
        }
        Ok(MatchSpec { matchup, teams: self.teams, best_of_three: self.best_of_three, timer: self.network.timer })
    }

    fn plan<G: MemberCards>(
        &self,
        profile: &Profile,
        rules: G::Rules,
        saved: &[SavedTeam<G>],
    ) -> Result<Plan<G>, Problem> {
        let chosen = |place: usize| saved.get(place.checked_sub(1)?).filter(|_| self.teams == TeamSource::Own);
        let teams = self.team_places.map(|place| chosen(place).map(|team| team.members.clone()));
        let matchup = Matchup::<G> { rules, pool: G::pool(profile), teams, challenge: None };
        let plan = Plan::new(matchup, [self.seat(Side::A)?, self.seat(Side::B)?]);
        Ok(Plan { shared_keys: self.shared_keys, best_of_three: self.best_of_three, ..plan })
    }

    fn seat(&self, side: Side) -> Result<Seat, Problem> {
        match self.occupants[side] {
            Occupant::Person => Ok(Seat::Person),
            Occupant::Builtin(ai) => Ok(Seat::Ai(ai)),
            Occupant::Program if self.commands[side].trim().is_empty() => {
                Err(Problem::new(phrase!("seat-program-missing")))
            }
            Occupant::Program => Bot::parse(&format!("cmd:{}", self.commands[side].trim())).map(|bot| bot.seat()),
        }
    }
}

pub(in crate::gui::screens) fn playable_teams<G: MemberCards>(profile: &mut Profile) -> Vec<SavedTeam<G>> {
    let (mut teams, problems) = profile.store.teams();
    profile.report_once(problems);
    teams.retain(|team| team.members.len() >= G::SMALLEST_TEAM);
    teams
}
