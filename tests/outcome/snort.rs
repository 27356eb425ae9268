//! Snort: its bounds and its search form.

use partizan::board::Graph;
use partizan::games::Snort;
use partizan::prelude::*;
use partizan::solve::OutcomeSolver;
use proptest::prelude::*;

use crate::common::properties;
use crate::outcome::sums::values;
use crate::outcome::{check_against_values, check_near_stops};

/// `game` after the players have made the moves with these indices in turn.
pub fn after<G: Game>(game: G, picks: &[usize]) -> G {
    let turns = picks.iter().zip(Player::BOTH.into_iter().cycle());
    turns.fold(game, |game, (pick, player)| {
        let moves: Vec<_> = game.moves(player).collect();
        match moves.len() {
            0 => game,
            count => game.play(player, &moves[pick % count]),
        }
    })
}

/// Positions with `order` vertices that have edges, after `lone` that have none.
fn positions(order: usize, lone: usize) -> impl Strategy<Value = Snort> {
    let edges = prop::collection::vec((0..order, 1..order), order..3 * order);
    let picks = prop::collection::vec(any::<usize>(), 0..3);
    (edges, picks).prop_map(move |(edges, picks)| {
        let edges = edges
            .into_iter()
            .map(|(a, step)| (lone + a, lone + (a + step) % order));
        after(Snort::new(Graph::new(lone + order, edges).unwrap()), &picks)
    })
}

properties! {
    cases = 60;

    #[test]
    fn the_search_agrees_with_values(game in prop_oneof![positions(14, 0), positions(13, 59)]) {
        check_near_stops(&game);
    }

    #[test]
    fn sums_with_values_agree(game in positions(11, 0), value in values()) {
        check_against_values(&mut OutcomeSolver::new(), &game.negated().plus(value));
    }
}
