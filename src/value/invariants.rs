//! What must hold of each new node, checked when debug assertions are on. The checks use neither
//! the caches nor the budget, so they change no result.

use super::dominance::best_first;
use super::node::Node;
use super::node_key::NodeKey;
use super::order::{le_by_cuts, le_by_shapes};
use super::repr::{Shape, Value};
use super::view::View;
use crate::Player;

/// The costly checks run on the lowest nodes, and on one in this many of the others.
const SAMPLING: u64 = 64;
const MAX_SAMPLED_OPTIONS: usize = 12;

/// The comparisons that the costly checks may make for one node.
const FUEL: u32 = 256;

/// Panics if `value` has a node that reduction should not have made.
pub(super) fn check_canonical(value: &Value) {
    let Shape::Node(node, _) = value.shape() else {
        return;
    };
    for player in Player::BOTH {
        let sorted = node
            .options(player)
            .is_sorted_by(|a, b| best_first(player, a, b).is_le());
        assert!(sorted, "the options are not sorted");
        let best = value.unordered_options(player).next();
        let reached = best.map(|best| best.cut(player.opponent()));
        assert_eq!(
            reached,
            Some(value.cut(player)),
            "a cut disagrees with the options"
        );
    }
    let is_sampled = node.height <= 1 || node.hashes.unsigned().is_multiple_of(SAMPLING);
    if is_sampled && node.options.len() <= MAX_SAMPLED_OPTIONS {
        check_node(value, node);
        if value.is_narrow() {
            let mut fuel = FUEL;
            check_left_options(value.view(), &mut fuel);
            check_left_options(value.view().negated(), &mut fuel);
        }
    }
}

fn check_node(value: &Value, node: &Node) {
    let narrow = node.options.iter().all(|option| {
        let [left, right] = option.cuts();
        Value::assemble_borrowed(left, right, option.shape()).is_narrow()
    });
    assert_eq!(node.narrow, narrow, "the narrow flag is wrong");
    let stops = [
        &crate::Dyadic::ZERO,
        &(value.right_stop() - value.left_stop()),
    ];
    let key = NodeKey::new(Player::BOTH.map(|player| node.options(player)), stops);
    assert_eq!(key.hashes, node.hashes, "translation changes the hashes");
    assert_eq!(key.sign_of(node), Some(node.own_sign()));
}

fn check_left_options(g: View<'_>, fuel: &mut u32) {
    let mut options = g.options(Player::Left);
    while let Some(option) = options.next() {
        for other in options.clone() {
            let order = [le(option, other, fuel), le(other, option, fuel)];
            assert!(!order.contains(&Some(true)), "an option is dominated");
        }
        if !option.is_number() {
            let mut replies = option.options(Player::Right);
            assert!(
                replies.all(|reply| le(reply, g, fuel) != Some(true)),
                "an option is reversible"
            );
        }
    }
}

/// `g <= h` by the definition, or `None` if the fuel runs out.
fn le(g: View<'_>, h: View<'_>, fuel: &mut u32) -> Option<bool> {
    *fuel = fuel.checked_sub(1)?;
    let by_cuts = le_by_cuts([g.left, g.right], [h.left, h.right]);
    if let Some(answer) = by_cuts.or_else(|| le_by_shapes(g.shape(), h.shape())) {
        return Some(answer);
    }
    for (g, h) in [(g, h), (h.negated(), g.negated())] {
        for option in g.options(Player::Left) {
            if crate::stack::deeper(|| le(h, option, fuel))? {
                return Some(false);
            }
        }
    }
    Some(true)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    /// Checks a node made of these options as they stand, with the cuts of `equal`.
    fn check_unreduced(left: &[Value], right: &[Value], equal: Value) {
        let [low, high] = equal.cuts();
        let node = NodeKey::new([left, right], [&low.stop, &high.stop]).to_node(u64::MAX);
        let sign = node.own_sign();
        check_canonical(&Value::assemble(
            low,
            high,
            Shape::Node(Arc::new(node), sign),
        ));
    }

    #[test]
    #[should_panic(expected = "dominated")]
    fn a_dominated_option_is_caught() {
        check_unreduced(&[2.into(), 1.into()], &[0.into()], Value::switch(2, 0));
    }

    #[test]
    #[should_panic(expected = "reversible")]
    fn a_reversible_option_is_caught() {
        check_unreduced(&[Value::UP], &[Value::DOWN], Value::STAR);
    }

    #[test]
    #[should_panic(expected = "cut disagrees")]
    fn a_wrong_cut_is_caught() {
        check_unreduced(&[2.into()], &[0.into()], Value::switch(2, 1));
    }
}
