//! The components of a graph, under a cheap numbering that most isomorphic ones share.

use smallvec::{SmallVec, smallvec};

use super::ColoredGraph;
use super::adjacency::{Adjacency, Scratch};
use crate::board::Graph;
use crate::board::graph_names::VertexNames;
use crate::error::within_limits;
use crate::hash::mix;
use crate::sort::sort_by;

impl ColoredGraph {
    /// The connected components, whatever the directions of the edges.
    ///
    /// Those of an undirected graph are numbered so that most isomorphic ones come out equal, for
    /// much less work than [`canonical`](ColoredGraph::canonical) takes.
    pub fn components(&self) -> Vec<ColoredGraph> {
        if self.is_directed {
            let edges = self.edges().filter(|(a, b)| a != b);
            let undirected = within_limits(Graph::new(self.vertex_count(), edges));
            let components = undirected.components();
            return components
                .iter()
                .map(|vertices| self.renumbered(vertices))
                .collect();
        }
        let mut components = Vec::new();
        self.visit_components(None, &mut |component| components.push(component));
        components
    }

    /// Visits the components that are left when each colour is cut down to the bits of `mask`. A
    /// vertex with no bit left is deleted, and so is an edge whose ends share no bit.
    ///
    /// Vertices are renumbered by colour refinement, so most isomorphic components come out equal.
    pub(crate) fn for_each_component(&self, mask: u8, mut visit: impl FnMut(ColoredGraph)) {
        self.visit_components(Some(mask), &mut visit);
    }

    /// Not generic, so that it is compiled once, and not for each ruleset and solver.
    fn visit_components(&self, mask: Option<u8>, visit: &mut dyn FnMut(ColoredGraph)) {
        let count = self.colors.len();
        let mark = |vertex: usize| self.colors[vertex] & mask.unwrap_or(u8::MAX);
        let is_kept = |a: usize, b: usize| mask.is_none() || mark(a) & mark(b) != 0;
        let edges = self.edges().filter(|&(a, b)| is_kept(a, b));
        let adjacent = Adjacency::new(count, edges.flat_map(|(a, b)| [(a, b), (b, a)]));
        let mut signatures: Scratch<u64> = (0..count)
            .map(|vertex| mix(mark(vertex).into(), adjacent.of(vertex).len() as u64))
            .collect();
        for _ in 0..2 {
            let around = |vertex| {
                adjacent
                    .of(vertex)
                    .map(|other| signatures[other])
                    .fold(0, u64::wrapping_add)
            };
            signatures = (0..count)
                .map(|vertex| mix(signatures[vertex], around(vertex)))
                .collect();
        }
        // Starting from the least degree numbers a path from one of its ends.
        let mut seeds: Scratch<usize> = (0..count)
            .filter(|&vertex| is_kept(vertex, vertex))
            .collect();
        seeds.sort_unstable_by_key(|&vertex| {
            (adjacent.of(vertex).len(), signatures[vertex], vertex)
        });
        let mut numbers: Scratch<Option<u16>> = smallvec![None; count];
        for seed in seeds {
            if numbers[seed].is_some() {
                continue;
            }
            numbers[seed] = Some(0);
            let mut order: Scratch<usize> = smallvec![seed];
            let mut edges = SmallVec::new();
            let mut next = 0;
            while let Some(&vertex) = order.get(next) {
                let (known, listed) = (order.len(), edges.len());
                order.extend(
                    adjacent
                        .of(vertex)
                        .filter(|&other| numbers[other].is_none()),
                );
                sort_by(&mut order[known..], |&a, &b| {
                    (signatures[a], a).cmp(&(signatures[b], b))
                });
                (known..order.len())
                    .for_each(|number| numbers[order[number]] = Some(number as u16));
                let later = adjacent
                    .of(vertex)
                    .filter_map(|other| numbers[other])
                    .filter(|&number| usize::from(number) > next);
                edges.extend(later.map(|number| [next as u16, number]));
                edges[listed..].sort_unstable();
                next += 1;
            }
            visit(ColoredGraph {
                colors: order.into_iter().map(mark).collect(),
                edges,
                is_directed: false,
                names: VertexNames::default(),
            });
        }
    }
}
