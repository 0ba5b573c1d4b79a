//! The search against a plain solution of every line, with no table, pruning or evaluation.

use super::super::Master;
use crate::{
    ai::{Budget, search::Matrix},
    data::Matchup,
    rules::{Battle, Dice, FreeFight, Side, TEAM_SIZE, free_fight::RuleSet},
};

/// Side a's score, when each of `worlds` is as likely and both sides see which of b's scrappers is out.
fn exact(worlds: &[Battle<FreeFight>]) -> f32 {
    let battle = &worlds[0];
    if let Some(outcome) = battle.outcome() {
        return outcome.score(Side::A);
    }
    if worlds.iter().any(|world| world.view(Side::A).active(Side::B) != battle.view(Side::A).active(Side::B)) {
        return worlds.chunks(1).map(exact).sum::<f32>() / worlds.len() as f32;
    }
    let [mine, theirs] = Side::BOTH.map(|side| battle.legal(side));
    let mut game = Matrix::<5>::new(mine.count() as usize, theirs.count() as usize);
    for (cells, order) in game.cells.iter_mut().zip(mine.iter()) {
        for (cell, reply) in cells.iter_mut().zip(theirs.iter()) {
            let mut next = worlds.to_vec();
            next.iter_mut().for_each(|world| world.step([order, reply]).unwrap());
            *cell = exact(&next);
        }
    }
    game.solve().value
}

/// Four turns from the limit, with b's last two scrappers in either order.
fn endgame(rules: RuleSet, seed: u64) -> [Battle<FreeFight>; 2] {
    let setup = Matchup::<FreeFight>::new(rules).dealer().deal(seed);
    let mut other = setup.clone();
    other.teams[Side::B].swap(TEAM_SIZE - 2, TEAM_SIZE - 1);
    [setup, other].map(|setup| {
        let mut battle = Battle::new(setup, seed);
        let mut dice = Dice::new(seed);
        battle.state.turn = rules.turn_limit - 4;
        for (corner, active) in battle.state.corners.iter_mut().zip([TEAM_SIZE - 1, TEAM_SIZE - 3]) {
            let mut up_to = |most: u16| 1 + dice.below(most.into()) as u16;
            corner.hp = 30 + up_to(80) + rules.backlash * (up_to(2) - 1);
            corner.rage = up_to(5);
            corner.team[..active].fill(0);
            corner.active = active as u8;
            corner.team[active] = up_to(120).min(corner.team[active]);
        }
        battle
    })
}

#[test]
fn the_search_finds_the_exact_value() {
    let mut mixed = 0;
    for (rules, seed) in RuleSet::BUILT_IN.into_iter().flat_map(|rules| (0..50).map(move |seed| (rules, seed))) {
        let worlds = endgame(rules, seed);
        let found = Master::appraise(worlds[0].view(Side::A), Budget::DEFAULT, seed).score;
        let exact = exact(&worlds);
        assert!((found - exact).abs() < 1e-3, "{} {seed}: found {found}, exact {exact}", rules.id());
        mixed += u32::from((2.0 * exact - (2.0 * exact).round()).abs() > 0.01);
    }
    assert!(mixed >= 8, "only {mixed} endgames called for a mix");
}
