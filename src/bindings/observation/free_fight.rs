//! Free Fight's features.

use std::sync::LazyLock;

use super::{Layout, Observe, Sheet, hundreds, tens};
use crate::rules::{
    FreeFight, Listed, Side, View,
    free_fight::{Action, Order, RuleSet, Scrapper},
};

/// Every effect but the last, which no scrapper of the cast has. Another column would break trained models.
const FLAGGED: &[Action] = Action::ALL.split_at(Action::CarryOver as usize).0;

// All is inlined, so that the names compile to nothing and the place in the sheet stays in a register.
impl Observe for FreeFight {
    #[inline(always)]
    fn scene(view: View<Self>, sheet: &mut impl Sheet) {
        sheet.put("turn", tens(view.turns_played()));
    }

    #[inline(always)]
    fn corner(view: View<Self>, side: Side, name: &str, sheet: &mut impl Sheet) {
        sheet.section(name);
        trainer(view, side, sheet);
        sheet.section(format_args!("{name}.active"));
        figures(view.rules(), view.active(side).map(|(scrapper, _)| scrapper), sheet);
        in_the_ring(view, side, sheet);
        sheet.section(format_args!("{name}.team"));
        standing(view, side, sheet);
    }

    #[inline(always)]
    fn secrets(view: View<Self>, sheet: &mut impl Sheet) {
        sheet.section("you.next");
        figures(view.rules(), view.next_up(), sheet);
    }

    fn layout() -> &'static Layout {
        static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new::<FreeFight>);
        &LAYOUT
    }
}

#[inline(always)]
fn trainer(view: View<FreeFight>, side: Side, sheet: &mut impl Sheet) {
    // Fresh legs count turns too, but without quirks the view doesn't tell them.
    let perks = if view.rules().quirks { view.perks(side) } else { Default::default() };
    sheet.put("hp", hundreds(view.hp(side)));
    sheet.put("rage", tens(view.rage(side)));
    sheet.put("shield", hundreds(perks.shield));
    sheet.put("padding", hundreds(perks.padding));
    sheet.put("boost", hundreds(perks.boost));
    sheet.put("turns-out", tens(perks.turns_out));
    sheet.flags("last", Order::ALL.iter(), view.last_choice(side).map(Order::index));
}

/// What never changes about a scrapper.
#[inline(always)]
fn figures(rules: &RuleSet, scrapper: Option<&Scrapper>, sheet: &mut impl Sheet) {
    sheet.put("max-hp", hundreds(scrapper.map_or(0, |it| rules.full_hp(it))));
    sheet.put("speed", hundreds(scrapper.map_or(0, |it| it.speed)));
    sheet.put("basic-damage", hundreds(scrapper.map_or(0, |it| it.basic.damage)));
    sheet.put("power-damage", hundreds(scrapper.map_or(0, |it| it.power.damage)));
    sheet.put("cost", tens(scrapper.map_or(0, |it| rules.power_cost(it))));
}

/// How the active scrapper stands against the other.
#[inline(always)]
fn in_the_ring(view: View<FreeFight>, side: Side, sheet: &mut impl Sheet) {
    let rules = view.rules();
    let active = view.active(side);
    let own = active.map(|(scrapper, _)| scrapper);
    let pair = own.zip(view.active(side.foe()).map(|(scrapper, _)| scrapper));
    let factor = |power| match pair {
        Some((own, foe)) if rules.types => own.attack(power).kind.against(foe.kind).factor(),
        Some(_) => 1.0,
        None => 0.0,
    };
    sheet.put("hp", hundreds(active.map_or(0, |(_, hp)| hp)));
    sheet.put("power-ready", view.has_power(side).into());
    sheet.put("faster", (view.quicker() == Some(side)).into());
    sheet.put("basic-effectiveness", factor(false));
    sheet.put("power-effectiveness", factor(true));
    let quirks = own.filter(|_| rules.quirks).map_or(&[][..], |own| &own.quirks);
    let effects = quirks.iter().filter_map(|quirk| FLAGGED.iter().position(|&action| action == quirk.effect.action));
    sheet.flags("quirk", FLAGGED.iter().map(|action| action.id()), effects);
}

/// How many scrappers have HP left, and their means.
#[inline(always)]
fn standing(view: View<FreeFight>, side: Side, sheet: &mut impl Sheet) {
    let totals = view.totals(side);
    let scale = hundreds(1.0_f32) / f32::from(totals.count.max(1));
    sheet.put("left", tens(totals.count));
    sheet.put("hp", totals.hp as f32 * scale);
    sheet.put("speed", totals.speed as f32 * scale);
    sheet.put("basic-damage", totals.basic_damage as f32 * scale);
    sheet.put("power-damage", totals.power_damage as f32 * scale);
}
