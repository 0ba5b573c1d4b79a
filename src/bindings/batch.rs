//! Many battles, stepped together through flat arrays. One that ends is dealt again.

use serde::{Deserialize, Serialize};

use super::{
    Battle, Error, Game, Playable,
    battle::map_game,
    observation::{observe, observe_opposite},
    ring::{PickledRing, Ring},
    seal::{damaged, seal, unseal},
    seeded::{SeededBattle, fresh_seed, lineup_of},
};
use crate::{
    data::Dealer,
    rules::{ByGame, Classic, FreeFight, Listed, Side, either},
};

/// Enough for any learner, and few enough that their observations fit in memory.
const MOST_BATTLES: i64 = 1 << 16;

/// Asked between one AI's thinking and the next's. If it says to stop, no battle is stepped.
type ShouldStop<'a> = &'a mut dyn FnMut() -> bool;

/// Battles of either game. In every array, a battle's seats are next to each other.
pub struct Batch {
    game: Game,
    rings: ByGame<Rings<FreeFight>, Rings<Classic>>,
}

/// How a batch is played.
#[derive(Clone, Deserialize, Serialize)]
pub struct BatchOptions {
    /// The AI that plays side b.
    pub opponent: Option<String>,
    /// With one, the kth battle of ring i is `simulate`'s number `k * size + i`. Without, every deal is fresh,
    /// even in a copy.
    pub seed: Option<u64>,
    /// Whether a battle that ends stays until the next step, which deals again and ignores its actions.
    pub shows_endings: bool,
}

#[derive(Deserialize, Serialize)]
struct Pickle {
    game: String,
    options: BatchOptions,
    rings: Vec<PickledRing>,
}

impl Batch {
    /// # Errors
    /// If there is no such AI, or `size` is out of range.
    pub fn new(game: &Game, size: i64, options: BatchOptions) -> Result<Self, Error> {
        check_size(size)?;
        let seed = options.seed.map_or_else(fresh_seed, Ok)?;
        let opponent = options.opponent.as_deref();
        let rings = map_game!(&*game.0, table => {
            let ring = |number| Ring::new(SeededBattle::deal(&table.dealer, seed, number), number, opponent);
            Rings::new((0..size.cast_unsigned()).map(ring).collect::<Result<_, _>>()?, &table.dealer, &options)
        });
        Ok(Self { game: game.clone(), rings })
    }

    /// What [`unpickle`](Self::unpickle) makes a copy from.
    pub fn pickle(&self) -> String {
        let (options, rings) =
            either!(&self.rings, all => (all.options.clone(), all.rings.iter().map(Ring::pickle).collect()));
        seal(&Pickle { game: self.game.pickle(), options, rings })
    }

    /// # Errors
    /// If the text is damaged.
    pub fn unpickle(text: &str) -> Result<Self, Error> {
        let Pickle { game, options, rings } = unseal(text)?;
        check_size(rings.len() as i64)?;
        let game = Game::unpickle(&game)?;
        let rings = map_game!(&*game.0, table => {
            let ring = |pickled| Ring::unpickle(pickled, &table.dealer, options.opponent.as_deref());
            let rings: Vec<_> = rings.iter().map(ring).collect::<Result<_, _>>()?;
            if !options.shows_endings && rings.iter().any(Ring::is_over) {
                return Err(damaged());
            }
            Rings::new(rings, &table.dealer, &options)
        });
        Ok(Self { game, rings })
    }

    /// The number of battles, then the number of seats in each unless an AI has the other.
    pub fn shape(&self) -> Vec<usize> {
        let (size, seats) = either!(&self.rings, all => (all.rings.len(), all.seats.len()));
        if seats == 1 { vec![size] } else { vec![size, seats] }
    }

    /// A copy of one of the battles.
    ///
    /// # Errors
    /// If there is no such place.
    pub fn battle(&mut self, place: i64) -> Result<Battle, Error> {
        Ok(Battle(map_game!(&mut self.rings, all => {
            let ring = all.ring(place)?;
            ring.seat()?;
            ring.seeded.clone()
        })))
    }

