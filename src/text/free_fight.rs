//! Commentary on Free Fight.

use super::{Commentary, Narrator, PlayedRow, deed, ending, mistake, reason};
use crate::{
    ai::Reason,
    coach::Mistake,
    data::Record,
    lang::t,
    rules::{
        Effectiveness, FreeFight, Side, TEAM_SIZE,
        free_fight::{Aim, Event, Order, State, Strike, Target},
    },
};

impl Commentary for FreeFight {
    fn event(n: &Narrator<Self>, event: &Event, after: &State) -> Option<String> {
        let (lang, scrapper) = (n.lang, |side| n.scrapper(after, side));
        Some(match *event {
            Event::OrdersRevealed(_) | Event::Healed { amount: 0, .. } | Event::RageSpent { cost: 0, .. } => {
                return None;
            }
            Event::Guarded(side) => {
                t!(lang, "say-guarded", scrapper = n.active_species(after, side), trainer = n.trainer(side))
            }
            Event::RageSpent { side, cost } => {
                t!(lang, "say-rage-spent", trainer = n.trainer(side), cost = cost)
            }
            Event::Struck(blow) => strike(n, after, blow),
            Event::Healed { side, amount } => {
                t!(lang, "say-healed", scrapper = scrapper(side), amount = amount)
            }
            Event::Outsped(side) => t!(lang, "say-outsped", scrapper = scrapper(side)),
            Event::Fainted(side) => t!(lang, "say-fainted", scrapper = n.owned(after, side)),
            Event::Backlash { side, damage } => {
                t!(lang, "say-backlash", trainer = n.trainer(side), damage = damage)
            }
            Event::SentOut(side) => n.sent_out(after, side),
            // The point that both gain every turn isn't news.
            Event::RageGained(gains) => match gains.map(|gain| gain > 1) {
                [false, false] => return None,
                [true, true] => t!(lang, "say-both-furious", rage = gains[0]),
                [a, _] => {
                    let side = if a { Side::A } else { Side::B };
                    t!(lang, "say-furious", trainer = n.trainer(side), rage = gains[side])
                }
            },
            Event::Ended(how) => ending(lang, n.names, how),
        })
    }

    fn choice(n: &Narrator<Self>, before: &State, side: Side, order: Order) -> String {
        let attack = attack_name(n, before, side, order.is_power());
        match order.aim() {
            Aim::Trainer => t!(n.lang, "say-order-trainer", attack = attack),
            Aim::Scrapper => {
                t!(n.lang, "say-order-scrapper", attack = attack, target = n.active_species(before, side.foe()))
            }
            Aim::Defend => t!(n.lang, "say-order-defend"),
            Aim::Pass => t!(n.lang, "say-pass"),
        }
    }

    fn reason(n: &Narrator<Self>, before: &State, side: Side, reason: &Reason) -> String {
        reason::free_fight(n, before, side, reason)
    }

    fn deed(n: &Narrator<Self>, played: &PlayedRow<Self>, side: Side) -> Option<String> {
        Some(deed::free_fight(n, played, side))
    }

    fn flaw(n: &Narrator<Self>, record: &Record<Self>, costly: &Mistake<Self>) -> Option<String> {
        mistake::free_fight(n, record, costly)
    }

    fn standing(n: &Narrator<Self>, state: &State, side: Side) -> String {
        let corner = &state.corners[side];
        let trainer = t!(n.lang, "say-trainer-standing", trainer = n.trainer(side), hp = corner.hp, rage = corner.rage);
        let Some(active) = state.active(n.setup, side) else { return trainer };
        let left = corner.team[corner.slot()..TEAM_SIZE].iter().filter(|&&hp| hp > 0).count();
        let (name, hp) = (active.name.get(n.lang), corner.active_hp());
        format!("{trainer} · {name} {hp}/{} · {}", active.hp, t!(n.lang, "say-left", count = left))
    }
}

fn attack_name<'a>(n: &Narrator<'a, FreeFight>, state: &State, side: Side, power: bool) -> &'a str {
    state.active(n.setup, side).map_or("", |scrapper| scrapper.attack(power).name.get(n.lang))
}

fn strike(n: &Narrator<FreeFight>, after: &State, blow: Strike) -> String {
    let Strike { by, damage, effectiveness, .. } = blow;
    let target = match blow.target {
        Target::Trainer => n.trainer(by.foe()).to_owned(),
        Target::Scrapper => n.scrapper(after, by.foe()),
    };
    let key = match blow {
        _ if effectiveness == Effectiveness::IMMUNE => "say-strike-immune",
        Strike { damage: 0, .. } => "say-strike-harmless",
        Strike { counter: true, .. } => "say-strike-counter",
        Strike { guarded: true, target: Target::Trainer, .. } => "say-strike-guarded",
        Strike { power: true, .. } => "say-strike-power",
        _ => "say-strike",
    };
    let (scrapper, attack) = (n.scrapper(after, by), attack_name(n, after, by, blow.power));
    let line = t!(n.lang, key, scrapper = scrapper, attack = attack, target = target, damage = damage);
    if damage == 0 { line } else { n.with_effectiveness(line, effectiveness) }
}
