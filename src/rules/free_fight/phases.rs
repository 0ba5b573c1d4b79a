//! The phases around resolution: revealing orders, faint replacement and rage gain.

use super::{Event, FreeFight, Setup, State};
use crate::rules::{Ending, Phase, Side, Sink};

#[inline(always)]
pub(super) fn reveal_orders(state: &mut State, sink: &mut impl Sink<FreeFight>) -> Phase {
    state.turn += 1;
    sink.emit(Event::OrdersRevealed([state.corners[0].order, state.corners[1].order]), state);
    Phase::Resolution
}

#[inline(always)]
pub(super) fn replace_fainted(setup: &Setup, state: &mut State, sink: &mut impl Sink<FreeFight>) -> Phase {
    if !(state.corners[0].active_fainted() | state.corners[1].active_fainted()) {
        return Phase::RageGain;
    }
    for side in Side::BOTH {
        let corner = &mut state.corners[side];
        if !corner.active_fainted() {
            continue;
        }
        let cushion = std::mem::take(&mut corner.perks.cushion);
        let damage = (setup.rules.backlash - cushion).min(corner.hp);
        corner.hp -= damage;
        corner.avenging = true;
        if damage > 0 {
            sink.emit(Event::Backlash { side, damage }, state);
        }
    }
    if let Some(over) = end_on_knock_out(state, sink) {
        return over;
    }
    for side in Side::BOTH {
        if state.corners[side].avenging {
            state.corners[side].active += 1;
            if state.corners[side].has_scrapper() {
                sink.emit(Event::SentOut(side), state);
            }
        }
    }
    Phase::RageGain
}

#[inline(always)]
pub(super) fn gain_rage(setup: &Setup, state: &mut State, sink: &mut impl Sink<FreeFight>) -> Phase {
    let mut gains = [1; 2];
    for (corner, gain) in state.corners.iter_mut().zip(&mut gains) {
        *gain += u16::from(std::mem::take(&mut corner.avenging));
        corner.rage += *gain;
    }
    sink.emit(Event::RageGained(gains), state);
    if state.corners.iter().all(|corner| !corner.has_scrapper()) {
        end(state, Ending::NoScrapperLeft, sink)
    } else if state.turn >= setup.rules.turn_limit {
        end(state, Ending::TurnLimit, sink)
    } else {
        Phase::OrderCollection
    }
}

#[inline(always)]
pub(super) fn end_on_knock_out(state: &mut State, sink: &mut impl Sink<FreeFight>) -> Option<Phase> {
    let ending = match (state.corners[0].hp, state.corners[1].hp) {
        (1.., 1..) => return None,
        (0, 0) => Ending::DoubleKnockOut,
        (0, _) => Ending::KnockOut(Side::A),
        (_, 0) => Ending::KnockOut(Side::B),
    };
    Some(end(state, ending, sink))
}

#[inline(always)]
fn end(state: &mut State, ending: Ending, sink: &mut impl Sink<FreeFight>) -> Phase {
    state.ending = Some(ending);
    sink.emit(Event::Ended(ending), state);
    Phase::Over
}
