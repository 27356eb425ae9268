use partizan::ErrorKind;
use partizan::board::{Cell, Graph, Grid};
use proptest::prelude::*;

use crate::common::properties;

#[test]
fn grids_are_read_as_people_save_them() {
    let grid: Grid = "..#|...".parse().unwrap();
    for text in [
        "..#\n...\n",
        "\u{feff}..#\r\n...\r\n\r\n",
        " . . # | . . . ",
        "..#|\n...|",
    ] {
        assert_eq!(text.parse(), Ok(grid.clone()), "{text:?}");
    }
    assert_eq!(format!("{grid:#}"), "..#\n...");
}

#[test]
fn a_bad_grid_is_placed_and_explained() {
    let error = "...|..".parse::<Grid>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "column 5: rows differ in length: row 2 has 2 cells, but row 1 has 3"
    );
    let error = "..\n.é".parse::<Grid>().unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
    assert!("..||..".parse::<Grid>().is_err());
    assert_eq!(
        ".".repeat(Grid::MAX_CELLS + 1)
            .parse::<Grid>()
            .unwrap_err()
            .kind(),
        ErrorKind::Limit
    );
}

#[test]
fn graph_families_have_their_sizes() -> partizan::Result<()> {
    for (graph, vertices, edges) in [
        (Graph::path(0)?, 0, 0),
        (Graph::cycle(5)?, 5, 5),
        (Graph::complete(5)?, 5, 10),
        (Graph::complete_bipartite(2, 3)?, 5, 6),
        (Graph::wheel(5)?, 6, 10),
        (Graph::grid(3, 4)?, 12, 17),
        (Graph::grid(3, 0)?, 0, 0),
        (Graph::petersen(), 10, 15),
    ] {
        assert_eq!(
            (graph.vertex_count(), graph.edge_count()),
            (vertices, edges),
            "{graph}"
        );
    }
    assert!(
        Graph::cycle(2).is_err()
            && Graph::grid(usize::MAX, 2).is_err()
            && Graph::complete(60_000).is_err()
    );
    Ok(())
}

#[test]
fn graph_text_is_read_or_refused_with_a_place() {
    // The example in nauty's description of graph6.
    assert_eq!(
        Graph::from_graph6(">>graph6<<DQc\r\n"),
        "0-2,0-4,1-3,3-4".parse()
    );
    assert_eq!(
        "0-1-2; 4\n".parse::<Graph>().unwrap().components(),
        [vec![0, 1, 2], vec![3], vec![4]]
    );
    for (text, column) in [
        ("0-1,1-1", 5),
        ("0-1,2-", 7),
        ("0-1 1-2", 3),
        ("0-99999999999999999999", 3),
        ("D Qc", 2),
    ] {
        assert_eq!(
            text.parse::<Graph>().unwrap_err().column(),
            Some(column),
            "{text}"
        );
    }
    assert!(
        ["DQ", "DQcc", "~"]
            .iter()
            .all(|text| text.parse::<Graph>().is_err())
    );
}

#[cfg(feature = "petgraph")]
#[test]
fn graphs_pass_through_petgraph() {
    let converted = petgraph::graph::UnGraph::from(&Graph::petersen());
    assert_eq!(Graph::try_from(&converted), Ok(Graph::petersen()));
}

properties! {
    cases = 100;

    #[test]
    fn graphs_round_trip(n in 1..80usize, pairs in prop::collection::vec((0..80usize, 0..80usize), 0..90)) {
        let graph = Graph::new(n, pairs.into_iter().map(|(a, b)| (a % n, b % n)).filter(|(a, b)| a != b))?;
        prop_assert_eq!(graph.to_string().parse(), Ok(graph.clone()));
        prop_assert_eq!(graph.to_graph6().parse(), Ok(graph));
    }

    #[test]
    fn cells_round_trip(row in 0..70_000usize, col in 0..70_000usize) {
        prop_assert_eq!(Cell::new(row, col).to_string().parse(), Ok(Cell::new(row, col)));
    }
}
