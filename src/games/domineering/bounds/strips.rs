//! Lower bounds on strips of up to four rows, from a search of their followers.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::board::IN_STRIP;
use super::cache::Cache;
use super::leads::Leads;
use super::rank::best_first;
use crate::board::word::Word;
use crate::sort::insertion_sort_by;

/// Up to four rows, each in 16 bits. The top bit of a row is spare.
pub(super) type Strip = u64;

pub(super) const MAX_HEIGHT: usize = 4;

/// A thick strip, one of over two rows, is searched in full if it has at most so many cells.
const FULL_SEARCH_CELLS: u32 = 12;

/// In a larger one, Left keeps to so many moves.
const LEFT_MOVES: usize = 2;

/// The caches of thin and of thick strips grow to 4 MB and 8 MB. The first must hold the followers
/// of two full rows of 15, or their search takes exponential time.
const CACHE_BITS: [u32; 2] = [18, 19];

#[inline(always)]
fn is_thick(strip: Strip) -> bool {
    strip >> 32 != 0
}

/// A cache of thin strips, and one of thick ones. The thin ones are few and often wanted, so by
/// themselves they stay in the processor's caches.
pub(super) struct Strips([Cache; 2]);

thread_local! {
    static STRIPS: RefCell<Strips> = RefCell::new(Strips(CACHE_BITS.map(Cache::new)));
}

impl Strips {
    /// Runs `task` with this thread's caches.
    #[inline]
    pub(super) fn with<T>(task: impl FnOnce(&mut Strips) -> T) -> T {
        STRIPS.with_borrow_mut(task)
    }

    #[inline(always)]
    pub(super) fn leads(&mut self, strip: Strip) -> Leads {
        match self.0[usize::from(is_thick(strip))].get(strip) {
            Some(leads) => leads,
            None => self.learn(strip),
        }
    }

    /// Starts to load the leads of a thick strip.
    #[inline(always)]
    pub(super) fn prefetch(&self, strip: Strip) {
        self.0[1].prefetch(strip);
    }

    /// The bound on `rows` with the best choice of cuts, where a thick strip has fewer cells than
    /// `limit`. For each row, `visit` gets the bound on the rows up to it, and those on the strips
    /// that end in it.
    #[inline(always)]
    pub(super) fn best_sum(
        &mut self,
        rows: impl Iterator<Item = u16>,
        limit: u32,
        mut visit: impl FnMut(usize, Leads, [Leads; MAX_HEIGHT]),
    ) -> Leads {
        // The bounds on all the rows so far, on all but the last, and so on.
        let (mut above, mut last_rows, mut sizes) = ([Leads::ZERO; MAX_HEIGHT], 0, [0; MAX_HEIGHT]);
        for (index, row) in rows.enumerate() {
            last_rows = last_rows >> 16 | Strip::from(row) << 48;
            sizes = [0, sizes[0], sizes[1], sizes[2]].map(|size| size + row.count_ones());
            let (mut best, mut leads) = (Leads::NONE, [Leads::NONE; MAX_HEIGHT]);
            for more in 0..MAX_HEIGHT {
                if more <= index && (more < 2 || sizes[more] < limit) {
                    leads[more] = self.leads(last_rows >> (48 - 16 * more));
                    best = best.max(above[more].plus(leads[more]));
                }
            }
            visit(index, best, leads);
            above = [best, above[0], above[1], above[2]];
        }
        above[0]
    }

    #[inline(never)]
    fn learn(&mut self, strip: Strip) -> Leads {
        let leads = self.search(strip);
        self.0[usize::from(is_thick(strip))].insert(strip, leads);
        leads
    }

    /// The leads of a strip: from its options if it is one component in its least image, or else
    /// from such components.
    fn search(&mut self, strip: Strip) -> Leads {
        let mut components = components(strip).peekable();
        if components.peek() != Some(&strip) {
            let leads = components.map(|component| self.leads(component));
            return leads.reduce(Leads::plus).unwrap_or(Leads::ZERO);
        }
        let [vertical, horizontal] = &IN_STRIP;
        let lefts = vertical.undominated(strip, horizontal);
        let rights = horizontal.undominated(strip, vertical);
        if !is_thick(strip) || strip.count_ones() <= FULL_SEARCH_CELLS {
            let mut right = Leads::ANY;
            for first in rights.ones() {
                right = right.min(self.leads(strip ^ 3 << first));
            }
            return Leads::of_options(self.best_of_left(strip, lefts), right);
        }
        let right = self.worst_of_right(strip, rights);
        let lefts = best_first(strip, lefts, &IN_STRIP, 1, |_| 0).take(LEFT_MOVES);
        let left = self.best_of_left(strip, Strip::from_indices(lefts));
        Leads::of_options(left, right).max(self.cut_thin(strip))
    }

