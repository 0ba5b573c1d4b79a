//! A bot, as a tournament knows it.

use crate::arena::Bot;

#[derive(Clone, Debug)]
pub(crate) struct Contestant {
    pub(crate) bot: Bot,
    pub(crate) name: String,
    /// What its seeds are made from. Identical bots share it, and so have the same luck.
    pub(crate) identity: String,
    /// Its place among the players of a tournament that began before version 0.2.
    pub(crate) version_1_place: Option<usize>,
}

impl Contestant {
    pub(crate) fn new(bot: Bot, name: String) -> Self {
        Self { identity: bot.to_string(), bot, name, version_1_place: None }
    }

    pub(crate) fn is_program(&self) -> bool {
        matches!(self.bot, Bot::Program(_))
    }
}
