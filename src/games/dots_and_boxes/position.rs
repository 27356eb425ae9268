use super::chain::{Chain, Link};
use super::chain_graph::ChainGraph;
use super::coins::Coins;
use super::endgame::controller_margin;
use crate::board::{Cell, Grid};
use crate::game::{Equivalent, HandOver};
use crate::{Error, Game, Player, Result, Scored, Step};

/// Dots and Boxes: a move draws a line between adjacent dots, and whoever completes a box
/// scores it and moves again.
///
/// The score counts only the boxes still open; [`boxes`](DotsAndBoxes::boxes) counts those
/// already won. Dots and boxes are both named like `a1`, a box after its top left dot.
///
/// Its text is the size in boxes, the lines drawn and the boxes won, split by semicolons:
/// `1x2; a1-b1 a1-a2 b1-b2 a2-b2; Left a1`. A picture, with `/` or a new line after each row,
/// is read too: `+-+ +/|L|/+-+ +`.
///
/// ```
/// use partizan::games::DotsAndBoxes;
/// use partizan::solve::ScoredExt;
/// use partizan::{Game, Player};
///
/// let start = DotsAndBoxes::new(2, 2)?;
/// assert_eq!(start.margin(Player::Left)?, 2);
/// let next = start.try_play(Player::Left, &"a1-b1".parse()?)?;
/// assert_eq!(next.to_string(), "2x2; a1-b1");
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DotsAndBoxes {
    /// The dots from which a line to the right, and a line down, can still be drawn.
    undrawn: [Grid; 2],
    /// The boxes of each player.
    won: [Grid; 2],
}

/// A line between two adjacent dots. Its text is like `a1-b1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DotsAndBoxesMove {
    start: Cell,
    is_vertical: bool,
}

impl DotsAndBoxesMove {
    /// The line from `dot` to the right.
    pub const fn horizontal(dot: Cell) -> DotsAndBoxesMove {
        DotsAndBoxesMove {
            start: dot,
            is_vertical: false,
        }
    }

    /// The line from `dot` down.
    pub const fn vertical(dot: Cell) -> DotsAndBoxesMove {
        DotsAndBoxesMove {
            start: dot,
            is_vertical: true,
        }
    }

    /// Whether the line runs down.
    pub const fn is_vertical(self) -> bool {
        self.is_vertical
    }

    /// The left or upper dot, then the other.
    pub fn dots(self) -> [Cell; 2] {
        let (down, right) = (
            usize::from(self.is_vertical),
            usize::from(!self.is_vertical),
        );
        [
            self.start,
            Cell::new(
                self.start.row.saturating_add(down),
                self.start.col.saturating_add(right),
            ),
        ]
    }

    /// The four sides of a box.
    pub(super) fn around(cell: Cell) -> [DotsAndBoxesMove; 4] {
        let (top, left) = (Self::horizontal(cell), Self::vertical(cell));
        [
            top,
            left,
            Self::vertical(top.dots()[1]),
            Self::horizontal(left.dots()[1]),
        ]
    }
}

impl DotsAndBoxes {
    /// The most dots that a board may have.
    pub const MAX_DOTS: usize = Grid::MAX_CELLS;

    /// An empty board of `rows` by `cols` boxes.
    ///
    /// # Errors
    /// If it has no boxes, or more than [`DotsAndBoxes::MAX_DOTS`] dots.
    pub fn new(rows: usize, cols: usize) -> Result<DotsAndBoxes> {
        if rows == 0 || cols == 0 {
            return Err(Error::invalid(
                "a board needs at least one row and one column of boxes",
            ));
        }
        if rows
            .saturating_add(1)
            .saturating_mul(cols.saturating_add(1))
            > DotsAndBoxes::MAX_DOTS
        {
            return Err(Error::limit(format!(
                "a board may have at most {} dots",
                DotsAndBoxes::MAX_DOTS
            )));
        }
        let none = Grid::from_cells(rows, cols, []);
        Ok(DotsAndBoxes {
            undrawn: [
                Grid::rectangle(rows + 1, cols)?,
                Grid::rectangle(rows, cols + 1)?,
            ],
            won: [none.clone(), none],
        })
    }

