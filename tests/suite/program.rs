//! Running `freefight` in a folder of its own, and the bot that the tests give it.

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::LazyLock,
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Folder(TempDir);

/// What a run printed.
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Hands in, or replaces, an entry in the folder `class` whose bot plays `role`.
    pub fn enter(&self, name: &str, role: &str) {
        self.write(&format!("class/{name}/bot.json"), json!({"command": format!("./puppet.exe {role}")}).to_string());
        fs::copy(puppet_program(), self.path(&format!("class/{name}/puppet.exe"))).unwrap();
    }

    /// The path of the one thing in `folder` whose name starts so.
    #[cfg(target_os = "linux")]
    pub fn find(&self, folder: &str, start: &str) -> String {
        let names =
            fs::read_dir(self.path(folder)).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        format!("{folder}/{}", names.into_iter().find(|name| name.starts_with(start)).unwrap())
    }

    /// Waits until a program that is running has made this file.
    #[cfg(unix)]
    pub fn wait_for(&self, name: &str) {
        wait_until(|| self.path(name).exists());
    }

    /// Like [`command`](Self::command), with a shell's `setting` made first, such as a `ulimit`.
    #[cfg(unix)]
    pub fn command_after(&self, setting: &str, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{setting}; exec \"$0\" --lang en {line}"), env!("CARGO_BIN_EXE_freefight")]);
        command.current_dir(self.0.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The JSON files of a subfolder, in order of name.
    pub fn replays(&self, name: &str) -> Vec<Value> {
        let mut paths: Vec<_> = fs::read_dir(self.path(name)).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths.iter().map(|path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap()).collect()
    }

    /// `line` is split as a shell would, and speaks English unless it says otherwise.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_freefight"));
        command.args(shell_words::split(line).unwrap()).current_dir(self.0.path());
        if !line.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        if line.contains("--bots") && !cfg!(target_os = "linux") {
            command.arg("--unconfined");
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, b"")
    }

    pub fn feed(&self, line: &str, input: &[u8]) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        child.wait_with_output().unwrap().into()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Ran {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        &self.out
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let waits = (0..6000).take_while(|_| !is_so()).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(waits.count() < 6000, "a minute has passed");
}

/// The quoted argument for a bot that plays `role`.
pub fn puppet(role: &str) -> String {
    shell_words::quote(&format!("cmd:{}", puppet_command(role))).into_owned()
}

pub fn puppet_command(role: &str) -> String {
    format!("{} {role}", shell_words::quote(puppet_program().to_str().unwrap()))
}

/// The bot is Rust, so the tests need no other language.
fn puppet_program() -> &'static Path {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        // Under Wine there is no compiler.
        if let Some(built) = env::var_os("FREEFIGHT_PUPPET") {
            return built.into();
        }
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("puppet").with_extension(env::consts::EXE_EXTENSION);
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite/puppet.rs");
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        assert!(
            rustc
                .args(["--edition=2024", "-Cstrip=symbols"])
                .arg(source)
                .arg("-o")
                .arg(&program)
                .status()
                .unwrap()
                .success()
        );
        program
    });
    &PROGRAM
}
