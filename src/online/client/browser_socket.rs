//! The browser's WebSocket.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::{data::Problem, lang::phrase, online::Link};

#[wasm_bindgen(raw_module = "./sockets.js")]
extern "C" {
    fn open(address: &str) -> u32;
    fn send(socket: u32, text: &str);
    fn receive(socket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = hasEnded)]
    fn has_ended(socket: u32) -> bool;
    fn close(socket: u32);
}

/// It holds a number, since a JavaScript object can't be kept in a resource.
pub(super) struct Socket {
    number: u32,
    server: String,
    has_heard: bool,
}

impl Socket {
    pub(super) fn open(link: &Link) -> Self {
        Self { number: open(&link.socket_address()), server: link.authority().to_owned(), has_heard: false }
    }

    pub(super) fn send(&self, text: String) {
        send(self.number, &text);
    }

    /// A page can't wait, nor learn why a connection failed.
    pub(super) fn receive(&mut self, _patience: Duration) -> Option<Result<String, Problem>> {
        let text = receive(self.number);
        self.has_heard |= text.is_some();
        let cause = || match self.has_heard {
            true => phrase!("online-lost"),
            false => phrase!("online-page-cannot-connect", server = self.server),
        };
        text.map(Ok).or_else(|| has_ended(self.number).then(|| Err(Problem::new(cause()))))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close(self.number);
    }
}
