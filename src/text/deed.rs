//! What one side did with a turn, as a clause in the past tense.

use super::{Narrator, PlayedRow};
use crate::{
    coach::felling_quirk,
    lang::t,
    rules::{
        Classic, Ending, FreeFight, Side,
        classic::{self, Choice},
        free_fight::{self, Order, Strike, Target},
    },
};

pub(super) fn free_fight(n: &Narrator<FreeFight>, played: &PlayedRow<FreeFight>, side: Side) -> String {
    use free_fight::Event;
    let lang = n.lang;
    let foe = side.foe();
    let order = played.choices[side];
    let Some(active) = played.before.active(n.setup, side) else {
        return t!(lang, "deed-no-scrapper", trainer = n.trainer(side));
    };
    let scrapper = n.owned(&played.before, side);
    if let Some(quirk) = felling_quirk(&played.events, foe, Target::Trainer).and_then(|index| active.quirks.get(index))
    {
        return t!(lang, "deed-won-by-quirk", scrapper = scrapper, foe = n.trainer(foe), quirk = quirk.name.get(lang));
    }
    let strike = played.events.iter().find_map(|(event, after)| match *event {
        Event::Struck(strike) if strike.by == side => Some((strike, after.corners[foe])),
        _ => None,
    });
    let Some((strike, struck)) = strike else {
        let quirk = felling_quirk(&played.events, side, Target::Scrapper)
            .and_then(|index| played.before.active(n.setup, foe)?.quirks.get(index));
        return match quirk {
            _ if order == Order::Defend => t!(lang, "deed-guarded", scrapper = scrapper),
            Some(quirk) => t!(lang, "deed-felled-by-quirk", scrapper = scrapper, quirk = quirk.name.get(lang)),
            None => t!(lang, "deed-stopped", scrapper = scrapper),
        };
    };
    let (target, left) = match strike.target {
        Target::Trainer => (n.trainer(foe).to_owned(), struck.hp),
        Target::Scrapper => (n.scrapper(&played.before, foe), struck.active_hp()),
    };
    let by_backlash = strike.target == Target::Scrapper && played.after.ending == Some(Ending::KnockOut(foe));
    let key = match strike {
        _ if by_backlash => "deed-won-by-backlash",
        Strike { counter: true, .. } if left == 0 => "deed-countered-out",
        _ if left == 0 => "deed-knocked-out",
        Strike { counter: true, damage: 0, .. } => "deed-guarded",
        Strike { damage: 0, .. } => "deed-no-effect",
        Strike { counter: true, .. } => "deed-countered",
        Strike { guarded: true, target: Target::Trainer, .. } => "deed-grazed",
        _ => "deed-hit",
    };
    let attack = active.attack(order.is_power()).name.get(lang);
    let damage = strike.damage;
    t!(lang, key, scrapper = scrapper, attack = attack, target = target, damage = damage, foe = n.trainer(foe))
}

/// `None` for the side that only waits while the other replaces a scrapper.
pub(super) fn classic(n: &Narrator<Classic>, played: &PlayedRow<Classic>, side: Side) -> Option<String> {
    let lang = n.lang;
    let trainer = n.trainer(side);
    let replacing = played.before.is_replacing();
    let deed = match played.choices[side] {
        Choice::Pass if replacing => return None,
        Choice::Pass => t!(lang, "deed-recharged", scrapper = n.owned(&played.before, side)),
        Choice::Switch(slot) => {
            let key = if replacing { "deed-sent-out" } else { "deed-switched" };
            t!(lang, key, trainer = trainer, scrapper = n.species(side, slot.into()))
        }
        Choice::Item(item) => t!(lang, "deed-item", trainer = trainer, item = lang.term("item", item.id())),
        Choice::Move(_) => attempt(n, played, side),
    };
    // A fall to the foe's blow is told as the foe's deed.
    let dropped = played.events.iter().any(|(event, after)| {
        matches!(*event, classic::Event::Hurt { side: hurt, .. } if hurt == side && after.squads[side].fighter().hp == 0)
    });
    Some(if dropped {
        t!(lang, "deed-then-dropped", deed = deed, scrapper = n.active_species(&played.after, side))
    } else {
        deed
    })
}

fn attempt(n: &Narrator<Classic>, played: &PlayedRow<Classic>, side: Side) -> String {
    use classic::Event;
    let lang = n.lang;
    let foe = side.foe();
    let scrapper = n.owned(&played.before, side);
    let used = played.events.iter().find_map(|(event, _)| match *event {
        Event::MoveUsed { side: user, slot } if user == side => Some(slot),
        _ => None,
    });
    let Some(slot) = used else { return t!(lang, "deed-lost-turn", scrapper = scrapper) };
    let hit = played.events.iter().find_map(|(event, after)| match *event {
        Event::Hit { side: hit, damage, .. } if hit == foe => Some((damage, after.squads[foe].fighter().hp)),
        _ => None,
    });
    let key = match hit {
        Some((_, 0)) => "deed-knocked-out",
        Some(_) => "deed-hit",
        None if played.has(Event::Missed(side)) => "deed-missed",
        None if played.has(Event::Unaffected(foe)) || played.has(Event::NothingHappened(side)) => "deed-no-effect",
        None => "deed-used",
    };
    let attack = played.before.active(n.setup, side).move_in(slot).name.get(lang);
    let target = n.scrapper(&played.after, foe);
    let damage = hit.map_or(0, |(damage, _)| damage);
    t!(lang, key, scrapper = scrapper, attack = attack, target = target, damage = damage)
}
