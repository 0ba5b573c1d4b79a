//! One corner: who is in it, what they are called, and their team.

use super::choices::{Occupant, SetUp};
use crate::{
    ai::Ai,
    gui::{
        art::{Person, TRAINERS},
        prelude::*,
        screens::menu::person,
    },
    online::TeamSource,
    platform::RUNS_PROGRAMS,
};

const LONGEST_NAME: usize = 16;

pub(super) fn corner(page: &mut Page, set_up: &mut SetUp, side: Side) {
    // Someone who plays alone is the first player, whichever their corner.
    let player = if set_up.is_hot_seat() { side } else { Side::A };
    let trainer = match set_up.occupants[side] {
        Occupant::Person => Person::chosen(&page.profile.settings.trainers[player], side),
        Occupant::Builtin(ai) => Person::of_ai(ai, side),
        Occupant::Program => Person::usual(side),
    };
    panel(page, trainer, set_up.shows_more, |page| {
        let corner = page.lang.term("corner", side.id());
        let title = if trainer.has_lines() { format!("{corner} · {}", trainer.name(page.lang)) } else { corner };
        page.label(&title, TextStyle::heavy(22.0).color(theme::corner(side)));
        occupants(page, set_up, side);
        match set_up.occupants[side] {
            Occupant::Person => name_and_trainer(page, player, trainer),
            Occupant::Builtin(ai) => {
                page.label(&page.lang.term("blurb", ai.id()), TextStyle::plain(16.0));
                if !set_up.shows_more {
                    let line = t!(page.lang, "briefing-quote", line = trainer.line(page.lang, "before"));
                    page.card(theme::PAPER, |page| page.label(&line, TextStyle::bold(17.0)));
                }
            }
            Occupant::Program => {
                let name = format!("{}-command", side.id());
                page.field(&name, &mut set_up.commands[side], "python3 my_bot.py", usize::MAX);
            }
        }
        if set_up.teams == TeamSource::Own {
            saved_team(page, set_up, side);
        }
    });
}

/// The player's own corner, when the other is on another screen.
pub(super) fn own_corner(page: &mut Page, side: Side, is_compact: bool) {
    let trainer = Person::chosen(&page.profile.settings.trainers[Side::A], side);
    panel(page, trainer, is_compact, |page| {
        page.label(&page.say("set-up-you"), TextStyle::heavy(22.0).color(theme::corner(side)));
        name_and_trainer(page, Side::A, trainer);
    });
}

fn panel(page: &mut Page, trainer: Person, is_compact: bool, contents: impl FnOnce(&mut Page)) {
    let height = match (page.is_cramped(), is_compact) {
        (true, _) => 130.0,
        (false, true) => 150.0,
        (false, false) => 310.0,
    };
    page.edged(theme::corner(trainer.corner), |page| {
        page.row(|row| {
            row.left(height * 0.72, |page| person(page, height, trainer, Side::A));
            row.rest(|page| {
                page.gap(8.0);
                contents(page);
            });
        });
    });
}

/// At first only an AI can be changed, and only for another.
fn occupants(page: &mut Page, set_up: &mut SetUp, side: Side) {
    let ais = Ai::BY_STRENGTH.map(Occupant::Builtin);
    let program = RUNS_PROGRAMS.then_some(Occupant::Program);
    let offered = match set_up.occupants[side] {
        _ if set_up.shows_more => [Occupant::Person].into_iter().chain(ais).chain(program).collect(),
        Occupant::Builtin(_) => ais.to_vec(),
        _ => return,
    };
    let button = |occupant| {
        let (group, id) = match occupant {
            Occupant::Person => ("seat", "person"),
            Occupant::Builtin(ai) => ("ai", Ai::id(ai)),
            Occupant::Program => ("seat", "program"),
        };
        (occupant, page.button(&format!("{group}-{id}")).named(format!("{}-{id}", side.id())))
    };
    let buttons: Vec<_> = offered.into_iter().map(button).collect();
    page.options(&mut set_up.occupants[side], buttons);
}

fn name_and_trainer(page: &mut Page, player: Side, trainer: Person) {
    let corner = trainer.corner.id();
    let mut name = page.profile.settings.names[player].clone();
    page.field(&format!("{corner}-name"), &mut name, &page.say("set-up-name"), LONGEST_NAME);
    page.profile.settings.names[player] = name;

    let mut place = TRAINERS.iter().position(|&id| id == trainer.id).unwrap_or(0);
    let label = trainer.name(page.lang);
    if page.carousel(&format!("{corner}-trainer"), &mut place, TRAINERS.len(), &label) {
        TRAINERS[place].clone_into(&mut page.profile.settings.trainers[player]);
    }
}

fn saved_team(page: &mut Page, set_up: &mut SetUp, side: Side) {
    let names = set_up.team_names();
    let dealt = page.say("teams-dealt-at-random");
    let place = &mut set_up.team_places[side];
    *place = (*place).min(names.len());
    let label = place.checked_sub(1).map_or(&dealt, |index| &names[index]);
    page.carousel(&format!("{}-team", side.id()), place, names.len() + 1, label);
}
