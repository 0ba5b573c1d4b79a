//! Gives one room its inputs, its disk and its clock. It never waits for a guest.

use std::{collections::HashMap, time::Duration};

use tokio::{
    sync::mpsc,
    time::{Instant, sleep, timeout_at},
};

use super::room_files::RoomFiles;
use crate::{
    arena::BotProtocol,
    online::{
        RoomCode,
        protocol::Code,
        room::{GuestId, Input, Room},
    },
};

/// A guest that is this many deliveries behind is closed. It loses nothing, since it can come back.
pub(super) const OUTBOX_LENGTH: usize = 32;
const RETRY_WAIT: Duration = Duration::from_secs(1);

/// Dropping it closes the guest's connection.
pub(super) type Outbox = mpsc::Sender<Vec<String>>;

pub(super) struct Delivery {
    pub(super) input: Box<Input>,
    /// Comes with a guest that enters.
    pub(super) outbox: Option<Outbox>,
}

/// Returns when the room closes.
pub(super) async fn run<G: BotProtocol>(
    mut room: Room<G>,
    code: &RoomCode,
    files: &RoomFiles,
    started: Instant,
    mut deliveries: mpsc::Receiver<Delivery>,
) {
    let mut outboxes = HashMap::<GuestId, Outbox>::new();
    let mut has_warned = false;
    while let Some(Delivery { input, outbox }) = next(&mut deliveries, &room, started).await {
        let guest = input.guest();
        outboxes.extend(guest.zip(outbox));
        let before = room.clone();
        if let Some(file) = room.handle(*input, started.elapsed())
            && let Err(problem) = files.save(code, file).await
        {
            room = before;
            if !std::mem::replace(&mut has_warned, true) {
                (files.warn)(problem);
            }
            match guest {
                Some(guest) => room.dismiss(guest, Code::NotSaved.into()),
                None => sleep(RETRY_WAIT).await,
            }
        }
        for (guest, mail) in room.take_mail(started.elapsed()) {
            let is_sent = outboxes.get(&guest).is_some_and(|outbox| outbox.try_send(mail.messages).is_ok());
            if mail.is_last || !is_sent {
                outboxes.remove(&guest);
            }
        }
        if let Some(gone) = guest.filter(|&guest| !room.has_guest(guest)) {
            outboxes.remove(&gone);
        }
        if room.is_closed() {
            break;
        }
    }
}

async fn next<G: BotProtocol>(
    deliveries: &mut mpsc::Receiver<Delivery>,
    room: &Room<G>,
    started: Instant,
) -> Option<Delivery> {
    let Some(time) = room.next_tick() else { return deliveries.recv().await };
    let delivery = timeout_at(started + time, deliveries.recv()).await;
    delivery.unwrap_or_else(|_| Some(Input::Tick.into()))
}

impl From<Input> for Delivery {
    fn from(input: Input) -> Self {
        Self { input: Box::new(input), outbox: None }
    }
}
