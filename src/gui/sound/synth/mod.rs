//! Every sound of the game, computed from oscillators and noise, so that there are no recordings to ship.

mod crowd;
mod effects;
mod filter;
mod hits;
mod instruments;
mod jingles;
mod layers;
mod oscillator;
mod sampling;
mod sequencer;
mod songs;
mod sound_effect;
#[cfg(test)]
mod tests;
mod tone;
mod track;

pub(super) use hits::Weight;
pub(super) use sampling::SAMPLE_RATE;
pub(super) use sound_effect::SoundEffect;
pub(super) use track::Track;
