//! A cheap labelling of a Snort component that gives most isomorphic ones the same numbers.
//!
//! Each vertex gets a signature of its surroundings, and a breadth-first walk from the least
//! signature numbers them. A tie only costs a duplicate table entry, since keys are whole graphs.

use super::component::{Component, SnortView};
use crate::board::word::Word;

pub(super) struct Labelling<W> {
    /// The vertices, in their new order.
    order: [u8; 64],
    len: usize,
    /// The new number of each vertex.
    number: [u8; 128],
    /// The live neighbours of each vertex, in the new order.
    live_neighbors: [W; 64],
    open: [W; 2],
    swaps_players: bool,
}

/// A vertex's signature in the position and in its negative, in the halves of a word. Each has 24
/// bits, so that a sum of them never carries from one half to the other.
type Signatures = u64;

#[inline]
fn mix_halves(signatures: Signatures) -> Signatures {
    let half = |half: u32| u64::from((half ^ half >> 11).wrapping_mul(0x9e37_79b1) >> 8);
    half(signatures as u32) | half((signatures >> 32) as u32) << 32
}

/// By whether the vertex is open to Left, plus twice whether it is open to Right.
const BY_STATE: [Signatures; 4] = [
    0,
    0x0071_3d29_001f_a84b,
    0x001f_a84b_0071_3d29,
    0x00c5_17e3_00c5_17e3,
];

impl<W: Word> Labelling<W> {
    #[inline]
    pub(super) fn new(view: SnortView<'_, W>, component: W) -> Labelling<W> {
        let [left, right] = view.open;
        let mut signatures = [0; 128];
        let mut refined = [0; 128];
        for vertex in component.ones() {
            signatures[vertex] =
                BY_STATE[usize::from(left.has(vertex)) + 2 * usize::from(right.has(vertex))];
        }
        let refine = |from: &[Signatures; 128], to: &mut [Signatures; 128]| {
            for vertex in component.ones() {
                to[vertex] = mix_halves(
                    view.live_neighbors(vertex)
                        .ones()
                        .fold(from[vertex] * 67, |sum, neighbor| sum + from[neighbor]),
                );
            }
        };
        refine(&signatures, &mut refined);
        refine(&refined, &mut signatures);

        let least = |shift: u32| {
            component
                .ones()
                .map(|vertex| (signatures[vertex] >> shift & 0xff_ffff) << 8 | vertex as u64)
                .min()
                .unwrap_or(0)
        };
        let (plain, swapped) = (least(0), least(32));
        let swaps_players = swapped >> 8 < plain >> 8;
        let signature = |vertex: u8| {
            (signatures[usize::from(vertex)] >> if swaps_players { 32 } else { 0 }) as u32
        };

        let open = if swaps_players {
            [right, left]
        } else {
            [left, right]
        };
        let mut labelling = Labelling {
            order: [0; 64],
            len: 1,
            number: [0; 128],
            live_neighbors: [W::EMPTY; 64],
            open,
            swaps_players,
        };
        let order = &mut labelling.order;
        order[0] = if swaps_players { swapped } else { plain } as u8;
        let mut unseen = component & !W::bit(order[0].into());
        let mut next = 0;
        while next < labelling.len {
            let vertex = usize::from(order[next]);
            let live_neighbors = view.live_neighbors(vertex);
            (labelling.number[vertex], labelling.live_neighbors[next]) =
                (next as u8, live_neighbors);
            let first = labelling.len;
            for found in (live_neighbors & unseen).ones().map(|found| found as u8) {
                let mut place = labelling.len;
                while place > first && signature(order[place - 1]) > signature(found) {
                    order[place] = order[place - 1];
                    place -= 1;
                }
                order[place] = found;
                labelling.len += 1;
            }
            unseen &= !live_neighbors;
            next += 1;
        }
        labelling
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn swaps_players(&self) -> bool {
        self.swaps_players
    }

    #[inline]
    pub(super) fn to_component<V: Word, const N: usize>(&self) -> Component<V, N> {
        let mut component = Component {
            open: [V::EMPTY; 2],
            adjacent: [V::EMPTY; N],
        };
        for (index, (&vertex, live_neighbors)) in self.order[..self.len]
            .iter()
            .zip(&self.live_neighbors)
            .enumerate()
        {
            component.adjacent[index] = live_neighbors.ones().fold(V::EMPTY, |set, neighbor| {
                set | V::bit(self.number[neighbor].into())
            });
            for (new, old) in component.open.iter_mut().zip(self.open) {
                *new |= if old.has(vertex.into()) {
                    V::bit(index)
                } else {
                    V::EMPTY
                };
            }
        }
        component
    }
}
