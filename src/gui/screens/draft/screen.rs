//! A draft between seats at this machine.

use super::{Board, BoardState};
use crate::{
    ai::BuiltinAis,
    data::{Draft, Problem, Seat},
    gui::{
        cards::MemberCards,
        prelude::*,
        screens::menu::{add_screen, main_button},
        session::{Mode, Plan, Request},
    },
};

/// An AI takes this long over a pick, so that a watcher can follow.
const AI_SECONDS: f64 = 0.5;

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    add_screen(app, Screen::Draft, draw::<FreeFight>.run_if(resource_exists::<LocalDraft<FreeFight>>));
    add_screen(app, Screen::Draft, draw::<Classic>.run_if(resource_exists::<LocalDraft<Classic>>));
    app.add_systems(OnEnter(Screen::SetUp), |mut commands: Commands| {
        commands.remove_resource::<LocalDraft<FreeFight>>();
        commands.remove_resource::<LocalDraft<Classic>>();
    });
}

#[derive(Resource)]
pub(in crate::gui::screens) struct LocalDraft<G: Game> {
    plan: Plan<G>,
    draft: Draft<G>,
    board: BoardState,
    last_pick_at: f64,
}

impl<G: Game> LocalDraft<G> {
    pub(in crate::gui::screens) fn new(plan: Plan<G>) -> Result<Self, Problem> {
        let draft = Draft::deal(&plan.matchup.pool, rand::random())?;
        Ok(Self { plan, draft, board: default(), last_pick_at: 0.0 })
    }
}

fn draw<G: MemberCards + BuiltinAis>(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    mut local: ResMut<LocalDraft<G>>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let page = &mut gui.page("draft");
    let LocalDraft { plan, draft, board: state, last_pick_at } = &mut *local;
    if state.header(page) {
        navigation.back();
    }
    let names = &plan.names(page.lang, &page.profile.settings);
    let lone_player = Side::BOTH.into_iter().find(|&side| plan.mode() == Mode::Solo(side));
    let board = Board { draft, rules: &plan.matchup.rules, names, lone_player };
    let mut chosen = board.show(page, state);
    let fight = page.button("fight").icon(icon::BOXING_GLOVE).enabled(draft.turn().is_none());
    let fights = page.footer(|page| {
        page.row(|row| {
            let fights = main_button(row, fight);
            row.rest(|page| board.status(page));
            fights
        })
    });
    if fights {
        let mut plan = plan.clone();
        plan.matchup.teams = draft.teams();
        commands.write_message(Request::Play(plan));
    }

    if let Some(seat) = draft.turn().map(|side| &plan.seats[side]).filter(|&seat| *seat != Seat::Person) {
        let speed = f64::from(page.profile.speed(plan.mode().is_watched()));
        let is_ready = speed == 0.0 || (time.elapsed_secs_f64() - *last_pick_at) * speed >= AI_SECONDS;
        chosen = is_ready.then(|| draft.ai_pick(seat.ai(), &plan.matchup.rules, rand::random())).flatten();
        page.context().request_repaint();
    }
    if let Some(place) = chosen {
        draft.take(place);
        *last_pick_at = time.elapsed_secs_f64();
    }
}
