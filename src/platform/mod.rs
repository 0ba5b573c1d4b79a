//! What differs between a desktop and a browser, below the window: files, and what the game may offer.

#[cfg(web)]
mod browser;
#[cfg(not(web))]
mod desktop;
#[cfg(web)]
pub(crate) mod storage;

#[cfg(web)]
pub(crate) use browser::*;
#[cfg(not(web))]
pub(crate) use desktop::*;

/// A link that opens the game at something, where the game has an address.
pub(crate) fn link_to(key: &str, value: &str) -> Option<String> {
    address().map(|address| format!("{address}#{key}={value}"))
}
