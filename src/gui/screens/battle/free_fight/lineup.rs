//! Lining up a team on the table, under a shelf of the foe's six.

use super::{keyed_lineup, price_tag, scouting};
use crate::{
    coach::{Verdict, duel},
    gui::{
        cards::{self, MemberCards, named_quirk},
        feed::Pick,
        prelude::*,
        screens::{
            battle::{
                controls::Controls,
                online,
                state::{Choosing, Menu},
                visible::Visible,
            },
            menu::{header, main_button},
            tips,
        },
        session::{Mode, Request},
        widgets::CARD_PADDING,
    },
    rules::{Lineup, TEAM_SIZE, free_fight::Scrapper},
};

const NOTE_WIDTH: f32 = 400.0;
/// What the shelf and the cards need. Any more goes to their pictures.
const LEAST_HEIGHT: f32 = 490.0;
const CARD_WIDTH: f32 = 186.0;

pub(super) fn draw(page: &mut Page, visible: &Visible<FreeFight>, controls: &mut Controls<FreeFight>) {
    // It was settled while planning.
    if visible.session.is_career() {
        return page.context().request_repaint();
    }
    let chooser = visible.chooser().filter(|_| visible.mode != Mode::OwnKeys);
    let title = match chooser.filter(|_| visible.mode.is_hot_seat()) {
        Some(side) => t!(page.lang, "lineup-title-of", name = visible.names[side].as_str()),
        None => page.say("lineup-title"),
    };
    if header(page, &title, |_| ()) {
        let has_lined_up = visible.mode.is_hot_seat() && visible.awaited != [true; 2];
        match (visible.session.is_untouched() && !visible.session.is_online(), has_lined_up) {
            (true, false) => controls.request(Request::Leave),
            (true, true) => controls.state.menu = Some(Menu::Leaving),
            (false, _) => controls.state.menu = Some(Menu::Paused),
        }
    }
    online::notices(page, visible, controls);
    match chooser {
        Some(side) => one_team(page, visible, controls, side),
        None if visible.mode == Mode::OwnKeys => keyed_lineup::draw(page, visible, controls),
        None => {
            let text = online::waiting_for(page, visible, controls).unwrap_or_else(|| page.say("lineup-waiting"));
            page.boxed(|page| page.label(&text, TextStyle::heavy(22.0).centred()));
            page.context().request_repaint();
        }
    }
}

fn one_team(page: &mut Page, visible: &Visible<FreeFight>, controls: &mut Controls<FreeFight>, side: Side) {
    let rules = &visible.setup.rules;
    let choosing = &mut controls.state.choosing;
    if choosing.verdicts.is_empty() {
        let against_all = |mine| visible.setup.team(side.foe()).map(|theirs| duel(rules, mine, theirs)).collect();
        choosing.verdicts = visible.setup.team(side).map(against_all).collect();
    }
    let taught = [("order", true), ("types", rules.types), ("quirks", rules.quirks)];
    let taught: Vec<_> = taught.into_iter().filter(|tip| tip.1).map(|tip| tip.0).collect();
    let best = best_lead(&choosing.verdicts);
    let shown = choosing.pointed_at.unwrap_or(best);
    page.scroll(side.id(), |page| {
        page.gap(8.0);
        tips::show(page, &tips::pending(page, &taught));
        scouting::note(page, visible);
        let spare = ((page.room().height() - LEAST_HEIGHT) / 2.0).clamp(0.0, 36.0).floor();
        let note = |page: &mut Page| note(page, visible, side, &choosing.verdicts, shown);
        let shelf = |page: &mut Page| shelf(page, visible, side, shown, &choosing.verdicts[shown], spare);
        if page.is_cramped() {
            note(page);
            shelf(page);
        } else {
            page.row(|row| {
                row.left(NOTE_WIDTH, note);
                row.rest(shelf);
            });
        }
        // The cards stand at the front of the table, with any room to spare behind them.
        let free = page.room().height() - choosing.card_words_height - 2.0;
        let picture = free.clamp(56.0, 140.0).floor();
        page.space((free - picture).max(0.0));
        page.on_cloth(picture / 2.0, |page| sort(page, visible, side, choosing, picture));
    });
    let done = page.say(if visible.mode.is_hot_seat() { "lock-in" } else { "fight" });
    let done = Button::new(done).named("order-done").icon(icon::BOXING_GLOVE);
    let name = visible.setup.member(side, best).name.get(page.lang);
    let put_first = Button::new(t!(page.lang, "lineup-put-first", scrapper = name));
    let is_done = page.footer(|page| {
        page.row(|row| {
            let is_done = main_button(row, done);
            if choosing.lineup[0] != best && row.button_right(put_first.named("put-first").icon(icon::STAR)) {
                choosing.lineup.sort_by_key(|&place| place != best);
                row.page.drop_focus();
            }
            row.rest(|page| page.label(&page.say("lineup-help"), TextStyle::bold(16.0)));
            is_done
        })
    });
    if let Some(lineup) = choosing.lineup.as_slice().try_into().ok().and_then(Lineup::new).filter(|_| is_done) {
        tips::mark_seen(page, &taught);
        controls.pick(page, side, Pick::Lineup(lineup));
    }
}

/// Its wins and losses.
fn record(verdicts: &[Verdict]) -> [usize; 2] {
    [Verdict::Wins, Verdict::Loses].map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count())
}

/// The place of the one with the best balance of wins and losses, and of those the safest.
fn best_lead(verdicts: &[Vec<Verdict>]) -> usize {
    let records = verdicts.iter().map(|verdicts| record(verdicts)).enumerate();
    records.min_by_key(|&(_, [wins, losses])| (losses as isize - wins as isize, losses)).map_or(0, |(place, _)| place)
}

