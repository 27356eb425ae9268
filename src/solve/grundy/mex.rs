//! The nim value of a position from those of all its options.

use super::knowledge::Knowledge;
use super::search::{BATCH_SIZE, NimberSearch, take_nimbers};
use crate::search::{Attempt, Line, Options, Position, SplitMode};
use crate::{Nimber, Player};

/// The nimbers that have a flag each.
const SMALL: usize = 128;

/// The most options of a batch. The budget is checked only between batches.
const MOST_OPTIONS: usize = 256;

impl NimberSearch<'_, '_> {
    pub(super) fn mex(&mut self, part: &Position, line: Line<'_, Position>) -> Attempt<Knowledge> {
        let (base, first) = (self.stack.len(), self.sums.len());
        // A flag for each small nimber, and a list of the others.
        let (mut small, mut large) = ([false; SMALL], Vec::new());
        let mut options = part.get().options(Player::Left, SplitMode::Impartial);
        let mut has_more = true;
        while has_more {
            has_more = self.push_batch(&mut options)?;
            self.add_parts(base, line)?;
            for &nimber in &self.sums[first..] {
                if nimber < SMALL as u64 {
                    small[nimber as usize] = true;
                } else {
                    large.push(Nimber::new(nimber - SMALL as u64));
                    self.meter.held += size_of::<Nimber>();
                }
            }
            self.sums.truncate(first);
        }
        let mex = match small.iter().position(|&is_option| !is_option) {
            Some(mex) => mex as u64,
            None => SMALL as u64 + Nimber::mex(large).get(),
        };
        Ok(Knowledge::exactly(mex))
    }

    /// Pushes some options, each with its sum so far, and says whether any are left.
    #[inline]
    fn push_batch(&mut self, options: &mut Options<'_>) -> Attempt<bool> {
        let (stack, first) = (&mut *self.stack, self.sums.len());
        let (full, mut heap_size) = (stack.size() + BATCH_SIZE, 0);
        let has_more = loop {
            stack.label = self.sums.len() as u32;
            let Some(size) = options.push_next(stack) else {
                break false;
            };
            self.sums.push(take_nimbers(stack));
            heap_size += size;
            if stack.size() + heap_size >= full || self.sums.len() - first == MOST_OPTIONS {
                break true;
            }
        };
        if self
            .meter
            .examine_many(self.sums.len() - first, heap_size)?
        {
            self.report()?;
        }
        Ok(has_more)
    }

    /// Takes the parts from `base` up off the stack, and adds the nim value of each to its option.
    #[inline]
    fn add_parts(&mut self, base: usize, line: Line<'_, Position>) -> Attempt<()> {
        let first = self.unsolved.len();
        let parts = &self.tables.parts;
        parts.look_up_all(self.stack, base, &mut self.found, |part, index, known| {
            let option = part.label as usize;
            match known.and_then(|known| known.nimber()) {
                Some(nimber) => self.sums[option] ^= nimber,
                None => self.unsolved.push([index, option]),
            }
            Ok(())
        })?;
        let unsolved = first..self.unsolved.len();
        for step in 0..unsolved.len() {
            let [index, option] = self.unsolved[self.meter.pick(&unsolved, step)];
            self.sums[option] ^= self.nimber_at(index, line)?;
        }
        self.unsolved.truncate(first);
        self.stack.truncate(base);
        Ok(())
    }
}
