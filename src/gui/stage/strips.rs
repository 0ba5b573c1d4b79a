//! Frames of each movement, to be looked at.

use std::{error::Error, path::Path};

use resvg::tiny_skia::Pixmap;

use super::film::{Film, everything, jab, scene};
use crate::{
    gui::{
        art::ScrapperArt,
        playback::{Body, Cue, Hit},
        stage::layout::{FOOT, SIZE},
    },
    rules::{Ending, Side},
};

const SCALE: f32 = 0.5;
const ATTACK: [f32; 6] = [0.38, 0.65, 0.85, 1.0, 1.25, 1.6];

/// Writes a PNG file for each frame of each movement of the scrappers with these ids.
///
/// # Errors
/// If an id is unknown, or a file can't be written.
pub fn draw_movements(folder: &Path, ids: &[String]) -> Result<(), Box<dyn Error>> {
    let named = |id: &String| {
        let found = ScrapperArt::cast().into_iter().find(|art| art.file_name() == *id);
        found.ok_or(format!("there is no scrapper called {id}"))
    };
    let cast = ids.iter().map(named).collect::<Result<Vec<_>, _>>()?;
    let mut film = Film::at_scale(SCALE);
    for (&art, &foe) in cast.iter().zip(cast.iter().cycle().skip(1)) {
        for (name, cue, times) in movements(art) {
            for (number, time) in times.into_iter().enumerate() {
                let mut scene = scene([art, foe], cue, time);
                scene.ending = if let Cue::End(ending) = cue { Some(ending) } else { None };
                let mut frame = Pixmap::new((SIZE.x * SCALE) as u32, (FOOT * SCALE) as u32).ok_or("an empty frame")?;
                film.draw(&everything(&scene, true), &mut frame);
                let file = folder.join(format!("{}-{name}-{number}.png", art.file_name()));
                image::save_buffer(file, frame.data(), frame.width(), frame.height(), image::ColorType::Rgba8)?;
            }
        }
    }
    Ok(())
}

fn movements(art: ScrapperArt) -> [(&'static str, Cue, [f32; 6]); 11] {
    let punch = Hit { kind: Some(art.kind), ..jab(Side::A) };
    let over = Hit { at: Body::Trainer(Side::B), ..punch };
    [
        ("punch", Cue::Strike(punch), ATTACK),
        ("over", Cue::Strike(over), ATTACK),
        ("guard", Cue::Strike(Hit { at: Body::Trainer(Side::A), guarded: true, ..jab(Side::B) }), ATTACK),
        ("counter", Cue::Strike(Hit { counter: true, ..punch }), ATTACK),
        ("power", Cue::Strike(Hit { power: true, ..punch }), ATTACK),
        ("overpower", Cue::Strike(Hit { power: true, ..over }), ATTACK),
        ("faint", Cue::Faint(Side::A), [0.12, 0.32, 0.48, 0.6, 0.72, 0.85]),
        ("enter", Cue::SendOut(Side::A), [0.2, 0.4, 0.55, 0.7, 0.9, 1.25]),
        ("recall", Cue::Recall(Side::A), [0.15, 0.35, 0.5, 0.65, 0.8, 0.95]),
        ("bell", Cue::Opening, [0.2, 0.6, 0.95, 1.1, 1.35, 1.85]),
        ("win", Cue::End(Ending::KnockOut(Side::B)), [1.1, 1.25, 1.4, 1.55, 1.7, 1.85]),
    ]
}
