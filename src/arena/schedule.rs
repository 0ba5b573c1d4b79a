//! Who meets whom in each battle of a round robin. Stored results depend on it.

/// Round by round, so that a tournament cut short has treated all bots alike. Two rounds share a deal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Schedule {
    pairings: Vec<[usize; 2]>,
    rounds: u64,
}

impl Schedule {
    pub(super) fn new(bots: usize, rounds: u64) -> Self {
        let mut pairings: Vec<_> = (0..bots).flat_map(|second| (0..second).map(move |first| [first, second])).collect();
        // Pairings with the same sum share no bot, so battles played at once seldom need two processes of one.
        pairings.sort_by_key(|[first, second]| (first + second) % bots);
        Self { pairings, rounds }
    }

    pub(crate) fn battles(&self) -> u64 {
        self.rounds * self.battles_a_round()
    }

    fn battles_a_round(&self) -> u64 {
        self.pairings.len() as u64
    }

    /// The places of the bots on sides a and b.
    pub(crate) fn seats(&self, number: u64) -> [usize; 2] {
        let mut seats = self.pairings[(number % self.battles_a_round()) as usize];
        seats.rotate_left((number / self.battles_a_round() % 2) as usize);
        seats
    }

    pub(crate) fn deal(&self, number: u64) -> u64 {
        number / self.battles_a_round() / 2
    }
}
