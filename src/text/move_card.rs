//! A Classic move's card, and what can change its figure.

use std::ops::RangeInclusive;

use super::{Card, move_description};
use crate::{
    lang::{Lang, t},
    rules::{
        Classic, Effectiveness, Side, View,
        classic::{Choice, Condition, Effect, Move},
    },
};

/// The card of `known`, a move of the scrapper that is out. [`move_caveats`] goes with it.
pub(crate) fn move_card(lang: Lang, view: View<Classic>, known: &Move) -> Card {
    let (you, foe) = (view.you(), view.foe());
    let (theirs, their_hp) = view.active(foe);
    let target = theirs.name.get(lang);
    let mut card = Card::default();
    if known.targets_foe() && known.is_stopped_by(theirs.types()) {
        card.headline = t!(lang, "move-harmless");
        card.tell(t!(lang, "move-immune", target = target));
    } else {
        match view.blow(you, view.active_place(you), known, view.active_place(foe)) {
            Some(blow) => {
                card.headline = damage_figure(lang, &blow.range(), their_hp);
                card.is_decisive = *blow.range().start() >= their_hp.into();
                if blow.effectiveness != Effectiveness::NEUTRAL && !card.is_decisive {
                    card.tell(t!(lang, "move-factor", factor = factor(lang, blow.effectiveness), target = target));
                }
                if known.priority != 0 || !known.effects.is_empty() {
                    card.tell(move_description(lang, known));
                }
            }
            None => card.tell(move_description(lang, known)),
        }
        if let Some(percent @ ..100) = known.accuracy.filter(|_| known.targets_foe()) {
            card.tell(t!(lang, "move-accuracy", percent = percent));
        }
    }
    let condition = view.condition(you, view.active_place(you));
    let hindering = condition.filter(|it| matches!(it, Condition::Sleep | Condition::Freeze | Condition::Paralysis));
    for id in hindering.map(Condition::id).into_iter().chain(view.is_confused(you).then_some("confusion")) {
        card.warn(t!(lang, "move-hindered", condition = lang.term("condition", id)));
    }
    danger(lang, view, known, &mut card);
    card
}

/// Names a blow that can knock the user out: one that can come first, if there is one.
fn danger(lang: Lang, view: View<Classic>, known: &Move, card: &mut Card) {
    let (you, foe) = (view.you(), view.foe());
    let (mine, hp) = view.active(you);
    let is_fatal = |attack: &&Move| {
        let blow = view.blow(foe, view.active_place(foe), attack, view.active_place(you));
        blow.is_some_and(|blow| *blow.range().end() >= hp.into())
    };
    let Some(attack) = foe_moves(view).filter(is_fatal).max_by_key(|attack| attack.priority) else { return };
    let is_sure = card.is_decisive
        && known.accuracy.is_none_or(|percent| percent >= 100)
        && !card.lines.iter().any(|line| line.warns);
    let key = match can_come_first(view, attack, known) {
        true => "move-out-first",
        false if is_sure => return,
        false => "move-out-after",
    };
    card.warn(t!(lang, key, attack = attack.name.get(lang), scrapper = mine.name.get(lang)));
}

/// What else can change the figures on the cards, said once for all of them.
pub(crate) fn move_caveats(lang: Lang, view: View<Classic>) -> String {
    let may = |is_kind: fn(&Choice) -> bool| view.foe_legal().iter().any(|choice| is_kind(&choice));
    let mut causes = vec![t!(lang, "move-unless-critical")];
    causes.extend(may(|choice| matches!(choice, Choice::Switch(_))).then(|| t!(lang, "move-unless-switch")));
    causes.extend(may(|choice| matches!(choice, Choice::Item(_))).then(|| t!(lang, "move-unless-item")));
    let can_lead = |theirs: &Move| {
        usable_moves(view, view.you(), view.legal().iter()).any(|mine| can_come_first(view, theirs, mine))
    };
    let meddling = foe_moves(view).filter(|theirs| meddles(theirs) && can_lead(theirs));
    let attacks: Vec<_> = meddling.map(|theirs| theirs.name.get(lang)).collect();
    let mut sentences = vec![t!(lang, "move-unless", causes = causes.join(", "))];
    sentences.extend((!attacks.is_empty()).then(|| t!(lang, "move-unless-moves", attacks = attacks.join(", "))));
    sentences.join(" ")
}

/// Whether it can stop the other side's move, or change what that does.
fn meddles(theirs: &Move) -> bool {
    theirs.effects.iter().any(|effect| {
        matches!(
            effect,
            Effect::Inflict { .. }
                | Effect::Confuse { .. }
                | Effect::Flinch { .. }
                | Effect::Stages { .. }
                | Effect::Heal(_)
                | Effect::Drain(_)
                | Effect::Rest
                | Effect::Rain
        )
    })
}

fn can_come_first(view: View<Classic>, theirs: &Move, mine: &Move) -> bool {
    (theirs.priority, view.speed(view.foe())) >= (mine.priority, view.speed(view.you()))
}

fn foe_moves<'a>(view: View<'a, Classic>) -> impl Iterator<Item = &'a Move> {
    usable_moves(view, view.foe(), view.foe_legal().iter())
}

fn usable_moves<'a>(
    view: View<'a, Classic>,
    side: Side,
    choices: impl Iterator<Item = Choice>,
) -> impl Iterator<Item = &'a Move> {
    choices
        .filter_map(move |choice| if let Choice::Move(place) = choice { view.chosen_move(side, place) } else { None })
}

/// The move with PP left with which `side`'s scrapper in place `user` would most hurt the other side's in `target`.
pub(crate) fn hardest_blow<'a>(
    view: View<'a, Classic>,
    side: Side,
    user: usize,
    target: usize,
) -> Option<(&'a Move, RangeInclusive<u64>)> {
    let usable = view.member(side, user).moves().iter().zip(view.pp(side, user)).filter(|&(_, pp)| pp > 0);
    let blows = usable.filter_map(|(known, _)| Some((known, view.blow(side, user, known, target)?.range())));
    blows.max_by_key(|(_, range)| *range.end())
}

/// A range of damage, and whether it is enough for a target with `hp` left.
pub(crate) fn damage_figure(lang: Lang, range: &RangeInclusive<u64>, hp: u16) -> String {
    let (low, high) = (*range.start(), *range.end());
    let key = match u64::from(hp) {
        _ if high == 0 => "move-harmless",
        hp if low >= hp => "move-damage-fatal",
        hp if high >= hp => "move-damage-maybe",
        _ => "move-damage",
    };
    t!(lang, key, low = low, high = high)
}

/// "×2" or "×0.5".
fn factor(lang: Lang, effectiveness: Effectiveness) -> String {
    let figure = lang.decimal(effectiveness.factor().into(), 2);
    format!("×{}", figure.trim_end_matches('0').trim_end_matches(['.', ',']))
}
