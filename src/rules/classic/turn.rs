//! The phases of a Classic turn.

use std::cmp::Ordering;

use super::{Cause, Choice, Classic, Condition, Event, Field, Hindrance, Item, MoveSlot, Set, Setup, Squad, State};
use crate::rules::{Ending, Phase, Roll, Side, Sink};

pub(crate) const TURN_LIMIT: u16 = 500;
pub(crate) const MAX_TOXIC_TURNS: u8 = 15;

/// Everything that a phase works with.
pub(super) struct Turn<'a, R, S> {
    setup: &'a Setup,
    pub(super) state: &'a mut State,
    pub(super) dice: &'a mut R,
    sink: &'a mut S,
    /// The scrappers that are out. Nearly every rule needs them, and finding one in `setup` takes three look-ups.
    active: [&'a Set; 2],
    /// Whether a fainted scrapper is waiting to be replaced. Until one is, no side can be beaten.
    pub(super) is_replacing: bool,
}

impl<'a, R: Roll, S: Sink<Classic>> Turn<'a, R, S> {
    #[inline(always)]
    pub(super) fn new(setup: &'a Setup, state: &'a mut State, dice: &'a mut R, sink: &'a mut S) -> Self {
        let active = [state.active(setup, Side::A), state.active(setup, Side::B)];
        Self { setup, is_replacing: state.is_replacing(), state, dice, sink, active }
    }

    pub(super) fn reveal_choices(&mut self) -> Phase {
        self.state.turn += 1;
        self.emit(Event::ChoicesRevealed([self.state.squads[0].choice, self.state.squads[1].choice]));
        Phase::Resolution
    }

    #[inline(always)]
    pub(super) fn resolve(&mut self) -> Phase {
        let choices = [self.state.squads[0].choice, self.state.squads[1].choice];
        for side in Side::BOTH {
            if let Choice::Switch(slot) = choices[side] {
                self.emit(Event::Withdrew(side));
                let squad = self.squad(side);
                squad.switches.switches_in_a_row = squad.switches.switches_in_a_row.saturating_add(1);
                squad.switches.last_withdrawn = squad.active;
                self.send_out(side, slot);
            }
        }
        let mut moves = [None; 2];
        for side in Side::BOTH {
            match choices[side] {
                Choice::Move(slot) => {
                    let squad = self.squad(side);
                    squad.switches.switches_in_a_row = 0;
                    moves[side] = Some(squad.fighter().move_slot(slot));
                }
                Choice::Item(item) => self.use_item(side, item),
                Choice::Pass => {
                    self.squad(side).field.recharging = false;
                    self.emit(Event::Hindered { side, by: Hindrance::Recharge });
                }
                Choice::Switch(_) => {}
            }
        }
        let first = self.first_to_move(moves);
        let mut flinched = false;
        for side in [first, first.foe()] {
            if let Some(slot) = moves[side].filter(|_| self.hp(side) > 0) {
                flinched = self.attempt(side, slot, flinched);
                if let Some(over) = self.end_if_beaten() {
                    return over;
                }
            }
        }
        Phase::EndOfTurn
    }

    #[inline(always)]
    pub(super) fn wind_down(&mut self) -> Phase {
        for side in Side::BOTH {
            self.suffer_condition(side);
        }
        if let Some(over) = self.end_if_beaten() {
            return over;
        }
        if self.state.rain > 0 {
            self.state.rain -= 1;
            if self.state.rain == 0 {
                self.emit(Event::RainStopped);
            }
        }
        if self.state.turn >= TURN_LIMIT {
            self.end(Ending::TurnLimit)
        } else if self.is_replacing {
            Phase::FaintReplacement
        } else {
            Phase::OrderCollection
        }
    }

    pub(super) fn replace_fainted(&mut self) -> Phase {
        for side in Side::BOTH {
            if let Choice::Switch(slot) = self.squad(side).choice {
                self.send_out(side, slot);
            }
        }
        self.is_replacing = false;
        Phase::OrderCollection
    }

    #[inline(always)]
    fn first_to_move(&mut self, moves: [Option<MoveSlot>; 2]) -> Side {
        let [Some(a), Some(b)] = moves else { return Side::A };
        match self.urgency(Side::A, a).cmp(&self.urgency(Side::B, b)) {
            Ordering::Greater => Side::A,
            Ordering::Less => Side::B,
            Ordering::Equal => Side::BOTH[self.dice.roll(2) as usize],
        }
    }

    #[inline(always)]
    fn urgency(&self, side: Side, slot: MoveSlot) -> (i8, u32) {
        let set = self.active(side);
        (set.move_in(slot).priority, self.state.squads[side].speed(set))
    }

    #[inline(always)]
    fn send_out(&mut self, side: Side, slot: u8) {
        let squad = self.squad(side);
        squad.active = slot;
        squad.field = Field::default();
        self.active[side] = self.state.active(self.setup, side);
        self.emit(Event::SentOut(side));
    }

    fn use_item(&mut self, side: Side, item: Item) {
        self.squad(side).bag[item] -= 1;
        self.emit(Event::ItemUsed { side, item });
        let helped = match item {
            Item::MaxPotion => self.heal(side, u64::MAX),
            Item::FullHeal => self.cure(side) | self.end_confusion(side),
        };
        if !helped {
            self.emit(Event::NothingHappened(side));
        }
    }

    #[inline(always)]
    fn suffer_condition(&mut self, side: Side) {
        let Some(condition) = self.squad(side).fighter().condition else { return };
        let max_hp = u64::from(self.active(side).stats.hp);
        let damage = match condition {
            Condition::Poison => max_hp / 8,
            Condition::Burn => max_hp / 16,
            Condition::Toxic => {
                let turns = &mut self.squad(side).field.toxic_turns;
                *turns = (*turns + 1).min(MAX_TOXIC_TURNS);
                max_hp / 16 * u64::from(*turns)
            }
            Condition::Sleep | Condition::Paralysis | Condition::Freeze => return,
        };
        self.hurt(side, damage, Cause::Condition(condition));
    }

    #[inline]
    fn end_if_beaten(&mut self) -> Option<Phase> {
        if !self.is_replacing {
            return None;
        }
        let ending = match (self.state.squads[0].is_beaten(), self.state.squads[1].is_beaten()) {
            (true, true) => Ending::NoScrapperLeft,
            (true, false) => Ending::WipeOut(Side::A),
            (false, true) => Ending::WipeOut(Side::B),
            (false, false) => return None,
        };
        Some(self.end(ending))
    }

    fn end(&mut self, ending: Ending) -> Phase {
        self.state.ending = Some(ending);
        self.emit(Event::Ended(ending));
        Phase::Over
    }

    #[inline(always)]
    pub(super) fn emit(&mut self, event: Event) {
        self.sink.emit(event, self.state);
    }

    #[inline(always)]
    pub(super) fn squad(&mut self, side: Side) -> &mut Squad {
        &mut self.state.squads[side]
    }

    #[inline(always)]
    pub(super) fn active(&self, side: Side) -> &'a Set {
        self.active[side]
    }

    #[inline(always)]
    pub(super) fn hp(&self, side: Side) -> u16 {
        self.state.squads[side].fighter().hp
    }
}
