//! The endgame of long chains and loops.

use super::chain::Chain;

/// The margin of the player who is not to move, if only loops and long independent chains are left.
///
/// It is the least of (s - k) + |v(rest) - k| over the components, where s is the size and k the
/// price of control. This is the closed form of that recursion, after Allcock, *Best play in
/// Dots and Boxes endgames*.
pub(super) fn controller_margin(components: impl Iterator<Item = Chain>) -> Option<i32> {
    let (mut size, mut chains, mut loops, mut threes, mut fours) = (0, 0, 0, 0, 0);
    for chain in components {
        if chain.is_loop() {
            loops += 1;
            fours += i32::from(chain.coins == 4);
        } else if chain.is_independent() && chain.is_long() {
            chains += 1;
            threes += i32::from(chain.coins == 3);
        } else {
            return None;
        }
        size += chain.coins as i32;
    }
    let terminal_bonus = match (chains, loops) {
        (0, 0) => return Some(0),
        (0, _) => 8,
        (_, 1..) if chains == threes => 6,
        _ => 4,
    };
    // The margin of a controller who keeps control until the end.
    let controlled = size - 4 * chains - 8 * loops + terminal_bonus;
    Some(if controlled >= 2 {
        controlled
    } else if controlled == 0 && fours > 0 && (chains, threes, loops) != (2, 2, 1) {
        0
    } else if threes == 0 || (threes == 1 && size % 4 == 3) {
        if controlled + 4 * fours >= 2 {
            4 - (controlled.rem_euclid(8) - 4).abs()
        } else {
            let without_fours = [4, 3, 2, 3][size as usize % 4];
            if fours % 2 == 0 {
                without_fours
            } else {
                4 - without_fours
            }
        }
    } else {
        2 - size % 2
    })
}
