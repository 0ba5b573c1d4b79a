//! A real server on loopback, and plain WebSockets to it.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::table::{TOKENS, any_choice, parse};
use crate::{
    online::server::{self, Options, Server},
    rules::Dice,
};

/// Far more than anything awaited takes, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Running {
    server: Option<Server>,
    pub(super) address: SocketAddr,
    pub(super) warnings: Arc<Mutex<Vec<String>>>,
    pub(super) folder: TempDir,
}

impl Running {
    pub(super) fn new(adjust: impl FnOnce(&mut Options)) -> Self {
        let address = ([127, 0, 0, 1], 0).into();
        let mut running = Self { server: None, address, warnings: Arc::default(), folder: TempDir::new().unwrap() };
        running.restart(adjust);
        running
    }

    /// On another port.
    pub(super) fn restart(&mut self, adjust: impl FnOnce(&mut Options)) {
        self.server = None;
        let warnings = Arc::clone(&self.warnings);
        let mut options = Options::new(self.rooms(), move |problem| warnings.lock().unwrap().push(problem.to_string()));
        adjust(&mut options);
        let port = server::bind(([127, 0, 0, 1], 0).into()).unwrap();
        self.address = self.server.insert(Server::start(port, options).unwrap()).address;
    }

    pub(super) fn rooms(&self) -> PathBuf {
        self.folder.path().join("rooms")
    }

    pub(super) fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The response's head, and as much of its body as came with that.
    pub(super) fn request(&self, path: &str, headers: &str) -> String {
        let mut stream = self.stream();
        stream.write_all(format!("GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).unwrap();
        let mut response = [0; 4096];
        let length = stream.read(&mut response).unwrap();
        String::from_utf8_lossy(&response[..length]).into_owned()
    }

    pub(super) fn socket(&self, path: &str) -> Line {
        Line(tungstenite::client(format!("ws://{}{path}", self.address), self.stream()).unwrap().0)
    }

    pub(super) fn hello(&self, path: &str, mut hello: Value) -> Line {
        let mut line = self.socket(path);
        hello["protocol"] = hello.get("protocol").cloned().unwrap_or(1.into());
        line.send(&hello);
        line
    }

    /// Gives the room's path too.
    pub(super) fn open(&self, spec: Value) -> (Line, String) {
        let mut line = self.hello("/rooms", json!({"match": spec, "token": TOKENS[0]}));
        let path = format!("/rooms/{}", line.expect("welcome")["room"].as_str().unwrap());
        (line, path)
    }

    pub(super) fn pair(&self, spec: Value) -> ([Line; 2], String) {
        let (a, path) = self.open(spec);
        ([a, self.hello(&path, json!({"token": TOKENS[1]}))], path)
    }

    /// Plays a short battle in a room of its own.
    pub(super) fn assert_plays(&self) {
        let (lines, _) = self.pair(json!({"rules": {"turn-limit": 3}}));
        let ends = thread::scope(|scope| lines.map(|line| scope.spawn(|| line.play())).map(|end| end.join().unwrap()));
        assert_eq!(ends.map(|end| end["turns"].clone()), [3, 3]);
    }
}

pub(super) struct Line(pub(super) WebSocket<TcpStream>);

impl Line {
    pub(super) fn send(&mut self, message: &Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    /// `None` once it is closed.
    pub(super) fn next(&mut self) -> Option<Value> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => return Some(parse(&text)),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if is_timeout(&error) => panic!("waited in vain"),
                Err(_) => return None,
            }
        }
    }

    #[track_caller]
    pub(super) fn expect(&mut self, ask: &str) -> Value {
        let mut passed = Vec::new();
        while let Some(message) = self.next() {
            if message["ask"] == ask {
                return message;
            }
            passed.push(message);
        }
        panic!("closed with no {ask}, after {passed:?}");
    }

    pub(super) fn refusal(&mut self) -> Value {
        self.expect("refused")["code"].clone()
    }

    pub(super) fn answer(&mut self, ask: &str, choice: impl Into<Value>) {
        let id = self.expect(ask)["id"].clone();
        self.send(&json!({"id": id, "choice": choice.into()}));
    }

    /// Answers at random, and gives the end.
    pub(super) fn play(mut self) -> Value {
        let dice = &mut Dice::new(1);
        loop {
            match self.next().unwrap() {
                end if end["ask"] == "end" => return end,
                ask if ask["id"].is_u64() => self.send(&json!({"id": ask["id"], "choice": any_choice(&ask, dice)})),
                other => assert_ne!(other["ask"], "refused"),
            }
        }
    }
}

pub(super) fn is_timeout(error: &std::io::Error) -> bool {
    matches!(error.kind(), std::io::ErrorKind::WouldBlock | std::io::ErrorKind::TimedOut)
}

#[track_caller]
pub(super) fn wait_until(mut is_so: impl FnMut() -> bool) {
    let pause = Duration::from_millis(10);
    let tries = PATIENCE.div_duration_f32(pause) as usize;
    assert!(
        (0..tries).any(|_| is_so() || {
            thread::sleep(pause);
            false
        }),
        "waited in vain"
    );
}
