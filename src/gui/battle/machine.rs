//! The turn-state machine. Each phase has a system that reads the components, calls the rule that the
//! simulator calls, and writes them back.

use bevy::{
    ecs::{
        schedule::ScheduleConfigs,
        system::{ScheduleSystem, StaticSystemParam, SystemParam},
    },
    prelude::*,
};

use super::{Answer, Bout, Embodied, Match, Pick, Trainer, components::BattleDice, seats::Sealed};
use crate::{
    data::Row,
    rules::{Forfeit, Game, Phase, Side},
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::gui) enum TurnPhase {
    /// There is no battle.
    #[default]
    Idle,
    TeamOrder,
    OrderCollection,
    Resolution,
    EndOfTurn,
    FaintReplacement,
    RageGain,
    Over,
}

const RULE_PHASES: [(TurnPhase, Phase); 5] = [
    (TurnPhase::OrderCollection, Phase::OrderCollection),
    (TurnPhase::Resolution, Phase::Resolution),
    (TurnPhase::EndOfTurn, Phase::EndOfTurn),
    (TurnPhase::FaintReplacement, Phase::FaintReplacement),
    (TurnPhase::RageGain, Phase::RageGain),
];

impl From<Phase> for TurnPhase {
    fn from(phase: Phase) -> Self {
        RULE_PHASES.iter().find(|pair| pair.1 == phase).map_or(Self::Over, |pair| pair.0)
    }
}

impl TurnPhase {
    /// Whether this phase needs both seats' answers.
    pub(in crate::gui) fn waits<G: Game>(self) -> bool {
        self == Self::TeamOrder || RULE_PHASES.iter().any(|&(state, phase)| state == self && G::waits_in(phase))
    }
}

/// While set, answers that are in stay sealed: the last turn is still being shown, or someone isn't looking.
#[derive(Resource, Default)]
pub(in crate::gui) struct Hold(pub(in crate::gui) bool);

/// What has just been taken from the seats and added to the record.
#[derive(Message)]
pub(in crate::gui) enum Committed {
    Lineups,
    Row,
    Forfeit(Side),
}

/// An event, with the state just after it.
#[derive(Message)]
pub(in crate::gui) struct Reported<G: Game>(pub(in crate::gui) G::Event, pub(in crate::gui) G::State);

pub(super) fn is_waiting<G: Game>(phase: Res<State<TurnPhase>>) -> bool {
    phase.waits::<G>()
}

/// False between the start of a battle and the frame in which its first phase is entered.
pub(super) fn is_settled(next: Res<NextState<TurnPhase>>) -> bool {
    matches!(*next, NextState::Unchanged)
}

#[derive(SystemParam)]
pub(super) struct Answers<'w, 's, G: Game> {
    trainers: Query<'w, 's, (&'static Trainer, &'static mut Answer<G>)>,
    hold: Res<'w, Hold>,
    committed: MessageWriter<'w, Committed>,
}

impl<G: Game> Answers<'_, '_, G> {
    /// Both picks, a's first, once both are in and nothing holds the battle.
    fn take(&mut self, what: Committed) -> Option<[Pick<G>; 2]> {
        let pick = |side| {
            self.trainers.iter().find_map(|(trainer, answer)| match answer {
                Answer::Given(Sealed(Ok(pick))) if trainer.0 == side && !self.hold.0 => Some(pick.clone()),
                _ => None,
            })
        };
        let picks = [pick(Side::A)?, pick(Side::B)?];
        self.clear(what);
        Some(picks)
    }

    fn clear(&mut self, what: Committed) {
        self.trainers.iter_mut().for_each(|(_, mut answer)| *answer = Answer::Unasked);
        self.committed.write(what);
    }
}

pub(super) fn forfeit<G: Embodied>(
    mut answers: Answers<G>,
    mut bout: ResMut<Bout<G>>,
    mut next: ResMut<NextState<TurnPhase>>,
) {
    let faults = answers.trainers.iter().filter_map(|(&Trainer(side), answer)| match answer {
        Answer::Given(Sealed(Err(fault))) if !answers.hold.0 => Some(Forfeit { side, fault: fault.clone() }),
        _ => None,
    });
    if let Some(forfeit) = faults.min_by_key(|forfeit| forfeit.side as u8) {
        answers.clear(Committed::Forfeit(forfeit.side));
        bout.record.forfeit = Some(forfeit);
        next.set(TurnPhase::Over);
    }
}

pub(super) fn line_up<G: Embodied>(
    mut answers: Answers<G>,
    mut bout: ResMut<Bout<G>>,
    mut ring: StaticSystemParam<G::Ring>,
    mut next: ResMut<NextState<TurnPhase>>,
) {
    let Some([Pick::Lineup(a), Pick::Lineup(b)]) = answers.take(Committed::Lineups) else { return };
    bout.record.setup.line_up(Side::A, a);
    bout.record.setup.line_up(Side::B, b);
    G::write(&mut ring, &G::start(&bout.record.setup));
    next.set(TurnPhase::OrderCollection);
}

#[derive(SystemParam)]
struct Machine<'w, 's, G: Embodied> {
    ring: StaticSystemParam<'w, 's, <G as Embodied>::Ring>,
    dice: Single<'w, 's, &'static mut BattleDice>,
    answers: Answers<'w, 's, G>,
    current: Res<'w, Match<G>>,
    bout: ResMut<'w, Bout<G>>,
    reports: MessageWriter<'w, Reported<G>>,
    next: ResMut<'w, NextState<TurnPhase>>,
}

impl<G: Embodied> Machine<'_, '_, G> {
    fn run(&mut self, phase: Phase) {
        let Some(mut state) = G::read(&self.ring) else { return };
        if G::waits_in(phase) {
            let Some([Pick::Choice(a), Pick::Choice(b)]) = self.answers.take(Committed::Row) else { return };
            let choices = [a.choice, b.choice];
            self.current.announce(&self.bout.record.setup, state, choices);
            self.bout.record.rows.push(Row { choices, notes: [a.note, b.note] });
            G::commit(&mut state, choices);
        }
        let mut events = Vec::new();
        let next = G::run(phase, &self.bout.record.setup, &mut state, &mut self.dice.0, &mut events);
        G::write(&mut self.ring, &state);
        self.reports.write_batch(events.into_iter().map(|(event, after)| Reported(event, after)));
        self.next.set(next.into());
    }
}

/// One system for each phase of a turn.
pub(super) fn systems<G: Embodied>() -> ScheduleConfigs<ScheduleSystem> {
    let [orders, resolution, end_of_turn, replacement, rage] =
        RULE_PHASES.map(|(state, phase)| (move |mut machine: Machine<G>| machine.run(phase)).run_if(in_state(state)));
    (orders, resolution, end_of_turn, replacement, rage).chain()
}
