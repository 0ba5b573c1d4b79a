//! How the battle ended, and what to do next.

use super::{controls::Controls, online, panels::BattlePanels, state::Menu, visible::Visible};
use crate::{
    coach::Review,
    data::{FileFormat, Grade, Record},
    gui::{
        prelude::*,
        session::{BattleEnd, Mode, Next, Request},
    },
    rules::{Ending, Outcome},
    text::{self, Commentary, Narrator},
};

/// How long a non-stop exhibition dwells on each result.
const NON_STOP_SECONDS: f32 = 3.0;
const BUTTONS_WIDTH: f32 = 440.0;
const CHART_WIDTH: f32 = 250.0;

pub(super) fn draw<G: BattlePanels + Commentary + FileFormat>(
    page: &mut Page,
    visible: &Visible<G>,
    controls: &mut Controls<G>,
) {
    let Some(result) = visible.session.result else { return };
    let Some(record) = visible.session.finished_record() else { return };
    work_out_story(page, visible, controls, record);
    let (chances, decisive) = controls.state.story.clone().map(|story| (story.1, story.2)).unwrap_or_default();
    let mut room = controls.room(visible.session);
    let local = visible.session.offers().into_iter().map(|next| (next, true));
    let offers: Vec<_> = room.as_deref().and_then(online::next).into_iter().chain(local).collect();
    let mut verdict = |page: &mut Page| {
        page.card(theme::PAPER, |page| {
            verdict(page, visible, record, result, &decisive);
            if let Some(visit) = &mut room {
                online::after_result(page, visible.session.series_goes_on(), visit);
            }
        });
    };
    let chosen = if page.is_cramped() {
        verdict(page);
        buttons(page, &offers)
    } else {
        page.columns(|row| {
            row.left(row.width() - BUTTONS_WIDTH - CHART_WIDTH - 16.0, verdict);
            row.left(CHART_WIDTH, |page| chart(page, &visible.names[Side::A], record.rows.len(), &chances));
            row.rest(|page| page.stacked(|page| buttons(page, &offers)))
        })
    };
    let chosen = match (room, chosen) {
        (Some(visit), Some(Next::Menu)) if visit.has_stake() => return controls.state.menu = Some(Menu::Leaving),
        (Some(visit), Some(next)) => online::follow::<G>(page, visit, next),
        _ => chosen,
    };
    let moves_on = visible.session.non_stop && visible.pace.has_idled(NON_STOP_SECONDS) && !controls.playback.covered;
    if let Some(next) = chosen.or(moves_on.then_some(Next::Deal)) {
        controls.request(Request::Next(next));
    }
}

fn work_out_story<G: Commentary>(page: &Page, visible: &Visible<G>, controls: &mut Controls<G>, record: &Record<G>) {
    let lang = page.lang;
    if controls.state.story.as_ref().is_some_and(|story| story.0 == lang) {
        return;
    }
    let analyses = controls.coaching.so_far();
    if analyses.len() > record.rows.len() {
        let chances = Review::new(record, &analyses).chances;
        let narrator = Narrator { lang, setup: &record.setup, names: &visible.names };
        let decisive = text::decisive_turn(&narrator, record, &chances).unwrap_or_default();
        controls.state.story = Some((lang, chances, decisive));
    }
}

/// The likeliest is the large one. Each comes with whether it can be pressed.
fn buttons(page: &mut Page, offers: &[(Next, bool)]) -> Option<Next> {
    let (&(likeliest, is_open), others) = offers.split_first()?;
    let mut chosen =
        button(page, likeliest).enabled(is_open).primary(true).height(72.0).show(page).then_some(likeliest);
    page.grid(210.0, others, |page, &(next, is_open)| {
        if button(page, next).enabled(is_open).show(page) {
            chosen = Some(next);
        }
    });
    chosen
}

