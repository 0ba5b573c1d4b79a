//! The six challenges, and the briefing for each.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect as Area};

use super::{add_screen, debrief::Debrief};
use crate::{
    ai::Ai,
    data::{Challenge, Grade, Matchup, Seat, challenges},
    gui::{
        art::{Gesture, Person, Picture},
        cards,
        navigation::Screen,
        session::{Plan, Request},
        widgets::{
            Button, Gui, Page, TextStyle, Tile, area, cells,
            theme::{self, icon},
        },
    },
    lang::t,
    rules::{Classic, Side, TEAM_SIZE},
    text::{challenge_text, host_text},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Challenges, draw);
}

fn draw(mut gui: Gui, mut chosen: Local<usize>, mut rival: Local<Option<Ai>>, mut commands: Commands) {
    let page = &mut gui.page("challenges");
    page.old_heading("title-challenges");
    for ((place, challenge), rect) in
        challenges().iter().enumerate().zip(cells(area(32.0, 82.0, 320.0, 618.0), 1, challenges().len(), 8.0))
    {
        if entry(page, rect, challenge, place == *chosen) {
            *chosen = place;
        }
    }
    let challenge = &challenges()[*chosen];
    briefing(page, challenge);

    let rival = rival.get_or_insert(Ai::Simple);
    page.caption(area(392.0, 574.0, 400.0, 20.0), &page.say("challenge-rival-ai"));
    page.old_options(
        area(392.0, 598.0, 420.0, 40.0),
        rival,
        Ai::RIVALS.into_iter().skip(1).map(|ai| (ai, page.lang.term("ai", ai.id()))).collect::<Vec<_>>(),
    );
    if Button::new(page.say("fight"))
        .icon(icon::BOXING_GLOVE)
        .primary(true)
        .old_show(page, area(968.0, 598.0, 256.0, 86.0))
    {
        let plan = Plan::new(Matchup::of_challenge(challenge), [Seat::Person, Seat::Ai(*rival)]);
        commands.write_message(Request::Play(plan));
    }
    let watch = page.say(if challenge.trick.is_some() { "challenge-watch-trick" } else { "challenge-watch" });
    if Button::new(watch).icon(icon::EYE).old_show(page, area(392.0, 646.0, 240.0, 38.0)) {
        page.profile.achieve(|progress| progress.open_hints(challenge, Grade::MOST_HINTS));
        commands.write_message(Request::Play(Plan::showcase(challenge, Ai::Simple)));
    }
    if Button::new(page.say("debrief")).icon(icon::CHART_BAR).old_show(page, area(640.0, 646.0, 172.0, 38.0)) {
        commands.insert_resource(Debrief::of(challenge));
        page.navigation.go(Screen::Debrief);
    }
}

fn entry(page: &mut Page, rect: Area, challenge: &'static Challenge, selected: bool) -> bool {
    let name = host_text(page.lang, challenge, "name");
    let pressed = Tile { selected, ..default() }.old_show(page, rect, &name).pressed;
    page.picture(
        area(rect.left() + 4.0, rect.top() + 6.0, 84.0, 84.0),
        Picture::Person(Person::host(challenge), Gesture::Ready),
        Side::A,
        Color32::WHITE,
    );
    page.text(area(rect.left() + 92.0, rect.top() + 16.0, 188.0, 26.0), &name, TextStyle::heavy(19.0));
    page.paragraph(
        area(rect.left() + 92.0, rect.top() + 46.0, 214.0, 38.0),
        &challenge_text(page.lang, challenge, "title"),
        TextStyle::plain(14.0),
    );
    if page.profile.progress.has_passed(challenge) {
        page.text(
            area(rect.right() - 40.0, rect.top() + 12.0, 30.0, 30.0),
            icon::MEDAL,
            TextStyle::icon(26.0).color(theme::GOLD),
        );
    }
    pressed
}

fn briefing(page: &mut Page, challenge: &'static Challenge) {
    let lang = page.lang;
    page.panel(area(368.0, 82.0, 880.0, 618.0));
    page.picture(
        area(1000.0, 100.0, 250.0, 250.0),
        Picture::Person(Person::host(challenge), Gesture::Ready),
        Side::B,
        Color32::WHITE,
    );
    page.text(
        area(392.0, 96.0, 620.0, 40.0),
        &challenge_text(lang, challenge, "title"),
        TextStyle::heavy(28.0).color(theme::GOLD),
    );
    let (opened, mut y) = (page.profile.progress.hints_opened(challenge), 146.0);
    for (needed, (part, height)) in (0..).zip([("goal", 42.0), ("flaw", 66.0), ("hint", 66.0)]) {
        if needed > opened {
            let open = Button::new(lang.term("briefing-open", part)).icon(icon::LIGHTBULB);
            if open.old_show(page, area(392.0, y, 420.0, 40.0)) {
                page.profile.achieve(|progress| progress.open_hints(challenge, needed));
            }
            break;
        }
        page.caption(area(392.0, y, 600.0, 18.0), &lang.term("briefing", part));
        let text = challenge_text(lang, challenge, part);
        y = page
            .paragraph(area(392.0, y + 20.0, 620.0, height), &text, TextStyle::plain(17.0).color(theme::TEXT))
            .bottom()
            + 14.0;
    }
    for (side, column) in Side::BOTH.into_iter().zip(cells(area(392.0, 404.0, 832.0, 160.0), 2, 1, 16.0)) {
        let items = challenge.items.0.into_iter().max().filter(|&count| side == Side::B && count > 0);
        let heading = items.map_or_else(
            || lang.term("briefing-team", side.id()),
            |count| t!(lang, "briefing-team-with-items", count = count),
        );
        page.caption(column.with_max_y(column.top() + 18.0), &heading);
        for (set, rect) in
            challenge.teams[side].iter().zip(cells(column.with_min_y(column.top() + 24.0), 2, TEAM_SIZE / 2, 4.0))
        {
            page.fill(rect, 8.0, theme::CARD);
            cards::portrait::<Classic>(page, rect.with_max_x(rect.left() + 46.0).shrink(2.0), set, Side::A, false);
            let (name, level) = rect.with_min_x(rect.left() + 44.0).shrink(6.0).split_left_right_at_fraction(0.66);
            page.text(name, set.name.get(lang), TextStyle::bold(14.0));
            page.text(level, &t!(lang, "level-short", level = set.level), TextStyle::plain(13.0).right());
        }
    }
}
