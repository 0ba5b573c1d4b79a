//! The turn, a system a phase. Each reads the components, calls the rule that the simulator calls, and writes them back.

use std::sync::Arc;

use bevy::{
    ecs::system::{StaticSystemParam, SystemParam},
    prelude::*,
};

use super::{
    answers::Answer,
    call::Topic,
    components::{BattleDice, CurrentBattle, Referee, StateComponents, TeamMember, Trainer},
    controller::Controller,
};
use crate::{
    data::Row,
    gui::feed::{Hold, Pick, Report, TurnPhase},
    rules::{Fault, Forfeit, Game, Phase, Side},
};

pub(super) fn line_up<G: Game>(
    mut answers: Answers<G>,
    mut battle: ResMut<CurrentBattle<G>>,
    mut members: Query<&mut TeamMember>,
    mut reports: MessageWriter<Report<G>>,
    mut next: ResMut<NextState<TurnPhase>>,
) {
    let Some([Pick::Lineup(a), Pick::Lineup(b)]) = answers.take() else { return };
    battle.record.setup.line_up(Side::A, a);
    battle.record.setup.line_up(Side::B, b);
    for mut member in &mut members {
        let dealt_places = [a, b][member.side].0;
        member.slot = dealt_places.iter().position(|&place| usize::from(place) == member.slot).unwrap_or(member.slot);
    }
    reports.write(Report::LinedUp(battle.redacted(&G::start(&battle.record.setup))));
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
    mut reports: MessageWriter<Report<G>>,
    mut next: ResMut<NextState<TurnPhase>>,
) {
    let Some(forfeit) = answers.take_fault() else { return };
    let ending = forfeit.ending();
    referee.ending = Some(ending);
    battle.record.forfeit = Some(forfeit);
    reports.write(Report::Forfeited(ending, battle.redacted(&battle.record.latest().state)));
    next.set(TurnPhase::Over);
}

/// Tells everyone of the result, in the frame in which the battle ends.
pub(super) fn finish<G: Game>(
    referee: Single<&Referee, Changed<Referee>>,
    battle: Res<CurrentBattle<G>>,
    trainers: Query<(&Trainer, &Controller<G>)>,
    mut reports: MessageWriter<Report<G>>,
) {
    let Some(ending) = referee.ending else { return };
    for (&Trainer(side), controller) in &trainers {
        controller.tell(side, &battle.record, Topic::Finish(ending.outcome()));
    }
    reports.write(Report::Finished(Arc::new(battle.record.clone())));
}

#[derive(SystemParam)]
pub(super) struct Answers<'w, 's, G: Game> {
    trainers: Query<'w, 's, (&'static Trainer, &'static mut Answer<G>)>,
    hold: Res<'w, Hold>,
}

impl<G: Game> Answers<'_, '_, G> {
    /// Both picks, a's first, once both are in and nothing holds the battle.
    fn take(&mut self) -> Option<[Pick<G>; 2]> {
        let picks = [self.given(Side::A)?.ok()?, self.given(Side::B)?.ok()?];
        self.clear();
        Some(picks)
    }

    fn take_fault(&mut self) -> Option<Forfeit> {
        let forfeit = Forfeit::of(Side::BOTH.map(|side| self.given(side)?.err()))?;
        self.clear();
        Some(forfeit)
    }

    fn given(&self, side: Side) -> Option<Result<Pick<G>, Fault>> {
        self.trainers.iter().find_map(|(trainer, answer)| match answer {
            Answer::Given(given) if trainer.0 == side && !self.hold.0 => Some(given.clone()),
            _ => None,
        })
    }

    fn clear(&mut self) {
        for (_, mut answer) in &mut self.trainers {
            *answer = Answer::Unasked;
        }
    }
}

/// The game's rules, over the battle's entities.
#[derive(SystemParam)]
pub(super) struct RuleRunner<'w, 's, G: StateComponents> {
    query: StaticSystemParam<'w, 's, <G as StateComponents>::Query>,
    dice: Single<'w, 's, &'static mut BattleDice>,
    controllers: Query<'w, 's, (&'static Trainer, &'static Controller<G>)>,
    battle: ResMut<'w, CurrentBattle<G>>,
    reports: MessageWriter<'w, Report<G>>,
    next: ResMut<'w, NextState<TurnPhase>>,
}

impl<G: StateComponents> RuleRunner<'_, '_, G> {
    /// Records both choices, if both are in. Returns whether they were.
    fn commit(&mut self, answers: &mut Answers<G>) -> bool {
        let Some(mut state) = G::read(&self.query) else { return false };
        let Some([Pick::Choice(a), Pick::Choice(b)]) = answers.take() else { return false };
        let choices = [a.choice, b.choice];
        for (&Trainer(side), controller) in &self.controllers {
            controller.tell(side, &self.battle.record, Topic::Chosen(choices));
        }
        let row = Row { choices, notes: [a.note, b.note] };
        self.reports.write(Report::Chosen(row.clone()));
        self.battle.record.rows.push(row);
        G::commit(&mut state, choices);
        G::write(&mut self.query, &state);
        true
    }

    fn run(&mut self, phase: Phase) {
        let Some(mut state) = G::read(&self.query) else { return };
        let mut events = Vec::new();
        let next = G::run(phase, &self.battle.record.setup, &mut state, &mut self.dice.0, &mut events);
        G::write(&mut self.query, &state);
        for (event, after) in events {
            self.reports.write(Report::Happened(event, self.battle.redacted(&after)));
        }
        self.next.set(next.into());
    }
}
