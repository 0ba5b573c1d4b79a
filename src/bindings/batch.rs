//! Many battles, stepped together through flat arrays. One that ends is dealt again at once.

use super::{
    Error, Game, Playable,
    battle::map_game,
    observation::{observe, observe_opposite},
    seeded::{SeededBattle, builtin_agent},
};
use crate::{
    ai::Agent,
    data::Dealer,
    rules::{ByGame, Classic, FreeFight, Listed, Side, either},
};

/// Enough for any learner, and few enough that their observations fit in memory.
const MOST_BATTLES: i64 = 1 << 16;

/// Battles of either game. In every array, a battle's seats are next to each other.
pub struct Batch(ByGame<Rings<FreeFight>, Rings<Classic>>);

impl Batch {
    /// With an `opponent`, that AI plays side b. The kth battle of ring i is `simulate`'s number `k * size + i`.
    ///
    /// # Errors
    /// If there is no such AI, or `size` is out of range.
    pub fn new(game: &Game, size: i64, opponent: Option<&str>, seed: u64) -> Result<Self, Error> {
        if !(1..=MOST_BATTLES).contains(&size) {
            return Err(Error::Invalid(format!("Expected a size from 1 to {MOST_BATTLES}, found {size}.")));
        }
        Ok(Self(map_game!(&game.0, dealer => Rings::new(dealer, size.cast_unsigned(), opponent, seed)?)))
    }

    /// The number of battles, then the number of seats in each unless an AI has the other.
    pub fn shape(&self) -> Vec<usize> {
        let (size, seats) = either!(&self.0, rings => (rings.rings.len(), rings.seats.len()));
        if seats == 1 { vec![size] } else { vec![size, seats] }
    }

    /// Each seat's observation, and its mask of legal actions.
    pub fn observe(&self) -> (Vec<f32>, Vec<bool>) {
        either!(&self.0, rings => rings.observe())
    }

    /// Plays an action for each seat. Returns each seat's reward, and whether each battle ended.
    ///
    /// # Errors
    /// If any action is illegal or missing. No battle is then stepped.
    pub fn step(&mut self, actions: &[i64]) -> Result<(Vec<f32>, Vec<bool>), Error> {
        either!(&mut self.0, rings => rings.step(actions))
    }
}

struct Rings<G: Playable> {
    rings: Vec<Ring<G>>,
    /// The sides that the caller plays.
    seats: &'static [Side],
    dealer: Dealer<G>,
    seed: u64,
}

/// The place of one battle after another.
struct Ring<G: Playable> {
    seeded: SeededBattle<G>,
    /// The battle's number in the series.
    number: u64,
    opponent: Option<Box<dyn Agent<G>>>,
}

impl<G: Playable> Rings<G> {
    fn new(dealer: &Dealer<G>, size: u64, opponent: Option<&str>, seed: u64) -> Result<Self, Error> {
        let ring = |number| {
            let opponent = opponent.map(builtin_agent).transpose()?;
            let mut ring = Ring { seeded: SeededBattle::deal(dealer, seed, number), number, opponent };
            ring.seat_opponent().map(|()| ring)
        };
        let seats = if opponent.is_some() { &Side::BOTH[..1] } else { &Side::BOTH };
        Ok(Self { rings: (0..size).map(ring).collect::<Result<_, _>>()?, seats, dealer: dealer.clone(), seed })
    }

    fn observe(&self) -> (Vec<f32>, Vec<bool>) {
        let rows = self.rings.len() * self.seats.len();
        let width = G::layout().features.len();
        let mut observations = vec![0.0; rows * width];
        let mut masks = Vec::with_capacity(rows * G::Choice::ALL.len());
        for (ring, rows) in self.rings.iter().zip(observations.chunks_exact_mut(width * self.seats.len())) {
            let (first, second) = rows.split_at_mut(width);
            observe(ring.seeded.battle.view(Side::A), first);
            if !second.is_empty() {
                observe_opposite(ring.seeded.battle.view(Side::B), first, second);
            }
            for &side in self.seats {
                masks.extend(ring.seeded.mask(side));
            }
        }
        (observations, masks)
    }

    fn step(&mut self, actions: &[i64]) -> Result<(Vec<f32>, Vec<bool>), Error> {
        let choices = self.choices(actions)?;
        let size = self.rings.len();
        let mut rewards = Vec::with_capacity(choices.len());
        let mut ended = Vec::with_capacity(size);
        for (ring, choices) in self.rings.iter_mut().zip(choices.chunks_exact(self.seats.len())) {
            match &mut ring.opponent {
                Some(agent) => _ = ring.seeded.step_against(agent.as_mut(), Side::B, choices[0])?,
                None => ring.seeded.step([choices[0], choices[1]])?,
            }
            let outcome = ring.seeded.battle.outcome();
            rewards.extend(self.seats.iter().map(|&side| outcome.map_or(0.0, |end| 2.0 * end.score(side) - 1.0)));
            ended.push(outcome.is_some());
            if outcome.is_some() {
                ring.number += size as u64;
                ring.seeded = SeededBattle::deal(&self.dealer, self.seed, ring.number);
                ring.seat_opponent()?;
            }
        }
        Ok((rewards, ended))
    }

    /// The choices that `actions` stand for, if all are legal.
    fn choices(&self, actions: &[i64]) -> Result<Vec<G::Choice>, Error> {
        let wanted = self.rings.len() * self.seats.len();
        let found = actions.len();
        if found != wanted {
            return Err(Error::Invalid(format!("Expected {wanted} actions, found {found}.")));
        }
        let mut choices = Vec::with_capacity(wanted);
        for (place, (ring, actions)) in self.rings.iter().zip(actions.chunks_exact(self.seats.len())).enumerate() {
            for (&side, &action) in self.seats.iter().zip(actions) {
                let legal = ring.seeded.battle.legal(side);
                let choice = usize::try_from(action).ok().and_then(|action| G::Choice::ALL.get(action).copied());
                choices.push(choice.filter(|&choice| legal.contains(choice)).ok_or_else(|| {
                    let side = side.id();
                    let legal = Vec::from_iter(legal.iter().map(Listed::index));
                    Error::Illegal(format!(
                        "In battle {place}, side {side} can't take action {action} now. Expected one of {legal:?}."
                    ))
                })?);
            }
        }
        Ok(choices)
    }
}

impl<G: Playable> Ring<G> {
    fn seat_opponent(&mut self) -> Result<(), Error> {
        self.opponent.as_mut().map_or(Ok(()), |agent| self.seeded.seat(agent.as_mut(), Side::B))
    }
}
