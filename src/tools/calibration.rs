//! The favourite's real score, by the chance that the coach gave it.

use crate::{
    ai::{Ai, Briefing, Budget, BuiltinAis},
    arena::{BotProtocol, play},
    coach::Analysis,
    data::Matchup,
    rules::{Classic, FreeFight, Side, Stream, free_fight::RuleSet},
};

pub(super) fn report() {
    for rules in RuleSet::BUILT_IN {
        calibration::<FreeFight>(rules.id(), rules);
    }
    calibration::<Classic>("classic", Default::default());
}

fn calibration<G: BuiltinAis + BotProtocol>(name: &str, rules: G::Rules) {
    let dealer = Matchup::<G>::new(rules).dealer();
    let [mut a, mut b] = [(); 2].map(|()| G::agent(Ai::Master(Budget::Work(1)), &Briefing::default()).unwrap());
    let mut bands = [(0.0, 0.0, 0.0); 5];
    for seed in 0..400 {
        let record = play(dealer.deal(seed), [a.as_mut(), b.as_mut()], Default::default(), seed).unwrap();
        let outcome = record.ending().unwrap().outcome();
        for row in (seed as usize % 8..record.rows.len()).step_by(8) {
            let chance = Analysis::of(&record.battle_at(row), Stream::Coach(row as u32).of(seed)).win_chance;
            let (favourite, chance) = if chance >= 0.5 { (Side::A, chance) } else { (Side::B, 1.0 - chance) };
            let (count, said, scored) = &mut bands[((10.0 * chance) as usize).min(9) - 5];
            *count += 1.0;
            *said += chance;
            *scored += outcome.score(favourite);
        }
    }
    for (count, said, scored) in bands {
        println!("{name}: {count} positions, said {:.0}%, scored {:.0}%", 100.0 * said / count, 100.0 * scored / count);
    }
}
