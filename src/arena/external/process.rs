//! One run of a bot's program: asks go in, lines come out, and every wait has a deadline.

use std::{
    io::{self, PipeReader, Read},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    command::CommandLine,
    limits::receive,
    pipes::{Heard, feed, listen, read_stderr},
    process_group::ProcessGroup,
};
use crate::rules::{Fault, FaultKind};

/// Messages that may wait to be written, beyond what the pipe itself holds.
const BACKLOG: usize = 64;
/// How long a failing bot gets to finish what it has begun: exiting, or its last words.
const MOMENT: Duration = Duration::from_millis(300);
/// A flood is this many stray lines in a row, with no pause longer than this.
const FLOOD_LINES: usize = 1000;
const FLOOD_PAUSE: Duration = Duration::from_millis(100);
/// A quick bot answers sooner than an idle core wakes up, so the arena stays awake this long for it.
const WAKEFUL: Duration = Duration::from_micros(300);
const LONGEST_EXCERPT: usize = 120;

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
        in_background(move || feed(input, to_write))?;
        in_background(move || listen(output, &from_output))?;
        let stderr_tail = in_background(move || read_stderr(errors, &name, &unanswered, &from_errors))?;

        let mut command = line.command();
        command.stdin(unread.try_clone()?).stdout(stdout).stderr(stderr);
        let group = ProcessGroup::start(command)?;
        Ok(Self { group, asks: Some(asks), unread: Some(unread), heard, unanswered_errors, stderr_tail })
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
            Some(Heard::Line(line)) => {
                self.unanswered_errors.store(0, Ordering::Relaxed);
                Ok(line)
            }
            Some(Heard::OutputFlood) => Err(Fault::new(FaultKind::FloodedOutput, "")),
            Some(Heard::ErrorFlood) => Err(Fault::new(FaultKind::FloodedErrors, "")),
            Some(Heard::OutputClosed) => Err(self.crash()),
            // Something that it started may be holding its output open.
            None if self.group.status_within(Duration::ZERO).is_some() => Err(self.crash()),
            None => {
                let kind = if self.left_input_unread() { FaultKind::NotReading } else { FaultKind::TimedOut };
                Err(Fault::new(kind, &format!("{} ms", time.as_millis())))
            }
        }
    }

    fn hear(&self, time: Duration) -> Option<Heard> {
        let asked = Instant::now();
        while asked.elapsed() < WAKEFUL {
            if let Ok(heard) = self.heard.try_recv() {
                return Some(heard);
            }
            std::thread::yield_now();
        }
        receive(&self.heard, time)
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
        self.group.status_within(time).is_some()
    }

    pub(super) fn fails_within(&self, time: Duration) -> bool {
        self.group.status_within(time).is_some_and(|status| !status.success())
    }

    fn crash(&self) -> Fault {
        let status = self.group.status_within(MOMENT).map(|status| status.to_string());
        self.group.kill();
        let stderr_tail = receive(&self.stderr_tail, MOMENT).flatten();
        let clues: Vec<_> = status.into_iter().chain(stderr_tail.map(|line| excerpt(line.as_bytes()))).collect();
        Fault::new(FaultKind::Crashed, &clues.join("; "))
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
