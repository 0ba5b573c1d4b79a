//! Random Free Fight battles under the original rules and nothing else: no events, agents, rule
//! sets or totals. It shows what all of those cost the real engine.

use rand::{RngCore, SeedableRng, rngs::SmallRng};

#[derive(Clone, Copy)]
struct Scrapper {
    hp: i32,
    basic: i32,
    power: i32,
    cost: i32,
}

struct Trainer {
    hp: i32,
    rage: i32,
    team: [Scrapper; 6],
    fainted: usize,
    wounds: i32,
}

const AT_TRAINER: usize = 0;
const AT_SCRAPPER: usize = 1;
const DEFEND: usize = 2;
const PASS: usize = 3;

/// Plays `battles` and returns their turns.
pub fn turns(battles: u64) -> anyhow::Result<u64> {
    let entries: Vec<serde_json::Value> = serde_json::from_str(include_str!("../../../resources/cast/roster.json"))?;
    let scrapper = |entry: &serde_json::Value| {
        let figure = |path| entry.pointer(path)?.as_i64().map(|figure| figure as i32);
        Some(Scrapper {
            hp: figure("/stats/hp")?,
            basic: figure("/basic-attack/damage")?,
            power: figure("/power-attack/damage")?,
            cost: figure("/power-attack/cost")?,
        })
    };
    let roster: Vec<_> = entries.iter().filter_map(scrapper).collect();
    let mut rng = SmallRng::seed_from_u64(1);
    Ok((0..battles).map(|_| battle(&roster, &mut rng)).sum())
}

fn below(rng: &mut SmallRng, limit: usize) -> usize {
    ((u64::from(rng.next_u32()) * limit as u64) >> 32) as usize
}

fn battle(roster: &[Scrapper], rng: &mut SmallRng) -> u64 {
    let mut trainer = || {
        let team = std::array::from_fn(|_| roster[below(rng, roster.len())]);
        Trainer { hp: 500, rage: 0, team, fainted: 0, wounds: 0 }
    };
    let mut a = trainer();
    let mut b = trainer();
    let mut turn = 0;
    while a.hp > 0 && b.hp > 0 && a.fainted + b.fainted < 12 && turn < 200 {
        let order_a = a.order(&b, rng);
        let order_b = b.order(&a, rng);
        b.suffer(order_a, order_b.0);
        a.suffer(order_b, order_a.0);
        turn += 1;
    }
    turn
}

impl Trainer {
    /// A random legal aim and its damage, paid for.
    fn order(&mut self, foe: &Self, rng: &mut SmallRng) -> (usize, i32) {
        let Some(scrapper) = self.team.get(self.fainted) else { return (PASS, 0) };
        let (aims, powered_aims) = if foe.fainted < 6 { (3, 2) } else { (1, 1) };
        let pick = below(rng, aims + powered_aims * usize::from(self.rage >= scrapper.cost));
        if pick < aims {
            (pick, scrapper.basic)
        } else {
            self.rage -= scrapper.cost;
            (pick - aims, scrapper.power)
        }
    }

    /// Takes the foe's order, then ends the turn.
    fn suffer(&mut self, (aim, damage): (usize, i32), own_aim: usize) {
        let defending = own_aim == DEFEND;
        match aim {
            AT_TRAINER => self.hp -= if defending { damage / 4 } else { damage },
            AT_SCRAPPER => self.wounds += if defending { damage * 3 / 4 } else { damage },
            DEFEND if defending => self.wounds -= self.wounds / 10,
            DEFEND if own_aim == AT_TRAINER => self.wounds += damage / 2,
            _ => {}
        }
        self.rage += 1;
        if self.team.get(self.fainted).is_some_and(|scrapper| self.wounds >= scrapper.hp) {
            self.fainted += 1;
            self.wounds = 0;
            self.rage += 1;
        }
    }
}
