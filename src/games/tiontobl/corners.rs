//! The symmetries of a set of diagonals: unused corners can be deleted, and the polygon turned or flipped.

use std::sync::LazyLock;

use crate::board::word::Word;
use crate::games::snort::arena::{Arena, Open, Set, Symmetry};

const MAX_CORNERS: usize = 64;

/// The vertex of the Snortificate for the line between two corners, which are numbered from 0 and
/// are not consecutive. It does not depend on the size of the polygon.
#[inline]
pub(super) const fn vertex(a: usize, b: usize) -> usize {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    (high - 1) * (high - 2) / 2 + low
}

/// The [`vertex`] for any two corners, or `SIDE` if they are consecutive.
static VERTICES: [[u16; MAX_CORNERS]; MAX_CORNERS] = {
    let (mut vertices, mut pair) = ([[SIDE; MAX_CORNERS]; MAX_CORNERS], 0);
    while pair < MAX_CORNERS * MAX_CORNERS {
        let (a, b) = (pair / MAX_CORNERS, pair % MAX_CORNERS);
        if a.abs_diff(b) > 1 {
            vertices[a][b] = vertex(a, b) as u16;
        }
        pair += 1;
    }
    vertices
};

const SIDE: u16 = 1 << 15;

/// The corners of each vertex, the smaller first.
static ENDS: LazyLock<Vec<[u8; 2]>> = LazyLock::new(|| {
    let to = |high: u8| (0..high - 1).map(move |low| [low, high]);
    (2..MAX_CORNERS as u8).flat_map(to).collect()
});

/// Whether two diagonals cross or are the same.
fn meet(one: [u8; 2], other: [u8; 2]) -> bool {
    let ([a, b], [c, d]) = (one.min(other), one.max(other));
    one == other || a < c && c < b && b < d
}

