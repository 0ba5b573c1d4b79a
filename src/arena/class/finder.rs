//! Finds the one program that a submission can mean.

use std::{
    fmt,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::{
    arena::digests::relative,
    data::{Problem, read_manifest},
    lang::{Phrase, phrase, plain},
    store::disk,
};

const MANIFEST: &str = "bot.json";
/// The endings of the programs that need no manifest, and what runs each.
const RUNNERS: [(&str, &[&str]); 8] = [
    ("py", &["python3"]),
    ("js", &["node"]),
    ("mjs", &["node"]),
    ("cjs", &["node"]),
    ("jar", &["java", "-jar"]),
    ("java", &["java"]),
    ("rb", &["ruby"]),
    ("sh", &["bash"]),
];
/// Folders that hold other people's programs, or tests.
const ASIDE: [&str; 4] = ["node_modules", "site-packages", "test", "tests"];
/// Signs that a script reads its input, as a bot must.
const READS_INPUT: [&str; 6] = ["stdin", "input()", "run_bot", "System.in", "readFileSync(0", "STDIN"];
const MOST_BYTES_SEARCHED: u64 = 1 << 20;
const MOST_FILES_NAMED: usize = 8;

/// How to run a submission.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found {
    /// Where it runs, within the submission.
    pub(crate) folder: PathBuf,
    pub(crate) command: String,
}

/// As it would be typed at the top of the submission.
impl fmt::Display for Found {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if !self.folder.as_os_str().is_empty() {
            write!(formatter, "cd {} && ", plain(&shell_words::quote(&self.folder.to_string_lossy())))?;
        }
        formatter.write_str(&plain(&self.command))
    }
}

pub(super) enum Search {
    One(Found),
    Nothing,
    /// Several programs, or a manifest that can't be read.
    Unclear(Problem),
}

/// What a file's name and text say for it, strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Manifest,
    /// `bot.py`
    Bot,
    /// `run.sh`
    Run,
    /// `main.py`
    Main,
    /// `my_bot.py`, `bot-1.py`
    BotLike,
    ReadsInput,
    None,
}

struct Candidate {
    path: PathBuf,
    runner: &'static [&'static str],
    claim: Claim,
    text: String,
}

