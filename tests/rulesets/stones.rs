//! Clobber, Konane, Amazons, NoGo and Fission. The rules of each are held to a by-definition
//! oracle, which is all that Konane, Amazons and Fission rest on.

use partizan::game::Impartial;
use partizan::games::{Amazons, Clobber, Fission, Konane, NoGo};
use partizan::prelude::*;
use proptest::prelude::*;

use crate::common::properties;
use crate::rulesets::support::{
    Letters, Place, SIDES, away, board, check, check_rules, nim_values, read, value_of,
};

fn sides_of(player: Player) -> (char, char) {
    if player == Player::Left {
        ('x', 'o')
    } else {
        ('o', 'x')
    }
}

fn clobber(board: &Letters, player: Player) -> Vec<Letters> {
    let (own, other) = sides_of(player);
    let steps = board
        .find(own)
        .into_iter()
        .flat_map(|from| SIDES.map(|side| (from, away(from, side, 1))));
    let captures = steps.filter(|&(_, to)| board.at(to) == other);
    captures
        .map(|(from, to)| board.with(&[(from, '.'), (to, own)]))
        .collect()
}

fn konane(board: &Letters, player: Player) -> Vec<Letters> {
    let (own, other) = sides_of(player);
    let mut options = Vec::new();
    for (mut from, side) in board
        .find(own)
        .into_iter()
        .flat_map(|from| SIDES.map(|side| (from, side)))
    {
        let mut now = board.clone();
        while now.at(away(from, side, 1)) == other && now.at(away(from, side, 2)) == '.' {
            now = now.with(&[
                (from, '.'),
                (away(from, side, 1), '.'),
                (away(from, side, 2), own),
            ]);
            from = away(from, side, 2);
            options.push(now.clone());
        }
    }
    options
}

fn amazons(board: &Letters, player: Player) -> Vec<Letters> {
    let queen = |board: &Letters, from: Place| -> Vec<Place> {
        let lines = SIDES
            .into_iter()
            .chain([(1, 1), (1, -1), (-1, 1), (-1, -1)]);
        let ray = |line| {
            (1..)
                .map(move |steps| away(from, line, steps))
                .take_while(|&to| board.at(to) == '.')
        };
        lines.flat_map(ray).collect()
    };
    let (own, mut options) = (sides_of(player).0, Vec::new());
    for from in board.find(own) {
        for to in queen(board, from) {
            let moved = board.with(&[(from, '.'), (to, own)]);
            options.extend(
                queen(&moved, to)
                    .into_iter()
                    .map(|arrow| moved.with(&[(arrow, '#')])),
            );
        }
    }
    options
}

/// Whether every stone has a path of its own colour to an empty cell.
fn all_breathe(board: &Letters) -> bool {
    ['x', 'o'].into_iter().all(|stone| {
        let mut board = board.clone();
        let by_air = |board: &Letters, place| {
            SIDES
                .iter()
                .any(|&side| board.at(away(place, side, 1)) == '.')
        };
        while let Some(place) = board
            .find(stone)
            .into_iter()
            .find(|&place| by_air(&board, place))
        {
            board = board.with(&[(place, '.')]);
        }
        board.find(stone).is_empty()
    })
}

fn nogo(board: &Letters, player: Player) -> Vec<Letters> {
    let placed = board
        .find('.')
        .into_iter()
        .map(|place| board.with(&[(place, sides_of(player).0)]));
    placed.filter(all_breathe).collect()
}

fn fission(board: &Letters, player: Player) -> Vec<Letters> {
    let line = if player == Player::Left {
        (1, 0)
    } else {
        (0, 1)
    };
    let splits = board
        .find('x')
        .into_iter()
        .map(|place| (place, away(place, line, -1), away(place, line, 1)));
    let open = splits.filter(|&(_, a, b)| board.at(a) == '.' && board.at(b) == '.');
    open.map(|(place, a, b)| board.with(&[(place, '.'), (a, 'x'), (b, 'x')]))
        .collect()
}

