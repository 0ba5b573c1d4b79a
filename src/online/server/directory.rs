//! The rooms that a server has, by their codes.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use tokio::{sync::mpsc, time::Instant};

use super::{
    Options,
    room_files::RoomFiles,
    room_task::{self, Delivery},
};
use crate::{
    data::Problem,
    online::{
        RoomCode,
        clock::Time,
        protocol::Code,
        room::{AnyContest, GuestId, Room},
    },
    rules::either,
};

/// A guest that sends more waits for the room to catch up.
const INBOX_LENGTH: usize = 8;

pub(super) type Inbox = mpsc::Sender<Delivery>;

pub(super) struct Directory {
    rooms: Mutex<HashMap<RoomCode, Inbox>>,
    most_rooms: usize,
    prefix: String,
    files: RoomFiles,
    started: Instant,
    guests: AtomicU64,
}

impl Directory {
    pub(super) fn load(options: &Options) -> Result<Arc<Self>, Problem> {
        let directory = Arc::new(Self {
            rooms: Mutex::default(),
            most_rooms: options.limits.rooms,
            prefix: options.prefix.clone(),
            files: RoomFiles::new(options),
            started: Instant::now(),
            guests: AtomicU64::new(0),
        });
        for (code, contest) in directory.files.load_all()? {
            directory.rooms().insert(code.clone(), directory.spawn(code, contest));
        }
        Ok(directory)
    }

    pub(super) fn now(&self) -> Time {
        self.started.elapsed()
    }

    pub(super) fn new_guest(&self) -> GuestId {
        self.guests.fetch_add(1, Ordering::Relaxed)
    }

    pub(super) fn find(&self, code: &RoomCode) -> Option<Inbox> {
        self.rooms().get(code).cloned()
    }

    pub(super) fn open(self: &Arc<Self>, contest: AnyContest) -> Result<Inbox, Code> {
        let mut rooms = self.rooms();
        if rooms.len() >= self.most_rooms {
            return Err(Code::ServerFull);
        }
        loop {
            if let Entry::Vacant(entry) = rooms.entry(RoomCode::random(&self.prefix)) {
                let inbox = self.spawn(entry.key().clone(), contest);
                return Ok(entry.insert(inbox).clone());
            }
        }
    }

    fn spawn(self: &Arc<Self>, code: RoomCode, contest: AnyContest) -> Inbox {
        let (inbox, deliveries) = mpsc::channel(INBOX_LENGTH);
        let directory = Arc::clone(self);
        tokio::spawn(async move {
            let Self { files, started, .. } = &*directory;
            either!(contest, contest => {
                let room = Room::new(code.clone(), contest, started.elapsed());
                room_task::run(room, &code, files, *started, deliveries).await;
            });
            files.remove(&code).await;
            directory.rooms().remove(&code);
        });
        inbox
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, Inbox>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
