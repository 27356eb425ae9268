use std::time::Duration;

use partizan::board::Cell;
use partizan::games::{Hex, HexMove};
use partizan::solve::{ScoreSolver, ScoredExt};
use partizan::testing::check_scored;
use partizan::{Budget, ErrorKind, Game, Player};
use proptest::prelude::*;

use crate::common::{properties, reference};
use crate::connection::oracle::{Minimax, fill, hex_joined, scattered, text};

const SIDES: [(Player, u8, u8); 2] = [(Player::Left, b'L', b'R'), (Player::Right, b'R', b'L')];

/// The columns and the cells of a board on which nobody is within a move of winning.
fn open_board(empty: usize) -> impl Strategy<Value = (usize, Vec<u8>)> {
    let order = (3..=6usize, 3..=6usize)
        .prop_flat_map(|(rows, cols)| (Just(cols), scattered(rows * cols, *b"LR")));
    order.prop_map(move |(cols, order)| {
        let threatens = |board: &[u8], colour| {
            (0..board.len()).filter(|&at| board[at] == b'.').any(|at| {
                let mut board = board.to_vec();
                board[at] = colour;
                hex_joined(&board, cols, colour)
            })
        };
        (cols, fill(&order, *b"LR", empty, threatens))
    })
}

fn places(cells: impl IntoIterator<Item = usize>, cols: usize, margin: usize) -> Vec<HexMove> {
    let place = |at| HexMove::Place(Cell::new(at / cols + margin, at % cols + margin));
    cells.into_iter().map(place).collect()
}

properties! {
    cases = 60;

    #[test]
    fn search_agrees_with_minimax((cols, board) in open_board(10)) {
        let hex: Hex = text(&board, cols).parse()?;
        let mut oracle = Minimax::new(|board: &[u8], colour| hex_joined(board, cols, colour));
        for (player, own, other) in SIDES {
            let (result, cells) = oracle.solve(&board, own, other);
            prop_assert_eq!(hex.margin(player).unwrap(), result);
            prop_assert_eq!(hex.best_moves(player).unwrap(), places(cells, cols, 0));
        }
    }

    /// Full rows of Left's stones and columns of Right's only move the edges inward.
    #[test]
    fn large_boards_play_as_the_small_ones_inside_them(
        (cols, board) in open_board(14),
        margin in 1..=13usize,
    ) {
        let mut padded = vec![b'L'; margin * (cols + margin)];
        for row in board.chunks(cols) {
            padded.extend(b"R".repeat(margin).iter().chain(row));
        }
        let small: Hex = text(&board, cols).parse()?;
        let large: Hex = text(&padded, cols + margin).parse()?;
        for player in Player::BOTH {
            let best = small.best_moves(player).unwrap();
            let cells = (0..board.len()).filter(|&at| best.contains(&places([at], cols, 0)[0]));
            prop_assert_eq!(large.score(player).unwrap(), small.score(player).unwrap());
            prop_assert_eq!(large.best_moves(player).unwrap(), places(cells, cols, margin));
        }
    }

    /// The solver's pruning assumes this, so the oracle is asked.
    #[test]
    fn an_extra_stone_never_hurts((cols, board) in open_board(8), pick in any::<prop::sample::Index>()) {
        let empty: Vec<usize> = (0..board.len()).filter(|&at| board[at] == b'.').collect();
        let mut oracle = Minimax::new(|board: &[u8], colour| hex_joined(board, cols, colour));
        for (_, own, other) in SIDES {
            let mut richer = board.clone();
            richer[*pick.get(&empty)] = own;
            prop_assert!(oracle.solve(&richer, own, other).0 >= oracle.solve(&board, own, other).0);
            prop_assert!(oracle.solve(&richer, other, own).0 <= oracle.solve(&board, other, own).0);
        }
    }
}

