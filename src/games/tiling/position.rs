use smallvec::SmallVec;

use super::TileSet;
use super::components::{Components, Rules};
use super::dominoes::Dominoes;
use super::large::LargeRegion;
use super::patch::{Patch, PatchWord};
use super::strips;
use super::tiles::Tiles;
use crate::board::wide_word::WideWord;
use crate::board::{Cell, Grid, Polyomino};
use crate::game::{Equivalent, HandOver};
use crate::solve::ScoreSolver;
use crate::sort::sort_by;
use crate::{Error, Game, Player, Result, Scored, Step};

/// The search splits a region into pieces before it looks at its budget. That tries every square of
/// every shape everywhere, and past this many it is left out.
const MAX_SQUARES_TRIED: usize = 1 << 24;

/// The tiling game: Alice (Left) and Bob (Right) place tiles on a region in turn until none
/// fits. Alice wants few squares left untiled and Bob many, so the score is minus their number.
///
/// Its text is the region, the [tile set](TileSet) (by default the domino) and the tiles
/// placed, split by semicolons: `....|....; domino; Left a1-a2`. `{:#}` draws Alice's tiles in
/// capitals and Bob's in small letters.
///
/// ```
/// use partizan::Player;
/// use partizan::games::Tiling;
/// use partizan::solve::ScoreSolver;
///
/// let (strip, mut solver) = (Tiling::rectangle(1, 6)?, ScoreSolver::new());
/// assert_eq!(strip.tiling_number(Player::Left, &mut solver)?, 0);
/// assert_eq!(strip.tiling_number(Player::Right, &mut solver)?, 2);
/// assert_eq!(solver.best_moves(&strip, Player::Left)?, ["c1-d1".parse()?]);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    tiles: TileSet,
    untiled: Grid,
    /// Sorted, so that the order of play does not tell positions apart.
    placed: Vec<(TilingMove, Player)>,
}

/// The squares that a tile covers. Its text is like `a1-b1-b2`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TilingMove(SmallVec<[Cell; 3]>);

impl Clone for TilingMove {
    #[inline]
    fn clone(&self) -> TilingMove {
        // A `SmallVec` clones its items one at a time.
        TilingMove(SmallVec::from_slice(&self.0))
    }
}

impl TilingMove {
    /// The move that covers `cells`, given in any order.
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> TilingMove {
        let mut cells: SmallVec<_> = cells.into_iter().collect();
        sort_by(&mut cells, Cell::cmp);
        TilingMove(cells)
    }

    /// The squares, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }
}

impl Tiling {
    /// The game on the free cells of `region`, before any tile is placed.
    pub fn new(region: Grid, tiles: TileSet) -> Tiling {
        Tiling {
            tiles,
            untiled: region,
            placed: Vec::new(),
        }
    }

    /// The game with dominoes.
    pub fn dominoes(region: Grid) -> Tiling {
        Tiling::new(region, TileSet::domino())
    }

    /// The game with dominoes on a rectangle.
    ///
    /// # Errors
    /// If it has more than [`Grid::MAX_CELLS`] squares.
    pub fn rectangle(rows: usize, cols: usize) -> Result<Tiling> {
        Grid::rectangle(rows, cols).map(Tiling::dominoes)
    }

    /// The tiles that may be placed.
    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// The whole region, tiled or not.
    pub fn region(&self) -> Grid {
        let mut region = self.untiled.clone();
        self.placed
            .iter()
            .flat_map(|(tile, _)| tile.cells())
            .for_each(|&cell| region.insert(cell));
        region
    }

    /// The squares that no tile covers yet.
    pub fn untiled(&self) -> &Grid {
        &self.untiled
    }

    /// Each tile on the board and who placed it, in the order of their first squares.
    pub fn placed(&self) -> impl Iterator<Item = (Player, &TilingMove)> {
        self.placed.iter().map(|(tile, player)| (*player, tile))
    }

    /// The game tiling number: how many squares stay untiled when `first` starts and both
    /// play their best. It is γ if Alice (Left) starts, and γ\* if Bob does.
    ///
    /// # Errors
    /// If the solver's budget ends.
    // Inline, so that only a program that calls it compiles the search.
    #[inline]
    pub fn tiling_number(&self, first: Player, solver: &mut ScoreSolver) -> Result<usize> {
        Ok(solver.score(self, first)?.unsigned_abs() as usize)
    }

    /// Who wins when `first` starts: Alice (Left) if at most `allowed`
    /// squares stay untiled, and otherwise Bob.
    ///
    /// # Errors
    /// If the solver's budget ends.
    #[inline]
    pub fn winner(
        &self,
        first: Player,
        allowed: usize,
        solver: &mut ScoreSolver,
    ) -> Result<Player> {
        let allowed = allowed.min(Grid::MAX_CELLS) as i32;
        let target = if first == Player::Left {
            -allowed
        } else {
            allowed + 1
        };
        Ok(first.swapped_if(!solver.can_force(self, first, target)?))
    }

    /// The move that puts the first square of `shape` on `first`, if it fits.
    fn placement(&self, shape: &Polyomino, first: Cell) -> Option<TilingMove> {
        let mut squares = shape.grid().cells();
        let left = first.col.checked_sub(squares.next()?.col)?;
        let mut cells = SmallVec::from_slice(&[first]);
        for square in squares {
            let cell = Cell::new(first.row + square.row, left + square.col);
            cells.push(self.untiled.contains(cell).then_some(cell)?);
        }
        Some(TilingMove(cells))
    }

