//! The file to which each result is added as it comes. Its lock keeps a second run out of the folder.

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Seek, Write},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{
    arena::Schedule,
    data::{Played, Problem, is_whole_result, read_results},
    lang::phrase,
};

pub(super) struct Journal {
    path: PathBuf,
    file: Mutex<File>,
}

impl Journal {
    pub(super) fn open(path: PathBuf) -> Result<Self, Problem> {
        // Not in append mode, in which Windows can't shorten a file.
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = opened.map_err(|error| Problem::io(&path, &error))?;
        // Some network disks have no locks, and can still be used.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Problem::new(phrase!("out-in-use")).in_file(path.parent().unwrap_or(&path)));
        }
        Ok(Self { path, file: Mutex::new(file) })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lock().metadata().is_ok_and(|file| file.len() == 0)
    }

    /// Every result so far, in order, each checked against `schedule`. Nothing may be added before this is called.
    pub(super) fn read(&self, schedule: &Schedule) -> Result<Vec<Played>, Problem> {
        let bytes = whole_lines(&mut self.lock()).map_err(|error| Problem::io(&self.path, &error))?;
        let mut results = read_results(&bytes[..]).map_err(|problem| problem.in_file(&self.path))?;
        results.sort_by_key(|played| played.number);
        results.dedup();
        let is_stray =
            |played: &&Played| played.number >= schedule.battles() || played.seats != schedule.seats(played.number);
        let twice = results.windows(2).find(|pair| pair[0].number == pair[1].number).map(|pair| &pair[0]);
        match results.iter().find(is_stray).or(twice) {
            Some(stray) => {
                Err(Problem::new(phrase!("out-stray-result", number = stray.number + 1)).in_file(&self.path))
            }
            None => Ok(results),
        }
    }

    pub(super) fn add(&self, played: &Played) -> Result<(), Problem> {
        let mut file = self.lock();
        let written = file.stream_position().and_then(|end| {
            // Half a line mustn't stay where another thread's could follow it.
            file.write_all(played.to_line().as_bytes()).inspect_err(|_| _ = cut(&mut file, end))
        });
        written.map_err(|error| Problem::io(&self.path, &error))
    }

    fn lock(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Reads the file, and leaves it ready for the next line. A last line that a kill cut short is taken off.
fn whole_lines(file: &mut File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    let last = bytes.iter().rposition(|&byte| matches!(byte, b'\n' | b'\r')).map_or(0, |newline| newline + 1);
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "UTF-16, not UTF-8"));
    } else if !is_whole_result(&bytes[last..]) {
        bytes.truncate(last);
        cut(file, last as u64)?;
    } else if last < bytes.len() {
        file.write_all(b"\n")?;
    }
    Ok(bytes)
}

fn cut(file: &mut File, length: u64) -> io::Result<()> {
    file.set_len(length)?;
    file.seek(io::SeekFrom::Start(length)).map(drop)
}
