//! The interpreters that entries run on: which file each really is on this machine, and what else it reads.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Mutex, OnceLock, PoisonError},
};

use crate::{data::Problem, lang::phrase};

/// The names of Python's executable, likeliest first. Windows' `python3` is often only an advert for it.
const PYTHONS: &[&str] = if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };
const PYTHON_PATHS: &str = "import site, sys
assert sys.version_info.major == 3
print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep='\\n')";

pub(super) struct Language {
    /// Its usual command.
    pub(super) name: &'static str,
    /// Arguments with which it starts, and exits with success.
    pub(super) check: &'static [&'static str],
    find: fn(&str) -> Option<Interpreter>,
    found: OnceLock<Option<Interpreter>>,
}

#[derive(Debug)]
pub(super) struct Interpreter {
    pub(super) executable: PathBuf,
    /// Never its whole prefix, which may be the teacher's home.
    pub(super) files: Vec<PathBuf>,
    pub(super) environment: Vec<(&'static str, OsString)>,
}

static LANGUAGES: [Language; 13] = [
    Language::new("python3", &["-c", "import json, random"], python),
    Language::new("node", &["-e", "0"], node),
    Language::new("java", &["-Xinternalversion"], java),
    Language::new("sh", &["-c", "true"], on_path),
    Language::new("bash", &["-c", "true"], on_path),
    Language::new("ruby", &["--version"], on_path),
    Language::new("perl", &["--version"], on_path),
    Language::new("php", &["--version"], on_path),
    Language::new("lua", &["-v"], on_path),
    Language::new("deno", &["--version"], on_path),
    Language::new("bun", &["--version"], on_path),
    Language::new("julia", &["--version"], on_path),
    Language::new("Rscript", &["--version"], on_path),
];

impl Language {
    const fn new(name: &'static str, check: &'static [&'static str], find: fn(&str) -> Option<Interpreter>) -> Self {
        Self { name, check, find, found: OnceLock::new() }
    }

    /// The one that a command's first word asks for. Every name for Python means the class's one Python.
    pub(super) fn named(word: &str) -> Option<&'static Self> {
        let word = word.strip_suffix(".exe").unwrap_or(word);
        let name = match word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "python" | "py" => "python3",
            "nodejs" => "node",
            _ => word,
        };
        LANGUAGES.iter().find(|language| language.name == name)
    }

    /// Those that a shell script or a compiled program may start in its turn.
    pub(super) fn usual() -> &'static [Self] {
        &LANGUAGES[..3]
    }

    pub(super) fn shell() -> &'static Self {
        &LANGUAGES[3]
    }

    pub(super) fn is_shell(&self) -> bool {
        matches!(self.name, "sh" | "bash")
    }

    /// The one that a shell's `complaint` says it couldn't find, if this machine really has none.
    pub(super) fn missed_in(complaint: &str) -> Option<&'static Self> {
        let before = complaint.strip_suffix("not found").or(complaint.strip_suffix("No such file or directory"))?;
        let word = before.rsplit(':').nth(1)?.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        Self::named(word).filter(|language| language.interpreter().is_none())
    }

    /// Why `entry` can't be marked on this machine.
    pub(super) fn missing(&self, entry: &str) -> Problem {
        let program = if self.name == "python3" { "Python" } else { self.name };
        Problem::new(phrase!("class-no-interpreter", name = entry, program = program))
    }

    /// `None` if this machine has none that works.
    pub(super) fn interpreter(&self) -> Option<&Interpreter> {
        self.found.get_or_init(|| (self.find)(self.name)).as_ref()
    }
}

pub(super) fn is_python(word: &str) -> bool {
    Language::named(word).is_some_and(|language| language.name == "python3")
}

/// The program called `word` if that runs, or else any Python 3. Windows has adverts under Python's names.
pub(super) fn working_python(word: &str) -> Option<PathBuf> {
    static FOUND: Mutex<BTreeMap<String, Option<PathBuf>>> = Mutex::new(BTreeMap::new());
    let find = || match ask(word, &["-c", "pass"]) {
        Some(_) => which::which(word).ok(),
        None => Some(Language::named(word)?.interpreter()?.executable.clone()),
    };
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).entry(word.to_owned()).or_insert_with(find).clone()
}

/// The command on the path may be a version manager's stand-in, so the interpreter itself is asked.
fn ask(name: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(which::which(name).ok()?).args(arguments).stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

fn python(_: &str) -> Option<Interpreter> {
    let said = PYTHONS.iter().find_map(|name| ask(name, &["-I", "-X", "utf8", "-c", PYTHON_PATHS]))?;
    let paths: Vec<_> = said.lines().map(Path::new).collect();
    let [executable, prefix, base_prefix, user_base, user_packages, ..] = paths[..] else { return None };
    let mut files = vec![executable.to_owned(), prefix.join("pyvenv.cfg"), user_packages.to_owned()];
    files.extend([prefix, base_prefix].into_iter().flat_map(libraries));
    Some(Interpreter {
        executable: executable.to_owned(),
        files,
        environment: vec![("PYTHONUSERBASE", user_base.into())],
    })
}

fn node(name: &str) -> Option<Interpreter> {
    installed_at(Path::new(ask(name, &["-p", "process.execPath"])?.lines().next()?))
}

fn java(name: &str) -> Option<Interpreter> {
    let said = ask(name, &["-XshowSettings:properties", "-version"])?;
    let home = Path::new(said.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?);
    let executable = home.join("bin").join("java").with_extension(env::consts::EXE_EXTENSION);
    Some(Interpreter { executable, files: vec![home.to_owned()], environment: Vec::new() })
}

fn on_path(name: &str) -> Option<Interpreter> {
    installed_at(&which::which(name).ok()?)
}

fn installed_at(executable: &Path) -> Option<Interpreter> {
    let real = fs::canonicalize(executable).ok()?;
    let mut files: Vec<_> = real.parent().and_then(Path::parent).into_iter().flat_map(libraries).collect();
    files.push(real);
    Some(Interpreter { executable: executable.to_owned(), files, environment: Vec::new() })
}

fn libraries(prefix: &Path) -> [PathBuf; 2] {
    ["lib", "lib64"].map(|name| prefix.join(name))
}
