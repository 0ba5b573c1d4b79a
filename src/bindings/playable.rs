//! All that the bindings ask of a game.

use super::{observation::Observe, restore::Restore};
use crate::{
    ai::BuiltinAis,
    arena::BotProtocol,
    rules::{Classic, FreeFight},
    text::Commentary,
};

pub(super) trait Playable: BuiltinAis + BotProtocol + Commentary + Observe + Restore {}

impl Playable for FreeFight {}
impl Playable for Classic {}
