//! Col, Node Kayles and Arc Kayles.

use partizan::board::Graph;
use partizan::game::Impartial;
use partizan::games::{ArcKayles, Col, ColVertex, NodeKayles, Octal};
use partizan::prelude::*;
use proptest::prelude::*;

use crate::common::properties;
use crate::rulesets::support::{check, nim_values, read};

fn graph(vertices: usize) -> impl Strategy<Value = Graph> {
    let edges = proptest::collection::vec((0..vertices, 0..vertices), 0..2 * vertices);
    edges.prop_map(move |edges| {
        Graph::new(vertices, edges.into_iter().filter(|(a, b)| a != b)).unwrap()
    })
}

/// Col by its definition: a vertex may be coloured unless it is, or a neighbour has that colour.
fn col(graph: &Graph, colors: &mut [Option<Player>]) -> Value {
    let [left, right] = Player::BOTH.map(|player| {
        let mut options = Vec::new();
        for vertex in 0..colors.len() {
            if colors[vertex].is_none()
                && graph
                    .neighbors(vertex)
                    .all(|other| colors[other] != Some(player))
            {
                colors[vertex] = Some(player);
                options.push(col(graph, colors));
                colors[vertex] = None;
            }
        }
        options
    });
    Value::new(left, right)
}

properties! {
    cases = 32;

    #[test]
    fn col_is_as_defined(graph in graph(5)) {
        prop_assert_eq!(Col::new(graph.clone()).value().unwrap(), col(&graph, &mut [None; 5]));
        check(&Impartial(Col::new(graph)));
    }

    #[test]
    fn speed_ups_agree(small in graph(6), large in graph(10)) {
        check(&Col::new(small));
        check(&NodeKayles::new(large.clone()));
        check(&ArcKayles::new(large));
    }
}

/// The second player answers each move with its image under a half turn.
#[test]
fn col_on_a_grid_with_an_even_side_is_zero() {
    for (rows, cols) in [(1, 30), (2, 5), (3, 4)] {
        assert_eq!(
            Col::new(Graph::grid(rows, cols).unwrap()).value().unwrap(),
            Value::ZERO
        );
    }
}

#[test]
fn a_colour_closes_its_neighbours_to_its_owner() {
    let position: Col = read("0-1-2-3-4,0:blue,2:red");
    let (left, right) = (Player::Left, Player::Right);
    let states = [
        ColVertex::Colored(left),
        ColVertex::Dead,
        ColVertex::Colored(right),
        ColVertex::Reserved(left),
        ColVertex::Free,
    ];
    assert_eq!(position.vertices(), states);
    assert_eq!(
        Col::with_vertices(position.graph(), states.to_vec()).unwrap(),
        position
    );
    assert!(Col::with_vertices(position.graph(), Vec::new()).is_err());
}

/// OEIS A316632.
#[test]
fn node_kayles_on_three_rows_has_its_published_nim_values() {
    let grids = (1..=9).map(|cols| NodeKayles::new(Graph::grid(3, cols).unwrap()));
    assert_eq!(nim_values(grids), [2, 1, 1, 0, 3, 3, 2, 2, 2]);
}

#[test]
fn on_paths_they_are_dawsons_games() {
    let paths = || (0..90).map(|length| Graph::path(length).unwrap());
    assert_eq!(
        nim_values(paths().map(NodeKayles::new)),
        nim_values((0..90).map(|heap| Octal::dawsons_chess([heap])))
    );
    assert_eq!(
        nim_values(paths().map(ArcKayles::new)),
        nim_values((0..90).map(|heap| Octal::dawsons_kayles([heap])))
    );
}
