//! The wait for both players: the link to send, and who is there so far.

use bevy_egui::egui::{Mesh, Shape};
use qrcodegen::{QrCode, QrCodeEcc};

use super::notices;
use crate::{
    data::FileFormat,
    gui::{
        prelude::*,
        screens::menu::{main_button, person},
        session::RoomVisit,
    },
    online::{MatchSpec, TeamSource},
};

/// The blank border that a camera needs, in modules.
const QUIET_ZONE: i32 = 4;

/// What has been made of the link.
#[derive(Default)]
pub(super) struct Shared {
    link: String,
    is_copied: bool,
    code: Option<QrCode>,
}

pub(super) fn draw<G: FileFormat>(page: &mut Page, visit: &mut RoomVisit, spec: &MatchSpec<G>, shared: &mut Shared) {
    let link = visit.client.link.to_string();
    if shared.link != link {
        let code = QrCode::encode_text(&link, QrCodeEcc::Medium).ok();
        *shared = Shared { link: link.clone(), is_copied: false, code };
    }
    page.scroll("invitation", |page| {
        notices(page, visit);
        page.boxed(|page| {
            page.row(|row| {
                let size = if row.page.is_cramped() { 132.0 } else { 222.0 };
                row.right(size, |page| shared.code.iter().for_each(|code| qr_code(page, code, size)));
                row.rest(|page| page.stacked(|page| address(page, visit, &link)));
            });
        });
        page.grid(300.0, Side::BOTH, |page, side| corner(page, visit, side));
    });
    page.footer(|page| {
        page.row(|row| {
            let key = if shared.is_copied { "career-copied" } else { "link-copy" };
            if main_button(row, row.page.button(key).named("link-copy").icon(icon::LINK)) {
                row.page.context().copy_text(link);
                shared.is_copied = true;
            }
            row.rest(|page| page.label(&summary(page, spec), TextStyle::bold(17.0)));
        });
    });
}

fn address(page: &mut Page, visit: &RoomVisit, link: &str) {
    let is_full = visit.client.status().is_some_and(|status| status.players.iter().all(Option::is_some));
    page.gap(8.0);
    page.label(&page.say(if is_full { "room-link-for-watchers" } else { "room-send-link" }), TextStyle::heavy(24.0));
    page.card(theme::PAPER, |page| page.label(link, TextStyle::heavy(if page.is_cramped() { 17.0 } else { 26.0 })));
    page.announce("link", link);
    let has_site = visit.host.as_ref().is_none_or(|host| host.has_site);
    page.label(&page.say(if has_site { "room-how-to-open" } else { "room-needs-game" }), TextStyle::plain(17.0));
    if let Some(host) = &visit.host {
        page.icon_label(icon::BROADCAST, theme::GOLD, &host.address.reach(page.lang), TextStyle::plain(17.0));
    }
}

fn corner(page: &mut Page, visit: &RoomVisit, side: Side) {
    let corners = visit.corners();
    let player = visit.client.status().and_then(|status| status.player(side));
    let name = &corners.names(page.lang)[side];
    let text = match player {
        None => page.say("room-empty-seat"),
        Some(_) if corners.own == Some(side) => t!(page.lang, "room-you", name = name),
        Some(player) if player.here => t!(page.lang, "room-here", name = name),
        Some(_) => t!(page.lang, "room-waiting-for-return", name = name),
    };
    let height = if page.is_cramped() { 70.0 } else { 190.0 };
    page.edged(theme::corner(side), |page| {
        page.row(|row| {
            row.left(height * 0.72, |page| match player {
                Some(_) => person(page, height, corners.people[side], Side::A),
                None => {
                    let strip = page.strip(height);
                    page.text(strip, "?", TextStyle::heavy(height / 2.0).color(theme::FAINT).centred());
                }
            });
            row.rest(|page| {
                page.label(&page.lang.term("corner", side.id()), TextStyle::heavy(22.0).color(theme::corner(side)));
                page.label(&text, TextStyle::bold(19.0));
            });
        });
    });
    page.announce(side.id(), &text);
}

/// What is to be played.
pub(super) fn summary<G: FileFormat>(page: &Page, spec: &MatchSpec<G>) -> String {
    let teams = match spec.teams {
        TeamSource::Dealt => None,
        TeamSource::Drafted => Some("teams-drafted"),
        TeamSource::Own => Some("teams-own"),
    };
    let parts = [
        Some(page.lang.term("rules", G::rules_id(&spec.matchup.rules))),
        teams.map(|key| page.say(key)),
        spec.best_of_three.then(|| page.say("length-best-of-three")),
        spec.timer.map(|seconds| t!(page.lang, "room-timer-seconds", seconds = seconds)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// One mesh, since separate rectangles are smoothed and show seams.
fn qr_code(page: &mut Page, code: &QrCode, size: f32) {
    let square = Rect::from_center_size(page.strip(size).center(), [size; 2].into());
    let module = size / (code.size() + 2 * QUIET_ZONE) as f32;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(square, Color32::WHITE);
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    for (x, y) in places.filter(|&(x, y)| code.get_module(x, y)) {
        let corner = square.min + module * vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32);
        mesh.add_colored_rect(Rect::from_min_size(corner, [module; 2].into()), Color32::BLACK);
    }
    page.paint(Shape::mesh(mesh));
}
