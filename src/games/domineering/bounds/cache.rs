//! A direct-mapped cache of the leads of strips.

use prefetch_index::prefetch_index;

use super::leads::Leads;
use super::strips::Strip;

/// A cache starts with 2 to this power entries.
const FIRST_BITS: u32 = 12;

pub(super) struct Cache {
    /// The complement of a strip, and its leads. A strip has a spare column, so zeros are no entry.
    entries: Vec<(Strip, [i16; 4])>,
    bits: u32,
    most_bits: u32,
    /// Since the cache last grew.
    insertions: usize,
}

impl Cache {
    /// One that grows to 2 to the power `most_bits` entries, of 16 bytes each.
    pub(super) fn new(most_bits: u32) -> Cache {
        Cache {
            entries: vec![(0, [0; 4]); 1 << FIRST_BITS],
            bits: FIRST_BITS,
            most_bits,
            insertions: 0,
        }
    }

    #[inline(always)]
    fn place(&self, key: Strip) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.bits)) as usize
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, strip: Strip) {
        prefetch_index(&self.entries, self.place(!strip));
    }

    #[inline(always)]
    pub(super) fn get(&self, strip: Strip) -> Option<Leads> {
        let (key, leads) = &self.entries[self.place(!strip)];
        (*key == !strip).then(|| Leads::unpacked(leads))
    }

    pub(super) fn insert(&mut self, strip: Strip, leads: Leads) {
        self.insertions += 1;
        if self.bits < self.most_bits && self.insertions > self.entries.len() / 2 {
            self.grow();
        }
        let place = self.place(!strip);
        self.entries[place] = (!strip, leads.packed());
    }

    /// Places come from the top bits of a hash, so each entry moves up, to a place that is clear.
    #[cold]
    fn grow(&mut self) {
        let len = self.entries.len();
        (self.bits, self.insertions) = (self.bits + 1, 0);
        self.entries.resize(2 * len, (0, [0; 4]));
        for old in (0..len).rev() {
            let entry = std::mem::take(&mut self.entries[old]);
            if entry.0 != 0 {
                let place = self.place(entry.0);
                self.entries[place] = entry;
            }
        }
    }
}
