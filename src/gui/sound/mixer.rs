//! Adds up the music and the effects that are playing.

use std::sync::Arc;

const MOST_EFFECTS: usize = 12;

struct PlayingSound {
    samples: Arc<[f32]>,
    played: usize,
}

#[derive(Default)]
pub(super) struct SoundMixer {
    music: Option<PlayingSound>,
    effects: Vec<PlayingSound>,
    music_gain: f32,
    effects_gain: f32,
}

impl SoundMixer {
    pub(super) fn play(&mut self, samples: &Arc<[f32]>) {
        if self.effects.len() == MOST_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push(PlayingSound { samples: Arc::clone(samples), played: 0 });
    }

    pub(super) fn set(&mut self, track: &Arc<[f32]>, music_gain: f32, effects_gain: f32) {
        if self.music.as_ref().is_none_or(|music| !Arc::ptr_eq(&music.samples, track)) {
            self.music = Some(PlayingSound { samples: Arc::clone(track), played: 0 });
        }
        self.music_gain = music_gain;
        self.effects_gain = effects_gain;
    }

    pub(super) fn fill(&mut self, out: &mut [f32]) {
        for sample in out {
            let effects: f32 = self.effects.iter_mut().map(PlayingSound::next).sum();
            let music = self.music.as_mut().map_or(0.0, |music| {
                music.played %= music.samples.len().max(1);
                music.next()
            });
            *sample = (effects * self.effects_gain + music * self.music_gain).clamp(-1.0, 1.0);
        }
        self.effects.retain(|effect| effect.played < effect.samples.len());
    }
}

impl PlayingSound {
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
        let mut mixer = SoundMixer::default();
        mixer.set(&Arc::from([0.5, 0.25]), 0.5, 1.0);
        mixer.play(&Arc::from([0.5]));
        let mut out = [0.0; 4];
        mixer.fill(&mut out);
        assert_eq!(out, [0.75, 0.125, 0.25, 0.125]);
        assert!(mixer.effects.is_empty());
    }

    #[test]
    fn sounds_that_nothing_plays_do_not_pile_up() {
        let mut mixer = SoundMixer::default();
        (0..1000).for_each(|_| mixer.play(&Arc::from([0.1])));
        assert_eq!(mixer.effects.len(), MOST_EFFECTS);
    }
}
