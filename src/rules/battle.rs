//! A battle in progress.

use super::{Dice, Game, Legal, Outcome, Setup, Side, Sink, View};

/// A battle that can be cloned and stepped, for a bot's own search. [`View::imagine`] makes one.
#[derive(Clone, Debug)]
pub struct Battle<G: Game> {
    pub(crate) setup: Setup<G>,
    pub(crate) state: G::State,
    pub(crate) dice: Dice,
}

/// A choice that the rules don't allow now, or any choice once the battle is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("side {} may not make that choice now", side.id())]
#[non_exhaustive]
pub struct IllegalChoice {
    /// Whose choice it was.
    pub side: Side,
}

impl<G: Game> Battle<G> {
    pub(crate) fn new(setup: Setup<G>, seed: u64) -> Self {
        Self { state: G::start(&setup), setup, dice: Dice::new(seed) }
    }

    /// What `side` may choose now.
    pub fn legal(&self, side: Side) -> Legal<G::Choice> {
        G::legal(&self.setup, &self.state, side)
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        G::ending(&self.state).map(|ending| ending.outcome())
    }

    /// What a player in `side`'s seat sees.
    pub fn view(&self, side: Side) -> View<'_, G> {
        View::new(&self.setup, &self.state, side)
    }

    /// Replaces the dice, so that two clones can meet different luck.
    pub fn reseed(&mut self, seed: u64) {
        self.dice = Dice::new(seed);
    }

    /// Plays both sides' choices, a's first, up to the next point at which choices are needed.
    ///
    /// # Errors
    /// If a choice is not legal or the battle is over. The battle is then unchanged.
    pub fn step(&mut self, choices: [G::Choice; 2]) -> Result<(), IllegalChoice> {
        self.step_into(choices, &mut ())
    }

    pub(crate) fn step_into(&mut self, choices: [G::Choice; 2], sink: &mut impl Sink<G>) -> Result<(), IllegalChoice> {
        for side in Side::BOTH {
            if self.outcome().is_some() || !self.legal(side).contains(choices[side]) {
                return Err(IllegalChoice { side });
            }
        }
        self.step_legal(choices, sink);
        Ok(())
    }

    /// For `choices` that are known to be legal.
    #[inline]
    pub(crate) fn step_legal(&mut self, choices: [G::Choice; 2], sink: &mut impl Sink<G>) {
        G::step(&self.setup, &mut self.state, choices, &mut self.dice, sink);
    }
}

impl<G: Game> View<'_, G> {
    /// A battle that agrees with this view, with everything hidden guessed from `seed`.
    ///
    /// ```
    /// use freefight::free_fight::{Order, RuleSet};
    /// use freefight::{Agent, Ask, Decision, Fault, FreeFight, Rival, spar_free_fight};
    ///
    /// /// Looks one turn ahead, against a foe that is taken to make its first legal choice.
    /// struct Greedy;
    ///
    /// impl Agent<FreeFight> for Greedy {
    ///     fn choose(&mut self, ask: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
    ///         let you = ask.view.you();
    ///         let lead_after = |&order: &Order| {
    ///             let mut battle = ask.view.imagine(ask.seed);
    ///             battle.step(you.pair(order, ask.view.foe_legal().first())).expect("both are legal");
    ///             i32::from(battle.view(you).hp(you)) - i32::from(battle.view(you).hp(you.foe()))
    ///         };
    ///         let best = ask.legal.iter().max_by_key(lead_after).unwrap_or(Order::Trainer);
    ///         Ok(Decision::new(best).because("It leaves me furthest ahead"))
    ///     }
    /// }
    ///
    /// assert!(spar_free_fight(&mut Greedy, Rival::Random, RuleSet::ORIGINAL, 100, 1).score() > 0.5);
    /// ```
    pub fn imagine(&self, seed: u64) -> Battle<G> {
        let mut battle = Battle { setup: self.setup.clone(), state: *self.state, dice: Dice::new(seed) };
        let first_hidden = if self.lining_up { 0 } else { G::active_slot(self.state, self.foe()) + 1 };
        let guess = |bench: &mut [u16]| battle.dice.shuffle(bench);
        G::hide_lineup(&mut battle.setup, &mut battle.state, self.foe(), first_hidden, guess);
        battle
    }
}
