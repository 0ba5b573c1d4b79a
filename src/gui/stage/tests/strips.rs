//! Frames of each movement, to be looked at.

use std::{env, fs, path::PathBuf};

use resvg::tiny_skia::Pixmap;

use super::film::{Film, everything, jab, scene};
use crate::{
    gui::{
        art::Figure,
        playback::{Body, Cue, Hit},
        stage::{FOOT, SIZE},
    },
    rules::{Ending, Side},
};

const SCALE: f32 = 0.5;
const ATTACK: [f32; 6] = [0.38, 0.65, 0.85, 1.0, 1.25, 1.6];

#[test]
#[ignore = "draws frames of the scrappers named in $SCRAPPERS to $STRIPS, as PAM files"]
fn strips() {
    let folder = PathBuf::from(env::var_os("STRIPS").unwrap());
    let named = |id| Figure::cast().into_iter().find(|figure| figure.file_name() == id).unwrap();
    let ids = env::var("SCRAPPERS").unwrap();
    let figures: Vec<_> = ids.split(',').map(named).collect();
    let mut film = Film::at_scale(SCALE);
    for (&figure, &foe) in figures.iter().zip(figures.iter().cycle().skip(1)) {
        for (name, cue, times) in movements(figure) {
            for (number, time) in times.into_iter().enumerate() {
                let mut scene = scene([figure, foe], cue, time);
                scene.ending = if let Cue::End(ending) = cue { Some(ending) } else { None };
                let mut frame = Pixmap::new((SIZE.x * SCALE) as u32, (FOOT * SCALE) as u32).unwrap();
                film.draw(&everything(&scene, true), &mut frame);
                let (width, height) = (frame.width(), frame.height());
                let header =
                    format!("P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n");
                let file = folder.join(format!("{}-{name}-{number}.pam", figure.file_name()));
                fs::write(file, [header.as_bytes(), frame.data()].concat()).unwrap();
            }
        }
    }
}

fn movements(figure: Figure) -> [(&'static str, Cue, [f32; 6]); 11] {
    let punch = Hit { kind: Some(figure.kind), ..jab(Side::A) };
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
