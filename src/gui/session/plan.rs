//! What is to be played, and by whom.

use std::sync::Arc;

use super::online::Corners;
use crate::{
    ai::Ai,
    career::Keepsake,
    data::{Challenge, FileFormat, Matchup, Record, Seat, challenge},
    gui::art::Venue,
    rules::{Classic, Game, Side},
};

#[derive(Clone)]
pub(crate) struct Plan<G: Game> {
    pub(crate) matchup: Matchup<G>,
    pub(crate) seats: [Seat; 2],
    /// Whether two people each have their own keys, rather than taking turns at the screen.
    pub(crate) shared_keys: bool,
    pub(crate) best_of_three: bool,
    pub(crate) purpose: Purpose<G>,
    pub(crate) venue: Venue,
}

#[derive(Clone)]
pub(crate) enum Purpose<G: Game> {
    Contest,
    /// Taken up from the middle of another battle, so it counts for nothing.
    Practice,
    /// A challenge's trick, played for the viewer against each AI in turn.
    Showcase,
    Replay(Arc<Record<G>>),
    /// A bout of the Career's run, which keeps its save.
    Career(Wager),
    /// It is refereed on a server, which keeps it.
    Online(Corners),
}

/// What a run brings to a bout besides its scrappers, and what the bout means for it.
#[derive(Clone)]
pub(crate) struct Wager {
    /// With the box's rule.
    pub(crate) keepsakes: Vec<&'static Keepsake>,
    pub(crate) pennies: u16,
    pub(crate) lives: u8,
    pub(crate) read_pay: u16,
    /// Besides the reads.
    pub(crate) pay_for_a_win: u16,
    pub(crate) pay_for_a_defeat: u16,
}

/// Who is at the screen. It follows from the plan, and is worked out only here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// One person, on this side.
    Solo(Side),
    /// Two people who take turns at the screen.
    HandOver,
    /// Two people, each with their own keys.
    OwnKeys,
    Exhibition,
    Replay,
}

impl Mode {
    pub(crate) fn is_watched(self) -> bool {
        matches!(self, Self::Exhibition | Self::Replay)
    }

    pub(crate) fn is_hot_seat(self) -> bool {
        matches!(self, Self::HandOver | Self::OwnKeys)
    }

    /// Whose name and trainer, of the two in the settings, a person on `side` has.
    pub(crate) fn player(self, side: Side) -> Side {
        if self.is_hot_seat() { side } else { Side::A }
    }
}

impl<G: Game> Plan<G> {
    pub(crate) fn new(matchup: Matchup<G>, seats: [Seat; 2]) -> Self {
        let venue = matchup.challenge.map_or(Venue::Village, |challenge| Venue::LitBy(&challenge.host));
        Self { matchup, seats, shared_keys: false, best_of_three: false, purpose: Purpose::Contest, venue }
    }

    pub(crate) fn mode(&self) -> Mode {
        match (&self.purpose, &self.seats) {
            (Purpose::Replay(_), _) => Mode::Replay,
            (Purpose::Online(corners), _) => corners.own.map_or(Mode::Exhibition, Mode::Solo),
            (_, [Seat::Person, Seat::Person]) if self.shared_keys => Mode::OwnKeys,
            (_, [Seat::Person, Seat::Person]) => Mode::HandOver,
            (_, [Seat::Person, _]) => Mode::Solo(Side::A),
            (_, [_, Seat::Person]) => Mode::Solo(Side::B),
            _ => Mode::Exhibition,
        }
    }

    /// The whole of the replay that is being watched.
    pub(super) fn replay(&self) -> Option<&Record<G>> {
        if let Purpose::Replay(record) = &self.purpose { Some(record) } else { None }
    }
}

impl<G: FileFormat> Plan<G> {
    /// A plan with the rules and teams of `record`.
    pub(super) fn like(record: &Record<G>, seats: [Seat; 2]) -> Self {
        let teams = Side::BOTH.map(|side| Some(record.setup.team(side).cloned().collect()));
        let challenge = record.challenge.as_deref().and_then(|id| challenge(id).ok());
        Self::new(Matchup { teams, challenge, ..Matchup::new(record.setup.rules) }, seats)
    }

    pub(super) fn of_replay(record: Record<G>) -> Self {
        let plan = Self::like(&record, record.seats.clone().unwrap_or([Seat::Person, Seat::Person]));
        Self { purpose: Purpose::Replay(Arc::new(record)), ..plan }
    }

    /// Plays on from the middle of `record`. If nobody was playing, a person takes `side`.
    pub(super) fn practice(&self, record: &Record<G>, side: Side) -> Self {
        let usual_ai = if record.challenge.is_some() { Ai::Simple } else { Ai::MASTER };
        let seats = match (self.mode(), &self.seats[side.foe()]) {
            _ if let Purpose::Online(corners) = &self.purpose => {
                corners.own.unwrap_or(side).pair(Seat::Person, Seat::Ai(usual_ai))
            }
            (Mode::Replay, rival @ Seat::Rival(_)) => side.pair(Seat::Person, rival.clone()),
            // A program that a file names is never started unasked.
            (Mode::Replay, seat) => side.pair(Seat::Person, Seat::Ai(seat.ai().unwrap_or(usual_ai))),
            (Mode::Exhibition, seat) => side.pair(Seat::Person, seat.clone()),
            _ => self.seats.clone(),
        };
        Self {
            shared_keys: self.shared_keys,
            purpose: Purpose::Practice,
            venue: self.venue,
            ..Self::like(record, seats)
        }
    }
}

impl Plan<Classic> {
    /// A challenge's trick against `rival`.
    pub(crate) fn showcase(challenge: &'static Challenge, rival: Ai) -> Self {
        let seats = [challenge.stand_in(), rival].map(Seat::Ai);
        Self { purpose: Purpose::Showcase, ..Self::new(Matchup::of_challenge(challenge), seats) }
    }
}
