//! The browser's build, on the server's own port.

use std::{
    env,
    path::{Path, PathBuf},
};

use axum::{Router, routing::get};
use tower_http::services::ServeDir;

use super::Options;
use crate::{
    data::Problem,
    lang::{Lang, phrase, t},
};

/// From the program's folder: in an archive, in a macOS app, once installed on Linux, and in a checkout.
const USUAL_PLACES: [&str; 4] = ["web", "../Resources/web", "../share/freefight/web", "../web"];

/// The one that came with the program, or that `FREEFIGHT_SITE` names.
pub(crate) fn installed_site() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let usual = USUAL_PLACES.iter().filter_map(|place| Some(program.parent()?.join(place)));
    env::var_os("FREEFIGHT_SITE").map(PathBuf::from).into_iter().chain(usual).find(|folder| is_site(folder))
}

pub(super) fn check(options: &Options) -> Result<(), Problem> {
    let Some(site) = &options.site else { return Ok(()) };
    if !is_site(site) {
        return Err(Problem::new(phrase!("serve-no-site")).in_file(site));
    }
    let real = |folder: &Path| folder.canonicalize().map_err(|error| Problem::io(folder, &error));
    if real(&options.data)?.starts_with(real(site)?) {
        return Err(Problem::new(phrase!("serve-data-in-site")).in_file(&options.data));
    }
    Ok(())
}

pub(super) fn router(site: Option<&Path>) -> Router {
    match site {
        Some(site) => Router::new().fallback_service(ServeDir::new(site)),
        None => Router::new().route("/", get(async || Lang::ALL.map(|lang| t!(lang, "serve-page")).join("\n\n"))),
    }
}

/// Its files are open to all, so a folder that only happens to have a page must not pass for it.
fn is_site(folder: &Path) -> bool {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    folder.join("index.html").is_file()
        && entries.any(|entry| {
            entry.path().join("start.js").is_file() && entry.file_name().to_string_lossy().starts_with("game-")
        })
}