// Boards with a side above 8 do not fit in words, and take another path.
properties! {
    cases = 48;

    #[test]
    fn clobber_agrees(text in board(&[(3, 3), (2, 5), (1, 11), (10, 1)], "xxxooo.#")) {
        check_rules::<Clobber>(&text, clobber);
    }

    #[test]
    fn konane_agrees(text in board(&[(4, 4), (3, 5), (1, 14), (9, 2), (2, 10)], "xxxooo....#")) {
        check_rules::<Konane>(&text, konane);
    }

    #[test]
    fn amazons_agrees(text in board(&[(3, 3), (2, 4), (1, 9), (9, 1)], "xo....##")) {
        check_rules::<Amazons>(&text, amazons);
    }

    #[test]
    fn nogo_agrees(text in board(&[(3, 3), (2, 4), (1, 10), (9, 1)], "xxoo.....#")) {
        if all_breathe(&Letters::new(&text)) {
            check_rules::<NoGo>(&text, nogo);
        } else {
            prop_assert!(text.parse::<NoGo>().is_err());
        }
    }

    #[test]
    fn fission_agrees(text in board(&[(4, 4), (3, 5), (9, 2), (3, 9)], "xx.....#")) {
        check_rules::<Fission>(&text, fission);
    }

    #[test]
    fn impartial_versions_split_as_the_games_do(text in board(&[(3, 3), (1, 10)], "xxoo.")) {
        check(&Impartial(read::<Clobber>(&text)));
    }
}

#[test]
fn boards_that_fill_a_word_keep_their_edges() {
    let corners = "xo....ox|x.......|........|........|........|........|.......o|oxx...xo";
    check_rules::<Clobber>(corners, clobber);
    check_rules::<Konane>(corners, konane);
    check_rules::<Amazons>(
        "x.#####.|########|#######o|.#######|########|########|o######.|.#####.x",
        amazons,
    );
}

#[test]
fn large_square_regions_meet_their_images() {
    let mut rows = ["x........"; 9];
    rows[0] = "xxxxxxxxo";
    check_rules::<Clobber>(&rows.join("|"), clobber);
    rows.fill("x########");
    (rows[0], rows[1], rows[7], rows[8]) = ("xxxxx.x..", ".########", ".########", ".########");
    check_rules::<Fission>(&rows.join("|"), fission);
}

/// Chen, Folkersen, Hasham, Hayward, Lee, Randall, Schultz and Vandermeer, arXiv:2509.08985.
#[test]
fn alternating_linear_clobber_is_a_first_player_win_except_at_six() {
    for pairs in 1..=9 {
        let expected = if pairs == 3 {
            Outcome::Previous
        } else {
            Outcome::Next
        };
        assert_eq!(value_of::<Clobber>(&"ox".repeat(pairs)).outcome(), expected);
    }
}

/// Martin Müller, "Solving NoGo on Small Board Sizes".
#[test]
fn every_opening_wins_three_by_three_nogo() {
    let start = NoGo::rectangle(3, 3).unwrap();
    assert_eq!(start.moves(Player::Left).count(), 9);
    for mv in start.moves(Player::Left) {
        assert!(start.play(Player::Left, &mv).value().unwrap() >= Value::ZERO);
    }
}

/// "MCGS Computational Results", by the Müller group at the University of Alberta.
#[test]
fn impartial_nogo_has_its_published_nim_values() {
    let row = |rows, cols: std::ops::RangeInclusive<usize>| {
        nim_values(cols.map(|cols| Impartial(NoGo::rectangle(rows, cols).unwrap())))
    };
    assert_eq!(row(1, 1..=13), [0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 3, 1, 0]);
    assert_eq!(row(2, 2..=5), [1, 1, 0, 0]);
    check(&Impartial(NoGo::rectangle(2, 3).unwrap()));
}
