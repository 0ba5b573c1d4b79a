//! Files in a browser's `localStorage`. Unlike IndexedDB it writes at once, so a turn is saved before it is shown.
//!
//! A key is a path. A value is the time of writing in milliseconds, a space, and the content, deflated and with a
//! character for each byte. Browsers allow about five million characters.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use flate2::{
    Compression,
    read::{DeflateDecoder, DeflateEncoder},
};
use wasm_bindgen::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn get(key: &str) -> Option<String>;
    /// Gives "full" or "blocked" if it fails.
    fn set(key: &str, value: &str) -> Option<String>;
    fn forget(key: &str);
    fn keys() -> Vec<String>;
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let value = get(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    let (_, content) = value.split_once(' ').ok_or(io::ErrorKind::InvalidData)?;
    let deflated: Vec<_> = content.chars().map(|character| character as u8).collect();
    let mut bytes = Vec::new();
    DeflateDecoder::new(&deflated[..]).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn write(path: &Path, content: &[u8], time: SystemTime) -> io::Result<()> {
    let mut deflated = Vec::new();
    DeflateEncoder::new(content, Compression::default()).read_to_end(&mut deflated)?;
    let mut value = format!("{} ", time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis());
    value.extend(deflated.into_iter().map(char::from));
    match set(&path.to_string_lossy(), &value).as_deref() {
        None => Ok(()),
        Some("full") => Err(io::ErrorKind::StorageFull.into()),
        Some(_) => Err(io::ErrorKind::PermissionDenied.into()),
    }
}

/// `None` if there is no such file.
pub(crate) fn written(path: &Path) -> Option<SystemTime> {
    let value = get(&path.to_string_lossy())?;
    let millis = value.split_once(' ').and_then(|(millis, _)| millis.parse().ok());
    Some(UNIX_EPOCH + Duration::from_millis(millis.unwrap_or_default()))
}

pub(crate) fn remove(path: &Path) {
    forget(&path.to_string_lossy());
}

pub(crate) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    keys().into_iter().map(PathBuf::from).filter(move |path| path.parent() == Some(folder))
}
