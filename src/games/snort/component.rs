//! Snort as the solvers see it: on machine words, one connected component at a time.

use super::labelling::Labelling;
use crate::board::word::Word;
use crate::game::Parts;
use crate::{Game, Nimber, NormalPlay, Player, Value};

/// A Snort position on words, which borrows its graph.
#[derive(Clone, Copy)]
pub(in crate::games) struct SnortView<'a, W> {
    /// The neighbours of each vertex.
    pub(in crate::games) adjacent: &'a [W],
    /// The vertices that Left may colour, and those that Right may.
    pub(in crate::games) open: [W; 2],
}

/// The value of vertices with no neighbours, given how many are open to Left, to Right and to both.
#[inline]
pub(super) fn lone_vertices(left: usize, right: usize, both: usize) -> Value {
    Value::from(Nimber::new(both as u64 % 2)).shifted(&(left as i64 - right as i64).into())
}

impl<W: Word> SnortView<'_, W> {
    /// The open vertices once `player` has coloured `vertex`.
    #[inline]
    pub(in crate::games) fn after(self, player: Player, vertex: usize) -> [W; 2] {
        let mut open = self.open.map(|open| open & !W::bit(vertex));
        open[player.opponent().index()] &= !self.adjacent[vertex];
        open
    }

    /// The neighbours that matter: two vertices reserved for one player have no effect on each other.
    #[inline]
    pub(super) fn live_neighbors(self, vertex: usize) -> W {
        let [left, right] = self.open;
        let if_open = |own: W, other: W| if own.has(vertex) { other } else { W::EMPTY };
        self.adjacent[vertex] & (if_open(left, right) | if_open(right, left))
    }

    /// A move is dominated by another that takes from the opponent all that it does.
    #[inline]
    pub(in crate::games) fn undominated(self, player: Player) -> W {
        let (own, theirs) = (
            self.open[player.index()],
            self.open[player.opponent().index()],
        );
        let closed = |vertex: usize| self.adjacent[vertex] | W::bit(vertex);
        let mut kept = own;
        for vertex in own.ones() {
            let mut better = kept & !W::bit(vertex);
            for taken in (closed(vertex) & theirs).ones() {
                better &= closed(taken);
                if better.is_empty() {
                    break;
                }
            }
            if !better.is_empty() {
                kept &= !W::bit(vertex);
            }
        }
        kept
    }

    /// Passes `add` each component of two or more vertices, and adds the value of the lone ones.
    #[inline]
    pub(in crate::games) fn split<P: Parts>(self, parts: &mut P, mut add: impl FnMut(W, &mut P)) {
        let [left, right] = self.open;
        let mut rest = left | right;
        let mut lone = W::EMPTY;
        while !rest.is_empty() {
            let seed = rest ^ rest.without_first();
            let (mut component, mut frontier) = (seed, seed);
            while !frontier.is_empty() && component != rest {
                let reached = self.live_neighbors(frontier.first()) & !component;
                component |= reached;
                frontier = frontier.without_first() | reached;
            }
            rest = rest ^ component;
            if component == seed {
                lone |= seed
            } else {
                add(component, parts)
            }
        }
        if !lone.is_empty() {
            parts.value(lone_vertices(
                (lone & left).count(),
                (lone & right).count(),
                (lone & left & right).count(),
            ));
        }
    }

    #[inline]
    pub(super) fn decompose(self, parts: &mut impl Parts) {
        self.split(parts, |component, parts| {
            self.add_relabelled(component, parts)
        });
    }

    /// Adds a component of 2 to 64 vertices, relabelled so that most isomorphic ones are equal.
    pub(in crate::games) fn add_relabelled(self, component: W, parts: &mut impl Parts) {
        let labelling = Labelling::new(self, component);
        let swapped = labelling.swaps_players();
        match labelling.len() {
            ..=16 => parts.add_signed(labelling.to_component::<u16, 16>(), swapped),
            17..=32 => parts.add_signed(labelling.to_component::<u32, 32>(), swapped),
            _ => parts.add_signed(labelling.to_component::<u64, 64>(), swapped),
        }
    }
}

/// A position of up to `N` vertices that owns its graph.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Component<W, const N: usize> {
    pub(super) open: [W; 2],
    pub(super) adjacent: [W; N],
}

impl<W: Word, const N: usize> Component<W, N> {
    #[inline]
    pub(super) fn view(&self) -> SnortView<'_, W> {
        SnortView {
            adjacent: &self.adjacent,
            open: self.open,
        }
    }
}

impl<W: Word, const N: usize> Game for Component<W, N> {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        self.open[player.index()].ones()
    }

    #[inline]
    fn play(&self, player: Player, &vertex: &usize) -> Self {
        Component {
            open: self.view().after(player, vertex),
            adjacent: self.adjacent,
        }
    }
}

impl<W: Word, const N: usize> NormalPlay for Component<W, N> {
    #[inline]
    fn decompose(&self, parts: &mut impl Parts) {
        self.view().decompose(parts);
    }

    /// Below this size, most components that are met are needed again.
    fn prefers_lazy_values(&self) -> bool {
        self.open[0].count() + self.open[1].count() > 28
    }

    #[inline]
    fn candidates(&self, player: Player) -> impl Iterator<Item = usize> {
        self.view().undominated(player).ones()
    }
}
