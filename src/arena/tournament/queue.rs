//! The order of play. A program plays one battle at a time, so that it has one process, which alone writes its files.
//! A large field is played in tiles of its cross table, so that only a few dozen processes are alive at once.

use std::collections::{BTreeMap, VecDeque};

use super::{ledger::Ledger, schedule::Schedule};

/// The side of a tile, unless there are more threads. A field of up to three times as many is one tile.
const TILE: usize = 12;

/// One deal between two bots, from whichever sides it hasn't been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Job {
    pub(super) bots: [usize; 2],
    pub(super) deal: u64,
}

pub(super) struct Queue {
    deals: u64,
    /// The next job of each pairing in the tile being played. They take turns, so that all get on alike.
    current: VecDeque<Job>,
    later: VecDeque<Vec<Job>>,
    is_program: Vec<bool>,
    is_busy: Vec<bool>,
}

impl Queue {
    pub(super) fn new(schedule: &Schedule, ledger: &Ledger, is_program: Vec<bool>, threads: usize) -> Self {
        let side = TILE.max(threads);
        let side = if is_program.len() <= 3 * side { is_program.len() } else { side };
        let mut tiles = BTreeMap::<_, Vec<_>>::new();
        for &bots in schedule.pairings() {
            let deal = ledger.next_open(0, bots);
            if deal < schedule.deals {
                tiles.entry(bots.map(|bot| bot / side)).or_default().push(Job { bots, deal });
            }
        }
        let is_busy = vec![false; is_program.len()];
        Self {
            deals: schedule.deals,
            current: VecDeque::new(),
            later: tiles.into_values().collect(),
            is_program,
            is_busy,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.current.is_empty() && self.later.is_empty()
    }

    /// The first job whose programs are free. They are busy until they are [released](Self::release).
    pub(super) fn take(&mut self, ledger: &Ledger) -> Option<Job> {
        if self.current.is_empty() {
            self.current = self.later.pop_front()?.into();
        }
        let free = self.current.iter().position(|job| job.bots.iter().all(|&bot| !self.is_busy[bot]))?;
        let job = self.current.remove(free)?;
        let deal = ledger.next_open(job.deal + 1, job.bots);
        if deal < self.deals {
            self.current.push_back(Job { deal, ..job });
        }
        job.bots.into_iter().for_each(|bot| self.is_busy[bot] = self.is_program[bot]);
        Some(job)
    }

    pub(super) fn release(&mut self, job: Job) {
        job.bots.into_iter().for_each(|bot| self.is_busy[bot] = false);
    }

    /// Whether `bot` plays in this tile or the next, and so is worth keeping alive.
    pub(super) fn needs_soon(&self, bot: usize) -> bool {
        self.current.iter().rev().chain(self.later.front().into_iter().flatten()).any(|job| job.bots.contains(&bot))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_large_field_plays_every_deal_once_with_few_programs_alive_and_none_in_two_battles() {
        let schedule = Schedule::new(100, 6);
        let ledger = Ledger::new(100);
        let mut queue = Queue::new(&schedule, &ledger, vec![true; 100], 4);
        let mut played = HashSet::new();
        let mut alive = HashSet::new();
        while !queue.is_empty() {
            let at_once: Vec<_> = (0..4).filter_map(|_| queue.take(&ledger)).collect();
            let bots: HashSet<_> = at_once.iter().flat_map(|job| job.bots).collect();
            assert_eq!(bots.len(), 2 * at_once.len());
            alive.extend(bots);
            assert!(alive.len() <= 4 * TILE, "{}", alive.len());
            for job in at_once {
                assert!(played.insert((job.bots, job.deal)));
                alive.retain(|bot| !job.bots.contains(bot) || queue.needs_soon(*bot));
                queue.release(job);
            }
        }
        assert_eq!((2 * played.len() as u64, alive.len()), (schedule.battles(), 0));
    }
}
