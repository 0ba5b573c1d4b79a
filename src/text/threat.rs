//! What a scrapper's plate says: whether it acts first, and what its blows would really do.

use std::cmp::Ordering;

use super::{
    move_card::{damage_figure, hardest_blow},
    sentence::sentence,
};
use crate::{
    coach::Trial,
    lang::{Lang, t},
    rules::{
        Classic, FreeFight, View,
        free_fight::{Aim, Order, Target},
    },
};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Threat {
    /// A few words, such as "Acts first".
    pub(crate) initiative: String,
    pub(crate) blows: String,
}

/// Of the scrapper of the side whose view this is. Each figure is the most that the blow can do this turn.
pub(crate) fn free_fight_threat(lang: Lang, view: View<FreeFight>) -> Threat {
    if view.active(view.you()).is_none() || view.active(view.foe()).is_none() {
        return Threat::default();
    }
    if view.rules().habits.is_some() {
        // Figures that doubled and halved from turn to turn would confuse, so a tag tells of reads.
        let mut unread = view.imagine(0);
        unread.setup.rules.habits = None;
        return free_fight_threat(lang, unread.view(view.you()));
    }
    let trials: Vec<_> = view.legal().iter().flat_map(|order| Trial::all(view, order)).collect();
    let first = trials.first().and_then(|trial| trial.first(view));
    let initiative = match first {
        _ if trials.iter().any(|trial| trial.first(view) != first) => t!(lang, "plate-either"),
        Some(side) if side == view.you() => t!(lang, "plate-first"),
        Some(_) => t!(lang, "plate-second"),
        None => t!(lang, "plate-together"),
    };
    let [[jab, scrapper_jab], [power, scrapper_power]] = [false, true].map(|power| {
        [(Aim::Trainer, Target::Trainer), (Aim::Scrapper, Target::Scrapper)]
            .map(|(aim, target)| most_damage(lang, view, aim.order(power), target))
    });
    let blows =
        t!(lang, "plate-blows", jab = jab, power = power, scrapper_jab = scrapper_jab, scrapper_power = scrapper_power);
    Threat { initiative, blows: sentence(&blows) }
}

fn most_damage(lang: Lang, view: View<FreeFight>, order: Order, target: Target) -> String {
    let foe = view.foe();
    let result = |trial: &Trial| {
        let falls = if target == Target::Trainer { trial.result.trainer_out } else { trial.result.scrapper_out };
        (falls[foe], trial.damage(foe, target))
    };
    match Trial::all(view, order).iter().map(result).max().unwrap_or_default() {
        (true, _) => t!(lang, "plate-knock-out"),
        (false, damage) => damage.to_string(),
    }
}

/// The same in Classic, where a move's priority can still overrule speed.
pub(crate) fn classic_threat(lang: Lang, view: View<Classic>) -> Threat {
    let (you, foe) = (view.you(), view.foe());
    if view.is_replacing() {
        return Threat::default();
    }
    let initiative = match view.speed(you).cmp(&view.speed(foe)) {
        Ordering::Greater => t!(lang, "plate-faster"),
        Ordering::Less => t!(lang, "plate-slower"),
        Ordering::Equal => t!(lang, "plate-either"),
    };
    let blows = hardest_blow(view, you, view.active_place(you), view.active_place(foe)).map(|(attack, range)| {
        let damage = damage_figure(lang, &range, view.active(foe).1);
        sentence(&t!(lang, "plate-hardest", attack = attack.name.get(lang), damage = damage))
    });
    Threat { initiative, blows: blows.unwrap_or_default() }
}
