//! Finding a class's entries, and opening a tournament's folder.

use std::{fs, path::Path};

use crate::{
    ai::Ai,
    arena::{
        Schedule,
        class::{Submission, submissions},
        folder::Folder,
    },
    lang::Lang,
};

const READER: &str = "for line in sys.stdin: pass";

/// The submissions in a folder called `class` that holds these files.
pub(super) fn gathered<T: AsRef<[u8]>>(class: &str, files: &[(&str, T)]) -> Vec<Submission> {
    let temporary = tempfile::tempdir().unwrap();
    for (file, content) in files {
        let path = temporary.path().join(class).join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let class = temporary.path().join(class);
    submissions(&class, Some(&class.join("results")), &temporary.path().join("staging"), 500).unwrap()
}

/// How it would be run, or why it wouldn't.
pub(super) fn verdict(submission: &Submission) -> String {
    submission.program.as_ref().map_or_else(|problem| problem.say(Lang::En), ToString::to_string)
}

#[track_caller]
fn assert_rows(class: &str, files: &[(&str, &str)], expected: &[(&str, &str)]) {
    let rows: Vec<_> = gathered(class, files).iter().map(|found| (found.name.clone(), verdict(found))).collect();
    let fits =
        |((name, said), (wanted, part)): (&(String, String), &(&str, &str))| name == wanted && said.contains(part);
    assert!(rows.len() == expected.len() && rows.iter().zip(expected).all(fits), "{rows:#?}");
}

#[test]
fn a_submission_plays_if_only_one_program_can_be_meant() {
    let cases: [(&[(&str, &str)], &str); 17] = [
        (&[("BOT.PY", ""), ("main.py", ""), ("old/bot.py", "")], "python3 BOT.PY"),
        (&[("bot.json", "\u{feff}{\"command\": \"./run --fast\",}"), ("bot.py", "")], "./run --fast"),
        (&[("bot.json", r#"{"command": "python src\\main.py"}"#), ("src/main.py", "")], "python src/main.py"),
        (&[("bot.json", r#"{"command": ["node", "src\\a.js"]}"#), ("src/a.js", "")], "node 'src/a.js'"),
        (&[("work/bot.py", ""), ("work.zip", "damaged"), ("report.pdf", "")], "cd work && python3 bot.py"),
        (&[("src/bot.py", ""), ("setup.py", ""), ("tests/bot.py", "")], "cd src && python3 bot.py"),
        (&[("main.py", ""), ("search.py", READER)], "python3 main.py"),
        (&[("main.py", READER), ("bot.py", "")], "python3 main.py"),
        (&[("bot-1.py", ""), ("test_bot.py", "")], "python3 bot-1.py"),
        (&[("my_bot.py", READER), ("examples/bot.py", READER)], "python3 my_bot.py"),
        (&[("agent.py", READER), ("train.py", "")], "python3 agent.py"),
        (&[("l'élève.py", "")], r"python3 'l'\''élève.py'"),
        (&[("bot.mjs", ""), ("node_modules/x/bot.js", "")], "node bot.mjs"),
        (&[("src/Main.java", ""), ("build/Bot.jar", "")], "cd build && java -jar Bot.jar"),
        (&[("run.sh", ""), ("main.py", "")], "bash run.sh"),
        (&[("a/bot.py", READER), ("b/bot.py", READER)], "cd a && python3 bot.py"),
        (&[("agent.py", ""), ("env/pyvenv.cfg", ""), ("env/bot.py", ""), (".old/bot.py", "")], "python3 agent.py"),
    ];
    for (files, expected) in cases {
        assert_eq!(verdict(&gathered_alone(files)), expected);
    }
}

#[test]
fn otherwise_its_row_names_what_was_found() {
    let cases: [(&[(&str, &str)], &str); 7] = [
        (&[("bot.py", "a"), ("bot.js", "b")], "could be its bot: bot.js, bot.py."),
        (&[("first/bot.py", "a"), ("final/src/bot.py", "b")], "final/src/bot.py, first/bot.py."),
        (&[("bot-1.py", "a"), ("bot-2.py", "b")], "bot-1.py, bot-2.py."),
        (&[("in/bot.json", r#"{"comand": "x"}"#)], "in/bot.json: "),
        (&[("bot.py.txt", ""), ("work.rar", "")], "only: bot.py.txt, work.rar."),
        (&[("bot.ipynb", "")], "exported as a script"),
        (&[(".DS_Store", "")], "no files"),
    ];
    for (files, part) in cases {
        let said = verdict(&gathered_alone(files));
        assert!(said.contains(part), "{said}");
    }
}

fn gathered_alone(files: &[(&str, &str)]) -> Submission {
    let paths: Vec<_> = files.iter().map(|(file, _)| format!("ada/{file}")).collect();
    let files: Vec<_> = paths.iter().zip(files).map(|(path, (_, content))| (path.as_str(), content)).collect();
    gathered("class", &files).remove(0)
}

#[test]
fn every_folder_and_loose_file_has_a_row_and_a_student_has_one() {
    let files = ["Ada/bot.py", "ada.zip", "bo.py", "cy.7z", "di.tar.xz", "Zoe\u{301}/notes.md", "Zoé.js"];
    let others = ["README.md", "__MACOSX/Ada/bot.py", ".git/bot.py", "results/report.html"];
    let files: Vec<_> = files.into_iter().chain(others).map(|file| (file, "")).collect();
    let rows = [("Ada", "bot.py"), ("bo", "python3 bo.py"), ("cy", "cy.7z"), ("di", "di.tar.xz"), ("Zoé", "node")];
    assert_rows("class", &files, &rows);
}

#[test]
fn moodle_s_names_are_read_whole() {
    let long = "María de los Ángeles Fernández de Córdoba y Álvarez de Toledo del Río";
    let files = [
        (&*format!("{long}_71_assignsubmission_file_/bot.py"), ""),
        (&*format!("{long}_71_assignsubmission_onlinetext_/onlinetext.html"), ""),
        ("Al Li_72_assignsubmission_file_main.py", ""),
        ("Al Li_72_assignsubmission_file_helper.py", ""),
        ("Al Li_73_assignsubmission_onlinetext/onlinetext.html", ""),
    ];
    assert_rows(
        "class",
        &files,
        &[("Al Li", "python3 main.py"), ("Al Li", "onlinetext.html"), (long, "python3 bot.py")],
    );
}

#[test]
fn canvas_s_prefixes_and_counts_come_off() {
    let files =
        ["liada_41_901_bot-2.py", "liada_41_902_deep_search-1.py", "obo_LATE_42_903_bot.js", "ucy_43_text.html"];
    let files = files.map(|file| (file, ""));
    assert_rows("class", &files, &[("liada", "python3 bot.py"), ("obo", "node bot.js"), ("ucy", "text.html")]);
    assert!(gathered("class", &files)[0].files.contains_key("deep_search.py"));
}

#[test]
fn gradescope_s_folders_get_their_submitters_names() {
    let list = "---\nsubmission_7:\n  :submitters:\n  - :name: Ada Li\n    :sid: '1'\n    :email: a@example.org\n  \
        - :name: \"Zo\\xE9\"\n    :email: z@example.org\n  :created_at: 2026-01-02 03:04:05.678 Z\n  :score: 0.0\n";
    let files = [
        ("assignment_1_export/submission_metadata.yml", list),
        ("assignment_1_export/submission_7/bot.py", ""),
        ("assignment_1_export/submission_8/bot.js", ""),
    ];
    assert_rows("class", &files, &[("Ada Li & Zoé", "python3"), ("submission_8", "node")]);
}

#[test]
fn github_classroom_s_clones_go_by_user_name() {
    let files = [("my-bots-ada-l/src/bot.py", ""), ("my-bots-ada-l/.git/HEAD", ""), ("my-bots-bo/README.md", "")];
    assert_rows("my-bots-submissions", &files, &[("ada-l", "cd src"), ("bo", "README.md")]);
}

#[test]
fn copies_share_a_fingerprint_but_other_weights_do_not() {
    let found = gathered(
        "class",
        &[
            ("a/bot.py", "x = 1\n"),
            ("b/src/main.py", "x = 1\r\n\r\n"),
            ("b/report.pdf", "mine"),
            ("c/bot.py", "x = 1\n"),
            ("c/weights.txt", "7"),
        ],
    );
    assert!(found[0].fingerprint == found[1].fingerprint && found[0].fingerprint != found[2].fingerprint);
    assert_ne!(found[0].version, found[1].version);
}

#[test]
fn a_bot_that_only_asks_a_built_in_ai_is_noticed() {
    let asks = "run_bot(lambda battle, side: battle.suggest(side, 'master:5%'))";
    let searches = "battle.step(choice, battle.suggest(foe, 'improved'))";
    let found = gathered("class", &[("a.py", asks), ("b.py", searches)]);
    assert_eq!([found[0].only_asks, found[1].only_asks], [Some(Ai::MASTER), None]);
}

#[test]
fn a_folder_of_version_1_opens_before_and_after_it_is_written_again() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/tournament-v1");
    let copy = tempfile::tempdir().unwrap();
    for name in ["tournament.json", "results.jsonl"] {
        fs::copy(stored.join(name), copy.path().join(name)).unwrap();
    }
    let folder = Folder::open(copy.path()).unwrap();
    let terms = folder.terms().unwrap().unwrap();
    let players = terms.version_1_players.clone().unwrap();
    assert_eq!((terms.seed, terms.entrants.len(), players.len()), (5_173_407_713_537_255, 16, 13));
    assert_eq!(terms.entrants[2].folder, "03-_b_gus___co");
    folder.keep_terms(&terms).unwrap();
    assert_eq!(folder.terms().unwrap().unwrap(), terms);

    let schedule = Schedule::new(players.len(), 10);
    let results = folder.results(&terms, &players, schedule.deals).unwrap();
    let lines = fs::read_to_string(stored.join("results.jsonl")).unwrap();
    let written = lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["battle"].as_u64());
    assert!(results.len() == 90 && written.eq(results.iter().map(|it| Some(schedule.number(it.deal, it.seats) + 1))));
}