fn note(page: &mut Page, visible: &Visible<FreeFight>, side: Side, verdicts: &[Vec<Verdict>], place: usize) {
    let (lang, rules) = (page.lang, &visible.setup.rules);
    let scrapper = visible.setup.member(side, place);
    let key = if place == best_lead(verdicts) { "lineup-best" } else { "lineup-beats" };
    let [wins, losses] = record(&verdicts[place]);
    let text = t!(lang, key, scrapper = scrapper.name.get(lang), count = wins, losses = losses);
    page.card(theme::PAPER, |page| {
        page.gap(4.0);
        page.label(&text, TextStyle::heavy(17.0));
        if let Some(quirk) = scrapper.quirk().filter(|_| rules.quirks) {
            page.label(&named_quirk(lang, quirk), TextStyle::plain(16.0).color(theme::QUIRK));
        }
        page.label(&t!(lang, "lineup-power-cost", cost = rules.power_cost(scrapper)), TextStyle::plain(16.0));
        FreeFight::keepsakes(page, scrapper);
    });
}

fn shelf(page: &mut Page, visible: &Visible<FreeFight>, side: Side, place: usize, verdicts: &[Verdict], spare: f32) {
    let (lang, rules) = (page.lang, &visible.setup.rules);
    let mine = visible.setup.member(side, place).name.get(lang);
    page.gap(2.0);
    page.label(&t!(lang, "lineup-their-six", scrapper = mine), TextStyle::heavy(18.0).centred());
    let foes = visible.setup.team(side.foe()).zip(verdicts).enumerate();
    page.grid(128.0, foes, |page, (place, (foe, &verdict))| {
        let tile = Tile { only_informs: true, bare: true, ..Tile::default() };
        let rect = page.strip(if page.is_cramped() { 116.0 } else { 140.0 + spare });
        let name = foe.name.get(lang);
        let touch =
            tile.show_at(page, &format!("foe-{}", place + 1), rect, name, |page| on_shelf(page, rect, foe, verdict));
        page.inspect(&touch, || FreeFight::note(lang, foe, rules));
    });
}

fn on_shelf(page: &mut Page, rect: Rect, foe: &Scrapper, verdict: Verdict) {
    let (picture, below) = rect.split_top_bottom_at_y(rect.bottom() - 56.0);
    let (plank, tag) = below.split_top_bottom_at_y(below.top() + 26.0);
    let (mark, key, color) = match verdict {
        Verdict::Wins => ("▲", "verdict-wins", theme::GREEN),
        Verdict::Close => ("●", "verdict-close", theme::PAPER),
        Verdict::Loses => ("▼", "verdict-loses", theme::QUIRK),
    };
    cards::portrait::<FreeFight>(page, picture.translate(vec2(0.0, 2.0)), foe, Side::B, false);
    page.shelf(plank.expand2(vec2(2.0, 0.0)));
    page.paint_card(tag.shrink(2.0), color);
    page.on(theme::PAPER, |page| {
        page.text(plank, foe.name.get(page.lang), TextStyle::bold(16.0).centred());
        page.text(tag, &format!("{mark} {}", page.say(key)), TextStyle::heavy(16.0).centred());
    });
}

fn score(page: &mut Page, verdicts: &[Verdict], is_best: bool) {
    let [wins, losses] = record(verdicts);
    let style = TextStyle::heavy(16.0).centred();
    page.label(&t!(page.lang, "lineup-score", count = wins, losses = losses), style);
    if is_best {
        page.label(&format!("★ {}", page.say("lineup-best-tag")), style.color(theme::GREEN));
    }
}

fn sort(page: &mut Page, visible: &Visible<FreeFight>, side: Side, choosing: &mut Choosing, picture: f32) {
    let (lang, rules) = (page.lang, &visible.setup.rules);
    let best = best_lead(&choosing.verdicts);
    let mut rects = Vec::<Rect>::new();
    let mut words_height = 0.0_f32;
    let mut moved = None;
    let mut dragged = None;
    page.grid(CARD_WIDTH, choosing.lineup.clone().into_iter().enumerate(), |page, (rank, place)| {
        let scrapper = visible.setup.member(side, place);
        let fill = (choosing.pointed_at.unwrap_or(best) == place).then_some(theme::PAPER);
        let tile = Tile { selected: choosing.lifted == Some(rank), draggable: true, fill, ..Tile::default() };
        let touch = tile.show(page, &format!("member-{}", place + 1), scrapper.name.get(lang), |page| {
            let top = page.room().top();
            price_tag::draw(page, scrapper, rules, rank + 1, picture);
            score(page, &choosing.verdicts[place], place == best);
            words_height = words_height.max(page.room().top() - top - picture);
        });
        page.inspect(&touch, || FreeFight::note(lang, scrapper, rules));
        rects.push(touch.response.rect);
        if touch.pointed_at || touch.pressed {
            choosing.pointed_at = Some(place);
        }
        if touch.response.dragged() {
            dragged = touch.response.interact_pointer_pos().map(|pointer| (rank, pointer));
        } else if touch.pressed {
            moved = choosing.lifted.replace(rank).map(|lifted| (lifted, rank));
        }
    });
    choosing.card_words_height = (words_height + 2.0 * CARD_PADDING.y).ceil();
    let dropped =
        dragged.and_then(|(rank, pointer)| Some((rank, rects.iter().position(|rect| rect.contains(pointer))?)));
    if let Some((from, to)) = dropped.or(moved) {
        let place = choosing.lineup.remove(from);
        choosing.lineup.insert(to.min(TEAM_SIZE - 1), place);
        choosing.lifted = None;
    }
}