fn verdict<G: BattlePanels + Commentary>(
    page: &mut Page,
    visible: &Visible<G>,
    record: &Record<G>,
    result: BattleEnd,
    decisive: &str,
) {
    let lang = page.lang;
    page.gap(3.0);
    let headline = match &record.forfeit {
        Some(forfeit) => text::forfeit(lang, &visible.names, forfeit),
        None => text::ending(lang, &visible.names, result.ending),
    };
    page.label(&headline, TextStyle::heavy(22.0));
    if let (true, Mode::Solo(side)) = (result.earns_badge, visible.mode) {
        let text = t!(lang, "result-badge", name = visible.names[side.foe()].as_str());
        page.card(theme::GOLD, |page| page.icon_label(icon::MEDAL, theme::TEXT, &text, TextStyle::heavy(17.0)));
        page.announce("badge", &text);
    }
    if visible.session.is_practice() {
        page.label(&page.say("result-practice"), TextStyle::heavy(17.0).color(theme::GOLD));
    }
    if let Some(standing) = standing(lang, visible, result) {
        page.label(&standing, TextStyle::heavy(17.0).color(theme::GOLD));
    }
    G::scouting_report(page, visible, record);
    // In a bout it is the reads that decide, and the report has told of them.
    if !decisive.is_empty() && !visible.session.is_career() {
        page.label(decisive, TextStyle::plain(17.0).color(theme::TEXT));
    }
    if result.ending == Ending::DoubleKnockOut && G::calmer_rules(&record.setup.rules).is_some() {
        page.label(&page.say("result-double-knock-out"), TextStyle::plain(16.0));
    }
}

/// The challenge's goal and grade, or the score so far.
fn standing<G: Game>(lang: Lang, visible: &Visible<G>, result: BattleEnd) -> Option<String> {
    let session = visible.session;
    let score = visible.score();
    let [first, second] = visible.names.each_ref();
    let [a, b] = score.wins;
    Some(match (session.challenge(), result.grade, session.series_winner()) {
        (Some(challenge), Some(Grade { stars, hints, turns }), _) => {
            let stars = "★".repeat(stars.into()) + &"☆".repeat((Grade::MOST_STARS - stars).into());
            let figures = t!(lang, "result-grade", turns = turns, par = challenge.par, hints = hints);
            format!("{} {stars}\n{figures}", t!(lang, "result-goal-met"))
        }
        (Some(_), ..) if result.ending.outcome() == Outcome::Win(Side::A) => t!(lang, "result-goal-met"),
        (Some(_), ..) => t!(lang, "result-goal-missed"),
        (_, _, Some(side)) => {
            t!(lang, "result-series-won", name = visible.names[side].as_str(), wins = a.max(b), losses = a.min(b))
        }
        _ if score.battles() > 1 || session.is_best_of_three() => {
            t!(lang, "result-score", first = first, second = second, a = a, b = b, draws = score.draws)
        }
        _ => return None,
    })
}

fn chart(page: &mut Page, name: &str, rows: usize, chances: &[f32]) {
    page.boxed(|page| {
        page.gap(0.0);
        page.label(&t!(page.lang, "review-chance-of", name = name), TextStyle::plain(16.0));
        let rect = page.strip(110.0);
        let _ = page.chart(rect, rows, chances);
    });
}

fn button(page: &Page, next: Next) -> Button {
    let (key, symbol) = match next {
        Next::Deal => ("result-next-battle", icon::SHUFFLE),
        Next::NonStop => ("viewer-non-stop", icon::REPEAT),
        Next::Rematch => ("result-rematch", icon::ARROW_COUNTER_CLOCKWISE),
        Next::SwapTeams => ("result-swap-teams", icon::SWAP),
        Next::CalmerRules => ("result-try-championship", icon::TROPHY),
        Next::AgainstImproved => ("result-against-improved", icon::EYE),
        Next::Onward => return page.button("result-onward").icon(icon::ARROW_FAT_RIGHT).key(Action::Back),
        Next::Debrief => ("debrief", icon::CHART_BAR),
        Next::Review => return page.button("review-title").named("result-review").icon(icon::CHART_LINE),
        Next::Menu => return page.button("menu").icon(icon::HOUSE).key(Action::Back),
    };
    page.button(key).icon(symbol)
}
