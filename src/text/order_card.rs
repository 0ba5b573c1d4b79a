//! A Free Fight order's card, from that order tried against every legal reply.

use std::cmp::Reverse;

use super::Card;
use crate::{
    coach::Trial,
    lang::{Lang, t},
    rules::{
        Effectiveness, FreeFight, Side, View,
        free_fight::{Aim, Order, Target},
    },
};

/// Sets of replies that have a few words of their own, the largest first.
const REPLY_GROUPS: [(&str, &[Order]); 4] = [
    ("attack", &[Order::Trainer, Order::Scrapper, Order::TrainerPower, Order::ScrapperPower]),
    ("at-trainer", &[Order::Trainer, Order::TrainerPower]),
    ("at-scrapper", &[Order::Scrapper, Order::ScrapperPower]),
    ("power", &[Order::TrainerPower, Order::ScrapperPower]),
];

/// What an attack comes to against one reply.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Damage(u16),
    KnockOut(u16),
    Win(u16),
    /// It falls first, to this quirk of the foe's or else to a blow.
    Stopped(Option<usize>),
}

/// `order` must be legal.
pub(crate) fn order_card(lang: Lang, view: View<FreeFight>, order: Order) -> Card {
    let writer = Writer { lang, view, trials: Trial::all(view, order) };
    let mut card = match order.aim() {
        Aim::Trainer => writer.attack(order, Target::Trainer),
        Aim::Scrapper => writer.attack(order, Target::Scrapper),
        Aim::Defend | Aim::Pass => writer.guard(),
    };
    writer.risks(&mut card);
    card
}

struct Writer<'a> {
    lang: Lang,
    view: View<'a, FreeFight>,
    trials: Vec<Trial>,
}

