//! What the game asks of the speaker.

use super::synth::{SoundEffect, Track};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SpeakerCommand {
    Play(SoundEffect),
    Mix { track: Track, music: f32, effects: f32 },
}
