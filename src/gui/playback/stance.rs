//! How one corner looks, whatever cue is playing.

use super::cue::Cues;
use crate::{
    gui::art::ScrapperArt,
    rules::{Game, Setup, Side},
};

/// A scrapper looks tired below this percentage of its HP.
const TIRED_PERCENT: u32 = 30;

#[derive(Clone, Copy, Default)]
pub(crate) struct Stance {
    pub(crate) scrapper: Option<ScrapperArt>,
    /// That scrapper's place in its team.
    pub(crate) slot: usize,
    pub(crate) guarding: bool,
    pub(crate) aura: Option<&'static str>,
    pub(crate) tired: bool,
    /// The scrapper has no HP left, though it may not have fallen yet.
    pub(crate) out: bool,
    /// The side has nothing left to fight with, though the end may not have been called yet.
    pub(crate) beaten: bool,
}

impl Stance {
    pub(crate) fn is_asleep(self) -> bool {
        self.aura == Some("sleep")
    }

    /// Puts the side's active scrapper in the ring, if it has one that can stand.
    pub(super) fn send_out<G: Game>(&mut self, setup: &Setup<G>, state: &G::State, side: Side) {
        self.slot = G::active_slot(state, side);
        let can_stand = self.slot < setup.team_size(side) && G::member_hp(state, side, self.slot) > 0;
        self.scrapper = can_stand.then(|| ScrapperArt::of::<G>(setup.member(side, self.slot)));
    }

    /// Takes on the health and the condition that `state` gives it.
    pub(super) fn follow<G: Cues>(&mut self, setup: &Setup<G>, state: &G::State, side: Side) {
        let hp = self.scrapper.map(|_| G::member_hp(state, side, self.slot));
        self.tired = hp.is_some_and(|hp| is_tired(hp, setup.full_hp(side, self.slot)));
        self.out = hp == Some(0);
        self.beaten = G::health(setup, state, side) <= 0.0;
        self.aura = G::aura(state, side);
    }
}

fn is_tired(hp: u16, max_hp: u16) -> bool {
    u32::from(hp) * 100 < u32::from(max_hp) * TIRED_PERCENT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        data::FileFormat,
        rules::{Engine, FreeFight},
    };

    #[test]
    fn it_is_tired_below_thirty_percent_and_beaten_once_its_trainer_has_no_hp() {
        let mut member = FreeFight::builtin_pool()[0].clone();
        member.hp = 200;
        let setup = Setup::<FreeFight>::new(Default::default(), [vec![member.clone(); 6], vec![member; 6]]);
        let mut state = FreeFight::start(&setup);
        let mut stance = Stance::default();
        stance.send_out(&setup, &state, Side::B);
        let mut look = |scrapper_hp, trainer_hp| {
            state.corners[Side::B].team[0] = scrapper_hp;
            state.corners[Side::B].hp = trainer_hp;
            stance.follow(&setup, &state, Side::B);
            (stance.tired, stance.beaten)
        };
        assert_eq!(look(60, 1), (false, false));
        assert_eq!(look(59, 1), (true, false));
        assert_eq!(look(200, 0), (false, true));
    }
}
