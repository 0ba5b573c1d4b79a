//! Opening a match, beginning each of its battles, and clearing up after them.

use std::time::Duration;

use bevy::{
    ecs::system::{RunSystemOnce, StaticSystemParam},
    prelude::*,
};

use super::{Answer, Embodied, Plan, Purpose, TurnPhase, brain::Brain, components::Cast, fresh_seed};
use crate::{
    ai::Briefing,
    data::{Problem, Record, Resume},
    gui::profile::Profile,
    lang::Lang,
    rules::{Battle, Classic, FreeFight, Game, Outcome, Setup, Side, Stream, View},
};

/// Some battles between the same two seats. Their agents last as long as it does.
#[derive(Resource)]
pub(in crate::gui) struct Match<G: Embodied> {
    pub(in crate::gui) plan: Plan<G>,
    pub(in crate::gui) wins: [u32; 2],
    pub(in crate::gui) draws: u32,
    pub(super) brains: [Option<Brain<G>>; 2],
}

/// The battle under way: its fixed setup and the choices so far. Its state is in the components.
#[derive(Resource)]
pub(in crate::gui) struct Bout<G: Embodied> {
    pub(in crate::gui) record: Record<G>,
    /// Whether it had ended before it was taken up, and so has been counted already.
    pub(in crate::gui) ended_earlier: bool,
}

pub(in crate::gui) enum Start<G: Game> {
    /// Deals as the plan says, from this seed or a new one.
    Deal(Option<u64>),
    With(Setup<G>),
    /// Goes on from the end of a record.
    From(Record<G>),
}

#[derive(Message)]
pub(in crate::gui) struct Began {
    /// Whether the teams have still to be put in order.
    pub(in crate::gui) lining_up: bool,
}

impl<G: Embodied> Match<G> {
    pub(in crate::gui) fn series_winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.plan.best_of_three && self.wins[side] >= Resume::SERIES_WINS.into())
    }

    pub(in crate::gui) fn series_goes_on(&self) -> bool {
        self.plan.best_of_three && self.series_winner().is_none()
    }

    pub(super) fn brains(&self) -> impl Iterator<Item = (Side, &Brain<G>)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.brains[side].as_ref()?)))
    }

    /// Tells the agents which choices were made in `state`.
    pub(super) fn announce(&self, setup: &Setup<G>, state: G::State, choices: [G::Choice; 2]) {
        for (side, brain) in self.brains() {
            let setup = setup.clone();
            brain.tell(move |agent| {
                agent.observe(View::new(&setup, &state, side), choices);
                Ok(())
            });
        }
    }
}

impl<G: Game> Start<G> {
    /// From just before `record`'s row number `row`.
    pub(in crate::gui) fn midway(record: &Record<G>, row: usize) -> Self {
        let mut record = Record { forfeit: None, ..record.clone() };
        record.rows.truncate(row);
        Self::From(record)
    }
}

/// Replaces any match with `plan`'s, unless one of its bots can't be started.
pub(in crate::gui) fn open<G: Embodied>(world: &mut World, plan: Plan<G>, move_time: Duration) -> Result<(), Problem> {
    let briefing = Briefing { remember: plan.lone_human().is_some(), ..plan.matchup.briefing() };
    let [a, b] = plan.seats.each_ref().map(|seat| seat.as_ref().map(|bot| bot.agent(&briefing, move_time)).transpose());
    let brains = [a?, b?].map(|agent| agent.map(Brain::new));
    close(world);
    world.insert_resource(Match { plan, wins: [0; 2], draws: 0, brains });
    Ok(())
}

pub(in crate::gui) fn close(world: &mut World) {
    Cast::dismiss(world);
    world.remove_resource::<Match<FreeFight>>();
    world.remove_resource::<Match<Classic>>();
    world.remove_resource::<Bout<FreeFight>>();
    world.remove_resource::<Bout<Classic>>();
    world.resource_mut::<NextState<TurnPhase>>().set(TurnPhase::Idle);
}

/// Begins a battle of the open match, on new entities, so that nothing of the last one can leak in.
pub(in crate::gui) fn begin<G: Embodied>(world: &mut World, start: Start<G>) {
    let lang = world.get_resource::<Profile>().map_or(Lang::En, Profile::lang);
    let Some(mut current) = world.get_resource_mut::<Match<G>>() else { return };
    let is_new = !matches!(start, Start::From(_));
    if is_new && matches!(current.plan.purpose, Purpose::Practice) {
        (current.plan.purpose, current.wins, current.draws) = (Purpose::Contest, [0; 2], 0);
    }
    if current.series_winner().is_some() {
        (current.wins, current.draws) = ([0; 2], 0);
    }
    let lining_up = G::SECRET_LINEUP && is_new;
    let blank = |setup, seed| Record {
        challenge: current.plan.matchup.challenge.map(|challenge| challenge.id.clone()),
        ..Record::new(setup, current.plan.names(lang), seed)
    };
    let record = match start {
        Start::Deal(seed) => {
            let seed = seed.unwrap_or_else(fresh_seed);
            blank(current.plan.matchup.dealer().deal(seed), seed)
        }
        Start::With(setup) => blank(setup, fresh_seed()),
        Start::From(record) => Record { names: current.plan.names(lang), ..record },
    };
    let Battle { state, dice, .. } = catch_up(&current, &record);

    Cast::dismiss(world);
    for trainer in Cast::spawn(world, &record.setup, dice).trainers {
        world.entity_mut(trainer).insert(Answer::<G>::Unasked);
    }
    let place = move |mut ring: StaticSystemParam<G::Ring>| G::write(&mut ring, &state);
    if let Err(error) = world.run_system_once(place) {
        error!("the battle's entities are incomplete: {error}");
    }
    let phase = match record.forfeit {
        Some(_) => TurnPhase::Over,
        None if lining_up => TurnPhase::TeamOrder,
        None => G::resting_phase(&state).into(),
    };
    world.insert_resource(Bout { ended_earlier: phase == TurnPhase::Over, record });
    world.resource_mut::<NextState<TurnPhase>>().set(phase);
    world.write_message(Began { lining_up });
}

/// Plays the record's rows, telling the agents all that they would have seen.
fn catch_up<G: Embodied>(current: &Match<G>, record: &Record<G>) -> Battle<G> {
    let mut battle = record.battle_at(0);
    for (side, brain) in current.brains() {
        let (Battle { setup, state, .. }, seed) = (battle.clone(), Stream::Greeting(side).of(record.seed));
        brain.tell(move |agent| match G::SECRET_LINEUP {
            true => agent.start(View::before_lineup(&setup, &state, side), seed),
            false => agent.start(View::new(&setup, &state, side), seed),
        });
    }
    for row in &record.rows {
        current.announce(&battle.setup, battle.state, row.choices);
        G::step(&battle.setup, &mut battle.state, row.choices, &mut battle.dice, &mut ());
    }
    battle
}

pub(super) fn conclude<G: Embodied>(bout: Res<Bout<G>>, mut current: ResMut<Match<G>>) {
    let Some(outcome) = bout.record.ending().map(|ending| ending.outcome()) else { return };
    match outcome {
        Outcome::Win(side) => current.wins[side] += 1,
        Outcome::Draw => current.draws += 1,
    }
    for (side, brain) in current.brains() {
        brain.tell(move |agent| {
            agent.finish(side, outcome);
            Ok(())
        });
    }
}
