//! One run of a bot's program: asks go in, lines come out, and every wait has a deadline.

use std::{
    io::{self, PipeReader, Read},
    path::PathBuf,
    process::ExitStatus,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    command::CommandLine,
    news::{self, News},
    pipes::{Heard, feed, listen, read_stderr},
    process_group::ProcessGroup,
    stderr_tail::is_about_memory,
    usage::{Task, activity, kills_for_memory, this_thread},
    waiting::{Late, poll, receive, within_own_time},
    watchdog::Watched,
};
use crate::{
    ai::is_interrupted,
    arena::confinement::{READY, READY_WITHOUT_SHARED_MEMORY, memory_fault, out_of_disk},
    data::{Problem, Sandbox},
    lang::phrase,
    rules::{Fault, FaultKind},
};

/// Messages that may wait to be written, beyond what the pipe itself holds.
const BACKLOG: usize = 64;
/// How long a failing bot gets to finish what it has begun: exiting, or its last words.
const MOMENT: Duration = Duration::from_millis(300);
/// A flood is this many stray lines in a row, with no pause longer than this.
const FLOOD_LINES: usize = 1000;
const FLOOD_PAUSE: Duration = Duration::from_millis(100);
/// A quick bot answers sooner than an idle core wakes up, so the arena stays awake this long for it.
const WAKEFUL: Duration = Duration::from_micros(300);
/// How long a launcher may take, and how long an answer may once the user has asked to stop.
const LAUNCH_TIME: Duration = Duration::from_secs(30);
const LAST_ANSWER_TIME: Duration = Duration::from_secs(2);
const LONGEST_EXCERPT: usize = 120;
/// How Python's `multiprocessing` fails without shared memory. When a file is refused, its name follows.
const LOCK_REFUSED: &str = "[Errno 13] Permission denied";

pub(super) struct Process {
    group: Arc<ProcessGroup>,
    /// Dropping it closes the bot's input.
    asks: Option<SyncSender<Vec<u8>>>,
    /// The bot's own end of its input, to see whether a silent bot has read its ask.
    unread: Option<PipeReader>,
    heard: Receiver<Heard>,
    unanswered_errors: Arc<AtomicUsize>,
    /// What standard error said of a crash, once that has closed.
    stderr_tail: Receiver<Option<String>>,
    /// The threads that write its asks and read its answers.
    pipe_threads: Arc<[OnceLock<PathBuf>; 2]>,
    sandbox: Option<Arc<Sandbox>>,
    watched: Option<Arc<Watched>>,
    kills_for_memory: u64,
    has_shared_memory: bool,
    /// What the machine couldn't give it, if that was the cause of its fault.
    pub(super) mishap: Option<Problem>,
}

impl Process {
    pub(super) fn start(line: &CommandLine) -> io::Result<Self> {
        let (unread, input) = io::pipe()?;
        let (output, stdout) = io::pipe()?;
        let (errors, stderr) = io::pipe()?;
        let (asks, to_write) = sync_channel(BACKLOG);
        let (from_output, heard) = sync_channel(1);
        let from_errors = from_output.clone();
        let name = line.name.clone();
        let unanswered_errors = Arc::new(AtomicUsize::new(0));
        let unanswered = Arc::clone(&unanswered_errors);
        let pipe_threads = Arc::new([OnceLock::new(), OnceLock::new()]);
        let [for_input, for_output] = [0, 1].map(|_| Arc::clone(&pipe_threads));
        in_background(move || {
            for_input[0].get_or_init(this_thread);
            feed(input, to_write);
        })?;
        in_background(move || {
            for_output[1].get_or_init(this_thread);
            listen(output, &from_output);
        })?;
        let stderr_tail = in_background(move || read_stderr(errors, &name, &unanswered, &from_errors))?;

        news::tell(&line.name, News::Starting);
        let mut command = line.command()?;
        command.stdin(unread.try_clone()?).stdout(stdout).stderr(stderr);
        let kills_for_memory = kills_for_memory();
        let group = ProcessGroup::start(command)?;
        let sandbox = line.sandbox.clone();
        let watched = sandbox.clone().map(|sandbox| Watched::new(Arc::clone(&group), sandbox)).transpose()?;
        let mut process = Self {
            group,
            asks: Some(asks),
            unread: Some(unread),
            heard,
            unanswered_errors,
            stderr_tail,
            pipe_threads,
            sandbox,
            watched,
            kills_for_memory,
            has_shared_memory: true,
            mishap: None,
        };
        if process.sandbox.is_some() {
            process.await_launch()?;
        }
        Ok(process)
    }

    fn await_launch(&mut self) -> io::Result<()> {
        match self.wait(LAUNCH_TIME, |slice| poll(&self.heard, slice)) {
            Ok(Some(Heard::Line(line))) if line.trim_ascii() == READY.as_bytes() => Ok(()),
            Ok(Some(Heard::Line(line))) if line.trim_ascii() == READY_WITHOUT_SHARED_MEMORY.as_bytes() => {
                self.has_shared_memory = false;
                Ok(())
            }
            Ok(Some(Heard::Line(why))) => Err(io::Error::other(excerpt(&why))),
            _ => Err(io::Error::other(self.last_words().1)),
        }
    }

    /// Waits until the bot has had `time` of its own.
    fn wait<T>(&self, time: Duration, wait: impl FnMut(Duration) -> Option<T>) -> Result<T, Late> {
        within_own_time(time, || activity(self.group.id(), self.pipe_threads.iter().filter_map(OnceLock::get)), wait)
    }

    /// The memory that its first process holds, where the system says.
    pub(super) fn resident_bytes(&self) -> Option<u64> {
        Task::of_process(self.group.id()).map(|task| task.resident_bytes)
    }

