//! Commentary on Classic.

use super::{Commentary, Flaw, Narrator, PlayedRow, deed, ending, mistake, plan, reason};
use crate::{
    ai::Reason,
    coach::Mistake,
    data::Record,
    lang::t,
    rules::{
        Classic, Listed, Side,
        classic::{Cause, Choice, Event, Hindrance, Stat, State},
    },
};

impl Commentary for Classic {
    fn event(n: &Narrator<Self>, event: &Event, after: &State) -> Option<String> {
        let lang = n.lang;
        let scrapper = |side| n.scrapper(after, side);
        let about = |side, key: &str| t!(lang, key, scrapper = scrapper(side));
        Some(match *event {
            Event::ChoicesRevealed(_) => return None,
            Event::Withdrew(side) => {
                t!(lang, "say-withdrew", trainer = n.trainer(side), scrapper = n.active_species(after, side))
            }
            Event::SentOut(side) => n.sent_out(after, side),
            Event::ItemUsed { side, item } => {
                t!(lang, "say-item-used", trainer = n.trainer(side), item = lang.term("item", item.id()))
            }
            Event::MoveUsed { side, slot } => {
                let attack = after.active(n.setup, side).move_in(slot).name.get(lang);
                t!(lang, "say-move-used", scrapper = n.owned(after, side), attack = attack)
            }
            Event::Hindered { side, by } => match by {
                Hindrance::Condition(condition) => about(side, &format!("say-hindered-{}", condition.id())),
                Hindrance::Flinch => about(side, "say-flinched"),
                Hindrance::Recharge => about(side, "say-recharging"),
            },
            Event::Missed(side) => about(side, "say-missed"),
            Event::Unaffected(side) => about(side, "say-unaffected"),
            Event::NothingHappened(_) => t!(lang, "say-nothing-happened"),
            Event::Hit { side, damage, critical, effectiveness, .. } => {
                let key = if critical { "say-critical-hit" } else { "say-hit" };
                n.with_effectiveness(t!(lang, key, scrapper = scrapper(side), damage = damage), effectiveness)
            }
            Event::Hurt { side, damage, cause } => {
                let cause = match cause {
                    Cause::Condition(condition) => condition.id(),
                    Cause::Confusion => "confusion",
                    Cause::Recoil => "recoil",
                };
                t!(lang, "say-hurt", scrapper = scrapper(side), damage = damage, cause = cause)
            }
            Event::Healed { side, amount } => {
                t!(lang, "say-healed", scrapper = scrapper(side), amount = amount)
            }
            Event::StageChanged { side, stat, change } => stage_change(n, after, side, stat, change),
            Event::Afflicted { side, condition } => about(side, &format!("say-afflicted-{}", condition.id())),
            Event::Cured { side, condition } => {
                t!(lang, "say-cured", scrapper = scrapper(side), condition = condition.id())
            }
            Event::Confused(side) => about(side, "say-confused"),
            Event::ConfusionEnded(side) => about(side, "say-confusion-ended"),
            Event::RainStarted => t!(lang, "say-rain-started"),
            Event::RainStopped => t!(lang, "say-rain-stopped"),
            Event::Fainted(side) => t!(lang, "say-fainted", scrapper = n.owned(after, side)),
            Event::Ended(how) => ending(lang, n.names, how),
        })
    }

    fn choice(n: &Narrator<Self>, before: &State, side: Side, choice: Choice) -> String {
        let set = before.active(n.setup, side);
        match choice {
            Choice::Move(slot) if usize::from(slot) < set.moves().len() => {
                set.move_in(before.squads[side].fighter().move_slot(slot)).name.get(n.lang).to_owned()
            }
            Choice::Switch(slot) => {
                let key = if before.is_replacing() { "say-choice-send-out" } else { "say-choice-switch" };
                t!(n.lang, key, scrapper = n.species(side, slot.into()))
            }
            Choice::Item(item) => n.lang.term("item", item.id()),
            Choice::Move(_) | Choice::Pass => t!(n.lang, "say-pass"),
        }
    }

    fn reason(n: &Narrator<Self>, before: &State, side: Side, reason: &Reason) -> String {
        reason::classic(n, before, side, reason)
    }

    fn plan(n: &Narrator<Self>, before: &State, side: Side, choice: Choice) -> Option<String> {
        plan::classic(n, before, side, choice.index() as u8)
    }

    fn deed(n: &Narrator<Self>, played: &PlayedRow<Self>, side: Side) -> Option<String> {
        deed::classic(n, played, side)
    }

    fn flaw(n: &Narrator<Self>, record: &Record<Self>, costly: &Mistake<Self>) -> Option<Flaw> {
        mistake::classic(n, record, costly)
    }

    fn standing(n: &Narrator<Self>, state: &State, side: Side) -> String {
        let squad = &state.squads[side];
        let set = state.active(n.setup, side);
        let fighter = squad.fighter();
        let mut parts = vec![format!("{} {}/{}", n.owned(state, side), fighter.hp, set.stats.hp)];
        let conditions = fighter.condition.map(|condition| condition.id()).into_iter();
        let conditions = conditions.chain(squad.field.confusion.map(|_| "confusion"));
        parts.extend(conditions.map(|id| n.lang.term("condition", id)));
        let stages = squad.field.stages.changed();
        parts.extend(stages.map(|(stat, stage)| format!("{} {stage:+}", n.lang.term("stat", stat.id()))));
        parts.push(t!(n.lang, "say-left", count = squad.team.iter().filter(|fighter| fighter.hp > 0).count()));
        parts.join(" · ")
    }
}

fn stage_change(n: &Narrator<Classic>, after: &State, side: Side, stat: Stat, change: i8) -> String {
    let key = match change {
        2.. => "say-stage-soars",
        1 => "say-stage-rises",
        0 if after.squads[side].field.stages[stat] > 0 => "say-stage-highest",
        0 => "say-stage-lowest",
        -1 => "say-stage-falls",
        _ => "say-stage-plunges",
    };
    t!(n.lang, key, scrapper = n.scrapper(after, side), stat = n.lang.term("say-stat", stat.id()))
}
