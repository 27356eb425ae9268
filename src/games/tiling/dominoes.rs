//! Dominoes, with which the tiling game is the matching game on a graph.
//!
//! Dominance rests on a theorem of Cranston, Kinnersley, O and West (*Game matching number of
//! graphs*): deleting a vertex never lets more edges be played.

use smallvec::SmallVec;

use super::bounds::MatchingCounts;
use super::components::{CoverAnalysis, Patches, Placement, Rules, distinct};
use super::matching::{Edges, Matching};
use super::patch::{Patch, PatchWord, Symmetries};
use super::strips;
use crate::Player;
use crate::board::word::flood_components;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Dominoes;

impl Rules for Dominoes {
    fn symmetries(&self) -> Symmetries {
        Symmetries::ALL
    }

    fn placements<W: PatchWord>(&self, patch: Patch<W>) -> impl Iterator<Item = W> {
        Edges::of(patch).pairs()
    }

    #[inline]
    fn split<W: PatchWord>(&self, patch: Patch<W>, parts: &mut Patches<W>) {
        let mut edges = Edges::of(patch);
        let [mut live, mut inner, mut forks, _] = edges.degrees(patch.cells());
        // Of the leaves next to one square, only one can ever be covered.
        let leaves = live & !inner;
        if !edges.degrees(leaves)[1].is_empty() {
            let mut served = W::EMPTY;
            for (direction, stems) in edges.steps(leaves).into_iter().enumerate() {
                live &= !edges.steps(stems & served)[direction ^ 1];
                served |= stems;
            }
            edges = edges.within(live);
            [live, inner, forks, _] = edges.degrees(live);
        }
        flood_components(
            live,
            |cells| cells | edges.neighbors(cells),
            |cells| {
                let is_path = (cells & forks).is_empty() && !(cells & !inner).is_empty();
                match (cells.count(), is_path) {
                    (2, _) => parts.push(Patch::one_move(2)),
                    // However they are played, these take two dominoes.
                    (5, _) | (4, false) => parts.extend([Patch::one_move(2); 2]),
                    (area, true) => parts.push(Patch::strip(area)),
                    (_, false) => parts.push(patch.with(cells).canonical(Symmetries::ALL)),
                }
            },
        );
    }

    fn analyze<W: PatchWord>(&self, parts: &[Patch<W>], cover: &mut CoverAnalysis<'_, '_, W>) {
        if parts.iter().all(|part| part.stride() <= 1) {
            return strips::analyze(parts, cover);
        }
        let graph = |patch: Patch<W>| {
            Edges::of(if patch.is_one_move() {
                Patch::strip(2)
            } else {
                patch
            })
        };
        let summaries: SmallVec<[_; 8]> = parts
            .iter()
            .map(|&part| Summary::new(Matching::new(graph(part))))
            .collect();
        let total = summaries
            .iter()
            .fold(MatchingCounts::default(), |total, summary| {
                total + summary.counts()
            });
        let to_move = cover.to_move;
        if cover.bound(total.least(to_move), total.most(to_move)) {
            return;
        }
        for (part, patch) in distinct(parts) {
            let before = &summaries[part];
            let weight = before.weight(to_move);
            for cells in candidates(patch, before.matching.graph(), to_move).pairs() {
                let after = Summary::new(before.matching.without(cells));
                let most = (total + after.counts() - before.counts()).most(to_move.opponent());
                cover.consider(
                    Placement { part, cells },
                    2 + most,
                    after.weight(to_move) - weight,
                );
                if cover.analysis.is_settled() {
                    return;
                }
            }
        }
    }
}

/// The moves that are not dominated. Pairing a square with a leaf (a square of degree 1) leaves one
/// more vertex in play than pairing it with another neighbour, so Alice does that and Bob avoids it.
fn candidates<W: PatchWord>(patch: Patch<W>, graph: Edges<W>, to_move: Player) -> Edges<W> {
    if patch.is_one_move() {
        return graph;
    }
    let [live, inner, ..] = graph.degrees(patch.cells());
    let (leaves, without_leaves) = (live & !inner, graph.within(inner));
    let edges = match to_move {
        Player::Left => graph.minus(without_leaves.minus(graph.within(!graph.neighbors(leaves)))),
        Player::Right => without_leaves,
    };
    // The far half of a strip mirrors the near half.
    if patch.stride() == 1 {
        edges.within(W::below(live.count() / 2 + 1))
    } else {
        edges
    }
}

/// A component's maximum matching, from which come its bounds and its moves' ranks.
struct Summary<W> {
    matching: Matching<W>,
    /// How many edges lie in no maximum matching.
    forbidden: usize,
}

impl<W: PatchWord> Summary<W> {
    #[inline]
    fn new(matching: Matching<W>) -> Summary<W> {
        Summary {
            forbidden: matching.forbidden().count(),
            matching,
        }
    }

    #[inline]
    fn counts(&self) -> MatchingCounts {
        MatchingCounts {
            pairs: self.matching.size(),
            with_forbidden: usize::from(self.forbidden > 0),
        }
    }

    /// A player first tries the moves that lower this most. The weights, Alice's and Bob's,
    /// were fitted to make the search of small rectangles and rings short.
    #[inline]
    fn weight(&self, player: Player) -> i32 {
        let (graph, inessential) = (self.matching.graph(), self.matching.inessential());
        let [one, two, three, four] = graph.degrees(!W::EMPTY);
        let stems = graph.neighbors(one & !two) & two;
        let features = [
            (self.matching.size(), [0, 400]),
            (usize::from(self.forbidden > 0), [20, -120]),
            (self.forbidden, [26, -20]),
            (inessential.count(), [8, 0]),
            (one.count(), [0, 67]),
            (two.count(), [16, 32]),
            (three.count(), [-16, 16]),
            (four.count(), [16, 8]),
            ((stems & !graph.neighbors(inessential)).count(), [-32, 0]),
            (graph.within(two & !three).count(), [-16, -2]),
            (graph.blocks(), [-29, 6]),
        ];
        features
            .iter()
            .map(|(count, weights)| *count as i32 * weights[player.index()])
            .sum()
    }
}
