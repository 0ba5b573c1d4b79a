//! How one Free Fight scrapper fares against another, for choosing a line-up.

use crate::rules::{
    Battle, FreeFight, Outcome, Setup, Side, TEAM_SIZE,
    free_fight::{Aim, RuleSet, Scrapper},
};

/// A winner with less than this percentage of its HP left has only scraped through.
const CLOSE_PERCENT: u32 = 20;
/// Two that haven't settled it by then hardly hurt each other.
const LONGEST: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Wins,
    Close,
    Loses,
}

/// Both lead, and attack on every turn, with power when they can. They go for each other, or for the trainers
/// under rules in which a knock-out costs nothing.
pub(crate) fn duel(rules: &RuleSet, mine: &Scrapper, theirs: &Scrapper) -> Verdict {
    let aim = if rules.backlash > 0 { Aim::Scrapper } else { Aim::Trainer };
    let teams = [mine, theirs].map(|scrapper| vec![scrapper.clone(); TEAM_SIZE]);
    let mut battle = Battle::<FreeFight>::new(Setup::new(*rules, teams), 0);
    for _ in 0..LONGEST {
        let orders = Side::BOTH.map(|side| aim.order(battle.legal(side).contains(aim.order(true))));
        if battle.step(orders).is_err() || battle.state.corners.iter().any(|corner| corner.team[0] == 0) {
            break;
        }
    }
    let (left, full) = match aim {
        Aim::Scrapper => {
            (battle.state.corners.map(|corner| corner.team[0]), [mine, theirs].map(|one| rules.full_hp(one)))
        }
        _ => (battle.state.corners.map(|corner| corner.hp), [rules.trainer_hp; 2]),
    };
    let has_won = |side: Side| left[side.foe()] == 0 || battle.outcome() == Some(Outcome::Win(side));
    let is_clear = |side: Side| has_won(side) && u32::from(left[side]) * 100 >= u32::from(full[side]) * CLOSE_PERCENT;
    match Side::BOTH.map(is_clear) {
        [true, false] => Verdict::Wins,
        [false, true] => Verdict::Loses,
        _ => Verdict::Close,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::FileFormat;

    #[test]
    fn a_duel_is_the_same_from_either_side_and_the_stronger_wins() {
        let pool = FreeFight::builtin_pool();
        for rules in RuleSet::BUILT_IN {
            for (one, other) in pool.iter().zip(pool.iter().skip(7)) {
                assert_eq!(duel(&rules, one, other) == Verdict::Wins, duel(&rules, other, one) == Verdict::Loses);
            }
            let mut strong = pool[0].clone();
            strong.basic.damage *= 20;
            strong.power.damage *= 20;
            strong.speed += 1;
            assert_eq!(duel(&rules, &strong, &pool[0]), Verdict::Wins);
        }
    }
}
