//! How the battle ended, and what to do next.

use bevy::prelude::World;
use bevy_egui::egui::Rect;

use super::{Controls, Presented, Seen};
use crate::{
    ai::Ai,
    data::Matchup,
    gui::{
        battle::{self, Plan, Purpose, Start},
        keys::Action,
        launch::start_match,
        navigation::Screen,
        screens::{challenges::showcase, debrief::Debrief},
        show::{Cue, Entry},
        widgets::{
            Button, Ink, Page, Series, area, cells,
            theme::{self, icon},
        },
    },
    lang::t,
    rules::{Ending, Setup, Side},
    text,
};

/// How long a non-stop exhibition dwells on each result.
const NON_STOP_SECONDS: f32 = 3.0;
const BUTTONS: Rect = area(844.0, 562.0, 420.0, 142.0);

#[derive(Clone, Copy, PartialEq)]
enum Next {
    /// The next battle of a series or an exhibition, dealt anew.
    Deal,
    NonStop,
    Rematch,
    SwapTeams,
    Championship,
    AgainstImproved,
    Debrief,
    Review,
    Menu,
}

pub(super) fn draw<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>) {
    let Some(ending) = seen.tableau.ending else { return };
    verdict(page, seen, ending);
    health_chart(page, seen);
    let mut chosen = None;
    let offers = offers(seen, ending);
    let rows = offers.len().div_ceil(2);
    for (place, (next, rect)) in offers.into_iter().zip(cells(BUTTONS, 2, rows, 8.0)).enumerate() {
        if button(page, next).primary(place == 0).show(page, rect) {
            chosen = Some(next);
        }
    }
    let dwelt = seen.rested.is_some_and(|rested| rested >= page.real_seconds(NON_STOP_SECONDS));
    if let Some(next) =
        chosen.or((controls.table.non_stop && dwelt && !controls.playback.suspended).then_some(Next::Deal))
    {
        controls.playback.paused = false;
        controls.table.non_stop |= next == Next::NonStop;
        go(page, seen, controls, next);
    }
}

fn verdict<G: Presented>(page: &Page, seen: &Seen<G>, ending: Ending) {
    let (lang, record) = (page.lang, seen.record);
    let headline = record
        .forfeit
        .as_ref()
        .map_or_else(|| text::ending(lang, &seen.names, ending), |forfeit| text::forfeit(lang, &seen.names, forfeit));
    let y = page.paragraph(area(24.0, 560.0, 420.0, 48.0), &headline, Ink::bold(18.0)).bottom() + 6.0;
    let hurts = |entry: &&Entry<G>| {
        matches!(G::cue(&record.setup, &entry.event, &entry.after), Cue::Strike(_) | Cue::Hurt { .. })
    };
    let felled =
        |entry: &&Entry<G>| Side::BOTH.into_iter().any(|side| G::health(&record.setup, &entry.after, side) == 0.0);
    let blow = seen
        .show
        .log
        .iter()
        .filter(hurts)
        .find(felled)
        .and_then(|entry| G::event(&seen.narrator(lang), &entry.event, &entry.after));
    let detail = match (ending, blow) {
        (Ending::DoubleKnockOut, _) => page.say("result-double-knock-out"),
        (_, Some(blow)) => t!(lang, "result-decisive", blow = blow),
        _ => String::new(),
    };
    page.paragraph(area(24.0, y, 420.0, 678.0 - y), &detail, Ink::plain(15.0));

    let ([a, b], draws) = (seen.current.wins, seen.current.draws);
    let standing = match (seen.plan.matchup.challenge, seen.current.series_winner()) {
        (Some(challenge), _) => {
            page.say(if challenge.is_met(&record.latest()) { "result-goal-met" } else { "result-goal-missed" })
        }
        (_, Some(side)) => {
            t!(lang, "result-series-won", name = seen.names[side].as_str(), wins = a.max(b), losses = a.min(b))
        }
        _ if a + b + draws > 1 || seen.plan.best_of_three => {
            t!(
                lang,
                "result-score",
                first = seen.names[0].as_str(),
                second = seen.names[1].as_str(),
                a = a,
                b = b,
                draws = draws
            )
        }
        _ => String::new(),
    };
    page.text(area(24.0, 680.0, 420.0, 26.0), &standing, Ink::heavy(17.0).color(theme::GOLD));
}

