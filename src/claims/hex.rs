//! What the notes say about Hex.

use super::{ClaimContext, claims};
use crate::Player::{Left, Right};
use crate::games::Hex;
use crate::testing::Plain;
use crate::{Game, Player, Result};

claims! {
    "hex-no-draw": "Hex is never drawn"
        cases: "all full boards, sizes 1..#" [3, 4, 5],
        check: no_draw;
    "hex-extra-stone": "An extra stone never hurts"
        cases: "all positions, 3x1 to 3x#" [2, 3, 4],
        check: extra_stone;
    "hex-first-player": "The first player wins Hex"
        cases: "sizes 1..#" [5, 6, 7],
        check: first_player_wins;
    "hex-openings": "The winning openings are the known ones"
        cases: "sizes 3, 4, 6 and 7, up to #" [4, 6, 7],
        check: openings;
}

fn no_draw(context: &mut ClaimContext, most: usize) -> Result<()> {
    (1..=most).try_for_each(|size| fill(context, Hex::new(size)?))
}

/// Colours the first empty cell in both ways. A chain stays, however the rest is filled.
fn fill(context: &mut ClaimContext, board: Hex) -> Result<()> {
    match board.moves(Left).next() {
        Some(cell) => Player::BOTH
            .into_iter()
            .try_for_each(|player| fill(context, board.play(player, &cell))),
        None => context.case(board.winner().is_some(), || board.to_string()),
    }
}

/// The speed-ups of Hex rest on this claim, so the search is plain.
fn extra_stone(context: &mut ClaimContext, most: usize) -> Result<()> {
    for cols in 1..=most {
        for board in context.followers(Plain(Hex::rectangle(3, cols)?))? {
            for (owner, to_move) in [(Left, Left), (Left, Right), (Right, Left), (Right, Right)] {
                let without = context.scores.score(&board, to_move)? * owner.sign();
                for cell in board.moves(owner) {
                    let with =
                        context.scores.score(&board.play(owner, &cell), to_move)? * owner.sign();
                    context.case(with >= without, || {
                        format!("{cell} hurts {owner} in {board}")
                    })?;
                }
            }
        }
    }
    Ok(())
}

fn first_player_wins(context: &mut ClaimContext, most: usize) -> Result<()> {
    for size in 1..=most {
        let wins = context.scores.can_force(&Hex::new(size)?, Left, 1)?;
        context.case(wins, || format!("{size}x{size}"))?;
    }
    Ok(())
}

/// Row by row, with `W` for a win. Sizes 6 and 7 are the published results of the Benzene solver.
const WINNING_OPENINGS: [(usize, &str); 4] = [
    (3, "..W WWW W.."),
    (4, "...W ..W. .W.. W..."),
    (6, ".....W .WWWWW WWWWWW WWWWWW WWWWW. W....."),
    (7, "......W ..W.WWW .WWWWW. WWWWWWW .WWWWW. WWW.W.. W......"),
];

fn openings(context: &mut ClaimContext, most: usize) -> Result<()> {
    for (size, map) in WINNING_OPENINGS
        .into_iter()
        .filter(|&(size, _)| size <= most)
    {
        let board = Hex::new(size)?;
        for (cell, mark) in board
            .moves(Left)
            .zip(map.chars().filter(|&mark| mark != ' '))
        {
            let wins = !context
                .scores
                .can_force(&board.play(Left, &cell), Right, 1)?;
            context.expect(format_args!("{cell} wins {size}x{size}"), wins, mark == 'W')?;
        }
    }
    Ok(())
}