    /// The same as [`DotsAndBoxes::new`].
    ///
    /// # Errors
    /// Those of [`DotsAndBoxes::new`].
    pub fn rectangle(rows: usize, cols: usize) -> Result<DotsAndBoxes> {
        DotsAndBoxes::new(rows, cols)
    }

    /// This position with `lines` drawn. The boxes that they complete belong to nobody.
    ///
    /// # Errors
    /// If a line is off the board or already drawn.
    pub fn with_lines(
        mut self,
        lines: impl IntoIterator<Item = DotsAndBoxesMove>,
    ) -> Result<DotsAndBoxes> {
        lines.into_iter().try_for_each(|line| self.draw(line))?;
        Ok(self)
    }

    /// The number of rows of boxes.
    pub fn rows(&self) -> usize {
        self.won[0].rows()
    }

    /// The number of columns of boxes.
    pub fn cols(&self) -> usize {
        self.won[0].cols()
    }

    /// Whether `line` is on the board and drawn.
    pub fn is_drawn(&self, line: DotsAndBoxesMove) -> bool {
        self.is_on_board(line) && !self.is_undrawn(line)
    }

    /// The lines drawn.
    pub fn lines(&self) -> impl Iterator<Item = DotsAndBoxesMove> {
        self.all_lines().filter(|&line| self.is_drawn(line))
    }

    /// Who has won a box.
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|player| self.won[player.index()].contains(cell))
    }

    /// How many boxes `player` has won.
    pub fn boxes(&self, player: Player) -> usize {
        self.won[player.index()].area()
    }

    /// The lengths of the independent chains, shortest first: runs of boxes with two sides
    /// drawn that reach the edge of the board at both ends.
    pub fn chains(&self) -> Vec<usize> {
        self.lengths(Chain::is_independent)
    }

    /// The lengths of the loops, shortest first: rings of boxes with two sides drawn.
    pub fn loops(&self) -> Vec<usize> {
        self.lengths(Chain::is_loop)
    }

    /// If only loops and chains of three or more boxes are left, the
    /// [margin](crate::solve::ScoreSolver::margin) of the player to move, found without search.
    /// It is never positive, since the other player has control.
    pub fn endgame_margin(&self) -> Option<i32> {
        let coins = Coins::new(self);
        controller_margin(coins.chains().into_iter())
            .filter(|_| !coins.can_capture())
            .map(|margin| -margin)
    }

    fn lengths(&self, is_wanted: fn(&Chain) -> bool) -> Vec<usize> {
        let mut lengths: Vec<_> = Coins::new(self)
            .chains()
            .into_iter()
            .filter(is_wanted)
            .map(|chain| chain.coins)
            .collect();
        lengths.sort_unstable();
        lengths
    }

    pub(super) fn draw(&mut self, line: DotsAndBoxesMove) -> Result<()> {
        self.check_move(Player::Left, &line)?;
        self.undrawn[usize::from(line.is_vertical)].remove(line.start);
        Ok(())
    }

    pub(super) fn award(&mut self, player: Player, cell: Cell) -> Result<()> {
        let fault = if !DotsAndBoxesMove::around(cell)
            .iter()
            .all(|&side| self.is_drawn(side))
        {
            "is not complete"
        } else if self.owner(cell).is_some() {
            "is won twice"
        } else {
            self.won[player.index()].insert(cell);
            return Ok(());
        };
        Err(Error::invalid(format!("box {cell} {fault}")))
    }

    pub(super) fn won(&self, player: Player) -> &Grid {
        &self.won[player.index()]
    }

    /// The boxes on the two sides of a line that is on the board.
    pub(super) fn beside(&self, line: DotsAndBoxesMove) -> [Option<Cell>; 2] {
        let Cell { row, col } = line.start;
        let before = Cell::new(
            row.wrapping_sub((!line.is_vertical).into()),
            col.wrapping_sub(line.is_vertical.into()),
        );
        [before, line.start]
            .map(|cell| (cell.row < self.rows() && cell.col < self.cols()).then_some(cell))
    }

    fn completed_by(&self, line: DotsAndBoxesMove) -> impl Iterator<Item = Cell> {
        let is_last = move |cell: &Cell| {
            DotsAndBoxesMove::around(*cell)
                .iter()
                .all(|&side| side == line || !self.is_undrawn(side))
        };
        self.beside(line).into_iter().flatten().filter(is_last)
    }

    fn all_lines(&self) -> impl Iterator<Item = DotsAndBoxesMove> {
        let cols = self.cols() + 1;
        (0..2 * (self.rows() + 1) * cols).map(move |index| DotsAndBoxesMove {
            start: Cell::new(index / 2 / cols, index / 2 % cols),
            is_vertical: index % 2 == 1,
        })
    }

    fn is_on_board(&self, line: DotsAndBoxesMove) -> bool {
        let [_, end] = line.dots();
        end.row <= self.rows() && end.col <= self.cols()
    }

    fn is_undrawn(&self, line: DotsAndBoxesMove) -> bool {
        self.undrawn[usize::from(line.is_vertical)].contains(line.start)
    }
}

