//! The end of a run: its route, its best scrapper, its score, and what it has opened.

use super::collection::{self, Opened};
use crate::{
    career::{
        Career, Day, Feat, Fought, PastRun, Run, Step, Tier,
        content::{Measure, feats},
        words,
    },
    gui::{
        art::{Gesture, Person, Picture},
        cards,
        prelude::*,
        screens::menu::main_button,
        widgets::Feedback,
    },
    platform::link_to,
};

/// Between one parcel's opening and the next's.
const PARCEL_SECONDS: f64 = 0.4;
const FIGURE: f32 = 230.0;

#[derive(Default)]
pub(super) struct Ending {
    since: Option<f64>,
    unwrapped: usize,
    is_copied: bool,
}

pub(super) enum Next {
    Again(Tier),
    Lobby,
}

impl Ending {
    pub(super) fn draw(&mut self, page: &mut Page, career: &Career, run: &Run) -> Option<Next> {
        page.scroll("ending", |page| {
            page.edged(if run.step == Step::Won { theme::GOLD } else { theme::WOOD }, |page| scene(page, run));
            page.grid(84.0, run.history.iter().filter(|fought| fought.is_won() || fought.is_lost()), stop);
            self.parcels(page, career, run);
        });
        // A cleared tier leads on to the next.
        let tier = if run.step == Step::Won { run.code.tier.next() } else { run.code.tier }.min(career.top_tier);
        let again = match tier == run.code.tier {
            true => page.say("career-again"),
            false => t!(page.lang, "career-again-at", tier = tier.number()),
        };
        page.footer(|page| {
            page.row(|row| {
                let again =
                    main_button(row, Button::new(again).named("career-again").icon(icon::ARROW_COUNTER_CLOCKWISE));
                let lobby = row.button_right(row.page.button("career-to-lobby").icon(icon::MEDAL));
                let copy = row.page.button(if self.is_copied { "career-copied" } else { "career-copy" });
                if row.button_right(copy.named("career-copy").icon(icon::COPY)) {
                    let past = PastRun::new(run, Day::today());
                    let link = link_to("run", &past.code.to_string());
                    let parts: Vec<_> = [words::result_line(row.page.lang, &past)].into_iter().chain(link).collect();
                    row.page.context().copy_text(parts.join(" "));
                    self.is_copied = true;
                }
                row.rest(|page| page.label(&run.code.to_string(), TextStyle::heavy(18.0)));
                again.then_some(Next::Again(tier)).or(lobby.then_some(Next::Lobby))
            })
        })
    }

    fn parcels(&mut self, page: &mut Page, career: &Career, run: &Run) {
        let lang = page.lang;
        let opened: Vec<_> = run.new_feats.iter().flat_map(Opened::by).collect();
        let seconds = page.time() - *self.since.get_or_insert(page.time());
        let due = if page.profile.settings.reduced_motion { usize::MAX } else { (seconds / PARCEL_SECONDS) as usize };
        if self.unwrapped < opened.len().min(due) {
            self.unwrapped = opened.len().min(due);
            page.feed_back(Feedback::Unwrapped);
        }
        if self.unwrapped < opened.len() {
            page.context().request_repaint();
        }
        if !opened.is_empty() {
            page.label(&page.say("career-opened"), TextStyle::heavy(18.0).color(theme::GOLD));
            page.wrapped(|page| {
                for (place, thing) in opened.iter().enumerate() {
                    collection::opened(page, *thing, place < self.unwrapped);
                }
            });
        }
        let is_next = |feat: &&Feat| !career.feats.has(feat) && feat.measure != Measure::Wins;
        if let Some(feat) = feats().iter().find(is_next) {
            let [_, goal] = words::feat(lang, feat);
            page.label(&t!(lang, "career-next-feat", goal = goal), TextStyle::bold(17.0));
        }
    }
}

/// The best scrapper on the left, and the last rival on the right.
fn scene(page: &mut Page, run: &Run) {
    let side = if page.is_cramped() { FIGURE * 0.5 } else { FIGURE };
    page.row(|row| {
        if let Some(best) = run.best_scrapper() {
            row.left(side, |page| {
                let square = page.strip(side);
                cards::portrait::<FreeFight>(page, square, best.entry, Side::A, false);
            });
        }
        if let Some(last) = run.history.last() {
            row.right(side, |page| rival(page, last, side));
        }
        row.rest(|page| verdict(page, run));
    });
}

fn verdict(page: &mut Page, run: &Run) {
    let lang = page.lang;
    let (key, color) = if run.step == Step::Won { ("career-won", theme::GOLD) } else { ("career-lost", theme::TEXT) };
    page.gap(3.0);
    page.label(&page.say(key), TextStyle::heavy(if page.is_cramped() { 22.0 } else { 32.0 }).color(color).centred());
    let score = t!(lang, "career-score", score = run.score());
    page.label(&score, TextStyle::heavy(24.0).color(theme::GOLD).centred());
    page.label(&page.say("career-score-note"), TextStyle::plain(16.0).color(theme::FAINT).centred());
    page.announce("ending", &format!("{} {score}", page.say(key)));

    let best = run
        .best_scrapper()
        .map(|best| t!(lang, "career-best-scrapper", name = best.entry.name.get(lang), count = best.knock_outs));
    let beaten = run.history.last().filter(|_| run.lives == 0).map(|last| {
        let name = words::rival(lang, last.rival, "name");
        match last.missed {
            Some(habit) => t!(lang, "career-beaten-by-habit", name = name, habit = words::habit(lang, habit)),
            None => t!(lang, "career-beaten-by", name = name),
        }
    });
    let medal = run
        .medal()
        .map(|medal| t!(lang, "career-medal", name = medal.starter.rule.name.get(lang), tier = medal.tier.number()));
    for line in [best, beaten, medal].into_iter().flatten() {
        page.label(&line, TextStyle::bold(17.0).centred());
    }
}

/// As they were left by the bout.
fn rival(page: &mut Page, fought: &Fought, height: f32) {
    let gesture = if fought.is_won() { Gesture::Down } else { Gesture::Winning };
    let square = Rect::from_center_size(page.strip(height).center(), [height; 2].into());
    let person = Person { id: &fought.rival.id, corner: Side::B };
    page.picture(square, Picture::Person(person, gesture), Side::B, Color32::WHITE);
}

/// One bout of the route.
fn stop(page: &mut Page, fought: &Fought) {
    page.gap(0.0);
    rival(page, fought, 104.0);
    let (mark, color) = if fought.is_won() { (icon::CHECK_FAT, theme::GREEN) } else { (icon::HEART_BREAK, theme::RED) };
    let plank = page.strip(26.0);
    page.shelf(plank.expand2(vec2(4.0, 0.0)));
    page.on(theme::PAPER, |page| page.text(plank, mark, TextStyle::icon(20.0).color(color)));
}
