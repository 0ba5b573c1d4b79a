//! Opens zip and tar archives. Only plain files come out, and only into the folder given.

use std::{
    fmt::Display,
    fs::File,
    io::{BufReader, Read},
    path::{Component, Path, PathBuf},
};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::copy::{Copier, is_litter};
use crate::{
    arena::external::Blame,
    data::{DiskUse, Problem},
    lang::{phrase, plain},
    store::disk,
};

const ENDINGS: [&str; 4] = [".zip", ".tar", ".tar.gz", ".tgz"];
const DEEPEST: usize = 40;

/// The name of an archive that can be opened, without its ending.
pub(super) fn archive_stem(name: &str) -> Option<&str> {
    ENDINGS.iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// `into` must hold no links.
pub(super) fn unpack(archive: &Path, into: &Path, copier: &mut Copier) -> Result<(), Blame> {
    let file = BufReader::new(File::open(archive).map_err(|error| Blame::Machine(Problem::io(archive, &error)))?);
    let name = disk::file_name(archive);
    let mut unpacker = Unpacker { name: plain(&name), into, copier };
    match name.to_lowercase().rsplit('.').next() {
        Some("zip") => unpacker.zip(file),
        Some("tar") => unpacker.tar(file),
        _ => unpacker.tar(MultiGzDecoder::new(file)),
    }
}

struct Unpacker<'a> {
    name: String,
    into: &'a Path,
    copier: &'a mut Copier,
}

impl Unpacker<'_> {
    fn zip(&mut self, file: BufReader<File>) -> Result<(), Blame> {
        let mut archive = ZipArchive::new(file).map_err(|error| damaged(&self.name, error))?;
        let bytes = archive.decompressed_size().unwrap_or_default().try_into().unwrap_or(u64::MAX);
        self.copier.has_room(DiskUse { bytes, files: archive.len() as u64 })?;
        for index in 0..archive.len() {
            let member = archive.by_index(index).map_err(|error| damaged(&self.name, error))?;
            let path = member.name().map_err(|error| damaged(&self.name, error))?.into_owned();
            if member.is_file() {
                let size = member.size();
                self.add(&path, member, size)?;
            }
        }
        Ok(())
    }

    fn tar(&mut self, file: impl Read) -> Result<(), Blame> {
        // Headers and what is skipped aren't counted as files, and must end too.
        let mut archive = tar::Archive::new(file.take(self.copier.most_bytes() + self.copier.most_bytes() / 4));
        for member in archive.entries().map_err(|error| damaged(&self.name, error))? {
            let member = member.map_err(|error| damaged(&self.name, error))?;
            if member.header().entry_type().is_file() {
                let path = String::from_utf8_lossy(&member.path_bytes()).into_owned();
                let size = member.size();
                self.add(&path, member, size)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &str, content: impl Read, size: u64) -> Result<(), Blame> {
        // Some archivers on Windows write its own separator.
        let path = path.replace('\\', "/");
        if path.ends_with('/') || path.split('/').any(is_litter) {
            return Ok(());
        }
        let Some(inside) = enclosed(Path::new(&path)) else {
            let path: String = plain(&path).chars().take(100).collect();
            return Err(Blame::Bot(Problem::new(phrase!("class-path-outside", archive = self.name, path = path))));
        };
        self.copier.write(content, size, &self.into.join(inside), |error| damaged(&self.name, error))
    }
}

/// `None` for a path that could lead out of its folder.
fn enclosed(path: &Path) -> Option<PathBuf> {
    let parts = || path.components().filter(|part| *part != Component::CurDir);
    let is_inside = parts().all(|part| matches!(part, Component::Normal(_)));
    (is_inside && (1..=DEEPEST).contains(&parts().count())).then(|| parts().collect())
}

fn damaged(archive: &str, error: impl Display) -> Blame {
    let cause: String = plain(&error.to_string()).chars().take(100).collect();
    Blame::Bot(Problem::new(phrase!("class-damaged-archive", archive = archive, cause = cause)))
}
