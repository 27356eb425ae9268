//! The components of a picture, called plants, which meet only in the ground; and the values that need no search.

use super::Edge;
use crate::board::Color;
use crate::{Dyadic, Nimber, Value};

/// A breadth-first walk from the ground.
pub(super) struct BreadthFirst {
    /// The vertices in the order reached, each with the index of the edge that led there.
    order: Vec<(u16, usize)>,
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

    fn place(&self, vertex: u16) -> usize {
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
        plants.iter_mut().for_each(|plant| plant.sort_unstable());
        plants
    }
}

/// The value of a plant that is all green, of one player's colour, or a blue and red tree.
pub(super) fn closed_form(edges: &[Edge]) -> Option<Value> {
    let count = |color: Color| edges.iter().filter(|edge| edge.2 == color).count();
    let (blue, red) = (count(Color::Blue), count(Color::Red));
    match (blue, red) {
        (0, 0) => Some(Tree::new(edges).green_value().into()),
        _ if blue + red < edges.len() => None,
        // Edges of one colour can be cut one at a time, from the top down.
        (0, _) | (_, 0) => Some((blue as i64 - red as i64).into()),
        _ => Tree::new(edges).blue_red_value().map(Value::from),
    }
}

/// A plant as a spanning tree, whose vertices are numbered after their parents.
struct Tree {
    /// For each vertex above the ground, in order: its parent, and the colour of the edge there.
    branches: Vec<(usize, Color)>,
    others: Vec<(usize, usize, Color)>,
}

impl Tree {
    fn new(edges: &[Edge]) -> Tree {
        let walk = BreadthFirst::new(edges);
        let mut tree = Tree {
            branches: vec![(0, Color::Green); walk.order.len() - 1],
            others: Vec::new(),
        };
        for (index, &(a, b, color)) in edges.iter().enumerate() {
            let (a, b) = (walk.place(a), walk.place(b));
            if walk.order[a.max(b)].1 == index {
                tree.branches[a.max(b) - 1] = (a.min(b), color);
            } else {
                tree.others.push((a, b, color));
            }
        }
        tree
    }

    /// By the fusion principle the edges of a cycle count as loops, each worth `*`; by the colon
    /// principle a bridge below `*n` is worth `*(n + 1)`.
    fn green_value(&self) -> Nimber {
        let mut above = vec![0u64; self.branches.len() + 1];
        let mut on_cycle = vec![false; above.len()];
        for &(mut a, mut b, _) in &self.others {
            above[a] ^= 1;
            while a != b {
                on_cycle[a.max(b)] = true;
                (a, b) = (a.min(b), self.branches[a.max(b) - 1].0);
            }
        }
        for vertex in (1..above.len()).rev() {
            above[self.branches[vertex - 1].0] ^= if on_cycle[vertex] {
                above[vertex] ^ 1
            } else {
                above[vertex] + 1
            };
        }
        Nimber::new(above[0])
    }

    /// A blue edge below the number x is worth (x + n) / 2^(n - 1), for the least n > 0 with
    /// x + n > 1 (the colon principle). A loop is worth as much as an edge to a leaf.
    fn blue_red_value(&self) -> Option<Dyadic> {
        let below = |x: &Dyadic, color: Color| {
            let signed = |x: Dyadic| if color == Color::Blue { x } else { -x };
            let x = signed(x.clone());
            let n = ((Dyadic::ONE - &x).floor().to_i64()? + 1).max(1);
            Some(signed((x + Dyadic::from(n)) * Dyadic::new(1, n as u32 - 1)))
        };
        let mut above = vec![Dyadic::ZERO; self.branches.len() + 1];
        for &(a, b, color) in &self.others {
            if a != b {
                return None;
            }
            above[a] += below(&Dyadic::ZERO, color)?;
        }
        for &(parent, color) in self.branches.iter().rev() {
            let branch = below(&above.pop()?, color)?;
            above[parent] += branch;
        }
        above.pop()
    }
}
