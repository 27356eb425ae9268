//! The components of a picture, called plants, which meet only in the ground.

use super::Edge;
use crate::sort::sort_by;

/// A breadth-first walk from the ground.
pub(super) struct BreadthFirst {
    /// The vertices in the order reached, each with the index of the edge that led there.
    pub(super) order: Vec<(u16, usize)>,
    /// The place of each vertex in that order.
    places: Vec<Option<u16>>,
}

impl BreadthFirst {
    pub(super) fn new(edges: &[Edge]) -> BreadthFirst {
        let vertices = edges
            .iter()
            .map(|edge| usize::from(edge.1) + 1)
            .max()
            .unwrap_or(1);
        // A linked list of the ends of edges at each vertex.
        let (mut heads, mut links) = (
            vec![usize::MAX; vertices],
            Vec::with_capacity(2 * edges.len()),
        );
        for (index, &(a, b, _)) in edges.iter().enumerate().rev() {
            for (end, other) in [(a, b), (b, a)] {
                let next = std::mem::replace(&mut heads[usize::from(end)], links.len());
                links.push((other, index, next));
            }
        }
        let mut walk = BreadthFirst {
            order: vec![(0, usize::MAX)],
            places: vec![None; vertices],
        };
        walk.places[0] = Some(0);
        let mut done = 0;
        while let Some(&(vertex, _)) = walk.order.get(done) {
            let mut link = heads[usize::from(vertex)];
            while let Some(&(other, index, next)) = links.get(link) {
                if !walk.reaches(other) {
                    walk.places[usize::from(other)] = Some(walk.order.len() as u16);
                    walk.order.push((other, index));
                }
                link = next;
            }
            done += 1;
        }
        walk
    }

    pub(super) fn reaches(&self, vertex: u16) -> bool {
        self.places[usize::from(vertex)].is_some()
    }

    pub(super) fn place(&self, vertex: u16) -> usize {
        self.places[usize::from(vertex)].unwrap_or(0).into()
    }

    /// The edges of each plant, with its vertices renumbered in the order of the walk.
    pub(super) fn plants(&self, edges: &[Edge]) -> Vec<Vec<Edge>> {
        // Union-find on places, in which the root of a set is its least member.
        let mut parents: Vec<usize> = (0..self.order.len()).collect();
        let root = |parents: &mut [usize], mut place: usize| {
            while parents[place] != place {
                parents[place] = parents[parents[place]];
                place = parents[place];
            }
            place
        };
        for &(a, b, _) in edges.iter().filter(|edge| edge.0 != 0) {
            let [a, b] = [a, b].map(|end| root(&mut parents, self.place(end)));
            parents[a.max(b)] = a.min(b);
        }
        let mut sizes: Vec<u16> = Vec::new();
        // The plant of each place, and its number there.
        let mut placement = vec![(0, 0); parents.len()];
        for place in 1..parents.len() {
            let first = root(&mut parents, place);
            if first == place {
                placement[place].0 = sizes.len();
                sizes.push(0);
            }
            let plant = placement[first].0;
            sizes[plant] += 1;
            placement[place] = (plant, sizes[plant]);
        }
        let mut plants = vec![Vec::new(); sizes.len()];
        for &(a, b, color) in edges {
            match (placement[self.place(a)].1, placement[self.place(b)]) {
                (_, (_, 0)) => plants.push(vec![(0, 0, color)]),
                (a, (plant, b)) => plants[plant].push((a.min(b), a.max(b), color)),
            }
        }
        plants.iter_mut().for_each(|plant| sort_by(plant, Ord::cmp));
        plants
    }
}
