use partizan::board::Graph;
use partizan::games::{Snort, SnortVertex};
use partizan::prelude::*;
use proptest::prelude::*;

use crate::common::{properties, reference};
use crate::solver::{check_move_texts, check_row, plain_value, played_down};

#[test]
fn graphs_match_the_reference() {
    for row in reference("snort") {
        check_row(&row["position"].parse::<Snort>().unwrap(), &row, "value");
    }
}

fn graph(
    vertices: std::ops::Range<usize>,
    edges_per_vertex: usize,
) -> impl Strategy<Value = Graph> {
    vertices.prop_flat_map(move |n| {
        let edges = prop::collection::vec((0..n, 0..n), 0..n * edges_per_vertex);
        edges.prop_map(move |edges| {
            Graph::new(n, edges.into_iter().filter(|(a, b)| a != b)).unwrap()
        })
    })
}

properties! {
    cases = 60;

    #[test]
    fn tinted_graphs_have_their_plain_values(graph in graph(1..8, 3), tints in prop::collection::vec(0..5usize, 8)) {
        use SnortVertex::{Dead, Free, Reserved};
        let states = [Free, Free, Reserved(Player::Left), Reserved(Player::Right), Dead];
        let vertices = tints[..graph.vertex_count()].iter().map(|&tint| states[tint]).collect();
        let game = Snort::with_vertices(graph, vertices)?;
        prop_assert_eq!(game.value()?, plain_value(&game));
    }

    #[test]
    fn endgames_on_large_graphs_have_their_plain_values(graph in graph(10..90, 6), choices in prop::collection::vec(any::<usize>(), 20)) {
        let game = played_down(Snort::new(graph), &choices, 9);
        prop_assert_eq!(game.value()?, plain_value(&game));
        prop_assert_eq!(game.to_string().parse(), Ok(game.clone()));
        check_move_texts(&game);
    }
}

/// The first move in a complete graph, or at the centre of a star, reserves all the rest.
#[test]
fn components_of_every_size_are_solved() -> partizan::Result<()> {
    for n in [3, 16, 17, 32, 33, 64, 65, 130] {
        let rest = n as i64 - 1;
        assert_eq!(
            Snort::new(Graph::complete(n)?).value()?,
            Value::switch(rest, -rest)
        );
        assert_eq!(
            Snort::new(Graph::star(n - 1)?).value()?,
            Value::switch(rest, -rest)
        );
    }
    assert_eq!(
        Snort::new(Graph::new(Graph::MAX_VERTICES - 1, [])?).value()?,
        Value::STAR
    );
    Ok(())
}

#[test]
fn colours_in_text_tint_their_neighbours() {
    let game: Snort = "0-1-2-3, 0:Blue, 2:RED".parse().unwrap();
    assert_eq!(game.to_string(), "0-1,1-2,2-3,0:blue,1:dead,2:red,3:right");
    assert!(
        game.try_play(Player::Left, &3)
            .unwrap_err()
            .message()
            .contains("reserved for Right")
    );
    assert!(game.try_play(Player::Left, &4).is_err());
    assert!(
        "0-1,0:blue,1:red"
            .parse::<Snort>()
            .unwrap_err()
            .message()
            .contains("different colours")
    );
    assert_eq!(
        "0-1,1:green".parse::<Snort>().unwrap_err().column(),
        Some(7)
    );
}
