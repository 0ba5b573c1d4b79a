//! A browser's speaker. A worker makes each sound on its first use, and WebAudio mixes them.

use js_sys::{Promise, Uint8Array};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::{
    command::SpeakerCommand,
    synth::{SAMPLE_RATE, SoundEffect, Track},
};
use crate::gui::background::{self, Job};

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = isDefined)]
    fn is_defined(name: &str) -> bool;
    fn define(name: &str, samples: Promise, rate: u32);
    fn play(name: &str);
    fn mix(track: &str, music: f32, effects: f32);
}

#[derive(bevy::prelude::Resource)]
pub(super) struct Speaker;

impl Speaker {
    pub(super) fn open() -> Self {
        Self
    }

    pub(super) fn send(&self, command: SpeakerCommand) {
        match command {
            SpeakerCommand::Play(effect) => play(&defined(RenderSound::Effect(effect))),
            SpeakerCommand::Mix { track, music, effects } => mix(&defined(RenderSound::Music(track)), music, effects),
        }
    }
}

/// The name by which the page now knows `sound`.
fn defined(sound: RenderSound) -> String {
    let name = format!("{sound:?}");
    if !is_defined(&name) {
        let samples = async { Ok(Uint8Array::from(&background::run(sound).await[..]).into()) };
        define(&name, future_to_promise(samples), SAMPLE_RATE);
    }
    name
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum RenderSound {
    Effect(SoundEffect),
    Music(Track),
}

impl Job for RenderSound {
    /// The samples' bytes, which are quicker to pass than as numbers.
    type Output = ByteBuf;
    const WORKER: &str = "sounds";

    fn run(self) -> ByteBuf {
        let samples = match self {
            Self::Effect(effect) => effect.render(),
            Self::Music(track) => track.render(),
        };
        ByteBuf::from(samples.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>())
    }
}
