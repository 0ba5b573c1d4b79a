//! Puts each finished battle into a tournament's folder.

use std::sync::{Mutex, PoisonError};

use super::field::{Field, Member};
use crate::{
    arena::{
        Schedule,
        folder::{Folder, Loss},
    },
    cli::runs::replay_text,
    data::{FileFormat, Played, Problem, Record},
    lang::{Lang, t},
    rules::{Forfeit, Side},
    text,
};

pub(super) struct Keeper<'a> {
    folder: &'a Folder,
    players: Vec<&'a Member>,
    schedule: &'a Schedule,
    salt: u64,
    lang: Lang,
    results: Mutex<Vec<Played>>,
}

impl<'a> Keeper<'a> {
    pub(super) fn new(
        folder: &'a Folder,
        field: &'a Field,
        schedule: &'a Schedule,
        earlier: &[Played],
        seed: u64,
        lang: Lang,
    ) -> Self {
        let players = field.playing().collect();
        let keeper = Self { folder, players, schedule, salt: Loss::salt(seed), lang, results: Mutex::default() };
        for played in earlier {
            for side in Side::BOTH {
                if let Some((folder, loss)) =
                    keeper.players[played.seats[side]].folder.as_ref().zip(keeper.loss(played, side))
                {
                    folder.recall(loss);
                }
            }
        }
        field.0.iter().flat_map(|member| &member.folder).for_each(|folder| folder.remove_stale_replays());
        keeper
    }

    /// Those of this run.
    pub(super) fn into_results(self) -> Vec<Played> {
        self.results.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// The battle is counted last, so that a kill loses neither it nor its replay.
    pub(super) fn keep<G: FileFormat>(
        &self,
        number: u64,
        seats: [usize; 2],
        record: &Record<G>,
    ) -> Result<(), Problem> {
        let Some(played) = Played::of(self.schedule.deal(number), seats, record) else { return Ok(()) };
        let members = seats.map(|place| self.players[place]);
        for side in Side::BOTH {
            let Some((folder, loss)) = members[side].folder.as_ref().zip(self.loss(&played, side)) else { continue };
            folder.keep_loss(loss, || self.replay(record, members, side, loss))?;
            if let Some(fault) = played.fault_of(side) {
                folder.keep_last_lines(fault.kind)?;
                let fault = text::fault(self.lang, fault);
                let line = t!(self.lang, "out-log-forfeit", deal = played.deal + 1, fault = fault);
                folder.note(&line)?;
            }
        }
        self.folder.add(&Played { seats: members.map(|member| member.key), ..played.clone() })?;
        self.results.lock().unwrap_or_else(PoisonError::into_inner).push(played);
        Ok(())
    }

    fn loss(&self, played: &Played, side: Side) -> Option<Loss> {
        Loss::of(played, side, played.seats.map(|place| self.players[place].key), self.salt)
    }

    /// The replay as `side` may have it: with nothing that another's program said, and no classmate's name.
    fn replay<G: FileFormat>(&self, record: &Record<G>, members: [&Member; 2], side: Side, loss: Loss) -> String {
        let mut record = record.clone();
        let foe = members[side.foe()];
        if foe.is_entry() {
            record.names[side.foe()] = t!(self.lang, "out-classmate", alias = loss.alias());
        }
        if foe.program().is_some() && (foe.is_entry() || members[side].is_entry()) {
            record.rows.iter_mut().for_each(|row| row.notes[side.foe()] = Default::default());
            if let Some(forfeit) = &record.forfeit {
                let mut faults = Side::BOTH.map(|side| forfeit.fault_of(side).cloned());
                faults[side.foe()].iter_mut().for_each(|fault| fault.detail.clear());
                record.forfeit = Forfeit::of(faults);
            }
        }
        match members.map(|member| member.bot.as_ref()) {
            [Some(a), Some(b)] => replay_text(&record, [a, b], self.lang),
            _ => record.to_json(),
        }
    }
}
