//! The nim values of the heaps of a take-and-break game, one after another.
//!
//! In many such games nearly all values have the same parity under some bit mask (the sparse
//! space of Berlekamp, Conway and Guy). An option of the other parity than the sum of two common
//! heaps must include a rare heap, so those options are few; the rest are looked through only
//! until the mex is certain. The values are right whichever mask is used.

use std::ops::Range;

use crate::Player;
use crate::game::{HeapRule, Take};

/// The splits that are compared with one value at a time, in vector instructions.
const LANES: usize = 32;

/// Splits of one take that are tried before those of the next.
const CHUNK: usize = 8 * LANES;

#[derive(Default)]
pub(super) struct NimSequence {
    pub(super) values: Vec<u32>,
    /// The low byte of each value; and the same backward, at the end of a buffer that has room to grow.
    bytes: Vec<u8>,
    reversed: Vec<u8>,
    /// Options examined so far.
    pub(super) work: u64,
    /// A power of two above every value, and so above every sum of values; or 0 at first.
    width: usize,
    /// `seen[v] == n + 1` once heap `n` is known to have an option of value `v`.
    seen: Vec<u32>,
    /// Bit 0 selects the parity of the heap, and the others select bits of its value.
    mask: usize,
    /// The parity of the common heaps.
    common: bool,
    /// Each of the others, with its value.
    rare: Vec<(u32, u32)>,
}

fn parity(mask: usize, value: usize, heap: usize) -> bool {
    (mask & (value << 1 | heap & 1)).count_ones() & 1 == 1
}

/// Marks the nim sum of each split of `values.len()` into a rare heap, other than `barred`, and the
/// rest. Not inlined, so that the loop keeps all that it needs in registers.
#[inline(never)]
fn mark_rare_splits(
    rare: &[(u32, u32)],
    values: &[u32],
    barred: usize,
    seen: &mut [u32],
    stamp: u32,
) {
    for &(heap, value) in rare {
        let heap = heap as usize;
        if heap >= values.len() {
            break;
        } else if heap != barred {
            seen[(value ^ values[values.len() - heap]) as usize] = stamp;
        }
    }
}

fn splitting(rule: &HeapRule) -> impl Iterator<Item = u64> {
    let takes = rule.takes(Player::Left).iter();
    takes
        .filter(|take| take.may_leave(2))
        .map(|take| take.count)
}

impl NimSequence {
    pub(super) fn size(&self) -> usize {
        size_of::<u32>() * (self.values.capacity() + self.seen.len() + 2 * self.rare.capacity())
            + self.bytes.capacity()
            + self.reversed.len()
    }

    /// Appends the value of the next heap.
    pub(super) fn extend(&mut self, rule: &HeapRule) {
        let heap = self.values.len();
        let value = if heap == 0 { 0 } else { self.mex(rule, heap) };
        self.values.push(value as u32);
        self.bytes.push(value as u8);
        if heap == self.reversed.len() {
            self.reversed
                .splice(..0, std::iter::repeat_n(0, heap.max(1)));
        }
        let place = self.reversed.len() - 1 - heap;
        self.reversed[place] = value as u8;
        self.width = self.width.max((value + 1).next_power_of_two());
        self.seen.resize(self.width + 1, 0);
        if heap > 0 && parity(self.mask, value, heap) != self.common {
            self.rare.push((heap as u32, value as u32));
        }
    }