    pub(super) fn place(&mut self, player: Player, tile: TilingMove) {
        tile.cells()
            .iter()
            .for_each(|&cell| self.untiled.remove(cell));
        let at = self.placed.partition_point(|(other, _)| *other < tile);
        self.placed.insert(at, (tile, player));
    }

    /// Searches the pieces of the region in the smallest words that hold each of them.
    fn search_pieces<H: HandOver>(
        &self,
        whole: LargeRegion,
        rules: impl Rules,
        to_move: Player,
        search: H,
    ) -> H::Output {
        fn start<W: PatchWord, R: Rules>(
            pieces: &[Grid],
            rules: &R,
            to_move: Player,
            bonus: i32,
        ) -> Option<Equivalent<Components<W, R>>> {
            let patches = pieces
                .iter()
                .map(|piece| Patch::from_grid(piece, rules.symmetries()));
            let components = Components::new(rules.clone(), patches.collect::<Option<Vec<_>>>()?);
            Some(Equivalent::new(components, to_move).with_bonus(bonus))
        }
        let pieces = &whole.live().components();
        // Components count the squares covered from here on.
        let bonus = self.final_score(to_move) * to_move.sign();
        if let Some(start) = start::<u64, _>(pieces, &rules, to_move, bonus) {
            search.to(start)
        } else if let Some(start) = start::<u128, _>(pieces, &rules, to_move, bonus) {
            search.to(start)
        } else if let Some(start) = start::<WideWord<8>, _>(pieces, &rules, to_move, bonus) {
            search.to(start)
        } else {
            search.to(Equivalent::new(whole, to_move))
        }
    }
}

impl Game for Tiling {
    type Move = TilingMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = TilingMove> {
        self.untiled.cells().flat_map(move |first| {
            let shapes = self.tiles.shapes().iter();
            shapes.filter_map(move |shape| self.placement(shape, first))
        })
    }

    fn play(&self, player: Player, mv: &TilingMove) -> Tiling {
        let mut next = self.clone();
        next.place(player, mv.clone());
        next
    }

    fn check_move(&self, _: Player, mv: &TilingMove) -> Result<()> {
        if let Some(pair) = mv.0.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::illegal_move(format!("{} is given twice", pair[0])));
        }
        if let Some(&cell) = mv.0.iter().find(|&&cell| !self.untiled.contains(cell)) {
            let fault = if self.region().contains(cell) {
                "already tiled"
            } else {
                "not in the region"
            };
            return Err(Error::illegal_move(format!("{cell} is {fault}")));
        }
        let covered = Grid::from_cells(
            self.untiled.rows(),
            self.untiled.cols(),
            mv.0.iter().copied(),
        );
        if Polyomino::new(&covered).is_ok_and(|shape| self.tiles.contains(&shape)) {
            Ok(())
        } else {
            Err(Error::illegal_move(format!(
                "`{mv}` is not the shape of a tile in the set ({})",
                self.tiles
            )))
        }
    }

    fn move_text(&self, _: Player, mv: &TilingMove) -> String {
        mv.to_string()
    }

    fn parse_move(&self, player: Player, text: &str) -> Result<TilingMove> {
        let mv = text.parse()?;
        self.check_move(player, &mv).map(|()| mv)
    }

    fn heap_size(&self) -> usize {
        self.untiled.heap_size() + size_of_val(self.placed.as_slice())
    }
}

impl Scored for Tiling {
    fn step(&self, player: Player, _: &TilingMove) -> Step {
        Step {
            points: 0,
            next: player.opponent(),
        }
    }

    fn final_score(&self, _: Player) -> i32 {
        -(self.untiled.area() as i32)
    }

    fn representative(mut self, to_move: Player) -> Equivalent<Tiling> {
        self.placed = Vec::new();
        Equivalent::new(self, to_move)
    }

    fn hand_over<H: HandOver>(&self, to_move: Player, search: H) -> H::Output {
        let ended = Equivalent::new(Components::<u64, _>::new(Dominoes, []), to_move);
        if self.tiles.shapes().iter().any(|shape| shape.area() == 1) {
            // The monomino fits until every square is tiled.
            return search.to(ended);
        }
        if self.tiles == TileSet::domino()
            && let Some(lengths) = strips::lengths(&self.untiled)
        {
            let score =
                self.final_score(to_move) + strips::covered(lengths.into_iter(), to_move) as i32;
            return search.to(ended.with_bonus(score * to_move.sign()));
        }
        let (tiles, untiled) = (Tiles::new(&self.tiles), self.untiled.clone());
        let squares: usize = self.tiles.shapes().iter().map(Polyomino::area).sum();
        let is_costly = squares.saturating_mul(untiled.area()) > MAX_SQUARES_TRIED;
        let whole = LargeRegion {
            tiles: tiles.clone(),
            untiled,
        };
        if is_costly {
            search.to(Equivalent::new(whole, to_move))
        } else if self.tiles == TileSet::domino() {
            self.search_pieces(whole, Dominoes, to_move, search)
        } else {
            self.search_pieces(whole, tiles, to_move, search)
        }
    }
}
