//! Who wins, by the definition and with no use of values.

use crate::testing::Followers;
use crate::{Budget, Game, NormalPlay, Outcome, Player, Result};

/// Finds who wins by trying the moves of the whole position.
pub(super) struct PlainSearch<G>(Followers<(G, Player), bool>);

impl<G: NormalPlay> PlainSearch<G> {
    pub(super) fn new(budget: &Budget) -> PlainSearch<G> {
        PlainSearch(Followers::new(budget))
    }

    pub(super) fn outcome(&mut self, position: &G) -> Result<Outcome> {
        let [left, right] =
            Player::BOTH.map(|player| wins_first(&mut self.0, &(position.clone(), player)));
        Ok(Outcome::from_first_mover(left?, right?))
    }

    /// Those of `positions` that have this type.
    pub(super) fn of_type(&mut self, positions: Vec<G>, outcome: Outcome) -> Result<Vec<G>> {
        let mut kept = Vec::new();
        for position in positions {
            if self.outcome(&position)? == outcome {
                kept.push(position);
            }
        }
        Ok(kept)
    }
}

fn wins_first<G: Game>(
    known: &mut Followers<(G, Player), bool>,
    turn: &(G, Player),
) -> Result<bool> {
    let (position, player) = (&turn.0, turn.1);
    known.get(turn, position.heap_size(), |known| {
        for mv in position.moves(player) {
            if !wins_first(known, &(position.play(player, &mv), player.opponent()))? {
                return Ok(true);
            }
        }
        Ok(false)
    })
}
