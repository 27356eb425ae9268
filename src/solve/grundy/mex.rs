//! The nim value of a position from those of all its options.

use super::knowledge::Knowledge;
use super::search::{BATCH_SIZE, NimberSearch};
use crate::search::{Attempt, Line, Position, SplitMode};
use crate::{Nimber, Player};

const SMALL: usize = 128;

impl NimberSearch<'_, '_> {
    pub(super) fn mex(&mut self, part: &Position, line: Line<'_, Position>) -> Attempt<Knowledge> {
        let (base, first) = (self.stack.len(), self.sums.len());
        // A flag for each small nimber, and a list of the others.
        let (mut small, mut large) = ([false; SMALL], Vec::new());
        let mut options = part.get().options(Player::Left, SplitMode::Impartial);
        let mut has_more = true;
        while has_more {
            let full = self.stack.size() + BATCH_SIZE;
            while has_more && self.stack.size() < full && self.sums.len() < first + BATCH_SIZE {
                match self.push_option(&mut options, self.sums.len())? {
                    Some(constant) => self.sums.push(constant),
                    None => has_more = false,
                }
            }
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
