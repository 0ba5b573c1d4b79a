//! Shares numbered battles out among threads, and stops them all on Ctrl-C.

use std::{
    convert::Infallible,
    ops::Range,
    panic,
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::{Duration, Instant},
};

use super::Limits;
use crate::{ai::is_interrupted, data::Record, rules::Game};

/// Chunks grow until they take this long: cheap battles then share a counter update, and slow ones
/// still spread evenly.
const CHUNK_TIME: Duration = Duration::from_millis(2);

/// How to run a series, or each pairing of a tournament.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RunOptions {
    pub(crate) battles: u64,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) limits: Limits,
}

/// Takes a finished battle, with its number from 0 and the places of its two bots among those given.
type Keeper<'a, G, E> = dyn Fn(u64, [usize; 2], &Record<G>) -> Result<(), E> + Sync + 'a;

/// What the caller hears of a run while it lasts, from any of its threads.
pub(crate) struct Watch<'a, G: Game, E> {
    /// Told how many more battles are done.
    pub(crate) progress: &'a (dyn Fn(u64) + Sync),
    /// Without one, no battle is recorded. An error ends the run.
    pub(crate) keeper: Option<&'a Keeper<'a, G, E>>,
}

impl<G: Game, E> Watch<'_, G, E> {
    pub(crate) fn quiet() -> Self {
        Self { progress: &|_| {}, keeper: None }
    }
}

/// Makes a worker for each of up to `threads` threads, then has them play every number below `battles`.
/// All are made first, so that a bot that can't start fails before any battle.
pub(crate) fn share_out<W: Send, E: Send>(
    battles: u64,
    threads: usize,
    new_worker: impl Fn() -> Result<W, E>,
    work: impl Fn(&mut W, Range<u64>) -> Result<(), E> + Sync,
) -> Result<Vec<W>, E> {
    let workers: Vec<W> = (0..battles.min(threads as u64).max(1)).map(|_| new_worker()).collect::<Result<_, _>>()?;
    let next = AtomicU64::new(0);
    let run_worker = |mut worker: W| {
        let mut size = 1;
        loop {
            let first = next.fetch_add(size, Ordering::Relaxed);
            let began = Instant::now();
            if first >= battles || is_interrupted() {
                return Ok(worker);
            }
            work(&mut worker, first..battles.min(first + size))
                .inspect_err(|_| next.store(battles, Ordering::Relaxed))?;
            size = if began.elapsed() < CHUNK_TIME { size * 2 } else { size.div_ceil(2) };
        }
    };
    thread::scope(|scope| {
        let threads: Vec<_> = workers.into_iter().map(|worker| scope.spawn(|| run_worker(worker))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    })
}

/// What `job` makes of each of `items`, in their order. After an interruption some may be missing.
pub(crate) fn map_on_threads<T: Sync, R: Send>(items: &[T], threads: usize, job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let new_worker = || Ok::<_, Infallible>(Vec::new());
    let Ok(parts) = share_out(items.len() as u64, threads, new_worker, |done, places| {
        done.extend(places.map(|place| (place, job(&items[place as usize]))));
        Ok(())
    });
    let mut done: Vec<_> = parts.into_iter().flatten().collect();
    done.sort_by_key(|&(place, _)| place);
    done.into_iter().map(|(_, made)| made).collect()
}
