use std::sync::Arc;

use super::graph_names::VertexNames;
use crate::{Error, Result};

/// A simple undirected graph on the vertices `0..n`.
///
/// Its text is a list of edges and lone vertices, such as `0-1,1-2,3` or `a-b,b-c`. It is also read
/// from graph6, sparse6, CSV, DIMACS and other formats.
///
/// A graph that is read from text keeps the [names](Graph::vertex_name) of its vertices, and is
/// equal only to one with the same names. Methods take and give indices, whatever the names.
///
/// ```
/// use partizan::board::Graph;
///
/// let graph: Graph = "0-1,1-2".parse()?;
/// assert_eq!(graph, Graph::path(3)?);
/// assert_eq!(graph.to_graph6(), "Bg");
/// assert!(graph.neighbors(1).eq([0, 2]));
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Graph {
    /// The neighbours of each vertex, in increasing order.
    adjacent: Arc<Vec<Vec<u32>>>,
    pub(crate) names: VertexNames,
}

impl Graph {
    /// The most vertices that a graph may have.
    pub const MAX_VERTICES: usize = 1 << 16;

    /// The most edges that a graph may have.
    pub const MAX_EDGES: usize = 1 << 22;

    /// The most characters that the name of a vertex may have.
    pub(crate) const MAX_NAME_LENGTH: usize = 256;

    /// A graph with these edges; repeats count once.
    ///
    /// # Errors
    /// If an edge is a loop or names a vertex that is not there, or past the limits.
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Result<Graph> {
        Graph::from_edges(vertices, &mut edges.into_iter())
    }

    /// Not generic, so that it is compiled once.
    fn from_edges(
        vertices: usize,
        edges: &mut dyn Iterator<Item = (usize, usize)>,
    ) -> Result<Graph> {
        check_vertex_count(vertices)?;
        let mut adjacent = vec![Vec::new(); vertices];
        for (count, (a, b)) in edges.enumerate() {
            check_edge_count(count + 1)?;
            if a.max(b) >= vertices {
                return Err(Error::invalid(format!(
                    "the edge {a}-{b} leaves a graph of {vertices} vertices"
                )));
            } else if a == b {
                return Err(Error::invalid(format!(
                    "the edge {a}-{b} joins a vertex to itself"
                )));
            }
            adjacent[a].push(b as u32);
            adjacent[b].push(a as u32);
        }
        Ok(Graph::from_neighbors(adjacent))
    }

    /// A graph within the limits, from lists that have each edge at both its ends.
    pub(crate) fn from_neighbors(mut adjacent: Vec<Vec<u32>>) -> Graph {
        for neighbors in &mut adjacent {
            neighbors.sort_unstable();
            neighbors.dedup();
        }
        Graph {
            adjacent: Arc::new(adjacent),
            names: VertexNames::default(),
        }
    }

    pub(crate) fn with_names(self, names: VertexNames) -> Graph {
        Graph { names, ..self }
    }

    /// `n` vertices in a row.
    ///
    /// # Errors
    /// Past the limits.
    pub fn path(n: usize) -> Result<Graph> {
        Graph::new(n, (1..n).map(|v| (v - 1, v)))
    }

    /// `n` vertices in a ring.
    ///
    /// # Errors
    /// If `n` is below 3, or past the limits.
    pub fn cycle(n: usize) -> Result<Graph> {
        check_ring(n)?;
        Graph::new(n, (0..n).map(|v| (v, (v + 1) % n)))
    }

    /// `n` vertices, each pair of them joined.
    ///
    /// # Errors
    /// Past the limits.
    pub fn complete(n: usize) -> Result<Graph> {
        Graph::new(n, all_pairs(n))
    }

    /// Each of the first `m` vertices joined to each of the next `n`.
    ///
    /// # Errors
    /// Past the limits.
    pub fn complete_bipartite(m: usize, n: usize) -> Result<Graph> {
        Graph::new(
            m.saturating_add(n),
            (0..m).flat_map(|a| (0..n).map(move |b| (a, m + b))),
        )
    }

    /// Vertex 0 joined to each of `leaves` others.
    ///
    /// # Errors
    /// Past the limits.
    pub fn star(leaves: usize) -> Result<Graph> {
        Graph::complete_bipartite(1, leaves)
    }

    /// Vertex 0 joined to each vertex of a ring of `rim` others.
    ///
    /// # Errors
    /// If `rim` is below 3, or past the limits.
    pub fn wheel(rim: usize) -> Result<Graph> {
        check_ring(rim)?;
        Graph::new(
            rim.saturating_add(1),
            (1..=rim).flat_map(|v| [(0, v), (v, v % rim + 1)]),
        )
    }

    /// The cells of a rectangle, numbered row by row, joined where they share a side.
    ///
    /// # Errors
    /// Past the limits.
    pub fn grid(rows: usize, cols: usize) -> Result<Graph> {
        let n = rows.saturating_mul(cols);
        let across = (0..n).filter(|v| v % cols > 0).map(|v| (v - 1, v));
        Graph::new(n, across.chain((cols..n).map(|v| (v - cols, v))))
    }

    /// The Petersen graph: a pentagon joined to a pentagram.
    pub fn petersen() -> Graph {
        let edges = (0..5).flat_map(|v| [(v, (v + 1) % 5), (v, v + 5), (v + 5, (v + 2) % 5 + 5)]);
        crate::error::within_limits(Graph::new(10, edges))
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.adjacent.len()
    }

