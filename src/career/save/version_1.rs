//! Migrates a run from version 1 of the save, which had rewards in place of pennies and the stall.

use super::{
    parts::{read_upgrade, read_ware},
    run::{at_step, read_basics, read_offers, read_step},
};
use crate::{
    career::{Lot, Run, Stall, Step, Ware},
    data::{Damage, Node, Parsed},
};

const STEPS: [&str; 6] = ["boxes", "rivals", "bout", "rummage", "won", "lost"];
/// Today's rivals expect a team that has been shopped for, so each win so far is paid.
const BACK_PAY: u16 = 5;

pub(super) fn read_run(node: Node, damage: &mut Damage) -> Parsed<Run> {
    let mut run = read_basics(node, damage)?;
    run.pennies = BACK_PAY.saturating_mul(run.wins().try_into().unwrap_or(0));
    let step = node.get("step").and_then(|id| match id.one_of(&STEPS, |id| id)? {
        "rummage" => {
            run.stall = rewards_as_stall(node, damage);
            Ok(None)
        }
        "rivals" => read_step("planning", node, &run, damage),
        id => read_step(id, node, &run, damage),
    });
    let mut run = at_step(run, damage.part(step).flatten(), node)?;
    if matches!(run.step, Step::Planning(_)) && run.stall.lots.is_empty() {
        run.stall = run.restocked(0);
    }
    Ok(run)
}

/// The rewards that were on offer are on the stall, free.
fn rewards_as_stall(run: Node, damage: &mut Damage) -> Stall {
    let wares = read_offers(run, damage, |reward, _| read_reward(reward)).into_iter().flatten().flatten();
    Stall { lots: wares.map(|ware| Lot { price: 0, ..Lot::new(ware) }).collect(), rummages: 0 }
}

fn read_reward(reward: Node) -> Parsed<Vec<Ware>> {
    Ok(match reward.get("kind")?.raw_text()? {
        "overhaul" => vec![Ware::Upgrade(read_upgrade(reward.get("upgrade")?)?), Ware::Repair],
        _ => vec![read_ware(reward)?],
    })
}
