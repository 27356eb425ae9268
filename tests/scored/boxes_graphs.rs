//! The graphs that the search runs on, for boards that are too large to solve.

use std::collections::HashSet;

use partizan::Player::Left;
use partizan::game::{Equivalent, HandOver};
use partizan::games::DotsAndBoxes;
use partizan::{Game, Scored};

/// The points of each move, once any coins on offer are taken. Isomorphic graphs have the same.
fn summary<G: Scored>(graph: &G) -> Vec<i32> {
    let mut points = Vec::new();
    for mv in graph.moves(Left) {
        let step = graph.step(Left, &mv);
        if step.next == Left {
            return summary(&graph.play(Left, &mv));
        }
        points.insert(points.partition_point(|&it| it < step.points), step.points);
    }
    points
}

/// Gives the summary of a graph, or those of its options.
struct Summaries {
    of_options: bool,
}

impl HandOver for Summaries {
    type Output = Vec<Vec<i32>>;

    fn to<G: Scored>(self, Equivalent { position, .. }: Equivalent<G>) -> Self::Output {
        if !self.of_options {
            return vec![summary(&position)];
        }
        let moves = position.moves(Left);
        moves.map(|mv| summary(&position.play(Left, &mv))).collect()
    }
}

/// Small and large numbers of joints, and short and long chains, are stored in different ways.
#[test]
fn a_move_in_the_graph_is_a_move_on_the_board() {
    for (side, stride) in [(4, 3), (5, 4), (6, 7), (7, 5), (16, 9)] {
        let mut board = DotsAndBoxes::new(side, side).unwrap();
        let lines: Vec<_> = board.moves(Left).collect();
        for line in lines.iter().step_by(stride) {
            let next = board.play(Left, line);
            if next.moves(Left).all(|mv| next.step(Left, &mv).points == 0) {
                board = next;
            }
        }
        let summarize =
            |board: &DotsAndBoxes, of_options| board.hand_over(Left, Summaries { of_options });
        let on_the_board: HashSet<_> = (board.moves(Left))
            .flat_map(|line| summarize(&board.play(Left, &line), false))
            .collect();
        let in_the_graph = HashSet::from_iter(summarize(&board, true));
        assert!(in_the_graph.is_subset(&on_the_board), "\n{board:#}");
        // The graph leaves out pairs of chains of one box, and of two.
        assert!(on_the_board.len() <= in_the_graph.len() + 2, "\n{board:#}");
    }
}
