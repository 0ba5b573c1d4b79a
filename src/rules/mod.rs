//! The rules of both games. No Bevy and no I/O: the window and the simulator both call these functions.

mod battle;
pub mod classic;
mod dice;
pub mod free_fight;
mod game;
#[cfg(test)]
pub(crate) mod invariants;
mod legal;
mod members;
mod outcome;
mod redaction;
#[cfg(test)]
pub(crate) mod script;
mod setup;
mod side;
mod types;
mod view;

pub use battle::{Battle, IllegalChoice};
pub use classic::Classic;
pub use dice::Dice;
pub(crate) use dice::{Roll, Stream, reduce};
pub use free_fight::FreeFight;
pub use game::Game;
pub(crate) use game::{ByGame, Engine, Phase, Sink, either};
pub use legal::Legal;
pub(crate) use legal::{Listed, MAX_CHOICES};
pub(crate) use members::Members;
pub(crate) use outcome::{Ending, FaultKind, Forfeit};
pub use outcome::{Fault, Outcome};
pub(crate) use redaction::{Redacted, Redaction};
pub use setup::Lineup;
pub(crate) use setup::{Setup, TEAM_SIZE, Team};
pub use side::Side;
pub(crate) use types::Effectiveness;
pub use types::Type;
pub use view::View;
