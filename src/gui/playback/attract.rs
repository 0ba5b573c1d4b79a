//! The stage when there is no battle: sparring behind the title, and an empty hall behind other menus.

use bevy::prelude::*;

use super::{
    cue::{Body, Cue, CueMoment, Hit},
    scene::Scene,
};
use crate::{
    data::FileFormat,
    gui::{
        art::ScrapperArt,
        navigation::{Navigation, Screen},
        schedule::Step,
        session::CareerSave,
    },
    rules::{Dice, FreeFight, Side},
};

const SECONDS_BETWEEN_MOVES: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Sparring(Dice::new(rand::random())));
    app.add_systems(OnEnter(Screen::Title), take_corners);
    app.add_systems(Update, (spar.run_if(in_state(Screen::Title)), dim).in_set(Step::Playback));
}

#[derive(Resource)]
struct Sparring(Dice);

impl Sparring {
    fn art(&mut self) -> Option<ScrapperArt> {
        let roster = FreeFight::builtin_pool();
        roster.get(self.0.below(roster.len() as u32) as usize).map(ScrapperArt::of::<FreeFight>)
    }
}

fn take_corners(mut scene: ResMut<Scene>, mut sparring: ResMut<Sparring>) {
    *scene = Scene { lit: true, sparring: true, clock: scene.clock, ..default() };
    for corner in &mut scene.corners {
        corner.scrapper = sparring.art();
    }
}

fn spar(
    time: Res<Time>,
    mut scene: ResMut<Scene>,
    mut sparring: ResMut<Sparring>,
    mut moments: MessageWriter<CueMoment>,
) {
    scene.pass_time(time.delta_secs(), false);
    scene.advance(&mut moments);
    if scene.playing.is_some() {
        return;
    }
    if let Some(side) = Side::BOTH.into_iter().find(|&side| scene.corners[side].scrapper.is_none()) {
        scene.corners[side].scrapper = sparring.art();
        scene.start(Cue::SendOut(side), &mut moments);
    } else if scene.ticks(SECONDS_BETWEEN_MOVES) {
        let by = Side::BOTH[sparring.0.below(2) as usize];
        let kind = scene.corners[by].scrapper.map(|art| art.kind);
        let punch = Hit::plain(by, Body::Scrapper(by.foe()), kind);
        let cue = match sparring.0.below(8) {
            0 | 1 => Cue::Recall(by),
            2 | 3 => Cue::Strike(Hit { power: true, ..punch }),
            4 => Cue::Miss(by),
            _ => Cue::Strike(punch),
        };
        scene.start(cue, &mut moments);
    }
}

fn dim(screen: Res<State<Screen>>, navigation: Res<Navigation>, career: Res<CareerSave>, mut scene: ResMut<Scene>) {
    if *screen != Screen::Title && !navigation.passes(Screen::Battle) {
        let venue = if *screen == Screen::Career { career.venue() } else { default() };
        *scene = Scene { venue, clock: scene.clock, ..default() };
    }
}
