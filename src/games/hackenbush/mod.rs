//! Hackenbush.

mod picture;
mod plant;
mod text;
mod tree;

use crate::board::colored_graph::parse_edge;
use crate::board::{Color, Graph};
use crate::game::Parts;
use crate::sort::sort_by;
use crate::{Error, Game, NormalPlay, Player, Result, Value};
use plant::BreadthFirst;

/// Hackenbush: Left cuts a blue or green edge of a picture, and Right a red or green one. What is
/// no longer joined to the ground, which is vertex 0, falls away.
///
/// Its text is a list of edges, each with its [`Color`], as in `0-1:blue,1-2:red,1-1:green`; a
/// chain `0-1-2:red` has one colour. Edges may be loops or parallel. A stalk is just a letter for
/// each edge from the ground up, as in `LRRE`, and `+` joins stalks. A move is an edge, and its
/// text is as in `1-2`, with the colour if the player has a choice of two there.
///
/// Blue and red trees, and green pictures, are solved without search.
///
/// ```
/// use partizan::games::Hackenbush;
/// use partizan::prelude::*;
///
/// assert_eq!("LRL".parse::<Hackenbush>()?.value()?.to_string(), "3/4");
/// assert_eq!("0-1:green,1-2:blue".parse::<Hackenbush>()?.value()?.to_string(), "^*");
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hackenbush {
    /// In increasing order, and all joined to the ground.
    edges: Vec<Edge>,
}

/// The ends of an edge, the smaller first, and its colour.
type Edge = (u16, u16, Color);

impl Hackenbush {
    /// The most edges that a picture may have.
    pub const MAX_EDGES: usize = 1 << 14;

    /// The picture with these edges.
    ///
    /// # Errors
    /// If an edge is not joined to vertex 0, past [`Hackenbush::MAX_EDGES`], or if a vertex is not
    /// below [`Graph::MAX_VERTICES`].
    pub fn new(edges: impl IntoIterator<Item = (usize, usize, Color)>) -> Result<Hackenbush> {
        let mut kept = Vec::new();
        for (a, b, color) in edges {
            if kept.len() == Hackenbush::MAX_EDGES {
                return Err(Error::limit(format!(
                    "a Hackenbush picture may have at most {} edges",
                    kept.len()
                )));
            } else if a.max(b) >= Graph::MAX_VERTICES {
                return Err(Error::limit(format!(
                    "the vertices must be numbered below {}",
                    Graph::MAX_VERTICES
                )));
            }
            kept.push((a.min(b) as u16, a.max(b) as u16, color));
        }
        sort_by(&mut kept, Ord::cmp);
        let walk = BreadthFirst::new(&kept);
        match kept.iter().find(|edge| !walk.reaches(edge.0)) {
            Some((a, b, _)) => Err(Error::invalid(format!(
                "the edge {a}-{b} is not joined to the ground, which is vertex 0"
            ))),
            None => Ok(Hackenbush { edges: kept }),
        }
    }

    /// A stalk with these colours, from the ground up.
    ///
    /// # Errors
    /// Past [`Hackenbush::MAX_EDGES`].
    pub fn stalk(colors: impl IntoIterator<Item = Color>) -> Result<Hackenbush> {
        Hackenbush::new(
            colors
                .into_iter()
                .enumerate()
                .map(|(below, color)| (below, below + 1, color)),
        )
    }

    /// The edges in increasing order, each with its smaller end first.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize, Color)> + '_ {
        self.edges
            .iter()
            .map(|&(a, b, color)| (a.into(), b.into(), color))
    }

    /// The colours of the edges between two vertices, the smaller first.
    fn colors_between(&self, ends: (usize, usize)) -> impl Iterator<Item = Color> {
        let ends_of = |edge: &Edge| (usize::from(edge.0), usize::from(edge.1));
        let first = self.edges.partition_point(|edge| ends_of(edge) < ends);
        let edges = self.edges[first..].iter();
        edges.map_while(move |edge| (ends_of(edge) == ends).then_some(edge.2))
    }
}

impl Game for Hackenbush {
    type Move = (usize, usize, Color);

    fn moves(&self, player: Player) -> impl Iterator<Item = Self::Move> {
        let mut previous = None;
        self.edges()
            .filter(move |&edge| edge.2.is_open_to(player) && previous.replace(edge) != Some(edge))
    }

