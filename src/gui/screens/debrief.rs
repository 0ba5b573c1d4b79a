//! What the Improved AI does differently in a challenge, with a tally of battles simulated on the spot.

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use serde::{Deserialize, Serialize};

use super::{
    menu::{add_screen, header, main_button},
    spoiler::may_spoil,
};
use crate::{
    ai::Ai,
    arena::{Bot, tally},
    data::{self, Challenge, Matchup},
    gui::{
        background::{self, Job},
        prelude::*,
        session::Session,
    },
    rules::classic::{Choice, Item},
    text::{challenge_text, host_text},
};

const BATTLES: u64 = 1000;
const RIVALS: [(Ai, &str); 2] = [(Ai::Simple, "flaw"), (Ai::Improved, "mended")];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Debrief), follow_session.run_if(resource_exists::<Session<Classic>>));
    add_screen(app, Screen::Debrief, draw.run_if(resource_exists::<Debrief>));
}

#[derive(Resource)]
pub(super) struct Debrief {
    challenge: &'static Challenge,
    simulating: Option<Task<Option<[Figures; 2]>>>,
    totals: Option<[Figures; 2]>,
}

impl Debrief {
    pub(super) fn of(challenge: &'static Challenge) -> Self {
        let job = Simulate { challenge: challenge.id.clone(), seed: rand::random() };
        let simulating = AsyncComputeTaskPool::get().spawn(background::run(job));
        Self { challenge, simulating: Some(simulating), totals: None }
    }
}

/// What is shown of the battles against one AI.
#[derive(Serialize, Deserialize)]
pub(crate) struct Figures {
    wins: u64,
    turns: u64,
    faints: u64,
    items: [(Item, u64); 2],
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Simulate {
    challenge: String,
    seed: u64,
}

impl Job for Simulate {
    type Output = Option<[Figures; 2]>;
    const WORKER: &str = "coach";

    fn run(self) -> Self::Output {
        let challenge = data::challenge(&self.challenge).ok()?;
        let matchup = Matchup::of_challenge(challenge);
        let [simple, improved] = RIVALS.map(|(ai, _)| {
            let totals = tally(&matchup, &[challenge.stand_in(), ai].map(Bot::Builtin), BATTLES, self.seed).ok()?;
            let items = Item::ALL.map(|item| (item, totals.chosen(Side::B, Choice::Item(item))));
            Some(Figures { wins: totals.wins[Side::A], turns: totals.turns, faints: totals.faints[Side::B], items })
        });
        Some([simple?, improved?])
    }
}

/// After a battle, the debrief is of that battle's challenge.
fn follow_session(session: Res<Session<Classic>>, mut commands: Commands) {
    if let Some(challenge) = session.challenge() {
        commands.insert_resource(Debrief::of(challenge));
    }
}

fn draw(mut gui: Gui, mut navigation: ResMut<Navigation>, mut debrief: ResMut<Debrief>) {
    let page = &mut gui.page("debrief");
    let lang = page.lang;
    let challenge = debrief.challenge;
    let back = header(page, &t!(lang, "debrief-title", rival = host_text(lang, challenge, "name")), |_| ());
    let may_read = may_spoil(page, challenge);
    if back || may_read == Some(false) {
        navigation.back();
    }
    if may_read != Some(true) {
        return;
    }
    if let Some(task) = &mut debrief.simulating {
        page.context().request_repaint();
        if let Some(result) = check_ready(task) {
            debrief.totals = result;
            debrief.simulating = None;
        }
    }
    page.scroll("debrief", |page| {
        page.grid(380.0, RIVALS, |page, (ai, part)| {
            page.boxed(|page| {
                let title = t!(lang, "debrief-against", ai = lang.term("ai", ai.id()));
                page.label(&title, TextStyle::heavy(26.0).color(theme::GOLD));
                page.label(&challenge_text(lang, challenge, part), TextStyle::plain(18.0).color(theme::TEXT));
            });
        });
        page.grid(380.0, 0..RIVALS.len(), |page, place| {
            page.boxed(|page| match &debrief.totals {
                Some(totals) => figures(page, challenge, &totals[place]),
                None => page.label(&page.say("debrief-simulating"), TextStyle::plain(18.0)),
            });
        });
    });
    if page.footer(|page| page.row(|row| main_button(row, row.page.button("debrief-done")))) {
        navigation.home();
        navigation.go(Screen::Challenges);
    }
}

fn figures(page: &mut Page, challenge: &Challenge, totals: &Figures) {
    let lang = page.lang;
    let wins = totals.wins;
    page.subheading(&page.say(if challenge.trick.is_some() { "debrief-trick-wins" } else { "debrief-stand-in-wins" }));
    page.label(&t!(lang, "debrief-out-of", wins = wins, battles = BATTLES), TextStyle::heavy(44.0));
    let bar = page.strip(16.0);
    page.bar(bar, wins as f32 / BATTLES as f32, theme::GREEN);
    page.space(12.0);
    page.subheading(&page.say("debrief-per-battle"));
    let mut counts = vec![(page.say("debrief-turns"), totals.turns), (page.say("debrief-faints"), totals.faints)];
    for (item, count) in totals.items.into_iter().filter(|&(item, _)| challenge.items[item] > 0) {
        let label = t!(lang, "debrief-items", item = lang.term("item", item.id()));
        counts.push((label, count));
    }
    for (label, count) in counts {
        let mean = lang.decimal(count as f64 / BATTLES as f64, 1);
        page.figure(&label, TextStyle::plain(17.0), &mean, TextStyle::bold(17.0));
    }
}
