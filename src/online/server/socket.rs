//! One WebSocket: its first message finds it a room, and from then on it carries mail both ways.

use std::{net::IpAddr, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use tokio::{
    sync::mpsc,
    time::{Instant, MissedTickBehavior, interval_at, sleep, timeout},
};
use tokio_tungstenite::tungstenite;

use super::{
    Shared,
    directory::Inbox,
    room_task::{Delivery, OUTBOX_LENGTH},
};
use crate::{
    data::{Node, Problem, from_json},
    lang::phrase,
    online::{
        RoomCode,
        protocol::{AnyMatchSpec, Code, Hello, Refusal},
        room::{Contest, GuestId, Input},
    },
    rules::ByGame,
};

/// A guest that has missed this many pings counts as away. It isn't closed: a bot may just be thinking.
const MOST_MISSED_PINGS: u32 = 2;
const CLOSING_TIME: Duration = Duration::from_secs(1);

pub(super) enum Wanted {
    NewRoom,
    /// `None` for what can't be a code.
    Room(Option<RoomCode>),
}

/// Why a connection ends: with a refusal that it is owed, or else quietly.
type End = Option<Refusal>;

pub(super) async fn serve(mut socket: WebSocket, shared: &Shared, address: IpAddr, wanted: Wanted) {
    let guest = shared.rooms.new_guest();
    let end = match enter(&mut socket, shared, address, wanted, guest).await {
        Ok((inbox, mail)) => {
            let Err(end) = relay(&mut socket, &inbox, mail, guest, shared.options.limits.ping).await;
            _ = inbox.send(Input::Exit { guest }.into()).await;
            end
        }
        Err(end) => end,
    };
    _ = timeout(CLOSING_TIME, close(socket, end)).await;
}

async fn enter(
    socket: &mut WebSocket,
    shared: &Shared,
    address: IpAddr,
    wanted: Wanted,
    guest: GuestId,
) -> Result<(Inbox, mpsc::Receiver<Vec<String>>), End> {
    let first = timeout(shared.options.limits.first_message, first_text(socket)).await;
    let text = first.map_err(|_| Some(Code::TooSlow.into()))??;
    let found = from_json(&text, |message| Ok(find_room(message, shared, address, wanted)));
    let (inbox, hello, only_returning) = found.map_err(Refusal::from).flatten()?;
    let (outbox, mail) = mpsc::channel(OUTBOX_LENGTH);
    let input = Box::new(Input::Enter { guest, hello, only_returning });
    inbox.send(Delivery { input, outbox: Some(outbox) }).await.map_err(|_| Some(Code::NoRoom.into()))?;
    Ok((inbox, mail))
}

async fn first_text(socket: &mut WebSocket) -> Result<String, End> {
    loop {
        if let Some(text) = text_of(socket.recv().await)? {
            return Ok(text);
        }
    }
}

/// Also gives whether only those who have a seat there may enter.
fn find_room(message: Node, shared: &Shared, address: IpAddr, wanted: Wanted) -> Result<(Inbox, Hello, bool), Refusal> {
    let Shared { rooms, gate, .. } = shared;
    let hello = Hello::read(message)?;
    let Wanted::Room(code) = wanted else { return open_room(message, hello, shared, address) };
    // Once an address has guessed too often, a right code and a wrong one look the same to it.
    let may_guess = gate.allows_guess(address, rooms.now());
    let Some(inbox) = code.and_then(|code| rooms.find(&code)) else {
        gate.note_wrong_code(address, rooms.now());
        return Err(if may_guess { Code::NoRoom } else { Code::TooFast }.into());
    };
    Ok((inbox, hello, !may_guess))
}

fn open_room(message: Node, hello: Hello, shared: &Shared, address: IpAddr) -> Result<(Inbox, Hello, bool), Refusal> {
    if hello.only_watches {
        return Err(Problem::new(phrase!("online-watch-needs-room")).into());
    }
    let spec = message.get("match").and_then(AnyMatchSpec::read_spec);
    let contest = match spec.map_err(|problem| Refusal::because(Code::BadMatch, &problem))? {
        ByGame::FreeFight(spec) => ByGame::FreeFight(Contest::new(spec, rand::random())),
        ByGame::Classic(spec) => ByGame::Classic(Contest::new(spec, rand::random())),
    };
    if !shared.gate.allows_room(address, shared.rooms.now()) {
        return Err(Code::TooFast.into());
    }
    Ok((shared.rooms.open(contest)?, hello, false))
}

async fn relay(
    socket: &mut WebSocket,
    inbox: &Inbox,
    mut mail: mpsc::Receiver<Vec<String>>,
    guest: GuestId,
    ping_time: Duration,
) -> Result<std::convert::Infallible, End> {
    let tell_room = async |input: Input| _ = inbox.send(input.into()).await;
    let mut pings = interval_at(Instant::now() + ping_time, ping_time);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut missed_pings = 0;
    loop {
        tokio::select! {
            // Mail goes first, so that a guest that floods the room still hears why it is refused.
            biased;
            messages = mail.recv() => {
                for text in messages.ok_or(None)? {
                    send(socket, text.into(), ping_time).await?;
                }
            }
            received = socket.recv() => {
                if std::mem::take(&mut missed_pings) > MOST_MISSED_PINGS {
                    tell_room(Input::Silence { guest, is_silent: false }).await;
                }
                if let Some(text) = text_of(received)? {
                    tell_room(Input::Say { guest, text }).await;
                }
            }
            _ = pings.tick() => {
                missed_pings += 1;
                if missed_pings == MOST_MISSED_PINGS + 1 {
                    tell_room(Input::Silence { guest, is_silent: true }).await;
                }
                send(socket, Message::Ping(Default::default()), ping_time).await?;
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message, patience: Duration) -> Result<(), End> {
    timeout(patience, socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
}

/// `None` for a ping or a pong.
fn text_of(received: Option<Result<Message, axum::Error>>) -> Result<Option<String>, End> {
    match received.ok_or(None)? {
        Ok(Message::Text(text)) => Ok(Some(text.as_str().to_owned())),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Close(_)) => Err(None),
        Ok(Message::Binary(_)) => Err(Some(Problem::new(phrase!("online-not-text")).into())),
        Err(error) => Err(match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Some(Code::TooBig.into()),
            Some(tungstenite::Error::Utf8(_)) => Some(Problem::new(phrase!("online-not-text")).into()),
            _ => None,
        }),
    }
}

async fn close(mut socket: WebSocket, end: End) {
    if let Some(refusal) = &end {
        _ = socket.send(refusal.to_message().into()).await;
    }
    _ = socket.send(Message::Close(None)).await;
    // To close with bytes unread resets the connection, which can lose the refusal.
    while let Some(Ok(_)) = socket.recv().await {}
    if end.is_some_and(|refusal| refusal.code == Code::TooBig) {
        sleep(CLOSING_TIME).await;
    }
}
