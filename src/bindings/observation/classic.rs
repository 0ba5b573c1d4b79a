//! Classic's features.

use std::sync::LazyLock;

use super::{Layout, Observe, Sheet, hundreds, tens};
use crate::rules::{
    Classic, Side, TEAM_SIZE, Type, View,
    classic::{Condition, Item, MAX_STAGE, MOVE_SLOTS, Move, Stat},
};

impl Observe for Classic {
    fn scene(view: View<Self>, sheet: &mut impl Sheet) {
        sheet.put("turn", tens(view.turns_played()));
        sheet.put("rain", tens(view.rain()));
        sheet.put("replacing", view.is_replacing().into());
    }

    fn corner(view: View<Self>, side: Side, name: &str, sheet: &mut impl Sheet) {
        sheet.section(name);
        for item in Item::ALL {
            sheet.put(item.id(), tens(view.items(side, item)));
        }
        sheet.section(format_args!("{name}.active"));
        active(view, side, sheet);
        for slot in 0..MOVE_SLOTS {
            sheet.section(format_args!("{name}.move-{}", slot + 1));
            known_move(view, side, slot, sheet);
        }
        for place in 0..TEAM_SIZE {
            sheet.section(format_args!("{name}.team-{}", place + 1));
            member(view, side, place, sheet);
        }
    }

    fn layout() -> &'static Layout {
        static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new::<Classic>);
        &LAYOUT
    }
}

fn active(view: View<Classic>, side: Side, sheet: &mut impl Sheet) {
    let (set, hp) = view.active(side);
    let squad = view.squad(side);
    sheet.put("hp", hundreds(hp));
    sheet.put("max-hp", hundreds(set.stats.hp));
    for stat in Stat::ALL {
        sheet.put(stat.id(), hundreds(set.stats[stat]));
        sheet.put(format_args!("{}-stage", stat.id()), f32::from(view.stage(side, stat)) / f32::from(MAX_STAGE));
    }
    sheet.put("faster", (view.speed(side) > view.speed(side.foe())).into());
    sheet.put("confused", view.is_confused(side).into());
    sheet.put("recharging", squad.field.recharging.into());
    let status = squad.fighter().condition.map(|condition| condition as usize);
    sheet.flags("status", Condition::ALL.into_iter().map(Condition::id), status);
    sheet.flags("type", Type::ALL.into_iter().map(Type::id), set.types().iter().map(|&kind| kind as usize));
}

fn known_move(view: View<Classic>, side: Side, slot: usize, sheet: &mut impl Sheet) {
    let known = view.chosen_move(side, slot as u8);
    let place = view.active_place(side);
    sheet.put("damage", known.map_or(0.0, |known| damage(view, side, place, known)));
    sheet.put("accuracy", hundreds(known.map_or(0, |known| known.accuracy.unwrap_or(100))));
    sheet.put("priority", known.map_or(0, |known| known.priority).into());
    sheet.put("pp", tens(view.pp(side, place)[slot]));
    sheet.put("status-move", known.is_some_and(|known| !known.is_attack()).into());
}

fn member(view: View<Classic>, side: Side, place: usize, sheet: &mut impl Sheet) {
    let standing = view.team(side).nth(place).filter(|&(_, hp)| hp > 0);
    let usable = standing.into_iter().flat_map(|(set, _)| set.moves().iter().zip(view.pp(side, place)));
    let damages = usable.filter(|&(_, pp)| pp > 0).map(|(known, _)| damage(view, side, place, known));
    let threats = view.active(side.foe()).0.types().iter();
    let factors = threats.filter_map(|kind| Some(kind.against_all(standing?.0.types()).factor()));
    sheet.put("hp", hundreds(standing.map_or(0, |(_, hp)| hp)));
    sheet.put("active", (place == view.active_place(side)).into());
    sheet.put("ailing", view.condition(side, place).is_some().into());
    sheet.put("damage", damages.fold(0.0, f32::max));
    sheet.put("weakness", factors.fold(0.0, f32::max));
}

/// The most that `known` does to the other active scrapper without a critical hit, as a share of the HP that it has.
fn damage(view: View<Classic>, side: Side, user: usize, known: &Move) -> f32 {
    let hp = view.active(side.foe()).1;
    let most = view.blow(side, user, known, view.active_place(side.foe())).map_or(0, |blow| *blow.range().end());
    most.min(hp.into()) as f32 / f32::from(hp.max(1))
}
