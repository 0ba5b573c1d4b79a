//! What a confined bot may read, and the environment that it starts with.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use crate::{
    arena::interpreters::Interpreter,
    data::{DiskUse, Sandbox},
};

pub(in crate::arena) const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
/// Programs and libraries. Not all of `/usr`, since people keep their own work in `/usr/src` and `/usr/local`.
const SYSTEM: [&str; 21] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/nix/store",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/proc/sys/vm",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm",
];
/// How the names of the files in `/etc` start that interpreters need.
const SETTINGS: [&str; 7] = ["ld.so.", "ld-musl-", "localtime", "java", "crypto-policies", "python", "perl"];

/// A sandbox in `root`, which must be absolute. Makes its home folder.
pub(in crate::arena) fn sandbox(
    root: &Path,
    interpreters: &[&Interpreter],
    memory_mebibytes: u64,
    handed_in: DiskUse,
) -> io::Result<Sandbox> {
    let home = root.join("home");
    fs::create_dir_all(&home)?;
    let mut readable: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).chain(settings()).collect();
    readable.extend(interpreters.iter().flat_map(|interpreter| interpreter.files.iter().cloned()));

    let is_system = |folder: &&Path| SYSTEM_PATH.iter().any(|system| *folder == Path::new(system));
    let own_folders = interpreters.iter().filter_map(|interpreter| interpreter.executable.parent());
    let path = env::join_paths(own_folders.filter(|folder| !is_system(folder)).chain(SYSTEM_PATH.map(Path::new)));
    // Java would otherwise size its heap by the machine, and look for its folders in other places.
    let java = format!(
        "-XX:MaxRAM={memory_mebibytes}m -XX:MaxRAMPercentage=60 -XX:ActiveProcessorCount=1 -XX:-UsePerfData \
         \"-Djava.io.tmpdir={0}\" \"-Duser.home={0}\"",
        home.display()
    );
    let mut environment = vec![
        ("PATH", path.map_err(io::Error::other)?),
        ("HOME", home.clone().into()),
        ("TMPDIR", home.into()),
        ("LANG", "C.UTF-8".into()),
        ("JAVA_TOOL_OPTIONS", java.into()),
        ("OPENSSL_CONF", "/dev/null".into()),
        // So that a bot which goes through a set of strings plays the same in every run.
        ("PYTHONHASHSEED", "0".into()),
        // NumPy would otherwise set memory aside for every core.
        ("OMP_NUM_THREADS", "1".into()),
        ("OPENBLAS_NUM_THREADS", "1".into()),
    ];
    environment.extend(interpreters.iter().flat_map(|interpreter| interpreter.environment.iter().cloned()));
    Ok(Sandbox { root: root.to_owned(), readable, environment, memory_mebibytes, handed_in })
}

fn settings() -> impl Iterator<Item = PathBuf> {
    let is_needed =
        |file: &fs::DirEntry| SETTINGS.iter().any(|start| file.file_name().to_string_lossy().starts_with(start));
    fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_needed).map(|file| file.path())
}
