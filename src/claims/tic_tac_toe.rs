//! What the notes say about tic-tac-toe.

use super::{ClaimContext, claims};
use crate::Player::{Left, Right};
use crate::games::TicTacToe;
use crate::{Budget, Game, Result};

claims! {
    "tic-tac-toe-draw": "3x3 tic-tac-toe is a draw"
        cases: "#x#" [3; 3],
        check: |context, side| has_score(context, TicTacToe::new(side, 2)?, 0);
    "tic-tac-toe-centre": "On 3x3x3, the centre wins on the first player's fourth move"
        cases: "#x#x#" [3; 3],
        check: centre;
    "tic-tac-toe-lines": "3x3x3 has 49 lines, and 4x4x4 has 76"
        cases: "those # boards" [2; 3],
        check: lines;
    "qubic": "4x4x4 is a first-player win"
        cases: "#x#x#" [0, 4, 4],
        check: |context, side| has_score(context, TicTacToe::new(side, 3)?, 1);
    "tic-tac-toe-impartial": "Tic-tac-toe is impartial"
        cases: "the empty #x# board" [3; 3],
        fails: "Left's a1 gives a position that Right cannot reach",
        check: impartial;
}

fn lines(context: &mut ClaimContext, boards: usize) -> Result<()> {
    for (side, claimed) in [(3, 49), (4, 76)].into_iter().take(boards) {
        context.expect(
            format_args!("the lines of side {side}"),
            TicTacToe::new(side, 3)?.lines().count(),
            claimed,
        )?;
    }
    Ok(())
}

fn has_score(context: &mut ClaimContext, board: TicTacToe, claimed: i32) -> Result<()> {
    let score = context.scores.score(&board, Left)?;
    context.expect("the score", score, claimed)
}

fn centre(context: &mut ClaimContext, side: usize) -> Result<()> {
    let board = TicTacToe::new(side, 3)?;
    let opened = board.play(Left, &(board.cell_count() / 2));
    for (moves, claimed) in [(3, false), (4, true)] {
        let wins = left_wins_within(&opened, moves - 1, &context.budget)?;
        context.expect(format_args!("a win by move {moves}"), wins, claimed)?;
    }
    Ok(())
}

/// Whether Left, with Right to move, is sure of a line after `moves` more Left moves.
fn left_wins_within(board: &TicTacToe, moves: usize, budget: &Budget) -> Result<bool> {
    if moves == 0 || board.moves(Right).next().is_none() {
        return Ok(board.winner() == Some(Left));
    }
    budget.check()?;
    'replies: for reply in board.moves(Right) {
        let board = board.play(Right, &reply);
        for mv in board.moves(Left) {
            if left_wins_within(&board.play(Left, &mv), moves - 1, budget)? {
                continue 'replies;
            }
        }
        return Ok(false);
    }
    Ok(true)
}

fn impartial(context: &mut ClaimContext, side: usize) -> Result<()> {
    let board = TicTacToe::new(side, 2)?;
    for mv in board.moves(Left) {
        let shared = board
            .moves(Right)
            .any(|other| board.play(Right, &other) == board.play(Left, &mv));
        context.case(shared, || {
            format!(
                "Left's {} gives a position that Right cannot reach",
                board.move_text(Left, &mv)
            )
        })?;
    }
    Ok(())
}
