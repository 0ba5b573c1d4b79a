//! Commentary on Free Fight.

use super::{Commentary, Flaw, Narrator, PlayedRow, deed, ending, mistake, plan, quirk::action_words, reason};
use crate::{
    ai::Reason,
    coach::Mistake,
    data::Record,
    lang::{Lang, t},
    rules::{
        Effectiveness, FreeFight, Listed, Side, TEAM_SIZE,
        free_fight::{Aim, Event, Order, Perks, RIVAL, State, Strike, Target},
    },
};

impl Commentary for FreeFight {
    fn event(n: &Narrator<Self>, event: &Event, after: &State) -> Option<String> {
        let lang = n.lang;
        let scrapper = |side| n.scrapper(after, side);
        Some(match *event {
            Event::OrdersRevealed(_) | Event::Healed { amount: 0, .. } | Event::RageSpent { cost: 0, .. } => {
                return None;
            }
            Event::Read(side) => t!(lang, "say-read", reader = n.trainer(side), other = n.trainer(side.foe())),
            Event::HabitSpotted => t!(lang, "say-habit-spotted", trainer = n.trainer(RIVAL)),
            Event::HabitChanged => t!(lang, "say-habit-changed", trainer = n.trainer(RIVAL)),
            Event::Guarded(side) => {
                t!(lang, "say-guarded", scrapper = n.active_species(after, side), trainer = n.trainer(side))
            }
            Event::FreshLegs(side) => t!(lang, "say-fresh-legs", scrapper = scrapper(side)),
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
            Event::Quirk { side, index, amount } => quirk(n, after, side, index, amount)?,
            Event::Hurt { side, target, damage } => {
                t!(lang, "say-quirk-hurt", target = body(n, after, side, target), damage = damage)
            }
            Event::TrainerHealed { side, amount } => {
                t!(lang, "say-trainer-healed", trainer = n.trainer(side), amount = amount)
            }
            Event::RageChanged { side, change } => {
                let key = if change > 0 { "say-rage-up" } else { "say-rage-down" };
                t!(lang, key, trainer = n.trainer(side), amount = change.unsigned_abs())
            }
            Event::Boosted { side, change } => {
                let key = if change > 0 { "say-boosted" } else { "say-weakened" };
                t!(lang, key, trainer = n.trainer(side), amount = change.unsigned_abs())
            }
            Event::Covered { side, target, amount } => {
                let key = match target {
                    Target::Trainer => "say-shielded",
                    Target::Scrapper if after.corners[side].active_hp() == 0 => "say-padding-left",
                    Target::Scrapper => "say-padded",
                };
                t!(lang, key, target = body(n, after, side, target), amount = amount)
            }
            Event::Absorbed { side, target, amount } => {
                let key = if target == Target::Trainer { "say-shield-absorbs" } else { "say-padding-absorbs" };
                t!(lang, key, target = body(n, after, side, target), amount = amount)
            }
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

    fn plan(n: &Narrator<Self>, before: &State, side: Side, choice: Order) -> Option<String> {
        plan::free_fight(n, before, side, choice.index() as u8)
    }

    fn deed(n: &Narrator<Self>, played: &PlayedRow<Self>, side: Side) -> Option<String> {
        Some(deed::free_fight(n, played, side))
    }

    fn flaw(n: &Narrator<Self>, record: &Record<Self>, costly: &Mistake<Self>) -> Option<Flaw> {
        mistake::free_fight(n, record, costly)
    }

    fn standing(n: &Narrator<Self>, state: &State, side: Side) -> String {
        let corner = &state.corners[side];
        let trainer = t!(n.lang, "say-trainer-standing", trainer = n.trainer(side), hp = corner.hp, rage = corner.rage);
        let Some(active) = state.active(n.setup, side) else { return trainer };
        let left = corner.team[corner.slot()..TEAM_SIZE].iter().filter(|&&hp| hp > 0).count();
        let name = active.name.get(n.lang);
        let hp = corner.active_hp();
        let full_hp = n.setup.rules.full_hp(active);
        let line = format!("{trainer} · {name} {hp}/{full_hp} · {}", t!(n.lang, "say-left", count = left));
        perks(n.lang, corner.perks).fold(line, |line, perk| format!("{line} · {perk}"))
    }
}

/// A few words for each thing that quirks have left in a corner.
fn perks(lang: Lang, perks: Perks) -> impl Iterator<Item = String> {
    let boost = perks.boost.max(0).unsigned_abs();
    let weakness = perks.boost.min(0).unsigned_abs();
    let held = [("shield", perks.shield), ("padding", perks.padding), ("boost", boost), ("weakness", weakness)];
    let held = held.into_iter().filter(|&(_, amount)| amount > 0);
    held.map(move |(perk, amount)| t!(lang, &format!("perk-{perk}"), amount = amount))
}

fn quirk(n: &Narrator<FreeFight>, after: &State, side: Side, index: u8, amount: u16) -> Option<String> {
    let quirk = after.active(n.setup, side)?.quirks.get(usize::from(index))?;
    let owner = body(n, after, side, if quirk.keepsake { Target::Trainer } else { Target::Scrapper });
    let name = quirk.name.get(n.lang);
    let action = quirk.effect.action;
    Some(if action.is_modifier() {
        t!(n.lang, "say-quirk-bends", owner = owner, quirk = name, effect = action_words(n.lang, action, amount))
    } else {
        t!(n.lang, "say-quirk", owner = owner, quirk = name)
    })
}

fn body(n: &Narrator<FreeFight>, state: &State, side: Side, target: Target) -> String {
    match target {
        Target::Trainer => n.trainer(side).to_owned(),
        Target::Scrapper => n.scrapper(state, side),
    }
}

fn attack_name<'a>(n: &Narrator<'a, FreeFight>, state: &State, side: Side, power: bool) -> &'a str {
    state.active(n.setup, side).map_or("", |scrapper| scrapper.attack(power).name.get(n.lang))
}

fn strike(n: &Narrator<FreeFight>, after: &State, blow: Strike) -> String {
    let Strike { by, damage, effectiveness, .. } = blow;
    let target = body(n, after, by.foe(), blow.target);
    let key = match blow {
        _ if effectiveness == Effectiveness::IMMUNE => "say-strike-immune",
        Strike { damage: 0, .. } => "say-strike-harmless",
        Strike { counter: true, .. } => "say-strike-counter",
        Strike { guarded: true, target: Target::Trainer, .. } => "say-strike-guarded",
        Strike { power: true, .. } => "say-strike-power",
        _ => "say-strike",
    };
    let scrapper = n.scrapper(after, by);
    let attack = attack_name(n, after, by, blow.power);
    let line = t!(n.lang, key, scrapper = scrapper, attack = attack, target = target, damage = damage);
    if damage == 0 { line } else { n.with_effectiveness(line, effectiveness) }
}
