//! What a student gets back, and the teacher's workbook.

use std::{fs, io};

use crate::{class::class, program::Folder};

fn all_text(folder: &Folder, name: &str) -> String {
    let files = walkdir::WalkDir::new(folder.path(name)).into_iter().flatten().filter(|file| file.path().is_file());
    files.map(|file| fs::read_to_string(file.path()).unwrap()).collect()
}

#[test]
fn a_student_s_folder_has_their_own_results_and_nothing_of_a_classmate_s() {
    let folder = class(&[("ada", "good"), ("Bonaventure", "chatty"), ("Cyprian", "crash"), ("di", "one-battle")]);
    let line = "tournament improved --bots class --rules league --battles 30 --seed 8675309 --out out --json";
    let found = folder.run(line).json();
    let ada = found["standings"].as_array().unwrap().iter().find(|entry| entry["name"] == "ada").unwrap();
    let page = folder.read("out/entrants/02-ada/feedback.html");
    for part in [&format!("ank {} of 4", ada["rank"]), "Improved", "The rest of the class", "lost/deal-"] {
        assert!(page.contains(part), "{part}: {page}");
    }
    let own = all_text(&folder, "out/entrants/02-ada");
    for private in ["Bonaventure", "Cyprian", "pondering", "8675309"] {
        assert!(!own.contains(private), "{private}");
    }
    let replays = folder.replays("out/entrants/02-ada/lost");
    assert!(ada["losses"].as_u64() > Some(20) && replays.len() == 20);
    let to_classmate = replays.iter().find(|replay| replay.to_string().contains("Classmate ")).unwrap();
    assert_eq!(
        to_classmate["notes"].to_string().matches("thing").count(),
        to_classmate["turns"].as_array().unwrap().len()
    );

    let failed = folder.read("out/entrants/04-Cyprian/feedback.html");
    assert!(failed.contains("didn't play") && failed.contains("Traceback\nKeyError"), "{failed}");
    assert!(folder.read("out/entrants/05-di/feedback.html").contains("because it crashed"));
}

#[test]
fn the_workbook_holds_numbers_as_numbers_and_names_as_text() {
    let folder = class(&[("=1+1", "good")]);
    folder.run("tournament improved --bots class --battles 2 --seed 1 --out out --lang fr").text();
    let mut workbook = zip::ZipArchive::new(fs::File::open(folder.path("out/standings.xlsx")).unwrap()).unwrap();
    let mut part = |name| io::read_to_string(workbook.by_name(name).unwrap()).unwrap();
    let sheet = part("xl/worksheets/sheet1.xml");
    assert!(sheet.contains(r#"<c r="A2"><v>1</v>"#) && !sheet.contains("<f>"), "{sheet}");
    assert!(part("xl/sharedStrings.xml").contains("<t>=1+1</t>"));
}
