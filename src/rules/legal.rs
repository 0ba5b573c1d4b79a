//! Sets of choices, as bits.

use std::{fmt, marker::PhantomData};

/// The most choices that any game lists.
pub(crate) const MAX_CHOICES: usize = 13;

/// A game's choices: few enough to list.
pub trait Listed: Copy + Eq + fmt::Debug + fmt::Display + Send + Sync + 'static {
    const ALL: &'static [Self];
    const PASS: Self;

    /// The place in `ALL`; `MAX_CHOICES` for a value that names nothing, such as a ninth move.
    fn index(self) -> usize;
}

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
        self.bits.count_ones()
    }

    /// The choices, in a fixed order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = C> + Clone {
        let rests =
            std::iter::successors(Some(self.bits), |bits| Some(bits & (bits - 1)).filter(|&rest| rest != 0));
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
        // A fixed number of steps, because a loop of random length is mispredicted every time.
        let steps = 0..C::ALL.len() as u32 - 2;
        let rest = steps.fold(self.bits, |bits, step| bits & bits.wrapping_sub(u16::from(step < n)));
        C::ALL[rest.trailing_zeros() as usize]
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