impl Writer<'_> {
    fn attack(&self, order: Order, target: Target) -> Card {
        let effects = self.grouped(|trial| Some(self.effect(trial, target)));
        // The figure to show is the usual one: not a guard's, and of two as likely, the lower.
        let usualness = |(effect, replies): &&(Effect, Vec<Order>)| {
            let figure = effect.damage();
            (figure.is_some(), replies.iter().filter(|&&reply| reply != Order::Defend).count(), Reverse(figure))
        };
        let Some((usual, replies)) = effects.iter().max_by_key(usualness) else { return Card::default() };
        let is_decisive = matches!(usual, Effect::KnockOut(_) | Effect::Win(_));
        let mut card = Card { headline: self.figure(*usual), is_decisive, lines: Vec::new() };
        let shown = self.trials.iter().find(|trial| trial.reply == replies[0]);
        if let Some(reason) = shown.and_then(|trial| self.reason(order, *usual, trial)) {
            card.tell(reason);
        }
        for (effect, replies) in &effects {
            let when = self.when(replies);
            match *effect {
                Effect::Stopped(None) => card.warn(t!(self.lang, "card-no-blow", when = when)),
                Effect::Stopped(Some(index)) => {
                    card.warn(t!(self.lang, "card-stopped-by-quirk", when = when, quirk = self.foe_quirk(index)));
                }
                _ if effect == usual => {}
                _ => card.tell(t!(self.lang, "card-instead", result = self.figure(*effect), when = when)),
            }
        }
        card
    }

    fn effect(&self, trial: &Trial, target: Target) -> Effect {
        let you = self.view.you();
        let damage = trial.damage(you.foe(), target);
        if trial.result.trainer_out == you.pair(false, true) {
            Effect::Win(damage)
        } else if target == Target::Scrapper && trial.result.scrapper_out[you.foe()] {
            Effect::KnockOut(damage)
        } else if trial.is_stopped(you) && damage == 0 {
            Effect::Stopped(trial.felling_quirk(you))
        } else {
            Effect::Damage(damage)
        }
    }

    fn figure(&self, effect: Effect) -> String {
        let key = match effect {
            Effect::Damage(_) | Effect::Stopped(_) => "card-damage",
            Effect::KnockOut(_) => "card-knock-out",
            Effect::Win(_) => "card-win",
        };
        t!(self.lang, key, damage = effect.damage().unwrap_or(0))
    }

    /// What lies behind the figure: a type, a shield, or the backlash that follows.
    fn reason(&self, order: Order, effect: Effect, trial: &Trial) -> Option<String> {
        let you = self.view.you();
        let damage = match effect {
            Effect::Damage(damage) => damage,
            Effect::KnockOut(_) if trial.result.backlash[you.foe()] > 0 => {
                return Some(t!(self.lang, "card-backlash", backlash = trial.result.backlash[you.foe()]));
            }
            _ => return None,
        };
        let key = match (trial.blow(you).map_or(Effectiveness::NEUTRAL, |blow| blow.effectiveness), damage) {
            (Effectiveness::IMMUNE, 0) => "card-immune",
            (Effectiveness::IMMUNE, _) => "card-immune-but-quirk",
            (_, 0) => "card-absorbed",
            (Effectiveness::NEUTRAL, _) => return None,
            (effectiveness, _) if effectiveness.is_super() => "card-super",
            _ => "card-weak",
        };
        let kind = self.view.active(you)?.0.attack(order.is_power()).kind;
        Some(t!(self.lang, key, target = self.scrapper(you.foe()), kind = self.lang.term("type", kind.id())))
    }

    /// Its figure is for the hardest blow at the trainer.
    fn guard(&self) -> Card {
        let (lang, you) = (self.lang, self.view.you());
        let taken = |trial: &Trial| trial.damage(you, Target::Trainer);
        let at_trainer = self.trials.iter().filter(|trial| trial.reply.aim() == Aim::Trainer);
        let Some(hardest) = at_trainer.max_by_key(|trial| taken(trial)) else { return Card::default() };
        let unguarded = self.view.legal().iter().map(|order| taken(&Trial::new(self.view, order, hardest.reply))).max();
        let headline = match unguarded.filter(|&unguarded| unguarded > taken(hardest)) {
            Some(otherwise) => t!(lang, "card-take-less", damage = taken(hardest), otherwise = otherwise),
            None => t!(lang, "card-take", damage = taken(hardest)),
        };
        let mut card = Card { headline, ..Card::default() };
        let counter = hardest.blow(you).map_or(0, |blow| blow.damage);
        let scrapper = self.scrapper(you);
        card.tell(t!(lang, "card-guard", when = self.when(&[hardest.reply]), counter = counter, scrapper = scrapper));

        let survives = |trial: &&Trial| trial.reply.aim() == Aim::Scrapper && !trial.result.scrapper_out[you];
        let (replies, damages): (Vec<_>, Vec<_>) =
            self.trials.iter().filter(survives).map(|trial| (trial.reply, trial.damage(you, Target::Scrapper))).unzip();
        if let Some(damage @ 1..) = damages.into_iter().max() {
            card.tell(t!(
                lang,
                "card-guard-scrapper",
                scrapper = scrapper,
                damage = damage,
                when = self.when(&replies)
            ));
        }
        card
    }

    /// The replies that knock out the side's own scrapper or trainer.
    fn risks(&self, card: &mut Card) {
        let (lang, you) = (self.lang, self.view.you());
        let lost_scrapper = |Trial { result, .. }: &Trial| {
            (result.scrapper_out[you] && result.trainer_out == [false; 2]).then_some(result.backlash[you])
        };
        for (backlash, replies) in self.grouped(lost_scrapper) {
            let when = self.when(&replies);
            card.warn(t!(lang, "card-loses-scrapper", scrapper = self.scrapper(you), when = when, backlash = backlash));
        }
        for ((), replies) in self.grouped(|trial| trial.result.trainer_out[you].then_some(())) {
            card.warn(t!(lang, "card-loses-battle", when = self.when(&replies)));
        }
    }

    /// Each value that `key` gives, with the replies that lead to it.
    fn grouped<K: PartialEq>(&self, key: impl Fn(&Trial) -> Option<K>) -> Vec<(K, Vec<Order>)> {
        let mut groups: Vec<(K, Vec<Order>)> = Vec::new();
        for (key, reply) in self.trials.iter().filter_map(|trial| Some((key(trial)?, trial.reply))) {
            match groups.iter_mut().find(|group| group.0 == key) {
                Some(group) => group.1.push(reply),
                None => groups.push((key, vec![reply])),
            }
        }
        groups
    }

    /// Exactly these replies, in as few words as possible: "if they go for you".
    fn when(&self, replies: &[Order]) -> String {
        let legal = self.view.foe_legal();
        let say = |id: &str| t!(self.lang, &format!("when-{id}"), scrapper = self.scrapper(self.view.you()));
        if replies.len() == legal.count() as usize {
            return say("any");
        }
        let mut left = replies.to_vec();
        let mut parts = Vec::new();
        for (id, group) in REPLY_GROUPS {
            let possible: Vec<_> = group.iter().filter(|&&reply| legal.contains(reply)).collect();
            if !possible.is_empty() && possible.iter().all(|reply| left.contains(reply)) {
                left.retain(|reply| !group.contains(reply));
                parts.push(say(id));
            }
        }
        parts.extend(left.iter().map(|reply| say(&reply.to_string())));
        parts.into_iter().reduce(|one, other| t!(self.lang, "when-or", one = one, other = other)).unwrap_or_default()
    }

    fn scrapper(&self, side: Side) -> &str {
        self.view.active(side).map_or("", |(scrapper, _)| scrapper.name.get(self.lang))
    }

    fn foe_quirk(&self, index: usize) -> &str {
        let quirk = self.view.active(self.view.foe()).and_then(|(scrapper, _)| scrapper.quirks.get(index));
        quirk.map_or("", |quirk| quirk.name.get(self.lang))
    }
}

impl Effect {
    fn damage(self) -> Option<u16> {
        match self {
            Self::Damage(damage) | Self::KnockOut(damage) | Self::Win(damage) => Some(damage),
            Self::Stopped(_) => None,
        }
    }
}
