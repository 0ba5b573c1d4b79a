//! One run of a bot's program: asks go in, lines come out, and every wait has a deadline.

use std::{
    io::{self, PipeReader, Read},
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    children::Family,
    pipes::{Heard, feed, listen, overhear},
};
use crate::{
    arena::bot::short_name,
    rules::{Fault, FaultKind},
};

/// Messages that may wait to be written, beyond what the pipe itself holds.
const BACKLOG: usize = 64;
/// How long a bot gets to finish what it has begun: exiting, or its last words.
const MOMENT: Duration = Duration::from_millis(300);
/// A flood is this many stray lines in a row, with no pause longer than this.
const FLOOD_LINES: usize = 1000;
const FLOOD_PAUSE: Duration = Duration::from_millis(100);
/// A quick bot answers sooner than an idle core wakes up, so the arena stays awake this long for it.
const WAKEFUL: Duration = Duration::from_micros(300);
const LONGEST_EXCERPT: usize = 120;

pub(super) struct Process {
    family: Arc<Family>,
    /// Dropping it closes the bot's input.
    asks: Option<SyncSender<Vec<u8>>>,
    /// The bot's own end of its input, to see whether a silent bot has read its ask.
    unread: Option<PipeReader>,
    heard: Receiver<Heard>,
    unanswered_errors: Arc<AtomicUsize>,
    /// The last line of standard error, once that has closed.
    last_words: Receiver<Vec<u8>>,
}

impl Process {
    pub(super) fn start(words: &[String]) -> io::Result<Self> {
        let ((unread, input), (output, stdout), (errors, stderr)) = (io::pipe()?, io::pipe()?, io::pipe()?);
        let (asks, to_write) = sync_channel(BACKLOG);
        let (from_output, heard) = sync_channel(1);
        let (from_errors, name) = (from_output.clone(), short_name(words));
        let unanswered_errors = Arc::new(AtomicUsize::new(0));
        let unanswered = Arc::clone(&unanswered_errors);
        in_background(move || feed(input, to_write))?;
        in_background(move || listen(output, &from_output))?;
        let last_words = in_background(move || overhear(errors, &name, &unanswered, &from_errors))?;

        let mut command = Command::new(&words[0]);
        // A bot that forgets to flush must fail alike everywhere, not only where this isn't set.
        command.env_remove("PYTHONUNBUFFERED");
        command.args(&words[1..]).stdin(unread.try_clone()?).stdout(stdout).stderr(stderr);
        let family = Family::start(command)?;
        Ok(Self { family, asks: Some(asks), unread: Some(unread), heard, unanswered_errors, last_words })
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
            Ok(Heard::Line(line)) => {
                self.unanswered_errors.store(0, Ordering::Relaxed);
                Ok(line)
            }
            Ok(Heard::OutputFlood) => Err(Fault::new(FaultKind::FloodedOutput, "")),
            Ok(Heard::ErrorFlood) => Err(Fault::new(FaultKind::FloodedErrors, "")),
            Ok(Heard::OutputClosed) => Err(self.crash()),
            // Something that it started may be holding its output open.
            Err(_) if self.family.status_within(Duration::ZERO).is_some() => Err(self.crash()),
            Err(_) => {
                let kind = if self.left_input_unread() { FaultKind::NotReading } else { FaultKind::TimedOut };
                Err(Fault::new(kind, &format!("{} ms", time.as_millis())))
            }
        }
    }

    fn hear(&self, time: Duration) -> Result<Heard, RecvTimeoutError> {
        let asked = Instant::now();
        while asked.elapsed() < WAKEFUL {
            if let Ok(heard) = self.heard.try_recv() {
                return Ok(heard);
            }
            std::thread::yield_now();
        }
        self.heard.recv_timeout(time)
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
        matches!(self.heard.recv_timeout(time), Ok(Heard::Line(_)))
    }

    /// Closes the bot's input and gives it a moment to leave by itself, and so to save its own files.
    pub(super) fn dismiss(&mut self) {
        self.asks = None;
        self.family.status_within(MOMENT);
    }

    fn crash(&self) -> Fault {
        let status = self.family.status_within(MOMENT).map(|status| status.to_string());
        self.family.kill();
        let last_words = self.last_words.recv_timeout(MOMENT).ok().filter(|line| !line.is_empty());
        let clues: Vec<_> = status.into_iter().chain(last_words.map(|line| excerpt(&line))).collect();
        Fault::new(FaultKind::Crashed, &clues.join("; "))
    }

    /// Closes the bot's input, and looks whether anything is left in it.
    fn left_input_unread(&mut self) -> bool {
        self.asks = None;
        let look = self.unread.take().map(|mut unread| in_background(move || unread.read(&mut [0])));
        matches!(look, Some(Ok(found)) if matches!(found.recv_timeout(MOMENT), Ok(Ok(1))))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family.kill();
        // Lets the rest of its standard error reach its author, with no thread left waiting to be heard.
        self.heard = sync_channel(0).1;
        let _ = self.last_words.recv_timeout(MOMENT);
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
