//! The folder with a file for each room.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use tokio::task::spawn_blocking;

use super::Options;
use crate::{
    data::{Problem, Stored},
    lang::phrase,
    online::{RoomCode, room::AnyContest},
    store::{LONGEST_IDLE, disk},
};

pub(super) struct RoomFiles {
    folder: Arc<Path>,
    pub(super) warn: Arc<dyn Fn(Problem) + Send + Sync>,
}

impl RoomFiles {
    pub(super) fn new(options: &Options) -> Self {
        Self { folder: options.data.as_path().into(), warn: Arc::clone(&options.warn) }
    }

    /// A file that can't be read is reported, and left as it is.
    pub(super) fn load_all(&self) -> Result<Vec<(RoomCode, AnyContest)>, Problem> {
        disk::clear_drafts(&self.folder);
        let load = |(path, written): (PathBuf, SystemTime)| {
            self.load(&path, written).map_err(|problem| (self.warn)(problem.kept())).ok()?
        };
        Ok(disk::list(&self.folder)?.into_iter().filter_map(load).collect())
    }

    pub(super) async fn save(&self, code: &RoomCode, text: String) -> Result<(), Problem> {
        let path = self.path(code);
        let folder = Arc::clone(&self.folder);
        let written = spawn_blocking(move || {
            disk::keep(&path, text, &folder)?;
            // So that the new name outlasts a power cut too. Not every system can flush a folder.
            _ = File::open(&folder).and_then(|folder| folder.sync_all());
            Ok(())
        });
        let written = written.await;
        written.unwrap_or_else(|stopped| Err(Problem::io(&self.folder, &stopped.into())))
    }

    pub(super) async fn remove(&self, code: &RoomCode) {
        let path = self.path(code);
        if let Ok(Err(problem)) = spawn_blocking(move || disk::remove(&path)).await {
            (self.warn)(problem);
        }
    }

    fn load(&self, path: &Path, written: SystemTime) -> Result<Option<(RoomCode, AnyContest)>, Problem> {
        let contest = AnyContest::load(path)?;
        let code = path.file_stem().and_then(|stem| RoomCode::parse(stem.to_str()?));
        let code = code.filter(|code| self.path(code) == path);
        let code = code.ok_or_else(|| Problem::new(phrase!("serve-misnamed")).in_file(path))?;
        // A server that is never up for long would otherwise keep every room for ever.
        if written.elapsed().is_ok_and(|idle| idle > LONGEST_IDLE) {
            return disk::remove(path).map(|()| None);
        }
        Ok(Some((code, contest)))
    }

    fn path(&self, code: &RoomCode) -> PathBuf {
        self.folder.join(format!("{code}.json"))
    }
}
