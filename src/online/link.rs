//! Links: the address of a server, and the code of a room on it.

use std::{fmt, net::SocketAddr};

use http::Uri;

use crate::{
    data::{Problem, label},
    lang::phrase,
};

/// Without the letters that are taken for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const RANDOM_LETTERS: usize = 8;
const LONGEST_PREFIX: usize = 8;

/// Letters and digits alone, so it is safe in an address and as a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoomCode(String);

impl RoomCode {
    pub(super) fn random(prefix: &str) -> Self {
        let letters = rand::random::<[u8; RANDOM_LETTERS]>().map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]);
        Self(prefix.to_ascii_uppercase().chars().chain(letters.map(char::from)).collect())
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let fits = (1..=LONGEST_PREFIX + RANDOM_LETTERS).contains(&text.len());
        (fits && text.bytes().all(|byte| byte.is_ascii_alphanumeric())).then(|| Self(text.to_ascii_uppercase()))
    }

    /// Whether a server's codes may start with `text`.
    pub(crate) fn is_prefix(text: &str) -> bool {
        text.len() <= LONGEST_PREFIX && Self::parse(text).is_some()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// The code follows a `#`, so a chat that fetches the link for a preview tells the server nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    is_secure: bool,
    /// The host, and any port.
    authority: String,
    /// It starts and ends with a slash.
    folder: String,
    /// `None` for the server alone.
    pub(crate) room: Option<RoomCode>,
}

impl Link {
    pub(crate) fn to_server(address: SocketAddr) -> Self {
        Self { is_secure: false, authority: address.to_string(), folder: "/".to_owned(), room: None }
    }

    /// Takes it as it is pasted from a message, or typed without its `http://`.
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let is_wrapping = |c: char| c.is_whitespace() || "<>\"'().,!".contains(c);
        Self::read(text.trim_matches(is_wrapping))
            .ok_or_else(|| Problem::new(phrase!("online-bad-link", link = label(text))))
    }

    fn read(text: &str) -> Option<Self> {
        let (address, fragment) = text.split_once('#').unwrap_or((text, ""));
        let room = match fragment {
            "" => None,
            _ => Some(RoomCode::parse(fragment.strip_prefix("room=")?)?),
        };
        let (scheme, rest) = address.split_once("://").unwrap_or(("http", address));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return None,
        };
        let uri: Uri = format!("http://{rest}").parse().ok()?;
        let host = uri.host().filter(|host| !host.is_empty())?.to_ascii_lowercase();
        let authority = uri.port_u16().map_or(host.clone(), |port| format!("{host}:{port}"));
        // Anything else in there is a user's name, or a port that is no number.
        let is_whole = uri.authority()?.as_str().eq_ignore_ascii_case(&authority);
        let folder = format!("{}/", uri.path().trim_end_matches("index.html").trim_end_matches('/'));
        is_whole.then_some(Self { is_secure, authority, folder, room })
    }

    #[must_use]
    pub(crate) fn with_room(&self, room: Option<RoomCode>) -> Self {
        Self { room, ..self.clone() }
    }

    pub(crate) fn authority(&self) -> &str {
        &self.authority
    }

    /// Where a client connects: to the room, or to open one.
    pub(super) fn socket_address(&self) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        let room = self.room.as_ref().map(|code| format!("/{code}")).unwrap_or_default();
        format!("{scheme}://{}{}rooms{room}", self.authority, self.folder)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(formatter, "{scheme}://{}{}", self.authority, self.folder)?;
        self.room.iter().try_for_each(|code| write!(formatter, "#room={code}"))
    }
}
