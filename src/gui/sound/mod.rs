//! What is heard: a sound for each cue and each press, and a loop for the menus and one for battle.

mod speaker;
mod synth;

use bevy::prelude::*;

use synth::{Effect, Track, Weight};

use super::{
    navigation::{Navigation, Screen},
    playback::{Cue, CueMoment, Hit},
    profile::Profile,
    widgets::{Feedback, WidgetMemory},
};
use crate::rules::{Ending, Outcome};
use speaker::{Order, Speaker};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speaker::open()).add_systems(Last, play);
}

fn play(
    mut moments: MessageReader<CueMoment>,
    (speaker, profile, memory): (Res<Speaker>, Res<Profile>, Res<WidgetMemory>),
    (screen, navigation): (Res<State<Screen>>, Res<Navigation>),
    mut last_mix: Local<Option<Order>>,
) {
    let settings = &profile.settings;
    // Squared, because loudness isn't heard in proportion.
    let gain = |percent: u8| if settings.mute { 0.0 } else { (f32::from(percent) / 100.0).powi(2) };
    let track = if navigation.passes(Screen::Battle) { Track::Battle } else { Track::Menu };
    let mix = Order::Mix { track, music: gain(settings.music), effects: gain(settings.effects) };
    if last_mix.replace(mix) != Some(mix) {
        speaker.send(mix);
    }
    // The sparring behind the title is silent.
    let cued = moments.read().filter(|_| *screen == Screen::Battle).flat_map(|&moment| sounds_of(moment));
    for effect in cued.chain(memory.feedback.iter().copied().map(sound_of_feedback)) {
        speaker.send(Order::Play(effect));
    }
}

fn sound_of_feedback(feedback: Feedback) -> Effect {
    match feedback {
        Feedback::Pointed => Effect::Tick,
        Feedback::Pressed => Effect::Confirm,
        Feedback::WentBack => Effect::Back,
    }
}

fn sounds_of(moment: CueMoment) -> Vec<Effect> {
    match moment {
        CueMoment::Start(Cue::Opening) => vec![Effect::Cheer],
        CueMoment::Start(Cue::Reveal) => vec![Effect::Reveal],
        CueMoment::Start(Cue::Charge(_)) => vec![Effect::Charge],
        CueMoment::Start(Cue::Strike(_) | Cue::Miss(_) | Cue::Gesture(..)) => vec![Effect::Swing],
        CueMoment::Start(Cue::SendOut(_) | Cue::Recall(_) | Cue::Item(..)) => vec![Effect::Throw],
        CueMoment::Start(Cue::Faint(_)) => vec![Effect::Faint, Effect::Gasp],
        CueMoment::Start(_) => Vec::new(),
        CueMoment::Impact(cue) => match cue {
            Cue::Opening => vec![Effect::Bell],
            Cue::Guard(_) => vec![Effect::Guard],
            Cue::Strike(blow) => hit(blow),
            Cue::Miss(_) | Cue::Shrug(..) => vec![Effect::Miss],
            Cue::Hurt { .. } => vec![Effect::Hit(None, Weight::Light)],
            Cue::Heal(..) | Cue::Cure(_) => vec![Effect::Heal],
            Cue::Stage(_, _, 1..) => vec![Effect::StatUp],
            Cue::Stage(..) => vec![Effect::StatDown],
            Cue::Afflict { .. } => vec![Effect::Afflict],
            Cue::Item(..) => vec![Effect::Item],
            Cue::Rain => vec![Effect::Rain],
            Cue::SendOut(_) => vec![Effect::Pop],
            Cue::Recall(_) => vec![Effect::Recall],
            Cue::Rage(_) => vec![Effect::Rage],
            Cue::End(Ending::DoubleKnockOut) => vec![Effect::KnockOut, Effect::Gasp],
            Cue::End(ending) if ending.outcome() == Outcome::Draw => vec![Effect::Bell],
            Cue::End(_) => vec![Effect::KnockOut, Effect::Cheer, Effect::Victory],
            Cue::Reveal | Cue::Charge(_) | Cue::Gesture(..) | Cue::Faint(_) | Cue::Remark => Vec::new(),
        },
    }
}

fn hit(blow: Hit) -> Vec<Effect> {
    if blow.guarded {
        vec![Effect::Guard, Effect::Hit(blow.kind, Weight::Light)]
    } else if blow.power || blow.critical || blow.effectiveness.is_super() {
        vec![Effect::Hit(blow.kind, Weight::Heavy), Effect::Gasp]
    } else if blow.counter || blow.effectiveness.is_resisted() {
        vec![Effect::Hit(blow.kind, Weight::Light)]
    } else {
        vec![Effect::Hit(blow.kind, Weight::Medium)]
    }
}
