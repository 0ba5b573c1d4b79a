//! What a room does with each thing that a guest says.

use serde_json::json;

use super::{GuestId, Room, news::accepted};
use crate::{
    arena::BotProtocol,
    data::{Node, from_json},
    online::{
        clock::Time,
        protocol::{Answer, Code, Command, Refusal, Request, Stage, message},
    },
    rules::Side,
};

/// A guest that has been told this often to slow down is sent away.
const MOST_REFUSALS_FOR_HASTE: u32 = 100;

impl<G: BotProtocol> Room<G> {
    pub(super) fn hear(&mut self, id: GuestId, text: &str, now: Time) {
        let Some(seat) = self.guests.get(&id).map(|guest| guest.seat) else { return };
        let heard =
            from_json(text, |message| Ok(Request::read(message).map(|request| self.grant(id, seat, request, now))));
        let refusal = match heard.flatten() {
            Ok(Ok(())) => return,
            Ok(Err(refusal)) => refusal,
            Err(problem) => self.spend(id, now).err().unwrap_or(problem.into()),
        };
        let Some(guest) = self.guests.get_mut(&id) else { return };
        guest.refusals_for_haste += u32::from(refusal.code == Code::TooFast);
        if guest.refusals_for_haste > MOST_REFUSALS_FOR_HASTE {
            self.dismiss(id, refusal);
        } else {
            self.reply(id, refusal.to_message());
        }
    }

    /// Whatever moves the match on costs nothing, so that no bot is too quick for it.
    fn grant(&mut self, id: GuestId, seat: Option<Side>, request: Request, now: Time) -> Result<(), Refusal> {
        let has_offered = self.guests.get(&id).is_some_and(|guest| guest.wants_rematch);
        let moved_on = match request {
            Request::Answer(ask, answer) => self.answer(id, seat, ask, answer),
            Request::Command(Command::Rematch) if has_offered => return self.spend(id, now),
            Request::Command(command @ (Command::Resign | Command::Leave | Command::Claim | Command::Rematch)) => {
                self.obey(id, seat, command, now).map_err(Refusal::from)
            }
            Request::Command(command) => {
                self.spend(id, now)?;
                return self.obey(id, seat, command, now).map_err(Refusal::from);
            }
        };
        moved_on.or_else(|refusal| self.spend(id, now).and(Err(refusal)))
    }

    fn spend(&mut self, id: GuestId, now: Time) -> Result<(), Refusal> {
        let is_allowed = self.guests.get_mut(&id).is_some_and(|guest| guest.allowance.spend(now));
        if is_allowed { Ok(()) } else { Err(Code::TooFast.into()) }
    }

    fn answer(&mut self, id: GuestId, seat: Option<Side>, ask: u64, answer: Node) -> Result<(), Refusal> {
        let side = seat.ok_or(Code::NoSeat)?;
        if ask != self.contest.id || !self.contest.owes(side) {
            return Err(Code::StaleId.into());
        }
        let illegal = |problem| Refusal::because(Code::IllegalChoice, &problem);
        let answer = Answer::read(answer, self.contest.stage, &self.contest.spec.matchup.pool).map_err(illegal)?;
        let receipt = accepted(ask, &answer);
        self.contest.seal(side, answer).map_err(illegal)?;
        self.contest.advance();
        self.is_unsaved = true;
        self.reply(id, receipt);
        Ok(())
    }

    fn obey(&mut self, id: GuestId, seat: Option<Side>, command: Command, now: Time) -> Result<(), Code> {
        match command {
            Command::Ping => self.reply(id, message("pong", json!({}))),
            Command::Away | Command::Back => {
                self.guests.entry(id).and_modify(|guest| guest.is_away = command == Command::Away);
            }
            _ => return self.obey_player(id, seat, command, now),
        }
        Ok(())
    }

    fn obey_player(&mut self, id: GuestId, seat: Option<Side>, command: Command, now: Time) -> Result<(), Code> {
        let side = seat.filter(|&side| !self.contest.has_left(side)).ok_or(Code::NoSeat)?;
        let can_claim = self.presence.claim_time(&self.contest, side).is_some_and(|time| now >= time);
        let can_rematch = self.contest.stage == Stage::Over && !self.contest.has_left(side.foe());
        let is_offered = self.seated(side.foe()).is_some_and(|(_, foe)| foe.wants_rematch);
        match command {
            Command::Resign if self.contest.is_fighting() => self.contest.resign(side),
            Command::Claim if can_claim => self.contest.concede(side.foe()),
            Command::Rematch if can_rematch && is_offered => {
                self.guests.values_mut().for_each(|guest| guest.wants_rematch = false);
                self.contest.begin();
            }
            // An offer lasts only as long as its connection, so there is nothing to save.
            Command::Rematch if can_rematch => {
                self.guests.entry(id).and_modify(|guest| guest.wants_rematch = true);
                return Ok(());
            }
            Command::Leave => self.leave(id, side),
            Command::TimerOn | Command::TimerOff => {
                self.contest.players[side]
                    .iter_mut()
                    .for_each(|player| player.wants_timer = command == Command::TimerOn);
            }
            _ => return Err(Code::NotNow),
        }
        self.is_unsaved = true;
        Ok(())
    }

    fn leave(&mut self, id: GuestId, side: Side) {
        let was_waiting = self.contest.stage == Stage::Waiting;
        if was_waiting && side == Side::B {
            // Someone else may have the seat.
            self.contest.players[side] = None;
            self.guests.entry(id).and_modify(|guest| guest.seat = None);
            return;
        }
        if self.contest.is_under_way() {
            self.contest.concede(side);
        }
        self.contest.players[side].iter_mut().for_each(|player| player.has_left = true);
        self.guests.values_mut().for_each(|guest| guest.wants_rematch = false);
        self.is_closed = was_waiting || self.contest.has_left(side.foe());
    }
}
