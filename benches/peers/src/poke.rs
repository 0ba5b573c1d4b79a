//! poke-engine, playing the sets of `sets.json` with no abilities or items.
//!
//! It knows only those moves, and the game deals only its own cast. So the two don't play the same teams: each
//! deals six a side from 48 default sets of its own.

use std::{collections::HashMap, time::Duration};

use anyhow::{Context, Result, ensure};
use poke_engine::{
    choices::Choices,
    engine::generate_instructions::generate_instructions_from_move_pair,
    mcts::perform_mcts,
    state::{Pokemon, PokemonMoveIndex, PokemonType, State},
};
use rand::{
    SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, index},
};
use serde::Deserialize;

const TURN_LIMIT: u64 = 500;
const SLOTS: [PokemonMoveIndex; 4] =
    [PokemonMoveIndex::M0, PokemonMoveIndex::M1, PokemonMoveIndex::M2, PokemonMoveIndex::M3];

#[derive(Deserialize)]
struct Set {
    types: Vec<String>,
    base: HashMap<String, i16>,
    level: i8,
    moves: Vec<String>,
}

/// Plays `battles` at random and returns their turns. As in the game, a replacement is no turn.
pub fn turns(battles: u64) -> Result<u64> {
    let pool = pool()?;
    let mut rng = SmallRng::seed_from_u64(1);
    let mut turns = 0;
    for _ in 0..battles {
        let mut state = deal(&pool, &mut rng);
        let limit = turns + TURN_LIMIT;
        while state.battle_is_over() == 0.0 && turns < limit {
            turns += u64::from(play_at_random(&mut state, &mut rng)?);
        }
    }
    Ok(turns)
}

/// Searches a position from each of `searches` battles for about `iterations`, and returns how many it made.
pub fn iterations(searches: u64, iterations: u32) -> Result<u64> {
    let pool = pool()?;
    let mut rng = SmallRng::seed_from_u64(1);
    let mut made = 0;
    for search in 0..searches {
        // Positions from the opening to the endgame, as master meets them.
        let mut state = deal(&pool, &mut rng);
        for _ in 0..search % 10 * 6 {
            let mut next = state.clone();
            play_at_random(&mut next, &mut rng)?;
            if next.battle_is_over() == 0.0 {
                state = next;
            }
        }
        let (one, two) = state.get_all_options();
        made += u64::from(perform_mcts(&mut state, one, two, Duration::ZERO, iterations).iteration_count);
    }
    Ok(made)
}

/// Returns whether that was a turn rather than a replacement.
fn play_at_random(state: &mut State, rng: &mut SmallRng) -> Result<bool> {
    let is_turn = [&state.side_one, &state.side_two].iter().all(|side| side.get_active_immutable().hp > 0);
    let (one, two) = state.get_all_options();
    let (one, two) = one.choose(rng).zip(two.choose(rng)).context("a side has no option")?;
    // Not branching on damage rolls is its faster mode.
    let branches = generate_instructions_from_move_pair(state, one, two, false);
    state.apply_instructions(&branches.choose_weighted(rng, |branch| branch.percentage.max(0.0))?.instruction_list);
    Ok(is_turn)
}

fn deal(pool: &[Pokemon], rng: &mut SmallRng) -> State {
    let mut state = State::default();
    for side in [&mut state.side_one, &mut state.side_two] {
        side.pokemon.pkmn = index::sample_array(rng, pool.len()).unwrap_or_default().map(|place| pool[place].clone());
    }
    state
}

fn pool() -> Result<Vec<Pokemon>> {
    let sets: Vec<Set> = serde_json::from_str(include_str!("../sets.json"))?;
    sets.iter().map(pokemon).collect()
}

fn pokemon(set: &Set) -> Result<Pokemon> {
    let grown = |stat: &str| 2 * set.base[stat] * i16::from(set.level) / 100;
    let kind = |place: usize| set.types.get(place).and_then(|name| name.parse().ok());
    let types = (kind(0).context("no type")?, kind(1).unwrap_or(PokemonType::TYPELESS));
    let hp = grown("hp") + i16::from(set.level) + 10;
    let mut pokemon = Pokemon {
        level: set.level,
        types,
        base_types: types,
        hp,
        maxhp: hp,
        attack: grown("atk") + 5,
        defense: grown("def") + 5,
        special_attack: grown("spa") + 5,
        special_defense: grown("spd") + 5,
        speed: grown("spe") + 5,
        ..Pokemon::default()
    };
    for (place, slot) in SLOTS.into_iter().enumerate() {
        let Some(name) = set.moves.get(place) else {
            pokemon.moves[&slot].disabled = true;
            continue;
        };
        let known = name.replace([' ', '-'], "").parse().unwrap_or(Choices::NONE);
        ensure!(known != Choices::NONE, "poke-engine lacks {name}");
        pokemon.replace_move(slot, known);
    }
    Ok(pokemon)
}
