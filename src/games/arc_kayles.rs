//! Arc Kayles.

use crate::board::Graph;
use crate::board::marked_graph::{MarkedGraph, parse_edge};
use crate::game::Parts;
use crate::{Error, Game, NormalPlay, Player, Result};

/// Arc Kayles: either player removes an edge of a graph together with all edges that touch it.
/// On a grid graph it is [`Cram`](super::Cram).
///
/// Its text is that of its [`Graph`]. A move is the ends of an edge, the smaller first, as in `0-1`.
///
/// ```
/// use partizan::games::ArcKayles;
/// use partizan::prelude::*;
///
/// assert_eq!("0-1-2-3".parse::<ArcKayles>()?.value()?.to_string(), "*2");
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ArcKayles(MarkedGraph);

/// The mark of every vertex.
const PLAIN: u8 = 1;

impl ArcKayles {
    /// The game on a graph.
    pub fn new(graph: Graph) -> ArcKayles {
        ArcKayles(MarkedGraph::new(&graph, |_| PLAIN))
    }

    /// A copy of the graph of the edges that are left.
    pub fn graph(&self) -> Graph {
        self.0.graph()
    }
}

impl Game for ArcKayles {
    type Move = (usize, usize);

    fn moves(&self, _: Player) -> impl Iterator<Item = (usize, usize)> {
        self.0.edges()
    }

    fn play(&self, _: Player, &(a, b): &(usize, usize)) -> ArcKayles {
        let mut next = self.0.clone();
        next.isolate([a, b]);
        ArcKayles(next)
    }

    fn check_move(&self, _: Player, &(a, b): &(usize, usize)) -> Result<()> {
        match self.0.edges().any(|edge| edge == (a, b)) {
            true => Ok(()),
            false if a > b => Err(Error::illegal_move(format!(
                "the edge {a}-{b} must name its smaller end first"
            ))),
            false => Err(Error::illegal_move(format!("there is no edge {a}-{b}"))),
        }
    }

    fn move_text(&self, _: Player, (a, b): &(usize, usize)) -> String {
        format!("{a}-{b}")
    }

    /// Reads the ends in either order.
    fn parse_move(&self, player: Player, text: &str) -> Result<(usize, usize)> {
        parse_edge(text).and_then(|edge| self.check_move(player, &edge).map(|()| edge))
    }

    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }
}

impl NormalPlay for ArcKayles {
    fn decompose(&self, parts: &mut impl Parts) {
        self.0.for_each_component(PLAIN, |component| {
            if component.marks.len() > 1 {
                parts.add(ArcKayles(component));
            }
        });
    }

    fn splits_exactly(&self) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

crate::game::storable!(ArcKayles);

crate::ruleset::describe! {
    ArcKayles;
    from: Graph,
    read: |text| text.parse().map(ArcKayles::new),
    write: |game, f| game.0.write(f, &[]),
    ruleset: Description::normal_play("arc_kayles", &["GRAPH"], "Arc Kayles", text_or_graph)
        .with_examples(&["arc_kayles(grid(2,3))"])
        .with_graph_census(ArcKayles::new),
    picture: |game| game.graph().draw(),
    random: |most| graph(most).prop_map(ArcKayles::new),
}
