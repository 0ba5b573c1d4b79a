//! Gives a submission its working folder, its interpreter and its sandbox.

use std::{
    collections::HashSet,
    env, fs, io,
    path::{self, Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use walkdir::WalkDir;

use super::{finder::own_files, submission::Submission};
use crate::{
    arena::{
        confinement::{SYSTEM_PATH, disk_use, sandbox},
        external::{Blame, CommandLine, External, is_script},
        interpreters::{Interpreter, Language},
    },
    data::{DiskUse, Problem, Program, Sandbox},
    lang::{phrase, plain},
    store::disk,
};

/// Within a working folder.
const FILES: &str = "files";
const CHECK_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Confinement {
    Confined { memory_mebibytes: u64 },
    Unconfined,
}

pub(crate) struct Installer<'a> {
    confinement: Confinement,
    staging: &'a Path,
    /// The folders that no entry may read.
    private: Vec<PathBuf>,
    /// The languages that are known to start in a sandbox.
    checked: HashSet<&'static str>,
}

impl<'a> Installer<'a> {
    pub(crate) fn new(confinement: Confinement, staging: &'a Path, private: &[&Path]) -> Self {
        let private = private.iter().chain([&staging]).flat_map(fs::canonicalize).collect();
        Self { confinement, staging, private, checked: HashSet::new() }
    }

    /// Moves the submission's copy into `root`, where what the bot saved in an earlier run stays.
    pub(crate) fn install(&mut self, submission: &Submission, root: &Path) -> Result<Program, Blame> {
        let found = submission.program.as_ref().map_err(|problem| Blame::Bot(problem.clone()))?;
        let ours = |error| Blame::Machine(Problem::io(root, &error));
        let root = path::absolute(root).map_err(ours)?;
        let handed_in = disk_use(&submission.copy, u64::MAX);
        mend_line_ends(&submission.copy).and_then(|()| move_in(&submission.copy, &root.join(FILES))).map_err(ours)?;

        let folder = root.join(FILES).join(&found.folder);
        let program = Program {
            name: Some(submission.name.clone()),
            folder: Some(folder.clone()),
            ..Program::new(&found.command)
        };
        let word = CommandLine::of(&program).map_err(Blame::Bot)?.words.remove(0);
        let own = Some(folder.join(&word)).filter(|path| Path::new(&word).is_relative() && path.is_file());
        // A path to an interpreter on the student's machine means the one on this.
        let language = Language::named(&disk::file_name(word.as_ref())).filter(|_| own.is_none());
        let interpreter = language.map(|language| interpreter_for(language, &submission.name)).transpose()?;
        let executable = match interpreter {
            Some(interpreter) => interpreter.executable.clone(),
            None => own.map_or_else(|| self.installed(&word), Ok)?,
        };
        let sandbox = self.sandbox(&root, language, handed_in).map_err(Blame::Machine)?;
        Ok(Program { executable: Some(executable), sandbox, ..program })
    }

    /// A program that is neither the entry's own nor an interpreter that we know.
    fn installed(&self, word: &str) -> Result<PathBuf, Blame> {
        let path = match self.confinement {
            Confinement::Confined { .. } => env::join_paths(SYSTEM_PATH).ok(),
            Confinement::Unconfined => env::var_os("PATH"),
        };
        which::which_in(word, path, self.staging)
            .map_err(|_| Blame::Bot(Problem::new(phrase!("class-no-such-program", program = plain(word)))))
    }

    fn sandbox(
        &mut self,
        root: &Path,
        language: Option<&'static Language>,
        handed_in: DiskUse,
    ) -> Result<Option<Arc<Sandbox>>, Problem> {
        let Confinement::Confined { memory_mebibytes } = self.confinement else { return Ok(None) };
        let languages = match language {
            Some(language) if !language.is_shell() => std::slice::from_ref(language),
            _ => Language::usual(),
        };
        let interpreters: Vec<_> = languages.iter().chain(language).filter_map(Language::interpreter).collect();
        let sandbox_in = |root: &Path| {
            let made = path::absolute(root).and_then(|root| sandbox(&root, &interpreters, memory_mebibytes, handed_in));
            made.map(Arc::new).map_err(|error| Problem::io(root, &error))
        };
        let tried = language.unwrap_or(Language::shell());
        if self.checked.insert(tried.name) {
            self.check(tried, sandbox_in(&self.staging.join("check"))?)?;
        }
        sandbox_in(root).map(Some)
    }

    /// If `language` can't start in a sandbox, that is no entry's fault.
    fn check(&self, language: &Language, sandbox: Arc<Sandbox>) -> Result<(), Problem> {
        for readable in sandbox.readable.iter().flat_map(fs::canonicalize) {
            if let Some(private) = self.private.iter().find(|private| private.starts_with(&readable)) {
                return Err(Problem::new(phrase!("class-in-open-folder", folder = readable.display())).in_file(private));
            }
        }
        let program = Program {
            folder: Some(sandbox.root.clone()),
            executable: language.interpreter().map(|interpreter| interpreter.executable.clone()),
            sandbox: Some(sandbox),
            ..Program::new(&shell_words::join([language.name].iter().chain(language.check)))
        };
        External::run_once(&program, CHECK_TIME)
    }
}

fn interpreter_for(language: &'static Language, entry: &str) -> Result<&'static Interpreter, Blame> {
    language.interpreter().ok_or_else(|| Blame::Machine(language.missing(entry)))
}

/// A shell takes the end of a Windows line for part of its last word.
fn mend_line_ends(folder: &Path) -> io::Result<()> {
    for path in own_files(folder).filter(|path| path.extension().is_none() || is_script(path)) {
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let text = text.trim_start_matches('\u{feff}');
        if text.starts_with("#!") || path.extension().is_some_and(|ending| ending == "sh") {
            fs::write(&path, text.replace("\r\n", "\n"))?;
        }
    }
    Ok(())
}

/// Scripts are always as they were handed in. So are data files that are gone or empty, as after a power cut.
fn move_in(copy: &Path, files: &Path) -> io::Result<()> {
    for file in WalkDir::new(copy) {
        let file = file?;
        let to = files.join(file.path().strip_prefix(copy).unwrap_or(file.path()));
        let kept = to.symlink_metadata().ok();
        if file.file_type().is_dir() {
            if kept.is_some_and(|kept| !kept.is_dir()) {
                fs::remove_file(&to)?;
            }
            fs::create_dir_all(&to)?;
        } else if kept.is_none_or(|kept| !kept.is_dir() && (kept.len() == 0 || is_script(&to))) {
            fs::rename(file.path(), &to)?;
        }
    }
    Ok(())
}
