//! Holds many battles at once on one server, on loopback, and reports how soon turns are answered and what memory
//! that takes. The clients run on the same machine. Linux only, for the memory.
//!
//! `cargo bench --no-default-features --features online --bench server -- [BATTLES [SECONDS [THINKING_MS]]]`

use std::{
    error::Error,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{net::TcpStream, sync::Barrier, task::JoinSet, time::sleep};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const WAVES: usize = 3;

#[derive(Clone, Copy)]
struct Load {
    battles: usize,
    time: Duration,
    /// On average, before each turn.
    thinking: Duration,
}

/// The little that a random player needs of a message.
#[derive(Deserialize)]
struct Heard {
    ask: String,
    id: Option<u64>,
    legal: Option<Vec<String>>,
    room: Option<String>,
    stage: Option<String>,
    code: Option<String>,
}

struct Player(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Player {
    /// Gives the room's code too.
    async fn enter(address: &str, hello: Value) -> Fallible<(Self, String)> {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let mut player = Self(connect_async_with_config(address, Some(config), true).await?.0);
        player.send(hello).await?;
        let code = player.hear().await?.room.ok_or("no welcome")?;
        Ok((player, code))
    }

    async fn send(&mut self, message: Value) -> Fallible<()> {
        Ok(self.0.send(message.to_string().into()).await?)
    }

    async fn hear(&mut self) -> Fallible<Heard> {
        loop {
            if let Message::Text(text) = self.0.next().await.ok_or("closed")?? {
                let heard: Heard = serde_json::from_str(&text)?;
                return heard.code.clone().map_or(Ok(heard), |code| Err(code.into()));
            }
        }
    }

    /// Reads the whole of the next turn's news, and gives what is to be said to it.
    async fn next_turn(&mut self) -> Fallible<Option<Value>> {
        while self.hear().await?.ask != "battle" {}
        let mut reply = None;
        loop {
            match self.hear().await? {
                Heard { id: Some(id), legal: None, .. } => {
                    reply = Some(json!({"id": id, "choice": [1, 2, 3, 4, 5, 6]}))
                }
                Heard { id: Some(id), legal: Some(legal), .. } => {
                    reply = Some(json!({"id": id, "choice": legal.choose(&mut rand::rng())}));
                }
                Heard { stage: Some(stage), .. } if stage == "over" => return Ok(Some(json!({"do": "rematch"}))),
                Heard { stage: Some(_), .. } => return Ok(reply),
                _ => {}
            }
        }
    }
}

/// Gives each turn's time, from before its first order is sent until both players have the next turn.
async fn hold_battle(rooms: String, rules: &str, load: Load, start: Arc<Barrier>) -> Fallible<Vec<Duration>> {
    let (mut a, code) = Player::enter(&rooms, json!({"protocol": 1, "match": {"rules": rules}})).await?;
    let (mut b, _) = Player::enter(&format!("{rooms}/{code}"), json!({"protocol": 1})).await?;
    let mut replies = [a.next_turn().await?, b.next_turn().await?];
    start.wait().await;
    let began = Instant::now();
    let mut times = Vec::new();
    while began.elapsed() < load.time {
        sleep(load.thinking.mul_f64(rand::random_range(0.0..2.0))).await;
        let sent = Instant::now();
        for (player, reply) in [&mut a, &mut b].into_iter().zip(replies) {
            if let Some(reply) = reply {
                player.send(reply).await?;
            }
        }
        replies = [a.next_turn().await?, b.next_turn().await?];
        times.push(sent.elapsed());
    }
    start.wait().await;
    for player in [&mut a, &mut b] {
        player.send(json!({"do": "leave"})).await?;
    }
    for player in [&mut a, &mut b] {
        while player.hear().await.is_ok() {}
    }
    Ok(times)
}

async fn wave(rooms: &str, load: Load) -> Fallible<Vec<Duration>> {
    let start = Arc::new(Barrier::new(load.battles));
    let mut battles = JoinSet::new();
    for rules in ["league", "classic"].into_iter().cycle().take(load.battles) {
        battles.spawn(hold_battle(rooms.to_owned(), rules, load, Arc::clone(&start)));
        sleep(Duration::from_millis(2)).await;
    }
    let mut times = Vec::new();
    while let Some(battle) = battles.join_next().await {
        times.extend(battle??);
    }
    times.sort_unstable();
    Ok(times)
}

struct Server(Child);

impl Server {
    /// Gives the address at which rooms are opened too.
    fn start(folder: &Path) -> Fallible<(Self, String)> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_freefight"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--max-per-address", "4000", "--data"]).arg(folder);
        let mut server = Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let line = BufReader::new(server.0.stdout.take().ok_or("no output")?).lines().next().ok_or("no address")??;
        Ok((server, format!("{}rooms", line.split(' ').next().unwrap_or_default().replace("http", "ws"))))
    }

    fn mebibytes(&self, key: &str) -> Fallible<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let figure = status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next());
        Ok(figure.ok_or("no such figure")?.parse::<u64>()? >> 10)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Fallible<()> {
    let given: Vec<u64> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [battles, seconds, thinking] =
        [(0, 500), (1, 30), (2, 1000)].map(|(place, usual)| given.get(place).copied().unwrap_or(usual));
    let load = Load {
        battles: battles as usize,
        time: Duration::from_secs(seconds),
        thinking: Duration::from_millis(thinking),
    };
    rlimit::increase_nofile_limit(2 * battles + 100)?;
    // Not the system's folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (server, rooms) = Server::start(folder.path())?;
    println!("{battles} battles, half of each game, with {thinking} ms of thought a turn.");
    println!("At the start: {} MiB", server.mebibytes("VmRSS:")?);
    for number in 1..=WAVES {
        let times = wave(&rooms, load).await?;
        let at = |percent: usize| times[(times.len() - 1) * percent / 100];
        sleep(Duration::from_secs(15)).await;
        println!(
            "Wave {number}: {} turns, median {:.1?}, 99% within {:.1?}, longest {:.1?}. Peak {} MiB, and {} MiB after. {} rooms left.",
            times.len(),
            at(50),
            at(99),
            at(100),
            server.mebibytes("VmHWM:")?,
            server.mebibytes("VmRSS:")?,
            fs::read_dir(folder.path())?
                .flatten()
                .filter(|file| file.path().extension() == Some("json".as_ref()))
                .count(),
        );
    }
    Ok(())
}
