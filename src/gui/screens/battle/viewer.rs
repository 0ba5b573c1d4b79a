//! The controls of an exhibition or a replay, with the coach's win chance and each AI's odds.

use bevy::prelude::World;
use bevy_egui::egui::{Id, Rect, vec2};

use super::{Controls, Presented, Seen, menus::Menu};
use crate::{
    ai::{Ai, Budget},
    arena::Bot,
    data::Record,
    gui::{
        battle::{self, Embodied, Plan, Purpose, Start, TurnPhase},
        keys::Action,
        launch::start_match,
        navigation::Screen,
        screens::settings::speeds,
        widgets::{
            Anchor, Button, Ink, Page, area, cells,
            theme::{self, icon},
        },
    },
    lang::{Lang, t},
    rules::Side,
};

const ODDS_SHOWN: usize = 3;

/// The command that plays on from `record`'s row number `row`. If nobody was playing, a person takes
/// `side`, against the AI that had the other one, or else the Master.
pub(in crate::gui::screens) fn take_over<G: Embodied>(
    plan: &Plan<G>,
    record: &Record<G>,
    row: usize,
    side: Side,
) -> impl FnOnce(&mut World) + use<G> {
    // A replay has only its sides' names to go by.
    let is_named = |ai: &Ai| Lang::ALL.into_iter().any(|lang| lang.term("ai", ai.id()) == record.names[side.foe()]);
    let named = Ai::RIVALS.into_iter().find(is_named).unwrap_or(Ai::Master(Budget::DEFAULT));
    let rival = plan.seats[side.foe()].clone().unwrap_or(Bot::Builtin(named));
    let seats = if plan.is_watched() { side.pair(None, Some(rival)) } else { plan.seats.clone() };
    let plan = Plan { shared_keys: plan.shared_keys, purpose: Purpose::Practice, ..Plan::like(record, seats) };
    start_match(plan, Start::midway(record, row))
}

pub(super) fn draw<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    let slot = |x, width| area(x, 556.0, width, 38.0);
    let (paused, rows) = (controls.playback.paused, seen.show.rows);
    let script = seen.plan.script();
    let mut sought = None;
    let back = Button::terse(page.say("action-step-back"), icon::SKIP_BACK).key(Action::StepBack);
    if back.enabled(script.is_some() && rows > 0).show(page, slot(16.0, 48.0)) {
        sought = Some(rows - 1);
    }
    let toggle = if paused {
        Button::terse(page.say("play"), icon::PLAY)
    } else {
        Button::terse(page.say("action-pause"), icon::PAUSE)
    };
    controls.playback.paused ^= toggle.primary(true).key(Action::Pause).show(page, slot(70.0, 64.0));
    if Button::terse(page.say("action-step-forward"), icon::SKIP_FORWARD)
        .key(Action::StepForward)
        .show(page, slot(140.0, 48.0))
    {
        (controls.playback.paused, controls.playback.stepping) = (true, true);
    }
    let mut speed = page.profile.settings.speed;
    page.options(slot(204.0, 330.0), &mut speed, speeds(page.lang));
    page.profile.settings.speed = speed;

    // Taking over an unfinished battle would show its hidden team order.
    let open_book = script.is_none_or(|script| script.ending().is_some());
    let take = Button::new(page.say("viewer-take-over")).icon(icon::BOXING_GLOVE);
    let all_revealed = seen.phase == TurnPhase::Over && rows == seen.record.rows.len();
    if take.enabled(open_book && seen.show.opened && !all_revealed).show(page, slot(758.0, 230.0)) {
        controls.table.menu = Some(Menu::TakingOver);
    }
    let mut odds_area = area(16.0, 604.0, 972.0, 104.0);
    if let Some(script) = script {
        if Button::new(page.say("review-title"))
            .icon(icon::CHART_LINE)
            .enabled(open_book)
            .show(page, slot(550.0, 200.0))
        {
            page.navigation.go(Screen::Review);
        }
        let mut position = rows;
        if page.slider(
            area(16.0, 598.0, 972.0, 26.0),
            &page.say("viewer-position"),
            &mut position,
            0..=script.rows.len(),
            1,
        ) {
            sought = Some(position);
        }
        odds_area.min.y += 24.0;
        if let Some(row) = sought {
            controls.playback.paused = true;
            let start = Start::midway(script, row);
            controls.commands.queue(move |world: &mut World| battle::begin(world, start));
        }
    } else if matches!(seen.plan.purpose, Purpose::Contest) {
        let non_stop = Button::new(page.say("viewer-non-stop")).icon(icon::REPEAT).selected(controls.table.non_stop);
        controls.table.non_stop ^= non_stop.show(page, slot(550.0, 200.0));
    }
    for (side, rect) in Side::BOTH.into_iter().zip(cells(odds_area, 2, 1, 12.0)) {
        odds(page, seen, side, rect);
    }
    if let Some(chance) = controls.coaching.win_chance(rows.saturating_sub(usize::from(seen.rested.is_none()))) {
        win_chance(page, chance);
    }
}

