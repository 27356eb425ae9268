use partizan::board::Graph;
use partizan::game::Impartial;
use partizan::games::{ArcKayles, Cram, Domineering, Octal};

use crate::common::properties;
use crate::rulesets::support::{board, check, nim_values, read};

fn row(rows: usize, cols: impl IntoIterator<Item = usize>) -> Vec<u64> {
    nim_values(
        cols.into_iter()
            .map(|cols| Cram::rectangle(rows, cols).unwrap()),
    )
}

/// Lemoine and Viennot; Beling.
#[test]
fn rectangles_have_their_published_nim_values() {
    assert_eq!(row(3, 3..=10), [0, 1, 1, 4, 1, 3, 1, 2]);
    assert_eq!(row(4, 4..=8), [0, 2, 0, 3, 0]);
    assert_eq!(row(5, 5..=6), [0, 2]);
}

#[test]
#[ignore = "a long solve"]
fn larger_rectangles_have_their_published_nim_values() {
    assert_eq!(row(3, 11..=13), [0, 1, 2]);
    assert_eq!(row(4, [9]), [1]);
    assert_eq!(row(5, 7..=8), [1, 1]);
}

#[test]
fn a_strip_is_dawsons_kayles() {
    assert_eq!(
        row(1, 0..=140),
        nim_values((0..=140).map(|pins| Octal::dawsons_kayles([pins])))
    );
}

#[test]
fn cram_is_impartial_domineering_and_arc_kayles_on_a_grid() {
    for (rows, cols) in [(2, 9), (3, 6), (4, 4), (4, 5)] {
        let expected = row(rows, [cols]);
        assert_eq!(
            nim_values([Impartial(Domineering::rectangle(rows, cols).unwrap())]),
            expected
        );
        assert_eq!(
            nim_values([ArcKayles::new(Graph::grid(rows, cols).unwrap())]),
            expected
        );
    }
}

#[test]
fn mirroring_and_twin_leaves_agree_with_plain_search() {
    for text in [
        "....|....|....|....",
        ".....|.....|.....",
        ".........|.###.###.",
        "..........|#.######.#",
    ] {
        check(&read::<Cram>(text));
    }
    check(&read::<Cram>("#.#####.#|.........|#.#####.#"));
    check(&read::<Cram>("...######|.#.......|...######"));
    check(&read::<Cram>("..########|..........|########.."));
}

#[test]
fn a_ring_too_large_for_words_is_a_loss_by_mirroring() {
    let side = format!("|.{}.", "#".repeat(11));
    let ring: Cram = read(&format!("{0}{1}|{0}", ".".repeat(13), side.repeat(9)));
    let cycle = ArcKayles::new(Graph::cycle(ring.grid().area()).unwrap());
    assert_eq!(nim_values([ring]), nim_values([cycle]));
}

properties! {
    cases = 48;

    #[test]
    fn speed_ups_agree(text in board(&[(4, 4), (3, 6), (2, 9), (10, 2)], "...#")) {
        check(&read::<Cram>(&text));
    }
}
