//! What a guest has yet to be told. It is worked out from how the room stands, so a guest that has just come back is
//! told in the same way as one that never left. Nothing else is sent but replies.

use serde_json::{Value, json};

use super::{Contest, fight::Fight, remote_seat::Asker};
use crate::{
    arena::BotProtocol,
    data::Draft,
    online::protocol::{Answer, BattleUpdate, Stage, draft_json, message},
    rules::{Redaction, Side},
};

/// What one connection has been told.
#[derive(Clone, Debug, Default)]
pub(super) struct Told {
    /// The id for which it has had all that there is.
    id: Option<u64>,
    battle: u32,
    turns: usize,
    teams: Option<Revealed>,
    has_end: bool,
}

/// How much of the line-ups is out.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Revealed {
    Nothing,
    UpTo([usize; 2]),
    All,
}

impl Told {
    /// `seat` is `None` for a watcher.
    pub(super) fn catch_up<G: BotProtocol>(&mut self, contest: &Contest<G>, seat: Option<Side>) -> Vec<String> {
        let mut messages = Vec::new();
        if self.id.replace(contest.id) == Some(contest.id) {
            return messages;
        }
        messages.extend(contest.draft.as_ref().map(|draft| message("picks", draft_json(draft))));
        if let Some(fight) = &contest.fight {
            self.tell_battle(contest, fight, seat, &mut messages);
        }
        match seat.map(|side| (side, &contest.answers[side])) {
            Some((_, Some(pending))) => messages.push(accepted(contest.id, pending)),
            Some((side, None)) if contest.owes(side) => ask(contest, side, &mut messages),
            _ => {}
        }
        messages
    }

    fn tell_battle<G: BotProtocol>(
        &mut self,
        contest: &Contest<G>,
        fight: &Fight<G>,
        seat: Option<Side>,
        messages: &mut Vec<String>,
    ) {
        if self.battle != contest.battles {
            *self = Self { id: self.id, battle: contest.battles, ..Self::default() };
            if let Some(side) = seat {
                _ = fight.seat(side, seat_seed(contest, side)).greet(&mut Asker { id: contest.id, messages });
            }
        }
        if self.has_end {
            return;
        }
        let state = &fight.battle.state;
        let present = Side::BOTH.map(|side| seat == Some(side));
        let lining_up = contest.stage == Stage::Lineup;
        let (revealed, redaction) = match fight.ending() {
            Some(_) => (Revealed::All, Redaction::NONE),
            None if lining_up => (Revealed::Nothing, Redaction::before_lineup(present)),
            None => {
                let out = Side::BOTH.map(|side| if G::SECRET_LINEUP { G::active_slot(state, side) } else { 0 });
                (Revealed::UpTo(out), Redaction::during::<G>(state, present))
            }
        };
        let teams_are_news = self.teams.replace(revealed) != Some(revealed);
        let update = BattleUpdate {
            number: contest.battles,
            score: contest.earlier,
            lining_up,
            setup: teams_are_news.then(|| redaction.apply(&fight.battle.setup, state).setup),
            from: self.turns,
            turns: fight.turns[self.turns..].to_vec(),
        };
        self.turns = fight.turns.len();
        messages.push(message("battle", update.to_json()));
        if let Some(ending) = fight.ending() {
            self.has_end = true;
            let result = seat.map(|side| ending.outcome().result_for(side));
            let replay = fight.record.to_value();
            let end = json!({"number": contest.battles, "result": result, "turns": G::turn(state), "replay": replay});
            messages.push(message("end", end));
        }
    }
}

/// It has no `id`, which would make it an ask.
pub(super) fn accepted<G: BotProtocol>(id: u64, answer: &Answer<G>) -> String {
    message("accepted", json!({"answered": id, "choice": answer.choice_json()}))
}

fn ask<G: BotProtocol>(contest: &Contest<G>, side: Side, messages: &mut Vec<String>) {
    let id = contest.id;
    let seat = contest.fight.as_ref().map(|fight| fight.seat(side, 0));
    let simply = |ask, legal: Value| message(ask, json!({"id": id, "legal": legal}));
    match (contest.stage, seat) {
        (Stage::Lineup, Some(seat)) => _ = seat.ask_lineup(&mut Asker { id, messages }),
        (Stage::Battle, Some(seat)) => _ = seat.ask_choice(&mut Asker { id, messages }),
        (Stage::Teams, _) => messages.push(simply("team", json!(["dealt"]))),
        (Stage::Draft, _) => {
            messages.push(simply("pick", contest.draft.iter().flat_map(Draft::free).map(|place| place + 1).collect()));
        }
        _ => messages.push(simply("next-battle", json!(["ready"]))),
    }
}

/// Chance for a bot's own use. It comes from the seat's token, and so has nothing to do with the dice.
fn seat_seed<G: BotProtocol>(contest: &Contest<G>, side: Side) -> u64 {
    let digits = contest.players[side].as_ref().and_then(|player| player.token_digest.get(..16));
    digits.and_then(|digits| u64::from_str_radix(digits, 16).ok()).unwrap_or_default() ^ u64::from(contest.battles)
}
