//! One student's work, gathered into a folder of ours. What was handed in is never written to.

use std::{
    fs,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{
    archive::{archive_stem, unpack},
    copy::Copier,
    export::{Student, students, unwrapped},
    finder::{Found, Search, nothing_found, own_files, search},
    likeness::{fingerprint, only_asks},
};
use crate::{
    ai::{Ai, is_interrupted},
    arena::{
        digests::{digest, file_digest, relative},
        external::Blame,
    },
    data::{Digests, Problem, label},
    lang::phrase,
    store::disk,
};

/// How many archives deep a program is looked for.
const DEEPEST_ARCHIVE: usize = 3;

pub(crate) struct Submission {
    pub(crate) name: String,
    /// What the platform tells namesakes apart by; may be empty.
    pub(crate) number: String,
    /// The names of its files and folders in the class.
    pub(crate) sources: Vec<String>,
    pub(super) copy: PathBuf,
    pub(crate) files: Digests,
    /// Changes with any of its files.
    pub(crate) version: String,
    /// Shared by submissions that are the same bot.
    pub(crate) fingerprint: String,
    pub(crate) only_asks: Option<Ai>,
    pub(crate) program: Result<Found, Problem>,
}

/// The submissions in a folder or an archive, but for the folder `results`. Their copies go into `staging`.
pub(crate) fn submissions(
    class: &Path,
    results: Option<&Path>,
    staging: &Path,
    most: usize,
) -> Result<Vec<Submission>, Problem> {
    let export = staging.join("export");
    let is_packed = !class.metadata().map_err(|error| Problem::io(class, &error))?.is_dir();
    if is_packed {
        archive_stem(&disk::file_name(class))
            .ok_or_else(|| Problem::new(phrase!("class-not-a-class")).in_file(class))?;
        fs::create_dir_all(&export).map_err(|error| Problem::io(&export, &error))?;
        unpack(class, &export, &mut Copier::for_export()).map_err(|blame| blame.problem().in_file(class))?;
    }
    let folder = unwrapped(if is_packed { &export } else { class }, is_packed)?;
    let students = students(&folder, results)?;
    if students.len() > most {
        return Err(Problem::new(phrase!("cli-field-size", most = most)).in_file(class));
    }
    let gather_one = |(place, student): (usize, Student)| match is_interrupted() {
        true => Err(Problem::new(phrase!("class-interrupted"))),
        false => gather(student, &staging.join(place.to_string())),
    };
    let all = students.into_iter().enumerate().map(gather_one).collect();
    // It only takes up room.
    let _ = fs::remove_dir_all(export);
    all
}

/// A folder, an archive or a script, as if one student had handed it in.
pub(crate) fn submission(path: &Path, staging: &Path) -> Result<Submission, Problem> {
    let name = disk::file_name(&fs::canonicalize(path).map_err(|error| Problem::io(path, &error))?);
    let student = Student { name: label(&name), number: String::new(), parts: vec![(path.to_owned(), name)] };
    gather(student, &staging.join("0"))
}

/// Fails only for what is wrong with this machine.
fn gather(student: Student, copy: &Path) -> Result<Submission, Problem> {
    fs::create_dir_all(copy).map_err(|error| Problem::io(copy, &error))?;
    let program = match copy_and_search(&student.parts, copy) {
        Ok(found) => Ok(found),
        Err(Blame::Bot(problem)) => {
            // Nothing of it will run.
            fs::remove_dir_all(copy).and_then(|()| fs::create_dir(copy)).map_err(|error| Problem::io(copy, &error))?;
            Err(problem)
        }
        Err(Blame::Machine(problem)) => return Err(problem),
    };
    let files = digests(copy).map_err(|error| Problem::io(copy, &error))?;
    Ok(Submission {
        name: student.name,
        number: student.number,
        sources: student.parts.iter().map(|(path, _)| disk::file_name(path)).collect(),
        version: digest(files.iter().map(|(name, content)| format!("{name}\0{content}\0")).collect::<String>()),
        fingerprint: fingerprint(copy, &files),
        only_asks: only_asks(copy),
        copy: copy.to_owned(),
        files,
        program,
    })
}

fn copy_and_search(parts: &[(PathBuf, String)], copy: &Path) -> Result<Found, Blame> {
    let mut copier = Copier::for_submission();
    let main = parts.iter().find(|(path, name)| path.is_dir() && (name.is_empty() || parts.len() == 1));
    main.map_or(Ok(()), |(folder, _)| copier.copy(folder, copy))?;
    for (path, name) in parts.iter().filter(|&part| Some(part) != main) {
        copier.copy(path, &free_path(copy, name))?;
    }
    // An archive beside a program is its data, or the same work still packed.
    for depth in 0..=DEEPEST_ARCHIVE {
        match search(copy) {
            Search::One(found) => return Ok(found),
            Search::Unclear(problem) => return Err(Blame::Bot(problem)),
            Search::Nothing if depth == DEEPEST_ARCHIVE => break,
            Search::Nothing => {}
        }
        for archive in own_files(copy).collect::<Vec<_>>() {
            if let Some((stem, folder)) = archive_stem(&disk::file_name(&archive)).zip(archive.parent()) {
                unpack(&archive, &free_path(folder, stem), &mut copier)?;
                fs::remove_file(&archive).map_err(|error| Blame::Machine(Problem::io(&archive, &error)))?;
            }
        }
    }
    Err(Blame::Bot(nothing_found(copy)))
}

/// A path in `folder` that is like `name`, and at which there is nothing yet, not even a link.
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{number}-{name}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

fn digests(folder: &Path) -> std::io::Result<Digests> {
    let mut digests = Digests::new();
    for file in WalkDir::new(folder) {
        let file = file?;
        if file.path_is_symlink() {
            digests.insert(
                relative(file.path(), folder),
                digest(fs::read_link(file.path())?.as_os_str().as_encoded_bytes()),
            );
        } else if file.file_type().is_file() {
            digests.insert(relative(file.path(), folder), file_digest(file.path())?);
        }
    }
    Ok(digests)
}
