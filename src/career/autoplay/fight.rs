//! One bout between a bot and a rival.

use crate::{
    ai::{Agent, Briefing, Interrupted},
    arena::{Bot, Limits, play},
    career::{Opponent, PLAYER, Run},
    data::Record,
    rules::FreeFight,
};

pub(crate) fn fight(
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
