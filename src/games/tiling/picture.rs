//! The picture of a region and its tiles.

use super::Tiling;
use crate::board::Cell;
use crate::draw::grid::{SQUARE, centre};
use crate::draw::shapes::{Anchor, Paint, WHITE, color_of};
use crate::draw::{Draw, Svg};
use crate::{Player, Result};

pub(super) fn draw(game: &Tiling) -> Result<Svg> {
    const FACE: f64 = SQUARE - 8.0;
    let mut svg = game.region().draw()?;
    for (player, tile) in game.placed() {
        let covers = |cell: Cell| tile.cells().binary_search(&cell).is_ok();
        for &cell in tile.cells() {
            // Each pair and each square of cells is one shape, so that no seam shows.
            for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let far = Cell::new(cell.row + down, cell.col + across);
                if [
                    far,
                    Cell::new(cell.row, far.col),
                    Cell::new(far.row, cell.col),
                ]
                .into_iter()
                .all(covers)
                {
                    let (from, to) = (centre(cell), centre(far));
                    let size = (to.0 - from.0 + FACE, to.1 - from.1 + FACE);
                    let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
                    svg.rectangle(middle, size, 6.0, Paint::fill(color_of(player)));
                }
            }
        }
        if let Some(&first) = tile.cells().first() {
            svg.text(
                centre(first),
                Anchor::Middle,
                WHITE,
                if player == Player::Left { "A" } else { "B" },
            );
        }
    }
    Ok(svg)
}
