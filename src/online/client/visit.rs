//! One visit to a room: getting in, staying in, and seeing each answer through to the server.

use std::time::Duration;

use serde_json::Value;
use web_time::Instant;

use super::{Entry, Event, Failure, Milestone, Visitor, asks::Asks, connection::Connection, seat::SeatKey};
use crate::{
    data::{FileFormat, Node, Parsed, Problem, Ticket, from_json, read_any_record},
    lang::phrase,
    online::{
        Link, RoomCode,
        protocol::{Answer, AnyMatchSpec, Code, Command, Hello, MOST_MESSAGE_BYTES, Refusal, Stage, Status},
    },
    rules::{Side, either},
    store::Store,
};

pub(crate) struct Client {
    pub(crate) link: Link,
    /// Known once the server has let it in.
    pub(crate) spec: Option<AnyMatchSpec>,
    /// `None` for a watcher.
    pub(crate) side: Option<Side>,
    /// Why it is trying to connect again.
    pub(crate) trouble: Option<Problem>,
    pub(crate) failure: Option<Failure>,
    status: Option<(Status, Instant)>,
    visitor: Visitor,
    store: Store,
    key: SeatKey,
    /// To try, if another window has the seat that `key` is for.
    other_keys: Vec<SeatKey>,
    /// Yet to be passed on.
    warnings: Vec<Problem>,
    new_match: Option<Value>,
    only_watches: bool,
    only_if_free: bool,
    connection: Connection,
    is_in: bool,
    asks: Asks,
    last_replay: u32,
    has_left: bool,
}

impl Client {
    /// Nothing is sent until it is polled.
    pub(crate) fn new(link: Link, entry: Entry, visitor: Visitor, store: Store) -> Self {
        let only_watches = matches!(entry, Entry::Watch);
        // A person can be asked whether to take their seat from another window. A bot's lock says that it is free.
        let only_if_free = matches!(entry, Entry::Join) && visitor.trainer.is_some();
        let new_match = if let Entry::Open(spec) = &entry { Some(either!(spec, spec => spec.to_json())) } else { None };
        let (mut keys, warnings) = match entry {
            Entry::Join => SeatKey::stored(&store, &link, visitor.bot()),
            Entry::Return(ticket) => (vec![SeatKey::of(ticket)], Vec::new()),
            Entry::Open(_) | Entry::Watch => Default::default(),
        };
        Self {
            link,
            spec: None,
            side: None,
            trouble: None,
            failure: None,
            status: None,
            key: keys.pop().unwrap_or_else(|| SeatKey::fresh(&store)),
            other_keys: keys,
            visitor,
            store,
            warnings,
            new_match,
            only_watches,
            only_if_free,
            connection: Connection::new(),
            is_in: false,
            asks: Asks::default(),
            last_replay: 0,
            has_left: false,
        }
    }

    /// Takes in one message, waiting up to `patience` for it.
    pub(crate) fn poll(&mut self, patience: Duration) -> Option<Event> {
        if self.failure.is_some() {
            return None;
        }
        if let Some(problem) = self.warnings.pop() {
            return Some(Event::Warning(problem));
        }
        if self.connection.is_due() {
            return Some(self.connect());
        }
        Some(match self.connection.receive(&self.link, patience)? {
            Ok(text) => from_json(&text, |message| self.hear(message, &text)).unwrap_or_else(|problem| {
                self.give_up(problem);
                Event::Changed
            }),
            Err(problem) => {
                self.lose(problem, None);
                Event::Changed
            }
        })
    }

    pub(crate) fn status(&self) -> Option<&Status> {
        self.status.as_ref().map(|(status, _)| status)
    }

    /// What one of the status's clocks reads by now.
    pub(crate) fn seconds(&self, clock: impl FnOnce(&Status) -> Option<u32>) -> Option<u32> {
        let (status, heard) = self.status.as_ref().filter(|_| self.is_in)?;
        Some(clock(status)?.saturating_sub(heard.elapsed().as_secs() as u32))
    }

    pub(crate) fn is_in(&self) -> bool {
        self.is_in
    }

