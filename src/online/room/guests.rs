//! The room as its server sees it: connections come, speak and go, and mail comes out.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Contest, contest::Player, news::Told, presence::Presence};
use crate::{
    arena::BotProtocol,
    data::Stored,
    online::{
        RoomCode,
        clock::Time,
        protocol::{Code, GAME_VERSION, Hello, PlayerStatus, Refusal, Stage, Status, VERSION, message},
        rate::Allowance,
    },
    rules::{Game, Side},
};

const MOST_WATCHERS: usize = 100;

/// Names one connection.
pub(crate) type GuestId = u64;

pub(crate) enum Input {
    /// With `only_returning`, anyone who doesn't already have a seat is turned away.
    Enter {
        guest: GuestId,
        hello: Hello,
        only_returning: bool,
    },
    Say {
        guest: GuestId,
        text: String,
    },
    /// Its connection has stopped answering pings, or has begun again.
    Silence {
        guest: GuestId,
        is_silent: bool,
    },
    Exit {
        guest: GuestId,
    },
    /// The time that [`Room::next_tick`] gave has come.
    Tick,
}

impl Input {
    pub(crate) fn guest(&self) -> Option<GuestId> {
        match *self {
            Self::Enter { guest, .. }
            | Self::Say { guest, .. }
            | Self::Silence { guest, .. }
            | Self::Exit { guest } => Some(guest),
            Self::Tick => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mail {
    pub(crate) messages: Vec<String>,
    /// Whether the connection is to be closed after these.
    pub(crate) is_last: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Guest {
    /// `None` for a watcher.
    pub(super) seat: Option<Side>,
    /// The offer lasts only as long as the connection that made it.
    pub(super) wants_rematch: bool,
    pub(super) allowance: Allowance,
    pub(super) refusals_for_haste: u32,
    pub(super) is_away: bool,
    is_silent: bool,
    told: Told,
    /// With its clocks as they would have read when the server started, so that it doesn't change by the second.
    status: Option<Status>,
}

#[derive(Clone, Debug)]
pub(crate) struct Room<G: Game> {
    code: RoomCode,
    pub(super) contest: Contest<G>,
    pub(super) presence: Presence,
    pub(super) guests: BTreeMap<GuestId, Guest>,
    outbox: BTreeMap<GuestId, Mail>,
    pub(super) is_unsaved: bool,
    pub(super) is_closed: bool,
}

impl<G: BotProtocol> Room<G> {
    pub(crate) fn new(code: RoomCode, contest: Contest<G>, now: Time) -> Self {
        Self {
            code,
            presence: Presence::new(contest.id, now),
            contest,
            guests: BTreeMap::new(),
            outbox: BTreeMap::new(),
            is_unsaved: false,
            is_closed: false,
        }
    }

    /// Returns the room's file, if it has changed. That must be on disk before any mail is taken.
    pub(crate) fn handle(&mut self, input: Input, now: Time) -> Option<String> {
        // An answer that comes too late is too late, even if the tick is later still.
        if self.presence.deadline(&self.contest).is_some_and(|deadline| now >= deadline) {
            match self.presence.absentee(&self.contest) {
                Some(side) => self.contest.concede(side),
                None => self.contest.time_out(),
            }
            self.is_unsaved = true;
        }
        match input {
            Input::Enter { guest, hello, only_returning } => {
                if let Err(code) = self.enter(guest, hello, only_returning) {
                    self.dismiss(guest, code.into());
                }
            }
            Input::Say { guest, text } => self.hear(guest, &text, now),
            Input::Silence { guest, is_silent } => {
                self.guests.entry(guest).and_modify(|guest| guest.is_silent = is_silent);
            }
            Input::Exit { guest } => _ = self.guests.remove(&guest),
            Input::Tick => self.is_closed |= self.presence.expiry(&self.contest).is_some_and(|expiry| now >= expiry),
        }
        let here = Side::BOTH.map(|side| self.seated(side).is_some_and(|(_, guest)| !guest.is_silent));
        // So nobody is timed, or claimed against, while away sending the link.
        if self.contest.stage == Stage::Waiting && here == [true; 2] && !self.awaits_opener() && !self.is_closed {
            self.contest.begin();
            self.is_unsaved = true;
        }
        self.presence.update(&self.contest, here, now);
        (std::mem::take(&mut self.is_unsaved) && !self.is_closed).then(|| self.contest.to_json())
    }

    pub(crate) fn take_mail(&mut self, now: Time) -> BTreeMap<GuestId, Mail> {
        let status = self.status(Time::ZERO);
        let status_now = message("room", json!(self.status(now)));
        for (&id, guest) in &mut self.guests {
            let news = guest.told.catch_up(&self.contest, guest.seat);
            let has_changed = guest.status.replace(status.clone()).as_ref() != Some(&status);
            if has_changed || !news.is_empty() {
                self.outbox.entry(id).or_default().messages.extend(news.into_iter().chain([status_now.clone()]));
            }
        }
        if self.is_closed {
            for id in self.guests.keys().copied().collect::<Vec<_>>() {
                self.dismiss(id, Code::NoRoom.into());
            }
        }
        std::mem::take(&mut self.outbox)
    }

    pub(crate) fn next_tick(&self) -> Option<Time> {
        self.presence.deadline(&self.contest).into_iter().chain(self.presence.expiry(&self.contest)).min()
    }

    /// Whether it is over for good, and its file can go.
    pub(crate) fn is_closed(&self) -> bool {
        // It has no opener if that couldn't be saved.
        self.is_closed || self.contest.players[Side::A].is_none()
    }

    pub(crate) fn has_guest(&self, guest: GuestId) -> bool {
        self.guests.contains_key(&guest)
    }

    /// Refuses a guest, and closes its connection.
    pub(crate) fn dismiss(&mut self, guest: GuestId, refusal: Refusal) {
        self.guests.remove(&guest);
        self.reply(guest, refusal.to_message());
        self.outbox.entry(guest).or_default().is_last = true;
    }

    pub(super) fn reply(&mut self, guest: GuestId, text: String) {
        self.outbox.entry(guest).or_default().messages.push(text);
    }

    pub(super) fn seated(&self, side: Side) -> Option<(GuestId, &Guest)> {
        self.guests.iter().find(|(_, guest)| guest.seat == Some(side)).map(|(&id, guest)| (id, guest))
    }

    fn enter(&mut self, guest: GuestId, hello: Hello, only_returning: bool) -> Result<(), Code> {
        let digest = hello.token.digest();
        let players = &self.contest.players;
        let owns = |&side: &Side| players[side].as_ref().is_some_and(|player| player.token_digest == digest);
        let free = Side::BOTH.into_iter().find(|&side| players[side].is_none()).filter(|_| !hello.only_watches);
        let seat = match (Side::BOTH.iter().copied().find(owns), free) {
            (Some(own), _) => {
                if let Some((earlier, Guest { is_silent, .. })) = self.seated(own) {
                    if hello.only_if_free && !is_silent {
                        return Err(Code::SeatInUse);
                    }
                    self.dismiss(earlier, Code::Replaced.into());
                }
                Some(own)
            }
            _ if only_returning => return Err(Code::TooFast),
            (None, Some(free)) => {
                let Hello { name, trainer, .. } = hello.clone();
                let player = Player { name, trainer, token_digest: digest, wants_timer: false, has_left: false };
                self.contest.players[free] = Some(player);
                self.is_unsaved = true;
                Some(free)
            }
            (None, None) if self.watchers() >= MOST_WATCHERS => return Err(Code::RoomFull),
            (None, None) => None,
        };
        self.guests.insert(guest, Guest::new(seat));
        let welcome = json!({
            "protocol": VERSION,
            "version": GAME_VERSION,
            "room": self.code.to_string(),
            "side": seat,
            "token": seat.map(|_| hello.token.as_str()),
            "match": self.contest.spec.public_json(),
        });
        self.reply(guest, message("welcome", welcome));
        Ok(())
    }

    /// Only the opener can hold up the start, since two tabs of one window are never both in view.
    fn awaits_opener(&self) -> bool {
        self.contest.stage == Stage::Waiting && self.seated(Side::A).is_some_and(|(_, opener)| opener.is_away)
    }

    fn watchers(&self) -> usize {
        self.guests.values().filter(|guest| guest.seat.is_none()).count()
    }

    fn status(&self, now: Time) -> Status {
        let Self { contest, presence, .. } = self;
        let seconds_until = |time: Time| time.saturating_sub(now).as_secs_f64().ceil() as u32;
        let player = |side: Side| {
            let player = contest.players[side].as_ref()?;
            Some(PlayerStatus {
                name: player.name.clone(),
                trainer: player.trainer.clone(),
                here: presence.is_here(side) && !(side == Side::A && self.awaits_opener()),
                left: player.has_left,
                owes: contest.owes(side),
                wants_timer: player.wants_timer,
                wants_rematch: self.seated(side).is_some_and(|(_, guest)| guest.wants_rematch),
            })
        };
        Status {
            stage: contest.stage,
            players: Side::BOTH.map(player),
            watchers: self.watchers() as u16,
            score: contest.score(),
            winner: contest.winner(),
            seconds_left: presence.deadline(contest).map(seconds_until),
            claim_in: Side::BOTH.into_iter().find_map(|side| presence.claim_time(contest, side)).map(seconds_until),
        }
    }
}

impl Guest {
    fn new(seat: Option<Side>) -> Self {
        Self {
            seat,
            wants_rematch: false,
            allowance: Allowance::for_messages(),
            refusals_for_haste: 0,
            is_away: false,
            is_silent: false,
            told: Told::default(),
            status: None,
        }
    }
}