/// A submission's own plain files, in order.
pub(super) fn own_files(root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_own = |file: &walkdir::DirEntry| {
        let name = file.file_name().to_string_lossy();
        let is_aside =
            file.file_type().is_dir() && (ASIDE.contains(&&*name) || file.path().join("pyvenv.cfg").exists());
        file.depth() == 0 || !(name.starts_with('.') || is_aside)
    };
    let files = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_own).flatten();
    files.filter(|file| file.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

pub(super) fn search(root: &Path) -> Search {
    let mut candidates: Vec<_> = own_files(root).filter_map(Candidate::of).collect();
    narrow(&mut candidates, |candidate, _| candidate.claim < Claim::None);
    // A library called `bot.py` gives way to the `main.py` that runs it.
    let is_library = |candidate: &Candidate, all: &[Candidate]| {
        let runs_it = |main: &Candidate| main.claim == Claim::Main && main.reads_input() && main.is_beside(candidate);
        candidate.claim == Claim::Bot && !candidate.reads_input() && all.iter().any(runs_it)
    };
    narrow(&mut candidates, |candidate, all| !is_library(candidate, all));
    narrow(&mut candidates, |candidate, all| !all.iter().any(|other| other.beats(candidate)));
    // A jar is what was built from the sources.
    let has_jar = candidates.iter().any(|candidate| candidate.has_ending("jar"));
    narrow(&mut candidates, |candidate, _| !(has_jar && candidate.has_ending("java")));
    match &candidates[..] {
        [] => Search::Nothing,
        [first, others @ ..] if others.iter().all(|other| other.is_copy_of(first)) => {
            first.found(root).map_or_else(Search::Unclear, Search::One)
        }
        several => {
            let files = listed(several.iter().map(|candidate| relative(&candidate.path, root)));
            Search::Unclear(Problem::new(phrase!("class-several-programs", files = files)))
        }
    }
}

/// What to tell a student whose submission has no program.
pub(super) fn nothing_found(root: &Path) -> Problem {
    let files: Vec<_> = own_files(root).map(|path| relative(&path, root)).collect();
    if files.is_empty() {
        return Problem::new(phrase!("class-nothing-handed-in"));
    }
    let has = |endings: &[&str]| files.iter().any(|file| endings.iter().any(|end| file.to_lowercase().ends_with(end)));
    let hints: [Option<Phrase>; 2] = [
        has(&[".rar", ".7z", ".xz", ".bz2", ".zst"]).then(|| phrase!("class-hint-archive")),
        has(&[".ipynb"]).then(|| phrase!("class-hint-notebook")),
    ];
    Problem::new(phrase!("class-no-bot", files = listed(files.into_iter()))).and(hints.into_iter().flatten())
}

/// Keeps those that pass `test`, unless none does.
fn narrow(candidates: &mut Vec<Candidate>, test: impl Fn(&Candidate, &[Candidate]) -> bool) {
    let passes: Vec<bool> = candidates.iter().map(|candidate| test(candidate, candidates)).collect();
    if passes.contains(&true) {
        let mut passes = passes.into_iter();
        candidates.retain(|_| passes.next() == Some(true));
    }
}

fn listed(files: impl ExactSizeIterator<Item = String>) -> String {
    let more = (files.len() > MOST_FILES_NAMED).then(|| "…".to_owned());
    files.take(MOST_FILES_NAMED).map(|file| plain(&file)).chain(more).collect::<Vec<_>>().join(", ")
}

impl Candidate {
    fn of(path: PathBuf) -> Option<Self> {
        let name = disk::file_name(&path).to_lowercase();
        if name == MANIFEST {
            return Some(Self { text: start_of(&path), path, runner: &[], claim: Claim::Manifest });
        }
        let (stem, ending) = name.rsplit_once('.')?;
        let (_, runner) = RUNNERS.into_iter().find(|(known, _)| *known == ending)?;
        if stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with(".test") || stem == "__init__" {
            return None;
        }
        let mut candidate = Self { text: start_of(&path), path, runner, claim: Claim::None };
        candidate.claim = match stem {
            "bot" => Claim::Bot,
            "run" if ending == "sh" => Claim::Run,
            "main" | "__main__" | "index" => Claim::Main,
            _ if stem.contains("bot") => Claim::BotLike,
            _ if candidate.reads_input() => Claim::ReadsInput,
            _ => Claim::None,
        };
        Some(candidate)
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn has_ending(&self, ending: &str) -> bool {
        self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }

    fn reads_input(&self) -> bool {
        self.has_ending("jar") || READS_INPUT.iter().any(|sign| self.text.contains(sign))
    }

    fn is_beside(&self, other: &Self) -> bool {
        self.folder() == other.folder()
    }

    /// Programs in folders side by side, such as `first/` and `final/`, don't beat each other.
    fn beats(&self, other: &Self) -> bool {
        if self.is_beside(other) {
            let is_likelier = self.claim > Claim::Bot && self.reads_input() && !other.reads_input();
            self.claim < other.claim || (self.claim == other.claim && is_likelier)
        } else {
            let is_above = |one: &Self, other: &Self| other.folder().starts_with(one.folder());
            let is_sure = |one: &Self| one.claim <= Claim::Main || one.reads_input();
            (is_above(self, other) && is_sure(self)) || (is_sure(self) && !is_sure(other))
        }
    }

    /// Manifests that read alike may still run different programs.
    fn is_copy_of(&self, other: &Self) -> bool {
        self.claim != Claim::Manifest
            && self.text == other.text
            && fs::read(&self.path).ok() == fs::read(&other.path).ok()
    }

    fn found(&self, root: &Path) -> Result<Found, Problem> {
        let command = match self.claim {
            Claim::Manifest => {
                let command =
                    read_manifest(&self.path).map_err(|problem| problem.renamed(&relative(&self.path, root)))?;
                with_slashes(command, self.folder())
            }
            _ => {
                let name = disk::file_name(&self.path);
                // A name such as `-c.py` must not pass for a flag.
                let script = if name.starts_with('-') { format!("./{name}") } else { name };
                shell_words::join(self.runner.iter().copied().chain([script.as_str()]))
            }
        };
        Ok(Found { folder: relative(self.folder(), root).into(), command })
    }
}

/// A command that was written on Windows, such as `python src\main.py`.
fn with_slashes(command: String, folder: &Path) -> String {
    let slashed = command.replace('\\', "/");
    let is_new_path = |word: &String| !command.contains(word.as_str()) && folder.join(word).exists();
    if shell_words::split(&slashed).is_ok_and(|words| words.iter().any(is_new_path)) { slashed } else { command }
}

pub(super) fn start_of(path: &Path) -> String {
    let mut bytes = Vec::new();
    // It is only searched for hints, so a file that can't be read has none.
    let _ = File::open(path).and_then(|file| file.take(MOST_BYTES_SEARCHED).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}
