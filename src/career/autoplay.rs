//! Whole runs with no person: a bot fights, and a fixed policy chooses everything else.

use super::{BOUTS, Code, Member, Move, Opponent, PLAYER, Reward, Run, Step, Tier, code::TOP_SHELF};
use crate::{
    ai::{Agent, Briefing, Interrupted},
    arena::{Bot, CannotStart, Faults, Limits, RunOptions, play, share_out},
    data::Record,
    rules::{FreeFight, Outcome, Stream},
};

/// From this many dents in the team, the policy takes the workbench.
const TOO_DENTED: u8 = 7;
/// With this many keepsakes, it takes a scrapper at every other rummage.
const ENOUGH_KEEPSAKES: usize = 3;
/// After this many draws in a row it gives the run up, since two bots can be stuck for ever.
pub(super) const TOO_MANY_DRAWS: usize = 10;

#[derive(Debug, Default)]
pub(crate) struct RunTotals {
    /// How many runs ended with each number of wins.
    pub(crate) by_wins: [u64; BOUTS + 1],
    pub(crate) defeats: u64,
    pub(crate) draws: u64,
    pub(crate) faults: Faults,
}

impl RunTotals {
    pub(crate) fn runs(&self) -> u64 {
        self.by_wins.iter().sum()
    }

    pub(crate) fn cleared(&self) -> u64 {
        self.by_wins[BOUTS]
    }

    pub(crate) fn wins(&self) -> u64 {
        self.by_wins.iter().zip(0..).map(|(runs, wins)| runs * wins).sum()
    }

    fn count(&mut self, run: &Run) {
        self.by_wins[run.wins()] += 1;
        self.defeats += run.defeats() as u64;
        self.draws += run.history.iter().filter(|fought| fought.outcome == Outcome::Draw).count() as u64;
    }

    fn plus(mut self, other: Self) -> Self {
        self.by_wins.iter_mut().zip(other.by_wins).for_each(|(runs, more)| *runs += more);
        self.defeats += other.defeats;
        self.draws += other.draws;
        self.faults.add(&other.faults);
        self
    }
}

/// Plays `plan.battles` runs with everything unlocked. Each depends only on the seed and its own number.
pub(crate) fn play_runs(
    bot: &Bot,
    tier: Tier,
    plan: RunOptions,
    on_run: impl Fn() + Sync,
) -> Result<RunTotals, CannotStart> {
    let new_worker = || Ok((bot.agent::<FreeFight>(&Briefing::default(), plan.limits)?, RunTotals::default()));
    let workers = share_out(plan.battles, plan.threads, new_worker, |(player, totals), numbers| {
        for number in numbers {
            let mut run = Run::new(Code::new(tier, TOP_SHELF, Stream::Battle(number).of(plan.seed)));
            while !run.is_over() {
                let Ok(chosen) = next_move(&run, player.as_mut()) else { return Ok(()) };
                if let Move::Fight(record) = &chosen
                    && let Some(forfeit) = &record.forfeit
                {
                    totals.faults.count(number, &forfeit.fault);
                }
                if run.play(chosen).is_err() {
                    break;
                }
            }
            totals.count(&run);
            on_run();
        }
        Ok(())
    })?;
    Ok(workers.into_iter().map(|(_, totals)| totals).fold(RunTotals::default(), RunTotals::plus))
}

/// The run must not be over.
pub(crate) fn next_move(run: &Run, player: &mut dyn Agent<FreeFight>) -> Result<Move, Interrupted> {
    Ok(match &run.step {
        Step::Boxes(_) => Move::TakeBox(0),
        Step::Rivals(rivals) => {
            // The harder rival's pay is worth the risk while there is a defeat to spare.
            let is_bold = run.defeats() + 1 < run.code.tier.lives();
            Move::Challenge(if is_bold { rivals.len() - 1 } else { 0 })
        }
        Step::Bout(_) if is_deadlocked(run) => Move::GiveUp,
        Step::Bout(bout) => Move::Fight(Box::new(fight(run, &bout.opponent, player, run.bout_seed())?)),
        Step::Rummage(rewards) => rummage(run, rewards),
        Step::Won | Step::Lost => Move::GiveUp,
    })
}

pub(super) fn fight(
    run: &Run,
    opponent: &Opponent,
    player: &mut dyn Agent<FreeFight>,
    seed: u64,
) -> Result<Record<FreeFight>, Interrupted> {
    let rival = Bot::Rival(opponent.rival).agent(&Briefing::default(), Limits::default());
    let mut rival = rival.expect("a rival is built in, and plays Free Fight");
    let setup = run.matchup(opponent).dealer().deal(seed);
    play(setup, PLAYER.pair(player, rival.as_mut()), Default::default(), seed)
}

fn is_deadlocked(run: &Run) -> bool {
    run.history.iter().rev().take_while(|fought| fought.outcome == Outcome::Draw).count() >= TOO_MANY_DRAWS
}

/// The workbench for a battered team, and otherwise keepsakes, then keepsakes and scrappers by turns.
fn rummage(run: &Run, rewards: &[Reward]) -> Move {
    let wants_scrapper = run.keepsakes.len() >= ENOUGH_KEEPSAKES && run.wins() % 2 == 1;
    let is_wanted = |reward: &Reward| match reward {
        Reward::Repair | Reward::Upgrade(_) | Reward::Overhaul(_) => run.dents() >= TOO_DENTED,
        Reward::Scrapper(_) => run.dents() < TOO_DENTED && wants_scrapper,
        Reward::Keepsake(_) => true,
    };
    let reward = rewards.iter().position(is_wanted).unwrap_or(0);
    let places = 0..run.team.len();
    let member = match rewards[reward] {
        Reward::Scrapper(_) => places.min_by_key(|&place| worth(&run.team[place])),
        _ => places.max_by_key(|&place| worth(&run.team[place])),
    };
    Move::TakeReward { reward, member: member.unwrap_or(0) }
}

fn worth(member: &Member) -> u32 {
    let scrapper = member.scrapper();
    u32::from(scrapper.hp) * u32::from(scrapper.basic.damage)
}
