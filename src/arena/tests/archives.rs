//! Archives, sound and not.

use std::{
    fs,
    io::{Cursor, Write},
};

use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::class::{gathered, verdict};
use crate::arena::class::submissions;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A tar's header, written without the library's checks.
fn header(name: &str, kind: tar::EntryType, size: u64) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_entry_type(kind);
    header.set_size(size);
    header.set_link_name("/").unwrap();
    header.set_cksum();
    header
}

fn tarred(members: &[(&str, tar::EntryType)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for &(name, kind) in members {
        archive.append(&header(name, kind, 0), &[][..]).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

#[track_caller]
fn assert_says(name: &str, archive: Vec<u8>, part: &str) {
    let said = verdict(&gathered("class", &[(name, archive)])[0]);
    assert!(said.contains(part), "{said}");
}

#[test]
fn archives_are_opened_inside_each_other_but_not_for_ever() {
    let tar = tarred(&[("./src/bot.py", tar::EntryType::Regular)]);
    let twice = zipped(&[("in\\work.TGZ", &tar), ("__MACOSX/._bot.py", b"")]);
    assert_says("ada.zip", twice.clone(), "cd ada/in/work/src && python3 bot.py");
    assert_says("ada.zip", zipped(&[("a.zip", &zipped(&[("b.zip", &twice)]))]), "No program was found");
}

#[test]
fn nothing_comes_out_beyond_its_folder() {
    for path in ["../bot.py", "a/../../bot.py", "/bot.py", "..\\bot.py"] {
        assert_says("ada.zip", zipped(&[(path, b"")]), "leads out of its folder");
        assert_says("ada.tar.gz", tarred(&[(path, tar::EntryType::Regular)]), "leads out of its folder");
    }
    let links = [("a", tar::EntryType::Symlink), ("b", tar::EntryType::Link), ("a/bot.py", tar::EntryType::Regular)];
    let found = gathered("class", &[("ada.tgz", tarred(&links))]);
    assert_eq!(found[0].files.keys().collect::<Vec<_>>(), ["ada/a/bot.py"]);
}

#[test]
fn an_archive_that_is_too_big_or_damaged_is_only_its_student_s_problem() {
    assert_says(
        "ada.tar",
        header("bot.py", tar::EntryType::Regular, 501 << 20).as_bytes().to_vec(),
        "limit of 500 MiB",
    );
    let sound = zipped(&[("bot.py", &[b'x'; 100])]);
    assert_says("ada.zip", sound[..40].to_vec(), "ada.zip can't be opened");
    let mut other_checksum = sound.clone();
    let directory = sound.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    [14, directory + 16].into_iter().for_each(|place| other_checksum[place] ^= 1);
    assert_says("ada.zip", other_checksum, "ada.zip can't be opened");
    assert_says("ada.zip", zipped(&[("a", b""), ("a/bot.py", b"")]), "bot.py");
}

#[test]
fn a_class_may_be_a_zip_of_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let export = folder.path().join("export.zip");
    fs::write(&export, zipped(&[("class/ada/bot.py", b""), ("class/bo.zip", &zipped(&[("bot.js", b"")]))])).unwrap();
    let found = submissions(&export, None, &folder.path().join("staging"), 2).unwrap();
    assert_eq!(found.iter().map(verdict).collect::<Vec<_>>(), ["python3 bot.py", "cd bo && node bot.js"]);
}
