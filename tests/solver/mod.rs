//! The value solver, and Domineering, Snort and Tiontobl on their boards.

mod boards;
mod domineering;
mod lazy;
mod search;
mod snort;
mod tiontobl;

use hashbrown::HashMap;
use partizan::prelude::*;

/// The value by the definition, with none of a ruleset's speed-ups.
fn plain_value<G: Game>(game: &G) -> Value {
    fn recurse<G: Game>(game: &G, known: &mut HashMap<G, Value>) -> Value {
        if let Some(value) = known.get(game) {
            return value.clone();
        }
        let [left, right]: [Vec<Value>; 2] = Player::BOTH.map(|player| {
            game.moves(player)
                .map(|mv| recurse(&game.play(player, &mv), known))
                .collect()
        });
        known
            .entry(game.clone())
            .or_insert(Value::new(left, right))
            .clone()
    }
    recurse(game, &mut HashMap::new())
}

/// Holds a position to a row of a reference table.
fn check_row<G: NormalPlay>(game: &G, row: &HashMap<String, String>, value_column: &str) {
    let value = game.value().unwrap();
    assert_eq!(value.outcome().to_string(), row["outcome"], "{game:?}");
    assert_eq!(value.left_stop().to_string(), row["left_stop"], "{game:?}");
    assert_eq!(
        value.right_stop().to_string(),
        row["right_stop"],
        "{game:?}"
    );
    if row[value_column] != "-" {
        assert_eq!(Ok(value), row[value_column].parse(), "{game:?}");
    }
}

/// Plays moves picked by `choices`, each for the player that its parity names, until at most
/// `open` moves are left in all.
fn played_down<G: Game>(mut game: G, choices: &[usize], open: usize) -> G {
    for &choice in choices.iter().cycle() {
        let moves = Player::BOTH.map(|player| game.moves(player).collect::<Vec<_>>());
        if moves[0].len() + moves[1].len() <= open {
            break;
        }
        let side = if moves[choice % 2].is_empty() {
            1 - choice % 2
        } else {
            choice % 2
        };
        game = game.play(
            Player::BOTH[side],
            &moves[side][choice / 2 % moves[side].len()],
        );
    }
    game
}

fn check_move_texts<G: Game>(game: &G) {
    for player in Player::BOTH {
        for mv in game.moves(player) {
            assert_eq!(
                game.parse_move(player, &game.move_text(player, &mv)),
                Ok(mv)
            );
        }
    }
}
