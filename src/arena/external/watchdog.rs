//! A thread that kills a confined bot whose processes together use too much.

use std::{
    io,
    sync::{Arc, Mutex, OnceLock, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

use super::{
    process_group::ProcessGroup,
    usage::{Task, members, processes},
};
use crate::{
    arena::confinement::{MOST_TASKS, disk_fault, memory_fault},
    data::Sandbox,
    rules::{Fault, FaultKind},
};

const SHORTEST_REST: Duration = Duration::from_millis(200);
const LONGEST_REST: Duration = Duration::from_secs(2);
/// It rests this many times as long as it worked, so that a big class isn't slowed.
const REST_RATIO: u32 = 50;

/// `None` until the thread has started.
static WATCHED: Mutex<Option<Vec<Weak<Watched>>>> = Mutex::new(None);

/// A bot that is watched for as long as this lives.
pub(super) struct Watched {
    group: Arc<ProcessGroup>,
    sandbox: Arc<Sandbox>,
    /// Its processor time at the last look. A bot that hasn't run since can't have grown.
    ticks: Mutex<Option<u64>>,
    breach: OnceLock<Fault>,
}

impl Watched {
    pub(super) fn new(group: Arc<ProcessGroup>, sandbox: Arc<Sandbox>) -> io::Result<Arc<Self>> {
        let watched = Arc::new(Self { group, sandbox, ticks: Mutex::new(None), breach: OnceLock::new() });
        let mut all = WATCHED.lock().unwrap_or_else(PoisonError::into_inner);
        if all.is_none() {
            thread::Builder::new().spawn(patrol)?;
        }
        let all = all.get_or_insert_default();
        all.retain(|watched| watched.strong_count() > 0);
        all.push(Arc::downgrade(&watched));
        Ok(watched)
    }

    /// Why it was killed, if it was.
    pub(super) fn breach(&self) -> Option<Fault> {
        self.breach.get().cloned()
    }

    fn inspect(&self, tasks: &[Task]) {
        let ticks = Some(tasks.iter().map(|task| task.ticks + task.threads).sum());
        if std::mem::replace(&mut *self.ticks.lock().unwrap_or_else(PoisonError::into_inner), ticks) == ticks {
            return;
        }
        if let Some(fault) = self.excess(tasks) {
            self.breach.get_or_init(|| fault);
            self.group.kill();
        }
    }

    fn excess(&self, tasks: &[Task]) -> Option<Fault> {
        let sum = |amount: &dyn Fn(&Task) -> u64| tasks.iter().map(amount).sum::<u64>();
        let most_memory = self.sandbox.memory_mebibytes << 20;
        if sum(&|task| task.threads) > MOST_TASKS {
            Some(Fault::new(FaultKind::TooManyProcesses, &MOST_TASKS.to_string()))
        } else if sum(&|task| task.resident_bytes) > most_memory && sum(&Task::proportional_bytes) > most_memory {
            Some(memory_fault(&self.sandbox))
        } else {
            disk_fault(&self.sandbox, sum(&|task| task.unlinked_bytes(&self.sandbox.root)))
        }
    }
}

fn patrol() {
    let mut rest = SHORTEST_REST;
    loop {
        thread::sleep(rest);
        let began = Instant::now();
        let all = WATCHED.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let processes = processes();
        for watched in all.iter().flatten().filter_map(Weak::upgrade) {
            watched.inspect(&members(&processes, watched.group.id()));
        }
        rest = (REST_RATIO * began.elapsed()).clamp(SHORTEST_REST, LONGEST_REST);
    }
}
