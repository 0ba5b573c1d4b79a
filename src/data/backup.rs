//! Everything that a user has stored, in one file: a line of heading, and then a line for each of their files.

use std::{io::BufReader, path::Path, time::Duration};

use serde_json::json;
use web_time::{SystemTime, UNIX_EPOCH};

use super::{
    Format, Problem, Salvage,
    input::{JsonLines, MAX_BYTES, Node, Parsed, from_file, from_json},
};
use crate::{
    lang::phrase,
    platform::{self, MOST_BACKUP_MEBIBYTES},
};

const MOST_FILES: usize = 50_000;
const LONGEST_NAME: usize = 100;
/// The year 2200, in milliseconds.
const LATEST: u64 = 7_258_118_400_000;

#[derive(Debug, Default)]
pub(crate) struct Backup {
    pub(crate) files: Vec<BackedUp>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct BackedUp {
    /// One of [`Backup::FOLDERS`], or empty for the settings, the progress and the Career.
    pub(crate) folder: &'static str,
    /// Safe as a file's name on any system.
    pub(crate) name: String,
    pub(crate) written: SystemTime,
    pub(crate) text: String,
}

impl Backup {
    /// Those with a file for each thing.
    pub(crate) const FOLDERS: [&str; 5] = ["teams/free-fight", "teams/classic", "saves", "replays", "exhibitions"];

    /// Whether the file at `path` says that it is one.
    pub(crate) fn is_at(path: &Path) -> bool {
        let first = platform::open(path).ok().and_then(|file| JsonLines::new(BufReader::new(file)).next()?.ok());
        first.is_some_and(|line| from_json(&line, |heading| Ok(Format::Backup.is_named_in(heading))) == Ok(true))
    }

    pub(crate) fn read(path: &Path) -> Result<Self, Problem> {
        if !Self::is_at(path) {
            // A file that can't be read at all has a better reason.
            return from_file(path, |_| Err(Problem::new(phrase!("backup-other-file"))));
        } else if platform::file_size(path).is_some_and(|size| size > MOST_BACKUP_MEBIBYTES << 20) {
            return Err(Problem::new(phrase!("problem-too-big", most = MOST_BACKUP_MEBIBYTES)).in_file(path));
        }
        let file = platform::open(path).map_err(|error| Problem::io(path, &error))?;
        Self::read_lines(JsonLines::new(BufReader::new(file))).map_err(|problem| problem.in_file(path))
    }

    fn read_lines(mut lines: impl Iterator<Item = Parsed<String>>) -> Parsed<Self> {
        let count = from_json(&lines.next().transpose()?.unwrap_or_default(), |heading| {
            Format::Backup.check(heading)?;
            heading.get("files")?.whole(0..=MOST_FILES)
        })?;
        let read = |(line, number): (Parsed<String>, usize)| {
            let file = line.and_then(|line| from_json(&line, BackedUp::read));
            file.map_err(|problem| problem.within(phrase!("backup-entry", number = number)))
        };
        let files = lines.take(count + 1).zip(1..).map(read).collect::<Parsed<Vec<_>>>()?;
        if files.len() != count {
            return Err(Problem::new(phrase!("backup-miscounted", count = count)));
        }
        Ok(Self { files })
    }

    /// The text of the file, unless that would be too much to read back.
    pub(crate) fn to_text(&self) -> Result<String, Problem> {
        let mut heading = Format::Backup.header();
        heading["files"] = self.files.len().into();
        let mut text = format!("{heading}\n");
        text.extend(self.files.iter().map(BackedUp::to_line));
        if self.files.len() > MOST_FILES || text.len() as u64 > MOST_BACKUP_MEBIBYTES << 20 {
            return Err(Problem::new(phrase!("backup-too-much", files = MOST_FILES, most = MOST_BACKUP_MEBIBYTES)));
        }
        Ok(text)
    }

    /// Adds a value of which there is one, such as the settings.
    pub(crate) fn add_single(&mut self, name: &str, value: &impl Salvage) {
        let file = BackedUp { folder: "", name: name.to_owned(), written: SystemTime::now(), text: value.to_json() };
        self.files.push(file);
    }

    pub(crate) fn single<T: Salvage>(&self, name: &str) -> Result<Option<T>, Problem> {
        let file = self.files.iter().find(|file| file.folder.is_empty() && file.name == name);
        let read = |file: &BackedUp| from_json(&file.text, |file| T::FORMAT.check(file).and(T::read_whole(file)));
        file.map(read).transpose().map_err(|problem| problem.in_file(name.as_ref()))
    }
}

impl BackedUp {
    /// The file at `path`, which is in `folder`.
    pub(crate) fn load(folder: &'static str, path: &Path, written: SystemTime) -> Result<Self, Problem> {
        from_file(path, |text| {
            let name = safe_name(&path.file_name().unwrap_or_default().to_string_lossy());
            let file = Self { folder, name, written, text: text.to_owned() };
            let too_big = || Problem::new(phrase!("problem-too-big", most = MAX_BYTES >> 20));
            if file.to_line().len() > MAX_BYTES { Err(too_big()) } else { Ok(file) }
        })
    }

    fn read(line: Node) -> Parsed<Self> {
        Ok(Self {
            folder: line.get_or("folder", "", |folder| folder.one_of(&Backup::FOLDERS, |name| name))?,
            name: safe_name(line.get("name")?.raw_text()?),
            written: UNIX_EPOCH + Duration::from_millis(line.get("written")?.whole(0..=LATEST)?),
            text: line.get("text")?.raw_text()?.to_owned(),
        })
    }

    fn to_line(&self) -> String {
        let millis = self.written.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis().min(LATEST.into());
        let mut line = json!({ "name": self.name, "written": millis as u64 });
        if !self.folder.is_empty() {
            line["folder"] = self.folder.into();
        }
        line["text"] = self.text.as_str().into();
        format!("{line}\n")
    }
}

/// The names that the game gives are unchanged. No other can lead out of its folder, or be a device on Windows.
fn safe_name(name: &str) -> String {
    let stem = name.strip_suffix(".json").unwrap_or(name).chars().take(LONGEST_NAME);
    let stem: String = stem.map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' }).collect();
    format!("{stem:-<5}.json")
}
