//! A Free Fight order's card, from that order tried against every legal reply.
//! While a rival's tell shows, the only replies are its habit and its bluff.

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
    KnockOut {
        backlash: u16,
    },
    Win,
    /// It falls first, to this quirk of the foe's or else to a blow.
    Stopped(Option<usize>),
}

/// What a reply can cost the side that is choosing.
#[derive(Clone, Copy, PartialEq)]
enum Loss {
    Scrapper { backlash: u16 },
    Battle,
}

/// `order` must be legal.
pub(crate) fn order_card(lang: Lang, view: View<FreeFight>, order: Order) -> Card {
    let mut trials = Trial::all(view, order);
    if let Some(chance) = view.told_odds() {
        trials.retain(|trial| chance(trial.reply) > 0.0);
    }
    let writer = Writer { lang, view, trials };
    let target = match order.aim() {
        Aim::Trainer => Some(Target::Trainer),
        Aim::Scrapper => Some(Target::Scrapper),
        Aim::Defend | Aim::Pass => None,
    };
    let mut card = target.map_or_else(|| writer.guard(), |target| writer.attack(order, target));
    writer.being_read(&mut card);
    writer.risks(&mut card, target);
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
        // The figure to show is the one that a tell points to. Else it is not a guard's, and of two as likely, the lower.
        let told = self.view.tell().map(|habit| habit.aim.order(self.view.has_power(self.view.foe())));
        let usualness = |(effect, replies): &&(Effect, Vec<Order>)| {
            let size = effect.size();
            let is_told = told.is_some_and(|told| replies.contains(&told));
            (is_told, size.is_some(), replies.iter().filter(|&&reply| reply != Order::Defend).count(), Reverse(size))
        };
        let Some(&(usual, ref replies)) = effects.iter().max_by_key(usualness) else { return Card::default() };
        let is_decisive = matches!(usual, Effect::KnockOut { .. } | Effect::Win);
        let mut card = Card { headline: self.headline(usual), is_decisive, lines: Vec::new() };
        if is_decisive && effects.len() == 1 {
            card.tell(t!(self.lang, "card-certain"));
        }
        let shown = self.trials.iter().find(|trial| trial.reply == replies[0]);
        for reason in shown.into_iter().flat_map(|trial| self.reasons(order, target, usual, trial)).flatten() {
            card.tell(reason);
        }
        for (effect, replies) in effects.iter().filter(|group| group.0 != usual) {
            let result = match *effect {
                Effect::Stopped(_) => continue,
                Effect::Damage(damage) if is_decisive => t!(self.lang, "card-damage-only", damage = damage),
                Effect::KnockOut { backlash: backlash @ 1.. } => {
                    t!(self.lang, "card-knock-out-backlash", backlash = backlash)
                }
                _ => self.headline(*effect),
            };
            card.tell(t!(self.lang, "card-instead", when = self.when(replies), result = result));
        }
        card
    }

    fn effect(&self, trial: &Trial, target: Target) -> Effect {
        let you = self.view.you();
        let damage = trial.damage(you.foe(), target);
        if trial.result.trainer_out == you.pair(false, true) {
            Effect::Win
        } else if target == Target::Scrapper && trial.result.scrapper_out[you.foe()] {
            Effect::KnockOut { backlash: trial.result.backlash[you.foe()] }
        } else if trial.is_stopped(you) && damage == 0 {
            Effect::Stopped(trial.felling_quirk(you))
        } else {
            Effect::Damage(damage)
        }
    }

    fn headline(&self, effect: Effect) -> String {
        match effect {
            Effect::Damage(damage) => t!(self.lang, "card-damage", damage = damage),
            Effect::Stopped(_) => t!(self.lang, "card-damage", damage = 0),
            Effect::KnockOut { .. } => t!(self.lang, "card-knock-out"),
            Effect::Win => t!(self.lang, "card-win"),
        }
    }

    /// What lies behind the figure: a type, a shield, or the backlash that follows.
    fn reasons(&self, order: Order, target: Target, effect: Effect, trial: &Trial) -> [Option<String>; 2] {
        let (lang, you) = (self.lang, self.view.you());
        let damage = match effect {
            Effect::Damage(damage) => damage,
            Effect::KnockOut { backlash: backlash @ 1.. } => {
                return [Some(t!(lang, "card-backlash", backlash = backlash)), None];
            }
            _ => return [None, None],
        };
        let perks = self.view.perks(you.foe());
        let (cover, amount) = match target {
            Target::Trainer => ("card-shield", perks.shield),
            Target::Scrapper => ("card-padding", perks.padding),
        };
        let key = match (trial.blow(you).map_or(Effectiveness::NEUTRAL, |blow| blow.effectiveness), damage) {
            (Effectiveness::IMMUNE, 0) => Some("card-immune"),
            (Effectiveness::IMMUNE, _) => Some("card-immune-but-quirk"),
            (_, 0) if amount == 0 => Some("card-absorbed"),
            (Effectiveness::NEUTRAL, _) => None,
            (effectiveness, _) if effectiveness.is_super() => Some("card-super"),
            _ => Some("card-weak"),
        };
        let kind = self.view.active(you).map(|(mine, _)| lang.term("type", mine.attack(order.is_power()).kind.id()));
        [
            key.zip(kind).map(|(key, kind)| t!(lang, key, target = self.scrapper(you.foe()), kind = kind)),
            (amount > 0).then(|| t!(lang, cover, amount = amount)),
        ]
    }

    /// Its figure is for the hardest blow at the trainer.
    fn guard(&self) -> Card {
        let (lang, you) = (self.lang, self.view.you());
        let taken = |trial: &Trial| trial.damage(you, Target::Trainer);
        let at_trainer = self.trials.iter().filter(|trial| trial.reply.aim() == Aim::Trainer);
        let Some(hardest) = at_trainer.max_by_key(|trial| taken(trial)) else {
            let mut card = Card { headline: t!(lang, "card-nothing-to-guard"), ..Card::default() };
            self.exposure(&mut card);
            return card;
        };
        let unguarded = self.view.legal().iter().map(|order| taken(&Trial::new(self.view, order, hardest.reply))).max();
        let headline = match unguarded.filter(|&unguarded| unguarded > taken(hardest)) {
            Some(otherwise) => t!(lang, "card-take-less", damage = taken(hardest), otherwise = otherwise),
            None => t!(lang, "card-take", damage = taken(hardest)),
        };
        let mut card = Card { headline, ..Card::default() };
        let counter = hardest.blow(you).map_or(0, |blow| blow.damage);
        card.tell(t!(lang, "card-guard", when = self.when(&[hardest.reply]), counter = counter));
        if self.view.tell().is_some() && hardest.result.scrapper_out[you.foe()] {
            card.tell(t!(lang, "card-counter-knock-out", backlash = hardest.result.backlash[you.foe()]));
            card.is_decisive = true;
        }
        self.exposure(&mut card);
        card
    }

    /// A doubled blow at the trainer is worth a warning, even if it isn't the end.
    fn being_read(&self, card: &mut Card) {
        let you = self.view.you();
        for trial in self.trials.iter().filter(|trial| trial.is_read_by(you.foe()) && !trial.result.trainer_out[you]) {
            if let damage @ 1.. = trial.damage(you, Target::Trainer) {
                card.warn(t!(self.lang, "card-being-read", when = self.when(&[trial.reply]), damage = damage));
            }
        }
    }

    /// What a defending scrapper can take and still stand.
    fn exposure(&self, card: &mut Card) {
        let (lang, you) = (self.lang, self.view.you());
        let survives = |trial: &&Trial| trial.reply.aim() == Aim::Scrapper && !trial.result.scrapper_out[you];
        let (replies, damages): (Vec<_>, Vec<_>) =
            self.trials.iter().filter(survives).map(|trial| (trial.reply, trial.damage(you, Target::Scrapper))).unzip();
        if let Some(damage @ 1..) = damages.into_iter().max() {
            card.tell(t!(lang, "card-guard-scrapper", when = self.when(&replies), damage = damage));
        }
    }

    /// The replies that knock out the side's own scrapper or trainer, perhaps before its blow at `target`.
    fn risks(&self, card: &mut Card, target: Option<Target>) {
        let (lang, you) = (self.lang, self.view.you());
        let risk = |trial: &Trial| {
            let stop = target.and_then(|target| match self.effect(trial, target) {
                Effect::Stopped(None) => Some(t!(lang, "card-stopped")),
                Effect::Stopped(Some(index)) => Some(t!(lang, "card-stopped-by-quirk", quirk = self.foe_quirk(index))),
                _ => None,
            });
            let loss = Loss::of(trial, you);
            (loss.is_some() || stop.is_some()).then_some((loss, stop))
        };
        for ((loss, stop), replies) in self.grouped(risk) {
            let when = self.when(&replies);
            let how = stop.map(|stop| format!(" {stop}")).unwrap_or_default();
            let scrapper = self.scrapper(you);
            let mention = if replies.iter().all(|reply| reply.aim() == Aim::Scrapper) { "again" } else { "first" };
            card.warn(match loss {
                Some(Loss::Scrapper { backlash }) => t!(
                    lang,
                    "card-loses-scrapper",
                    when = when,
                    mention = mention,
                    scrapper = scrapper,
                    how = how,
                    backlash = backlash
                ),
                Some(Loss::Battle) => t!(lang, "card-loses-battle", when = when, how = how),
                None => t!(lang, "card-no-blow", when = when),
            });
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

    /// Exactly these replies, in as few words as possible: "if they defend".
    fn when(&self, replies: &[Order]) -> String {
        let say = |id: &str| t!(self.lang, &format!("when-{id}"), scrapper = self.scrapper(self.view.you()));
        if replies.len() == self.trials.len() {
            return say("any");
        }
        let mut left = replies.to_vec();
        let mut parts = Vec::new();
        // While a tell shows, an attack is named by its aim, as it is on the note.
        let is_plain = |(id, _): &(&str, _)| self.view.tell().is_none() || id.starts_with("at-");
        for (id, group) in REPLY_GROUPS.into_iter().filter(is_plain) {
            let possible: Vec<_> =
                group.iter().filter(|&&reply| self.trials.iter().any(|trial| trial.reply == reply)).collect();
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
    /// For comparing them. A blow that is never struck has none.
    fn size(self) -> Option<u32> {
        match self {
            Self::Damage(damage) => Some(damage.into()),
            Self::KnockOut { .. } => Some(u32::MAX - 1),
            Self::Win => Some(u32::MAX),
            Self::Stopped(_) => None,
        }
    }
}

impl Loss {
    fn of(Trial { result, .. }: &Trial, side: Side) -> Option<Self> {
        if result.trainer_out[side] {
            return Some(Self::Battle);
        }
        let goes_on = !result.trainer_out[side.foe()];
        (result.scrapper_out[side] && goes_on).then_some(Self::Scrapper { backlash: result.backlash[side] })
    }
}