    /// Lines up a team in one of the battles.
    ///
    /// # Errors
    /// As for a single battle, and for the opponent's team.
    pub fn line_up(&mut self, place: i64, side: Side, places: &[i64]) -> Result<(), Error> {
        either!(&mut self.rings, all => {
            if !all.seats.contains(&side) {
                return Err(Error::invalid("The opponent lines up its own team."));
            }
            let ring = all.ring(place)?;
            ring.forget_reply();
            ring.seeded.line_up(side, lineup_of(places)?)
        })
    }

    /// Each seat's observation, and its mask of legal actions.
    ///
    /// # Errors
    /// If it is told to stop.
    pub fn observe(&mut self, should_stop: ShouldStop) -> Result<(Vec<f32>, Vec<bool>), Error> {
        either!(&mut self.rings, all => all.for_opponents(Ring::seat, should_stop).map(|()| all.observe()))
    }

    /// Plays an action for each seat. Returns each seat's reward, and whether each battle ended.
    ///
    /// # Errors
    /// If any action is illegal or missing, or it is told to stop. No battle is then stepped.
    pub fn step(&mut self, actions: &[i64], should_stop: ShouldStop) -> Result<(Vec<f32>, Vec<bool>), Error> {
        either!(&mut self.rings, all => all.step(actions, should_stop))
    }
}

fn check_size(size: i64) -> Result<(), Error> {
    if (1..=MOST_BATTLES).contains(&size) {
        return Ok(());
    }
    Err(Error::Invalid(format!("Expected a size from 1 to {MOST_BATTLES}, found {size}.")))
}

struct Rings<G: Playable> {
    rings: Vec<Ring<G>>,
    /// The sides that the caller plays.
    seats: &'static [Side],
    dealer: Dealer<G>,
    options: BatchOptions,
}

impl<G: Playable> Rings<G> {
    fn new(rings: Vec<Ring<G>>, dealer: &Dealer<G>, options: &BatchOptions) -> Self {
        let seats = if options.opponent.is_some() { &Side::BOTH[..1] } else { &Side::BOTH };
        Self { rings, seats, dealer: dealer.clone(), options: options.clone() }
    }

    fn ring(&mut self, place: i64) -> Result<&mut Ring<G>, Error> {
        let last = self.rings.len() - 1;
        let ring = usize::try_from(place).ok().and_then(|place| self.rings.get_mut(place));
        ring.ok_or_else(|| Error::Invalid(format!("Expected a battle from 0 to {last}, found {place}.")))
    }

    fn for_opponents(
        &mut self,
        work: impl Fn(&mut Ring<G>) -> Result<(), Error>,
        should_stop: ShouldStop,
    ) -> Result<(), Error> {
        if self.options.opponent.is_none() {
            return Ok(());
        }
        self.rings.iter_mut().try_for_each(|ring| if should_stop() { Err(Error::Interrupted) } else { work(ring) })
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

    fn step(&mut self, actions: &[i64], should_stop: ShouldStop) -> Result<(Vec<f32>, Vec<bool>), Error> {
        // The opponent's line-up doesn't change what the caller may choose.
        let choices = self.choices(actions)?;
        self.for_opponents(Ring::think, should_stop)?;
        let seed = self.options.seed.map_or_else(fresh_seed, Ok)?;
        let shows_endings = self.options.shows_endings;
        let size = self.rings.len();
        let mut rewards = Vec::with_capacity(choices.len());
        let mut ended = Vec::with_capacity(size);
        for (ring, choices) in self.rings.iter_mut().zip(choices.chunks_exact(self.seats.len())) {
            let was_over = shows_endings && ring.is_over();
            let outcome = if was_over { None } else { ring.step(choices).map(|()| ring.seeded.battle.outcome())? };
            rewards.extend(self.seats.iter().map(|&side| outcome.map_or(0.0, |end| 2.0 * end.score(side) - 1.0)));
            ended.push(outcome.is_some());
            if was_over || (outcome.is_some() && !shows_endings) {
                ring.deal_next(&self.dealer, seed, size as u64);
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
            if self.options.shows_endings && ring.is_over() {
                choices.extend(self.seats.iter().map(|_| G::Choice::PASS));
                continue;
            }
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
