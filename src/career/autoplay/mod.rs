//! Whole runs with no person: a bot fights, and a policy chooses everything else.

mod fight;
mod policy;
mod strength;
mod totals;

pub(crate) use fight::fight;
pub(crate) use policy::{Policy, Shop};
pub(crate) use totals::RunTotals;

use super::{Code, Feats, Move, Run, Step, Tier};
use crate::{
    ai::{Agent, Briefing, Interrupted},
    arena::{Bot, CannotStart, RunOptions, share_out},
    rules::{FreeFight, Outcome, Stream},
};

/// After this many draws in a row the run is given up, since two bots can be stuck for ever.
pub(super) const TOO_MANY_DRAWS: usize = 10;

/// Plays `plan.battles` runs with everything unlocked. Each depends only on the seed and its own number.
pub(crate) fn play_runs(
    bot: &Bot,
    tier: Tier,
    policy: Policy,
    plan: RunOptions,
    on_run: impl Fn() + Sync,
) -> Result<RunTotals, CannotStart> {
    let new_worker = || Ok((bot.agent::<FreeFight>(&Briefing::default(), plan.limits)?, RunTotals::default()));
    let workers = share_out(plan.battles, plan.threads, new_worker, |(player, totals), numbers| {
        for number in numbers {
            let run = Run::new(Code::new(tier, Feats::all(), Stream::Battle(number).of(plan.seed)));
            let Ok(played) = play_out(run, policy, player.as_mut(), number) else { return Ok(()) };
            totals.add(&played);
            on_run();
        }
        Ok(())
    })?;
    let mut all = RunTotals::default();
    workers.iter().for_each(|(_, totals)| all.add(totals));
    Ok(all)
}

/// Plays `run` to its end. Any faults go by its `number`.
pub(crate) fn play_out(
    mut run: Run,
    policy: Policy,
    player: &mut dyn Agent<FreeFight>,
    number: u64,
) -> Result<RunTotals, Interrupted> {
    let mut totals = RunTotals::default();
    while !run.is_over() {
        let chosen = next_move(&run, policy, player)?;
        if let Move::Fight(record) = &chosen {
            totals.count_bout(record, number);
        }
        if run.play(chosen).is_err() {
            break;
        }
    }
    totals.by_wins[run.wins()] += 1;
    Ok(totals)
}

/// The run must not be over.
pub(crate) fn next_move(run: &Run, policy: Policy, player: &mut dyn Agent<FreeFight>) -> Result<Move, Interrupted> {
    Ok(match &run.step {
        _ if is_deadlocked(run) => Move::GiveUp,
        Step::Boxes(_) => Move::TakeBox(0),
        Step::Happening(happening) => policy.choose(run, happening),
        Step::Planning(opponents) => match policy.shop(run) {
            Some(chosen) => chosen,
            None => Move::Challenge(policy::pick_rival(run, opponents)?),
        },
        Step::Bout(bout) => Move::Fight(Box::new(fight(run, &bout.opponent, player, run.bout_seed())?)),
        Step::Won | Step::Lost => Move::GiveUp,
    })
}

fn is_deadlocked(run: &Run) -> bool {
    run.history.iter().rev().take_while(|fought| fought.outcome == Outcome::Draw).count() >= TOO_MANY_DRAWS
}