/// The crossings of every polygon whose diagonals fit `N` words.
pub(super) fn arena<const N: usize>() -> Arena<Corners, N> {
    let ends = &ENDS[..ENDS.len().min(64 * N)];
    let closed = |&own| {
        (0..ends.len())
            .filter(|&other| meet(own, ends[other]))
            .collect()
    };
    Arena {
        closed: ends.iter().map(closed).collect(),
        symmetry: Corners,
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Corners;

/// The corners that some diagonals use, in order round the polygon.
struct Ring {
    corners: [u8; MAX_CORNERS],
    len: usize,
    /// How many diagonals of each player meet at each of them, listed twice over.
    degrees: [u16; 2 * MAX_CORNERS],
}

/// The corners of the diagonals of each player. Listed, they take no branch to go through again.
struct Diagonals<const N: usize> {
    ends: [[[[u8; 2]; 64]; N]; 2],
    counts: [usize; 2],
}

impl<const N: usize> Diagonals<N> {
    #[inline]
    fn new(open: &Open<N>) -> Self {
        let (all, mut ends, mut counts) = (ENDS.as_slice(), [[[[0; 2]; 64]; N]; 2], [0; 2]);
        for side in 0..2 {
            let (ends, count) = (ends[side].as_flattened_mut(), &mut counts[side]);
            open[side].for_each(|vertex| {
                ends[*count] = all[vertex];
                *count += 1;
            });
        }
        Diagonals { ends, counts }
    }

    #[inline]
    fn of(&self, side: usize) -> &[[u8; 2]] {
        &self.ends[side].as_flattened()[..self.counts[side]]
    }
}

impl Ring {
    #[inline]
    fn new<const N: usize>(diagonals: &Diagonals<N>) -> Ring {
        let (mut degrees, mut used) = ([0u16; MAX_CORNERS], 0u64);
        for (side, weight) in [(0, 1), (1, 1 << 8)] {
            for &end in diagonals.of(side).as_flattened() {
                degrees[usize::from(end) % MAX_CORNERS] += weight;
                used |= 1 << (usize::from(end) % MAX_CORNERS);
            }
        }
        let mut ring = Ring {
            corners: [0; MAX_CORNERS],
            len: used.count(),
            degrees: [0; 2 * MAX_CORNERS],
        };
        for (place, corner) in used.ones().enumerate() {
            ring.corners[place] = corner as u8;
            ring.degrees[place] = degrees[corner];
            ring.degrees[place + ring.len] = degrees[corner];
        }
        ring
    }

    /// The place that is `steps` from `start`, in the list of degrees.
    #[inline]
    fn place(&self, (start, forward): (usize, bool), steps: usize) -> usize {
        if forward {
            start + steps
        } else {
            start + self.len - steps
        }
    }

    /// The start and direction from which the degrees read greatest.
    #[inline]
    fn best_walk(&self) -> (usize, bool) {
        let top = self.degrees[..self.len]
            .iter()
            .fold(0, |top, &degree| top.max(degree));
        let tops = (0..self.len).fold(0u64, |tops, at| {
            tops | u64::from(self.degrees[at] == top) << at
        });
        let mut best = (tops.first() % MAX_CORNERS, true);
        for walk in tops
            .ones()
            .flat_map(|start| [(start, false), (start, true)])
        {
            let read = |walk, steps| self.degrees[self.place(walk, steps)];
            if walk != best
                && let Some(steps) =
                    (1..self.len).find(|&steps| read(walk, steps) != read(best, steps))
                && read(walk, steps) > read(best, steps)
            {
                best = walk;
            }
        }
        best
    }

    /// A new number for each corner: its distance along `walk`.
    #[inline]
    fn numbers(&self, walk: (usize, bool)) -> [u8; MAX_CORNERS] {
        let mut numbers = [0; MAX_CORNERS];
        for steps in 0..self.len {
            let place = self.place(walk, steps);
            let place = if place < self.len {
                place
            } else {
                place - self.len
            };
            numbers[usize::from(self.corners[place])] = steps as u8;
        }
        numbers
    }
}

impl Symmetry for Corners {
    /// With so many symmetries, the walls of a component serve often.
    const SMALL_PRODUCT: i32 = 500;

    fn canonical<const N: usize>(&self, open: &Open<N>) -> Open<N> {
        let diagonals = Diagonals::new(open);
        let ring = Ring::new(&diagonals);
        let numbers = ring.numbers(ring.best_walk());
        let (mut image, mut has_side) = ([Set::EMPTY; 2], false);
        for (side, image) in image.iter_mut().enumerate() {
            for ends in diagonals.of(side) {
                let [a, b] = ends.map(|end| usize::from(numbers[usize::from(end) % MAX_CORNERS]));
                let vertex = VERTICES[a % MAX_CORNERS][b % MAX_CORNERS];
                has_side |= vertex == SIDE;
                image.insert(usize::from(vertex & !SIDE));
            }
        }
        // A diagonal that nothing crosses may become a side, which has no vertex.
        if has_side { *open } else { image }
    }

    /// The mirror strategy: a symmetry takes each of the opponent's diagonals to one of the owner's
    /// that it does not meet. That stays so after any move and its image.
    fn is_mirrored<const N: usize>(&self, open: &Open<N>) -> bool {
        let diagonals = Diagonals::new(open);
        let (ring, theirs) = (Ring::new(&diagonals), diagonals.of(1));
        let places = ring.numbers((0, true));
        let mirrors = |walk| {
            let image = |end: u8| {
                let steps = usize::from(places[usize::from(end)]);
                ring.corners[ring.place(walk, steps) % ring.len]
            };
            theirs.iter().all(|&diagonal| {
                let [a, b] = diagonal.map(image);
                a.abs_diff(b) > 1
                    && open[0].has(vertex(a.into(), b.into()))
                    && !meet(diagonal, [a.min(b), a.max(b)])
            })
        };
        let half_turn = ring.len.is_multiple_of(2).then_some((ring.len / 2, true));
        (0..ring.len)
            .map(|start| (start, false))
            .chain(half_turn)
            .any(mirrors)
    }
}
