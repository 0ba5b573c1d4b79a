//! A Free Fight view, read back.

use super::{Error, Restore, by_side, last_choices};
use crate::{
    data::{FileFormat, MAX_FIGURE, Node, Parsed, read_entry_with},
    rules::{
        Battle, FreeFight, Setup, Side, TEAM_SIZE, View,
        free_fight::{Corner, MOST_AMOUNT, Order, Perks, RuleSet, Scrapper},
    },
};

/// A scrapper, and the HP that it has left.
type Member = (Scrapper, u16);

impl Restore for FreeFight {
    fn restore(start: Node, view: Node, you: Side, seed: u64) -> Result<Battle<Self>, Error> {
        // A replay may leave its rules out, but a `start` may not.
        let rules = start.get("rules").and_then(|_| Self::read_rules(start))?;
        let played = view.get("turn")?.whole(1..=rules.turn_limit)? - 1;
        let sides = by_side(view, you)?;
        let orders = last_choices::<Self>(view, you)?;
        let lining_up = played == 0 && sides[you].get("active")?.is_null();
        let [a, b] = Side::BOTH.map(|side| read_team(sides[side], &rules, side == you, lining_up));
        let teams = [a?, b?];

        let scrappers = teams.each_ref().map(|team| team.iter().map(|(scrapper, _)| scrapper.clone()).collect());
        let mut battle = Battle::<Self>::new(Setup::new(rules, scrappers), seed);
        battle.state.turn = played;
        for side in Side::BOTH {
            battle.state.corners[side] = read_corner(sides[side], &rules, &teams[side], played, orders[side])?;
        }
        if !battle.state.corners.iter().any(Corner::has_scrapper) {
            return Err(Error::invalid("Neither side has a scrapper left, so the battle is over."));
        }
        let look = if lining_up { View::before_lineup } else { View::new };
        Ok(look(&battle.setup, &battle.state, you).imagine(seed))
    }
}

/// A team in a line-up that fits the view: the fallen, the one that is out, then the rest.
fn read_team(side: Node, rules: &RuleSet, is_yours: bool, lining_up: bool) -> Result<Vec<Member>, Error> {
    let mut team: Vec<_> = side.get("team")?.each(TEAM_SIZE..=TEAM_SIZE, |entry| read_member(entry, rules))?;
    let active = side.nullable("active", |entry| read_member(entry, rules))?;
    if !is_yours {
        team.sort_by_key(|member| (member.1 > 0, Some(member) != active.as_ref()));
    }
    let mut standing = team.iter().skip_while(|(_, hp)| *hp == 0 && !lining_up);
    if !lining_up && standing.next() != active.as_ref() {
        return Err(Error::invalid("A side's `active` must match the next scrapper in its `team` that has HP left."));
    }
    if standing.any(|(scrapper, hp)| *hp != rules.full_hp(scrapper)) {
        return Err(Error::invalid("A scrapper that is still waiting for its turn must be unhurt."));
    }
    Ok(team)
}

/// A view gives HP and costs as the rules have changed them. This finds a roster's figures that come to the same.
fn read_member(entry: Node, rules: &RuleSet) -> Parsed<Member> {
    let percent = u32::from(rules.team_hp);
    let most = u32::from(MAX_FIGURE) * percent / 100;
    let unscaled = |hp: Node| Ok((hp.whole(1..=most)? * 100).div_ceil(percent) as u16);
    let mut scrapper = read_entry_with(entry, unscaled)?;
    if rules.quirks && scrapper.cost > 0 {
        scrapper.cost += scrapper.quirks.saving();
    }
    let hp = entry.get("hp")?.whole(0..=rules.full_hp(&scrapper))?;
    Ok((scrapper, hp))
}

fn read_corner(side: Node, rules: &RuleSet, team: &[Member], played: u16, order: Order) -> Parsed<Corner> {
    let most = MOST_AMOUNT.cast_signed();
    let perks = if rules.quirks {
        Perks {
            shield: side.get("shield")?.whole(0..=MOST_AMOUNT)?,
            padding: side.get("padding")?.whole(0..=MOST_AMOUNT)?,
            boost: side.get("boost")?.whole(-most..=most)?,
            cushion: 0,
            turns_out: side.get("turns-out")?.whole(0..=u8::MAX)?,
            last_aim: (played > 0).then(|| order.aim()),
        }
    } else if rules.fresh_legs {
        // Without quirks, only whether it has had a turn matters.
        Perks { turns_out: (!side.get("fresh-legs")?.flag()?).into(), ..Perks::default() }
    } else {
        Perks::default()
    };
    Ok(Corner {
        hp: side.get("hp")?.whole(1..=rules.trainer_hp)?,
        // Quirks stop at their limit, and a turn adds two at most.
        rage: side.get("rage")?.whole(0..=MOST_AMOUNT + 2 * played)?,
        team: std::array::from_fn(|slot| team[slot].1),
        active: team.iter().take_while(|(_, hp)| *hp == 0).count() as u8,
        order,
        avenging: false,
        perks,
        scouting: Default::default(),
    })
}
