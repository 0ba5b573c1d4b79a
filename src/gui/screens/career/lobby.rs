//! Between runs: the ways to start the next, and the ones before.

use super::collection;
use crate::{
    career::{Action, Career, Code, Day, PastRun, Run, Tier, content::feats, words},
    gui::{cards, prelude::*},
};

/// Room for a whole line that a friend has copied.
const LONGEST_CODE: usize = 400;
/// The rest are kept, but a list of them would be more than anyone reads.
const PAST_RUNS_SHOWN: usize = 20;

#[derive(Default)]
pub(super) struct Lobby {
    typed: String,
    tab: Tab,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Feats,
    Medals,
    Past,
}

impl Lobby {
    /// Returns how the next run is to begin. `shows_last` is set to see the last run's ending, if it has one.
    pub(super) fn draw(&mut self, page: &mut Page, career: &Career, shows_last: Option<&mut bool>) -> Option<Action> {
        let takes_up = career.shelved.first().is_some_and(|(run, _)| shelved_run(page, run));
        page.label(&page.say("career-new-run"), TextStyle::bold(20.0));
        let chosen = tiers(page, career).or(self.shared(page));
        self.tabs(page, career);
        match self.tab {
            Tab::Feats => collection::all_feats(page, career),
            Tab::Medals => collection::all_medals(page, career),
            Tab::Past => {
                if let Some(shows_last) = shows_last {
                    *shows_last =
                        page.wrapped(|page| page.button("career-last-run").icon(icon::FLAG_CHECKERED).show(page));
                }
                for past in career.past.iter().take(PAST_RUNS_SHOWN) {
                    page.card(theme::BOARD, |page| past_run(page, past));
                }
            }
        }
        if takes_up { Some(Action::TakeUp) } else { chosen.map(|code| Action::Start(code, Day::today())) }
    }

    fn tabs(&mut self, page: &mut Page, career: &Career) {
        let count = t!(page.lang, "career-tab-feats", done = career.feats.iter().count(), all = feats().len());
        let tabs = [
            (Tab::Feats, Button::new(count).named("career-tab-feats")),
            (Tab::Medals, page.button("career-tab-medals")),
            (Tab::Past, page.button("career-tab-past")),
        ];
        page.options(&mut self.tab, tabs);
    }

    /// The day's run, or a friend's.
    fn shared(&mut self, page: &mut Page) -> Option<Code> {
        let typed = Code::parse(&self.typed);
        let (is_daily, is_typed) = page.row(|row| {
            let is_daily = row.button_left(row.page.button("career-daily").icon(icon::CALENDAR));
            let is_typed = row.button_right(row.page.button("career-play-code").enabled(typed.is_ok()));
            let entered = row
                .rest(|page| page.field("career-code", &mut self.typed, &page.say("career-code-hint"), LONGEST_CODE));
            (is_daily, is_typed || entered)
        });
        if let Some(bad) = typed.err().filter(|_| !self.typed.is_empty()) {
            page.label(&bad.phrase().say(page.lang), TextStyle::plain(16.0).color(theme::RAGE).right());
        }
        if is_daily { Some(Code::daily(Day::today())) } else { typed.ok().filter(|_| is_typed) }
    }
}

/// Returns whether the player goes on with it.
fn shelved_run(page: &mut Page, run: &Run) -> bool {
    let text = t!(page.lang, "career-shelved", code = run.code.to_string(), wins = run.wins());
    page.card(theme::BOARD, |page| {
        page.row(|row| {
            let pressed = row.button_right(row.page.button("career-take-up").icon(icon::BOXING_GLOVE));
            row.rest(|page| page.label(&text, TextStyle::bold(18.0)));
            pressed
        })
    })
}

fn tiers(page: &mut Page, career: &Career) -> Option<Code> {
    let mut chosen = None;
    page.grid(200.0, Tier::ALL, |page, tier| {
        let [name, handicap] = words::tier(page.lang, tier);
        let is_open = tier <= career.top_tier;
        let tile = Tile { disabled: !is_open, first: tier == career.top_tier, ..Tile::default() };
        let touch = tile.show(page, &format!("tier-{}", tier.number()), &name, |page| {
            let (symbol, color) =
                if is_open { (icon::BOXING_GLOVE, theme::GOLD) } else { (icon::LOCK_SIMPLE, theme::FAINT) };
            page.gap(4.0);
            page.icon_label(symbol, color, &name, TextStyle::heavy(22.0).color(color));
            page.label(&handicap, TextStyle::plain(16.0));
        });
        if touch.pressed {
            chosen = Some(career.code(tier, rand::random()));
        }
    });
    chosen
}

fn past_run(page: &mut Page, past: &PastRun) {
    let [tier, _] = words::tier(page.lang, past.code.tier);
    let kind = if past.is_daily() { page.say("career-daily") } else { tier };
    page.row(|row| {
        row.right(280.0, |page| {
            let strip = page.allot(vec2(280.0, 44.0));
            cards::portraits::<FreeFight>(page, strip, past.team.iter().copied(), Side::A);
        });
        row.rest(|page| {
            page.gap(2.0);
            let color = if past.is_cleared() { theme::GOLD } else { theme::TEXT };
            let score = past.score.map(|score| t!(page.lang, "career-score", score = score)).unwrap_or_default();
            let style = TextStyle::bold(18.0).color(color);
            page.figure(&words::past_run(page.lang, past), style, &score, style);
            page.label(&format!("{kind} · {} · {}", past.code, past.began), TextStyle::plain(16.0));
        });
    });
}
