//! The coach's remark on a costly choice.

use super::{Commentary, Flaw, Narrator, turns::percent};
use crate::{
    coach::{ClassicFlaw, Mistake, OrderFlaw},
    data::Record,
    lang::t,
    rules::{Classic, FreeFight, classic::Choice},
};

/// An id for what was wrong with the choice, such as `ignored-power`. `review` prints these, so none may change.
pub(crate) fn mistake_kind<G: Commentary>(n: &Narrator<G>, record: &Record<G>, mistake: &Mistake<G>) -> &'static str {
    G::flaw(n, record, mistake).map_or("no-plain-reason", |flaw| flaw.key.trim_start_matches("coach-"))
}

/// What was wrong with the choice, what was better, and by how much.
pub(crate) fn mistake<G: Commentary>(n: &Narrator<G>, record: &Record<G>, mistake: &Mistake<G>) -> String {
    let before = record.battle_at(mistake.row).state;
    let [chosen, better] = [mistake.chosen, mistake.better].map(|choice| G::choice(n, &before, mistake.side, choice));
    let why = G::flaw(n, record, mistake)
        .map(|flaw| flaw.text)
        .unwrap_or_else(|| t!(n.lang, "coach-no-plain-reason", trainer = n.trainer(mistake.side), chosen = chosen));
    t!(n.lang, "coach-mistake", why = why, better = better, cost = percent(mistake.cost))
}

pub(super) fn free_fight(
    n: &Narrator<FreeFight>,
    record: &Record<FreeFight>,
    mistake: &Mistake<FreeFight>,
) -> Option<Flaw> {
    let key = match OrderFlaw::of(record, mistake)? {
        OrderFlaw::MissedSureKnockOut => "coach-missed-sure-knock-out",
        OrderFlaw::MissedLikelyKnockOut => "coach-missed-likely-knock-out",
        OrderFlaw::IgnoredPower => "coach-ignored-power",
        OrderFlaw::LeftOpen => "coach-left-open",
        OrderFlaw::SmallTarget => "coach-small-target",
        OrderFlaw::IntoGuard => "coach-into-guard",
        OrderFlaw::NeverSpentRage => "coach-never-spent-rage",
        OrderFlaw::HeldRage => "coach-held-rage",
        OrderFlaw::SpentRageEarly => "coach-spent-rage-early",
        OrderFlaw::NeedlessGuard => "coach-needless-guard",
        OrderFlaw::GuardedWrongTarget => "coach-guarded-wrong-target",
        OrderFlaw::SparedScrapper => "coach-spared-scrapper",
        OrderFlaw::IgnoredScrapper => "coach-ignored-scrapper",
        OrderFlaw::IgnoredTrainer => "coach-ignored-trainer",
        OrderFlaw::MissedCounter => "coach-missed-counter",
    };
    let side = mistake.side;
    let state = record.battle_at(mistake.row).state;
    let own = state.corners[side];
    let other = state.corners[side.foe()];
    let text = t!(
        n.lang,
        key,
        trainer = n.trainer(side),
        hp = own.hp,
        rage = own.rage,
        foe = n.trainer(side.foe()),
        foe_hp = other.hp,
        target = n.scrapper(&state, side.foe()),
        target_hp = other.active_hp(),
    );
    Some(Flaw { key, text })
}

pub(super) fn classic(n: &Narrator<Classic>, record: &Record<Classic>, mistake: &Mistake<Classic>) -> Option<Flaw> {
    let side = mistake.side;
    let state = record.battle_at(mistake.row).state;
    let mut target = n.scrapper(&state, side.foe());
    let key = match ClassicFlaw::of(record, mistake)? {
        ClassicFlaw::UnforeseenSwitch(place) => {
            target = n.species(side.foe(), place.into()).to_owned();
            "coach-unforeseen-switch"
        }
        ClassicFlaw::MissedPriorityFinish => "coach-missed-priority-finish",
        ClassicFlaw::MissedFinish => "coach-missed-finish",
        ClassicFlaw::RiskedMiss => "coach-risked-miss",
        ClassicFlaw::Immune => "coach-immune",
        ClassicFlaw::Resisted => "coach-resisted",
        ClassicFlaw::WeakerMove => "coach-weaker-move",
        ClassicFlaw::SetUpInDanger => "coach-set-up-in-danger",
        ClassicFlaw::GaveUpAttack => "coach-gave-up-attack",
        ClassicFlaw::BadMatchUp => "coach-bad-match-up",
        ClassicFlaw::NeedlessSwitch => "coach-needless-switch",
        ClassicFlaw::PoorReplacement => "coach-poor-replacement",
    };
    let chosen = match mistake.chosen {
        Choice::Switch(place) => n.species(side, place.into()).to_owned(),
        choice => Classic::choice(n, &state, side, choice),
    };
    let text = t!(
        n.lang,
        key,
        trainer = n.trainer(side),
        scrapper = n.active_species(&state, side),
        chosen = chosen,
        foe = n.trainer(side.foe()),
        target = target,
        target_hp = state.squads[side.foe()].fighter().hp,
    );
    Some(Flaw { key, text })
}
