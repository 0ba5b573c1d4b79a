//! The match set-up screen: what to play, who plays it, and with which teams.

mod form;

use bevy::prelude::*;

use super::{add_screen, draft::Draft};
use crate::{
    ai::{Ai, Budget, BuiltinAis},
    arena::Bot,
    data::{Matchup, Problem, Seat},
    gui::{
        cards::MemberCards,
        navigation::Screen,
        profile::Profile,
        session::{Plan, Request},
        widgets::{Button, FilePicker, Gui, Page, area, theme::icon},
    },
    lang::phrase,
    rules::{Classic, FreeFight, Side, classic::Bag, free_fight::RuleSet},
    store::SavedTeam,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SetUp>().add_systems(OnEnter(Screen::SetUp), list_teams);
    add_screen(app, Screen::SetUp, draw);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Play,
    TwoPlayers,
    Watch,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Occupant {
    #[default]
    Person,
    Builtin(Ai),
    Program,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Teams {
    #[default]
    Dealt,
    Drafted,
    Saved,
}

#[derive(Resource, Default)]
pub(super) struct SetUp {
    mode: Option<Mode>,
    classic: bool,
    rules: RuleSet,
    occupants: [Occupant; 2],
    commands: [String; 2],
    teams: Teams,
    /// Each side's saved team, from 1; 0 is dealt.
    team_places: [usize; 2],
    saved: (Vec<SavedTeam<FreeFight>>, Vec<SavedTeam<Classic>>),
    shared_keys: bool,
    best_of_three: bool,
    /// How many of each item a computer rival carries in Classic.
    items: u16,
    rules_picker: Option<FilePicker>,
    roster_picker: Option<FilePicker>,
}

impl SetUp {
    /// Coming back the same way keeps what was chosen last time.
    pub(super) fn enter(&mut self, mode: Mode) {
        if self.mode.replace(mode) == Some(mode) {
            return;
        }
        let (person, improved) = (Occupant::Person, Occupant::Builtin(Ai::Improved));
        self.classic = false;
        (self.rules, self.occupants) = match mode {
            Mode::Play => (RuleSet::ORIGINAL, [person, improved]),
            Mode::TwoPlayers => (RuleSet::ORIGINAL, [person; 2]),
            Mode::Watch => (RuleSet::CHAMPIONSHIP, [improved, Occupant::Builtin(Ai::Master(Budget::DEFAULT))]),
        };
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

    fn start<G: MemberCards + BuiltinAis>(
        &self,
        page: &mut Page,
        rules: G::Rules,
        saved: &[SavedTeam<G>],
        commands: &mut Commands,
    ) -> Result<(), Problem> {
        let chosen = |place: usize| saved.get(place.checked_sub(1)?).filter(|_| self.teams == Teams::Saved);
        let teams = self.team_places.map(|place| chosen(place).map(|team| team.members.clone()));
        let matchup = Matchup::<G> { rules, pool: G::pool(page.profile), teams, challenge: None };
        let plan = Plan::new(matchup, [self.seat(Side::A)?, self.seat(Side::B)?]);
        let plan = Plan { shared_keys: self.shared_keys, best_of_three: self.best_of_three, ..plan };
        if self.teams == Teams::Drafted {
            commands.insert_resource(Draft::new(plan)?);
            page.navigation.go(Screen::Draft);
        } else {
            commands.write_message(Request::Play(plan));
        }
        Ok(())
    }
}

fn playable<G: MemberCards>(
    (mut teams, problems): (Vec<SavedTeam<G>>, Vec<Problem>),
) -> (Vec<SavedTeam<G>>, Vec<Problem>) {
    teams.retain(|team| team.members.len() >= G::SMALLEST_TEAM);
    (teams, problems)
}

fn list_teams(mut set_up: ResMut<SetUp>, mut profile: ResMut<Profile>) {
    let (free_fight, problems) = playable(profile.store.teams());
    let (classic, more_problems) = playable(profile.store.teams());
    set_up.saved = (free_fight, classic);
    profile.report_once(problems.into_iter().chain(more_problems));
}

fn draw(mut gui: Gui, mut set_up: ResMut<SetUp>, mut commands: Commands) {
    let page = &mut gui.page("set-up");
    page.old_heading("set-up-title");
    set_up.form(page);
    if Button::new(page.say("fight"))
        .icon(icon::BOXING_GLOVE)
        .primary(true)
        .old_show(page, area(968.0, 640.0, 280.0, 60.0))
    {
        let started = if set_up.classic {
            let bag = |occupant| Bag([if occupant == Occupant::Person { 0 } else { set_up.items }; 2]);
            set_up.start(page, set_up.occupants.map(bag), &set_up.saved.1, &mut commands)
        } else {
            set_up.start(page, set_up.rules, &set_up.saved.0, &mut commands)
        };
        page.profile.or_report(started);
    }
    set_up.pick_files(page);
}
