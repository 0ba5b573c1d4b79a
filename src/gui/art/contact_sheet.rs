//! Every puppet in every pose, to be looked at.

use std::{error::Error, path::Path};

use super::{Picture, Pose, Raster, ScrapperArt};

/// Writes a PNG file for each pose of each scrapper and emblem, and for each portrait.
///
/// # Errors
/// If a file can't be written.
pub fn draw_poses(folder: &Path) -> Result<(), Box<dyn Error>> {
    let save = |name: String, Raster { size, rgba, .. }| {
        image::save_buffer(folder.join(name), &rgba, size.x, size.y, image::ColorType::Rgba8)
    };
    for art in ScrapperArt::cast_and_emblems() {
        let id = art.id.unwrap_or(art.kind.id());
        for (number, pose) in Pose::ALL.iter().enumerate() {
            save(format!("{id}-{number:02}.png"), art.posed(pose, 480.0, 240).ok_or("a drawing is missing")?)?;
        }
        save(format!("portrait-{id}.png"), Picture::Portrait(art).draw(200, None))?;
    }
    Ok(())
}
