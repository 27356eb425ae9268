//! Polyominoes, tile sets, regions and positions: their text and their errors.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::str::FromStr;

use partizan::board::{Grid, Polyomino};
use partizan::games::{TileSet, Tiling};
use partizan::{Error, ErrorKind, Game, Player};
use proptest::prelude::*;

use crate::common::properties;
use crate::scored::tiling::{regions, tile_sets};

/// Each text is refused, with an error that holds the given words.
pub fn assert_refused<T: FromStr<Err = Error> + Debug>(cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let error = text.parse::<T>().expect_err(text).to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
}

/// The position after each pick has chosen one of the legal moves.
pub fn played<G: Game>(mut position: G, picks: &[(usize, bool)]) -> G {
    for &(pick, is_left) in picks {
        let player = if is_left { Player::Left } else { Player::Right };
        let moves: Vec<_> = position.moves(player).collect();
        let Some(mv) = moves.get(pick % moves.len().max(1)) else {
            break;
        };
        assert_eq!(
            position
                .parse_move(player, &position.move_text(player, mv))
                .as_ref(),
            Ok(mv)
        );
        position = position.play(player, mv);
    }
    position
}

#[test]
fn the_names_cover_every_polyomino_of_up_to_five_squares() {
    let named: Vec<Polyomino> = Polyomino::names()
        .map(|name| name.parse().unwrap())
        .collect();
    assert!(
        named
            .iter()
            .map(Polyomino::to_string)
            .eq(Polyomino::names())
    );
    let count = |area| {
        let free = named.iter().filter(|tile| tile.area() == area);
        (
            free.clone().count(),
            free.flat_map(Polyomino::orientations)
                .collect::<BTreeSet<_>>()
                .len(),
        )
    };
    // OEIS A000105 and A001168.
    assert_eq!(
        [1, 2, 3, 4, 5].map(count),
        [(1, 1), (1, 2), (2, 6), (5, 19), (12, 63)]
    );
    assert_eq!("L-Tromino".parse::<Polyomino>(), ".#\n..".parse());
}

#[test]
fn the_regions() {
    assert_eq!(
        Grid::modified_rectangle(2, 3).unwrap().to_string(),
        "#..|..."
    );
    assert_eq!(
        Grid::annulus_with_holes(1, 1, 2).unwrap().to_string(),
        "........|........|..#..#..|........|........"
    );
    assert_eq!(Grid::annulus(2, 3).unwrap().area(), 36);
    for empty in [
        Grid::annulus(0, 1),
        Grid::annulus_with_holes(1, 1, 0),
        Grid::modified_rectangle(2, 0),
    ] {
        assert_eq!(empty.unwrap_err().kind(), ErrorKind::InvalidInput);
    }
    assert_eq!(
        Grid::annulus_with_holes(usize::MAX, usize::MAX, usize::MAX)
            .unwrap_err()
            .kind(),
        ErrorKind::Limit
    );
}

#[test]
fn malformed_text_is_refused() {
    assert_refused::<TileSet>(&[
        ("", "at least one square"),
        ("##", "at least one square"),
        (".#.", "form 2 pieces"),
        ("##|#.", "`.` is a square"),
        ("domino, tromino", "column 9: unknown polyomino `tromino`"),
        ("domino, fixed .x", "column 16"),
        (&".".repeat(300), "at most 256 squares"),
    ]);
    assert_refused::<Tiling>(&[
        ("...|..", "rows differ"),
        (
            "....; domino; Carol a1-b1",
            "column 15: expected left or right",
        ),
        ("....; domino; Left", "expected the squares of a tile"),
        ("....; domino; Left a1-b", "column 23: expected a cell"),
        (
            "....; domino; Alice a1-b1; Bob b1-c1",
            "column 32: b1 is already tiled",
        ),
        ("..#.; domino; Left b1-c1", "c1 is not in the region"),
        ("....; domino; Left a1-a2", "a2 is not in the region"),
        ("....; domino; Left a1-a1", "a1 is given twice"),
        ("....; domino; Left a1-c1", "not the shape of a tile"),
        ("..|..; fixed domino; Left a1-a2", "not the shape of a tile"),
    ]);
    assert!(TileSet::free([]).is_err());
}

#[test]
fn the_picture_shows_who_placed_each_tile() {
    let position: Tiling = "#...|....; domino; Right d2,d1; Left a2 b2"
        .parse()
        .unwrap();
    assert_eq!(
        position.to_string(),
        "#...|....; domino; Right d1-d2; Left a2-b2"
    );
    assert_eq!(format!("{position:#}"), "  a b c d\n1 # . . a\n2 B B . a");
}

properties! {
    cases = 200;

    #[test]
    fn text_reads_back(region in regions(30), tiles in tile_sets(), picks in prop::collection::vec(any::<(usize, bool)>(), 0..6)) {
        let position = played(Tiling::new(region.clone(), tiles), &picks);
        prop_assert_eq!(position.region(), region);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn no_text_panics(text in "([.#|;, \n-]|fixed|domino|Left|a1|b1|é|\u{feff}){0,14}") {
        if let Ok(position) = text.parse::<Tiling>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
