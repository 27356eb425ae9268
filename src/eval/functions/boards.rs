//! Graphs and regions to play on.

use super::BuiltIn;
use crate::Error;
use crate::board::{Graph, Grid};
use crate::eval::{Arguments, Object};

/// The text grows as the square of this, and passes 1 MB near it.
const MAX_GRAPH6_VERTICES: usize = 4096;

pub(super) const FUNCTIONS: &[BuiltIn] = &[
    BuiltIn {
        name: "path",
        parameters: &["n"],
        help: "the graph of n vertices in a row",
        run: |call| Graph::path(call.size(0)?).map(Object::Graph),
    },
    BuiltIn {
        name: "cycle",
        parameters: &["n"],
        help: "the graph of n vertices in a ring",
        run: |call| Graph::cycle(call.size(0)?).map(Object::Graph),
    },
    BuiltIn {
        name: "complete",
        parameters: &["n"],
        help: "the graph of n vertices, each pair of them joined",
        run: |call| Graph::complete(call.size(0)?).map(Object::Graph),
    },
    BuiltIn {
        name: "complete_bipartite",
        parameters: &["m, n"],
        help: "the graph that joins each of m vertices to each of n others",
        run: |call| Graph::complete_bipartite(call.size(0)?, call.size(1)?).map(Object::Graph),
    },
    BuiltIn {
        name: "star",
        parameters: &["leaves"],
        help: "the graph that joins one vertex to each of the leaves",
        run: |call| Graph::star(call.size(0)?).map(Object::Graph),
    },
    BuiltIn {
        name: "wheel",
        parameters: &["rim"],
        help: "the graph that joins one vertex to each vertex of a ring",
        run: |call| Graph::wheel(call.size(0)?).map(Object::Graph),
    },
    BuiltIn {
        name: "grid",
        parameters: &["rows, cols"],
        help: "the graph of the cells of a rectangle",
        run: |call| Graph::grid(call.size(0)?, call.size(1)?).map(Object::Graph),
    },
    BuiltIn {
        name: "petersen",
        parameters: &[""],
        help: "the Petersen graph",
        run: |_| Ok(Object::Graph(Graph::petersen())),
    },
    BuiltIn {
        name: "graph",
        parameters: &["TEXT"],
        help: "the graph with an edge list such as \"0-1,1-2\", or in graph6",
        run: |call| call.graph(0).map(Object::Graph),
    },
    BuiltIn {
        name: "graph6",
        parameters: &["GRAPH"],
        help: "a graph in nauty's graph6 format",
        run: |call| {
            let graph = call.graph(0)?;
            if graph.vertex_count() > MAX_GRAPH6_VERTICES {
                return Err(Error::limit(format!(
                    "the limit for writing graph6 is {MAX_GRAPH6_VERTICES} vertices"
                )));
            }
            Ok(Object::Text(graph.to_graph6()))
        },
    },
    BuiltIn {
        name: "rect",
        parameters: &["rows, cols"],
        help: "a rectangular region",
        run: |call| Grid::rectangle(call.size(0)?, call.size(1)?).map(Object::Region),
    },
    BuiltIn {
        name: "modified_rect",
        parameters: &["rows, cols"],
        help: "a rectangular region less one corner square",
        run: |call| Grid::modified_rectangle(call.size(0)?, call.size(1)?).map(Object::Region),
    },
    BuiltIn {
        name: "annulus",
        parameters: &["a, b", "a, b, holes"],
        help: "a ring of width 2 around a hole of a by b, or around a row of such holes",
        run: |call| {
            let holes = if call.count() == 3 { call.size(2)? } else { 1 };
            Grid::annulus_with_holes(call.size(0)?, call.size(1)?, holes).map(Object::Region)
        },
    },
];
