//! A socket that notices when it has gone dead, and is opened again after a wait.

use std::time::Duration;

use web_time::Instant;

use super::socket::Socket;
use crate::{
    data::Problem,
    lang::phrase,
    online::{Command, Link},
};

/// For an answer from the server.
const PATIENCE: Duration = Duration::from_secs(10);
const PING_AFTER: Duration = Duration::from_secs(20);
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(4);

pub(super) struct Connection {
    socket: Option<Socket>,
    /// When to open the next socket, to ping this one, or to give it up.
    due: Instant,
    awaits_answer: bool,
    next_wait: Duration,
}

impl Connection {
    pub(super) fn new() -> Self {
        Self { socket: None, due: Instant::now(), awaits_answer: false, next_wait: FIRST_WAIT }
    }

    /// Whether it is time for [`open`](Self::open).
    pub(super) fn is_due(&self) -> bool {
        self.socket.is_none() && Instant::now() >= self.due
    }

    pub(super) fn open(&mut self, link: &Link, hello: String) {
        self.socket = Some(Socket::open(link));
        self.ask(hello);
    }

    pub(super) fn send(&self, text: String) {
        if let Some(socket) = &self.socket {
            socket.send(text);
        }
    }

    /// The next message, or why the socket must now be closed.
    pub(super) fn receive(&mut self, link: &Link, patience: Duration) -> Option<Result<String, Problem>> {
        let Some(socket) = &mut self.socket else {
            #[cfg(not(web))]
            std::thread::sleep(patience);
            return None;
        };
        let is_overdue = Instant::now() >= self.due;
        let received = match socket.receive(patience) {
            None if is_overdue && self.awaits_answer => {
                Err(Problem::new(phrase!("online-no-answer", server = link.authority())))
            }
            None if is_overdue => {
                self.ask(Command::Ping.to_message());
                return None;
            }
            received => received?,
        };
        self.due = Instant::now() + PING_AFTER;
        self.awaits_answer = false;
        Some(received)
    }

    /// Each wait is longer than the last, and a little random, so that a class doesn't all come back at once.
    pub(super) fn close(&mut self) {
        self.socket = None;
        self.due = Instant::now() + self.next_wait.mul_f32(rand::random_range(0.75..1.25));
        self.next_wait = LONGEST_WAIT.min(self.next_wait * 2);
    }

    pub(super) fn note_success(&mut self) {
        self.next_wait = FIRST_WAIT;
    }

    fn ask(&mut self, text: String) {
        self.send(text);
        self.awaits_answer = true;
        self.due = Instant::now() + PATIENCE;
    }
}
