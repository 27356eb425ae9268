//! A Tiontobl polygon beside its Snortificate.

use std::f64::consts::TAU;

use super::{Diagonal, Tiontobl};
use crate::Result;
use crate::draw::graph::placed_graph;
use crate::draw::shapes::{Anchor, FAINT, INK, PALE, Paint, Point, color_of, polar};
use crate::draw::{MAX_EDGES, Svg};

/// With more sides, the diagonals that are not drawn would fill the polygon.
const MAX_SIDES_WITH_GUIDES: usize = 16;

fn polygon(game: &Tiontobl) -> Svg {
    let sides = game.sides() as f64;
    let radius = (6.0 * sides).max(112.0);
    let middle = radius + 36.0;
    let at = |vertex: usize, radius| polar((middle, middle), radius, (vertex - 1) as f64 / sides);
    let corners = || (1..=game.sides()).map(|vertex| at(vertex, radius));
    let mut svg = Svg::new(2.0 * middle, 2.0 * middle);
    svg.polygon(corners(), Paint::fill(PALE).outlined(INK, 1.8));
    let guides = game
        .diagonals()
        .filter(|_| game.sides() <= MAX_SIDES_WITH_GUIDES);
    let guides = guides.map(|diagonal| (diagonal, Paint::stroke(FAINT, 1.0)));
    let drawn = game
        .drawn()
        .map(|(diagonal, player)| (diagonal, Paint::stroke(color_of(player), 3.5)));
    for (diagonal, paint) in guides.chain(drawn) {
        let (a, b) = diagonal.ends();
        svg.line(at(a, radius), at(b, radius), paint);
    }
    for (vertex, corner) in (1..).zip(corners()) {
        svg.circle(corner, 4.0, Paint::fill(INK));
        svg.text(
            at(vertex, radius + 17.0),
            Anchor::Middle,
            INK,
            &vertex.to_string(),
        );
    }
    svg
}

/// A ring for each length of diagonal, the longest innermost, with each facing the way it does in the polygon.
fn place(diagonal: Diagonal, sides: usize) -> Point {
    let (a, b) = diagonal.ends();
    let span = (b - a).min(sides - (b - a));
    // Neighbouring diameters face opposite ways, which spreads them round their ring.
    let faces_back = if 2 * span == sides {
        a % 2 == 0
    } else {
        b - a > span
    };
    let turns = (a + b - 2) as f64 / (2 * sides) as f64 + if faces_back { 0.5 } else { 0.0 };
    let innermost = match sides {
        ..=5 => 80.0,
        6 => 52.0,
        _ => 72.0 * sides as f64 / TAU,
    };
    polar(
        (0.0, 0.0),
        innermost + 68.0 * (sides / 2 - span) as f64,
        turns,
    )
}

pub(super) fn draw(game: &Tiontobl) -> Result<Svg> {
    // Any four corners give one crossing.
    let crossings = (0..4)
        .map(|taken| game.sides().saturating_sub(taken))
        .product::<usize>()
        / 24;
    if crossings > MAX_EDGES {
        let note = format!("the Snortificate is left out: the limit is {MAX_EDGES} edges");
        return Ok(polygon(game).with_caption(&note));
    }
    let snort = game.snortify();
    let (places, names): (Vec<_>, Vec<_>) = game
        .diagonals()
        .map(|diagonal| (place(diagonal, game.sides()), diagonal.to_string()))
        .unzip();
    let styles: Vec<_> = snort
        .vertices()
        .iter()
        .map(|vertex| vertex.style())
        .collect();
    let snortificate = placed_graph(snort.graph(), &styles, &places, &names);
    Ok(polygon(game).beside(snortificate))
}
