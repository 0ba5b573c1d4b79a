//! The file to which each result is added as it comes. Its lock keeps a second run out of the folder.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{
    arena::Ledger,
    data::{Played, Problem, Terms, is_whole_result, read_results},
    lang::phrase,
    store::disk,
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
        if disk::is_taken(&file) {
            return Err(Problem::new(phrase!("out-in-use")).in_file(path.parent().unwrap_or(&path)));
        }
        Ok(Self { path, file: Mutex::new(file) })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lock().metadata().is_ok_and(|file| file.len() == 0)
    }

    /// Nothing may be added before this is called. The results of other entrants and deals stay in the file, and count
    /// again if those come back.
    pub(super) fn read(&self, terms: &Terms, keys: &[usize], deals: u64) -> Result<Vec<Played>, Problem> {
        let bytes = whole_lines(&mut self.lock()).map_err(|error| Problem::io(&self.path, &error))?;
        let mut places = vec![None; terms.entrants.len()];
        keys.iter().enumerate().for_each(|(place, &key)| places[key] = Some(place));
        let is_known = |&Played { seats: [a, b], .. }: &Played| a != b && a.max(b) < places.len();
        let mut ledger = Ledger::new(keys.len());
        let mut results = Vec::new();
        for (number, stored) in (1_u64..).zip(read_results(&bytes[..])) {
            let stray = || Problem::new(phrase!("out-stray-result", number = number)).in_file(&self.path);
            let stored = stored.map_err(|problem| problem.in_file(&self.path))?;
            let played = stored.played(terms.version_1_players.as_deref().unwrap_or_default());
            let played = played.filter(is_known).ok_or_else(stray)?;
            if let [Some(a), Some(b)] = played.seats.map(|key| places[key]) {
                let played = Played { seats: [a, b], ..played };
                if played.deal < deals && ledger.add(&played) {
                    results.push(played);
                }
            }
        }
        Ok(results)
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

/// Reads the file, and leaves it ready for the next line. What a kill or a power cut spoilt is taken out.
fn whole_lines(file: &mut File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "UTF-16, not UTF-8"));
    }
    let line_start = |bytes: &[u8]| bytes.iter().rposition(|byte| b"\n\r".contains(byte)).map_or(0, |end| end + 1);
    // What never reached the disk reads as zeros, and whole lines may follow them.
    if let Some(zero) = bytes.iter().position(|&byte| byte == 0) {
        let sound = line_start(&bytes[..zero]);
        let rest = bytes.split_off(sound);
        let lines = rest.split_inclusive(|&byte| byte == b'\n');
        bytes.extend(lines.filter(|line| !line.contains(&0)).flatten());
        cut(file, sound as u64)?;
        file.write_all(&bytes[sound..])?;
    }
    let last = line_start(&bytes);
    if !is_whole_result(&bytes[last..]) {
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
