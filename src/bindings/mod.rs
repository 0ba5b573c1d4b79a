//! Both games behind types with no generics, which take any input and never panic on it.

mod batch;
mod battle;
mod chart;
mod error;
mod game;
mod history;
mod observation;
mod opponent;
mod playable;
mod restore;
mod ring;
mod seal;
mod seeded;

pub use batch::{Batch, BatchOptions};
pub use battle::Battle;
pub use chart::effectiveness;
pub use error::Error;
pub use game::{Game, Source};
pub use opponent::Opponent;
use playable::Playable;
pub use seeded::fresh_seed;
