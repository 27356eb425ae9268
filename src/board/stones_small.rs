//! A region of stones that fits 8 by 8 cells.

use std::marker::PhantomData;

use super::bitboard64::{east, flips, margins, transpose, west};
use super::stones_game::{Region, Split, StoneBoard, StoneRules};
use super::stones_words::{OPEN, StoneWords, for_each_region};
use super::word::Word;
use super::{Cell, Spot};
use crate::Player;
use crate::game::Parts;

/// Up to 8 by 8 cells: a word for each of [`OPEN`], with a byte for each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SmallStones(pub(super) [u64; 3]);

impl std::hash::Hash for SmallStones {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl StoneBoard for SmallStones {
    #[inline]
    fn at(&self, cell: Cell) -> Spot {
        let holds = |index: usize| self.0[index].has(cell.row * 8 + cell.col);
        match cell.row | cell.col {
            0..8 => (0..3)
                .find(|&index| holds(index))
                .map_or(Spot::Blocked, |index| OPEN[index]),
            _ => Spot::Blocked,
        }
    }

    #[inline]
    fn set(&mut self, cell: Cell, spot: Spot) {
        let bit = u64::bit(cell.row * 8 + cell.col);
        self.0 = self.0.map(|word| word & !bit);
        if let Some(word) = self.0.get_mut(spot.index()) {
            *word |= bit;
        }
    }

    #[inline]
    fn cells(&self, spot: Spot) -> impl Iterator<Item = Cell> {
        self.0[spot.index()]
            .ones()
            .map(|bit| Cell::new(bit / 8, bit % 8))
    }

    #[inline]
    fn heap_size(&self) -> usize {
        0
    }
}

impl SmallStones {
    /// The least image of a region under symmetry, and whether it is the region's negative.
    fn canonical<R: StoneRules>(self) -> (SmallStones, bool) {
        let all = self.0[0] | self.0[1] | self.0[2];
        let turned = self.0.map(transpose);

        let (rows, cols) = (margins(all), margins(turned[0] | turned[1] | turned[2]));
        let mut best = ([u64::MAX; 3], false);
        for (words, rows, cols, transposed) in
            [(self.0, rows, cols, false), (turned, cols, rows, true)]
        {
            // Only images at least as wide as they are high compete.
            if rows.0 + rows.1 < cols.0 + cols.1 {
                continue;
            }
            let images = words.map(|word| flips(word, rows, cols));
            for flip in 0..4 {
                let [blue, red, empty] = images.map(|images| images[flip]);
                let image = match R::ORIENTED {
                    true => ([blue, red, empty], transposed),
                    false => ([blue.min(red), blue.max(red), empty], red < blue),
                };
                if image.0 < best.0 {
                    best = image;
                }
            }
        }
        (SmallStones(best.0), best.1)
    }

    #[inline]
    pub(super) fn add<R: StoneRules>(self, parts: &mut impl Parts) {
        let (image, negated) = self.canonical::<R>();
        parts.add_signed(Region(image, PhantomData::<R>), negated);
    }
}

impl StoneWords for SmallStones {
    type Cells = u64;

    #[inline]
    fn words(&self) -> [u64; 3] {
        self.0
    }

    #[inline]
    fn steps(&self, cells: u64) -> [u64; 4] {
        [cells >> 8, west(cells), east(cells), cells << 8]
    }

    #[inline]
    fn cell(&self, bit: usize) -> Cell {
        Cell::new(bit / 8, bit % 8)
    }
}

impl Split for SmallStones {
    #[inline]
    fn split<R: StoneRules>(&self, parts: &mut impl Parts) {
        for_each_region::<R, _>(self, |words| SmallStones(words).add::<R>(parts));
    }

    #[inline]
    fn moves<R: StoneRules>(&self, player: Player) -> impl Iterator<Item = R::Move> {
        R::moves_on_words(self, player)
    }

    #[inline]
    fn heuristic<R: StoneRules>(&self) -> Option<f32> {
        R::heuristic_on(self)
    }

    fn prefers_lazy_values<R: StoneRules>() -> bool {
        R::LAZY
    }
}
