//! A Classic view, read back.

use super::{Error, Restore, by_side, last_choices};
use crate::{
    data::{FileFormat, Node, Parsed},
    rules::{
        Battle, Classic, Setup, Side, TEAM_SIZE,
        classic::{
            Bag, Choice, Condition, Field, Fighter, Item, LONGEST_CONFUSION, LONGEST_SLEEP, MAX_STAGE, MAX_TOXIC_TURNS,
            Set, Squad, Stages, Stat, SwitchHistory, TURN_LIMIT,
        },
    },
};

impl Restore for Classic {
    fn restore(start: Node, view: Node, you: Side, seed: u64) -> Result<Battle<Self>, Error> {
        let read_sets = |team: Node| team.each(1..=TEAM_SIZE, |set| Self::read_member(set, &Self::builtin_pool()));
        let [a, b] = by_side(start.get("sets")?, you)?.map(read_sets);
        let sets: [Vec<Set>; 2] = [a?, b?];
        let sides = by_side(view, you)?;
        let choices = last_choices::<Self>(view, you)?;
        let [a, b] = Side::BOTH.map(|side| read_squad(sides[side], &sets[side], choices[side]));
        let squads = [a?, b?];
        if squads.iter().any(|squad| squad.team.iter().all(|fighter| fighter.hp == 0)) {
            return Err(Error::invalid("A side has no scrapper left, so the battle is over."));
        }

        let mut battle = Battle::<Self>::new(Setup::new(squads.map(|squad| squad.bag), sets), seed);
        let state = &mut battle.state;
        state.squads = squads;
        state.rain = view.get("rain")?.whole(0..=u8::MAX)?;
        // A replacement belongs to the turn in which the scrapper fainted.
        state.turn = view.get("turn")?.whole(1..=TURN_LIMIT)? - u16::from(!state.is_replacing());
        Ok(battle)
    }
}

fn read_squad(side: Node, sets: &[Set], choice: Choice) -> Parsed<Squad> {
    let entries: Vec<_> = side.get("team")?.each(sets.len()..=sets.len(), Ok)?;
    let mut team = [Fighter::default(); TEAM_SIZE];
    for ((fighter, entry), set) in team.iter_mut().zip(entries).zip(sets) {
        *fighter = read_fighter(entry, set)?;
    }
    let mut bag = Bag::default();
    for item in Item::ALL {
        bag[item] = side.get("items")?.get(item.id())?.figure(0)?;
    }
    let slot = |place: Node| Ok(place.whole(1..=sets.len() as u8)? - 1);
    let switches = side.nullable("switches", |switches| {
        let switches_in_a_row = switches.get("count")?.whole(0..=u8::MAX)?;
        Ok(SwitchHistory { switches_in_a_row, last_withdrawn: slot(switches.get("from")?)? })
    })?;
    let active = side.get("active")?;
    let switches = switches.unwrap_or_default();
    Ok(Squad { team, active: slot(active.get("place")?)?, field: read_field(active)?, bag, switches, choice })
}

fn read_fighter(entry: Node, set: &Set) -> Parsed<Fighter> {
    let mut fighter = Fighter {
        hp: entry.get("hp")?.whole(0..=set.stats.hp)?,
        condition: entry.nullable("status", |status| status.one_of(&Condition::ALL, Condition::id))?,
        ..Fighter::default()
    };
    if fighter.condition == Some(Condition::Sleep) {
        fighter.slept = entry.get("slept")?.whole(0..=LONGEST_SLEEP)?;
        fighter.resting = entry.get("resting")?.flag()?;
    }
    let written: Vec<_> = entry.get("pp")?.each(set.moves().len()..=set.moves().len(), Ok)?;
    for ((pp, written), known) in fighter.pp.iter_mut().zip(written).zip(set.moves()) {
        *pp = written.whole(0..=known.pp)?;
    }
    Ok(fighter)
}

fn read_field(active: Node) -> Parsed<Field> {
    let mut stages = Stages::default();
    for stat in Stat::ALL {
        stages[stat] = active.get("stages")?.get(stat.id())?.whole(-MAX_STAGE..=MAX_STAGE)?;
    }
    let attempts = active.get("confused-attempts")?.whole(0..=LONGEST_CONFUSION)?;
    Ok(Field {
        stages,
        confusion: active.get("confused")?.flag()?.then_some(attempts),
        toxic_turns: active.get("toxic-turns")?.whole(0..=MAX_TOXIC_TURNS)?,
        recharging: active.get("recharging")?.flag()?,
        stage_moves: active.get("stage-moves")?.whole(0..=u8::MAX)?,
    })
}
