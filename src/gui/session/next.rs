//! What may follow a battle.

use super::{
    plan::{Mode, Purpose},
    state::Session,
};
use crate::{
    ai::Ai,
    data::Seat,
    rules::{Ending, Game, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// The next battle of a series or an exhibition, dealt anew.
    Deal,
    NonStop,
    Rematch,
    SwapTeams,
    /// The same seats, under rules that make a double knock-out rare.
    CalmerRules,
    AgainstImproved,
    /// Back to the Career's run.
    Onward,
    Debrief,
    Review,
    Menu,
}

impl<G: Game> Session<G> {
    /// The likeliest comes first.
    pub(crate) fn offers(&self) -> Vec<Next> {
        let plan = &self.plan;
        if self.is_career() {
            return vec![Next::Onward, Next::Review];
        }
        // The rest depends on how the room stands.
        if self.is_online() {
            return vec![Next::Review, Next::Menu];
        }
        let mut offers = match (&plan.purpose, plan.matchup.challenge) {
            (Purpose::Showcase, _) if plan.seats[Side::B] == Seat::Ai(Ai::Simple) => {
                vec![Next::AgainstImproved, Next::Debrief]
            }
            (Purpose::Showcase, _) => vec![Next::Debrief],
            // A rematch would pass for another try at a Career's bout.
            (Purpose::Practice, _) if matches!(plan.seats[Side::B], Seat::Rival(_)) => Vec::new(),
            (_, Some(_)) => vec![Next::Rematch, Next::Debrief],
            _ if self.series_goes_on() => vec![Next::Deal],
            _ if plan.matchup.teams.iter().any(Option::is_none) => vec![Next::Rematch, Next::SwapTeams, Next::Deal],
            _ => vec![Next::Rematch, Next::SwapTeams],
        };
        if self.mode() == Mode::Exhibition && self.is_contest() {
            offers.push(Next::NonStop);
        }
        let both_fell = self.result.is_some_and(|result| result.ending == Ending::DoubleKnockOut);
        if both_fell && !self.series_goes_on() && G::calmer_rules(&plan.matchup.rules).is_some() {
            offers.push(Next::CalmerRules);
        }
        offers.extend([Next::Review, Next::Menu]);
        offers
    }
}
