//! A WebSocket on a thread of its own.

use std::{
    io,
    sync::{Mutex, PoisonError, mpsc as blocking},
    thread,
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use tokio::{runtime::Builder, sync::mpsc};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};

use crate::{
    data::{Problem, from_json},
    lang::phrase,
    online::{Link, protocol::Refusal},
};

/// Room for the replay of the longest battle.
const MOST_MESSAGE_BYTES: usize = 16 << 20;
const MOST_UNREAD: usize = 256;
/// Its owner gives up sooner. This only ends the thread.
const CONNECTING_TIME: Duration = Duration::from_secs(20);

/// A message, or why there will be no more.
type Received = Result<String, Problem>;

/// Dropping it closes it, once all that was sent has gone.
pub(super) struct Socket {
    outgoing: mpsc::UnboundedSender<String>,
    incoming: Mutex<blocking::Receiver<Received>>,
}

impl Socket {
    pub(super) fn open(link: &Link) -> Self {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (received, incoming) = blocking::sync_channel(MOST_UNREAD);
        let link = link.clone();
        // If there can be no thread, its end of the channel goes, and that reads as a lost connection.
        _ = thread::Builder::new().name("socket".to_owned()).spawn(move || {
            let runtime = Builder::new_current_thread().enable_all().build().map_err(Error::Io);
            let ended = runtime.and_then(|runtime| runtime.block_on(carry(&link, to_send, &received)));
            _ = received.send(Err(ended.map_or_else(|error| cause(&link, &error), |()| lost())));
        });
        Self { outgoing, incoming: Mutex::new(incoming) }
    }

    /// It waits for the connection, if need be.
    pub(super) fn send(&self, text: String) {
        _ = self.outgoing.send(text);
    }

    pub(super) fn receive(&mut self, patience: Duration) -> Option<Received> {
        match self.incoming.get_mut().unwrap_or_else(PoisonError::into_inner).recv_timeout(patience) {
            Ok(received) => Some(received),
            Err(blocking::RecvTimeoutError::Timeout) => None,
            Err(blocking::RecvTimeoutError::Disconnected) => Some(Err(lost())),
        }
    }
}

async fn carry(
    link: &Link,
    mut to_send: mpsc::UnboundedReceiver<String>,
    received: &blocking::SyncSender<Received>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default().max_message_size(Some(MOST_MESSAGE_BYTES));
    let connecting = connect_async_with_config(link.socket_address(), Some(config), true);
    let connected = tokio::time::timeout(CONNECTING_TIME, connecting).await;
    let (mut socket, _) = connected.map_err(|_| io::Error::from(io::ErrorKind::TimedOut))??;
    loop {
        // Whatever breaks from here on, the cause is the same to a player.
        let goes_on = tokio::select! {
            text = to_send.recv() => match text {
                Some(text) => socket.send(text.into()).await.is_ok(),
                None => return socket.close(None).await,
            },
            message = socket.next() => match message {
                Some(Ok(Message::Text(text))) => {
                    // Nobody may be reading any more, while a last word has still to be sent.
                    _ = received.send(Ok(text.as_str().to_owned()));
                    true
                }
                other => other.is_some_and(|message| message.is_ok()),
            },
        };
        if !goes_on {
            return Ok(());
        }
    }
}

fn lost() -> Problem {
    Problem::new(phrase!("online-lost"))
}

fn cause(link: &Link, error: &Error) -> Problem {
    let server = link.authority();
    Problem::new(match error {
        Error::Http(response) => {
            let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
            match from_json(&body, Refusal::read) {
                Ok(refusal) => return refusal.problem(),
                Err(_) => phrase!("online-not-a-game", server = server, status = response.status()),
            }
        }
        Error::Io(error) => {
            match (error.kind(), error.get_ref().and_then(|inner| inner.downcast_ref::<rustls::Error>())) {
                (_, Some(tls)) => phrase!("online-not-secure", server = server, cause = tls),
                (io::ErrorKind::ConnectionRefused, _) => phrase!("online-nobody-there", server = server),
                (io::ErrorKind::TimedOut, _) => phrase!("online-no-answer", server = server),
                _ => phrase!("online-unreachable", server = server, cause = error),
            }
        }
        _ => phrase!("online-unreachable", server = server, cause = error),
    })
}
