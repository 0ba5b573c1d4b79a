//! The turn, a system a phase. Each reads the components, calls the rule that the simulator calls, and writes them back.

use bevy::{
    ecs::system::{StaticSystemParam, SystemParam},
    prelude::*,
};

use super::{
    answers::{Answer, Pick, Sealed},
    components::{BattleDice, CurrentBattle, Referee, StateComponents, TeamMember, Trainer},
    controller::Controller,
    phase::TurnPhase,
};
use crate::{
    data::Row,
    rules::{Ending, Fault, Forfeit, Game, Phase, Side},
};

/// While set, answers that are in stay sealed: the last turn is still being shown, or someone isn't looking.
#[derive(Resource, Default)]
pub(in crate::gui) struct Hold(pub(in crate::gui) bool);

/// What has just been taken from the seats and added to the record.
#[derive(Message)]
pub(in crate::gui) enum Committed {
    Lineups,
    Row,
    Forfeit(Ending),
}

/// An event, with the state just after it.
#[derive(Message)]
pub(in crate::gui) struct Reported<G: Game>(pub(in crate::gui) G::Event, pub(in crate::gui) G::State);

pub(super) fn order_teams<G: Game>(
    mut answers: Answers<G>,
    mut battle: ResMut<CurrentBattle<G>>,
    mut members: Query<&mut TeamMember>,
    mut next: ResMut<NextState<TurnPhase>>,
) {
    let Some([Pick::Lineup(a), Pick::Lineup(b)]) = answers.take(Committed::Lineups) else { return };
    battle.record.setup.line_up(Side::A, a);
    battle.record.setup.line_up(Side::B, b);
    for mut member in &mut members {
        let dealt_places = [a, b][member.side].0;
        member.slot = dealt_places.iter().position(|&place| usize::from(place) == member.slot).unwrap_or(member.slot);
    }
    next.set(TurnPhase::OrderCollection);
}

pub(super) fn collect_orders<G: StateComponents>(mut answers: Answers<G>, mut rules: RuleRunner<G>) {
    if rules.commit(&mut answers) {
        rules.run(Phase::OrderCollection);
    }
}

pub(super) fn resolve<G: StateComponents>(mut rules: RuleRunner<G>) {
    rules.run(Phase::Resolution);
}

pub(super) fn end_turn<G: StateComponents>(mut rules: RuleRunner<G>) {
    rules.run(Phase::EndOfTurn);
}

/// In Classic the replacements are chosen. In Free Fight they are next in line.
pub(super) fn replace_fainted<G: StateComponents>(mut answers: Answers<G>, mut rules: RuleRunner<G>) {
    if !G::waits_in(Phase::FaintReplacement) || rules.commit(&mut answers) {
        rules.run(Phase::FaintReplacement);
    }
}

pub(super) fn gain_rage<G: StateComponents>(mut rules: RuleRunner<G>) {
    rules.run(Phase::RageGain);
}

pub(super) fn forfeit<G: Game>(
    mut answers: Answers<G>,
    mut battle: ResMut<CurrentBattle<G>>,
    mut referee: Single<&mut Referee>,
    mut next: ResMut<NextState<TurnPhase>>,
) {
    let Some(forfeit) = answers.take_fault() else { return };
    referee.ending = Some(forfeit.ending());
    battle.record.forfeit = Some(forfeit);
    next.set(TurnPhase::Over);
}

pub(super) fn tell_result<G: Game>(referee: Single<&Referee>, trainers: Query<(&Trainer, &Controller<G>)>) {
    let Some(ending) = referee.ending else { return };
    for (trainer, controller) in &trainers {
        controller.finish(trainer.0, ending.outcome());
    }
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
        let picks = [self.given(Side::A)?.ok()?, self.given(Side::B)?.ok()?];
        self.clear(what);
        Some(picks)
    }

    fn take_fault(&mut self) -> Option<Forfeit> {
        let forfeit = Forfeit::of(Side::BOTH.map(|side| self.given(side)?.err()))?;
        self.clear(Committed::Forfeit(forfeit.ending()));
        Some(forfeit)
    }

    fn given(&self, side: Side) -> Option<Result<Pick<G>, Fault>> {
        self.trainers.iter().find_map(|(trainer, answer)| match answer {
            Answer::Given(Sealed(given)) if trainer.0 == side && !self.hold.0 => Some(given.clone()),
            _ => None,
        })
    }

    fn clear(&mut self, what: Committed) {
        for (_, mut answer) in &mut self.trainers {
            *answer = Answer::Unasked;
        }
        self.committed.write(what);
    }
}

/// The game's rules, over the battle's entities.
#[derive(SystemParam)]
pub(super) struct RuleRunner<'w, 's, G: StateComponents> {
    query: StaticSystemParam<'w, 's, <G as StateComponents>::Query>,
    dice: Single<'w, 's, &'static mut BattleDice>,
    controllers: Query<'w, 's, (&'static Trainer, &'static Controller<G>)>,
    battle: ResMut<'w, CurrentBattle<G>>,
    reports: MessageWriter<'w, Reported<G>>,
    next: ResMut<'w, NextState<TurnPhase>>,
}

impl<G: StateComponents> RuleRunner<'_, '_, G> {
    /// Records both choices, if both are in. Returns whether they were.
    fn commit(&mut self, answers: &mut Answers<G>) -> bool {
        let Some(mut state) = G::read(&self.query) else { return false };
        let Some([Pick::Choice(a), Pick::Choice(b)]) = answers.take(Committed::Row) else { return false };
        let choices = [a.choice, b.choice];
        for (trainer, controller) in &self.controllers {
            controller.announce(trainer.0, &self.battle.record.setup, state, choices);
        }
        self.battle.record.rows.push(Row { choices, notes: [a.note, b.note] });
        G::commit(&mut state, choices);
        G::write(&mut self.query, &state);
        true
    }

    fn run(&mut self, phase: Phase) {
        let Some(mut state) = G::read(&self.query) else { return };
        let mut events = Vec::new();
        let next = G::run(phase, &self.battle.record.setup, &mut state, &mut self.dice.0, &mut events);
        G::write(&mut self.query, &state);
        self.reports.write_batch(events.into_iter().map(|(event, after)| Reported(event, after)));
        self.next.set(next.into());
    }
}
