//! Dominoes on strips of width 1, where matchings are plain arithmetic.

use super::bounds::MatchingCounts;
use super::components::{CoverAnalysis, Placement, distinct};
use super::patch::{Patch, PatchWord};
use crate::Player;

/// Analyses a position whose parts are all strips or one-move patches.
pub(super) fn analyze<W: PatchWord>(parts: &[Patch<W>], cover: &mut CoverAnalysis<'_, '_, W>) {
    let total: MatchingCounts = parts
        .iter()
        .map(|part| counts(part.cells().count()))
        .fold(MatchingCounts::default(), |a, b| a + b);
    let to_move = cover.to_move;
    if cover.bound(total.least(to_move), total.most(to_move)) {
        return;
    }
    for (part, patch) in distinct(parts) {
        let length = patch.cells().count();
        // Alice gains nothing by leaving one square at the end, nor Bob by leaving none.
        let dominated = usize::from(to_move == Player::Left);
        for near in (0..length / 2).filter(|&near| near != dominated || length == 2) {
            let far = length - 2 - near;
            let after = total + counts(near) + counts(far) - counts(length);
            cover.consider(
                Placement {
                    part,
                    cells: W::below(2) << near,
                },
                2 + after.most(to_move.opponent()),
                rank(to_move, near, far, length),
            );
        }
    }
}

fn counts(length: usize) -> MatchingCounts {
    MatchingCounts {
        pairs: length / 2,
        with_forbidden: usize::from(length >= 4 && length.is_multiple_of(2)),
    }
}

/// Alice prefers to cut off two squares or none, and to make no odd strips. Bob prefers one square.
fn rank(to_move: Player, near: usize, far: usize, length: usize) -> i32 {
    let more_odd = (near % 2 + far % 2 - length % 2) as i32;
    match to_move {
        Player::Left => [-10, 0, -20, 0][near.min(3)] + 16 * more_odd,
        Player::Right => [0, -20, 16, 0][near.min(3)] - 24 * more_odd - 3 * length as i32 / 8,
    }
}
