//! Greets, asks and informs the agent in one seat. The arena, the window and Python all drive their agents
//! through this, which is why a seed gives the same battle in each.

use super::{Agent, Ask, Decision};
use crate::rules::{Fault, FaultKind, Game, Lineup, Listed, Outcome, Setup, Side, Stream, View};

/// One seat at one point of a battle. It does no I/O and never waits, so its caller chooses where the agent runs.
#[derive(Clone, Copy)]
pub(crate) struct SeatDriver<'a, G: Game> {
    pub(crate) setup: &'a Setup<G>,
    pub(crate) state: &'a G::State,
    pub(crate) side: Side,
    /// The battle's. The agent gets only seeds that are derived from it.
    pub(crate) seed: u64,
    /// How many pairs of choices have been played.
    pub(crate) rows: u32,
}

impl<'a, G: Game> SeatDriver<'a, G> {
    /// Tells `agent` that the battle begins.
    #[inline]
    pub(crate) fn greet(self, agent: &mut (impl Agent<G> + ?Sized)) -> Result<(), Fault> {
        agent.start(self.opening_view(), Stream::Greeting(self.side).of(self.seed))
    }

    /// Whether the game has line-ups, and it isn't too late for one.
    #[inline]
    pub(crate) fn can_line_up(self) -> bool {
        G::SECRET_LINEUP && G::turn(self.state) == 0
    }

    #[inline(always)]
    pub(crate) fn ask_lineup(self, agent: &mut (impl Agent<G> + ?Sized)) -> Result<Lineup, Fault> {
        agent.order_team(self.opening_view(), Stream::Lineup(self.side).of(self.seed))
    }

    /// The pass of a seat that has no other choice. Nobody is asked for it.
    #[inline(always)]
    pub(crate) fn forced_pass(self) -> Option<Decision<G>> {
        self.view().legal().must_pass().then(|| Decision::new(G::Choice::PASS))
    }

    /// A legal choice. An illegal one is the agent's fault.
    #[inline(always)]
    pub(crate) fn ask_choice(self, agent: &mut (impl Agent<G> + ?Sized)) -> Result<Decision<G>, Fault> {
        let view = self.view();
        let legal = view.legal();
        if legal.must_pass() {
            return Ok(Decision::new(G::Choice::PASS));
        }
        let seed = Stream::Decision(self.side, self.rows).of(self.seed);
        let decision = agent.choose(&Ask { view, legal, seed })?;
        if legal.contains(decision.choice) { Ok(decision) } else { Err(illegal(decision.choice)) }
    }

    /// Shows `agent` both choices, before they are played.
    #[inline(always)]
    pub(crate) fn observe(self, agent: &mut (impl Agent<G> + ?Sized), choices: [G::Choice; 2]) {
        agent.observe(self.view(), choices);
    }

    #[inline]
    pub(crate) fn finish(self, agent: &mut (impl Agent<G> + ?Sized), outcome: Outcome) {
        agent.finish(self.side, outcome);
    }

    #[inline(always)]
    fn view(self) -> View<'a, G> {
        View::new(self.setup, self.state, self.side)
    }

    #[inline]
    fn opening_view(self) -> View<'a, G> {
        if self.can_line_up() { View::before_lineup(self.setup, self.state, self.side) } else { self.view() }
    }
}

#[cold]
fn illegal(choice: impl Listed) -> Fault {
    Fault::new(FaultKind::IllegalChoice, &choice.to_string())
}
