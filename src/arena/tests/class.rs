//! Finding a class's entries.

use std::fs;

use crate::{
    arena::{Bot, class::entries},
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
