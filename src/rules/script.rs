//! Dice that tests script, and a step that returns its events.

use super::{Battle, Game, Roll, Side};

/// Rolls that belong together, each as the die's sides and what it shows.
pub(crate) type Rolls = &'static [(u32, u32)];

struct Script(std::vec::IntoIter<(u32, u32)>);

impl Roll for Script {
    fn roll(&mut self, sides: u32) -> u32 {
        let (expected, shown) = self.0.next().unwrap_or_else(|| panic!("an unscripted roll of {sides}"));
        assert_eq!(sides, expected, "another die was rolled");
        shown
    }
}

/// Plays legal choices with exactly these rolls, and returns every event.
#[track_caller]
pub(crate) fn play<G: Game>(battle: &mut Battle<G>, choices: [G::Choice; 2], rolls: &[Rolls]) -> Vec<G::Event> {
    assert_eq!(battle.outcome(), None);
    for side in Side::BOTH {
        assert!(battle.legal(side).contains(choices[side]), "{} is not legal for {side:?}", choices[side]);
    }
    let mut script = Script(rolls.concat().into_iter());
    let mut told = Vec::new();
    G::step(&battle.setup, &mut battle.state, choices, &mut script, &mut told);
    assert_eq!(script.0.as_slice(), [], "rolls were left over");
    told.into_iter().map(|(event, _)| event).collect()
}
