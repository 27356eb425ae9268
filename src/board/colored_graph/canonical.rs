//! The canonical form of a graph, by individualisation and refinement (McKay).
//!
//! Singling vertices out until refinement tells all apart numbers a graph. The canonical form is
//! the least graph over all ways to do so. Two ways that give the same graph show an automorphism,
//! which spares the search of its other images.

use super::ColoredGraph;
use super::refinement::{Classes, Refiner, single_out, smallest_class, sorted};
use crate::error::within_limits;
use crate::sort::sort_by;
use crate::stack::deeper;
use crate::{Budget, Result};

impl ColoredGraph {
    /// The same graph for all that are isomorphic to this one with their colours and directions,
    /// and for no other. It may change from one version of this crate to the next.
    ///
    /// Graphs of a few hundred vertices take milliseconds, but some highly regular ones take far longer.
    #[must_use]
    pub fn canonical(&self) -> ColoredGraph {
        within_limits(self.try_canonical(&Budget::unlimited()))
    }

    /// [`ColoredGraph::canonical`] within a budget.
    ///
    /// # Errors
    /// If the budget ends.
    pub fn try_canonical(&self, budget: &Budget) -> Result<ColoredGraph> {
        let mut components = Vec::new();
        for component in self.components() {
            components.push(component.canonical_if_connected(budget)?);
        }
        sort_by(&mut components, |a, b| a.key().cmp(&b.key()));
        let mut union = self.renumbered(&[]);
        for component in components {
            let first = union.vertex_count() as u16;
            union.colors.extend(component.colors);
            union.edges.extend(
                component
                    .edges
                    .iter()
                    .map(|edge| edge.map(|end| first + end)),
            );
        }
        Ok(union)
    }

    fn canonical_if_connected(&self, budget: &Budget) -> Result<ColoredGraph> {
        let mut search = Search {
            graph: self,
            refiner: Refiner::new(self),
            budget,
            path: Vec::new(),
            leaves: Vec::new(),
            automorphisms: Vec::new(),
        };
        search.visit(self.colors.iter().map(|&color| color.into()).collect())?;
        Ok(search
            .leaves
            .pop()
            .expect("every search reaches a leaf")
            .graph)
    }

    fn key(&self) -> (&[u8], &[[u16; 2]]) {
        (&self.colors, &self.edges)
    }
}

/// One numbering of the graph.
struct Leaf {
    path: Vec<usize>,
    order: Vec<usize>,
    graph: ColoredGraph,
}

struct Search<'a> {
    graph: &'a ColoredGraph,
    refiner: Refiner,
    budget: &'a Budget,
    /// The vertices that have been singled out.
    path: Vec<usize>,
    /// The first leaf, and the least so far if that is another.
    leaves: Vec<Leaf>,
    automorphisms: Vec<Vec<usize>>,
}

impl Search<'_> {
    /// Searches below the path, and gives the length of the path from which to go on.
    fn visit(&mut self, mut classes: Classes) -> Result<usize> {
        let depth = self.path.len();
        while self.refiner.refine(&mut classes) {
            self.budget.check()?;
        }
        let lists = 2 * depth + self.automorphisms.len();
        self.budget
            .check_with_memory(lists * size_of_val(&classes[..]))?;
        let Some(class) = smallest_class(&classes) else {
            return Ok(self.add_leaf(&classes));
        };
        let mut tried: Vec<usize> = Vec::new();
        for vertex in (0..classes.len()).filter(|&vertex| classes[vertex] == class) {
            let colors = self.graph.colors();
            let is_twin = |&other: &usize| {
                colors[other] == colors[vertex] && self.refiner.are_twins(other, vertex)
            };
            if tried.iter().any(is_twin) || self.is_image(vertex, &tried) {
                continue;
            }
            tried.push(vertex);
            let mut finer = classes.clone();
            single_out(&mut finer, vertex, 1);
            self.path.push(vertex);
            let length = deeper(|| self.visit(finer))?;
            self.path.pop();
            if length < depth {
                return Ok(length);
            }
        }
        Ok(depth)
    }

    /// Whether the known automorphisms that fix the path take `vertex` to one of the `others`.
    fn is_image(&self, vertex: usize, others: &[usize]) -> bool {
        let fixes_path =
            |map: &&Vec<usize>| self.path.iter().all(|&on_path| map[on_path] == on_path);
        let maps: Vec<&Vec<usize>> = self.automorphisms.iter().filter(fixes_path).collect();
        let (mut is_seen, mut pending) = (vec![false; self.graph.vertex_count()], vec![vertex]);
        while let Some(next) = pending.pop() {
            if !std::mem::replace(&mut is_seen[next], true) {
                pending.extend(maps.iter().map(|map| map[next]));
            }
        }
        others.iter().any(|&other| is_seen[other])
    }

    fn add_leaf(&mut self, classes: &[u64]) -> usize {
        let (sorted, mut order) = (sorted(classes), vec![0; classes.len()]);
        for (vertex, class) in classes.iter().enumerate() {
            order[sorted.partition_point(|other| other < class)] = vertex;
        }
        let (path, graph) = (self.path.clone(), self.graph.renumbered(&order));
        if let Some(twin) = self.leaves.iter().find(|leaf| leaf.graph == graph) {
            let mut map = order.clone();
            twin.order
                .iter()
                .zip(order)
                .for_each(|(&from, to)| map[from] = to);
            self.automorphisms.push(map);
            // All below the fork of the two paths is an image of what has been searched.
            return path
                .iter()
                .zip(&twin.path)
                .take_while(|(a, b)| a == b)
                .count();
        }
        if self
            .leaves
            .last()
            .is_none_or(|least| graph.key() < least.graph.key())
        {
            self.leaves.truncate(1);
            self.leaves.push(Leaf { path, order, graph });
        }
        self.path.len()
    }
}
