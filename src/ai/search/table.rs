//! A map for positions, whose keys are numbers that the search makes itself.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

pub(in crate::ai) type Table<K, V> = HashMap<K, V, BuildHasherDefault<KeyHasher>>;

/// One folded multiplication a word. The standard hasher would cost more than the turn that it saves.
#[derive(Default)]
pub(in crate::ai) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9E37_79B9_7F4A_7C15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
