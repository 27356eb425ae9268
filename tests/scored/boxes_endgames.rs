//! Chains, loops and the double-cross.

use hashbrown::HashMap;
use partizan::board::Cell;
use partizan::games::{DotsAndBoxes, DotsAndBoxesMove};
use partizan::solve::{ScoreSolver, ScoredExt};
use partizan::{Game, Player, Scored};

use crate::scored::boxes::minimax;

/// A size, and whether it is that of a loop.
type Component = (usize, bool);

/// A board on which only `components` are open. Each has a band of rows, and runs from the left edge.
fn board(components: &[Component]) -> DotsAndBoxes {
    let (across, down) = (DotsAndBoxesMove::horizontal, DotsAndBoxesMove::vertical);
    let mut open = Vec::new();
    for (at, &(size, is_loop)) in components.iter().enumerate() {
        let (row, turn) = (3 * at, size / 2 - 1);
        // Out along one row and back along the next; a chain of odd size then steps down.
        open.extend((1..=turn).flat_map(|col| [row, row + 1].map(|row| down(Cell::new(row, col)))));
        open.push(across(Cell::new(row + 1, turn)));
        open.extend(match (is_loop, size % 2) {
            (true, _) => vec![across(Cell::new(row + 1, 0))],
            (false, 0) => vec![down(Cell::new(row, 0)), down(Cell::new(row + 1, 0))],
            (false, _) => vec![
                down(Cell::new(row, 0)),
                across(Cell::new(row + 2, 0)),
                down(Cell::new(row + 2, 0)),
            ],
        });
    }
    let empty = DotsAndBoxes::new(3 * components.len().max(1), 6).unwrap();
    empty
        .clone()
        .with_lines(
            empty
                .moves(Player::Left)
                .filter(|line| !open.contains(line)),
        )
        .unwrap()
}

/// The controller's margin, by the recursion of the course notes.
fn by_recursion(components: &[Component], known: &mut HashMap<Vec<Component>, i32>) -> i32 {
    if let Some(&margin) = known.get(components) {
        return margin;
    }
    let opened = |at: usize| {
        let (size, is_loop) = components[at];
        let (rest, price) = (
            [&components[..at], &components[at + 1..]].concat(),
            if is_loop { 4 } else { 2 },
        );
        size as i32 - price + (by_recursion(&rest, known) - price).abs()
    };
    let margin = (0..components.len()).map(opened).min().unwrap_or(0);
    known.insert(components.to_vec(), margin);
    margin
}

/// Every multiset of up to `most` of each kind, with at most `area` boxes.
fn endgames(kinds: &[(Component, usize)], area: usize) -> Vec<Vec<Component>> {
    let Some((&(kind, most), others)) = kinds.split_first() else {
        return vec![Vec::new()];
    };
    let with = |count: usize| {
        endgames(others, area - count * kind.0)
            .into_iter()
            .map(move |rest| [vec![kind; count], rest].concat())
    };
    (0..=most.min(area / kind.0)).flat_map(with).collect()
}

const KINDS: [(Component, usize); 9] = [
    ((3, false), 6),
    ((4, false), 2),
    ((5, false), 1),
    ((6, false), 1),
    ((9, false), 1),
    ((4, true), 5),
    ((6, true), 5),
    ((8, true), 1),
    ((10, true), 1),
];

#[test]
fn the_endgame_formula_matches_the_recursion() {
    let mut known = HashMap::new();
    for components in endgames(&KINDS, 52) {
        let position = board(&components);
        let sizes = |loops: bool| {
            components
                .iter()
                .filter(|c| c.1 == loops)
                .map(|c| c.0)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (position.chains(), position.loops()),
            (sizes(false), sizes(true))
        );
        assert_eq!(
            position.endgame_margin(),
            Some(-by_recursion(&components, &mut known)),
            "{components:?}"
        );
    }
}

#[test]
fn the_endgame_formula_matches_plain_search() {
    for components in endgames(&KINDS, 10) {
        let position = board(&components);
        assert_eq!(
            position.endgame_margin(),
            Some(minimax().score(&position, Player::Left)),
            "{components:?}"
        );
    }
}

#[test]
fn short_chains_and_captures_are_not_an_endgame() {
    let with_short_chains = board(&[(2, false), (2, false), (4, true)]);
    assert_eq!(
        (
            with_short_chains.chains(),
            with_short_chains.endgame_margin()
        ),
        (vec![2, 2], None)
    );
    minimax().check(&mut ScoreSolver::new(), &with_short_chains);
    let opened = board(&[(3, false), (4, true)]).play(Player::Left, &"a1-a2".parse().unwrap());
    assert_eq!(
        (opened.chains(), opened.loops(), opened.endgame_margin()),
        (vec![], vec![4], None)
    );
}

#[test]
fn a_large_endgame_is_played_out() {
    let components = [[(3, false), (6, true), (4, true), (9, false)]; 3].concat();
    let line = board(&components).optimal_line(Player::Right).unwrap();
    assert_eq!(line.score, by_recursion(&components, &mut HashMap::new()));
    assert_eq!(
        line.end.boxes(Player::Left) as i32 - line.end.boxes(Player::Right) as i32,
        line.score
    );
}

#[test]
fn the_double_cross_wins_where_greed_loses() {
    let position: DotsAndBoxes = "
        +-+-+-+-+-+
        |R|R|L|
        +-+-+-+-+-+

        +-+-+-+-+-+"
        .parse()
        .unwrap();
    let [greedy, double_cross] = ["e1-e2", "f1-f2"].map(|text| text.parse().unwrap());
    assert_eq!(
        (
            position.best_moves(Player::Left).unwrap(),
            position.score(Player::Left).unwrap()
        ),
        (vec![double_cross], 3)
    );
    assert_eq!(position.step(Player::Left, &double_cross).points, 0);
    let greed = position.step(Player::Left, &greedy).points
        + position
            .play(Player::Left, &greedy)
            .score(Player::Left)
            .unwrap();
    assert_eq!(greed, -3);
}