#[test]
fn the_speed_ups_agree_with_plain_search_throughout_small_games() -> partizan::Result<()> {
    for board in [
        ".",
        ". swap",
        "..|.. swap",
        "...|...|... swap",
        "....|....",
        "...",
        "L...|..RL|R.L.|.RL.",
    ] {
        check_scored(&board.parse::<Hex>()?, &Budget::unlimited())?;
    }
    Ok(())
}

fn winning_openings(size: usize) -> String {
    let (hex, mut solver) = (Hex::new(size).unwrap(), ScoreSolver::new());
    assert_eq!(solver.score(&hex, Player::Left), Ok(1));
    let best = solver.best_moves(&hex, Player::Left).unwrap();
    let symbol = |mv| if best.contains(&mv) { b'W' } else { b'.' };
    text(
        &hex.moves(Player::Left).map(symbol).collect::<Vec<_>>(),
        size,
    )
}

fn check_reference(size: usize) {
    let rows = reference("hex");
    let row = rows.iter().find(|row| row["size"] == size.to_string());
    assert_eq!(winning_openings(size), row.unwrap()["winning_openings"]);
}

#[test]
fn openings_match_the_reference() {
    check_reference(3);
    check_reference(4);
}

#[test]
#[ignore = "a long solve"]
fn openings_of_6x6_match_the_reference() {
    check_reference(6);
}

#[test]
#[ignore = "a long solve"]
fn openings_of_7x7_match_the_reference() {
    check_reference(7);
}

#[test]
fn the_openings_of_5x5_are_as_documented() {
    assert_eq!(winning_openings(5), "....W|.WWWW|.WWW.|WWWW.|W....");
}

#[test]
fn the_swap_rule_gives_the_game_to_the_second_player() -> partizan::Result<()> {
    for size in 2..=5 {
        let (plain, pie) = (Hex::new(size)?, Hex::new(size)?.with_swap_rule()?);
        assert_eq!(
            Player::BOTH.map(|first| pie.margin(first).unwrap()),
            [-1, -1]
        );
        let strong = plain.best_moves(Player::Left).unwrap();
        for opening in pie.moves(Player::Left).filter(|_| size < 5) {
            let replies = pie
                .play(Player::Left, &opening)
                .best_moves(Player::Right)
                .unwrap();
            assert_eq!(replies.contains(&HexMove::Swap), strong.contains(&opening));
        }
    }
    Ok(())
}

#[test]
fn the_player_whose_edges_are_closer_wins_either_way() -> partizan::Result<()> {
    for rows in 1..=4 {
        assert_eq!(
            Hex::rectangle(rows, rows + 1)?
                .score(Player::Right)
                .unwrap(),
            1
        );
        assert_eq!(
            Hex::rectangle(rows + 1, rows)?.score(Player::Left).unwrap(),
            -1
        );
    }
    Ok(())
}

#[test]
fn a_chain_of_bridges_wins_the_largest_board() -> partizan::Result<()> {
    let mut hex = Hex::new(19)?;
    for step in 0..9 {
        hex = hex.try_play(
            Player::Left,
            &HexMove::Place(Cell::new(1 + 2 * step, 13 - step)),
        )?;
    }
    assert_eq!(hex.score(Player::Right).unwrap(), 1);
    Ok(())
}

#[test]
fn the_optimal_line_is_legal_and_ends_in_a_win() -> partizan::Result<()> {
    let start = Hex::new(5)?;
    let line = start.optimal_line(Player::Right).unwrap();
    let end = line
        .moves
        .iter()
        .try_fold(start, |hex, (player, mv)| hex.try_play(*player, mv))?;
    assert_eq!((end.winner(), line.score), (Some(Player::Right), -1));
    Ok(())
}

#[test]
fn the_budget_stops_a_hopeless_search() -> partizan::Result<()> {
    let mut solver =
        ScoreSolver::with_budget(Budget::unlimited().with_timeout(Duration::from_millis(50)));
    let error = solver.score(&Hex::new(19)?, Player::Left).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Timeout);
    Ok(())
}