    /// Never blocks. Returns whether there was room.
    pub(super) fn send(&self, lines: Vec<u8>) -> bool {
        self.asks.as_ref().is_some_and(|asks| asks.try_send(lines).is_ok())
    }

    /// The bot's next line. After a fault the process is of no more use.
    pub(super) fn ask(&mut self, lines: Vec<u8>, time: Duration) -> Result<Vec<u8>, Fault> {
        if !self.send(lines) {
            return Err(Fault::new(FaultKind::NotReading, ""));
        }
        match self.hear(time) {
            Ok(Some(Heard::Line(line))) => {
                self.unanswered_errors.store(0, Ordering::Relaxed);
                Ok(line)
            }
            Ok(Some(Heard::OutputFlood)) => Err(Fault::new(FaultKind::FloodedOutput, "")),
            Ok(Some(Heard::ErrorFlood)) => Err(Fault::new(FaultKind::FloodedErrors, "")),
            Ok(Some(Heard::OutputClosed) | None) => Err(self.crash()),
            // Something that it started may be holding its output open.
            Err(_) if self.group.status_within(Duration::ZERO).is_some() => Err(self.crash()),
            Err(late) => {
                self.mishap = (late == Late::Starved).then(|| Problem::new(phrase!("bot-starved")));
                let kind = if self.left_input_unread() { FaultKind::NotReading } else { FaultKind::TimedOut };
                Err(Fault::new(kind, &format!("{} ms", time.as_millis())))
            }
        }
    }

    /// `Ok(None)` if nothing will be heard.
    fn hear(&self, time: Duration) -> Result<Option<Heard>, Late> {
        let asked = Instant::now();
        while asked.elapsed() < WAKEFUL {
            if let Ok(heard) = self.heard.try_recv() {
                return Ok(Some(heard));
            }
            std::thread::yield_now();
        }
        // A bot that answers can then be dismissed in the usual way, and save its files.
        let mut interrupted = None;
        self.wait(time, |slice| {
            if is_interrupted() && interrupted.get_or_insert_with(Instant::now).elapsed() > LAST_ANSWER_TIME {
                return Some(None);
            }
            poll(&self.heard, slice)
        })
    }

    /// Whether the bad line just read was only the first of a torrent.
    pub(super) fn is_flooding(&self) -> bool {
        let began = Instant::now();
        for _ in 0..FLOOD_LINES {
            match self.heard.recv_timeout(FLOOD_PAUSE) {
                Ok(Heard::Line(_)) if began.elapsed() < 20 * FLOOD_PAUSE => {}
                other => return matches!(other, Ok(Heard::OutputFlood)),
            }
        }
        true
    }

    pub(super) fn speaks_within(&self, time: Duration) -> bool {
        matches!(receive(&self.heard, time), Some(Heard::Line(_)))
    }

    /// Closes the bot's input and gives it `time` to save its own files and leave. Returns whether it did.
    pub(super) fn dismiss(&mut self, time: Duration) -> bool {
        self.asks = None;
        self.status_within(time).is_some()
    }

    /// How it ended, if it does so within `time` of its own.
    pub(super) fn status_within(&self, time: Duration) -> Option<ExitStatus> {
        self.wait(time, |slice| self.group.poll_status(slice)).ok()?
    }

    fn crash(&mut self) -> Fault {
        let (status, words) = self.last_words();
        if let Some(breach) = self.watched.as_ref().and_then(|watched| watched.breach()) {
            return breach;
        }
        // A shell gives 137 for a child that was killed.
        let was_killed = status.is_some_and(|status| matches!(status.code(), None | Some(137)));
        if was_killed && kills_for_memory() > self.kills_for_memory {
            self.mishap = Some(Problem::new(phrase!("bot-starved")));
        } else if !self.has_shared_memory && words.ends_with(LOCK_REFUSED) {
            self.mishap = Some(Problem::new(phrase!("bot-no-shared-memory")));
        }
        match &self.sandbox {
            Some(sandbox) if is_about_memory(&words) => memory_fault(sandbox),
            Some(_) if ["File too large", "SIGXFSZ", "EFBIG"].iter().any(|sign| words.contains(sign)) => out_of_disk(),
            _ => Fault::new(FaultKind::Crashed, &words),
        }
    }

    /// Ends a process that is on its way out. Gives how it ended, and that in words with what it said of the cause.
    pub(super) fn last_words(&self) -> (Option<ExitStatus>, String) {
        let status = if is_interrupted() { None } else { self.status_within(MOMENT) };
        self.group.kill();
        let stderr_tail = receive(&self.stderr_tail, MOMENT).flatten().map(|line| excerpt(line.as_bytes()));
        let clues: Vec<_> = status.map(|status| status.to_string()).into_iter().chain(stderr_tail).collect();
        (status, clues.join("; "))
    }

    /// Closes the bot's input, and looks whether anything is left in it.
    fn left_input_unread(&mut self) -> bool {
        self.asks = None;
        let look = self.unread.take().map(|mut unread| in_background(move || unread.read(&mut [0])));
        matches!(look, Some(Ok(found)) if matches!(receive(&found, MOMENT), Some(Ok(1))))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.kill();
        // Lets the rest of its standard error reach its author, with no thread left waiting to be heard.
        self.heard = sync_channel(0).1;
        let _ = self.stderr_tail.recv_timeout(MOMENT);
    }
}

/// The start of something that a bot printed.
pub(super) fn excerpt(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line.trim_ascii());
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into_owned(),
    }
}

/// Runs `job` on a thread that nobody joins; its result can be awaited with a deadline.
fn in_background<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> io::Result<Receiver<T>> {
    let (done, result) = sync_channel(1);
    thread::Builder::new().spawn(move || done.send(job()).is_ok())?;
    Ok(result)
}
