//! The choices under "More".

use super::choices::{Place, SetUp};
use crate::{
    data::{FileFormat, read_roster, read_rule_set},
    gui::{
        prelude::*,
        widgets::{FilePicker, file_name},
    },
    online::TeamSource,
};

pub(super) fn options(page: &mut Page, set_up: &mut SetUp) {
    let mut controls: Vec<(&str, fn(&mut Page, &mut SetUp))> = vec![("set-up-teams", teams), ("set-up-length", length)];
    if set_up.is_hot_seat() {
        controls.push(("set-up-secrecy", secrecy));
    }
    if set_up.place == Place::Host {
        controls.push(("set-up-timer", timer));
    }
    if !set_up.classic {
        controls.push(("set-up-roster", roster));
    } else if has_items(set_up) {
        controls.push(("set-up-items", items));
    }
    page.grid(560.0, controls, |page, (key, control)| {
        page.row(|row| {
            row.left(row.width() * 0.22, |page| page.label(&page.say(key), TextStyle::bold(17.0).right()));
            row.rest(|page| control(page, set_up));
        });
    });
}

/// What a chosen option means, or the unusual choices while they are out of sight.
pub(super) fn summary(page: &Page, set_up: &SetUp) -> String {
    if set_up.shows_more {
        return match (set_up.is_hot_seat(), set_up.shared_keys) {
            (true, true) => page.say("secrecy-own-keys-blurb"),
            (true, false) => page.say("secrecy-hand-over-blurb"),
            _ if set_up.place == Place::Host => page.say("set-up-timer-blurb"),
            _ if set_up.classic => page.say("set-up-items-blurb"),
            _ => String::new(),
        };
    }
    let is_hosting = set_up.place == Place::Host;
    let unusual = [
        (set_up.teams == TeamSource::Drafted).then(|| page.say("teams-drafted")),
        set_up.best_of_three.then(|| page.say("length-best-of-three")),
        (set_up.is_hot_seat() && set_up.shared_keys).then(|| page.say("secrecy-own-keys")),
        (is_hosting && set_up.teams == TeamSource::Own).then(|| page.say("teams-own")),
        set_up
            .network
            .timer
            .filter(|_| is_hosting)
            .map(|seconds| t!(page.lang, "room-timer-seconds", seconds = seconds)),
        (has_items(set_up) && set_up.items > 0).then(|| t!(page.lang, "set-up-item-count", count = set_up.items)),
        page.profile.roster.1.clone().filter(|_| !set_up.classic),
    ];
    unusual.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Only a computer rival carries any.
fn has_items(set_up: &SetUp) -> bool {
    set_up.classic && set_up.place == Place::Here && !set_up.is_hot_seat()
}

fn timer(page: &mut Page, set_up: &mut SetUp) {
    let timed = [30, 60, 120].map(|seconds| {
        (
            Some(seconds),
            Button::new(t!(page.lang, "set-up-seconds", seconds = seconds)).named(format!("timer-{seconds}")),
        )
    });
    page.options(&mut set_up.network.timer, [(None, page.button("off").named("timer-off"))].into_iter().chain(timed));
}

fn teams(page: &mut Page, set_up: &mut SetUp) {
    let was_saved = set_up.teams == TeamSource::Own;
    let saved = match set_up.place {
        Place::Here => page.button("teams-saved").enabled(!set_up.team_names().is_empty()),
        Place::Host | Place::Join => page.button("teams-own"),
    };
    let ways = [
        (TeamSource::Dealt, page.button("teams-dealt")),
        (TeamSource::Drafted, page.button("teams-drafted")),
        (TeamSource::Own, saved),
    ];
    if page.options(&mut set_up.teams, ways) && !was_saved {
        set_up.hand_out_saved_teams();
    }
}

fn length(page: &mut Page, set_up: &mut SetUp) {
    let lengths = [(false, page.button("length-single")), (true, page.button("length-best-of-three"))];
    page.options(&mut set_up.best_of_three, lengths);
}

fn secrecy(page: &mut Page, set_up: &mut SetUp) {
    let ways = [(false, page.button("secrecy-hand-over")), (true, page.button("secrecy-own-keys"))];
    page.options(&mut set_up.shared_keys, ways);
}

fn items(page: &mut Page, set_up: &mut SetUp) {
    let counts = (0..=4).map(|count| (count, Button::new(count.to_string()).named(format!("items-{count}"))));
    page.options(&mut set_up.items, counts);
}

fn roster(page: &mut Page, set_up: &mut SetUp) {
    let file = page.profile.roster.1.clone();
    let mut is_own = file.is_some();
    let own = Button::new(file.unwrap_or_else(|| page.say("open-file"))).named("roster-open").icon(icon::FOLDER_OPEN);
    match (page.options(&mut is_own, [(false, page.button("roster-built-in")), (true, own)]), is_own) {
        (true, true) => set_up.roster_picker = Some(FilePicker::for_file("set-up-open-roster")),
        (true, false) => page.profile.roster = (FreeFight::builtin_pool(), None),
        (false, _) => {}
    }
}

pub(super) fn pick_files(page: &mut Page, set_up: &mut SetUp) {
    if let Some(path) = FilePicker::poll(&mut set_up.rules_picker, page)
        && let Some(rules) = page.profile.or_report(read_rule_set(&path))
    {
        set_up.classic = false;
        set_up.rules = rules;
    }
    if let Some(path) = FilePicker::poll(&mut set_up.roster_picker, page)
        && let Some(roster) = page.profile.or_report(read_roster(&path))
    {
        page.profile.roster = (roster, Some(file_name(&path)));
    }
}
