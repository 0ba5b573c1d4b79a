//! The sound device and its mixer, on a thread of their own. With no device the thread ends at once,
//! and all that is sent to it is dropped.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, mpsc},
};

use bevy::prelude::Resource;
use maudio::{
    MaResult,
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

use super::synth::{Effect, SAMPLE_RATE, Track};

const MOST_VOICES: usize = 12;
/// Every system's own, but not miniaudio's stand-in, which would mix sound for nobody.
const BACKENDS: [Backend; 7] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Sndio,
    Backend::Oss,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Play(Effect),
    Mix { track: Track, music: f32, effects: f32 },
}

#[derive(Resource)]
pub(super) struct Speaker(mpsc::SyncSender<Order>);

impl Speaker {
    pub(super) fn open() -> Self {
        let (orders, inbox) = mpsc::sync_channel(64);
        std::thread::spawn(move || serve(&inbox).ok());
        Self(orders)
    }

    pub(super) fn send(&self, order: Order) {
        self.0.try_send(order).ok();
    }
}

fn serve(inbox: &mpsc::Receiver<Order>) -> MaResult<()> {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let playing = Arc::clone(&mixer);
    // With no sound card, ALSA would fill the terminal with complaints.
    let has_card = std::path::Path::new("/dev/snd").exists();
    let backends = BACKENDS.into_iter().filter(|backend| has_card || !matches!(backend, Backend::Alsa));
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Custom(SAMPLE_RATE))
        .with_callback(move |_, out| playing.lock().unwrap_or_else(PoisonError::into_inner).fill(out))?;
    device.device_start()?;
    let (mut effects, mut tracks) = (HashMap::new(), HashMap::new());
    let mixer = || mixer.lock().unwrap_or_else(PoisonError::into_inner);
    for order in inbox {
        // Sounds are made on first use, and before the mixer is locked.
        match order {
            Order::Play(effect) => {
                let samples = effects.entry(effect).or_insert_with(|| Arc::from(effect.render()));
                mixer().play(samples);
            }
            Order::Mix { track, music, effects } => {
                let samples = tracks.entry(track).or_insert_with(|| Arc::from(track.render()));
                mixer().set(samples, music, effects);
            }
        }
    }
    Ok(())
}

struct Voice {
    samples: Arc<[f32]>,
    played: usize,
}

#[derive(Default)]
struct Mixer {
    music: Option<Voice>,
    voices: Vec<Voice>,
    music_gain: f32,
    effects_gain: f32,
}

impl Mixer {
    fn play(&mut self, samples: &Arc<[f32]>) {
        if self.voices.len() == MOST_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(Voice { samples: Arc::clone(samples), played: 0 });
    }

    fn set(&mut self, track: &Arc<[f32]>, music_gain: f32, effects_gain: f32) {
        if self.music.as_ref().is_none_or(|music| !Arc::ptr_eq(&music.samples, track)) {
            self.music = Some(Voice { samples: Arc::clone(track), played: 0 });
        }
        (self.music_gain, self.effects_gain) = (music_gain, effects_gain);
    }

    fn fill(&mut self, out: &mut [f32]) {
        for sample in out {
            let effects: f32 = self.voices.iter_mut().map(Voice::next).sum();
            let music = self.music.as_mut().map_or(0.0, |music| {
                music.played %= music.samples.len().max(1);
                music.next()
            });
            *sample = (effects * self.effects_gain + music * self.music_gain).clamp(-1.0, 1.0);
        }
        self.voices.retain(|voice| voice.played < voice.samples.len());
    }
}

impl Voice {
    fn next(&mut self) -> f32 {
        self.played += 1;
        self.samples.get(self.played - 1).copied().unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn music_loops_under_effects_that_play_once_each_at_its_own_volume() {
        let mut mixer = Mixer::default();
        mixer.set(&Arc::from([0.5, 0.25]), 0.5, 1.0);
        mixer.play(&Arc::from([0.5]));
        let mut out = [0.0; 4];
        mixer.fill(&mut out);
        assert_eq!(out, [0.75, 0.125, 0.25, 0.125]);
        assert!(mixer.voices.is_empty());
    }

    #[test]
    fn sounds_that_nothing_plays_do_not_pile_up() {
        let mut mixer = Mixer::default();
        (0..1000).for_each(|_| mixer.play(&Arc::from([0.1])));
        assert_eq!(mixer.voices.len(), MOST_VOICES);
    }
}