    fn mex(&mut self, rule: &HeapRule, heap: usize) -> usize {
        let (values, seen, stamp) = (&self.values[..], &mut self.seen[..], heap as u32 + 1);
        let takes = rule
            .takes(Player::Left)
            .iter()
            .take_while(|take| take.count <= heap as u64);
        let rest_of = |take: &Take| heap - take.count as usize;
        for take in takes.clone() {
            let rest = rest_of(take);
            if take.may_leave(rest.min(1)) {
                seen[values[rest] as usize] = stamp;
            }
            if take.may_leave(2) {
                let barred = if rule.unequal && rest % 2 == 0 {
                    rest / 2
                } else {
                    0
                };
                mark_rare_splits(&self.rare, &values[..rest], barred, seen, stamp);
                self.work += self.rare.len() as u64;
            }
            self.work += 1;
        }
        let rests = takes.filter(|take| take.may_leave(2)).map(rest_of);
        let Some(first) = rests.clone().next() else {
            return seen.iter().take_while(|&&mark| mark == stamp).count();
        };
        // A split is known by its smaller heap, which is below this end.
        let end_of = |rest: usize| rest.saturating_sub(rule.unequal.into()) / 2 + 1;
        // The first few splits have most of the values that are wanted.
        let few = end_of(first).min(self.width / 4);
        for (a, b) in values[..few]
            .iter()
            .skip(1)
            .zip(values[..first].iter().rev())
        {
            seen[(a ^ b) as usize] = stamp;
        }
        self.work += few as u64;
        for value in 0..self.width {
            if self.seen[value] == stamp {
                continue;
            } else if parity(self.mask, value, first) {
                return value;
            }
            let is_option = (1..end_of(first)).step_by(CHUNK).any(|start| {
                let mut splits = rests
                    .clone()
                    .map(|rest| (rest, start..end_of(rest).min(start + CHUNK)));
                splits.any(|(rest, smaller)| self.has_split(rest, smaller, value as u32))
            });
            if !is_option {
                return value;
            }
        }
        self.width
    }

    /// Whether `rest` splits into one of the `smaller` heaps and another, with this nim sum.
    #[inline]
    fn has_split(&mut self, rest: usize, smaller: Range<usize>, value: u32) -> bool {
        if smaller.is_empty() {
            return false;
        }
        let is_it = |heap: usize| self.values[heap] ^ self.values[rest - heap] == value;
        let larger = &self.reversed[self.reversed.len() + smaller.start - 1 - rest..];
        let (blocks, _) = self.bytes[smaller.clone()].as_chunks::<LANES>();
        let mut start = smaller.start;
        for (a, b) in blocks.iter().zip(larger.as_chunks::<LANES>().0) {
            self.work += 4;
            let has_byte = (0..LANES).fold(false, |any, at| any | (a[at] ^ b[at] == value as u8));
            if has_byte && (self.width <= 256 || (start..start + LANES).any(is_it)) {
                return true;
            }
            start += LANES;
        }
        (start..smaller.end).any(is_it)
    }

    /// Chooses the mask under which the fewest heaps so far are rare.
    pub(super) fn choose_mask(&mut self, rule: &HeapRule) {
        let Some(first) = splitting(rule).next() else {
            return;
        };
        // The Walsh-Hadamard transform of the counts gives even less odd heaps, for every mask.
        let mut excess = vec![0i64; 2 * self.width];
        for (heap, &value) in self.values.iter().enumerate() {
            excess[(value as usize) << 1 | heap & 1] += 1;
        }
        for bit in (0..excess.len().ilog2()).map(|place| 1 << place) {
            for low in (0..excess.len()).filter(|index| index & bit == 0) {
                let (a, b) = (excess[low], excess[low | bit]);
                (excess[low], excess[low | bit]) = (a + b, a - b);
            }
        }
        // The parity of a heap says something of its options only if all splits take alike.
        let alike = splitting(rule).all(|count| count % 2 == first % 2);
        let masks = (2..excess.len()).filter(|mask| alike || mask & 1 == 0);
        // A mask helps only if the common values are those that two common heaps cannot add up to.
        let common = |mask: usize| !parity(mask, 0, first as usize);
        let lead = |&mask: &usize| excess[mask] * if common(mask) { -1 } else { 1 };
        let best = masks.max_by_key(lead);
        let sparse = best.filter(|mask| 4 * lead(mask) > 3 * self.values.len() as i64);
        (self.mask, self.common) = sparse.map_or((0, false), |mask| (mask, common(mask)));
        let is_rare =
            |&heap: &usize| parity(self.mask, self.values[heap] as usize, heap) != self.common;
        self.rare = (1..self.values.len())
            .filter(is_rare)
            .map(|heap| (heap as u32, self.values[heap]))
            .collect();
    }
}
