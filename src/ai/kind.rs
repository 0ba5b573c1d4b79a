//! The built-in AIs, by name.

use std::{fmt, time::Duration};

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
    /// The largest figure before any unit.
    pub(crate) const MOST: u16 = 30_000;

    fn parse(text: &str) -> Option<Self> {
        let figure = |unit| text.strip_suffix(unit)?.parse().ok().filter(|figure| (1..=Self::MOST).contains(figure));
        let time = |unit, scale: u64| figure(unit).map(|figure| Duration::from_millis(u64::from(figure) * scale));
        figure("%").map(Self::Work).or_else(|| time("ms", 1).or_else(|| time("s", 1000)).map(Self::Time))
    }
}

impl Ai {
    pub(crate) const MASTER: Self = Self::Master(Budget::DEFAULT);
    /// The ones that can play any battle, weakest first.
    pub(crate) const RIVALS: [Self; 4] = [Self::Random, Self::Simple, Self::Improved, Self::MASTER];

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
            None => Self::RIVALS.into_iter().chain([Self::Exploit]).find(|ai| ai.id() == text),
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
