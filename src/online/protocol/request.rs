//! What a client may send once it is in a room.

use serde_json::json;

use crate::data::{Node, Parsed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Gives up the battle, but not the rest of a best of three.
    Resign,
    /// Gives up the match and the seat.
    Leave,
    /// Takes the match from a foe who has gone.
    Claim,
    Rematch,
    TimerOn,
    TimerOff,
    /// From an opener who is off sending the link. The match waits until they are back.
    Away,
    Back,
    /// For a browser, which can't see WebSocket's own pings.
    Ping,
}

impl Command {
    pub(crate) const ALL: [Self; 9] = [
        Self::Resign,
        Self::Leave,
        Self::Claim,
        Self::Rematch,
        Self::TimerOn,
        Self::TimerOff,
        Self::Away,
        Self::Back,
        Self::Ping,
    ];

    pub(crate) fn id(self) -> &'static str {
        ["resign", "leave", "claim", "rematch", "timer-on", "timer-off", "away", "back", "ping"][self as usize]
    }

    pub(crate) fn to_message(self) -> String {
        json!({"do": self.id()}).to_string()
    }
}

pub(crate) enum Request<'a> {
    Command(Command),
    /// What its `choice` means depends on the ask that has this id.
    Answer(u64, Node<'a>),
}

impl<'a> Request<'a> {
    pub(crate) fn read(message: Node<'a>) -> Parsed<Self> {
        match message.optional("do", |command| command.one_of(&Command::ALL, Command::id))? {
            Some(command) => Ok(Self::Command(command)),
            None => Ok(Self::Answer(message.get("id")?.whole(0..=u64::MAX)?, message)),
        }
    }
}