    /// The name of a vertex, or `None` if it is not in the graph. Unless the graph's text named it
    /// otherwise, that is its index. Names are in increasing order, with numbers before words.
    ///
    /// ```
    /// use partizan::board::Graph;
    ///
    /// let graph: Graph = "hub-10,hub-9".parse()?;
    /// assert_eq!(graph.vertex_name(0).as_deref(), Some("9"));
    /// assert_eq!(graph.vertex_index("hub"), Some(2));
    /// # Ok::<(), partizan::Error>(())
    /// ```
    pub fn vertex_name(&self, vertex: usize) -> Option<String> {
        (vertex < self.vertex_count()).then(|| self.names.get(vertex).into_owned())
    }

    /// The vertex with this [name](Graph::vertex_name), if there is one.
    pub fn vertex_index(&self, name: &str) -> Option<usize> {
        self.names.find(name, self.vertex_count())
    }

    /// The number of edges.
    pub fn edge_count(&self) -> usize {
        self.adjacent.iter().map(Vec::len).sum::<usize>() / 2
    }

    /// The edges in increasing order, each with its smaller end first.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.vertex_count()).flat_map(|a| {
            self.neighbors(a)
                .filter(move |&b| a < b)
                .map(move |b| (a, b))
        })
    }

    /// The neighbours of `vertex` in increasing order; none if it is not in the graph.
    pub fn neighbors(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.adjacent
            .get(vertex)
            .map_or(&[][..], Vec::as_slice)
            .iter()
            .map(|&neighbor| neighbor as usize)
    }

    /// Whether an edge joins `a` and `b`.
    pub fn has_edge(&self, a: usize, b: usize) -> bool {
        self.adjacent
            .get(a)
            .zip(u32::try_from(b).ok())
            .is_some_and(|(neighbors, b)| neighbors.binary_search(&b).is_ok())
    }

    /// The vertices of each connected component, in the order of a breadth-first search.
    pub fn components(&self) -> Vec<Vec<usize>> {
        self.components_where(|_| true, |_, _| true)
    }

    /// The bytes that this graph holds on the heap.
    pub(crate) fn heap_size(&self) -> usize {
        let lists = self.adjacent.iter();
        let sizes = lists.map(|neighbors| 2 * size_of_val(neighbors) + 4 * neighbors.capacity());
        sizes.sum::<usize>() + self.names.heap_size()
    }

    /// The components of the subgraph of the vertices and edges that pass two tests.
    pub(crate) fn components_where(
        &self,
        has_vertex: impl Fn(usize) -> bool,
        has_edge: impl Fn(usize, usize) -> bool,
    ) -> Vec<Vec<usize>> {
        let mut unseen: Vec<bool> = (0..self.vertex_count()).map(has_vertex).collect();
        let mut components = Vec::new();
        for seed in 0..self.vertex_count() {
            if !std::mem::take(&mut unseen[seed]) {
                continue;
            }
            let mut component = vec![seed];
            let mut next = 0;
            while let Some(&a) = component.get(next) {
                component.extend(
                    self.neighbors(a)
                        .filter(|&b| has_edge(a, b) && std::mem::take(&mut unseen[b])),
                );
                next += 1;
            }
            components.push(component);
        }
        components
    }
}

/// Every pair of vertices, in the order of graph6's bits.
pub(crate) fn all_pairs(vertices: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)))
}

pub(super) fn check_vertex_count(vertices: usize) -> Result<()> {
    if vertices > Graph::MAX_VERTICES {
        return Err(Error::limit(format!(
            "a graph may have at most {} vertices",
            Graph::MAX_VERTICES
        )));
    }
    Ok(())
}

#[inline]
pub(super) fn check_edge_count(edges: usize) -> Result<()> {
    if edges > Graph::MAX_EDGES {
        return Err(Error::limit(format!(
            "a graph may have at most {} edges",
            Graph::MAX_EDGES
        )));
    }
    Ok(())
}

fn check_ring(length: usize) -> Result<()> {
    if length < 3 {
        return Err(Error::invalid(format!(
            "a ring needs at least 3 vertices, not {length}"
        )));
    }
    Ok(())
}

crate::board::debug_as_text!(Graph);

#[cfg(feature = "petgraph")]
impl<N, E, D, Ix> TryFrom<&petgraph::Graph<N, E, D, Ix>> for Graph
where
    D: petgraph::EdgeType,
    Ix: petgraph::graph::IndexType,
{
    type Error = Error;

    /// Keeps the indices of the nodes, and ignores weights and directions.
    fn try_from(graph: &petgraph::Graph<N, E, D, Ix>) -> Result<Graph> {
        Graph::new(
            graph.node_count(),
            graph
                .raw_edges()
                .iter()
                .map(|edge| (edge.source().index(), edge.target().index())),
        )
    }
}

#[cfg(feature = "petgraph")]
impl From<&Graph> for petgraph::graph::UnGraph<(), ()> {
    fn from(graph: &Graph) -> Self {
        let mut converted = Self::default();
        let nodes: Vec<_> = (0..graph.vertex_count())
            .map(|_| converted.add_node(()))
            .collect();
        converted.extend_with_edges(graph.edges().map(|(a, b)| (nodes[a], nodes[b])));
        converted
    }
}
