//! Snort as the search for who wins sees it: who gets more vertices of a fixed graph.
//!
//! No move does its player harm. It takes one vertex from that player, which it scores, and
//! otherwise only takes moves from the opponent.

use std::array::from_fn;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::board::word::Word;
use crate::solve::{BoardSearch, MoveCount};

/// A set of vertices.
#[derive(Clone, Copy, Debug, Eq)]
pub(in crate::games) struct Set<const N: usize>([u64; N]);

impl<const N: usize> Set<N> {
    pub(in crate::games) const EMPTY: Self = Set([0; N]);

    #[inline]
    pub(in crate::games) fn has(&self, vertex: usize) -> bool {
        self.0[vertex / 64].has(vertex % 64)
    }

    #[inline]
    pub(in crate::games) fn insert(&mut self, vertex: usize) {
        self.0[vertex / 64] |= 1 << (vertex % 64);
    }

    #[inline]
    pub(in crate::games) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, word) in self.0.iter().enumerate() {
            word.ones().for_each(|bit| visit(64 * index + bit));
        }
    }

    #[inline]
    fn and(&self, other: &Self) -> Self {
        Set(from_fn(|i| self.0[i] & other.0[i]))
    }

    #[inline]
    fn or(&self, other: &Self) -> Self {
        Set(from_fn(|i| self.0[i] | other.0[i]))
    }

    #[inline]
    fn minus(&self, other: &Self) -> Self {
        Set(from_fn(|i| self.0[i] & !other.0[i]))
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    fn len(&self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }
}

impl<const N: usize> Default for Set<N> {
    fn default() -> Self {
        Set::EMPTY
    }
}

impl<const N: usize> PartialEq for Set<N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Set::<N>(from_fn(|i| self.0[i] ^ other.0[i])).is_empty()
    }
}

impl<const N: usize> Hash for Set<N> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl<const N: usize> FromIterator<usize> for Set<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(vertices: I) -> Self {
        let mut set = Set::EMPTY;
        vertices.into_iter().for_each(|vertex| set.insert(vertex));
        set
    }
}

/// Not generic, so that it is compiled once.
fn sort_descending(moves: &mut [(i32, usize)]) {
    moves.sort_unstable_by(|a, b| b.cmp(a));
}

/// The vertices that are open to one player, and those that are open to the other.
pub(in crate::games) type Open<const N: usize> = [Set<N>; 2];

/// What is known of the symmetries of a graph. See [`MoveCount`] for the items.
pub(in crate::games) trait Symmetry:
    Clone + PartialEq + Send + Sync + 'static
{
    const SMALL_PRODUCT: i32 = 300;

    fn canonical<const N: usize>(&self, open: &Open<N>) -> Open<N> {
        *open
    }

    fn is_mirrored<const N: usize>(&self, _open: &Open<N>) -> bool {
        false
    }
}

impl Symmetry for () {}

#[derive(Clone, PartialEq)]
pub(in crate::games) struct Arena<Y, const N: usize> {
    /// Each vertex with its neighbours.
    pub(in crate::games) closed: Arc<[Set<N>]>,
    pub(in crate::games) symmetry: Y,
}

impl<Y: Symmetry, const N: usize> Arena<Y, N> {
    /// The search of the position in which the mover, and the opponent, have these vertices.
    pub(in crate::games) fn search(self, open: [Vec<usize>; 2]) -> BoardSearch {
        BoardSearch::new(self, open.map(Set::from_iter))
    }

    /// Of the `moves` that take nearly the most from the opponent, the best by what it takes and by
    /// the vertices that it puts out of the opponent's reach.
    #[inline]
    fn best_move(&self, [own, other]: &Open<N>, moves: &[(i32, usize)]) -> (i32, usize) {
        let most = moves.iter().fold(0, |most, &(gain, _)| most.max(gain));
        let least = most - 1 - most * 3 / 16;
        let mut best = (i32::MIN, (0, 0));
        for &(gain, vertex) in moves.iter().filter(|&&(gain, _)| gain >= least) {
            let mut exposed = Set::EMPTY;
            let rivals = other.minus(&self.closed[vertex]);
            rivals.for_each(|rival| exposed = exposed.or(&self.closed[rival]));
            best = best.max((gain - exposed.and(own).len(), (gain, vertex)));
        }
        best.1
    }
}

impl<Y: Symmetry, const N: usize> MoveCount for Arena<Y, N> {
    type Part = Open<N>;

    const SMALL_PRODUCT: i32 = Y::SMALL_PRODUCT;

    #[inline]
    fn swapped(&[own, other]: &Open<N>) -> Open<N> {
        [other, own]
    }

    #[inline]
    fn joined(a: &Open<N>, b: &Open<N>) -> Open<N> {
        [a[0].or(&b[0]), a[1].or(&b[1])]
    }

    #[inline]
    fn most_moves([own, other]: &Open<N>) -> [i32; 2] {
        [own.len(), other.len()]
    }

    fn canonical(&self, part: &Open<N>) -> Open<N> {
        self.symmetry.canonical(part)
    }

    /// A move is dominated by one that takes from the opponent all that it takes.
    fn moves(&self, [own, other]: &Open<N>, limit: usize, moves: &mut Vec<(i32, usize)>) {
        let taken = |vertex: usize| self.closed[vertex].and(other);
        let first = moves.len();
        own.for_each(|vertex| moves.push((taken(vertex).len(), vertex)));
        if limit == 1 {
            let best = self.best_move(&[*own, *other], &moves[first..]);
            moves.truncate(first);
            return moves.push(best);
        }
        sort_descending(&mut moves[first..]);
        let mut end = first;
        for place in first..moves.len() {
            let taken = taken(moves[place].1);
            let covers = |&(_, better): &(i32, usize)| taken.minus(&self.closed[better]).is_empty();
            if !moves[first..end].iter().any(covers) {
                moves[end] = moves[place];
                end += 1;
                if end - first == limit {
                    break;
                }
            }
        }
        moves.truncate(end);
    }

    #[inline]
    fn play(&self, [own, other]: &Open<N>, vertex: usize) -> Open<N> {
        let mut own = *own;
        own.0[vertex / 64] &= !(1 << (vertex % 64));
        [own, other.minus(&self.closed[vertex])]
    }

    fn split(&self, part: &Open<N>, components: &mut Vec<Open<N>>) -> i32 {
        let (first, [own, other]) = (components.len(), Self::most_moves(part));
        // Each vertex of the player with fewer links the components of the rivals that it has.
        let (few, many) = if own <= other { (0, 1) } else { (1, 0) };
        part[few].for_each(|vertex| {
            let rivals = self.closed[vertex].and(&part[many]);
            if rivals.is_empty() {
                return;
            }
            let mut linked = None;
            for index in (first..components.len()).rev() {
                if !components[index][many].and(&rivals).is_empty()
                    && let Some(later) = linked.replace(index)
                {
                    let later = components.swap_remove(later);
                    components[index] = Self::joined(&components[index], &later);
                }
            }
            let index = linked.unwrap_or_else(|| {
                components.push([Set::EMPTY; 2]);
                components.len() - 1
            });
            components[index][few].insert(vertex);
            components[index][many] = components[index][many].or(&rivals);
        });
        let contested =
            (components[first..].iter()).fold([Set::EMPTY; 2], |a, b| Self::joined(&a, b));
        let [own_contested, other_contested] = Self::most_moves(&contested);
        (own - own_contested) - (other - other_contested)
    }

    fn is_mirrored(&self, part: &Open<N>) -> bool {
        self.symmetry.is_mirrored(part)
    }
}
