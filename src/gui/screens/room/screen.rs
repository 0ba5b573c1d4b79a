//! Shows what the room's stage calls for.

use super::{Departure, ask_to_leave, failure, invitation, notices, team_choice::TeamChoice};
use crate::{
    gui::{
        cards::MemberCards,
        prelude::*,
        screens::{
            draft::{Board, BoardState},
            menu::{add_screen, header, main_button, person},
        },
        session::{Following, RoomVisit, leave_room},
    },
    online::{Answer, Stage},
};

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Room), |mut commands: Commands| {
        commands.insert_resource(RoomState::<FreeFight>::default());
        commands.insert_resource(RoomState::<Classic>::default());
    });
    let is_classic = resource_exists::<Following<Classic>>;
    add_screen(app, Screen::Room, draw::<Classic>.run_if(resource_exists::<RoomVisit>).run_if(is_classic));
    // It also serves until the game is known.
    add_screen(app, Screen::Room, draw::<FreeFight>.run_if(resource_exists::<RoomVisit>).run_if(not(is_classic)));
}

#[derive(Resource, Default)]
struct RoomState<G: Game> {
    is_leaving: bool,
    invitation: invitation::Shared,
    board: BoardState,
    teams: TeamChoice<G>,
}

fn draw<G: MemberCards>(
    mut gui: Gui,
    mut visit: ResMut<RoomVisit>,
    following: Option<Res<Following<G>>>,
    mut state: ResMut<RoomState<G>>,
    mut commands: Commands,
) {
    let page = &mut gui.page("room");
    let visit = &mut *visit;
    let following = following.as_deref().filter(|_| visit.failure().is_none());
    let mut departure = None;
    match (visit.stage(), following) {
        (Some(Stage::Draft), Some(following)) => draft(page, visit, following, &mut state),
        (stage, _) => {
            state.is_leaving |= header(page, &page.say("room-title"), |_| ());
            match (stage, following) {
                _ if visit.failure().is_some() => departure = failure::draw(page, visit),
                (Some(Stage::Waiting), Some(following)) => {
                    invitation::draw(page, visit, &following.spec, &mut state.invitation)
                }
                (Some(Stage::Teams), Some(following)) => state.teams.draw(page, visit, &following.spec),
                (Some(Stage::Over), _) => state.is_leaving |= ended_unfought(page, visit),
                _ => connecting(page, visit),
            }
        }
    }
    if visit.owes() != Some(Stage::Teams) {
        state.teams = default();
    }
    if state.is_leaving {
        departure = ask_to_leave(page, visit, false);
        state.is_leaving = departure.is_none();
    }
    if let Some(departure) = departure.filter(|&departure| departure != Departure::Stay) {
        commands.queue(move |world: &mut World| leave_room(world, departure == Departure::ForGood));
    }
}

fn connecting(page: &mut Page, visit: &mut RoomVisit) {
    let text = t!(page.lang, "room-connecting", server = visit.client.link.authority());
    page.boxed(|page| page.label(&text, TextStyle::heavy(22.0).centred()));
    page.announce("room", &text);
    notices(page, visit);
}

fn draft<G: MemberCards>(page: &mut Page, visit: &mut RoomVisit, following: &Following<G>, state: &mut RoomState<G>) {
    state.is_leaving |= state.board.header(page);
    let Some(draft) = &following.follower.draft else { return };
    let names = &visit.corners().names(page.lang);
    let board = Board { draft, rules: &following.spec.matchup.rules, names, lone_player: visit.client.side };
    let pressed = board.show(page, &mut state.board);
    page.footer(|page| {
        page.row(|row| {
            row.left(row.width() * 0.4, |page| board.status(page));
            row.rest(|page| notices(page, visit));
        });
    });
    if let Some(place) = pressed.filter(|_| visit.owes() == Some(Stage::Draft)) {
        page.profile.or_report(visit.client.answer(&Answer::<G>::Pick(place)));
    }
}

/// Returns whether the player is done here.
fn ended_unfought(page: &mut Page, visit: &RoomVisit) -> bool {
    let corners = visit.corners();
    let names = corners.names(page.lang);
    page.scroll("ended", |page| {
        page.boxed(|page| {
            if let Some(winner) = visit.client.status().and_then(|status| status.winner) {
                person(page, if page.is_cramped() { 110.0 } else { 280.0 }, corners.people[winner], Side::A);
                let text = t!(page.lang, "room-walkover", winner = &names[winner], loser = &names[winner.foe()]);
                page.label(&text, TextStyle::heavy(22.0).centred());
                page.announce("room", &text);
            }
        });
    });
    page.footer(|page| page.row(|row| main_button(row, row.page.button("menu").icon(icon::HOUSE))))
}
