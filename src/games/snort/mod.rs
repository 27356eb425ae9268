//! Snort.

pub(super) mod arena;
mod bounds;
pub(super) mod component;
mod dominance;
mod labelling;
mod picture;
mod text;

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use crate::board::Graph;
use crate::board::word::Word;
use crate::game::Parts;
use crate::{Error, Game, NormalPlay, Player, Result};
use component::SnortView;
pub(super) use picture::draw_marked;

/// Snort: the players colour the vertices of a graph, Left blue and Right red, and adjacent
/// vertices may not get different colours.
///
/// Its text is that of its [`Graph`], in which a vertex may be marked as coloured (`2:blue`,
/// `2:red`), as reserved (`2:left`, `2:right`), or as `2:dead`. A move is the index of a
/// vertex, and its text is the name.
///
/// ```
/// use partizan::board::Graph;
/// use partizan::games::{Snort, SnortVertex};
/// use partizan::prelude::*;
///
/// let path = Snort::new(Graph::path(3)?);
/// assert_eq!(path.value()?, Value::switch(2, -2));
///
/// let after = path.try_play(Player::Left, &0)?;
/// assert_eq!(after.vertices()[1], SnortVertex::Reserved(Player::Left));
/// assert_eq!(after, "0-1,1-2,0:blue".parse()?);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Snort {
    graph: Graph,
    vertices: Vec<SnortVertex>,
}

/// The state of a vertex in [`Snort`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SnortVertex {
    /// Either player may colour it.
    Free,
    /// Only this player may colour it: it is tinted.
    Reserved(Player),
    /// Neither player may colour it.
    Dead,
    /// This player has coloured it.
    Colored(Player),
}

impl SnortVertex {
    /// Whether `player` may colour the vertex.
    pub fn is_open_to(self, player: Player) -> bool {
        self == SnortVertex::Free || self == SnortVertex::Reserved(player)
    }

    /// The state once `player` has coloured a neighbour.
    fn beside(self, player: Player) -> SnortVertex {
        match self {
            SnortVertex::Free => SnortVertex::Reserved(player),
            SnortVertex::Reserved(owner) if owner != player => SnortVertex::Dead,
            other => other,
        }
    }
}

impl Snort {
    /// The game on a graph whose vertices are all free.
    pub fn new(graph: Graph) -> Snort {
        Snort {
            vertices: vec![SnortVertex::Free; graph.vertex_count()],
            graph,
        }
    }

    /// The game with a state for each vertex. The neighbours of a coloured vertex are then closed
    /// to the other player.
    ///
    /// # Errors
    /// If there is not one state for each vertex, or adjacent vertices have different colours.
    pub fn with_vertices(graph: Graph, mut vertices: Vec<SnortVertex>) -> Result<Snort> {
        if vertices.len() != graph.vertex_count() {
            let (states, count) = (vertices.len(), graph.vertex_count());
            return Err(Error::invalid(format!(
                "{states} states were given for {count} vertices"
            )));
        }
        for vertex in 0..vertices.len() {
            let SnortVertex::Colored(player) = vertices[vertex] else {
                continue;
            };
            for neighbor in graph.neighbors(vertex) {
                if vertices[neighbor] == SnortVertex::Colored(player.opponent()) {
                    let [a, b] = [vertex, neighbor].map(|end| graph.names.text(end));
                    return Err(Error::invalid(format!(
                        "the adjacent vertices {a} and {b} have different colours"
                    )));
                }
                vertices[neighbor] = vertices[neighbor].beside(player);
            }
        }
        Ok(Snort { graph, vertices })
    }

    /// The graph.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The state of each vertex.
    pub fn vertices(&self) -> &[SnortVertex] {
        &self.vertices
    }

    /// Whether a move on one of two adjacent vertices can cost the other player the other.
    fn interact(&self, a: usize, b: usize) -> bool {
        Player::BOTH.into_iter().any(|player| {
            self.vertices[a].is_open_to(player) && self.vertices[b].is_open_to(player.opponent())
        })
    }

    /// The game on one component, whose vertices are renumbered in the order given.
    fn restricted(&self, component: &[usize], new_number: &mut [usize]) -> Snort {
        component
            .iter()
            .enumerate()
            .for_each(|(index, &vertex)| new_number[vertex] = index);
        let neighbors = |&a: &usize| {
            let mut kept = Vec::with_capacity(self.graph.neighbors(a).len());
            for b in self.graph.neighbors(a).filter(|&b| self.interact(a, b)) {
                kept.push(new_number[b] as u32);
            }
            kept
        };
        Snort {
            graph: Graph::from_neighbors(component.iter().map(neighbors).collect()),
            vertices: component
                .iter()
                .map(|&vertex| self.vertices[vertex])
                .collect(),
        }
    }

