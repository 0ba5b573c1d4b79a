//! The built-in AIs, by name.

use std::{fmt, time::Duration};

use super::parse_time_limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ai {
    Random,
    Simple,
    Improved,
    Master(Budget),
    /// Plays a challenge's trick.
    Exploit,
}

/// How long `master` thinks about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Budget {
    /// A fixed amount of work, in percent of the default, so that a seed repeats.
    Work(u16),
    Time(Duration),
}

impl Budget {
    pub(crate) const DEFAULT: Self = Self::Work(100);
    /// The most work, in percent.
    pub(crate) const MOST: u16 = 30_000;

    fn parse(text: &str) -> Option<Self> {
        match text.strip_suffix('%') {
            Some(percent) => percent.parse().ok().filter(|percent| (1..=Self::MOST).contains(percent)).map(Self::Work),
            None => parse_time_limit(text).map(Self::Time),
        }
    }
}

impl Ai {
    pub(crate) const MASTER: Self = Self::Master(Budget::DEFAULT);
    /// The ones that can play any battle, weakest first.
    pub(crate) const BY_STRENGTH: [Self; 4] = [Self::Random, Self::Simple, Self::Improved, Self::MASTER];

    /// The name, without a budget.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Simple => "simple",
            Self::Improved => "improved",
            Self::Master(_) => "master",
            Self::Exploit => "exploit",
        }
    }

    /// Reads what `Display` writes: a name, `master:20ms` or `master:10%`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match text.strip_prefix("master:") {
            Some(budget) => Budget::parse(budget).map(Self::Master),
            None => Self::BY_STRENGTH.into_iter().chain([Self::Exploit]).find(|ai| ai.id() == text),
        }
    }
}

impl fmt::Display for Ai {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())?;
        match *self {
            Self::Master(Budget::DEFAULT) => Ok(()),
            Self::Master(Budget::Work(percent)) => write!(formatter, ":{percent}%"),
            Self::Master(Budget::Time(time)) if time.subsec_millis() == 0 => {
                write!(formatter, ":{}s", time.as_secs())
            }
            Self::Master(Budget::Time(time)) => write!(formatter, ":{}ms", time.as_millis()),
            _ => Ok(()),
        }
    }
}
