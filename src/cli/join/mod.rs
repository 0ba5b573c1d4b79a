//! `freefight join`: opens a room on a server, or takes a seat in one.

mod report;

use std::{fs, path::PathBuf};

use super::{
    Failure,
    bots::BotArgs,
    console,
    matchup::{AnyMatchup, MatchArgs},
    window::{self, Opening, WindowFlags},
};
use crate::{
    ai::Briefing,
    arena::Bot,
    data::{FileFormat, Matchup, Seat},
    lang::{Lang, phrase, t},
    online::{
        AnyMatchSpec, BotOptions, Client, Entry, Link, MatchSpec, TIMER_SECONDS, TeamSource, Visitor, play_as_bot,
    },
    rules::{ByGame, Classic, FreeFight, Side, either},
    store::Store,
    text,
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// A server's address, to open a room there, or a room's link
    #[arg(value_name = "ADDRESS|LINK")]
    link: String,
    /// Who plays: human, which opens the window, or random, simple, improved, master or "cmd:python3 my_bot.py"
    #[arg(long, value_name = "SEAT", default_value = "human")]
    a: String,
    /// What the others see you called [default: your name in the game, or the bot's]
    #[arg(long)]
    name: Option<String>,
    /// Leave a free seat to somebody else
    #[arg(long)]
    watch: bool,
    /// Have a bot stay for as many rematches as its foe wants
    #[arg(long)]
    rematch: bool,
    /// Write each battle's replay into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print lines of JSON: first the link, and last the result
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    room: RoomArgs,
    #[command(flatten)]
    matchup: MatchArgs,
    #[command(flatten)]
    bots: BotArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "New room")]
struct RoomArgs {
    /// Draft the teams
    #[arg(long, conflicts_with_all = ["own_teams", "team_a", "team_b", "challenge"])]
    draft: bool,
    /// Ask each player who has been given no team to bring one
    #[arg(long)]
    own_teams: bool,
    /// Play until one side has won two battles
    #[arg(long)]
    best_of_three: bool,
    /// The seconds that a player has for each order
    #[arg(long, value_name = "SECONDS", value_parser = parse_timer)]
    timer: Option<u16>,
}

impl Args {
    pub(super) fn run(&self, look: WindowFlags, lang: Lang) -> Result<(), Failure> {
        let link = Link::parse(&self.link).map_err(Failure::BadInput)?;
        let seat = window::seat(&self.a).map_err(Failure::BadInput)?;
        let bot = Bot::in_seat(&seat).map_err(Failure::BadInput)?;
        let (entry, briefing) = self.entry(&link, &seat, lang)?;
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, &error))?;
        }
        let report = report::printer(self.json, self.save.clone(), lang);
        let limits = self.bots.apply(lang)?;
        let Some(bot) = bot else {
            let name = self.name.clone();
            return window::open(look, limits, Opening::Room { link, entry, name, report: Some(report) });
        };
        // A bot that can't start must not take a seat from someone who can.
        let ready = bot.prepare(briefing, limits)?;
        let name = self.name.clone().unwrap_or_else(|| bot.name(Lang::En));
        let visitor = Visitor { name: name.clone(), trainer: None, is_host: false, report: Some(report) };
        let options = BotOptions {
            ai: seat.ai(),
            seed: self.matchup.seed.unwrap_or_else(rand::random),
            // An opener's team is part of its match.
            team: self.matchup.team_a.as_deref().filter(|_| link.room.is_some()),
            rematches: self.rematch,
            warn: &|problem| console::warn(&problem.say(lang)),
            on_fault: &|fault| console::warn(&t!(lang, "say-forfeit", loser = &name, fault = text::fault(lang, fault))),
        };
        play_as_bot(Client::new(link, entry, visitor, Store::of_user()), ready, &options).map_err(Failure::Other)
    }

    pub(super) fn is_for_bot(&self) -> bool {
        Seat::parse(&self.a) != Seat::Person
    }

    fn entry(&self, link: &Link, seat: &Seat, lang: Lang) -> Result<(Entry, Briefing), Failure> {
        if link.room.is_none() {
            if self.watch {
                return Err(Failure::bad_input(phrase!("online-watch-needs-room")));
            }
            let matchup = self.matchup.load(lang)?;
            let briefing = either!(&matchup, matchup => matchup.briefing());
            return Ok((Entry::Open(self.spec(matchup)), briefing));
        }
        let RoomArgs { draft, own_teams, best_of_three, timer } = self.room;
        if draft || own_teams || best_of_three || timer.is_some() || self.matchup.sets_more_than_team_a() {
            return Err(Failure::bad_input(phrase!("join-match-is-set")));
        }
        if *seat == Seat::Person && self.matchup.team_a.is_some() {
            return Err(Failure::bad_input(phrase!("join-team-in-window")));
        }
        self.matchup.check_team_a(lang)?;
        Ok((if self.watch { Entry::Watch } else { Entry::Join }, Briefing::default()))
    }

    fn spec(&self, matchup: AnyMatchup) -> AnyMatchSpec {
        match matchup {
            ByGame::FreeFight(matchup) => ByGame::FreeFight(self.spec_of::<FreeFight>(matchup)),
            ByGame::Classic(matchup) => ByGame::Classic(self.spec_of::<Classic>(matchup)),
        }
    }

    fn spec_of<G: FileFormat>(&self, mut matchup: Matchup<G>) -> MatchSpec<G> {
        let teams = match self.room {
            RoomArgs { draft: true, .. } => TeamSource::Drafted,
            RoomArgs { own_teams: true, .. } => TeamSource::Own,
            _ => TeamSource::Dealt,
        };
        // A seed deals the teams here. The dice are the server's alone.
        if let Some(seed) = self.matchup.seed.filter(|_| teams == TeamSource::Dealt) {
            let dealt = matchup.dealer().deal(seed);
            matchup.teams = Side::BOTH.map(|side| Some(dealt.team(side).cloned().collect()));
        }
        MatchSpec { matchup, teams, best_of_three: self.room.best_of_three, timer: self.room.timer }
    }
}

fn parse_timer(text: &str) -> Result<u16, String> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|seconds| TIMER_SECONDS.contains(seconds));
    seconds.ok_or_else(|| format!("expected from {} to {} seconds", TIMER_SECONDS.start(), TIMER_SECONDS.end()))
}
