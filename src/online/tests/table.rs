//! A room with a clock that is set by hand, and guests that keep all that they are sent.

use std::{collections::BTreeMap, time::Duration};

use serde_json::{Value, json};

use crate::{
    arena::BotProtocol,
    data::{Stored, from_json},
    online::{
        MatchSpec, RoomCode,
        clock::Time,
        protocol::Hello,
        room::{Contest, GuestId, Input, Room},
    },
    rules::{Dice, Side},
};

pub(super) const TOKENS: [&str; 2] = ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"];

pub(super) struct Table<G: BotProtocol> {
    pub(super) room: Room<G>,
    pub(super) now: Time,
    /// The connection that each seat has, or had last.
    pub(super) seats: [GuestId; 2],
    pub(super) heard: BTreeMap<GuestId, Vec<String>>,
    pub(super) closed: Vec<GuestId>,
    /// As it was last saved.
    pub(super) file: String,
}

pub(super) fn read_contest<G: BotProtocol>(file: &str) -> Result<Contest<G>, crate::data::Problem> {
    from_json(file, Contest::read_fields)
}

impl<G: BotProtocol> Table<G> {
    /// With only its opener.
    pub(super) fn open(spec: Value, secret: u64) -> Self {
        let spec = from_json(&spec.to_string(), MatchSpec::read).unwrap();
        let mut table = Self::of(Contest::new(spec, secret));
        table.connect(Side::A);
        table
    }

    pub(super) fn seated(spec: Value, secret: u64) -> Self {
        let mut table = Self::open(spec, secret);
        table.connect(Side::B);
        table
    }

    /// With nobody connected.
    pub(super) fn of(contest: Contest<G>) -> Self {
        let file = contest.to_json();
        let room = Room::new(RoomCode::parse("ROOM").unwrap(), contest, Time::ZERO);
        Self { room, now: Time::ZERO, seats: [GuestId::MAX; 2], heard: BTreeMap::new(), closed: Vec::new(), file }
    }

    /// As if the server had been killed and started again.
    pub(super) fn restarted(&self) -> Self {
        Self::of(read_contest(&self.file).unwrap())
    }

    pub(super) fn handle(&mut self, input: Input) {
        if let Some(file) = self.room.handle(input, self.now) {
            self.file = file;
        }
        for (guest, mail) in self.room.take_mail(self.now) {
            self.heard.entry(guest).or_default().extend(mail.messages);
            self.closed.extend(mail.is_last.then_some(guest));
        }
    }

    pub(super) fn enter(&mut self, mut hello: Value) -> GuestId {
        hello["protocol"] = 1.into();
        let hello = from_json(&hello.to_string(), |hello| Ok(Hello::read(hello))).unwrap().unwrap();
        let guest = self.heard.len() as GuestId;
        self.handle(Input::Enter { guest, hello, only_returning: false });
        guest
    }

    pub(super) fn connect(&mut self, side: Side) {
        self.seats[side] = self.enter(json!({"name": (["Ann", "Bo"][side]), "token": TOKENS[side]}));
    }

    pub(super) fn watch(&mut self) -> GuestId {
        self.enter(json!({"watch": true}))
    }

    pub(super) fn disconnect(&mut self, side: Side) {
        self.handle(Input::Exit { guest: self.seats[side] });
    }

    /// With a tick whenever the room has asked for one.
    pub(super) fn wait(&mut self, time: Duration) {
        let until = self.now + time;
        while let Some(tick) = self.room.next_tick().filter(|&tick| tick <= until && !self.room.is_closed()) {
            self.now = self.now.max(tick);
            self.handle(Input::Tick);
        }
        self.now = until;
    }

    /// Gives the code, if it is refused.
    pub(super) fn send(&mut self, guest: GuestId, message: &Value) -> Result<(), String> {
        let before = self.heard[&guest].len();
        self.handle(Input::Say { guest, text: message.to_string() });
        let refusal = self.heard[&guest][before..].iter().map(|text| parse(text)).find(|said| said["ask"] == "refused");
        refusal.map_or(Ok(()), |refusal| Err(refusal["code"].as_str().unwrap().to_owned()))
    }

    pub(super) fn command(&mut self, side: Side, command: &str) -> Result<(), String> {
        self.send(self.seats[side], &json!({"do": command}))
    }

    pub(super) fn answer(&mut self, side: Side, choice: impl Into<Value>) -> Result<(), String> {
        let id = self.ask(side).expect("an ask")["id"].clone();
        self.send(self.seats[side], &json!({"id": id, "choice": choice.into()}))
    }

    pub(super) fn all(&self, guest: GuestId, ask: &str) -> Vec<Value> {
        self.heard[&guest].iter().filter(|text| is_kind(text, ask)).map(|text| parse(text)).collect()
    }

    pub(super) fn last(&self, side: Side, ask: &str) -> Value {
        let found = self.heard[&self.seats[side]].iter().rfind(|text| is_kind(text, ask));
        found.map(|text| parse(text)).unwrap_or_default()
    }

    pub(super) fn status(&self, side: Side) -> Value {
        self.last(side, "room")
    }

    pub(super) fn stage(&self) -> String {
        parse(&self.file)["stage"].as_str().unwrap().to_owned()
    }

    /// The one that `side` has yet to answer.
    pub(super) fn ask(&self, side: Side) -> Option<Value> {
        let mut asks = self.heard[&self.seats[side]].iter().rev().map(|text| parse(text));
        let owes = self.status(side)["players"][side as usize]["owes"] == true;
        owes.then(|| asks.find(|said| said["id"].is_u64())).flatten()
    }

    /// Returns whether it had anything to answer.
    pub(super) fn answer_at_random(&mut self, side: Side, dice: &mut Dice) -> bool {
        let Some(ask) = self.ask(side) else { return false };
        assert_eq!(self.answer(side, any_choice(&ask, dice)), Ok(()));
        true
    }

    /// Plays at random until the room's stage is `stage`.
    pub(super) fn play_until(&mut self, stage: &str, dice: &mut Dice) {
        while self.status(Side::A)["stage"] != stage {
            assert!(self.answer_at_random(Side::A, dice) || self.answer_at_random(Side::B, dice), "{}", self.stage());
        }
    }

    pub(super) fn line_up(&mut self) {
        for side in Side::BOTH {
            assert_eq!(self.answer(side, [1, 2, 3, 4, 5, 6]), Ok(()));
        }
    }
}

pub(super) fn any_choice(ask: &Value, dice: &mut Dice) -> Value {
    let mut lineup = [1, 2, 3, 4, 5, 6];
    dice.shuffle(&mut lineup);
    ask["legal"].as_array().map_or(lineup.into(), |legal| legal[dice.below(legal.len() as u32) as usize].clone())
}

pub(super) fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

pub(super) fn is_kind(text: &str, ask: &str) -> bool {
    text.starts_with(&format!(r#"{{"ask":"{ask}""#))
}

pub(super) fn refused(code: &str) -> Result<(), String> {
    Err(code.to_owned())
}

pub(super) fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}
