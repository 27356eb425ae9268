//! The board of Dots and Boxes.

use super::DotsAndBoxes;
use crate::draw::Svg;
use crate::draw::grid::{SQUARE, cells, centre, ruled};
use crate::draw::shapes::{Anchor, INK, Paint, WHITE, color_of};
use crate::{Player, Result};

pub(super) fn draw(game: &DotsAndBoxes) -> Result<Svg> {
    let mut svg = ruled(game.rows() + 1, game.cols() + 1)?;
    for cell in cells(game.rows(), game.cols()) {
        let (x, y) = centre(cell);
        let middle = (x + SQUARE / 2.0, y + SQUARE / 2.0);
        if let Some(player) = game.owner(cell) {
            svg.rectangle(middle, (SQUARE, SQUARE), 0.0, Paint::fill(color_of(player)));
            svg.text(
                middle,
                Anchor::Middle,
                WHITE,
                if player == Player::Left { "L" } else { "R" },
            );
        }
    }
    for line in game.lines() {
        let [from, to] = line.dots().map(centre);
        svg.line(from, to, Paint::stroke(INK, 3.0));
    }
    for dot in cells(game.rows() + 1, game.cols() + 1) {
        svg.circle(centre(dot), 3.8, Paint::fill(INK));
    }
    Ok(svg)
}
