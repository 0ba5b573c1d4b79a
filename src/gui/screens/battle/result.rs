//! How the battle ended, and what to do next.

use super::{controls::Controls, panels::BattlePanels, state::ScreenState, visible::Visible};
use crate::{
    data::{Grade, Record},
    gui::{
        prelude::*,
        session::{BattleEnd, Next, Request},
        widgets::ChartLine,
    },
    rules::{Ending, Outcome},
    text::{self, Commentary},
};

/// How long a non-stop exhibition dwells on each result.
const NON_STOP_SECONDS: f32 = 3.0;
const VERDICT: Rect = area(20.0, 554.0, 520.0, 162.0);
const BUTTONS: Rect = area(804.0, 556.0, 464.0, 156.0);

pub(super) fn draw<G: BattlePanels + Commentary>(page: &mut Page, visible: &Visible<G>, controls: &mut Controls<G>) {
    let Some(result) = visible.session.result else { return };
    let Some(record) = visible.session.finished_record() else { return };
    page.within("verdict", VERDICT, |page| verdict(page, visible, record, result, &mut controls.state));
    health_chart(page, record);
    let offers = visible.session.offers();
    let rects = cells(BUTTONS, 2, offers.len().div_ceil(2).max(2), 6.0);
    let mut chosen = None;
    for (place, (next, rect)) in offers.into_iter().zip(rects).enumerate() {
        let (name, button) = button(page, next);
        if button.primary(place == 0).show_at(page, name, rect) {
            chosen = Some(next);
        }
    }
    let moves_on = visible.session.non_stop && visible.pace.has_idled(NON_STOP_SECONDS) && !controls.playback.covered;
    if let Some(next) = chosen.or(moves_on.then_some(Next::Deal)) {
        controls.request(Request::Next(next));
    }
}

fn verdict<G: BattlePanels + Commentary>(
    page: &mut Page,
    visible: &Visible<G>,
    record: &Record<G>,
    result: BattleEnd,
    state: &mut ScreenState,
) {
    let lang = page.lang;
    page.gap(3.0);
    let headline = match &record.forfeit {
        Some(forfeit) => text::forfeit(lang, &visible.names, forfeit),
        None => text::ending(lang, &visible.names, result.ending),
    };
    page.label(&headline, TextStyle::bold(18.0));
    if let Some(standing) = standing(lang, visible, result) {
        page.label(&standing, TextStyle::heavy(17.0).color(theme::GOLD));
    }
    for [habit, count] in G::habit_report(lang, record) {
        page.label(&format!("{habit} {count}"), TextStyle::plain(16.0).color(theme::GOLD));
    }
    state.decisive.take_if(|(written_in, _)| *written_in != lang);
    let (_, decisive) = state
        .decisive
        .get_or_insert_with(|| (lang, text::decisive_turn(&visible.narrator(lang), record).unwrap_or_default()));
    if !decisive.is_empty() {
        page.label(decisive, TextStyle::plain(16.0).color(theme::TEXT));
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

fn health_chart<G: Game>(page: &Page, record: &Record<G>) {
    let mut battle = record.battle_at(0);
    let mut health = [vec![1.0], vec![1.0]];
    for row in &record.rows {
        G::step(&battle.setup, &mut battle.state, row.choices, &mut battle.dice, &mut ());
        for side in Side::BOTH {
            health[side].push(G::health(&battle.setup, &battle.state, side));
        }
    }
    page.text(area(552.0, 553.0, 240.0, 22.0), &page.say("result-health"), TextStyle::plain(16.0));
    let lines =
        Side::BOTH.map(|side| ChartLine { values: &health[side], color: theme::corner(side), dashed: side == Side::B });
    let _ = page.chart(area(550.0, 578.0, 242.0, 110.0), record.rows.len(), &lines);
    for (side, rect) in Side::BOTH.into_iter().zip(cells(area(552.0, 691.0, 240.0, 22.0), 2, 1, 4.0)) {
        let legend = format!("{} {}", ["—", "- -"][side], page.lang.term("side", side.id()));
        page.text(rect, &legend, TextStyle::bold(16.0).color(theme::corner(side)).toward(side));
    }
}

/// Its name, and the button.
fn button(page: &Page, next: Next) -> (&'static str, Button) {
    let (key, symbol) = match next {
        Next::Deal => ("result-next-battle", icon::SHUFFLE),
        Next::NonStop => ("viewer-non-stop", icon::REPEAT),
        Next::Rematch => ("result-rematch", icon::ARROW_COUNTER_CLOCKWISE),
        Next::SwapTeams => ("result-swap-teams", icon::SWAP),
        Next::CalmerRules => ("result-try-championship", icon::TROPHY),
        Next::AgainstImproved => ("result-against-improved", icon::EYE),
        Next::Onward => {
            return ("result-onward", page.button("result-onward").icon(icon::ARROW_FAT_RIGHT).key(Action::Back));
        }
        Next::Debrief => ("debrief", icon::CHART_BAR),
        Next::Review => return ("result-review", page.button("review-title").icon(icon::CHART_LINE)),
        Next::Menu => return ("menu", page.button("menu").icon(icon::HOUSE).key(Action::Back)),
    };
    (key, page.button(key).icon(symbol))
}
