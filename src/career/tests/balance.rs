//! Measurements of the rivals' notes and the keepsakes. `docs/career.md` has their commands and results.

use super::{
    super::{
        content::{keepsakes, roster},
        offers::opponent,
    },
    *,
};
use crate::{
    ai::Briefing,
    arena::{Bot, DEFAULT_MOVE_TIME, play},
    data::stallholders,
    rules::{Dice, TEAM_SIZE},
};

const SEED: u64 = 1;

/// Six scrappers from anywhere in the roster, against `stallholder`'s, all with three stars.
fn even_match(stallholder: &'static Stallholder, dice: &mut Dice) -> (Run, Opponent) {
    let mut entries: Vec<_> = roster().iter().collect();
    dice.shuffle(&mut entries);
    let team = entries.into_iter().take(TEAM_SIZE).map(|entry| Member::new(entry, 3)).collect();
    (Run { team, ..Run::new(code(0)) }, opponent(stallholder, Stakes::Easy, 18, false, dice))
}

/// In points out of 100.
fn score(run: &Run, opponent: &Opponent, player: &mut dyn Agent<FreeFight>, first_seed: u32, bouts: u16) -> f32 {
    let mut rival = Bot::Rival(opponent.stallholder).agent(&Briefing::default(), DEFAULT_MOVE_TIME).unwrap();
    let setup = run.matchup(opponent).dealer().deal(0);
    let points = (0..bouts).map(|bout| {
        let seed = u64::from(first_seed) + u64::from(bout);
        let record = play(setup.clone(), [player, rival.as_mut()], Default::default(), seed);
        record.ending().unwrap().outcome().score(PLAYER)
    });
    100.0 * points.sum::<f32>() / f32::from(bouts)
}

fn with_habits() -> Vec<&'static Stallholder> {
    stallholders().iter().filter(|stallholder| !stallholder.habits.is_empty()).collect()
}

#[test]
#[ignore = "a measurement"]
fn answering_a_note_is_worth_15_points() {
    const MATCHES: u16 = 2000;
    let (mut dice, mut too_small) = (Dice::new(SEED), Vec::new());
    for stallholder in with_habits() {
        let (mut ignoring, mut answering) = (0.0, 0.0);
        for _ in 0..MATCHES {
            let ((run, opponent), seed) = (even_match(stallholder, &mut dice), dice.below(u32::MAX));
            ignoring += score(&run, &opponent, &mut Improved, seed, 1) / f32::from(MATCHES);
            answering += score(&run, &opponent, &mut Reader(stallholder, Improved), seed, 1) / f32::from(MATCHES);
        }
        println!("{:12} {ignoring:5.1} {answering:5.1} {:+5.1}", stallholder.id, answering - ignoring);
        too_small.extend((answering - ignoring < 15.0).then_some(&stallholder.id));
    }
    assert!(too_small.is_empty(), "{too_small:?}");
}

/// What each keepsake adds to the score in one even match, in which both sides hold another already.
fn keepsake_gains(dice: &mut Dice) -> Vec<f32> {
    const BOUTS: u16 = 60;
    let rivals = with_habits();
    let (mut run, mut opponent) = even_match(rivals[dice.below(rivals.len() as u32) as usize], dice);
    let mut any = || &keepsakes()[dice.below(keepsakes().len() as u32) as usize];
    (run.keepsakes, opponent.keepsake) = (vec![any()], Some(any()));
    let seed = dice.below(u32::MAX);
    let without = score(&run, &opponent, &mut Improved, seed, BOUTS);
    let gain = |keepsake| {
        let run = Run { keepsakes: vec![run.keepsakes[0], keepsake], ..run.clone() };
        score(&run, &opponent, &mut Improved, seed, BOUTS) - without
    };
    keepsakes().iter().map(gain).collect()
}

#[test]
#[ignore = "a measurement"]
fn every_keepsake_helps_and_none_is_always_the_best() {
    const MATCHES: usize = 200;
    let mut dice = Dice::new(SEED);
    let matches: Vec<_> = (0..MATCHES).map(|_| keepsake_gains(&mut dice)).collect();
    let mut wrong = Vec::new();
    for (place, keepsake) in keepsakes().iter().enumerate() {
        let gain = matches.iter().map(|gains| gains[place]).sum::<f32>() / MATCHES as f32;
        let is_best = |gains: &&Vec<f32>| {
            let mut others = keepsakes().iter().zip(*gains).filter(|(other, _)| *other != keepsake);
            others.all(|(other, &gain)| other.rare != keepsake.rare || gain < gains[place])
        };
        let best = 100 * matches.iter().filter(is_best).count() / MATCHES;
        println!("{:16} {:6} {gain:+5.1} {best:3}%", keepsake.id(), if keepsake.rare { "rare" } else { "common" });
        wrong.extend((gain < 3.0 || best > 33).then_some(keepsake.id()));
    }
    assert!(wrong.is_empty(), "{wrong:?}");
}