impl Game for DotsAndBoxes {
    type Move = DotsAndBoxesMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = DotsAndBoxesMove> {
        self.all_lines().filter(|&line| self.is_undrawn(line))
    }

    fn play(&self, player: Player, mv: &DotsAndBoxesMove) -> DotsAndBoxes {
        let mut next = self.clone();
        next.undrawn[usize::from(mv.is_vertical)].remove(mv.start);
        self.completed_by(*mv)
            .for_each(|cell| next.won[player.index()].insert(cell));
        next
    }

    fn check_move(&self, _: Player, mv: &DotsAndBoxesMove) -> Result<()> {
        if self.is_undrawn(*mv) {
            Ok(())
        } else if self.is_on_board(*mv) {
            Err(Error::illegal_move(format!("{mv} is already drawn")))
        } else {
            let last = Cell::new(self.rows(), self.cols());
            Err(Error::illegal_move(format!(
                "{mv} is off the board, whose dots run from a1 to {last}"
            )))
        }
    }

    fn move_text(&self, _: Player, mv: &DotsAndBoxesMove) -> String {
        mv.to_string()
    }

    fn parse_move(&self, player: Player, text: &str) -> Result<DotsAndBoxesMove> {
        let line = text.parse()?;
        self.check_move(player, &line)?;
        Ok(line)
    }

    fn heap_size(&self) -> usize {
        self.undrawn
            .iter()
            .chain(&self.won)
            .map(Grid::heap_size)
            .sum()
    }
}

impl Scored for DotsAndBoxes {
    fn step(&self, player: Player, mv: &DotsAndBoxesMove) -> Step {
        let boxes = self.completed_by(*mv).count() as i32;
        Step {
            points: boxes * player.sign(),
            next: player.swapped_if(boxes == 0),
        }
    }

    fn final_score(&self, _: Player) -> i32 {
        0
    }

    fn hand_over<H: HandOver>(&self, _: Player, search: H) -> H::Output {
        let mut coins = Coins::new(self);
        let (captured, offer) = coins.capture_all();
        let (chains, bonus) = (coins.chains(), (captured - offer) as i32);
        // The players have the same moves, so Left can stand for either.
        if u16::holds(&chains) {
            search.to(
                Equivalent::new(ChainGraph::<u16>::new(&chains, offer), Player::Left)
                    .with_bonus(bonus),
            )
        } else {
            search.to(
                Equivalent::new(ChainGraph::<u32>::new(&chains, offer), Player::Left)
                    .with_bonus(bonus),
            )
        }
    }
}
