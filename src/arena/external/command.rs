//! A bot's command line: its words, its name, and the script that it runs.

use std::{
    io,
    path::{self, Path, PathBuf},
    process::Command,
    sync::Arc,
};

use crate::{
    arena::{
        confinement::confined_command,
        interpreters::{is_python, working_python},
    },
    data::{Problem, Program, Sandbox},
    lang::{phrase, plain},
};

const SCRIPT_ENDINGS: [&str; 13] = ["py", "js", "mjs", "cjs", "ts", "rb", "pl", "lua", "php", "sh", "r", "java", "jar"];
const LONGEST_NAME: usize = 20;

pub(in crate::arena) struct CommandLine {
    /// The program, then its arguments.
    pub(in crate::arena) words: Vec<String>,
    pub(in crate::arena) name: String,
    folder: Option<PathBuf>,
    executable: Option<PathBuf>,
    pub(super) sandbox: Option<Arc<Sandbox>>,
}

impl CommandLine {
    /// Splits by a shell's quoting rules, but by no shell.
    pub(in crate::arena) fn of(program: &Program) -> Result<Self, Problem> {
        let command = if cfg!(windows) { without_backslashes(&program.command) } else { program.command.clone() };
        let words = match shell_words::split(&command) {
            Ok(words) if words.is_empty() => return Err(Problem::new(phrase!("bot-empty-command"))),
            Ok(words) => words,
            Err(_) => return Err(Problem::new(phrase!("bot-open-quote", command = plain(&command)))),
        };
        let name = program.name.clone().unwrap_or_else(|| short_name(&words));
        let Program { folder, executable, sandbox, .. } = program.clone();
        Ok(Self { words, name, folder, executable, sandbox })
    }

    /// Where the bot would look for the file `word`.
    pub(in crate::arena) fn path_of(&self, word: &str) -> PathBuf {
        self.folder.as_ref().map_or_else(|| word.into(), |folder| folder.join(word))
    }

    /// What exists now, and must still exist for a fault to be the bot's own.
    pub(super) fn needs(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> = match &self.sandbox {
            // It could delete anything inside its folder itself, and so stop the run.
            Some(sandbox) => {
                let interpreter = self.executable.iter().filter(|path| !path.starts_with(&sandbox.root));
                interpreter.chain([&sandbox.root]).cloned().collect()
            }
            None => self.words.iter().map(|word| self.path_of(word)).chain(self.executable.clone()).collect(),
        };
        paths.retain(|path| path.exists());
        paths
    }

    pub(super) fn command(&self) -> io::Result<Command> {
        let program = match &self.executable {
            Some(executable) => executable.clone(),
            None if cfg!(windows) => self.find_on_windows().ok_or(io::ErrorKind::NotFound)?,
            None => PathBuf::from(&self.words[0]),
        };
        let mut command = match &self.sandbox {
            Some(sandbox) => confined_command(sandbox, program.as_os_str())?,
            None => Command::new(program),
        };
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        // A bot that forgets to flush must fail alike everywhere, not only where this isn't set.
        command.env_remove("PYTHONUNBUFFERED");
        // The protocol is UTF-8, whatever the system's code page.
        command.env("PYTHONIOENCODING", "utf-8");
        Ok(command)
    }

    /// As Windows' own prompt would: in the folder before the path, and with endings such as `.cmd`.
    fn find_on_windows(&self) -> Option<PathBuf> {
        let word = &self.words[0];
        let folder = path::absolute(self.path_of(".")).ok()?;
        let own = which::which_in(word, Some(&folder), &folder).ok();
        own.or_else(|| if is_python(word) { working_python(word) } else { which::which(word).ok() })
    }

    /// The first argument that looks like a script, with its place, if there is no such file.
    pub(super) fn missing_script(&self) -> Option<(usize, &str)> {
        let mut arguments = self.words.iter().map(String::as_str).enumerate().skip(1);
        let is_code = |place: usize| ["-c", "-e"].contains(&self.words[place - 1].as_str());
        let script =
            arguments.find(|&(place, word)| !word.starts_with('-') && !is_code(place) && is_script(word.as_ref()))?;
        (!self.path_of(script.1).exists()).then_some(script)
    }
}

/// A backslash would escape the next letter of a Windows path. It is also how a quoted word gets an apostrophe.
fn without_backslashes(command: &str) -> String {
    command.replace(r"'\''", r#"'"'"'"#).replace('\\', "/")
}

pub(in crate::arena) fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|ending| SCRIPT_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// The script that an interpreter is given, or else the program.
fn short_name(words: &[String]) -> String {
    let is_file = |word: &&String| {
        let ending = Path::new(word).extension().and_then(|ending| ending.to_str());
        !word.starts_with('-') && ending.is_some_and(|ending| ending.chars().all(char::is_alphabetic))
    };
    let stem = words.iter().skip(1).find(is_file).or(words.first()).and_then(|word| Path::new(word).file_stem());
    plain(&stem.unwrap_or_default().to_string_lossy()).chars().take(LONGEST_NAME).collect()
}
