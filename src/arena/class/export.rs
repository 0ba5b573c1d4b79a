//! Who handed in what: the names that Moodle, Canvas, Gradescope and GitHub Classroom give to files and folders.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;
use yaml_rust2::{Yaml, YamlLoader};

use super::{archive::archive_stem, copy::is_litter};
use crate::{
    data::{Problem, label},
    lang::{folded, phrase},
    store::disk,
};

const GRADESCOPE_LIST: &str = "submission_metadata.yml";
const CLASSROOM_ENDING: &str = "-submissions";
/// What a class's folder may hold that is nobody's work.
const OTHER_FILES: [&str; 6] =
    [GRADESCOPE_LIST, "submission_metadata.csv", "index.html", "readme.md", "readme.txt", "node_modules"];

pub(super) struct Student {
    pub(super) name: String,
    /// What the platform tells namesakes apart by; may be empty.
    pub(super) number: String,
    /// Each file or folder, and the name that the student gave it. The folder of all their uploads has none.
    pub(super) parts: Vec<(PathBuf, String)>,
}

/// Whose a file or folder is, and what they called it.
struct Label {
    student: String,
    number: String,
    part: String,
}

/// The students of `class` in order of name, leaving out the folder that is or holds `results`.
pub(super) fn students(class: &Path, results: Option<&Path>) -> Result<Vec<Student>, Problem> {
    let results = results.and_then(|folder| fs::canonicalize(folder).ok());
    let mut paths = contents(class)?;
    let holds_results = |path: &Path| {
        results.as_ref().zip(fs::canonicalize(path).ok()).is_some_and(|(results, path)| results.starts_with(path))
    };
    paths.retain(|path| !holds_results(path));
    let submitters = gradescope_submitters(&class.join(GRADESCOPE_LIST))?;
    let folder_name = disk::file_name(&fs::canonicalize(class).unwrap_or_default());

    let mut students = BTreeMap::new();
    for path in paths {
        let name = disk::file_name(&path);
        let is_folder = path.is_dir();
        let listed =
            submitters.get(&name).cloned().map(|(student, number)| Label { student, number, part: name.clone() });
        let found = listed.or_else(|| moodle(&name, is_folder)).or_else(|| canvas(&name).filter(|_| !is_folder));
        let Label { student, number, part } = found.unwrap_or_else(|| by_hand(&name, is_folder, &folder_name));
        // macOS writes "é" as two characters, and other systems as one.
        let name =
            Some(label(&student.nfc().collect::<String>())).filter(|name| !name.is_empty()).unwrap_or("?".into());
        let key = (folded(&name), name.to_lowercase(), number.clone());
        students.entry(key).or_insert(Student { name, number, parts: Vec::new() }).parts.push((path, part));
    }
    Ok(students.into_values().collect())
}

/// The folder that holds the submissions, which may be the only thing in `class`.
pub(super) fn unwrapped(class: &Path, was_packed: bool) -> Result<PathBuf, Problem> {
    let paths = contents(class)?;
    let [only] = &paths[..] else { return Ok(class.to_owned()) };
    let name = disk::file_name(only);
    let is_export = only.join(GRADESCOPE_LIST).exists() || name.ends_with(CLASSROOM_ENDING);
    let is_one_students = moodle(&name, true).is_some() || class.join(GRADESCOPE_LIST).exists();
    if only.is_dir() && !only.is_symlink() && !is_one_students && (is_export || was_packed) {
        unwrapped(only, false)
    } else {
        Ok(class.to_owned())
    }
}

/// In an order that is the same on every system.
fn contents(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let listed = fs::read_dir(folder).and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| Problem::io(folder, &error))?;
    paths.retain(|path| {
        let name = disk::file_name(path);
        !name.starts_with('.') && !is_litter(&name) && !OTHER_FILES.contains(&name.to_lowercase().as_str())
    });
    paths.sort();
    Ok(paths)
}

/// `Ada Byron_4711_assignsubmission_file_`, which is followed by a file's name if it isn't a folder.
fn moodle(name: &str, is_folder: bool) -> Option<Label> {
    let (who, what) = name.split_once("_assignsubmission_")?;
    let (student, number) = who.rsplit_once('_').filter(|(_, number)| is_number(number))?;
    let (kind, file) = what.split_once('_').unwrap_or((what, ""));
    let part = match (is_folder, kind) {
        (true, "file") => "",
        _ if is_folder || file.is_empty() => kind,
        _ => file,
    };
    Some(Label { student: student.into(), number: number.into(), part: part.into() })
}

/// `byronada_4711_90210_bot.py`, perhaps with `LATE` after the name, or `byronada_4711_text.html`.
fn canvas(name: &str) -> Option<Label> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (number, rest) = rest.split_once('_').filter(|(number, _)| is_number(number))?;
    let part = match rest.split_once('_') {
        Some((upload, file)) if is_number(upload) && !file.is_empty() => without_count(file),
        _ if ["text.html", "link.html"].contains(&rest) => rest.to_owned(),
        _ => return None,
    };
    Some(Label { student: student.into(), number: number.into(), part })
}

/// Canvas renames a second upload of `helper.py` to `helper-1.py`, which could no longer be imported.
fn without_count(file: &str) -> String {
    let (stem, ending) = file.split_at(file.find('.').unwrap_or(file.len()));
    match stem.rsplit_once('-') {
        Some((own, count))
            if is_number(count) && !own.is_empty() && [".py", ".js", ".mjs", ".java", ".json"].contains(&ending) =>
        {
            format!("{own}{ending}")
        }
        _ => file.to_owned(),
    }
}

/// A folder or a file under the student's name. GitHub Classroom clones `bots-ada` into `bots-submissions`.
fn by_hand(name: &str, is_folder: bool, class: &str) -> Label {
    let assignment = class.strip_suffix(CLASSROOM_ENDING);
    let user = assignment.and_then(|assignment| name.strip_prefix(assignment)?.strip_prefix('-'));
    let student = match user.unwrap_or(name) {
        folder if is_folder => folder,
        file => {
            let stem = archive_stem(file).or(file.rsplit_once('.').map(|(stem, _)| stem)).unwrap_or(file);
            stem.strip_suffix(".tar").unwrap_or(stem)
        }
    };
    Label { student: student.into(), number: String::new(), part: name.into() }
}

/// For each folder of a Gradescope export, its submitters' names and addresses.
fn gradescope_submitters(list: &Path) -> Result<HashMap<String, (String, String)>, Problem> {
    let text = match fs::read_to_string(list) {
        Err(_) if !list.exists() => return Ok(HashMap::new()),
        read => read.map_err(|error| Problem::io(list, &error))?,
    };
    let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| Problem::new(phrase!("class-damaged-list", cause = error)).in_file(list))?;
    let submitters = |(folder, submission): (&Yaml, &Yaml)| {
        let people = submission[":submitters"].as_vec()?;
        let all = |key: &str| people.iter().filter_map(|person| person[key].as_str()).collect::<Vec<_>>().join(" & ");
        Some((folder.as_str()?.to_owned(), (Some(all(":name")).filter(|names| !names.is_empty())?, all(":email"))))
    };
    Ok(documents.iter().filter_map(Yaml::as_hash).flatten().filter_map(submitters).collect())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
