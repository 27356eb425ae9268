//! A lower bound on a position's value by the one-hand-tied principle.
//!
//! If Left promises not to play across some horizontal lines, the board falls into strips, and Right
//! loses no move by that. So the position is at least the sum of the strips, wherever the lines are.

use super::leads::Leads;
use super::rows::Rows;
use super::strips::{MAX_HEIGHT, Strips};
use crate::board::word::Word;

/// A thick strip has fewer cells than this, which keeps its search short. A margin is often asked
/// of a player who is far behind, so it is worth less work than a refutation.
const MARGIN_LIMIT: u32 = 16;
const REFUTATION_LIMIT: u32 = 23;

/// A move of Right's seldom raises Left's bound by more moves than this, so no refutation is
/// looked for where the bound is further from a win.
const MOST_HELP: f32 = 1.0;

/// The [winning margin](crate::NormalPlay::winning_margin) of Left, with the best choice of lines.
pub(super) fn margin(board: &Rows, moves_first: bool) -> i32 {
    let leads = Strips::with(|strips| strips.best_sum(board.rows(), MARGIN_LIMIT, |_, _, _| {}));
    let lead = leads.lead(moves_first);
    // Unlike `floor`, this needs no call.
    lead as i32 - i32::from(lead < lead as i32 as f32)
}

/// The first cells of Right's `moves`, less some after which Left wins with `lead` free moves.
///
/// This is the one-hand-tied bound on each option. A move changes one strip, so the bounds on
/// the rows above and below it are found only once.
pub(super) fn unrefuted(board: &Rows, mut moves: Rows, lead: i16) -> Rows {
    let (needed, rows) = (-f32::from(lead), board.height());
    // The search of a larger board is longer, and repays that of larger strips.
    let limit = (board.area() as u32 / 4 + 3).min(REFUTATION_LIMIT);
    Strips::with(|strips| {
        for height in 3..=MAX_HEIGHT {
            (height..=rows).for_each(|end| strips.prefetch(board.strip(end - height..end)));
        }
        let mut above = [Leads::ZERO; 16];
        let mut ending = [[Leads::NONE; MAX_HEIGHT]; 15];
        let whole = strips.best_sum(board.rows(), limit, |row, best, leads| {
            (above[row + 1], ending[row]) = (best, leads);
        });
        if whole.lead(false) >= needed {
            return moves.cleared();
        } else if whole.lead(true) + MOST_HELP < needed {
            return moves;
        }
        let mut below = [Leads::NONE; 16];
        below[rows] = Leads::ZERO;
        for row in (0..rows).rev() {
            for (more, leads) in ending[row].iter().enumerate().take(row + 1) {
                below[row - more] = below[row - more].max(below[row + 1].plus(*leads));
            }
        }
        for height in [2, 1, 3, 4] {
            for end in height..=rows {
                let start = end - height;
                let (strip, open) = (board.strip(start..end), moves.strip(start..end));
                if open == 0 {
                    continue;
                }
                let rest = above[start].plus(below[end]);
                // The leads of a strip that is too large are far below any others.
                if rest.plus(ending[end - 1][height - 1]).lead(true) + MOST_HELP < needed {
                    continue;
                }
                for first in open.ones() {
                    if rest.plus(strips.leads(strip ^ 3 << first)).lead(true) >= needed {
                        moves.remove(start + first / 16, first % 16);
                    }
                }
            }
        }
        moves
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Grid};
    use crate::games::Domineering;
    use crate::hash::mix;
    use crate::solve::ValueSolver;
    use crate::{Game, Player, Result, Value};

    #[test]
    fn margins_and_refutations_hold_on_random_boards() -> Result<()> {
        let (mut solver, mut exact, mut refuted) = (ValueSolver::new(), 0, 0);
        for seed in 0..3000 {
            let (rows, cols) =
                [(4, 5), (5, 5), (6, 4), (7, 6), (15, 4), (8, 15)][seed as usize % 6];
            let area = rows * cols;
            let is_free = |at: usize| mix(seed, at as u64) as usize % area < 17.max(area * 2 / 5);
            let cells: u128 = (0..area).filter(|&at| is_free(at)).map(|at| 1 << at).sum();
            let grid = Grid::from_fn(rows, cols, |cell| is_free(cell.row * cols + cell.col))?;
            let game = Domineering::new(grid);
            let (board, value) = (Rows::new(cells, rows, cols), solver.value(&game)?);
            for (board, value) in [
                (board, value.clone()),
                (board.turned_for(Player::Right), -value),
            ] {
                let [second, first] = [false, true].map(|first| margin(&board, first));
                let wins_first = |margin: i32| !value.le(&Value::from(margin));
                assert!(value >= Value::from(second) && wins_first(first), "{seed}");
                exact += usize::from(!wins_first(first + 1));
            }
            let firsts = (0..area).filter(|&at| at % cols + 1 < cols && cells >> at & 3 == 3);
            let moves = Rows::new(firsts.clone().map(|at| 1 << at).sum(), rows, cols);
            let lead = -margin(&board, true) - i32::from(seed % 5 == 0);
            let kept = unrefuted(&board, moves, lead as i16).cells();
            for at in firsts.filter(|at| kept >> at & 1 == 0) {
                let option = game.play(Player::Right, &Cell::new(at / cols, at % cols));
                assert!(!solver.value(&option)?.le(&Value::from(-lead)), "{seed}");
                refuted += 1;
            }
        }
        assert!(refuted > 3000, "only {refuted} moves were refuted");
        assert!(
            exact > 3000,
            "only {exact} margins of 6000 are the best possible"
        );
        Ok(())
    }
}