/// How likely a side was to make each choice on the turn shown.
fn odds<G: Presented>(page: &Page, seen: &Seen<G>, side: Side, rect: Rect) {
    page.outline(rect, 10.0, 1.5, theme::RAISED);
    let (name, list) = rect.shrink2(vec2(12.0, 6.0)).split_left_right_at_x(rect.left() + 116.0);
    page.text(name.with_max_y(name.center().y), &seen.names[side], Ink::heavy(16.0).color(theme::corner(side)));
    page.caption(name.with_min_y(name.center().y - 12.0), &page.say("viewer-odds"));
    let Some(row) = seen.show.rows.checked_sub(1).and_then(|row| seen.record.rows.get(row)) else { return };
    let made = row.choices[side];
    let mut odds: Vec<_> = match row.notes[side].odds {
        Some(odds) => odds.iter().map(|(choice, percent)| (choice, Some(percent))).collect(),
        None => vec![(made, None)],
    };
    let legal = G::legal(&seen.record.setup, &seen.show.chosen_in, side);
    odds.retain(|&(choice, _)| legal.contains(choice));
    odds.sort_by_key(|&(choice, percent)| (choice != made, std::cmp::Reverse(percent)));
    for ((choice, percent), line) in odds.into_iter().zip(cells(list, 1, ODDS_SHOWN, 0.0)) {
        let (label, figure) = line.split_left_right_at_x(line.right() - 112.0);
        let ink = if choice == made { Ink::bold(14.0) } else { Ink::plain(14.0) };
        page.text(label, &G::choice(&seen.narrator(page.lang), &seen.show.chosen_in, side, choice), ink);
        if let Some(percent) = percent {
            page.bar(
                area(figure.left() + 4.0, figure.center().y - 4.0, 60.0, 8.0),
                f32::from(percent) / 100.0,
                theme::corner(side),
            );
            page.text(figure, &t!(page.lang, "percent", value = percent), ink.right());
        }
    }
}

fn win_chance(page: &mut Page, chance: f32) {
    page.anchor(Anchor::Top);
    let rect = area(490.0, 110.0, 300.0, 38.0);
    let eased = page.context().animate_value_with_time(Id::new("win-chance"), chance, page.real_seconds(0.5));
    page.fill(rect, 10.0, theme::PANEL);
    let (words, bar) = (area(502.0, 113.0, 276.0, 20.0), area(502.0, 134.0, 276.0, 8.0));
    let (red, blue) = bar.split_left_right_at_fraction(eased);
    page.text(
        words.shrink2(vec2(50.0, 0.0)),
        &page.say("viewer-win-chance").to_uppercase(),
        Ink::bold(11.0).centred().color(theme::MUTED),
    );
    let percent = (chance * 100.0).round();
    for (side, part) in Side::BOTH.into_iter().zip([red, blue]) {
        page.fill(part, 3.0, theme::corner(side));
        let text = t!(page.lang, "percent", value = [percent, 100.0 - percent][side]);
        page.text(words, &text, Ink::heavy(14.0).color(theme::corner(side)).toward(side));
    }
    page.anchor(Anchor::Footer);
}
