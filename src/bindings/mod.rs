//! Both games behind types with no generics, which take any input and never panic on it.

mod batch;
mod battle;
mod bout;
mod chart;
mod error;
mod game;
mod observation;
mod opponent;
mod restore;

pub use batch::Batch;
pub use battle::Battle;
pub use chart::effectiveness;
pub use error::Error;
pub use game::{Game, Source};
pub use opponent::Opponent;

use crate::{ai::BuiltinAis, arena::BotProtocol};

/// All that the bindings ask of a game.
trait Playable: BuiltinAis + BotProtocol + observation::Observe + restore::Restore {}

impl Playable for crate::rules::FreeFight {}
impl Playable for crate::rules::Classic {}