    pub(crate) fn has_ticket(&self) -> bool {
        self.key.is_proven && self.key.ticket().is_some()
    }

    /// The stage of an ask that this client has yet to answer.
    pub(crate) fn owes(&self) -> Option<Stage> {
        let status = self.status().filter(|_| self.asks.owed().is_some() && self.failure.is_none())?;
        Some(status.stage)
    }

    /// It is kept until the server has it, however often the connection drops.
    pub(crate) fn answer<G: FileFormat>(&mut self, answer: &Answer<G>) -> Result<(), Problem> {
        let Some(id) = self.asks.owed() else { return Ok(()) };
        let text = fitting(answer.to_json(id).to_string())?;
        if self.is_in {
            self.connection.send(text.clone());
        }
        self.asks.give(id, text);
        Ok(())
    }

    /// Does nothing while it is out of the room.
    pub(crate) fn command(&mut self, command: Command) {
        if self.is_in {
            self.connection.send(command.to_message());
        }
    }

    /// Gives up the seat, and its ticket.
    pub(crate) fn leave(&mut self) {
        if self.side.is_some() {
            self.command(Command::Leave);
        }
        self.has_left = true;
        self.key.discard();
    }

    /// After a failure. It takes its seat from any other window.
    pub(crate) fn retry(&mut self) {
        self.failure = None;
        self.only_if_free = false;
        self.connection = Connection::new();
    }

    /// The same, but as a newcomer. The ticket is left to the window that has the seat.
    pub(crate) fn retry_as_another(&mut self) {
        self.key = SeatKey::fresh(&self.store);
        self.retry();
    }

    /// For a message that makes no sense.
    pub(crate) fn give_up(&mut self, problem: Problem) {
        self.fail(problem.and([phrase!("online-not-understood")]), None);
    }

    fn connect(&mut self) -> Event {
        // First, so that a seat that is given can't be lost with the welcome.
        let kept = self.keep_ticket();
        let hello = Hello {
            name: self.visitor.name.clone(),
            trainer: self.visitor.trainer.clone(),
            token: self.key.token.clone(),
            only_watches: self.only_watches,
            only_if_free: self.only_if_free,
        };
        match fitting(hello.to_message(self.new_match.as_ref())) {
            Ok(hello) => self.connection.open(&self.link, hello),
            Err(problem) => self.fail(problem, None),
        }
        kept
    }

    fn hear(&mut self, message: Node, text: &str) -> Parsed<Event> {
        match message.get("ask")?.raw_text()? {
            "welcome" => return self.enter(message),
            "room" => return self.take_status(message),
            "refused" => return Ok(self.take_refusal(Refusal::read(message)?)),
            "picks" | "battle" => return Ok(Event::Story(text.to_owned())),
            "end" => return self.take_replay(message),
            "accepted" => {
                self.asks.note_accepted();
                self.connection.note_success();
            }
            _ => {
                if let Some(id) = message.optional("id", |id| id.whole(0..=u64::MAX))?
                    && let Some(answer) = self.asks.hear(id)
                {
                    self.connection.send(answer.to_owned());
                }
            }
        }
        Ok(Event::Changed)
    }

    fn enter(&mut self, welcome: Node) -> Parsed<Event> {
        let room = welcome.get("room")?;
        self.link.room = Some(RoomCode::parse(room.raw_text()?).ok_or_else(|| room.problem(phrase!("online-lost")))?);
        let side = welcome.nullable("side", |side| side.one_of(&Side::BOTH, Side::id))?;
        let is_first = self.spec.is_none();
        if is_first {
            self.spec = Some(AnyMatchSpec::read_spec(welcome.get("match")?)?);
        }
        self.side = side;
        self.key.is_proven = side.is_some();
        self.only_watches = side.is_none();
        self.only_if_free = false;
        self.other_keys.clear();
        self.new_match = None;
        self.trouble = None;
        self.is_in = true;
        // A server that can't save an answer lets its sender in again, and must not be hammered.
        if !self.asks.is_in_flight() {
            self.connection.note_success();
        }
        if side.is_none() {
            self.key.discard();
        }
        if is_first {
            self.visitor.tell(&Milestone::Entered(&self.link, side));
        }
        Ok(self.keep_ticket())
    }

