//! The command line, one file a command.

mod bot_log;
mod bots;
mod calc;
mod career;
mod check;
mod check_bot;
mod compare;
mod confine;
mod console;
mod failure;
#[cfg(feature = "online")]
mod join;
mod matchup;
mod replay;
mod review;
mod runs;
#[cfg(feature = "online")]
mod serve;
mod signals;
mod simulate;
mod summary;
mod table;
mod tournament;
#[cfg(windows)]
mod wildcards;
mod window;

use std::{env, ffi::OsString, path::PathBuf, process::ExitCode};

use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use failure::Failure;

use crate::{
    arena::{confinement, kill_all_bots},
    lang::Lang,
};

/// Jumble Jab: battles with secret, simultaneous orders, and an arena for writing battle AIs.
///
/// With no command, opens the window at the title screen.
#[derive(Parser)]
#[command(name = "freefight", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of everything but this help and mistakes in the flags [default: the system's]
    #[arg(long, global = true, ignore_case = true, value_parser = language_parser(), display_order = 100)]
    lang: Option<Lang>,
    /// A folder of <id>.png files, or <number>.png for a roster of your own, for the window to show in place of its drawings
    #[arg(long, global = true, value_name = "DIR", display_order = 101)]
    sprites: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight into a match
    Play(window::Play),
    /// Open a replay in the window
    Watch(window::Watch),
    /// Referee matches between machines, and serve the game to browsers
    #[cfg(feature = "online")]
    Serve(serve::Args),
    /// Open a room on a server, or take a seat in one, yourself or with a bot
    #[cfg(feature = "online")]
    Join(join::Args),
    /// Play battles between two bots, without a window
    Simulate(simulate::Args),
    /// Play a round robin between bots, and rate them
    Tournament(tournament::Args),
    /// Play two bots until it is clear which is better
    Compare(compare::Args),
    /// Play whole Career runs with a bot, without a window
    Career(career::Args),
    /// Play a replay file again, as commentary or JSON
    Replay(replay::Args),
    /// Give the coach's remarks on replays, and the mistakes that cost most
    Review(review::Args),
    /// Work out the damage rolls of a Classic attack
    Calc(calc::Args),
    /// Say what a roster, rule set, team, replay or other file of the game holds, or what is wrong with it
    Check(check::Args),
    /// Try an external bot, or an entry for a class, against the protocol
    CheckBot(check_bot::Args),
    #[command(name = confinement::SUBCOMMAND, hide = true)]
    Confine(confine::Args),
}

impl Command {
    /// Whether it sees to a first Ctrl-C itself.
    fn winds_down(&self) -> bool {
        match self {
            Self::Simulate(_) | Self::Tournament(_) | Self::Compare(_) | Self::Career(_) => true,
            #[cfg(feature = "online")]
            Self::Serve(_) => true,
            #[cfg(feature = "online")]
            Self::Join(args) => args.is_for_bot(),
            _ => false,
        }
    }
}

fn language_parser() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.map(Lang::code)).map(|code| Lang::from_locale(&code).unwrap_or_default())
}

/// The whole program, for `main`.
#[doc(hidden)]
pub fn run() -> ExitCode {
    // Unlike its path, this still works after the program has been upgraded in the middle of a run.
    let itself =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe().unwrap_or_default() };
    run_with(env::args_os().collect(), vec![itself.into()]).into()
}

/// The same, for the Python package's command, which the words in `launcher` start again. Gives the exit status.
#[doc(hidden)]
pub fn run_with(arguments: Vec<OsString>, launcher: Vec<OsString>) -> u8 {
    confinement::set_launcher(launcher);
    #[cfg(windows)]
    let arguments = arguments.into_iter().flat_map(wildcards::expand);
    let cli = match Cli::try_parse_from(arguments) {
        // It must come before any thread starts.
        Ok(Cli { command: Some(Command::Confine(args)), .. }) => return args.run(),
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            console::warn(error.to_string().trim_end());
            return console::report(Failure::ReportedBadInput, Lang::En);
        }
        Err(help) => help.exit(),
    };
    let lang = cli.lang.unwrap_or_else(Lang::of_system);
    #[cfg(unix)]
    if !matches!(cli.command, Some(Command::Replay(_) | Command::Calc(_) | Command::Check(_) | Command::CheckBot(_))) {
        signals::heed_nohup();
    }
    signals::catch(cli.command.as_ref().is_some_and(Command::winds_down));
    let _bots = BotSweeper;
    let look = window::WindowFlags { lang: cli.lang, sprites: cli.sprites };
    let done = match cli.command {
        None | Some(Command::Confine(_)) => window::title(look, lang),
        Some(Command::Play(args)) => args.run(look, lang),
        Some(Command::Watch(args)) => args.run(look, lang),
        #[cfg(feature = "online")]
        Some(Command::Serve(args)) => args.run(lang),
        #[cfg(feature = "online")]
        Some(Command::Join(args)) => args.run(look, lang),
        Some(Command::Simulate(args)) => args.run(lang),
        Some(Command::Tournament(args)) => args.run(lang),
        Some(Command::Compare(args)) => args.run(lang),
        Some(Command::Career(args)) => args.run(lang),
        Some(Command::Replay(args)) => args.run(lang),
        Some(Command::Review(args)) => args.run(lang),
        Some(Command::Calc(args)) => args.run(lang),
        Some(Command::Check(args)) => args.run(lang),
        Some(Command::CheckBot(args)) => args.run(lang),
    };
    done.map_or_else(|failure| console::report(failure, lang), |()| 0)
}

/// Kills any bot left when the command ends, even by a panic.
struct BotSweeper;

impl Drop for BotSweeper {
    fn drop(&mut self) {
        kill_all_bots();
    }
}
