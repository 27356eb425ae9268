//! Col.

use super::SnortVertex;
use crate::board::colored_graph::Mirror;
use crate::board::{ColoredGraph, Graph};
use crate::game::Parts;
use crate::{Error, Game, NormalPlay, Player, Result};

/// Col: the players colour the vertices of a graph, Left blue and Right red, and adjacent vertices
/// may not get the same colour.
///
/// Its text is that of its [`Graph`], with the marks of [`Snort`](super::Snort): `2:blue` and
/// `2:red` are coloured, `2:left` and `2:right` are open to one player, and `2:dead` to neither.
/// A move is the index of a vertex, and its text is the name.
///
/// ```
/// use partizan::games::Col;
/// use partizan::prelude::*;
///
/// assert_eq!("0-1,0:left".parse::<Col>()?.value()?.to_string(), "1/2");
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Col(ColoredGraph);

/// The state of a vertex in [`Col`].
pub type ColVertex = SnortVertex;

/// A mark has a bit for each player who may colour the vertex, then one for each who has.
const FREE: u8 = 0b11;

const MARKS: [(&str, u8); 5] = [
    ("blue", 4),
    ("red", 8),
    ("left", 1),
    ("right", 2),
    ("dead", 0),
];

fn open(player: Player) -> u8 {
    1 << player.index()
}

fn colored(player: Player) -> u8 {
    4 << player.index()
}

impl Col {
    /// The game on a graph with nothing coloured.
    pub fn new(graph: Graph) -> Col {
        Col(ColoredGraph::new(&graph, |_| FREE))
    }

    /// The game from a state for each vertex. A player may not colour next to their own colour,
    /// whatever the state given there.
    ///
    /// # Errors
    /// If the states are too many or too few, or adjacent vertices have the same colour.
    pub fn with_vertices(graph: Graph, vertices: Vec<ColVertex>) -> Result<Col> {
        if vertices.len() != graph.vertex_count() {
            return Err(Error::invalid(format!(
                "a graph of {} vertices cannot have {} states",
                graph.vertex_count(),
                vertices.len()
            )));
        }
        Col::checked(ColoredGraph::new(&graph, |vertex| match vertices[vertex] {
            ColVertex::Free => FREE,
            ColVertex::Reserved(player) => open(player),
            ColVertex::Dead => 0,
            ColVertex::Colored(player) => colored(player),
        }))
    }

    fn checked(given: ColoredGraph) -> Result<Col> {
        let mut marked = given.clone();
        for (a, b) in given.edges() {
            if given.colors[a] & given.colors[b] > FREE {
                let [a, b] = [a, b].map(|vertex| given.names.text(vertex));
                return Err(Error::invalid(format!(
                    "the adjacent vertices {a} and {b} have the same colour"
                )));
            }
            marked.colors[a] &= !(given.colors[b] >> 2);
            marked.colors[b] &= !(given.colors[a] >> 2);
        }
        Ok(Col(marked))
    }

    /// A copy of the graph.
    pub fn graph(&self) -> Graph {
        self.0.graph()
    }

    /// The state of each vertex.
    pub fn vertices(&self) -> Vec<ColVertex> {
        let state = |&mark: &u8| match mark {
            0 => ColVertex::Dead,
            FREE => ColVertex::Free,
            1 | 2 => ColVertex::Reserved(Player::BOTH[usize::from(mark / 2)]),
            _ => ColVertex::Colored(Player::BOTH[usize::from(mark / 8)]),
        };
        self.0.colors.iter().map(state).collect()
    }
}

impl Game for Col {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.0.colors.len()).filter(move |&vertex| self.0.colors[vertex] & open(player) != 0)
    }

    fn play(&self, player: Player, &vertex: &usize) -> Col {
        let mut next = self.0.clone();
        next.colors[vertex] = colored(player);
        next.recolor_neighbors(vertex, |mark| mark & !open(player));
        Col(next)
    }

    fn check_move(&self, player: Player, &vertex: &usize) -> Result<()> {
        let name = self.0.names.text(vertex);
        match self.0.color_at(vertex)? {
            mark if mark & open(player) != 0 => Ok(()),
            0..=FREE => Err(Error::illegal_move(format!(
                "vertex {name} is closed to {player}"
            ))),
            _ => Err(Error::illegal_move(format!(
                "vertex {name} is already coloured"
            ))),
        }
    }

    fn move_text(&self, _: Player, &vertex: &usize) -> String {
        self.0.names.text(vertex).to_string()
    }

    fn parse_move(&self, player: Player, text: &str) -> Result<usize> {
        let vertex = self.0.parse_vertex(text)?;
        self.check_move(player, &vertex).map(|()| vertex)
    }

    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }
}

impl NormalPlay for Col {
    /// An edge matters only while one player could colour both its ends.
    fn decompose(&self, parts: &mut impl Parts) {
        self.0
            .for_each_component(FREE, |component| parts.add(Col(component)));
    }

    /// The mirror strategy. A vertex may touch its image, since the two get different colours.
    fn winning_margin(&self, player: Player, first: Player) -> Option<i64> {
        (player != first && Mirror::new(true).serves(&self.0, player)).then_some(0)
    }

    /// A path or a cycle has so few followers that all are needed.
    fn prefers_lazy_values(&self) -> bool {
        (0..self.0.vertex_count()).any(|vertex| self.0.neighbors(vertex).nth(2).is_some())
    }

    fn splits_exactly(&self) -> bool {
        true
    }
}

crate::game::storable!(Col);

crate::ruleset::describe! {
    Col;
    from: Graph,
    read: |text| Col::checked(ColoredGraph::parse(text, FREE, &MARKS)?),
    write: |game, f| game.0.write(f, &MARKS, &|_| false),
    ruleset: Description::normal_play(
        "col",
        &["GRAPH"],
        "Col; in a string, vertices may be marked as in Snort",
        text_or_graph,
    )
    .with_examples(&["col(cycle(5))", r#"col("0-1,1-2,2:red")"#])
    .with_graph(Col::graph).with_graph_census(Col::new),
    places: |game, _| places::vertices(&game.graph(), "Click a vertex to colour it."),
    editing: Editing::graph("0-1,1-2,2-3,0:blue", &["blue", "red", "left", "right", "dead"]),
    /// A vertex is filled where coloured, outlined where reserved, and crossed out where dead.
    picture: |game| super::snort::draw_marked(&game.graph(), &game.vertices()),
    random: |most| graph(most).prop_map(Col::new),
}