fn health_chart<G: Presented>(page: &Page, seen: &Seen<G>) {
    let mut battle = seen.record.battle_at(0);
    let mut health = [vec![1.0], vec![1.0]];
    for row in &seen.record.rows {
        G::step(&battle.setup, &mut battle.state, row.choices, &mut battle.dice, &mut ());
        Side::BOTH.into_iter().for_each(|side| health[side].push(G::health(&battle.setup, &battle.state, side)));
    }
    let legend = area(462.0, 556.0, 364.0, 22.0);
    page.caption(legend.with_max_x(620.0), &page.say("result-health"));
    for (side, rect) in Side::BOTH.into_iter().zip(cells(legend.with_min_x(626.0), 2, 1, 6.0)) {
        page.text(
            rect,
            &format!("{} {}", ["—", "- -"][side], seen.names[side]),
            Ink::bold(12.0).color(theme::corner(side)).right(),
        );
    }
    let lines =
        Side::BOTH.map(|side| Series { values: &health[side], color: theme::corner(side), dashed: side == Side::B });
    let _ = page.chart(area(460.0, 580.0, 368.0, 124.0), seen.record.rows.len(), &lines);
}

fn offers<G: Presented>(seen: &Seen<G>, ending: Ending) -> Vec<Next> {
    let plan = seen.plan;
    let mut offers = match (&plan.purpose, plan.matchup.challenge) {
        (Purpose::Showcase, _) if plan.builtin(Side::B) == Some(Ai::Simple) => {
            vec![Next::AgainstImproved, Next::Debrief]
        }
        (Purpose::Showcase, _) => vec![Next::Debrief],
        (_, Some(_)) => vec![Next::Rematch, Next::Debrief],
        _ if seen.current.series_goes_on() => vec![Next::Deal],
        _ if plan.matchup.teams.iter().any(Option::is_none) => {
            vec![Next::Rematch, Next::SwapTeams, Next::Deal]
        }
        _ => vec![Next::Rematch, Next::SwapTeams],
    };
    if plan.is_watched() && matches!(plan.purpose, Purpose::Contest) {
        offers.push(Next::NonStop);
    }
    if ending == Ending::DoubleKnockOut && G::calmer_rules(&plan.matchup.rules).is_some() {
        offers.push(Next::Championship);
    }
    offers.extend([Next::Review, Next::Menu]);
    offers
}

fn button(page: &Page, next: Next) -> Button {
    let (key, symbol) = match next {
        Next::Deal => ("result-next-battle", icon::SHUFFLE),
        Next::NonStop => ("viewer-non-stop", icon::REPEAT),
        Next::Rematch => ("result-rematch", icon::ARROW_COUNTER_CLOCKWISE),
        Next::SwapTeams => ("result-swap-teams", icon::SWAP),
        Next::Championship => ("result-try-championship", icon::TROPHY),
        Next::AgainstImproved => ("result-against-improved", icon::EYE),
        Next::Debrief => ("debrief", icon::CHART_BAR),
        Next::Review => ("review-title", icon::CHART_LINE),
        Next::Menu => ("menu", icon::HOUSE),
    };
    let button = Button::new(page.say(key)).icon(symbol);
    if next == Next::Menu { button.key(Action::Back) } else { button }
}

fn go<G: Presented>(page: &mut Page, seen: &Seen<G>, controls: &mut Controls<G>, next: Next) {
    let (plan, commands) = (seen.plan, &mut controls.commands);
    let start = match (next, plan.matchup.challenge) {
        (Next::Deal | Next::NonStop, _) => Start::Deal(None),
        (Next::Rematch, _) => Start::With(same_teams(seen.record.setup.clone())),
        (Next::SwapTeams, _) => {
            let mut setup = same_teams(seen.record.setup.clone());
            setup.teams.reverse();
            Start::With(setup)
        }
        (Next::Championship, _) => {
            let matchup =
                Matchup { rules: G::calmer_rules(&plan.matchup.rules).unwrap_or_default(), ..plan.matchup.clone() };
            return commands
                .queue(start_match(Plan { matchup, purpose: Purpose::Contest, ..plan.clone() }, Start::Deal(None)));
        }
        (Next::AgainstImproved, Some(challenge)) => return commands.queue(showcase(challenge, Ai::Improved)),
        (Next::Debrief, Some(challenge)) => {
            commands.insert_resource(Debrief::of(challenge));
            return page.navigation.go(Screen::Debrief);
        }
        (Next::Review, _) => return page.navigation.go(Screen::Review),
        (_, Some(_)) if page.navigation.passes(Screen::Challenges) => {
            return page.navigation.go(Screen::Challenges);
        }
        _ => return page.navigation.home(),
    };
    commands.queue(move |world: &mut World| battle::begin(world, start));
}

/// The same scrappers. Where the order is secret they are dealt in the pool's, so as not to repeat the last line-up.
fn same_teams<G: Presented>(mut setup: Setup<G>) -> Setup<G> {
    if G::SECRET_LINEUP {
        setup.teams.iter_mut().for_each(|team| team.sort_unstable());
    }
    setup
}
