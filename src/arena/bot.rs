//! Whatever can fill a seat, as the command line names it.

use std::fmt;

use super::{
    BotProtocol, Limits,
    external::{CommandLine, External},
};
use crate::{
    ai::{Agent, Ai, Briefing, Budget, BuiltinAis},
    data::{Problem, Program, Seat, Stallholder, stallholders},
    lang::{Lang, phrase, plain},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Bot {
    Builtin(Ai),
    /// One of the Career's rivals.
    Rival(&'static Stallholder),
    Program(Program),
}

impl Bot {
    /// Nothing is started.
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        if let Some(program) = Program::parse(text) {
            return CommandLine::of(&program).map(|_| Self::Program(program));
        }
        match Seat::parse(text) {
            Seat::Ai(ai) => Ok(Self::Builtin(ai)),
            Seat::Rival(rival) => Ok(Self::Rival(rival)),
            _ => Err(unknown(text)),
        }
    }

    /// The same bot, whose standard error goes by `name`.
    #[must_use]
    pub(crate) fn named(self, name: &str) -> Self {
        match self {
            Self::Program(program) => Self::Program(Program { name: Some(name.to_owned()), ..program }),
            builtin => builtin,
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
            Self::Program(program) => Seat::Program(program.clone()),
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
            Self::Program(program) => CommandLine::of(program).map(|line| line.name).unwrap_or_default(),
        }
    }

    /// Starts a command's process, which ends when the agent is dropped.
    pub(crate) fn agent<G: BuiltinAis + BotProtocol>(
        &self,
        briefing: &Briefing,
        limits: Limits,
    ) -> Result<Box<dyn Agent<G>>, Problem> {
        match self {
            Self::Builtin(ai) => G::agent(*ai, briefing).ok_or_else(|| Problem::new(phrase!("bot-no-trick"))),
            Self::Rival(rival) => G::agent(rival.otherwise, briefing)
                .and_then(|otherwise| G::with_habits(&rival.habits, otherwise))
                .ok_or_else(|| Problem::new(phrase!("career-rival-in-classic"))),
            Self::Program(program) => Ok(Box::new(External::start(program, limits)?)),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Builtin(ai) => ai.fmt(formatter),
            Self::Rival(_) => self.seat().fmt(formatter),
            Self::Program(program) => formatter.write_str(&program.unnamed()),
        }
    }
}

fn unknown(text: &str) -> Problem {
    let (name, lower) = (plain(text), text.trim().to_lowercase());
    let known = Ai::RIVALS.into_iter().chain([Ai::Exploit]).map(Ai::id);
    let nearest = known.map(|id| (strsim::damerau_levenshtein(id, &lower), id)).min();
    Problem::new(match nearest {
        _ if lower.starts_with("master:") => phrase!("bot-bad-budget", name = name, most = Budget::MOST),
        _ if lower.starts_with("rival:") => {
            let ids: Vec<_> = stallholders().iter().map(|rival| rival.id.as_str()).collect();
            phrase!("bot-no-rival", name = name, known = ids.join(", "))
        }
        Some((..=2, id)) => phrase!("bot-misspelt", name = name, nearest = id),
        _ => phrase!("bot-unknown", name = name),
    })
}
