//! How each scrapper would fare against each of the foe's, if both stayed in and attacked.

use super::{
    form::Form,
    lanes::{Lanes, larger},
};
use crate::rules::{
    Classic, Setup, Side, TEAM_SIZE,
    classic::{
        Category, Effect, MOVE_SLOTS, Move, Set, Stages, Stat, State,
        damage::{Blow, Combatant},
    },
};

const TYPICAL_ROLL: u8 = 92;
/// A duel that would last longer than this is a stand-off.
const LONGEST: f32 = 8.0;

/// What stays the same through one search. Damage is a share of the target's full HP.
pub(super) struct Arsenal {
    /// By side, user, target and move, with no stages.
    pub(super) damage: [[[[f32; MOVE_SLOTS]; TEAM_SIZE]; TEAM_SIZE]; 2],
    /// The best damage a turn: by attacking side, physical then special, a's place, and b's place.
    best: [[[Lanes; TEAM_SIZE]; 2]; 2],
    pub(super) full_hp: [[u32; TEAM_SIZE]; 2],
    pub(super) one_hp: [Lanes; 2],
    pub(super) speed: [Lanes; 2],
}

fn expected_damage(user: &Set, target: &Set, attack: &Move) -> f32 {
    if !attack.is_attack() {
        return 0.0;
    }
    let fresh = |set| Combatant { set, stages: Stages::default(), condition: None };
    let damage = Blow::new(fresh(user), fresh(target), attack, false, false).damage(TYPICAL_ROLL);
    damage as f32 / f32::from(target.stats.hp)
}

/// The share of a move's damage that it deals a turn, over time.
pub(super) fn reliability(attack: &Move) -> f32 {
    let accuracy = attack.accuracy.map_or(1.0, |percent| f32::from(percent) / 100.0);
    if attack.has(Effect::Recharge) { 0.6 * accuracy } else { accuracy }
}

/// Rounds a small positive figure up. `f32::ceil` is a library call on x86-64, and this is two additions.
#[inline]
fn whole(turns: f32) -> f32 {
    const NO_FRACTIONS: f32 = (1 << 23) as f32;
    (turns + 0.499 + NO_FRACTIONS) - NO_FRACTIONS
}

impl Arsenal {
    pub(super) fn new(setup: &Setup<Classic>, state: &State) -> Self {
        let mut damage = [[[[0.0; MOVE_SLOTS]; TEAM_SIZE]; TEAM_SIZE]; 2];
        let mut best = [[[Lanes::default(); TEAM_SIZE]; 2]; 2];
        let mut full_hp = [[0; TEAM_SIZE]; 2];
        let mut one_hp = [Lanes::default(); 2];
        let mut speed = [Lanes::default(); 2];
        for side in Side::BOTH {
            for (place, user) in setup.team(side).enumerate() {
                full_hp[side][place] = user.stats.hp.into();
                one_hp[side][place] = 1.0 / f32::from(user.stats.hp);
                speed[side][place] = f32::from(user.stats[Stat::Speed]);
                let pp = state.squads[side].team[place].pp;
                for (slot, attack) in user.moves().iter().enumerate().filter(|&(slot, _)| pp[slot] > 0) {
                    for (foe_place, target) in setup.team(side.foe()).enumerate() {
                        let share = expected_damage(user, target, attack);
                        damage[side][place][foe_place][slot] = share;
                        let [a, b] = side.pair(place, foe_place);
                        let best = &mut best[side][usize::from(attack.category == Category::Special)][a][b];
                        *best = best.max(share * reliability(attack));
                    }
                }
            }
        }
        Self { damage, best, full_hp, one_hp, speed }
    }

    /// Side a's scrapper in `place` against each of b's: the winner's HP at the end, negative if it is b's.
    #[inline]
    pub(super) fn duels(&self, [a, b]: &[Form; 2], place: usize) -> Lanes {
        let [[a_physical, a_special], [b_physical, b_special]] = &self.best;
        let a_physical = &a_physical[place];
        let a_special = &a_special[place];
        let b_physical = &b_physical[place];
        let b_special = &b_special[place];
        let mut margins = Lanes::default();
        for (foe, margin) in margins.iter_mut().enumerate() {
            let dealt = b.drain[foe]
                + larger(
                    a_physical[foe] * a.offence[0][place] * b.exposure[0][foe],
                    a_special[foe] * a.offence[1][place] * b.exposure[1][foe],
                );
            let taken = a.drain[place]
                + larger(
                    b_physical[foe] * b.offence[0][foe] * a.exposure[0][place],
                    b_special[foe] * b.offence[1][foe] * a.exposure[1][place],
                );
            let hits = |hp: f32, damage: f32| whole(hp / larger(damage, hp / LONGEST + 1e-6));
            let a_first =
                0.5 + 0.5 * (f32::from(a.speed[place] > b.speed[foe]) - f32::from(a.speed[place] < b.speed[foe]));
            // The attacks that each suffers before it lands its last.
            let a_suffers = larger(hits(b.hp[foe], dealt) + a.delay[place] - b.delay[foe] - a_first, 0.0);
            let b_suffers = larger(hits(a.hp[place], taken) + b.delay[foe] - a.delay[place] - (1.0 - a_first), 0.0);
            *margin = larger(a.hp[place] - a_suffers * taken, 0.0) - larger(b.hp[foe] - b_suffers * dealt, 0.0);
        }
        margins
    }
}
