//! The six challenges, and the briefing for each.

use super::{
    debrief::Debrief,
    menu::{add_screen, copy_link_button, header, labelled, main_button, person},
    spoiler::may_spoil,
    stars::{stars, stars_label},
};
use crate::{
    ai::Ai,
    data::{Challenge, Matchup, Seat, challenges},
    gui::{
        art::Person,
        cards::{self, MemberCards},
        prelude::*,
        session::{Plan, Request},
    },
    platform::link_to,
    rules::classic::{Item, Set},
    text::{challenge_text, host_text},
};

const BODY: TextStyle = TextStyle::plain(17.0).color(theme::TEXT);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChallengeChoices>();
    add_screen(app, Screen::Challenges, draw);
}

#[derive(Resource)]
pub(crate) struct ChallengeChoices {
    pub(crate) challenge: &'static Challenge,
    rival: Ai,
    wants_to_watch: bool,
}

impl Default for ChallengeChoices {
    fn default() -> Self {
        Self { challenge: &challenges()[0], rival: Ai::Simple, wants_to_watch: false }
    }
}

fn draw(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    mut choices: ResMut<ChallengeChoices>,
    mut copied: Local<Option<String>>,
    mut commands: Commands,
) {
    let page = &mut gui.page("challenges");
    let link = link_to("challenge", &choices.challenge.id);
    if header(page, &page.say("title-challenges"), |row| copy_link_button(row, link, &mut copied)) {
        navigation.back();
    }
    page.columns(|row| {
        let list_width = if row.page.is_cramped() { 230.0 } else { 340.0 };
        row.left(list_width, |page| page.scroll("list", |page| list(page, &mut choices.challenge)));
        let ChallengeChoices { challenge, rival, .. } = &mut *choices;
        row.right(row.width() - 8.0, |page| page.pane(&challenge.id, |page| briefing(page, challenge, rival)));
    });
    let challenge = choices.challenge;
    page.footer(|page| {
        page.row(|row| {
            if main_button(row, row.page.button("fight").icon(icon::BOXING_GLOVE)) {
                let plan = Plan::new(Matchup::of_challenge(challenge), [Seat::Person, Seat::Ai(choices.rival)]);
                commands.write_message(Request::Play(plan));
            }
            let watch = if challenge.trick.is_some() { "challenge-watch-trick" } else { "challenge-watch" };
            choices.wants_to_watch |= row.button_left(row.page.button(watch).named("challenge-watch").icon(icon::EYE));
            if row.button_left(row.page.button("debrief").icon(icon::CHART_BAR)) {
                commands.insert_resource(Debrief::of(challenge));
                navigation.go(Screen::Debrief);
            }
        });
    });
    if choices.wants_to_watch
        && let Some(goes_on) = may_spoil(page, challenge)
    {
        choices.wants_to_watch = false;
        if goes_on {
            commands.write_message(Request::Play(Plan::showcase(challenge, Ai::Simple)));
        }
    }
}

fn list(page: &mut Page, chosen: &mut &'static Challenge) {
    page.gap(6.0);
    for challenge in challenges() {
        let host = host_text(page.lang, challenge, "name");
        let label = stars_label(page, challenge).map_or_else(|| host.clone(), |stars| format!("{host}, {stars}"));
        let tile = Tile { selected: challenge.id == chosen.id, ..default() };
        let touch = tile.show(page, &format!("challenge-{}", challenge.id), &label, |page| {
            page.row(|row| {
                row.left(60.0, |page| person(page, 68.0, Person::host(challenge), Side::A));
                row.rest(|page| {
                    page.gap(2.0);
                    page.label(&host, TextStyle::heavy(18.0));
                    page.label(&challenge_text(page.lang, challenge, "title"), TextStyle::plain(16.0));
                    stars(page, challenge);
                });
            });
        });
        if touch.pressed {
            *chosen = challenge;
        }
    }
}

fn briefing(page: &mut Page, challenge: &'static Challenge, rival: &mut Ai) {
    let lang = page.lang;
    page.row(|row| {
        let height = if row.page.is_cramped() { 130.0 } else { 190.0 };
        row.right(height * 0.8, |page| person(page, height, Person::host(challenge), Side::B));
        row.rest(|page| {
            page.gap(6.0);
            page.label(&challenge_text(lang, challenge, "title"), TextStyle::heavy(28.0).color(theme::GOLD));
            let [name, stall, line] = ["name", "stall", "before"].map(|part| host_text(lang, challenge, part));
            page.subheading(&format!("{name} · {stall}"));
            page.label(&t!(lang, "briefing-quote", line = line), TextStyle::plain(17.0));
            page.space(6.0);
            page.label(&challenge_text(lang, challenge, "goal"), TextStyle::bold(18.0));
            page.label(&t!(lang, "briefing-par", turns = challenge.par), BODY);
        });
    });
    hints(page, challenge);
    page.grid(380.0, Side::BOTH, |page, side| team(page, challenge, side));
    page.space(4.0);
    let rivals: Vec<_> = Ai::BY_STRENGTH[1..].iter().map(|&ai| (ai, page.button(&format!("ai-{}", ai.id())))).collect();
    labelled(page, "challenge-rival-ai", 0.22, |page| page.options(rival, rivals));
}

/// The flaw and then the hint, each for a star.
fn hints(page: &mut Page, challenge: &'static Challenge) {
    let opened = page.profile.progress.hints_opened(challenge);
    for (needed, part) in (1..).zip(["flaw", "hint"]) {
        if needed > opened {
            let open = page.button(&format!("briefing-open-{part}")).icon(icon::LIGHTBULB);
            if page.wrapped(|page| open.show(page)) {
                page.profile.achieve(move |progress| progress.open_hints(challenge, needed));
            }
            return;
        }
        page.card(theme::PAPER, |page| {
            page.gap(2.0);
            page.label(&page.lang.term("briefing", part), TextStyle::bold(16.0).color(theme::GOLD));
            page.label(&challenge_text(page.lang, challenge, part), BODY);
        });
    }
}

fn team(page: &mut Page, challenge: &Challenge, side: Side) {
    let lang = page.lang;
    let carried = Item::ALL.into_iter().filter(|&item| side == Side::B && challenge.items[item] > 0);
    let items: Vec<_> = carried
        .map(|item| t!(lang, "briefing-item", item = lang.term("item", item.id()), count = challenge.items[item]))
        .collect();
    page.gap(4.0);
    page.subheading(&match items.is_empty() {
        true => lang.term("briefing-team", side.id()),
        false => t!(lang, "briefing-team-with-items", items = items.join(", ")),
    });
    page.long_grid(190.0, 48.0, challenge.teams[side].len(), |page, slot| {
        member(page, &format!("{}-member-{}", side.id(), slot + 1), &challenge.teams[side][slot]);
    });
}

fn member(page: &mut Page, name: &str, set: &Set) {
    let lang = page.lang;
    let rect = page.strip(48.0);
    let (picture, words) = rect.shrink(3.0).split_left_right_at_x(rect.left() + 50.0);
    let (top, bottom) = words.split_top_bottom_at_fraction(0.5);
    let touch = Tile { only_informs: true, ..default() }.show_at(page, name, rect, set.name.get(lang), |page| {
        cards::portrait::<Classic>(page, picture, set, Side::A, false);
        page.text(top, set.name.get(lang), TextStyle::bold(16.0));
        page.text(bottom, &t!(lang, "level", level = set.level), TextStyle::plain(16.0));
    });
    page.inspect(&touch, || Classic::note(lang, set, &default()));
}
