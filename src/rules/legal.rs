//! Sets of choices, as bits.

use std::{fmt, marker::PhantomData};

use serde::{Serialize, de::DeserializeOwned};

/// The most choices that any game lists.
pub(crate) const MAX_CHOICES: usize = 13;

/// A game's choices: few enough to list.
pub trait Listed: Copy + Eq + fmt::Debug + fmt::Display + Serialize + DeserializeOwned + Send + Sync + 'static {
    const ALL: &'static [Self];
    const PASS: Self;

    /// The place in `ALL`; `MAX_CHOICES` for a value that names nothing, such as a ninth move.
    fn index(self) -> usize;

    /// The choice at this place in `ALL`.
    fn at(index: usize) -> Self {
        Self::ALL[index]
    }
}

/// For each byte, how many bits are set, and their places in four bits each, lowest first. Looking
/// these up spares a random choice both a loop and a count, for which a portable build has no instruction.
static SET_BITS: [(u32, u32); 256] = {
    let mut table = [(0, 0); 256];
    let mut byte = 1_usize;
    while byte < 256 {
        let (count, places) = table[byte & (byte - 1)];
        table[byte] = (count + 1, places << 4 | byte.trailing_zeros());
        byte += 1;
    }
    table
};

/// The choices that a side may make now. There is always at least one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Legal<C> {
    bits: u16,
    choices: PhantomData<C>,
}

impl<C: Listed> Legal<C> {
    /// Bit n stands for `C::ALL[n]`. With no bit set, the side passes.
    #[inline]
    pub(crate) fn from_bits(bits: u16) -> Self {
        Self { bits: if bits == 0 { 1 << C::PASS.index() } else { bits }, choices: PhantomData }
    }

    /// Whether `choice` is allowed.
    #[inline]
    pub fn contains(self, choice: C) -> bool {
        self.bits >> choice.index() & 1 == 1
    }

    /// How many choices there are.
    #[inline]
    pub fn count(self) -> u32 {
        let [(low, _), (high, _)] = self.set_bits();
        low + high
    }

    /// The choices, in a fixed order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = C> + Clone {
        let rests = std::iter::successors(Some(self.bits), |bits| Some(bits & (bits - 1)).filter(|&rest| rest != 0));
        rests.map(|bits| C::ALL[bits.trailing_zeros() as usize])
    }

    /// The first choice in that order.
    #[inline]
    pub fn first(self) -> C {
        C::ALL[self.bits.trailing_zeros() as usize]
    }

    /// The nth choice, for `n < count()`.
    #[inline]
    pub(crate) fn nth(self, n: u32) -> C {
        let [(count, low), (_, high)] = self.set_bits();
        let later = if C::ALL.len() > 8 { u64::from(high | 0x8888_8888) << (4 * count) } else { 0 };
        let places = u64::from(low) | later;
        C::at((places >> (4 * n)) as usize & 0xF)
    }

    #[inline]
    fn set_bits(self) -> [(u32, u32); 2] {
        let [low, high] = self.bits.to_le_bytes().map(usize::from);
        [SET_BITS[low], if C::ALL.len() > 8 { SET_BITS[high] } else { (0, 0) }]
    }

    /// Whether passing is all there is, in which case nobody is asked.
    #[inline]
    pub(crate) fn must_pass(self) -> bool {
        self.contains(C::PASS)
    }
}

impl<C: Listed> fmt::Debug for Legal<C> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

/// The choices as files write them, separated by commas.
impl<C: Listed> fmt::Display for Legal<C> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.iter().map(|choice| choice.to_string()).collect::<Vec<_>>().join(", "))
    }
}
