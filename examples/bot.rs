//! A bot for both games that tries each choice in imagined battles, and keeps the one that wins most.
//!
//! `cargo run --no-default-features --example bot`

use freefight::{
    Agent, Ask, Battle, Decision, Dice, Fault, Game, Outcome, Rival, Side, free_fight::RuleSet, spar_classic,
    spar_free_fight,
};

const PLAYOUTS: u32 = 40;
const BATTLES: u64 = 100;
const SEED: u64 = 7;

struct Dreamer;

impl<G: Game> Agent<G> for Dreamer {
    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        let you = ask.view.you();
        let mut dice = Dice::new(ask.seed);
        let mut best = (ask.legal.first(), 0.0);
        for choice in ask.legal.iter() {
            let mut points = 0.0;
            for _ in 0..PLAYOUTS {
                // Each seed is another guess at the foe's team order and at the dice.
                let battle = ask.view.imagine(dice.below(u32::MAX).into());
                points += play_out(battle, you, choice, &mut dice).score(you);
            }
            if points > best.1 {
                best = (choice, points);
            }
        }
        Ok(Decision::new(best.0).because(&format!("{} points in {PLAYOUTS} imagined battles", best.1)))
    }
}

/// Plays `opening`, and then the rest of the battle at random.
fn play_out<G: Game>(mut battle: Battle<G>, you: Side, opening: G::Choice, dice: &mut Dice) -> Outcome {
    let mut choices = you.pair(opening, any_choice(&battle, you.foe(), dice));
    loop {
        battle.step(choices).expect("both choices are legal");
        if let Some(outcome) = battle.outcome() {
            return outcome;
        }
        choices = Side::BOTH.map(|side| any_choice(&battle, side, dice));
    }
}

fn any_choice<G: Game>(battle: &Battle<G>, side: Side, dice: &mut Dice) -> G::Choice {
    let legal = battle.legal(side);
    legal.iter().nth(dice.below(legal.count()) as usize).unwrap_or(legal.first())
}

fn main() {
    let free_fight = spar_free_fight(&mut Dreamer, Rival::Random, RuleSet::CHAMPIONSHIP, BATTLES, SEED);
    println!("Free Fight against random: {free_fight:?}");
    let classic = spar_classic(&mut Dreamer, Rival::Random, BATTLES, SEED);
    println!("Classic against random: {classic:?}");
    assert!(free_fight.score() > 0.8 && classic.score() > 0.8, "looking ahead should beat chance");
}
