//! Whatever can fill a seat, as the command line names it.

use std::{fmt, path::Path, time::Duration};

use super::{BotProtocol, external::External};
use crate::{
    ai::{Agent, Ai, Briefing, Budget, BuiltinAis},
    data::{Problem, Seat, Stallholder},
    lang::{Lang, phrase, plain},
};

const PREFIX: &str = "cmd:";
const SCRIPT_ENDINGS: [&str; 10] = ["py", "js", "mjs", "ts", "rb", "pl", "lua", "php", "sh", "java"];
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Bot {
    Builtin(Ai),
    /// One of the Career's rivals.
    Rival(&'static Stallholder),
    /// A command line, without its prefix.
    Command(String),
}

impl Bot {
    /// Reads what `Display` writes. Nothing is started.
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        match text.split_at_checked(PREFIX.len()) {
            Some((prefix, command)) if prefix.eq_ignore_ascii_case(PREFIX) => {
                words(command).map(|_| Self::Command(command.trim().to_owned()))
            }
            _ => match Seat::parse(text) {
                Seat::Ai(ai) => Ok(Self::Builtin(ai)),
                Seat::Rival(rival) => Ok(Self::Rival(rival)),
                _ => Err(unknown(text)),
            },
        }
    }

    /// The bot that fills `seat`; `None` for a person.
    pub(crate) fn in_seat(seat: &Seat) -> Result<Option<Self>, Problem> {
        if *seat == Seat::Person { Ok(None) } else { Self::parse(&seat.to_string()).map(Some) }
    }

    pub(crate) fn seat(&self) -> Seat {
        match self {
            Self::Builtin(ai) => Seat::Ai(*ai),
            Self::Rival(rival) => Seat::Rival(rival),
            Self::Command(command) => Seat::Program(command.clone()),
        }
    }

    /// A name short enough for a corner: "Improved", or `my_bot` for `python3 my_bot.py`.
    pub(crate) fn name(&self, lang: Lang) -> String {
        match self {
            Self::Builtin(ai @ Ai::Master(budget)) if *budget != Budget::DEFAULT => {
                ai.to_string().replace("master:", &format!("{} ", lang.term("ai", ai.id())))
            }
            Self::Builtin(ai) => lang.term("ai", ai.id()),
            Self::Rival(rival) => lang.term("rival", &format!("{}-name", rival.id)),
            Self::Command(command) => short_name(&words(command).unwrap_or_default()),
        }
    }

    /// Starts a command's process, which ends when the agent is dropped.
    pub(crate) fn agent<G: BuiltinAis + BotProtocol>(
        &self,
        briefing: &Briefing,
        move_time: Duration,
    ) -> Result<Box<dyn Agent<G>>, Problem> {
        match self {
            Self::Builtin(ai) => G::agent(*ai, briefing).ok_or_else(|| Problem::new(phrase!("bot-no-trick"))),
            Self::Rival(rival) => G::agent(rival.otherwise, briefing)
                .and_then(|otherwise| G::with_habits(&rival.habits, otherwise))
                .ok_or_else(|| Problem::new(phrase!("career-rival-in-classic"))),
            Self::Command(command) => Ok(Box::new(External::start(command, move_time)?)),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Builtin(ai) => ai.fmt(formatter),
            Self::Rival(_) => self.seat().fmt(formatter),
            Self::Command(command) => write!(formatter, "{PREFIX}{command}"),
        }
    }
}

/// A program and its arguments, split by a shell's quoting rules but by no shell.
pub(super) fn words(command: &str) -> Result<Vec<String>, Problem> {
    // A backslash would otherwise escape the next letter of a Windows path.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
    match shell_words::split(&command) {
        Ok(words) if words.is_empty() => Err(Problem::new(phrase!("bot-empty-command"))),
        Ok(words) => Ok(words),
        Err(_) => Err(Problem::new(phrase!("bot-open-quote", command = plain(&command)))),
    }
}

/// The file that an interpreter is told to run, if it isn't there. The interpreter itself would start.
pub(super) fn missing_script(words: &[String]) -> Option<&Path> {
    let script = Path::new(words.get(1)?);
    let ending = script.extension()?.to_str()?;
    (SCRIPT_ENDINGS.contains(&ending) && !words[1].starts_with('-') && !script.exists()).then_some(script)
}

/// The script that an interpreter is given, or else the program.
pub(super) fn short_name(words: &[String]) -> String {
    let is_script = |word: &&String| {
        let ending = Path::new(word).extension().and_then(|ending| ending.to_str());
        !word.starts_with('-') && ending.is_some_and(|ending| ending.chars().all(char::is_alphabetic))
    };
    let stem = words.iter().skip(1).find(is_script).or(words.first()).and_then(|word| Path::new(word).file_stem());
    plain(&stem.unwrap_or_default().to_string_lossy()).chars().take(LONGEST_NAME).collect()
}

fn unknown(text: &str) -> Problem {
    let (name, lower) = (plain(text), text.to_lowercase());
    let known = Ai::RIVALS.into_iter().chain([Ai::Exploit]).map(Ai::id);
    let nearest = known.map(|id| (strsim::damerau_levenshtein(id, &lower), id)).min();
    Problem::new(match nearest {
        _ if lower.starts_with("master:") => phrase!("bot-bad-budget", name = name),
        Some((..=2, id)) => phrase!("bot-misspelt", name = name, nearest = id),
        _ => phrase!("bot-unknown", name = name),
    })
}
