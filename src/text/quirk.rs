//! What a quirk does, in words made from its data.

use crate::{
    lang::{Lang, t},
    rules::free_fight::{Action, Effect, Moment, Quirk, Test},
};

/// One sentence, such as "When it is hit, its trainer gains 1 rage."
pub(crate) fn quirk_line(lang: Lang, quirk: &Quirk) -> String {
    line(lang, quirk, "quirk-when", action_words)
}

/// The same, said to the trainer whose whole team carries it: "When your scrapper is hit, you gain 1 rage."
pub(crate) fn own_keepsake_line(lang: Lang, quirk: &Quirk) -> String {
    line(lang, quirk, "keepsake-when", |lang, action, amount| match action {
        Action::Rage
        | Action::Steal
        | Action::Heal
        | Action::HealTrainer
        | Action::Shield
        | Action::First
        | Action::Cushion => {
            t!(lang, &format!("keepsake-do-{}", action.id()), amount = amount)
        }
        _ => action_words(lang, action, amount),
    })
}

fn line(lang: Lang, quirk: &Quirk, moments: &str, action_words: fn(Lang, Action, u16) -> String) -> String {
    let Effect { action, amount, per } = quirk.effect;
    let is_handed_on = quirk.when == Moment::Faint && matches!(action, Action::Pad | Action::Boost);
    let mut effect = match is_handed_on {
        true => t!(lang, &format!("quirk-leaves-{}", action.id()), amount = amount),
        false => action_words(lang, action, amount),
    };
    if let Some(count) = per {
        effect = format!("{effect} {}", lang.term("quirk-per", count.id()));
    }
    let when = lang.term(moments, quirk.when.id());
    match quirk.test {
        Some(test) => t!(lang, "quirk-line-if", when = when, test = test_words(lang, test), effect = effect),
        None => t!(lang, "quirk-line", when = when, effect = effect),
    }
}

pub(super) fn action_words(lang: Lang, action: Action, amount: u16) -> String {
    t!(lang, &format!("quirk-do-{}", action.id()), amount = amount)
}

fn test_words(lang: Lang, test: Test) -> String {
    let key = format!("quirk-if-{}", test.id());
    match test {
        Test::Fact(_) => t!(lang, &key),
        Test::Gauge(_, figure) => t!(lang, &key, figure = figure),
        Test::Type(kind) | Test::FoeType(kind) => t!(lang, &key, kind = lang.term("type", kind.id())),
    }
}
