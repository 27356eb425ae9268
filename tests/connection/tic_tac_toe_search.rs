use std::time::Duration;

use partizan::games::TicTacToe;
use partizan::solve::{ScoreSolver, ScoredExt, StrategyChecker};
use partizan::strategies::Forcing;
use partizan::testing::check_scored;
use partizan::{Budget, ErrorKind, Game, Player, Result, Scored};
use proptest::prelude::*;

use crate::common::properties;
use crate::connection::oracle::{Minimax, fill, lines, scattered, text};

/// Whether `colour` would fill a line with `more` marks or fewer.
fn is_within(lines: &[Vec<usize>], board: &[u8], colour: u8, more: usize) -> bool {
    lines.iter().any(|line| {
        let count = |symbol| line.iter().filter(|&&at| board[at] == symbol).count();
        let missing = line.len() - count(colour);
        missing <= more && missing == count(b'.')
    })
}

/// A side, a dimension, and a board with no threat on it.
fn open_board(empty: usize) -> impl Strategy<Value = (usize, usize, Vec<u8>)> {
    let sizes = prop::sample::select(vec![
        (4usize, 2usize),
        (5, 2),
        (3, 3),
        (4, 3),
        (4, 3),
        (5, 3),
    ]);
    sizes.prop_flat_map(move |(side, dimensions)| {
        let lines = lines(side, dimensions);
        scattered(side.pow(dimensions as u32), *b"XO").prop_map(move |order| {
            let threatens = |board: &[u8], colour| is_within(&lines, board, colour, 1);
            (side, dimensions, fill(&order, *b"XO", empty, threatens))
        })
    })
}

/// Qubic with the first `own` of these cells marked by Left and the rest by Right.
fn qubic(cells: &[usize], own: usize) -> TicTacToe {
    let marks = cells.iter().enumerate();
    marks.fold(TicTacToe::new(4, 3).unwrap(), |position, (turn, cell)| {
        let player = Player::BOTH[usize::from(turn >= own)];
        position.try_play(player, cell).unwrap_or(position)
    })
}

properties! {
    cases = 60;

    #[test]
    fn search_agrees_with_minimax((side, dimensions, board) in open_board(9)) {
        prop_assume!(board.iter().filter(|&&symbol| symbol == b'.').count() <= 11);
        let position: TicTacToe = text(&board, side).parse()?;
        let lines = lines(side, dimensions);
        let has_line = |board: &[u8], colour| {
            lines.iter().any(|line| line.iter().all(|&at| board[at] == colour))
        };
        let mut oracle = Minimax::new(has_line);
        for (player, own, other) in [(Player::Left, b'X', b'O'), (Player::Right, b'O', b'X')] {
            let found = (position.margin(player).unwrap(), position.best_moves(player).unwrap());
            prop_assert_eq!(found, oracle.solve(&board, own, other));
        }
    }

    /// These are too large for the oracle, but the moves that were pruned can be tried after all.
    #[test]
    fn no_pruned_defence_holds_in_qubic(cells in prop::collection::vec(0..64usize, 16)) {
        let (position, mut solver) = (qubic(&cells, 10), ScoreSolver::new());
        prop_assume!(position.winner().is_none());
        let best = solver.margin(&position, Player::Right)?;
        let scores: Result<Vec<i32>> = position
            .moves(Player::Right)
            .map(|cell| solver.score(&position.play(Player::Right, &cell), Player::Left))
            .collect();
        prop_assert_eq!(scores?.into_iter().min(), Some(-best));
        let line = solver.optimal_line(&position, Player::Right)?;
        prop_assert_eq!(line.end.final_score(Player::Left), -best);
    }
}

#[test]
fn the_speed_ups_agree_with_plain_search_throughout_small_games() -> Result<()> {
    for (side, dimensions) in [(1, 1), (2, 1), (4, 1), (2, 2), (3, 2), (2, 3)] {
        check_scored(&TicTacToe::new(side, dimensions)?, &Budget::unlimited())?;
    }
    check_scored(
        &"X..X|.OX.|X.O.|.OX.".parse::<TicTacToe>()?,
        &Budget::unlimited(),
    )
}

#[test]
fn a_corner_of_qubic_has_16_images_and_the_other_cells_48() -> Result<()> {
    let empty = TicTacToe::new(4, 3)?;
    let stand_in = |cell| {
        empty
            .play(Player::Left, &cell)
            .representative(Player::Right)
    };
    let like = |cell| {
        (0..64)
            .filter(|&other| stand_in(other) == stand_in(cell))
            .count()
    };
    assert_eq!([like(0), like(1)], [16, 48]);
    Ok(())
}

#[test]
fn flat_boards_are_drawn() -> Result<()> {
    for (side, dimensions) in [(3, 2), (4, 2), (5, 2), (6, 2), (64, 2), (4096, 1), (8, 3)] {
        let position = TicTacToe::new(side, dimensions)?;
        assert_eq!(
            Player::BOTH.map(|first| position.score(first).unwrap()),
            [0, 0]
        );
    }
    assert_eq!(
        TicTacToe::new(3, 2)?
            .best_moves(Player::Left)
            .unwrap()
            .len(),
        9
    );
    Ok(())
}

#[test]
fn the_first_player_wins_with_a_side_of_3_in_more_dimensions() -> Result<()> {
    assert_eq!(
        TicTacToe::new(3, 3)?.best_moves(Player::Left).unwrap(),
        [13]
    );
    for dimensions in 3..=5 {
        assert_eq!(
            TicTacToe::new(3, dimensions)?
                .margin(Player::Right)
                .unwrap(),
            1
        );
    }
    Ok(())
}

#[test]
fn forcing_wins_3x3x3_on_the_fourth_move() -> Result<()> {
    for player in Player::BOTH {
        let verdict =
            StrategyChecker::new(player).check_score(&Forcing, &TicTacToe::new(3, 3)?, 1)?;
        assert_eq!(
            verdict.success().map(|success| success.longest_play),
            Some(7),
            "{verdict}"
        );
    }
    let flat =
        StrategyChecker::new(Player::Left).check_score(&Forcing, &TicTacToe::new(3, 2)?, 1)?;
    assert!(!flat.is_success());
    Ok(())
}

#[test]
#[ignore = "a long solve"]
fn qubic_is_a_first_player_win() -> Result<()> {
    assert_eq!(TicTacToe::new(4, 3)?.score(Player::Left).unwrap(), 1);
    Ok(())
}

#[test]
fn the_budget_stops_a_hopeless_search() -> Result<()> {
    let position = TicTacToe::new(5, 3)?;
    let mut solver =
        ScoreSolver::with_budget(Budget::unlimited().with_timeout(Duration::from_millis(50)));
    assert_eq!(
        solver.score(&position, Player::Left).unwrap_err().kind(),
        ErrorKind::Timeout
    );
    Ok(())
}
