//! Draws the cast to PNG files, to be looked at while working on the art.

use std::{env, error::Error, fs, path::Path};

use freefight::tools::{draw_movements, draw_poses};

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = env::args().skip(1).collect();
    match &words[..] {
        [what, folder] if what == "poses" => {
            fs::create_dir_all(folder)?;
            draw_poses(Path::new(folder))
        }
        [what, folder, ids @ ..] if what == "movements" && !ids.is_empty() => {
            fs::create_dir_all(folder)?;
            draw_movements(Path::new(folder), ids)
        }
        _ => Err("give `poses FOLDER`, or `movements FOLDER ID...`".into()),
    }
}
