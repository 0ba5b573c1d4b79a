//! Finding a class's entries, and opening a tournament's folder.

use std::{fs, path::Path};

use crate::{
    arena::{Bot, Schedule, class::entries, folder::Folder},
    lang::Lang,
};

#[test]
fn each_subfolder_is_entered_under_its_name_or_told_why_not() {
    let class = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("Ada/BOT.PY", ""),
        ("bo/Bot.js", ""),
        ("cy/bot.json", "\u{feff}{\"command\": \"./run --fast\",}"),
        ("cy/bot.py", ""),
        ("di/handed-in/bot.js", ""),
        ("di/.DS_Store", ""),
        ("di.zip", ""),
        ("ed/bot.py", ""),
        ("ed/bot.js", ""),
        ("flo/main.py", ""),
        ("gus/bot.json", "{\"comand\": \"x\"}"),
        ("hal.py", ""),
        ("notes.txt", ""),
        ("__MACOSX/Ada/bot.py", ""),
        (".git/bot.py", ""),
        ("results/report.html", ""),
    ] {
        fs::create_dir_all(class.path().join(file).parent().unwrap()).unwrap();
        fs::write(class.path().join(file), text).unwrap();
    }
    let found = entries(class.path(), Some(&class.path().join("results"))).unwrap();
    let expected = [
        ("Ada", " BOT.PY in Ada"),
        ("bo", "node Bot.js in bo"),
        ("cy", "./run --fast in cy"),
        ("di", "node bot.js in handed-in"),
        ("ed", "both bot.js and bot.py"),
        ("flo", "no bot.py, bot.js or bot.json"),
        ("gus", "Is “comand” a slip"),
        ("hal.py", "a folder of its own"),
    ];
    assert_eq!(found.len(), expected.len());
    for (entry, (name, part)) in found.iter().zip(expected) {
        let said = match &entry.bot {
            Ok(Bot::Program(program)) => {
                format!("{} in {}", program.command, program.folder.as_ref().unwrap().file_name().unwrap().display())
            }
            other => other.as_ref().unwrap_err().say(Lang::En),
        };
        assert!(entry.name == name && said.contains(part), "{}: {said}", entry.name);
    }
}

#[test]
fn a_folder_of_version_1_opens_and_fits_the_schedule() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/tournament-v1");
    let copy = tempfile::tempdir().unwrap();
    for name in ["tournament.json", "results.jsonl"] {
        fs::copy(stored.join(name), copy.path().join(name)).unwrap();
    }
    let folder = Folder::open(copy.path()).unwrap();
    let terms = folder.terms().unwrap().unwrap();
    let playing = terms.entrants.iter().filter(|entrant| entrant.absent.is_none()).count();
    assert_eq!((terms.seed, terms.entrants.len(), playing), (5_173_407_713_537_255, 16, 13));
    assert_eq!(folder.results(&Schedule::new(playing, 10)).unwrap().len(), 90);
    let of_another_field = folder.results(&Schedule::new(12, 10)).unwrap_err();
    assert!(of_another_field.say(Lang::En).contains("isn't this tournament's"));
}