    fn take_status(&mut self, message: Node) -> Parsed<Event> {
        let status: Status =
            message.deserialize().map_err(|error| Problem::new(phrase!("online-detail", detail = error)))?;
        let owes = self.side.is_some_and(|side| status.is(side, |player| player.owes));
        self.asks.hear_status(owes);
        let has_ended = status.stage == Stage::Over && self.status().is_none_or(|before| before.stage != Stage::Over);
        if has_ended {
            self.visitor.tell(&Milestone::MatchOver(&status));
        }
        self.status = Some((status, Instant::now()));
        Ok(self.keep_ticket())
    }

    fn take_replay(&mut self, end: Node) -> Parsed<Event> {
        let number = end.get("number")?.whole(1..=u32::MAX)?;
        if std::mem::replace(&mut self.last_replay, number) == number {
            return Ok(Event::Changed);
        }
        let mut record = read_any_record(end.get("replay")?)?;
        // A stranger's replay must not pass for a save, nor name a command.
        either!(&mut record, record => record.make_anonymous());
        self.visitor.tell(&Milestone::BattleOver(&record));
        Ok(Event::Replay(Box::new(record)))
    }

    fn take_refusal(&mut self, refusal: Refusal) -> Event {
        match refusal.code {
            Code::SeatInUse if let Some(key) = self.other_keys.pop() => {
                self.key = key;
                self.connection = Connection::new();
            }
            Code::StaleId => {}
            Code::NotSaved => self.lose(refusal.problem(), Some(refusal.code)),
            code if !self.is_in && code.is_passing() => self.lose(refusal.problem(), Some(code)),
            code @ (Code::Replaced | Code::NoRoom) => self.fail(refusal.problem(), Some(code)),
            code if !self.is_in => self.fail(refusal.problem(), Some(code)),
            code => {
                if code == Code::IllegalChoice {
                    self.asks.note_illegal();
                }
                return Event::Refused(refusal);
            }
        }
        Event::Changed
    }

    /// It keeps trying only if it has been in the room before.
    fn lose(&mut self, problem: Problem, code: Option<Code>) {
        if self.spec.is_none() && !self.key.is_proven {
            return self.fail(problem, code);
        }
        self.connection.close();
        if self.trouble.is_none() {
            self.visitor.tell(&Milestone::Lost(&problem));
        }
        self.is_in = false;
        self.trouble = Some(problem);
    }

    fn fail(&mut self, problem: Problem, code: Option<Code>) {
        self.connection.close();
        self.is_in = false;
        self.trouble = None;
        self.failure = Some(Failure { problem, code });
        if !self.key.is_proven {
            self.key.discard();
        }
    }

    fn keep_ticket(&mut self) -> Event {
        if self.link.room.is_none() || self.only_watches || self.has_left {
            return Event::Changed;
        }
        let before = self.key.ticket();
        let foe = self.side.zip(self.status()).and_then(|(side, status)| status.player(side.foe()));
        let is_over = self.status().map(|status| status.stage == Stage::Over);
        let ticket = Ticket {
            link: self.link.to_string(),
            token: self.key.token.as_str().to_owned(),
            bot: self.visitor.bot().map(str::to_owned),
            is_hosted: self.visitor.is_host || before.is_some_and(|ticket| ticket.is_hosted),
            foe: foe.map(|foe| foe.name.clone()).or_else(|| before?.foe.clone()),
            is_over: is_over.or(before.map(|ticket| ticket.is_over)).unwrap_or_default(),
        };
        self.key.keep(ticket).map_or_else(Event::Warning, |()| Event::Changed)
    }
}

fn fitting(message: String) -> Result<String, Problem> {
    if message.len() <= MOST_MESSAGE_BYTES { Ok(message) } else { Err(Refusal::from(Code::TooBig).problem()) }
}
