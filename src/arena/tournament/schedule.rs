//! The numbering of a round robin's battles, for people and their spreadsheets.
//! The dice of tournaments from before version 0.2 depend on it.

/// Round by round. Two rounds share a deal, and the second has the sides exchanged.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Schedule {
    pairings: Vec<[usize; 2]>,
    /// For each bot, the place of its pairing with each bot before it.
    places: Vec<Vec<u64>>,
    pub(crate) deals: u64,
}

impl Schedule {
    /// An odd number of `battles` a pairing is rounded up, so that every deal is played from both sides.
    pub(crate) fn new(bots: usize, battles: u64) -> Self {
        let mut pairings: Vec<_> = (0..bots).flat_map(|second| (0..second).map(move |first| [first, second])).collect();
        // Pairings with the same sum share no bot, so those that follow each other can be played at once.
        pairings.sort_by_key(|[first, second]| (first + second) % bots);
        let mut places: Vec<_> = (0..bots).map(|second| vec![0; second]).collect();
        for (place, &[first, second]) in (0..).zip(&pairings) {
            places[second][first] = place;
        }
        Self { pairings, places, deals: battles.div_ceil(2) }
    }

    pub(in crate::arena) fn pairings(&self) -> &[[usize; 2]] {
        &self.pairings
    }

    pub(crate) fn battles(&self) -> u64 {
        2 * self.deals * self.pairings.len() as u64
    }

    /// That of the battle on `deal` with these bots on sides a and b.
    pub(crate) fn number(&self, deal: u64, [a, b]: [usize; 2]) -> u64 {
        let round = 2 * deal + u64::from(a > b);
        round * self.pairings.len() as u64 + self.places[a.max(b)][a.min(b)]
    }

    pub(crate) fn deal(&self, number: u64) -> u64 {
        number / self.pairings.len() as u64 / 2
    }
}
