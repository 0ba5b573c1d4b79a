//! A run's six, as lined up, and its keepsakes.

use super::selection::{Selection, Thing};
use crate::{
    career::{Keepsake, Member, Move, Opponent, Run, Ware, words},
    coach::{Verdict, duel},
    gui::{
        art::Picture,
        cards::{self, MemberCards},
        prelude::*,
        widgets::Touch,
    },
    rules::free_fight::{RuleSet, Scrapper},
};

const CARD_WIDTH: f32 = 150.0;
const SHELF_WIDTH: f32 = 216.0;
const KEEPSAKE: f32 = 52.0;

/// How many of the rival's six each of the team beats in a straight fight, kept for as long as neither team changes.
#[derive(Default)]
pub(super) struct Duels {
    teams: [Vec<Scrapper>; 2],
    records: Vec<usize>,
}

impl Duels {
    fn follow(&mut self, rules: &RuleSet, teams: [Vec<Scrapper>; 2]) -> &[usize] {
        if teams != self.teams {
            let rules = RuleSet { habits: None, ..*rules };
            let record = |mine| teams[1].iter().filter(|theirs| duel(&rules, mine, theirs) == Verdict::Wins).count();
            self.records = teams[0].iter().map(record).collect();
            self.teams = teams;
        }
        &self.records
    }
}

/// Without a `selection` it can only be looked at.
pub(super) fn draw(
    page: &mut Page,
    run: &Run,
    against: Option<(&Opponent, &mut Duels)>,
    mut selection: Option<&mut Selection>,
) -> Option<Move> {
    let rules = against.as_ref().map_or(run.hall().rules, |(opponent, _)| run.rules_against(opponent));
    let records = against.map(|(opponent, duels)| duels.follow(&rules, [run.scrappers(), opponent.scrappers()]));
    if page.is_cramped() {
        let chosen = line_up(page, run, &rules, records, selection.as_deref_mut());
        shelf(page, run, selection);
        return chosen;
    }
    page.columns(|row| {
        row.right(SHELF_WIDTH, |page| shelf(page, run, selection.as_deref_mut()));
        row.rest(|page| page.stacked(|page| line_up(page, run, &rules, records, selection)))
    })
}

pub(super) fn figures(lang: Lang, scrapper: &Scrapper, rules: &RuleSet) -> String {
    let line = t!(
        lang,
        "career-member-line",
        hp = rules.full_hp(scrapper),
        speed = scrapper.speed,
        jab = scrapper.basic.damage,
        power = scrapper.power.damage,
        cost = rules.power_cost(scrapper)
    );
    format!("{}. {line}", lang.term("type", scrapper.kind.id()))
}

/// The lot in hand, if it is waiting for one of the team.
fn offered<'a>(run: &'a Run, selection: &Selection) -> Option<(usize, &'a Ware)> {
    let Some(Thing::Lot(place)) = selection.held else { return None };
    let lot = run.stall.lots.get(place).filter(|lot| run.obstacle(lot).is_none() && run.needs_member(&lot.ware))?;
    Some((place, &lot.ware))
}

fn line_up(
    page: &mut Page,
    run: &Run,
    rules: &RuleSet,
    records: Option<&[usize]>,
    mut selection: Option<&mut Selection>,
) -> Option<Move> {
    let lang = page.lang;
    let offer = selection.as_deref().and_then(|selection| offered(run, selection));
    let mut touches = Vec::new();
    page.grid(CARD_WIDTH, run.team.iter().enumerate(), |page, (place, member)| {
        let upgraded = match offer {
            Some((_, ware @ Ware::Upgrade(_))) => run.with_ware(ware, place).map(|after| after.team[place].clone()),
            _ => None,
        };
        let foot = match (offer, records) {
            (Some((_, Ware::Scrapper(_))), _) if member.resale() > 0 => {
                Some(t!(lang, "stall-trade-in", price = t!(lang, "stall-price", pennies = member.resale())))
            }
            (_, Some(records)) => Some(t!(lang, "career-beats", count = records[place])),
            _ => None,
        };
        let thing = Thing::Member(place);
        let tile = Tile {
            only_informs: selection.is_none(),
            draggable: selection.is_some() && offer.is_none(),
            selected: selection.as_deref().is_some_and(|selection| selection.holds(thing)),
            first: offer.is_some(),
            fill: offer.map(|_| theme::GOLD),
            ..Tile::default()
        };
        let member = upgraded.as_ref().unwrap_or(member);
        let scrapper = run.figures_of(member);
        let touch = tile.show(page, &format!("member-{}", place + 1), scrapper.name.get(lang), |page| {
            card(page, member, &scrapper, rules, place);
            foot.iter().for_each(|foot| page.label(foot, TextStyle::plain(16.0).centred()));
        });
        page.inspect(&touch, || [FreeFight::note(lang, &scrapper, rules), words::member_note(lang, member)].concat());
        touches.push(touch);
    });
    answer(&touches, offer.map(|(lot, _)| lot), selection.as_mut()?)
}

