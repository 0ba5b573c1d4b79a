//! A thread for each of a bot's three pipes. Only these ever block on it, and each holds a bounded
//! amount, so nothing that a bot does to its pipes can stall or swell the arena.

use std::{
    io::{BufRead, BufReader, PipeReader, PipeWriter, Read, Write},
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc::{Receiver, SyncSender},
    },
};

use super::{
    news::{self, News},
    stderr_tail::StderrTail,
};

/// The longest line on standard output, and the most on standard error between two answers.
const FLOOD: usize = 1 << 20;
/// A longer line of standard error is relayed in pieces.
const LONGEST_ERROR_LINE: u64 = 1000;

pub(super) enum Heard {
    Line(Vec<u8>),
    OutputClosed,
    OutputFlood,
    ErrorFlood,
}

pub(super) fn feed(mut input: PipeWriter, asks: Receiver<Vec<u8>>) {
    for ask in asks {
        if input.write_all(&ask).is_err() {
            return;
        }
    }
}

pub(super) fn listen(output: PipeReader, heard: &SyncSender<Heard>) {
    let mut output = BufReader::new(output);
    let last = loop {
        match next_line(&mut output) {
            line @ Heard::Line(_) => {
                if heard.send(line).is_err() {
                    return;
                }
            }
            last => break last,
        }
    };
    let _ = heard.send(last);
}

/// Blank lines are skipped, but count towards the limit.
fn next_line(output: &mut impl BufRead) -> Heard {
    let mut line = Vec::new();
    let mut limited = output.take(FLOOD as u64 + 1);
    loop {
        line.clear();
        let read = limited.read_until(b'\n', &mut line).unwrap_or(0);
        let whole = line.ends_with(b"\n");
        if limited.limit() == 0 && !whole {
            return Heard::OutputFlood;
        } else if !line.trim_ascii().is_empty() {
            return Heard::Line(line);
        } else if read == 0 {
            return Heard::OutputClosed;
        }
    }
}

/// Relays standard error until it closes, and returns the line that best says why. `unanswered` counts its bytes
/// since the bot's last answer.
pub(super) fn read_stderr(
    errors: PipeReader,
    name: &str,
    unanswered: &AtomicUsize,
    heard: &SyncSender<Heard>,
) -> Option<String> {
    let mut errors = BufReader::new(errors);
    let mut last = StderrTail::default();
    loop {
        let mut line = Vec::new();
        let read = errors.by_ref().take(LONGEST_ERROR_LINE).read_until(b'\n', &mut line).unwrap_or(0);
        if read == 0 {
            return last.cause();
        }
        let before = unanswered.fetch_add(read, Ordering::Relaxed);
        if before + read > FLOOD {
            let _ = heard.send(Heard::ErrorFlood);
            // Closing the pipe now could crash the bot before the flood is on record.
            let _ = std::io::copy(&mut errors, &mut std::io::sink());
            return last.cause();
        }
        if before == 0 {
            last.forget_error();
        }
        let line = String::from_utf8_lossy(&line);
        // Java repeats the options that a sandbox gives it.
        if line.starts_with("Picked up JAVA_TOOL_OPTIONS") {
            continue;
        }
        news::tell(name, News::Said(line.trim_end()));
        last.hear(line.trim_end());
    }
}
