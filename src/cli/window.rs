//! The commands that open the window. Their input is checked here, before any window appears.

use std::path::PathBuf;

use super::{Failure, bots::BotArgs, matchup::MatchArgs};
#[cfg(feature = "gui")]
use crate::gui;
#[cfg(feature = "gui")]
pub(super) use crate::gui::Opening;
use crate::{
    ai::Ai,
    arena::{Bot, Limits},
    data::{Problem, Seat, read_replay},
    lang::{Lang, phrase},
    rules::either,
};

/// The global flags that the window takes.
pub(super) struct WindowFlags {
    pub(super) lang: Option<Lang>,
    pub(super) sprites: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct Play {
    /// Side a: human, random, simple, improved, master, master:20ms, exploit or "cmd:python3 my_bot.py"
    #[arg(long, value_name = "SEAT", default_value = "human")]
    a: String,
    /// Side b
    #[arg(long, value_name = "SEAT", default_value = "improved")]
    b: String,
    #[command(flatten)]
    matchup: MatchArgs,
    #[command(flatten)]
    bots: BotArgs,
}

#[derive(clap::Args)]
pub(super) struct Watch {
    /// A replay file
    replay: PathBuf,
}

pub(super) fn title(look: WindowFlags, lang: Lang) -> Result<(), Failure> {
    open(look, BotArgs::default().apply(lang)?, Opening::Title)
}

impl Play {
    pub(super) fn run(&self, look: WindowFlags, lang: Lang) -> Result<(), Failure> {
        let seats = [seat(&self.a).map_err(Failure::BadInput)?, seat(&self.b).map_err(Failure::BadInput)?];
        let matchup = self.matchup.load(lang)?;
        let has_trick = either!(&matchup, matchup => matchup.briefing().trick.is_some());
        if !has_trick && seats.contains(&Seat::Ai(Ai::Exploit)) {
            return Err(Failure::bad_input(phrase!("bot-no-trick")));
        }
        open(look, self.bots.apply(lang)?, Opening::Match { matchup, seats, seed: self.matchup.seed })
    }
}

impl Watch {
    pub(super) fn run(&self, look: WindowFlags, lang: Lang) -> Result<(), Failure> {
        open(
            look,
            BotArgs::default().apply(lang)?,
            Opening::Replay(read_replay(&self.replay).map_err(Failure::BadInput)?),
        )
    }
}

pub(super) fn seat(text: &str) -> Result<Seat, Problem> {
    if Seat::parse(text) == Seat::Person { Ok(Seat::Person) } else { Bot::parse(text).map(|bot| bot.seat()) }
}

pub(super) fn open(
    WindowFlags { lang, sprites }: WindowFlags,
    limits: Limits,
    opening: Opening,
) -> Result<(), Failure> {
    if let Some(folder) = sprites.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(Failure::bad_input(phrase!("cli-no-sprites", folder = folder.display())));
    }
    #[cfg(feature = "gui")]
    let opened = gui::run(gui::Flags { lang, sprites, limits }, opening);
    #[cfg(not(feature = "gui"))]
    let opened = {
        let _ = (lang, limits, opening);
        Err(Problem::new(phrase!("cli-no-window")))
    };
    opened.map_err(Failure::Other)
}

/// What the window would have shown, in a build without one.
#[cfg(not(feature = "gui"))]
pub(super) enum Opening {
    Title,
    Match {
        matchup: super::matchup::AnyMatchup,
        seats: [Seat; 2],
        seed: Option<u64>,
    },
    Replay(crate::data::AnyRecord),
    #[cfg(feature = "online")]
    Room {
        link: crate::online::Link,
        entry: crate::online::Entry,
        name: Option<String>,
        report: Option<crate::online::Reporter>,
    },
}