/// What pressing or dropping a card comes to.
fn answer(touches: &[Touch], lot: Option<usize>, selection: &mut Selection) -> Option<Move> {
    for (place, touch) in touches.iter().enumerate() {
        let dropped_at = touch.response.interact_pointer_pos().filter(|_| touch.response.drag_stopped());
        let target = dropped_at.and_then(|at| touches.iter().position(|other| other.response.rect.contains(at)));
        match (target, lot, selection.held) {
            (Some(other), ..) => return Some(Move::Swap(place, other)),
            (_, Some(lot), _) if touch.pressed => return Some(Move::Buy { lot, member: place }),
            (_, _, Some(Thing::Member(other))) if touch.pressed => return Some(Move::Swap(place, other)),
            _ => selection.follow(Thing::Member(place), touch),
        }
    }
    None
}

fn card(page: &mut Page, member: &Member, scrapper: &Scrapper, rules: &RuleSet, place: usize) {
    let lang = page.lang;
    page.gap(0.0);
    let top = page.strip(if page.is_cramped() { 80.0 } else { 100.0 });
    cards::portrait::<FreeFight>(page, top.translate(vec2(-6.0, 0.0)), scrapper, Side::A, false);
    page.badge(area(top.left() - 7.0, top.top() - 3.0, 26.0, 26.0), &(place + 1).to_string());
    for (count, upgrade) in member.upgrades.iter().enumerate() {
        let step = (48.0 / member.upgrades.len() as f32).min(20.0);
        let square = area(top.left() - 8.0, top.bottom() - 22.0 - step * count as f32, 24.0, 24.0);
        page.picture(square, Picture::Effect(upgrade.id()), Side::A, Color32::WHITE);
    }
    let line = |count: f32| area(top.right() - 38.0, top.top() - 2.0 + 26.0 * count, 45.0, 24.0);
    page.tag(line(0.0), &format!("★{}", member.stars), theme::GOLD, Side::B);
    let wear = [(icon::BANDAIDS, member.dents, theme::RED), (icon::MOON, member.tiredness, theme::BLUE)];
    for ((symbol, steps, color), count) in wear.into_iter().filter(|mark| mark.1 > 0).zip([1.0, 2.0]) {
        let (left, right) = line(count).shrink2(vec2(3.0, 0.0)).split_left_right_at_fraction(0.6);
        page.fill(line(count), 6.0, theme::PAPER);
        page.outline(line(count), 6.0, 2.0, theme::INK);
        page.text(left, symbol, TextStyle::icon(18.0).color(color));
        page.text(right, &steps.to_string(), TextStyle::heavy(16.0).color(color).centred());
    }
    page.label(scrapper.name.get(lang), TextStyle::heavy(16.0).centred());
    let figures = t!(lang, "career-figures", hp = rules.full_hp(scrapper), damage = scrapper.basic.damage);
    page.label(&figures, TextStyle::bold(16.0).centred());
}

/// The box's rule comes first, and can't be sold.
fn shelf(page: &mut Page, run: &Run, mut selection: Option<&mut Selection>) {
    let count = t!(page.lang, "career-keepsakes", held = run.keepsakes.len(), room = run.shelf_size());
    page.card(theme::BOARD, |page| {
        page.gap(4.0);
        page.label(&count, TextStyle::bold(16.0));
        page.wrapped(|page| {
            if let Some(starter) = run.starter {
                keepsake(page, run, "box-rule", &starter.rule, Tile { only_informs: true, ..Tile::default() });
            }
            for (place, kept) in run.keepsakes.iter().enumerate() {
                let thing = Thing::Keepsake(place);
                let selected = selection.as_deref().is_some_and(|selection| selection.holds(thing));
                let tile = Tile { selected, only_informs: selection.is_none(), ..Tile::default() };
                let touch = keepsake(page, run, &format!("keepsake-{}", place + 1), kept, tile);
                selection.iter_mut().for_each(|selection| selection.follow(thing, &touch));
            }
        });
    });
}

fn keepsake(page: &mut Page, run: &Run, name: &str, keepsake: &'static Keepsake, tile: Tile) -> Touch {
    let lang = page.lang;
    let size = if run.in_force().count() > 6 { 44.0 } else { KEEPSAKE };
    let rect = page.allot([size; 2].into());
    let label = keepsake.name.get(lang);
    let touch = tile.show_at(page, name, rect, label, |page| {
        page.picture(rect.shrink(4.0), Picture::Keepsake(&keepsake.id), Side::A, Color32::WHITE);
    });
    page.inspect(&touch, || vec![(label.to_owned(), words::keepsake(lang, keepsake))]);
    touch
}
