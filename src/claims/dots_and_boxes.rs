//! What the notes say about Dots and Boxes.

use super::{ClaimContext, claims};
use crate::Player::Left;
use crate::board::Cell;
use crate::games::{DotsAndBoxes, DotsAndBoxesMove};
use crate::{Game, Player, Result, Scored, Step};

claims! {
    "dots-double-cross": "With a longer chain to come, it is best to decline the last two boxes of a chain, or four of a loop"
        cases: "a next chain of up to #" [6, 8, 11],
        check: double_cross;
    "dots-endgame": "Among long chains and loops, the controller's margin is v = min (s - k) + |v(rest) - k|"
        cases: "endgames of up to # boxes" [9, 12, 15],
        check: endgame;
    "dots-margins": "The first player's margins are the known ones"
        cases: "boards of up to # boxes" [6, 9, 15],
        check: margins;
    "dots-sprague-grundy": "Both players have the same moves, so normal play decides who wins"
        cases: "boards 1x1 to 1x#" [3; 3],
        fails: "1x2 is N in normal play, but its margin is 0",
        check: normal_play_decides;
}

/// The rules with no speed-ups, as those rest on these claims. Who owns a box is forgotten.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Lines(DotsAndBoxes);

impl Game for Lines {
    type Move = DotsAndBoxesMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = DotsAndBoxesMove> {
        self.0.moves(player)
    }

    fn play(&self, _: Player, &line: &DotsAndBoxesMove) -> Lines {
        Lines(
            self.0
                .clone()
                .with_lines([line])
                .expect("the move is legal"),
        )
    }
}

impl Scored for Lines {
    fn step(&self, player: Player, line: &DotsAndBoxesMove) -> Step {
        self.0.step(player, line)
    }

    fn final_score(&self, to_move: Player) -> i32 {
        self.0.final_score(to_move)
    }
}

/// A component of an endgame, with its number of boxes.
#[derive(Clone, Copy, Debug)]
enum Component {
    Chain(usize),
    Loop(usize),
}

impl Component {
    /// The size s, and the price k of keeping control.
    fn size_and_price(self) -> (usize, i32) {
        match self {
            Component::Chain(size) => (size, 2),
            Component::Loop(size) => (size, 4),
        }
    }
}

/// The components side by side on two rows, and the undrawn lines of each in order along it.
fn lay_out(components: &[Component]) -> Result<(Lines, Vec<Vec<DotsAndBoxesMove>>)> {
    let across = |row, col| DotsAndBoxesMove::horizontal(Cell::new(row, col));
    let down = |row, col| DotsAndBoxesMove::vertical(Cell::new(row, col));
    let (mut undrawn, mut start) = (Vec::<Vec<_>>::new(), 0);
    for &component in components {
        let (width, row) = match component {
            Component::Chain(size) => (size, 0),
            Component::Loop(size) => (size / 2, 1),
        };
        let inner = start + 1..start + width;
        let top = [across(row, start)]
            .into_iter()
            .chain(inner.clone().map(|col| down(0, col)));
        let bottom = inner.rev().filter(|_| row == 1).map(|col| down(1, col));
        undrawn.push(
            top.chain([across(row, start + width - 1)])
                .chain(bottom)
                .collect(),
        );
        start += width;
    }
    let board = DotsAndBoxes::new(2, start)?;
    let drawn: Vec<_> = board
        .moves(Left)
        .filter(|line| !undrawn.iter().any(|lines| lines.contains(line)))
        .collect();
    Ok((Lines(board.with_lines(drawn)?), undrawn))
}

/// The opponent has just opened the first component. The double-cross is its third line.
fn double_cross(context: &mut ClaimContext, most: usize) -> Result<()> {
    for opened in [Component::Chain(2), Component::Loop(4)] {
        for next in opened.size_and_price().0 + 1..=most {
            let (position, lines) = lay_out(&[opened, Component::Chain(next)])?;
            let best = context
                .scores
                .best_moves(&position.play(Left, &lines[0][0]), Left)?;
            context.case(best == [lines[0][2]], || {
                format!("{opened:?}, before a chain of {next}")
            })?;
        }
    }
    Ok(())
}

fn claimed_margin(components: &[Component]) -> i32 {
    let opening = |at: usize| {
        let (size, price) = components[at].size_and_price();
        size as i32 - price
            + (claimed_margin(&[&components[..at], &components[at + 1..]].concat()) - price).abs()
    };
    (0..components.len()).map(opening).min().unwrap_or(0)
}

fn endgame(context: &mut ClaimContext, most: usize) -> Result<()> {
    let boxes = |components: &[Component]| {
        components
            .iter()
            .map(|component| component.size_and_price().0)
            .sum::<usize>()
    };
    let mut endgames = vec![Vec::new()];
    for component in (3..=most)
        .map(Component::Chain)
        .chain((4..=most).step_by(2).map(Component::Loop))
    {
        let mut next = 0;
        while let Some(smaller) = endgames.get(next) {
            let larger = [smaller.as_slice(), &[component]].concat();
            endgames.extend((boxes(&larger) <= most).then_some(larger));
            next += 1;
        }
    }
    for components in &endgames[1..] {
        let margin = -context.scores.margin(&lay_out(components)?.0, Left)?;
        context.expect(
            format_args!("v({components:?})"),
            margin,
            claimed_margin(components),
        )?;
    }
    Ok(())
}

/// Rows, columns and margin. That of 3x5 is Wilson's.
const MARGINS: [(usize, usize, i32); 12] = [
    (1, 1, -1),
    (1, 2, 0),
    (1, 3, -1),
    (1, 4, 0),
    (1, 5, -1),
    (1, 6, 0),
    (1, 7, -1),
    (2, 2, 2),
    (2, 3, -2),
    (2, 4, 2),
    (3, 3, -3),
    (3, 5, -1),
];

fn margins(context: &mut ClaimContext, most: usize) -> Result<()> {
    for (rows, cols, claimed) in MARGINS
        .into_iter()
        .filter(|(rows, cols, _)| rows * cols <= most)
    {
        let margin = context
            .scores
            .margin(&DotsAndBoxes::new(rows, cols)?, Left)?;
        context.expect(format_args!("the margin of {rows}x{cols}"), margin, claimed)?;
    }
    Ok(())
}

/// In normal play every line gets drawn, so the first player wins if their number is odd.
fn normal_play_decides(context: &mut ClaimContext, most: usize) -> Result<()> {
    for cols in 1..=most {
        let board = Lines(DotsAndBoxes::new(1, cols)?);
        let (outcome, sign) = if board.moves(Left).count() % 2 == 1 {
            ('N', 1)
        } else {
            ('P', -1)
        };
        let margin = context.scores.margin(&board, Left)?;
        context.case(margin.signum() == sign, || {
            format!("1x{cols} is {outcome} in normal play, but its margin is {margin}")
        })?;
    }
    Ok(())
}
