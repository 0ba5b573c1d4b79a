//! Why a costly Classic choice was costly.

use super::{Mistake, review::LIKELY};
use crate::{
    data::Record,
    rules::{
        Classic, Side, View,
        classic::{Choice, Effect, Move, Whom},
    },
};

/// The roll, in percent, with which damage is estimated.
const MIDDLE_ROLL: u8 = 92;
/// One move is plainly harder than another if it deals this many times as much.
const HARDER: f32 = 1.25;

/// Each is true of the position, and is something that the better choice mends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassicFlaw {
    /// The foe was likely to switch to this place, which the better move hits harder.
    UnforeseenSwitch(u8),
    /// The better move finishes a foe that the chosen one lets move first.
    MissedPriorityFinish,
    MissedFinish,
    /// Both moves finish the foe, and the better one misses less.
    RiskedMiss,
    Immune,
    Resisted,
    WeakerMove,
    /// It raised its stages in front of a foe that could knock it out.
    SetUpInDanger,
    /// It gave a turn to a status move where an attack was better.
    GaveUpAttack,
    BadMatchUp,
    NeedlessSwitch,
    /// The scrapper sent out does worse against the foe's than another would.
    PoorReplacement,
}

impl ClassicFlaw {
    /// `None` if no plain reason fits.
    pub(crate) fn of(record: &Record<Classic>, mistake: &Mistake<Classic>) -> Option<Self> {
        let battle = record.battle_at(mistake.row);
        let position = Position { view: battle.view(mistake.side), mistake };
        // Unless the foe's scrapper stays out, nothing about it is the reason.
        if mistake.chance_of(|reply| matches!(reply, Choice::Switch(_))) > LIKELY {
            return position.unforeseen_switch();
        }
        position
            .wasted_move()
            .or_else(|| position.finish())
            .or_else(|| position.weak_move())
            .or_else(|| position.wrong_scrapper())
    }
}

struct Position<'a> {
    view: View<'a, Classic>,
    mistake: &'a Mistake<Classic>,
}

impl<'a> Position<'a> {
    fn unforeseen_switch(&self) -> Option<ClassicFlaw> {
        let Choice::Switch(place) = self.mistake.likeliest_reply() else { return None };
        let chosen = self.move_of(self.mistake.chosen)?;
        let better = self.move_of(self.mistake.better)?;
        let dealt = |attack| self.share(self.view.you(), self.active(self.view.you()), attack, place.into());
        (chosen.is_attack() && dealt(better) > HARDER * dealt(chosen)).then_some(ClassicFlaw::UnforeseenSwitch(place))
    }

    fn finish(&self) -> Option<ClassicFlaw> {
        let better = self.move_of(self.mistake.better).filter(|better| self.dealt(better) >= 1.0)?;
        let chosen = self.move_of(self.mistake.chosen);
        let is_slower = self.view.speed(self.view.you()) <= self.view.speed(self.view.foe());
        if is_slower && better.priority > chosen.map_or(0, |chosen| chosen.priority.max(0)) {
            return Some(ClassicFlaw::MissedPriorityFinish);
        }
        let accuracy = |attack: &Move| attack.accuracy.unwrap_or(100);
        match chosen.filter(|chosen| self.dealt(chosen) >= 1.0) {
            Some(chosen) => (accuracy(chosen) < accuracy(better)).then_some(ClassicFlaw::RiskedMiss),
            None => Some(ClassicFlaw::MissedFinish),
        }
    }

    fn wasted_move(&self) -> Option<ClassicFlaw> {
        let you = self.view.you();
        let foe = self.view.foe();
        let chosen = self.move_of(self.mistake.chosen)?;
        let better = self.move_of(self.mistake.better);
        let foe_types = self.view.active(foe).0.types();
        let is_stopped = |attack: &Move| attack.targets_foe() && attack.is_stopped_by(foe_types);
        if is_stopped(chosen) && !better.is_some_and(is_stopped) {
            return Some(ClassicFlaw::Immune);
        }
        let in_danger = self.threat(foe, self.active(foe), self.active(you)) >= 1.0;
        (in_danger && sets_up(chosen) && !better.is_some_and(sets_up)).then_some(ClassicFlaw::SetUpInDanger)
    }

    fn weak_move(&self) -> Option<ClassicFlaw> {
        let you = self.view.you();
        let foe = self.view.foe();
        let chosen = self.move_of(self.mistake.chosen)?;
        let better = self.move_of(self.mistake.better)?;
        if self.dealt(better) <= HARDER * self.dealt(chosen) {
            return None;
        }
        Some(match self.view.blow(you, self.active(you), chosen, self.active(foe)) {
            Some(blow) if blow.effectiveness.is_resisted() => ClassicFlaw::Resisted,
            Some(_) => ClassicFlaw::WeakerMove,
            None => ClassicFlaw::GaveUpAttack,
        })
    }

    fn wrong_scrapper(&self) -> Option<ClassicFlaw> {
        let staying = || self.match_up(self.active(self.view.you()));
        let sending = |place: u8| self.match_up(place.into());
        match (self.mistake.chosen, self.mistake.better) {
            (Choice::Switch(chosen), Choice::Switch(better)) => {
                (sending(better) > sending(chosen)).then_some(ClassicFlaw::PoorReplacement)
            }
            (Choice::Switch(chosen), _) => {
                (staying() >= sending(chosen).min(0.0)).then_some(ClassicFlaw::NeedlessSwitch)
            }
            (_, Choice::Switch(better)) => (staying() < sending(better).min(0.0)).then_some(ClassicFlaw::BadMatchUp),
            _ => None,
        }
    }

    /// The share of the foe's HP that the scrapper in `place` takes in a turn, less the share that it loses.
    fn match_up(&self, place: usize) -> f32 {
        let you = self.view.you();
        let foe = self.view.foe();
        self.threat(you, place, self.active(foe)) - self.threat(foe, self.active(foe), place)
    }

    /// The largest share that any of `user`'s moves with PP left takes from `target`.
    fn threat(&self, side: Side, user: usize, target: usize) -> f32 {
        let moves = self.view.member(side, user).moves().iter().zip(self.view.pp(side, user));
        let usable = moves.filter(|&(_, pp)| pp > 0);
        usable.map(|(attack, _)| self.share(side, user, attack, target)).fold(0.0, f32::max)
    }

    fn dealt(&self, attack: &Move) -> f32 {
        let you = self.view.you();
        self.share(you, self.active(you), attack, self.active(you.foe()))
    }

    /// The share of the HP that `target` has left which `attack` takes; 1 for a knock-out.
    fn share(&self, side: Side, user: usize, attack: &Move, target: usize) -> f32 {
        let hp = self.view.squad(side.foe()).team[target].hp.max(1);
        let damage = self.view.blow(side, user, attack, target).map_or(0, |blow| blow.damage(MIDDLE_ROLL));
        damage.min(hp.into()) as f32 / f32::from(hp)
    }

    fn move_of(&self, choice: Choice) -> Option<&'a Move> {
        let Choice::Move(slot) = choice else { return None };
        self.view.chosen_move(self.view.you(), slot)
    }

    fn active(&self, side: Side) -> usize {
        self.view.active_place(side)
    }
}

fn sets_up(known: &Move) -> bool {
    !known.is_attack() && known.effects.iter().any(|effect| matches!(effect, Effect::Stages { whom: Whom::User, .. }))
}
