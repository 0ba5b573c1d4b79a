//! What the Improved AI does differently in a challenge, with a tally of battles simulated on the spot.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::egui::Rect as Area;

use super::add_screen;
use crate::{
    ai::Ai,
    arena::{Bot, Totals, tally},
    data::{Challenge, Grade, Matchup, Problem},
    gui::{
        navigation::Screen,
        widgets::{Button, Gui, Page, TextStyle, area, cells, theme},
    },
    lang::t,
    rules::{
        Side,
        classic::{Choice, Item},
    },
    text::{challenge_text, host_text},
};

const BATTLES: u64 = 1000;
const RIVALS: [(Ai, &str); 2] = [(Ai::Simple, "flaw"), (Ai::Improved, "mended")];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Debrief, draw.run_if(resource_exists::<Debrief>));
}

#[derive(Resource)]
pub(super) struct Debrief {
    challenge: &'static Challenge,
    simulating: Option<Task<Result<[Totals; 2], Problem>>>,
    totals: Option<[Totals; 2]>,
}

impl Debrief {
    pub(super) fn of(challenge: &'static Challenge) -> Self {
        let simulating = AsyncComputeTaskPool::get().spawn(async move {
            let (matchup, seed) = (Matchup::of_challenge(challenge), rand::random());
            let [simple, improved] =
                RIVALS.map(|(ai, _)| tally(&matchup, &[challenge.stand_in(), ai].map(Bot::Builtin), BATTLES, seed));
            Ok([simple?, improved?])
        });
        Self { challenge, simulating: Some(simulating), totals: None }
    }
}

fn draw(mut gui: Gui, mut debrief: ResMut<Debrief>) {
    let page = &mut gui.page("debrief");
    let (lang, challenge) = (page.lang, debrief.challenge);
    if page.old_header(&t!(lang, "debrief-title", rival = host_text(lang, challenge, "name"))) {
        page.navigation.back();
    }
    if page.profile.progress.hints_opened(challenge) < Grade::MOST_HINTS && !page.profile.progress.has_passed(challenge)
    {
        page.profile.achieve(|progress| progress.open_hints(challenge, Grade::MOST_HINTS));
    }
    if let Some(task) = &mut debrief.simulating {
        page.context().request_repaint();
        if let Some(result) = check_ready(task) {
            (debrief.totals, debrief.simulating) = (page.profile.or_report(result), None);
        }
    }
    for (place, ((ai, part), rect)) in
        RIVALS.into_iter().zip(cells(area(32.0, 82.0, 1216.0, 536.0), 2, 1, 16.0)).enumerate()
    {
        page.panel(rect);
        let line = |y, height| area(rect.left() + 28.0, rect.top() + y, rect.width() - 56.0, height);
        page.text(
            line(20.0, 36.0),
            &t!(lang, "debrief-against", ai = lang.term("ai", ai.id())),
            TextStyle::heavy(26.0).color(theme::GOLD),
        );
        page.paragraph(
            line(68.0, 130.0),
            &challenge_text(lang, challenge, part),
            TextStyle::plain(18.0).color(theme::TEXT),
        );
        match &debrief.totals {
            Some(totals) => figures(page, line(214.0, 300.0), challenge, &totals[place]),
            None => {
                page.text(line(214.0, 300.0), &page.say("debrief-simulating"), TextStyle::plain(18.0).centred());
            }
        }
    }
    if Button::new(page.say("debrief-done")).primary(true).old_show(page, area(928.0, 636.0, 320.0, 60.0)) {
        page.navigation.home();
        page.navigation.go(Screen::Challenges);
    }
}

fn figures(page: &Page, rect: Area, challenge: &Challenge, totals: &Totals) {
    let line = |y, height| area(rect.left(), rect.top() + y, rect.width(), height);
    let wins = totals.wins[Side::A];
    let key = if challenge.trick.is_some() { "debrief-trick-wins" } else { "debrief-stand-in-wins" };
    page.caption(line(0.0, 18.0), &page.say(key));
    page.text(
        line(20.0, 60.0),
        &t!(page.lang, "debrief-out-of", wins = wins, battles = totals.battles),
        TextStyle::heavy(46.0),
    );
    page.bar(line(88.0, 16.0), wins as f32 / totals.battles as f32, theme::GREEN);
    page.caption(line(128.0, 18.0), &page.say("debrief-per-battle"));
    let counts = [("debrief-turns", totals.turns), ("debrief-faints", totals.faints[Side::B])]
        .map(|(key, count)| (page.say(key), count));
    let items = Item::ALL.into_iter().filter(|&item| challenge.items[item] > 0).map(|item| {
        (
            t!(page.lang, "debrief-items", item = page.lang.term("item", item.id())),
            totals.chosen(Side::B, Choice::Item(item)),
        )
    });
    for ((label, count), row) in counts.into_iter().chain(items).zip(cells(line(152.0, 140.0), 1, 4, 0.0)) {
        page.text(row, &label, TextStyle::plain(17.0));
        page.text(row, &page.lang.decimal(count as f64 / totals.battles as f64, 1), TextStyle::bold(17.0).right());
    }
}
