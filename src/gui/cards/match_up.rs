//! How a scrapper's types fare against some foes.

use bevy_egui::egui::Vec2;

use super::{game::MemberCards, member::portrait};
use crate::gui::prelude::*;

/// The foes that it hits for double damage, and those that hit it so.
pub(crate) fn match_up<G: MemberCards>(page: &mut Page, member: &G::Member, foes: &[&G::Member]) {
    let prey: Vec<_> = foes.iter().filter(|foe| threatens::<G>(member, foe)).collect();
    let threats: Vec<_> = foes.iter().filter(|foe| threatens::<G>(foe, member)).collect();
    if !foes.is_empty() && prey.is_empty() && threats.is_empty() {
        page.subheading(&page.say("match-up-even"));
    }
    for (key, color, foes) in [("match-up-strong", theme::GREEN, prey), ("match-up-weak", theme::RED, threats)] {
        if foes.is_empty() {
            continue;
        }
        page.wrapped(|page| {
            page.label(&page.say(key), TextStyle::bold(16.0).color(color));
            for foe in foes {
                let place = page.allot(Vec2::splat(26.0));
                portrait::<G>(page, place.expand(2.0), foe, Side::A, false);
            }
        });
    }
}

fn threatens<G: MemberCards>(attacker: &G::Member, target: &G::Member) -> bool {
    G::attack_types(attacker).into_iter().any(|kind| kind.against_all(G::types(target)).is_super())
}
