//! Copies handed-in files into a folder of ours, within limits.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use walkdir::WalkDir;

use crate::{
    arena::external::Blame,
    data::{DiskUse, Problem},
    lang::phrase,
    store::disk,
};

/// What archivers, file managers and tools leave about.
const LITTER: [&str; 6] = ["__MACOSX", "__pycache__", ".git", ".DS_Store", "Thumbs.db", "desktop.ini"];

pub(super) fn is_litter(name: &str) -> bool {
    LITTER.contains(&name) || name.starts_with("._")
}

/// Copies files, and counts them against its limits.
pub(super) struct Copier {
    most: DiskUse,
    used: DiskUse,
}

impl Copier {
    pub(super) fn for_submission() -> Self {
        Self { most: DiskUse { bytes: 500 << 20, files: 50_000 }, used: DiskUse::default() }
    }

    pub(super) fn for_export() -> Self {
        Self { most: DiskUse { bytes: 10_000 << 20, files: 500_000 }, used: DiskUse::default() }
    }

    pub(super) fn most_bytes(&self) -> u64 {
        self.most.bytes
    }

    /// Fails if `more` wouldn't fit.
    pub(super) fn has_room(&self, more: DiskUse) -> Result<(), Blame> {
        if self.used.bytes.saturating_add(more.bytes) > self.most.bytes
            || self.used.files + more.files > self.most.files
        {
            let too_big = phrase!("class-too-big", mebibytes = self.most.bytes >> 20, files = self.most.files);
            return Err(Blame::Bot(Problem::new(too_big)));
        }
        Ok(())
    }

    /// Writes a file of `size` bytes, and no more whatever `content` holds. `unreadable` judges a failure to read it.
    pub(super) fn write(
        &mut self,
        content: impl Read,
        size: u64,
        to: &Path,
        unreadable: impl Fn(io::Error) -> Blame,
    ) -> Result<(), Blame> {
        self.has_room(DiskUse { bytes: size, files: 1 })?;
        self.used.bytes += size;
        self.used.files += 1;
        let mut file = create(to).map_err(|error| unwritable(to, &error))?;
        let mut content = content.take(size);
        let mut buffer = vec![0; 1 << 16];
        loop {
            match content.read(&mut buffer).map_err(&unreadable)? {
                // Reading on to the end has an archive check its checksum.
                0 => return content.into_inner().read(&mut [0]).map(drop).map_err(unreadable),
                read => file.write_all(&buffer[..read]).map_err(|error| unwritable(to, &error))?,
            }
        }
    }

    /// Copies a file or a folder. The links inside stay links, since they may point at the teacher's own files.
    pub(super) fn copy(&mut self, from: &Path, to: &Path) -> Result<(), Blame> {
        let unreadable = |path: &Path, error: io::Error| Blame::Machine(Problem::io(path, &error));
        let is_wanted = |file: &walkdir::DirEntry| !is_litter(&file.file_name().to_string_lossy());
        for file in WalkDir::new(from).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let file = file.map_err(|error| unreadable(from, error.into()))?;
            let path = file.path();
            let copy = if file.depth() == 0 { to.to_owned() } else { to.join(path.strip_prefix(from).unwrap_or(path)) };
            if file.depth() > 0 && file.path_is_symlink() {
                #[cfg(unix)]
                fs::read_link(path)
                    .and_then(|target| std::os::unix::fs::symlink(target, &copy))
                    .map_err(|error| unwritable(&copy, &error))?;
            } else if path.is_dir() {
                self.has_room(DiskUse { bytes: 0, files: 1 })?;
                self.used.files += 1;
                fs::create_dir_all(&copy).map_err(|error| unwritable(&copy, &error))?;
            } else if path.is_file() {
                let opened = File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
                let (size, content) = opened.map_err(|error| unreadable(path, error))?;
                self.write(content, size, &copy, |error| unreadable(path, error))?;
            }
        }
        Ok(())
    }
}

/// Any file can be run, since most archives forget which could.
fn create(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    options.write(true).create(true).truncate(true).open(path)
}

/// A name that no file can have is the submission's problem. Anything else is this machine's.
fn unwritable(path: &Path, error: &io::Error) -> Blame {
    use io::ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory};
    match error.kind() {
        AlreadyExists | InvalidFilename | InvalidInput | IsADirectory | NotADirectory => {
            Blame::Bot(Problem::io(disk::file_name(path).as_ref(), error))
        }
        _ => Blame::Machine(Problem::io(path, error)),
    }
}
