//! The 18 types and their chart.

use serde::{Deserialize, Serialize};

/// The type of a scrapper or an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Type {
    Normal,
    Fire,
    Water,
    Electric,
    Grass,
    Ice,
    Fighting,
    Poison,
    Ground,
    Flying,
    Psychic,
    Bug,
    Rock,
    Ghost,
    Dragon,
    Dark,
    Steel,
    Fairy,
}

/// Rows attack and columns defend, both in the enum's order: `+` doubles, `-` halves, `0` does nothing.
const CHART: [&[u8; 18]; 18] = [
    b"............-0..-.", // Normal
    b".--.++.....+-.-.+.", // Fire
    b".+-.-...+...+.-...", // Water
    b"..+--...0+....-...", // Electric
    b".-+.-..-+-.-+.-.-.", // Grass
    b".--.+-..++....+.-.", // Ice
    b"+....+.-.---+0.++-", // Fighting
    b"....+..--...--..0+", // Poison
    b".+.+-..+.0.-+...+.", // Ground
    b"...-+.+....+-...-.", // Flying
    b"......++..-....0-.", // Psychic
    b".-..+.--.-+..-.+--", // Bug
    b".+...+-.-+.+....-.", // Rock
    b"0.........+..+.-..", // Ghost
    b"..............+.-0", // Dragon
    b"......-...+..+.-.-", // Dark
    b".---.+......+...-+", // Steel
    b".-....+-......++-.", // Fairy
];

static QUARTERS: [[u8; 18]; 18] = {
    let mut quarters = [[0; 18]; 18];
    let mut cell = 0;
    while cell < 18 * 18 {
        quarters[cell / 18][cell % 18] = match CHART[cell / 18][cell % 18] {
            b'0' => 0,
            b'-' => 2,
            b'+' => 8,
            _ => 4,
        };
        cell += 1;
    }
    quarters
};

impl Type {
    /// Every type.
    pub const ALL: [Self; 18] = {
        use Type::*;
        [
            Normal, Fire, Water, Electric, Grass, Ice, Fighting, Poison, Ground, Flying, Psychic, Bug, Rock, Ghost,
            Dragon, Dark, Steel, Fairy,
        ]
    };

    /// The lower-case English name that files and the bot protocol use.
    pub fn id(self) -> &'static str {
        [
            "normal", "fire", "water", "electric", "grass", "ice", "fighting", "poison", "ground", "flying", "psychic",
            "bug", "rock", "ghost", "dragon", "dark", "steel", "fairy",
        ][self as usize]
    }

    #[inline]
    pub(crate) fn against(self, target: Self) -> Effectiveness {
        Effectiveness(QUARTERS[self as usize][target as usize])
    }

    #[inline]
    pub(crate) fn against_all(self, targets: &[Self]) -> Effectiveness {
        let (Some(&first), Some(&last)) = (targets.first(), targets.last()) else {
            return Effectiveness::NEUTRAL;
        };
        // No loop, whose length would be mispredicted: a scrapper has one type or two.
        let second = std::hint::select_unpredictable(targets.len() > 1, self.against(last).0, 4);
        Effectiveness(self.against(first).0 * second / 4)
    }
}

/// A factor from the chart, in quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effectiveness(u8);

impl Effectiveness {
    pub(crate) const IMMUNE: Self = Self(0);
    pub(crate) const NEUTRAL: Self = Self(4);

    #[inline]
    pub(crate) fn scale(self, damage: u64) -> u64 {
        damage * u64::from(self.0) / 4
    }

    pub(crate) fn factor(self) -> f32 {
        f32::from(self.0) / 4.0
    }

    pub(crate) fn is_super(self) -> bool {
        self > Self::NEUTRAL
    }

    /// Resisted or immune.
    pub(crate) fn is_resisted(self) -> bool {
        self < Self::NEUTRAL
    }

    pub(crate) fn id(self) -> &'static str {
        match self.0 {
            0 => "immune",
            1..4 => "weak",
            4 => "neutral",
            5.. => "super",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Type::*, *};

    #[test]
    fn the_chart_has_the_known_number_of_each_factor() {
        let count = |quarters| QUARTERS.iter().flatten().filter(|&&cell| cell == quarters).count();
        assert_eq!([0, 2, 4, 8].map(count), [8, 61, 204, 51]);
    }

    #[test]
    fn two_types_make_one_factor() {
        let factors = [Ice, Grass, Ground, Water].map(|attack| attack.against_all(&[Dragon, Flying]).factor());
        assert_eq!(factors, [4.0, 0.25, 0.0, 0.5]);
    }
}
