//! Whatever can fill a seat, as the command line names it.

use std::fmt;

use super::{BotProtocol, Limits, programs};
use crate::{
    ai::{Agent, Ai, Briefing, Budget, BuiltinAis},
    data::{CareerRival, Problem, Program, Seat, career_rivals},
    lang::{Lang, phrase, plain},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Bot {
    Builtin(Ai),
    /// One of the Career's rivals.
    Rival(&'static CareerRival),
    Program(Program),
}

/// Why a bot can't take its seat.
#[derive(Debug)]
pub(crate) struct CannotStart(pub(crate) Problem);

impl Bot {
    /// Nothing is started.
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let seat = Program::parse(text).map_or_else(|| Seat::parse(text), Seat::Program);
        if let Seat::Program(program) = &seat {
            programs::name(program)?;
        }
        Self::in_seat(&seat)?.ok_or_else(|| unknown(text))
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
        match seat {
            Seat::Person => Ok(None),
            Seat::Ai(ai) => Ok(Some(Self::Builtin(*ai))),
            Seat::Rival(rival) => Ok(Some(Self::Rival(rival))),
            Seat::Program(program) => Ok(Some(Self::Program(program.clone()))),
            Seat::Unknown(text) => Err(unknown(text)),
        }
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
            Self::Program(program) => programs::name(program).unwrap_or_default(),
        }
    }

    /// Starts a command's process, which ends when the agent is dropped.
    pub(crate) fn agent<G: BuiltinAis + BotProtocol>(
        &self,
        briefing: &Briefing,
        limits: Limits,
    ) -> Result<Box<dyn Agent<G>>, CannotStart> {
        let agent = match self {
            Self::Builtin(ai) => G::agent(*ai, briefing).ok_or_else(|| Problem::new(phrase!("bot-no-trick"))),
            Self::Rival(rival) => G::agent(rival.otherwise, briefing)
                .and_then(|otherwise| G::with_habits(rival.usual_habits(), otherwise))
                .ok_or_else(|| Problem::new(phrase!("career-rival-in-classic"))),
            Self::Program(program) => programs::start(program, limits),
        };
        agent.map_err(CannotStart)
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
    let name = plain(text);
    let lower = text.trim().to_lowercase();
    let known = Ai::BY_STRENGTH.into_iter().chain([Ai::Exploit]).map(Ai::id);
    let nearest = known.map(|id| (strsim::damerau_levenshtein(id, &lower), id)).min();
    Problem::new(match nearest {
        _ if lower.starts_with("master:") => phrase!("bot-bad-budget", name = name, most = Budget::MOST),
        _ if lower.starts_with("rival:") => {
            let ids: Vec<_> = career_rivals().iter().map(|rival| rival.id.as_str()).collect();
            phrase!("bot-no-rival", name = name, known = ids.join(", "))
        }
        Some((..=2, id)) => phrase!("bot-misspelt", name = name, nearest = id),
        _ => phrase!("bot-unknown", name = name),
    })
}
