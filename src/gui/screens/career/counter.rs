//! The foot of the planning screen: what the thing in hand does, and what can be done with it.

use super::{
    selection::{Selection, Thing},
    team,
};
use crate::{
    career::{Lot, Member, Move, Run, Ware, words},
    gui::{cards::named_quirk, prelude::*, screens::menu::main_button, widgets::Row},
};

/// Three lines, so that the screen keeps still as the pointer moves.
const HEIGHT: f32 = 76.0;

/// `rival` is the place of the one to fight.
pub(super) fn draw(page: &mut Page, run: &Run, rival: usize, selection: &Selection) -> Option<Move> {
    let shown = selection.held.or(selection.pointed_at.filter(|_| !page.is_cramped()));
    let runs = shown.and_then(|thing| about(page.lang, run, thing, selection.holds(thing)));
    let words = |page: &mut Page| match &runs {
        Some(runs) => page.card(theme::PAPER, |page| page.passage(runs)),
        None if page.is_cramped() => {}
        None if run.bout().is_some() => page.label(&page.say("career-bout-left"), TextStyle::bold(18.0)),
        None => page.label(&page.say("career-planning-help"), TextStyle::bold(16.0)),
    };
    if page.is_cramped() {
        words(page);
    }
    page.row(|row| {
        let chosen = buttons(row, run, rival, selection.held);
        if !row.page.is_cramped() {
            row.at_least(HEIGHT);
            row.rest(words);
        }
        chosen
    })
}

fn buttons(row: &mut Row, run: &Run, rival: usize, held: Option<Thing>) -> Option<Move> {
    let lang = row.page.lang;
    let price = |pennies: u16| t!(lang, "stall-price", pennies = pennies);
    match held {
        Some(Thing::Lot(place)) => {
            let lot = run.stall.lots.get(place).filter(|lot| !lot.is_sold)?;
            let label =
                if run.price(lot) == 0 { price(0) } else { t!(lang, "stall-buy", price = price(run.price(lot))) };
            let buy = Button::new(label).named("stall-buy").icon(icon::COINS);
            let is_ready = run.obstacle(lot).is_none() && !run.needs_member(&lot.ware);
            let buys = is_ready && main_button(row, buy);
            let hold = row.page.button(if lot.is_held { "stall-let-go" } else { "stall-hold" });
            let holds = row.button_right(hold.named("stall-hold").icon(icon::PUSH_PIN));
            buys.then_some(Move::Buy { lot: place, member: 0 }).or(holds.then_some(Move::Hold(place)))
        }
        Some(Thing::Keepsake(place)) => {
            let label = t!(lang, "stall-sell", price = price(run.keepsakes.get(place)?.resale()));
            row.button_right(Button::new(label).named("stall-sell").icon(icon::COINS)).then_some(Move::Sell(place))
        }
        Some(Thing::Member(_)) => None,
        None => {
            let name = words::rival(lang, run.offered().get(rival)?.rival, "name");
            let label =
                if run.bout().is_some() { t!(lang, "career-resume") } else { t!(lang, "career-fight", name = name) };
            let fight = Button::new(label).named("career-fight").icon(icon::BOXING_GLOVE);
            main_button(row, fight).then_some(Move::Challenge(rival))
        }
    }
}

/// Its name, what it does, and if it `is_held` what to do next.
fn about(lang: Lang, run: &Run, thing: Thing, is_held: bool) -> Option<Vec<(String, TextStyle)>> {
    let (name, text, advice) = match thing {
        Thing::Lot(place) => {
            let lot = run.stall.lots.get(place)?;
            (words::ware_name(lang, &lot.ware), about_ware(lang, run, &lot.ware), advice(lang, run, lot, is_held))
        }
        Thing::Keepsake(place) => {
            let ware = Ware::Keepsake(run.keepsakes.get(place)?);
            (words::ware_name(lang, &ware), about_ware(lang, run, &ware), None)
        }
        Thing::Member(place) => {
            let member = run.team.get(place)?;
            let wear = words::wear(lang, member).map(|(heading, _)| format!(" {heading}."));
            let text = about_member(lang, run, member) + &wear.collect::<String>();
            (member.entry.name.get(lang).to_owned(), text, is_held.then(|| t!(lang, "career-member-lifted")))
        }
    };
    let advice = advice.map(|advice| (advice, TextStyle::bold(16.0).color(theme::RED)));
    let runs = [(format!("{name} ·"), TextStyle::heavy(16.0)), (text, TextStyle::plain(16.0).color(theme::TEXT))];
    Some(runs.into_iter().chain(advice).collect())
}

fn advice(lang: Lang, run: &Run, lot: &Lot, is_held: bool) -> Option<String> {
    match (run.obstacle(lot), &lot.ware) {
        (Some(obstacle), _) => Some(words::obstacle(lang, obstacle)),
        (None, ware) if !is_held || !run.needs_member(ware) => None,
        (None, Ware::Scrapper(_)) => Some(t!(lang, "stall-pick-leaver")),
        (None, _) => Some(t!(lang, "stall-pick-upgraded")),
    }
}

pub(super) fn about_ware(lang: Lang, run: &Run, ware: &Ware) -> String {
    match (ware, run.twin_of(ware)) {
        (_, Some(twin)) => {
            let to = run.with_ware(ware, twin).map_or(0, |merged| merged.team[twin].stars);
            t!(lang, "stall-twin-line", from = run.team[twin].stars, to = to)
        }
        (Ware::Scrapper(found), _) => about_member(lang, run, found),
        (Ware::Keepsake(keepsake), _) => {
            let now = words::keepsake_now(lang, run, keepsake).map(|now| format!(" {now}"));
            words::keepsake(lang, keepsake) + &now.unwrap_or_default()
        }
        (Ware::Upgrade(upgrade), _) => t!(lang, "stall-upgrade-line", gain = words::upgrade(lang, *upgrade)),
        (Ware::Repair, _) => t!(lang, "stall-repair-line", dents = run.dents()),
    }
}

fn about_member(lang: Lang, run: &Run, member: &Member) -> String {
    let scrapper = run.figures_of(member);
    let quirk = scrapper.quirk().map(|quirk| named_quirk(lang, quirk)).unwrap_or_default();
    format!("{}. {} {quirk}", words::room(lang, member), team::figures(lang, &scrapper, &run.hall().rules))
}
