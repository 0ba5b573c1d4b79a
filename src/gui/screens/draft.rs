//! The draft: the two sides pick their teams in turn from one pool.

use bevy::prelude::*;

use super::add_screen;
use crate::{
    ai::{Ai, BuiltinAis},
    data::{Problem, Seat},
    gui::{
        cards::{self, MemberCards},
        navigation::Screen,
        session::{Plan, Request},
        widgets::{
            Button, Gui, Page, TextStyle, Tile, area, cells, mirrored,
            theme::{self, icon},
        },
    },
    lang::{phrase, t},
    rules::{Classic, Dice, FreeFight, Side, TEAM_SIZE},
};

const OFFERED: usize = 18;
const PICKS: usize = 2 * TEAM_SIZE;
/// An AI takes this long over a pick, so that a watcher can follow.
const AI_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Draft, draw::<FreeFight>.run_if(resource_exists::<Draft<FreeFight>>));
    add_screen(app, Screen::Draft, draw::<Classic>.run_if(resource_exists::<Draft<Classic>>));
    app.add_systems(OnEnter(Screen::SetUp), |mut commands: Commands| {
        commands.remove_resource::<Draft<FreeFight>>();
        commands.remove_resource::<Draft<Classic>>();
    });
}

#[derive(Resource)]
pub(super) struct Draft<G: MemberCards + BuiltinAis> {
    plan: Plan<G>,
    offered: Vec<G::Member>,
    /// Places in `offered`, in the order taken.
    picks: Vec<usize>,
    pointed_at: usize,
    last_pick_at: f64,
}

/// One pick for side a, then two each, so that going first is no great advantage.
fn picker(pick: usize) -> Side {
    Side::BOTH[pick.div_ceil(2) % 2]
}

impl<G: MemberCards + BuiltinAis> Draft<G> {
    pub(super) fn new(plan: Plan<G>) -> Result<Self, Problem> {
        let mut pool: Vec<_> = plan.matchup.pool.iter().collect();
        if pool.len() < PICKS {
            return Err(Problem::new(phrase!("draft-too-few", needed = PICKS, found = pool.len())));
        }
        Dice::new(rand::random()).shuffle(&mut pool);
        let offered = pool.into_iter().take(OFFERED).cloned().collect();
        Ok(Self { plan, offered, picks: Vec::new(), pointed_at: 0, last_pick_at: 0.0 })
    }

    fn team(&self, side: Side) -> Vec<&G::Member> {
        self.picks
            .iter()
            .enumerate()
            .filter(|&(pick, _)| picker(pick) == side)
            .map(|(_, &place)| &self.offered[place])
            .collect()
    }

    fn ai_pick(&self, side: Side) -> Option<usize> {
        let free: Vec<_> = (0..self.offered.len()).filter(|place| !self.picks.contains(place)).collect();
        let members: Vec<_> = free.iter().map(|&place| &self.offered[place]).collect();
        // The bot protocol has no draft, so a program's team is picked for it.
        let ai = self.plan.seats[side].ai().unwrap_or(Ai::Improved);
        free.get(G::draft(
            ai,
            &self.plan.matchup.rules,
            &members,
            &self.team(side),
            &self.team(side.foe()),
            rand::random(),
        ))
        .copied()
    }

    fn show_team(&self, page: &mut Page, side: Side, name: &str) {
        page.text(
            mirrored(area(32.0, 80.0, 210.0, 30.0), side),
            name,
            TextStyle::heavy(20.0).color(theme::corner(side)).toward(side),
        );
        let team = self.team(side);
        for (slot, rect) in cells(mirrored(area(32.0, 118.0, 210.0, 492.0), side), 1, TEAM_SIZE, 8.0).enumerate() {
            page.panel(rect);
            if let Some(member) = team.get(slot) {
                cards::portrait::<G>(page, rect.with_max_x(rect.left() + 78.0).shrink(5.0), member, Side::A, false);
                page.text(
                    rect.with_min_x(rect.left() + 72.0).shrink(8.0),
                    G::name(member).get(page.lang),
                    TextStyle::bold(16.0),
                );
            }
        }
    }
}

fn draw<G: MemberCards + BuiltinAis>(
    mut gui: Gui,
    mut draft: ResMut<Draft<G>>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let page = &mut gui.page("draft");
    page.old_heading("draft-title");
    let names = draft.plan.names(page.lang, &page.profile.settings);
    for side in Side::BOTH {
        draft.show_team(page, side, &names[side]);
    }
    let turn = (draft.picks.len() < PICKS).then(|| picker(draft.picks.len()));
    let status =
        turn.map_or_else(|| page.say("draft-done"), |side| t!(page.lang, "draft-turn", name = names[side].as_str()));
    page.text(
        area(260.0, 80.0, 760.0, 30.0),
        &status,
        TextStyle::heavy(20.0).centred().color(turn.map_or(theme::GOLD, theme::corner)),
    );

    let mut chosen = None;
    for (place, rect) in cells(area(260.0, 118.0, 760.0, 396.0), 6, 3, 8.0).enumerate().take(draft.offered.len()) {
        let tile = Tile { disabled: draft.picks.contains(&place), first: turn.is_some(), ..default() };
        let (pressed, pointed_at) = cards::old_tile::<G>(page, rect, &draft.offered[place], tile);
        if pointed_at {
            draft.pointed_at = place;
        }
        chosen = chosen.or(pressed.then_some(place));
    }
    let (rect, member) = (area(342.0, 526.0, 596.0, 84.0), &draft.offered[draft.pointed_at]);
    page.panel(rect);
    cards::old_row::<G>(page, rect, member, G::max_hp(member));

    let Some(side) = turn else {
        if Button::new(page.say("fight"))
            .icon(icon::BOXING_GLOVE)
            .primary(true)
            .old_show(page, area(500.0, 636.0, 280.0, 60.0))
        {
            let mut plan = draft.plan.clone();
            plan.matchup.teams = Side::BOTH.map(|side| Some(draft.team(side).into_iter().cloned().collect()));
            commands.write_message(Request::Play(plan));
        }
        return;
    };
    if draft.plan.seats[side] != Seat::Person {
        let ready = time.elapsed_secs_f64() - draft.last_pick_at >= f64::from(page.old_real_seconds(AI_SECONDS));
        chosen = ready.then(|| draft.ai_pick(side)).flatten();
        page.context().request_repaint();
    }
    if let Some(place) = chosen {
        draft.picks.push(place);
        draft.last_pick_at = time.elapsed_secs_f64();
        if draft.picks.len() == PICKS {
            page.drop_focus();
        }
    }
}
