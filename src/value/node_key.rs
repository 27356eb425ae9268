//! Looking a node up by its options, and making one from them.

use super::node::{Hashes, Node, Sign};
use super::repr::{Shape, Value};
use crate::hash::mix;
use crate::{Dyadic, Player};

/// The options and stops of a game that is not a number. The store finds by it the node of which
/// the game, or its negative, is a translate.
pub(super) struct NodeKey<'a> {
    sides: [&'a [Value]; 2],
    stops: [&'a Dyadic; 2],
    pub(super) hashes: Hashes,
}

impl<'a> NodeKey<'a> {
    pub(super) fn new(sides: [&'a [Value]; 2], stops: [&'a Dyadic; 2]) -> NodeKey<'a> {
        // An option's offset is measured between midpoints of stops, so that negation only flips its
        // sign. The options' hashes are added, so that their order does not matter.
        let middle = stops[0] + stops[1];
        let mut sums = [[0u64; 2]; 2];
        for (side, options) in sides.into_iter().enumerate() {
            for option in options {
                let offset = (option.left_stop() + option.right_stop() - &middle).fingerprint();
                let shape = option.shape();
                let mirrored = mix(
                    shape.negated().structural_hash(),
                    offset.wrapping_neg() as u64,
                );
                sums[0][side] =
                    sums[0][side].wrapping_add(mix(shape.structural_hash(), offset as u64));
                sums[1][1 - side] = sums[1][1 - side].wrapping_add(mirrored);
            }
        }
        NodeKey {
            sides,
            stops,
            hashes: Hashes(sums.map(|[left, right]| mix(left, right))),
        }
    }

    /// The sign with which `node` is a translate of this game, if there is one.
    pub(super) fn sign_of(&self, node: &Node) -> Option<Sign> {
        [node.own_sign(), Sign::MINUS]
            .into_iter()
            .find(|&sign| self.matches(node, sign))
    }

    fn matches(&self, node: &Node, sign: Sign) -> bool {
        let origin = self.stops[sign.anchor().index()];
        node.hashes.of(sign) == self.hashes.of(Sign::PLUS)
            && Player::BOTH.into_iter().all(|player| {
                let (ours, stored) = (
                    self.sides[player.index()],
                    node.options(player.swapped_if(sign.is_negated())),
                );
                ours.len() == stored.len()
                    && stored.iter().all(|option| {
                        let (shape, left_stop) = match sign {
                            Sign::MINUS => (option.shape().negated(), origin - option.right_stop()),
                            _ => (option.shape(), origin + option.left_stop()),
                        };
                        ours.iter()
                            .any(|our| our.shape() == shape && our.left_stop() == left_stop)
                    })
            })
    }

    pub(super) fn to_node(&self, id: u64) -> Node {
        let shift = -self.stops[0];
        let mut options = Vec::with_capacity(self.sides[0].len() + self.sides[1].len());
        for side in self.sides {
            options.extend(side.iter().map(|option| option.clone().shifted(&shift)));
        }
        let height = |option: &Value| match option.shape() {
            Shape::Node(node, _) => node.height,
            Shape::UpStar(_) => 0,
        };
        let tallest = options.iter().map(height).max().unwrap_or(0);
        let mut node = Node {
            id,
            hashes: self.hashes,
            left_count: self.sides[0].len() as u32,
            height: tallest.saturating_add(1),
            narrow: options.iter().all(Value::is_narrow),
            all_small: options.iter().all(Value::is_all_small),
            symmetric: false,
            options: options.into_boxed_slice(),
        };
        node.symmetric = self.matches(&node, Sign::MINUS);
        node
    }
}
