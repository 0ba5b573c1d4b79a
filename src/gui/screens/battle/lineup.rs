//! Lining up a team, beside the foe's six.

use super::{
    controls::Controls,
    hand_over, own_keys,
    state::{Choosing, Menu},
    tips,
    visible::Visible,
};
use crate::{
    gui::{
        cards::{self, MemberCards},
        feed::Pick,
        prelude::*,
        session::{Mode, Request},
    },
    rules::{Lineup, TEAM_SIZE},
};

/// Two teams that are narrower than this go one under the other.
const NARROWEST: f32 = 520.0;
const NUMBER_WIDTH: f32 = 26.0;

pub(super) fn draw<G: MemberCards>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let back = page.button("back").icon(icon::CARET_LEFT).key(Action::Back);
    let title = page.say("order-title");
    page.within("team-order", page.window().shrink2(vec2(28.0, 12.0)), |page| {
        page.gap(5.0);
        let chooser = visible.chooser().filter(|_| visible.mode != Mode::OwnKeys);
        let done = page.say(if visible.mode.is_hot_seat() { "order-lock-in" } else { "fight" });
        let done = Button::new(done).named("order-done").icon(icon::BOXING_GLOVE).primary(true);
        let (goes_back, is_done) = page.row(|row| {
            let pressed = (row.button_left(back), chooser.is_some() && row.button_right(done));
            row.left(270.0, |page| page.label(&title, TextStyle::heavy(28.0).centred()));
            if chooser.is_some() {
                row.rest(|page| page.label(&page.say("order-help"), TextStyle::plain(16.0)));
            }
            pressed
        });
        match chooser {
            Some(side) => one_team(page, visible, controls, side, is_done),
            None if visible.mode == Mode::OwnKeys => {
                page.grid(NARROWEST, Side::BOTH, |page, side| {
                    page.stacked(|page| by_own_keys(page, visible, controls, side))
                });
            }
            None => {
                page.label(&page.say("order-waiting"), TextStyle::plain(22.0).centred());
                page.context().request_repaint();
            }
        }
        match (goes_back, visible.session.is_untouched()) {
            (true, true) => controls.request(Request::Leave),
            (true, false) => controls.state.menu = Some(Menu::Paused),
            (false, _) => {}
        }
    });
}

fn one_team<G: MemberCards>(
    page: &mut Page,
    visible: &Visible<G>,
    controls: &mut Controls<G>,
    side: Side,
    is_done: bool,
) {
    if !visible.mode.is_hot_seat() {
        tips::scouting_note(page, visible.session.seat(side.foe()));
        tips::show(page, &["order"], is_done);
    }
    page.grid(NARROWEST, [side, side.foe()], |page, shown| {
        let key = if shown == side { "order-yours" } else { "order-theirs" };
        heading(page, shown, &t!(page.lang, key, name = visible.names[shown].as_str()), "");
        page.stacked(|page| {
            if shown == side {
                sort(page, visible, side, &mut controls.state.choosing);
            } else {
                for place in 0..TEAM_SIZE {
                    page.card(theme::PANEL, |page| member(page, visible, shown, place));
                }
            }
            G::keepsakes(page, visible.setup.member(shown, 0));
        });
    });
    let lineup = controls.state.choosing.order.as_slice().try_into().ok().and_then(Lineup::new);
    if let Some(lineup) = lineup.filter(|_| is_done) {
        controls.request(Request::Pick(side, Pick::Lineup(lineup)));
        hand_over::cover_tracks(page, visible, controls);
    }
}

fn heading(page: &mut Page, side: Side, text: &str, status: &str) {
    page.figure(
        text,
        TextStyle::heavy(18.0).color(theme::corner(side)),
        status,
        TextStyle::heavy(18.0).color(theme::GOLD),
    );
}

fn member<G: MemberCards>(page: &mut Page, visible: &Visible<G>, side: Side, place: usize) {
    let setup = visible.setup;
    let member = setup.member(side, place);
    cards::row::<G>(page, member, G::full_hp(&setup.rules, member), &setup.rules);
}

/// A card with a number or a key beside it.
fn marked<G: MemberCards>(page: &mut Page, visible: &Visible<G>, side: Side, place: usize, mark: &str) {
    page.row(|row| {
        row.left(NUMBER_WIDTH, |page| page.label(mark, TextStyle::heavy(22.0).color(theme::GOLD).centred()));
        row.rest(|page| member(page, visible, side, place));
    });
}

fn sort<G: MemberCards>(page: &mut Page, visible: &Visible<G>, side: Side, choosing: &mut Choosing) {
    let mut rects = Vec::<Rect>::new();
    let mut moved = None;
    let mut dragged = None;
    for (rank, &place) in choosing.order.iter().enumerate() {
        let label = G::name(visible.setup.member(side, place)).get(page.lang);
        let tile = Tile { selected: choosing.lifted == Some(rank), draggable: true, ..Tile::default() };
        let touch = tile.show(page, &format!("member-{}", place + 1), label, |page| {
            marked(page, visible, side, place, &(rank + 1).to_string());
        });
        rects.push(touch.response.rect);
        if touch.response.dragged() {
            dragged = touch.response.interact_pointer_pos().map(|pointer| (rank, pointer));
        } else if touch.pressed {
            moved = choosing.lifted.replace(rank).map(|lifted| (lifted, rank));
        }
    }
    let dropped = dragged.map(|(rank, pointer)| (rank, rects.iter().filter(|rect| rect.bottom() < pointer.y).count()));
    if let Some((from, to)) = dropped.or(moved) {
        let place = choosing.order.remove(from);
        choosing.order.insert(to.min(TEAM_SIZE - 1), place);
        choosing.lifted = None;
    }
}

/// Each press is counted on screen, but which key it was is never shown.
fn by_own_keys<G: MemberCards>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>, side: Side) {
    let status = match visible.awaited[side] {
        true => t!(page.lang, "order-placed", count = controls.state.keyed_places[side].len()),
        false => page.say("locked-in"),
    };
    heading(page, side, &visible.names[side], &status);
    let finish = page.key_label(Action::Pick(side, own_keys::FINISH_KEY));
    page.label(&t!(page.lang, "order-own-keys", key = finish), TextStyle::plain(16.0));
    for place in 0..TEAM_SIZE {
        let key = page.key_label(Action::Pick(side, place));
        page.card(theme::PANEL, |page| marked(page, visible, side, place, &key));
    }
    if visible.awaited[side]
        && let Some(lineup) = own_keys::lineup(page, side, &mut controls.state.keyed_places[side])
    {
        controls.request(Request::Pick(side, Pick::Lineup(lineup)));
    }
}
