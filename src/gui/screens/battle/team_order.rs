//! Putting a team in fighting order, beside the foe's six.

use bevy_egui::egui::{Id, Rect, vec2};

use super::{Controls, Presented, Seen, hand_over, menus::Menu, own_keys};
use crate::{
    gui::{
        battle::Pick,
        cards,
        keys::Action,
        widgets::{
            Button, Ink, Page, Tile, area, cells, mirrored,
            theme::{self, icon},
        },
    },
    lang::t,
    rules::{Lineup, Side, TEAM_SIZE},
};

const COLUMN: Rect = area(32.0, 118.0, 600.0, 508.0);
const NUMBER_WIDTH: f32 = 40.0;

pub(super) struct Sorting {
    /// Places as dealt, in fighting order.
    order: Vec<usize>,
    /// The card picked up by a click or a key, to be put down on another.
    lifted: Option<usize>,
}

impl Default for Sorting {
    fn default() -> Self {
        Self { order: (0..TEAM_SIZE).collect(), lifted: None }
    }
}

pub(super) fn draw<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    if page.header(&page.say("order-title")) {
        controls.table.menu = Some(Menu::Paused);
    }
    if seen.plan.is_hot_seat() && seen.plan.shared_keys {
        return by_own_keys(page, seen, controls);
    }
    let Some(side) = seen.first_awaited() else {
        page.text(area(32.0, 320.0, 1216.0, 50.0), &page.say("order-waiting"), Ink::plain(22.0).centred());
        return page.context().request_repaint();
    };
    title(page, side, &t!(page.lang, "order-yours", name = seen.names[side].as_str()));
    title(page, side.foe(), &t!(page.lang, "order-theirs", name = seen.names[side.foe()].as_str()));
    list(page, seen, side.foe(), false);
    sort(page, seen, side, &mut controls.table.sorting);
    page.paragraph(area(36.0, 648.0, 880.0, 48.0), &page.say("order-help"), Ink::plain(16.0));
    let label = page.say(if seen.plan.is_hot_seat() { "order-lock-in" } else { "fight" });
    if Button::new(label).icon(icon::BOXING_GLOVE).primary(true).show(page, area(968.0, 640.0, 280.0, 60.0))
        && let Some(lineup) = controls.table.sorting.order.as_slice().try_into().ok().and_then(Lineup::new)
    {
        controls.pick(side, Pick::Lineup(lineup));
        hand_over::cover_tracks(page, seen, controls);
    }
}

fn title(page: &Page, side: Side, text: &str) {
    page.text(mirrored(area(36.0, 82.0, 592.0, 28.0), side), text, Ink::heavy(18.0).color(theme::corner(side)));
}

fn rows(side: Side) -> impl Iterator<Item = Rect> {
    cells(mirrored(COLUMN, side), 1, TEAM_SIZE, 6.0)
}

/// A team to look at. Unless its keys must match, it isn't shown as dealt, which is how `simple` fights.
fn list<G: Presented>(page: &mut Page, seen: &Seen<G>, side: Side, with_keys: bool) {
    let mut places: Vec<_> = (0..TEAM_SIZE).collect();
    if !with_keys {
        seen.hide_order(side, &mut places);
    }
    for (place, rect) in places.into_iter().zip(rows(side)) {
        let member = seen.record.setup.member(side, place);
        page.panel(rect);
        if with_keys {
            page.key_cap(
                Rect::from_center_size(rect.left_center() + vec2(26.0, 0.0), vec2(30.0, 30.0)),
                Action::Pick(side, place),
            );
        }
        cards::row::<G>(
            page,
            rect.with_min_x(rect.left() + if with_keys { NUMBER_WIDTH } else { 0.0 }),
            member,
            G::max_hp(member),
        );
    }
}

fn sort<G: Presented>(page: &mut Page, seen: &Seen<G>, side: Side, sorting: &mut Sorting) {
    let mut moved = None;
    for ((rank, &place), rect) in sorting.order.iter().enumerate().zip(rows(side)) {
        let (member, id) = (seen.record.setup.member(side, place), Id::new(("team-order", side, place)));
        let dragged = page.context().is_being_dragged(id);
        let tile = Tile { selected: dragged || sorting.lifted == Some(rank), draggable: true, ..Tile::default() };
        let touch = tile.show_as(page, id, rect, G::name(member).get(page.lang));
        let (number, card) = rect.split_left_right_at_x(rect.left() + NUMBER_WIDTH);
        page.text(
            number.translate(vec2(4.0, 0.0)),
            &(rank + 1).to_string(),
            Ink::heavy(26.0).centred().color(theme::GOLD),
        );
        cards::row::<G>(page, card, member, G::max_hp(member));
        if let Some(pointer) = page.pointer().filter(|_| touch.response.dragged()) {
            moved = Some((rank, rows(side).filter(|row| row.bottom() < pointer.y).count().min(TEAM_SIZE - 1)));
        } else if touch.pressed {
            moved = sorting.lifted.replace(rank).map(|lifted| (lifted, rank));
        }
    }
    if let Some((from, to)) = moved {
        let place = sorting.order.remove(from);
        sorting.order.insert(to, place);
        sorting.lifted = None;
    }
}

fn by_own_keys<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    for side in Side::BOTH {
        title(page, side, &seen.names[side]);
        list(page, seen, side, true);
        let status = mirrored(area(32.0, 640.0, 600.0, 60.0), side);
        if !seen.awaited[side] {
            own_keys::locked_in(page, status, side);
            continue;
        }
        let help = t!(page.lang, "order-own-keys", key = page.key_label(Action::Pick(side, own_keys::FINISH_KEY)));
        page.paragraph(status.shrink(6.0), &help, Ink::plain(16.0).centred());
        if let Some(lineup) = own_keys::lineup(page, side, &mut controls.table.keyed_places[side]) {
            controls.pick(side, Pick::Lineup(lineup));
        }
    }
}
