//! The search with its ruleset hidden, so that proof-number search is compiled once.

use std::any::Any;
use std::fmt::Debug;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::search::{Findings, Header, Node, Search, Turn};
use crate::search::{Attempt, Meter};
use crate::{Game, Scored};

/// A [`Node`] of any ruleset. Two are equal if they have the same position and player to move.
pub(super) struct AnyNode {
    node: Box<dyn ErasedNode>,
    pub(super) header: Header,
    /// Its bytes, in place and on the heap.
    pub(super) size: usize,
}

trait ErasedNode: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<G: Scored> ErasedNode for Node<G> {
    fn equals(&self, other: &dyn Any) -> bool {
        other
            .downcast_ref()
            .is_some_and(|other: &Node<G>| other.turn == self.turn)
    }
}

impl AnyNode {
    pub(super) fn new<G: Scored>(node: Node<G>) -> AnyNode {
        AnyNode {
            header: node.header,
            size: node.size(),
            node: Box::new(node),
        }
    }

    fn typed<G: Scored>(&self) -> &Node<G> {
        (&*self.node as &dyn Any).downcast_ref().expect(ONE_TYPE)
    }
}

impl PartialEq for AnyNode {
    fn eq(&self, other: &AnyNode) -> bool {
        self.header.hash == other.header.hash && self.node.equals(&*other.node)
    }
}

impl Debug for AnyNode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.node.fmt(f)
    }
}

/// A position with the moves that its analysis left to try.
#[derive(Clone)]
pub(super) struct AnyMoves {
    moves: Arc<dyn Any + Send + Sync>,
    pub(super) len: usize,
}

type Moves<G> = (Turn<G>, Box<[<G as Game>::Move]>);

impl AnyMoves {
    fn typed<G: Scored>(&self) -> &Moves<G> {
        self.moves.downcast_ref().expect(ONE_TYPE)
    }
}

const ONE_TYPE: &str = "a search has one type of position";

/// What proof-number search needs of a [`Search`].
pub(super) trait AnySearch<'b> {
    fn meter(&mut self) -> &mut Meter<'b>;

    fn look_up(&self, node: &AnyNode, target: i64) -> Option<i64>;

    /// Counts a node, and analyses it.
    fn examine(&mut self, node: &AnyNode, target: i32) -> Attempt<(Findings, AnyMoves)>;

    /// Whether `moves` came from the position of `node`.
    fn belong_to(&self, moves: &AnyMoves, node: &AnyNode) -> bool;

    /// The bytes that `moves` hold on the heap.
    fn size_of(&self, moves: &AnyMoves) -> usize;

    /// The node after a move, or else the answer that the table has for that move.
    fn after(&self, moves: &AnyMoves, index: usize, target: i64) -> ControlFlow<i64, AnyNode>;

    fn record(&mut self, node: &AnyNode, findings: Findings, target: i32, work: u64) -> i64;
}

impl<'b, G: Scored> AnySearch<'b> for Search<'_, 'b, G> {
    fn meter(&mut self) -> &mut Meter<'b> {
        self.meter
    }

    fn look_up(&self, node: &AnyNode, target: i64) -> Option<i64> {
        Search::look_up(self, node.typed(), target)
    }

    fn examine(&mut self, node: &AnyNode, target: i32) -> Attempt<(Findings, AnyMoves)> {
        self.count()?;
        let findings = Search::examine(self, node.typed(), target)?;
        let moves: Moves<G> = (node.typed().turn.clone(), self.moves[..].into());
        let moves = AnyMoves {
            len: moves.1.len(),
            moves: Arc::new(moves),
        };
        self.moves.clear();
        Ok((findings, moves))
    }

    fn belong_to(&self, moves: &AnyMoves, node: &AnyNode) -> bool {
        moves.typed::<G>().0 == node.typed().turn
    }

    fn size_of(&self, moves: &AnyMoves) -> usize {
        let ((position, _), moves) = moves.typed::<G>();
        size_of::<Moves<G>>() + position.heap_size() + size_of_val(&moves[..])
    }

    fn after(&self, moves: &AnyMoves, index: usize, target: i64) -> ControlFlow<i64, AnyNode> {
        let (turn, moves) = moves.typed::<G>();
        let option = Node::after(turn, &moves[index]);
        match Search::look_up(self, &option, target) {
            Some(score) => ControlFlow::Break(score),
            None => ControlFlow::Continue(AnyNode::new(option)),
        }
    }

    fn record(&mut self, node: &AnyNode, findings: Findings, target: i32, work: u64) -> i64 {
        Search::record(self, node.typed().clone(), findings, target, work)
    }
}
