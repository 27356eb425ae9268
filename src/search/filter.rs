//! A Bloom filter, which lets a thread skip the lock of a table that does not have its key.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

/// The smallest filter has this many words, and each level doubles them.
const MIN_WORDS: usize = 16;

/// With these, 20 bits of a hash pick a word, and 12 are left to pick two bits in it.
const LEVELS: usize = 17;

/// The keys to a word from which a new filter goes up a level. More can be added afterwards.
const KEYS_PER_WORD: usize = 12;
const ADDED_PER_WORD: usize = 4;

/// A superset of the hashes in a table. Only the thread that has locked the table changes it.
#[derive(Default)]
pub(crate) struct Filter {
    /// An outgrown level stays, since other threads may be reading it.
    levels: [OnceLock<Box<[AtomicU64]>>; LEVELS],
    level: AtomicUsize,
}

/// The word for a hash, among `words` of them, and its bits there.
#[inline]
fn bits_of(hash: u32, words: usize) -> (usize, u64) {
    (
        hash as usize & (words - 1),
        1 << (hash >> 26) | 1 << (hash >> 20 & 63),
    )
}

impl Filter {
    pub(super) fn many(count: usize) -> Vec<Filter> {
        (0..count).map(|_| Filter::default()).collect()
    }

    /// The word for a hash, and its bits there, once the filter has been filled.
    #[inline]
    fn word(&self, hash: u32) -> Option<(&AtomicU64, u64)> {
        let words = self.levels[self.level.load(Relaxed)].get()?;
        let (at, bits) = bits_of(hash, words.len());
        Some((&words[at], bits))
    }

    #[inline]
    pub(super) fn may_have(&self, hash: u32) -> bool {
        self.word(hash)
            .is_none_or(|(word, bits)| word.load(Relaxed) & bits == bits)
    }

    pub(super) fn add(&self, hash: u32) {
        if let Some((word, bits)) = self.word(hash) {
            word.store(word.load(Relaxed) | bits, Relaxed);
        }
    }

    /// Makes it the filter of just these `len` hashes, and gives the number that may be added.
    #[cold]
    pub(super) fn refill(&self, len: usize, hashes: &mut dyn Iterator<Item = u32>) -> usize {
        let is_too_small = |&level: &usize| (MIN_WORDS << level) * KEYS_PER_WORD < len;
        let level = (0..LEVELS - 1).take_while(is_too_small).count();
        let mut filled = vec![0; MIN_WORDS << level];
        for hash in hashes {
            let (at, bits) = bits_of(hash, filled.len());
            filled[at] |= bits;
        }
        let copy = || filled.iter().map(|&bits| AtomicU64::new(bits)).collect();
        for (word, &bits) in self.levels[level].get_or_init(copy).iter().zip(&filled) {
            word.store(bits, Relaxed);
        }
        self.level.store(level, Relaxed);
        (filled.len() * KEYS_PER_WORD).saturating_sub(len) + filled.len() * ADDED_PER_WORD
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::fixed_hash;

    #[test]
    fn a_filter_has_all_its_hashes_and_few_others() {
        let (filter, hash) = (Filter::default(), |key: usize| fixed_hash(&key) as u32);
        assert!(filter.may_have(hash(0)));
        for len in [0, 192, 193, 5000, 100] {
            let end = len + filter.refill(len, &mut (0..len).map(hash));
            (len..end).for_each(|key| filter.add(hash(key)));
            assert!((0..end).all(|key| filter.may_have(hash(key))));
            let false_hits = (end..end + 1000).filter(|&key| filter.may_have(hash(key)));
            assert!(false_hits.count() < 250);
        }
    }
}
