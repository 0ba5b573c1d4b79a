//! A client's first message.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Code, GAME_VERSION, Refusal, VERSION};
use crate::{
    data::{Node, Parsed, Problem, clipped},
    lang::phrase,
};

const LONGEST_NAME: usize = 24;
const TOKEN_DIGITS: usize = 32;

/// The 128 bits that a seat belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token(String);

impl Token {
    pub(crate) fn random() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is_token = text.len() == TOKEN_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_token.then(|| Self(text.to_ascii_lowercase()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// All that a server keeps of it.
    pub(crate) fn digest(&self) -> String {
        Sha256::digest(&self.0).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Hello {
    pub(crate) name: String,
    /// The stallholder that a person plays as. A bot has none.
    pub(crate) trainer: Option<String>,
    pub(crate) token: Token,
    /// Whether to leave a free seat alone.
    pub(crate) only_watches: bool,
    /// Whether to be refused, if the token's seat has a live connection, instead of replacing that.
    pub(crate) only_if_free: bool,
}

impl Hello {
    /// With the `match` of a room that is to be opened.
    pub(crate) fn to_message(&self, new_match: Option<&Value>) -> String {
        let mut message = json!({
            "protocol": VERSION,
            "version": GAME_VERSION,
            "name": self.name,
            "trainer": self.trainer,
            "token": self.token.as_str(),
            "watch": self.only_watches,
            "if-free": self.only_if_free,
        });
        if let Some(new_match) = new_match {
            message["match"] = new_match.clone();
        }
        message.to_string()
    }

    /// The protocol is looked at first, since another may mean anything by the other keys.
    pub(crate) fn read(message: Node) -> Result<Self, Refusal> {
        let found = message.get("protocol")?.whole(0..=u32::MAX)?;
        if found != VERSION {
            let version = message.get("version").and_then(Node::raw_text).map_or("?".to_owned(), name);
            let what =
                phrase!("online-versions", ours = VERSION, game = GAME_VERSION, found = found, version = version);
            return Err(Refusal::because(Code::BadVersion, &Problem::new(what)));
        }
        message.no_slips(&["name", "trainer", "token", "watch", "if-free", "match"])?;
        Ok(Self {
            name: message.nullable("name", Node::raw_text)?.map(name).unwrap_or_default(),
            trainer: message.nullable("trainer", Node::raw_text)?.map(name),
            token: message.nullable("token", read_token)?.unwrap_or_else(Token::random),
            only_watches: message.get_or("watch", false, Node::flag)?,
            only_if_free: message.get_or("if-free", false, Node::flag)?,
        })
    }
}

fn name(text: &str) -> String {
    clipped(text, LONGEST_NAME)
}

fn read_token(token: Node) -> Parsed<Token> {
    Token::parse(token.raw_text()?).ok_or_else(|| token.problem(phrase!("online-bad-token", digits = TOKEN_DIGITS)))
}
