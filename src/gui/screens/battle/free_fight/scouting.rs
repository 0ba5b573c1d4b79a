//! A rival's scouting note during a bout, and the report on it afterwards.

use crate::{
    career::{BoutReport, PLAYER, content::house_rule_in, words},
    data::{CareerRival, Record, Seat},
    gui::{art::Picture, cards, prelude::*, screens::battle::visible::Visible},
    rules::free_fight::{Event, Habits, RIVAL, Scouting},
};

const PURSE_WIDTH: f32 = 62.0;

/// Kept in view, since answering it is how a rival is beaten.
pub(super) fn note(page: &mut Page, visible: &Visible<FreeFight>) {
    let &Seat::Rival(rival) = visible.session.seat(RIVAL) else { return };
    let lang = page.lang;
    let habits = visible.setup.rules.habits.unwrap_or_else(|| rival.usual_habits());
    let tile = Tile { only_informs: true, fill: Some(theme::PAPER), ..Tile::default() };
    let touch = tile.show(page, "scouting-note", &page.say("career-habits"), |page| {
        page.gap(6.0);
        page.row(|row| {
            if let Some(wager) = visible.session.wager() {
                let pennies = wager.pennies.saturating_add(wager.read_pay * reads_shown(visible));
                row.right(PURSE_WIDTH, |page| cards::purse(page, pennies, 24.0));
            }
            row.rest(|page| lines(page, visible, rival, habits));
        });
    });
    page.inspect(&touch, || cards::habits_note(lang, habits));
}

fn lines(page: &mut Page, visible: &Visible<FreeFight>, rival: &CareerRival, habits: Habits) {
    let lang = page.lang;
    page.gap(1.0);
    let scouting = visible.state.corners[RIVAL].scouting;
    let due = visible.view(PLAYER).tell().filter(|_| visible.scene.shows_tell);
    for (habit, line) in words::habit_lines(lang, habits, scouting) {
        if habit.is_none() || habit != due {
            page.label(&line, TextStyle::plain(16.0));
            continue;
        }
        let tell = t!(lang, "note-tell", tell = words::rival(lang, rival, "tell"));
        let runs = [(tell.clone(), TextStyle::bold(16.0)), (line.clone(), TextStyle::heavy(16.0))];
        page.highlighted(theme::GOLD, |page| page.passage(&runs));
        page.announce("tell", &format!("{tell} {line}"));
    }
}

/// A chalkboard with the house rule, and how near the rival is to changing a habit.
pub(super) fn board(page: &mut Page, visible: &Visible<FreeFight>) {
    let lang = page.lang;
    let rules = &visible.setup.rules;
    let scouting = visible.state.corners[RIVAL].scouting;
    let is_counting = rules.habits.is_some_and(|habits| habits.may_change(scouting)) && scouting.streak() > 0;
    let streak = is_counting.then(|| t!(lang, "note-streak", streak = scouting.streak(), most = Scouting::STREAK));
    let house = house_rule_in(rules).map(|house| words::house_rule(lang, house));
    let lines: Vec<_> = house.into_iter().chain(streak).collect();
    if !lines.is_empty() {
        page.card(theme::BOARD, |page| {
            page.label(&lines.join("\n"), TextStyle::bold(16.0).color(theme::GOLD).centred())
        });
    }
}

fn reads_shown(visible: &Visible<FreeFight>) -> u16 {
    visible.shown.log.iter().filter(|(event, _)| *event == Event::Read(PLAYER)).count() as u16
}

pub(super) fn has_just_changed_habit(visible: &Visible<FreeFight>) -> bool {
    let mut last_turn = visible.shown.log.iter().rev().take_while(|(_, after)| after.turn == visible.state.turn);
    last_turn.any(|(event, _)| *event == Event::HabitChanged)
}

pub(super) fn report(page: &mut Page, visible: &Visible<FreeFight>, record: &Record<FreeFight>) {
    let Some(wager) = visible.session.wager() else { return };
    let lang = page.lang;
    let report = BoutReport::of(record);
    let is_lost = record.is_won_by(RIVAL);
    if is_lost {
        let text = t!(lang, "result-life-lost", lives = wager.lives.saturating_sub(1));
        page.row(|row| {
            row.left(56.0, |page| {
                let place = page.strip(56.0);
                page.picture(place, Picture::Effect("life-lost"), Side::A, Color32::WHITE);
            });
            row.rest(|page| page.label(&text, TextStyle::heavy(20.0).color(theme::RED)));
        });
        page.announce("life", &text);
    }
    let pay = match (report.is_won, is_lost) {
        (true, _) => wager.pay_for_a_win,
        (_, true) => wager.pay_for_a_defeat,
        _ => 0,
    };
    let earned = t!(lang, "result-pay", reads = report.reads, pennies = pay + wager.read_pay * report.reads);
    page.label(&earned, TextStyle::heavy(17.0).color(theme::GOLD));
    for count in report.habits {
        page.label(&words::habit_count(lang, count), TextStyle::plain(16.0).color(theme::GOLD));
    }
}
