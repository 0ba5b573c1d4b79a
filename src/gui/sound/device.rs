//! Finds the sound device, and tells when it has gone.

use std::{
    fs,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use maudio::{
    MaResult,
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::{
        Device,
        device_builder::{DeviceBuilder, DeviceBuilderOps},
    },
};

use super::{mixer::SoundMixer, synth::SAMPLE_RATE};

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

/// An open device, which plays its mixer.
pub(super) struct SoundDevice {
    device: Device<f32>,
    mixer: Arc<Mutex<SoundMixer>>,
    played: Arc<AtomicBool>,
}

impl SoundDevice {
    fn open(backends: impl Iterator<Item = Backend>) -> MaResult<Self> {
        let mixer = Arc::new(Mutex::new(SoundMixer::default()));
        let played = Arc::new(AtomicBool::new(false));
        let its_mixer = Arc::clone(&mixer);
        let its_played = Arc::clone(&played);
        let context = ContextBuilder::new().preferred_backends(backends).build()?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Custom(SAMPLE_RATE))
            .with_callback(move |_, out| {
                its_played.store(true, Ordering::Relaxed);
                its_mixer.lock().unwrap_or_else(PoisonError::into_inner).fill(out);
            })?;
        device.device_start()?;
        Ok(Self { device, mixer, played })
    }

    pub(super) fn mixer(&self) -> MutexGuard<'_, SoundMixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether it has taken any samples since the last call. Not every backend reports a lost device.
    pub(super) fn has_played(&self) -> bool {
        self.played.swap(false, Ordering::Relaxed)
    }

    /// Only stopping wakes miniaudio's thread once its sound server has died. It is done on another thread, because
    /// it waits for a server that is merely frozen.
    pub(super) fn close(mut self) {
        thread::spawn(move || self.device.device_stop().map(|()| drop(self)));
    }
}

#[derive(Default)]
pub(super) struct DeviceFinder {
    /// How many files were in `/dev/snd` when the last search failed.
    failed_card_files: usize,
}

impl DeviceFinder {
    pub(super) fn find(&mut self) -> Option<SoundDevice> {
        // ALSA fills the terminal with complaints when it fails, so it gets one try with each set of cards.
        let card_files = fs::read_dir("/dev/snd").map_or(0, Iterator::count);
        let try_alsa = card_files > 0 && card_files != self.failed_card_files;
        let backends = BACKENDS.into_iter().filter(|backend| try_alsa || !matches!(backend, Backend::Alsa));
        let device = SoundDevice::open(backends).ok();
        self.failed_card_files = if device.is_some() { 0 } else { card_files };
        device
    }
}
