//! The stage when there is no battle: sparring behind the title, and an empty hall behind other menus.

use bevy::prelude::*;

use super::{Blow, Body, Cue, Moment, Tableau, free_fight::is_thrown};
use crate::{
    data::Portable,
    gui::{
        Step,
        art::Figure,
        battle::fresh_seed,
        navigation::{Navigation, Screen},
    },
    rules::{Dice, Effectiveness, FreeFight, Side},
};

const SECONDS_BETWEEN_MOVES: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Sparring(Dice::new(fresh_seed())));
    app.add_systems(OnEnter(Screen::Title), take_corners);
    app.add_systems(Update, (spar.run_if(in_state(Screen::Title)), dim).in_set(Step::Playback));
}

#[derive(Resource)]
struct Sparring(Dice);

impl Sparring {
    fn figure(&mut self) -> Option<Figure> {
        let roster = FreeFight::builtin_pool();
        roster.get(self.0.below(roster.len() as u32) as usize).map(Figure::of::<FreeFight>)
    }
}

fn take_corners(mut tableau: ResMut<Tableau>, mut sparring: ResMut<Sparring>) {
    *tableau = Tableau { lit: true, clock: tableau.clock, ..default() };
    for corner in &mut tableau.corners {
        corner.scrapper = sparring.figure();
    }
}

fn spar(
    time: Res<Time>,
    mut tableau: ResMut<Tableau>,
    mut sparring: ResMut<Sparring>,
    mut moments: MessageWriter<Moment>,
) {
    tableau.pass_time(time.delta_secs(), false);
    tableau.advance(&mut moments);
    if tableau.playing.is_some() {
        return;
    }
    if let Some(side) = Side::BOTH.into_iter().find(|&side| tableau.corners[side].scrapper.is_none()) {
        tableau.corners[side].scrapper = sparring.figure();
        tableau.start(Cue::SendOut(side), &mut moments);
    } else if tableau.ticks(SECONDS_BETWEEN_MOVES) {
        let by = Side::BOTH[sparring.0.below(2) as usize];
        let kind = tableau.corners[by].scrapper.map(|figure| figure.kind);
        let blow = Blow {
            by,
            at: Body::Scrapper(by.foe()),
            kind,
            ranged: kind.is_some_and(is_thrown),
            damage: 1,
            power: false,
            guarded: false,
            counter: false,
            critical: false,
            effectiveness: Effectiveness::NEUTRAL,
        };
        let cue = if sparring.0.below(4) == 0 { Cue::Recall(by) } else { Cue::Strike(blow) };
        tableau.start(cue, &mut moments);
    }
}

fn dim(screen: Res<State<Screen>>, navigation: Res<Navigation>, mut tableau: ResMut<Tableau>) {
    if *screen != Screen::Title && !navigation.passes(Screen::Battle) {
        *tableau = Tableau { clock: tableau.clock, ..default() };
    }
}