    fn play(&self, _: Player, cut: &Self::Move) -> Hackenbush {
        let mut edges = self.edges.clone();
        if let Some(index) = self.edges().position(|edge| edge == *cut) {
            edges.remove(index);
        }
        let walk = BreadthFirst::new(&edges);
        edges.retain(|edge| walk.reaches(edge.0));
        Hackenbush { edges }
    }

    fn check_move(&self, player: Player, &(a, b, color): &Self::Move) -> Result<()> {
        if !self.colors_between((a, b)).any(|found| found == color) {
            Err(Error::illegal_move(format!(
                "there is no {color} edge {a}-{b}"
            )))
        } else if !color.is_open_to(player) {
            Err(Error::illegal_move(format!(
                "{player} cannot cut the {color} edge {a}-{b}"
            )))
        } else {
            Ok(())
        }
    }

    fn move_text(&self, player: Player, &(a, b, color): &Self::Move) -> String {
        match self
            .colors_between((a, b))
            .any(|other| other != color && other.is_open_to(player))
        {
            true => format!("{a}-{b}:{color}"),
            false => format!("{a}-{b}"),
        }
    }

    fn parse_move(&self, player: Player, text: &str) -> Result<Self::Move> {
        let (ends, named) = text
            .split_once(':')
            .map_or((text, None), |(ends, color)| (ends, Some(color)));
        let (a, b) = parse_edge(ends)?;
        let mut colors: Vec<Color> = self.colors_between((a, b)).collect();
        colors.dedup();
        if colors.len() > 1 {
            colors.retain(|color| color.is_open_to(player));
        }
        let color = match (named, &colors[..]) {
            (Some(name), _) => name.parse()?,
            (None, &[only]) => only,
            (None, []) => return Err(Error::illegal_move(format!("there is no edge {a}-{b}"))),
            (None, _) => {
                return Err(Error::illegal_move(format!(
                    "edges of two colours join {a} and {b}: name one, as in {a}-{b}:green"
                )));
            }
        };
        self.check_move(player, &(a, b, color))
            .map(|()| (a, b, color))
    }

    fn heap_size(&self) -> usize {
        self.edges.capacity() * size_of::<Edge>()
    }
}

crate::game::storable!(Hackenbush);

impl NormalPlay for Hackenbush {
    fn decompose(&self, parts: &mut impl Parts) {
        for edges in BreadthFirst::new(&self.edges).plants(&self.edges) {
            match tree::closed_form(&edges) {
                Some(value) => parts.value(value),
                None => parts.add(Hackenbush { edges }),
            }
        }
    }

    fn decompose_exactly(&self, parts: &mut impl Parts) {
        for edges in BreadthFirst::new(&self.edges).plants(&self.edges) {
            parts.add(Hackenbush { edges });
        }
    }

    fn prefers_lazy_values(&self) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        self.edges.iter().all(|edge| edge.2 == Color::Green)
    }

    fn known_winning_moves(
        &self,
        player: Player,
        rest: Value,
    ) -> Option<impl Iterator<Item = Self::Move>> {
        let wins = tree::winning_cuts(&self.edges, player, &rest)?;
        let mut cuts: Vec<_> = self.edges().zip(wins).filter(|cut| cut.1).collect();
        cuts.dedup();
        Some(cuts.into_iter().map(|cut| cut.0))
    }
}

crate::ruleset::describe! {
    Hackenbush;
    ruleset: Description::normal_play(
        "hackenbush",
        &["TEXT"],
        "Hackenbush, on stalks such as \"LRRE\" or edges such as \"0-1:blue,1-2:red\" with 0 the ground",
        text,
    )
    .with_examples(&[r#"hackenbush("LRRE")"#, r#"hackenbush("0-1:blue,1-2-3:red,1-3:green")"#]),
    places: picture::places,
    /// The picture on its ground, with each vertex numbered. The limit is
    /// [`MAX_VERTICES`](crate::draw::MAX_VERTICES) edges.
    picture: picture::draw,
    random: |most| {
        use proptest::{collection::vec, option::weighted, prelude::any, sample::Index};
        // Each edge starts at a vertex that is already there, and ends at another or at a new one.
        let edge = (any::<Index>(), weighted(0.25, any::<Index>()), color());
        valid(vec(edge, 0..=most).prop_map(|edges| {
            let mut vertices = 1;
            Hackenbush::new(edges.into_iter().map(|(from, to, color)| {
                let ends = (from.index(vertices), to.map_or(vertices, |to| to.index(vertices)));
                vertices += usize::from(to.is_none());
                (ends.0, ends.1, color)
            }))
        }))
    },
}
