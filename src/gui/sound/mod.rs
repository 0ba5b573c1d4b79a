//! What is heard: a sound for each cue and each press, and a loop for the menus and one for battle.

mod command;
#[cfg(not(web))]
mod device;
#[cfg(not(web))]
mod mixer;
#[cfg_attr(web, path = "web_audio.rs")]
mod speaker;
mod synth;

use bevy::prelude::*;

use synth::{SoundEffect, Track, Weight};

use super::{
    art::Venue,
    navigation::{Navigation, Screen},
    playback::{Cue, CueMoment, Hit, Scene},
    profile::Profile,
    widgets::{Feedback, WidgetMemory},
};
use crate::{
    career::PLAYER,
    rules::{Ending, Outcome},
};
use command::SpeakerCommand;
#[cfg(web)]
pub(super) use speaker::RenderSound;
use speaker::Speaker;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speaker::open()).add_systems(Last, play);
}

fn play(
    mut moments: MessageReader<CueMoment>,
    speaker: Res<Speaker>,
    profile: Res<Profile>,
    memory: Res<WidgetMemory>,
    screen: Res<State<Screen>>,
    navigation: Res<Navigation>,
    scene: Res<Scene>,
    mut last_mix: Local<Option<SpeakerCommand>>,
) {
    let settings = &profile.settings;
    // Squared, because loudness isn't heard in proportion.
    let gain = |percent: u8| if settings.mute { 0.0 } else { (f32::from(percent) / 100.0).powi(2) };
    let track = match scene.venue {
        _ if !navigation.passes(Screen::Battle) => Track::Menu,
        Venue::Village | Venue::LitBy(_) => Track::Battle,
        Venue::CarBoot => Track::CarBoot,
        Venue::Auction => Track::Auction,
    };
    let mix = SpeakerCommand::Mix { track, music: gain(settings.music), effects: gain(settings.effects) };
    if last_mix.replace(mix) != Some(mix) {
        speaker.send(mix);
    }
    // The sparring behind the title is silent.
    let cued = moments.read().filter(|_| *screen == Screen::Battle).flat_map(|&moment| sounds_of(moment));
    let has_lost = scene.lone_player.is_some_and(|side| scene.has_lost(side));
    let cued = cued.map(|effect| if has_lost && effect == SoundEffect::Victory { SoundEffect::Defeat } else { effect });
    for effect in cued.chain(memory.feedback.iter().copied().map(sound_of_feedback)) {
        speaker.send(SpeakerCommand::Play(effect));
    }
}

fn sound_of_feedback(feedback: Feedback) -> SoundEffect {
    match feedback {
        Feedback::Pointed => SoundEffect::Tick,
        Feedback::Pressed => SoundEffect::Confirm,
        Feedback::WentBack => SoundEffect::Back,
        Feedback::Paid => SoundEffect::Penny,
        Feedback::Rummaged => SoundEffect::Throw,
        Feedback::Unwrapped => SoundEffect::Unwrap,
    }
}

fn sounds_of(moment: CueMoment) -> Vec<SoundEffect> {
    match moment {
        CueMoment::Start(Cue::Opening) => vec![SoundEffect::Cheer],
        CueMoment::Start(Cue::Reveal) => vec![SoundEffect::Reveal],
        CueMoment::Start(Cue::Charge(_)) => vec![SoundEffect::Charge],
        CueMoment::Start(Cue::Strike(_) | Cue::Miss(_) | Cue::Gesture(..)) => vec![SoundEffect::Swing],
        CueMoment::Start(Cue::SendOut(_) | Cue::Recall(_) | Cue::Item(..)) => vec![SoundEffect::Throw],
        CueMoment::Start(Cue::Faint(_)) => vec![SoundEffect::Faint, SoundEffect::Gasp],
        CueMoment::Start(_) => Vec::new(),
        CueMoment::Impact(cue) => match cue {
            Cue::Opening => vec![SoundEffect::Bell],
            Cue::Read(PLAYER) => vec![SoundEffect::Stamp, SoundEffect::Penny],
            Cue::Read(_) => vec![SoundEffect::Stamp, SoundEffect::Gasp],
            Cue::Habit(_) => vec![SoundEffect::Reveal],
            Cue::Guard(_) => vec![SoundEffect::Guard],
            Cue::Strike(blow) => hit(blow),
            Cue::Miss(_) | Cue::Shrug(..) => vec![SoundEffect::Miss],
            Cue::Hurt { .. } => vec![SoundEffect::Hit(None, Weight::Light)],
            Cue::Heal(..) | Cue::Cure(_) => vec![SoundEffect::Heal],
            Cue::Stage(_, _, 1..) | Cue::Quirk(..) | Cue::Keepsake(..) | Cue::FreshLegs(_) => vec![SoundEffect::StatUp],
            Cue::Stage(..) => vec![SoundEffect::StatDown],
            Cue::Afflict { .. } => vec![SoundEffect::Afflict],
            Cue::Item(..) => vec![SoundEffect::Item],
            Cue::Rain => vec![SoundEffect::Rain],
            Cue::SendOut(_) => vec![SoundEffect::Pop],
            Cue::Recall(_) => vec![SoundEffect::Recall],
            Cue::Rage(_) => vec![SoundEffect::Rage],
            Cue::End(Ending::DoubleKnockOut) => vec![SoundEffect::KnockOut, SoundEffect::Gasp],
            Cue::End(ending) if ending.outcome() == Outcome::Draw => vec![SoundEffect::Bell],
            Cue::End(_) => vec![SoundEffect::KnockOut, SoundEffect::Cheer, SoundEffect::Victory],
            Cue::Reveal | Cue::Charge(_) | Cue::Gesture(..) | Cue::Faint(_) | Cue::Perk(..) | Cue::Remark => Vec::new(),
        },
    }
}

fn hit(blow: Hit) -> Vec<SoundEffect> {
    if blow.guarded {
        vec![SoundEffect::Guard, SoundEffect::Hit(blow.kind, Weight::Light)]
    } else if blow.power || blow.critical || blow.effectiveness.is_super() {
        vec![SoundEffect::Hit(blow.kind, Weight::Heavy), SoundEffect::Gasp]
    } else if blow.counter || blow.effectiveness.is_resisted() {
        vec![SoundEffect::Hit(blow.kind, Weight::Light)]
    } else {
        vec![SoundEffect::Hit(blow.kind, Weight::Medium)]
    }
}
