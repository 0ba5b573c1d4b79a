//! The thread that makes sounds and plays them, on whichever device there is at the time.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use bevy::prelude::Resource;

use super::{
    command::SpeakerCommand,
    device::{DeviceFinder, SoundDevice},
    synth::{SoundEffect, Track},
};

/// How often a missing device is looked for, and how long one may stall before it counts as lost.
const CHECK_INTERVAL: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub(super) struct Speaker(mpsc::SyncSender<SpeakerCommand>);

impl Speaker {
    pub(super) fn open() -> Self {
        let (commands, inbox) = mpsc::sync_channel(64);
        std::thread::spawn(move || serve(&inbox));
        Self(commands)
    }

    pub(super) fn send(&self, command: SpeakerCommand) {
        self.0.try_send(command).ok();
    }
}

fn serve(inbox: &mpsc::Receiver<SpeakerCommand>) {
    let mut finder = DeviceFinder::default();
    let mut sounds = SoundCache::default();
    let mut device = finder.find();
    let mut checked = Instant::now();
    let mut interval = CHECK_INTERVAL;
    let mut last_mix = None;
    loop {
        match inbox.recv_timeout(interval.saturating_sub(checked.elapsed())) {
            Ok(command) => {
                if matches!(command, SpeakerCommand::Mix { .. }) {
                    last_mix = Some(command);
                }
                if let Some(device) = &device {
                    sounds.carry_out(command, device);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if checked.elapsed() < interval {
            continue;
        }
        let mut stalled = false;
        if let Some(lost) = device.take_if(|device| !device.has_played()) {
            lost.close();
            stalled = true;
        }
        if device.is_none() {
            device = finder.find();
            if let (Some(found), Some(mix)) = (&device, last_mix) {
                sounds.carry_out(mix, found);
            }
        }
        // A device that opens but never plays is tried ever less often.
        interval = if stalled && device.is_some() { interval * 2 } else { CHECK_INTERVAL };
        checked = Instant::now();
    }
}

/// Sounds are made on first use, and so never on a machine that can't play them.
#[derive(Default)]
struct SoundCache {
    effects: HashMap<SoundEffect, Arc<[f32]>>,
    tracks: HashMap<Track, Arc<[f32]>>,
}

impl SoundCache {
    fn carry_out(&mut self, command: SpeakerCommand, device: &SoundDevice) {
        match command {
            SpeakerCommand::Play(effect) => {
                let samples = self.effects.entry(effect).or_insert_with(|| Arc::from(effect.render()));
                device.mixer().play(samples);
            }
            SpeakerCommand::Mix { track, music, effects } => {
                let samples = self.tracks.entry(track).or_insert_with(|| Arc::from(track.render()));
                device.mixer().set(samples, music, effects);
            }
        }
    }
}