    /// The greatest leads after one of Left's dominoes that start at `firsts`.
    fn best_of_left(&mut self, strip: Strip, firsts: Strip) -> Leads {
        let options = firsts.ones().map(|first| strip ^ 0x1_0001 << first);
        options.fold(Leads::NONE, |best, option| best.max(self.leads(option)))
    }

    /// The least leads after one of Right's. An option is not searched if the bound from its thin
    /// strips is nearly as good as the least so far.
    fn worst_of_right(&mut self, strip: Strip, firsts: Strip) -> Leads {
        let mut options = SmallVec::<[(Leads, Strip); 32]>::new();
        for option in firsts.ones().map(|first| strip ^ 3 << first) {
            self.prefetch(option);
            options.push((self.cut_thin(option), option));
        }
        insertion_sort_by(&mut options, |a, b| a.0.lead(true) < b.0.lead(true));
        let mut worst = Leads::ANY;
        for &(thin, option) in &options {
            worst = worst.min(match thin.nearly_reaches(worst) {
                true => thin,
                false => thin.max(self.leads(option)),
            });
        }
        worst
    }

    /// The bound on a strip from the thin strips that it can be cut into.
    #[inline]
    fn cut_thin(&mut self, strip: Strip) -> Leads {
        let rows = (0..MAX_HEIGHT).map(|row| (strip >> (16 * row)) as u16);
        self.best_sum(rows, 0, |_, _, _| {})
    }
}

/// The components that have a move, each as its least mirror image.
fn components(strip: Strip) -> impl Iterator<Item = Strip> {
    let beside = |cells: Strip| cells << 1 | cells >> 1 | cells << 16 | cells >> 16;
    let mut rest = strip & beside(strip);
    std::iter::from_fn(move || {
        let (mut cells, mut grown) = (0, rest & rest.wrapping_neg());
        while grown != cells {
            (cells, grown) = (grown, grown | beside(grown) & rest);
        }
        rest ^= cells;
        (cells != 0).then(|| least_image(cells))
    })
}

fn least_image(cells: Strip) -> Strip {
    const EVEN_ROWS: Strip = 0x0000_ffff_0000_ffff;
    let halves = cells.rotate_left(32);
    let flipped = (halves & EVEN_ROWS) << 16 | halves >> 16 & EVEN_ROWS;
    let in_corner = |image: Strip| {
        let image = image >> (image.trailing_zeros() / 16 * 16);
        image >> (image | image >> 16 | image >> 32 | image >> 48).trailing_zeros()
    };
    let images = [cells, flipped, cells.reverse_bits(), flipped.reverse_bits()];
    images.map(in_corner).into_iter().fold(!0, Strip::min)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Grid;
    use crate::games::Domineering;
    use crate::hash::mix;
    use crate::solve::ValueSolver;
    use crate::{Result, Value};

    #[test]
    fn the_leads_of_thick_strips_hold_alone_and_beside_a_switch() -> Result<()> {
        let (mut solver, switch) = (ValueSolver::new(), "{1|-1}".parse::<Value>()?);
        let mut far_off = 0;
        for seed in 0..60 {
            let (rows, cols) = [(4, 5), (4, 6), (3, 7), (4, 7)][seed as usize % 4];
            let is_free =
                |row, col| mix(seed, (16 * row + col) as u64) as usize % (rows * cols) < 19;
            let grid = Grid::from_fn(rows, cols, |cell| is_free(cell.row, cell.col))?;
            let strip = Strip::from_indices(grid.cells().map(|cell| 16 * cell.row + cell.col));
            let leads = Strips::with(|strips| strips.leads(strip)).packed();
            let value = solver.value(&Domineering::new(grid))?;
            for (at, game) in [value.clone(), &value + &switch].iter().enumerate() {
                let lead = |at: usize| format!("{}/64", leads[at]).parse::<Value>();
                assert!(*game >= lead(at)? && !game.le(&lead(at + 2)?), "{seed}");
                far_off += usize::from(*game >= lead(at)? + Value::from(1));
            }
        }
        assert!(far_off < 10, "{far_off} bounds of 120 are a move too low");
        Ok(())
    }
}
