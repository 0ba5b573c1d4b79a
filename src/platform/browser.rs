//! A browser's answers. A path names a file that was uploaded, or else one in its storage.

use std::{
    io::{self, Cursor, Read},
    path::Path,
};

use wasm_bindgen::prelude::*;

use super::storage;

pub(crate) const RUNS_PROGRAMS: bool = false;
pub(crate) const CAN_QUIT: bool = false;
/// More than storage could take. `files.js` reads no further.
pub(crate) const MOST_BACKUP_MEBIBYTES: u64 = 64;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = readUpload)]
    fn read_upload(path: &str) -> Option<Vec<u8>>;
    pub(crate) fn download(name: &str, text: &str);
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// The address at which others can open the game.
    pub(crate) fn address() -> Option<String>;
    /// Leaves the page for another.
    #[wasm_bindgen(js_name = goTo)]
    pub(crate) fn go_to(link: &str);
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    read_upload(&path.to_string_lossy()).map_or_else(|| storage::read(path), Ok).map(Cursor::new)
}

/// `None` unless it was uploaded.
pub(crate) fn file_size(path: &Path) -> Option<u64> {
    read_upload(&path.to_string_lossy()).map(|bytes| bytes.len() as u64)
}