    /// The vertices that are still in play, in sets that cannot affect each other.
    fn components(&self) -> Vec<Vec<usize>> {
        let in_play = |vertex: usize| {
            Player::BOTH
                .into_iter()
                .any(|player| self.vertices[vertex].is_open_to(player))
        };
        self.graph
            .components_where(in_play, |a, b| self.interact(a, b))
    }

    /// Decomposes a game of up to 64 vertices.
    fn decompose_on_words(&self, parts: &mut impl Parts) {
        let adjacent: [u64; 64] =
            std::array::from_fn(|vertex| u64::from_indices(self.graph.neighbors(vertex)));
        SnortView {
            adjacent: &adjacent,
            open: Player::BOTH.map(|player| u64::from_indices(self.moves(player))),
        }
        .decompose(parts);
    }
}

impl Game for Snort {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.vertices.len()).filter(move |&vertex| self.vertices[vertex].is_open_to(player))
    }

    fn play(&self, player: Player, &vertex: &usize) -> Snort {
        let mut next = self.clone();
        next.vertices[vertex] = SnortVertex::Colored(player);
        for neighbor in self.graph.neighbors(vertex) {
            next.vertices[neighbor] = next.vertices[neighbor].beside(player);
        }
        next
    }

    fn check_move(&self, player: Player, &vertex: &usize) -> Result<()> {
        let reason = match self.vertices.get(vertex) {
            Some(state) if state.is_open_to(player) => return Ok(()),
            Some(SnortVertex::Colored(_)) => "is already coloured".to_owned(),
            Some(SnortVertex::Reserved(owner)) => format!("is reserved for {owner}"),
            Some(_) => "is closed to both players".to_owned(),
            None => return Err(self.graph.names.no_index(vertex, self.vertices.len())),
        };
        let name = self.graph.names.text(vertex);
        Err(Error::illegal_move(format!("vertex {name} {reason}")))
    }

    fn move_text(&self, _: Player, &vertex: &usize) -> String {
        self.graph.names.text(vertex).to_string()
    }

    fn parse_move(&self, player: Player, text: &str) -> Result<usize> {
        let vertex = self.graph.names.parse_vertex(text, self.vertices.len())?;
        self.check_move(player, &vertex).map(|()| vertex)
    }

    /// The graph counts too, since each part that a solver keeps has its own.
    fn heap_size(&self) -> usize {
        self.vertices.len() + self.graph.heap_size()
    }
}

impl NormalPlay for Snort {
    fn bounds(&self) -> RangeInclusive<i64> {
        bounds::bounds(self)
    }

    fn winning_margin(&self, player: Player, first: Player) -> Option<i64> {
        bounds::wins_by_mirror(self, player, first).then_some(0)
    }

    fn decompose(&self, parts: &mut impl Parts) {
        if parts.wants_outcome() && self.vertices.len() <= bounds::MAX_COUNTED {
            return parts.add(bounds::move_count_part(self));
        }
        if self.vertices.len() <= 64 {
            return self.decompose_on_words(parts);
        }
        let mut new_number = vec![0; self.vertices.len()];
        for component in self.components() {
            if let [vertex] = component[..] {
                let [left, right] =
                    Player::BOTH.map(|player| self.vertices[vertex].is_open_to(player));
                parts.value(component::lone_vertices(
                    left.into(),
                    right.into(),
                    (left && right).into(),
                ));
            } else if component.len() <= 64 {
                self.restricted(&component, &mut new_number)
                    .decompose_on_words(parts);
            } else {
                parts.add(self.restricted(&component, &mut new_number));
            }
        }
    }

    fn decompose_exactly(&self, parts: &mut impl Parts) {
        let mut new_number = vec![0; self.vertices.len()];
        for component in self.components() {
            parts.add(self.restricted(&component, &mut new_number));
        }
    }

    fn candidates(&self, player: Player) -> impl Iterator<Item = usize> {
        dominance::undominated(self, player)
    }
}

impl Hash for Snort {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.vertices.hash(state);
        // The degrees tell most graphs apart, at a fraction of the cost of the edges.
        (0..self.vertices.len())
            .for_each(|vertex| state.write_usize(self.graph.neighbors(vertex).len()));
    }
}

crate::ruleset::describe! {
    Snort;
    from: Graph,
    ruleset: Description::normal_play(
        "snort",
        &["GRAPH"],
        "Snort; in a string, a vertex may be marked as in \"0-1,1-2,2:blue\"",
        text_or_graph,
    )
    .with_examples(&["snort(path(5))", r#"snort("0-1,1-2,2-3,2:blue")"#])
    .with_graph(|game: &Snort| game.graph().clone()).with_graph_census(Snort::new),
    places: |game, _| places::vertices(game.graph(), "Click a vertex to colour it."),
    editing: Editing::graph("0-1,1-2,2-3", &["blue", "red", "left", "right", "dead"]),
    /// A vertex is filled where coloured, outlined where reserved, and crossed out where dead.
    picture: |game| draw_marked(game.graph(), game.vertices()),
    random: |most| graph(most).prop_map(Snort::new),
}
