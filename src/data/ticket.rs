//! What it takes to get back to a seat in a room on a server.

use serde_json::Value;

use super::{Format, Node, Parsed, Stored};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ticket {
    pub(crate) link: String,
    /// Whoever has it has the seat.
    pub(crate) token: String,
    /// The name of the bot that plays; `None` for a person.
    pub(crate) bot: Option<String>,
    /// Whether the room is on a server that runs inside this game's window.
    pub(crate) is_hosted: bool,
    /// `None` until someone has joined.
    pub(crate) foe: Option<String>,
    pub(crate) is_over: bool,
}

impl Ticket {
    /// Whether "Continue" offers it.
    pub(crate) fn is_listed(&self) -> bool {
        self.bot.is_none() && !self.is_over
    }
}

impl Stored for Ticket {
    const FORMAT: Format = Format::Ticket;

    fn read_fields(file: Node) -> Parsed<Self> {
        Ok(Self {
            link: file.get("link")?.raw_text()?.to_owned(),
            token: file.get("token")?.name()?,
            bot: file.nullable("bot", Node::label)?,
            is_hosted: file.get("hosted")?.flag()?,
            foe: file.nullable("foe", Node::label)?,
            is_over: file.get("over")?.flag()?,
        })
    }

    fn write_fields(&self, file: &mut Value) {
        file["link"] = self.link.as_str().into();
        file["token"] = self.token.as_str().into();
        file["bot"] = self.bot.as_deref().into();
        file["hosted"] = self.is_hosted.into();
        file["foe"] = self.foe.as_deref().into();
        file["over"] = self.is_over.into();
    }
}
