//! Plays two Free Fight agents against each other.

use crate::{
    ai::Agent,
    arena::play,
    data::Matchup,
    rules::{FreeFight, Side, Stream, free_fight::RuleSet},
};

/// `a`'s score, with each deal played from both sides.
pub(crate) fn score(rules: RuleSet, a: &mut dyn Agent<FreeFight>, b: &mut dyn Agent<FreeFight>, battles: u64) -> f32 {
    let scores = (0..battles).map(|number| {
        let mut setup = Matchup::new(rules).dealer().deal(number / 2);
        setup.teams.rotate_left(number as usize % 2);
        let record = play(setup, [&mut *a, &mut *b], Default::default(), Stream::Battle(number).of(1)).unwrap();
        assert_eq!(record.forfeit, None);
        record.ending().unwrap().outcome().score(Side::A)
    });
    scores.sum::<f32>() / battles as f32
}
