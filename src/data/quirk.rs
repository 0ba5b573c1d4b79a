//! Quirks and keepsakes in files.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::{
    input::{Glossary, Node, Parsed},
    names::{read_name, read_type, write_name},
};
use crate::{
    lang::phrase,
    rules::{
        Type,
        free_fight::{Action, Count, Effect, Fact, Gauge, MOST_AMOUNT, MOST_KEEPSAKES, Moment, Quirk, Scrapper, Test},
    },
};

const ENTRY_KEYS: [&str; 2] = ["quirk", "keepsakes"];
/// The keys that give away a quirk, or a piece of one, in the wrong place.
pub(super) const TELLTALE_KEYS: [&str; 5] = ["quirk", "keepsakes", "if", "do", "per"];
/// The last three are for the author's own remarks.
const KEYS: [&str; 9] = ["id", "name", "names", "when", "if", "do", "description", "note", "comment"];

/// A roster entry's `quirk` and `keepsakes`.
pub(super) fn read_all(entry: Node) -> Parsed<Vec<Quirk>> {
    entry.no_slips(&ENTRY_KEYS)?;
    entry.nothing_misplaced(&ENTRY_KEYS, &TELLTALE_KEYS)?;
    let mut quirks = Vec::from_iter(entry.optional("quirk", read)?);
    let keepsakes = entry.get_or("keepsakes", Vec::new(), |list| list.each(0..=MOST_KEEPSAKES, read))?;
    quirks.extend(keepsakes.into_iter().map(|quirk| Quirk { keepsake: true, ..quirk }));
    Ok(quirks)
}

pub(super) fn read(quirk: Node) -> Parsed<Quirk> {
    read_named(quirk, quirk)
}

/// A quirk that has the id and the name of `owner`.
pub(crate) fn read_named(quirk: Node, owner: Node) -> Parsed<Quirk> {
    let when = read_moment(quirk.get("when")?)?;
    let effect = read_effect(quirk.get("do")?)?;
    quirk.nothing_misplaced(&["if", "do"], &["test", "figure", "amount", "per"])?;
    quirk.only(&KEYS)?;
    let action = effect.action;
    let test = quirk.optional("if", read_test)?;
    if !action.moments().contains(&when) {
        let moments = action.moments().iter().map(|moment| moment.id()).collect::<Vec<_>>().join(", ");
        let what = phrase!("problem-quirk-moment", effect = action.id(), moments = moments, found = when.id());
        return Err(quirk.get("when")?.problem(what));
    }
    if !action.may_vary() && (test.is_some() || effect.per.is_some()) {
        return Err(quirk.problem(phrase!("problem-quirk-fixed", effect = action.id())));
    }
    let name = read_name(owner, "name")?;
    let id = owner.nullable("id", Node::name)?.unwrap_or_else(|| name.as_str().to_owned()).into();
    Ok(Quirk { id, name, when, test, effect, keepsake: false })
}

fn read_moment(moment: Node) -> Parsed<Moment> {
    static IDS: LazyLock<Glossary<Moment>> = LazyLock::new(|| Glossary::of_ids(Moment::ALL, Moment::id));
    moment.word(&IDS)
}

fn read_test(test: Node) -> Parsed<Test> {
    // One test of each kind. The figures and types stand in for those that a file gives.
    static IDS: LazyLock<Glossary<Test>> = LazyLock::new(|| {
        let facts = Fact::ALL.iter().map(|&fact| Test::Fact(fact));
        let gauges = Gauge::ALL.iter().map(|&gauge| Test::Gauge(gauge, 0));
        let kinds = facts.chain(gauges).chain([Test::Type(Type::Normal), Test::FoeType(Type::Normal)]);
        Glossary::short(kinds.map(|kind| (kind.id(), kind)))
    });
    let kind = test.get("test")?.word(&IDS)?;
    test.only(match kind {
        Test::Fact(_) => &["test"],
        Test::Gauge(..) => &["test", "figure"],
        Test::Type(_) | Test::FoeType(_) => &["test", "type"],
    })?;
    Ok(match kind {
        Test::Fact(_) => kind,
        Test::Gauge(gauge, _) => Test::Gauge(gauge, test.get("figure")?.whole(gauge.figures())?),
        Test::Type(_) => Test::Type(read_type(test.get("type")?)?),
        Test::FoeType(_) => Test::FoeType(read_type(test.get("type")?)?),
    })
}

fn read_effect(effect: Node) -> Parsed<Effect> {
    static IDS: LazyLock<Glossary<Action>> = LazyLock::new(|| Glossary::of_ids(Action::ALL, Action::id));
    let action = effect.get("effect")?.word(&IDS)?;
    if !action.has_amount() {
        effect.only(&["effect"])?;
        return Ok(Effect { action, amount: 1, per: None });
    }
    effect.only(&["effect", "amount", "per"])?;
    let amount = effect.get("amount")?.whole(1..=MOST_AMOUNT)?;
    Ok(Effect { action, amount, per: effect.optional("per", |per| per.one_of(Count::ALL, Count::id))? })
}

/// Adds to `entry` what [`read_all`] reads.
pub(super) fn write_all(entry: &mut Value, scrapper: &Scrapper) {
    if let Some(quirk) = scrapper.quirk() {
        entry["quirk"] = to_json(quirk);
    }
    if scrapper.keepsakes().next().is_some() {
        entry["keepsakes"] = scrapper.keepsakes().map(to_json).collect();
    }
}

pub(crate) fn to_json(quirk: &Quirk) -> Value {
    let mut fields = json!({ "id": quirk.id });
    write_name(&mut fields, "name", &quirk.name);
    fields["when"] = quirk.when.id().into();
    if let Some(test) = quirk.test {
        fields["if"] = match test {
            Test::Fact(_) => json!({ "test": test.id() }),
            Test::Gauge(_, figure) => json!({ "test": test.id(), "figure": figure }),
            Test::Type(kind) | Test::FoeType(kind) => json!({ "test": test.id(), "type": kind.id() }),
        };
    }
    let Effect { action, amount, per } = quirk.effect;
    fields["do"] = json!({ "effect": action.id() });
    if action.has_amount() {
        fields["do"]["amount"] = amount.into();
    }
    if let Some(count) = per {
        fields["do"]["per"] = count.id().into();
    }
    fields
}
