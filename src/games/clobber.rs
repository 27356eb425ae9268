//! Clobber.

use crate::board::cell_moves::{SIDES, pair_text, parse_pair, step};
use crate::board::stones_game::{StoneBoard, StoneRules, stone_ruleset};
use crate::board::stones_words::StoneWords;
use crate::board::word::Word;
use crate::board::{Cell, Spot, Stones};
use crate::{Player, Result};

/// Clobber: a player moves a stone onto an opposing stone that shares a side with it, which is removed.
///
/// Its text is that of its [`Stones`]. A move is the two cells, and its text is as in `a1-a2`.
///
/// ```
/// use partizan::games::Clobber;
/// use partizan::prelude::*;
///
/// assert_eq!("xxo".parse::<Clobber>()?.value()?, Value::UP);
/// assert_eq!(Clobber::rectangle(2, 3)?.to_string(), "xox|oxo");
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clobber(Stones);

stone_ruleset!(Clobber, (Cell, Cell), pair_text, parse_pair);

impl Clobber {
    /// The game on this board.
    pub fn new(stones: Stones) -> Clobber {
        Clobber(stones)
    }

    /// The usual start: a full board on which the colours alternate, with Left's at the top left.
    ///
    /// # Errors
    /// If it has more than [`Grid::MAX_CELLS`](crate::board::Grid::MAX_CELLS) cells.
    pub fn rectangle(rows: usize, cols: usize) -> Result<Clobber> {
        Stones::checkered(rows, cols).map(Clobber)
    }
}

impl StoneRules for Clobber {
    const WIDE: bool = true;
    const LAZY: bool = true;

    #[inline]
    fn links(a: Spot, b: Spot) -> bool {
        a != Spot::Empty && b != Spot::Empty
    }

    #[inline]
    fn is_alive(has: impl Fn(Spot) -> bool) -> bool {
        has(Spot::Stone(Player::Left)) && has(Spot::Stone(Player::Right))
    }

    #[inline]
    fn moves_on(board: &impl StoneBoard, player: Player) -> impl Iterator<Item = (Cell, Cell)> {
        let steps = board
            .cells(Spot::Stone(player))
            .flat_map(|from| SIDES.iter().map(move |&side| (from, step(from, side))));
        steps.filter(move |&(_, to)| board.at(to) == Spot::Stone(player.opponent()))
    }

    #[inline]
    fn moves_on_words(
        board: &impl StoneWords,
        player: Player,
    ) -> impl Iterator<Item = (Cell, Cell)> {
        let [own, other] = [player, player.opponent()].map(|player| board.words()[player.index()]);
        let beside_other = board.steps(other);
        let [up, left, right, down] = std::array::from_fn(|side| {
            let movers = (own & beside_other[3 - side]).ones();
            movers.map(move |bit| (board.cell(bit), step(board.cell(bit), SIDES[side])))
        });
        up.chain(left).chain(right).chain(down)
    }

    #[inline]
    fn play_on(board: &mut impl StoneBoard, player: Player, &(from, to): &(Cell, Cell)) {
        board.set(from, Spot::Empty);
        board.set(to, Spot::Stone(player));
    }

    fn check(board: &Stones, player: Player, &(from, to): &(Cell, Cell)) -> Result<()> {
        check_step(board, player, from, to)?;
        board.expect(to, Spot::Stone(player.opponent()))
    }
}

crate::ruleset::describe! {
    Clobber;
    read: |text| text.parse().map(Clobber),
    ruleset: Description::normal_play(
        "clobber",
        &["rows, cols", "TEXT"],
        "Clobber, on alternating stones or a board such as \"xoxo|oxox\", where x is Left",
        text_or_size(Clobber::rectangle),
    )
    .with_examples(&["clobber(2,3)", r#"clobber("xxo.ox")"#])
    .with_rulers()
    .with_stone_census_from(
        |text| Ok(text.parse::<Clobber>()?.0),
        Some(|rows, cols| Ok(Clobber::rectangle(rows, cols)?.0)),
        Symmetry::FlipsAndTransposes,
        |stones| Some(Clobber(stones)),
    ),
    places: |game, _| {
        places::steps(game.stones(), 2, "Click a stone, and then the neighbour that it takes.")
    },
    editing: Editing::stones("xoxo|oxox"),
    picture: |game| game.stones().draw(),
    random: |most| stones(most, true).prop_map(Clobber::new),
}

/// Checks that `player` has a stone on `from`, and that `to` shares a side with it.
pub(super) fn check_step(board: &Stones, player: Player, from: Cell, to: Cell) -> Result<()> {
    board.expect(from, Spot::Stone(player))?;
    if !SIDES.iter().any(|&side| step(from, side) == to) {
        return Err(board.bad_cell(to, &format!("shares no side with {from}")));
    }
    Ok(())
}
