//! What every ruleset of the registry must pass, from the examples in its description.

use std::collections::HashSet;

use partizan::board::Graph;
use partizan::eval::{Calculator, CensusInput, Object, Registry, Ruleset, Turn};
use partizan::prelude::*;
use partizan::testing::check_normal_play;

use crate::eval::FREE;

fn for_each_example(check: impl Fn(&Ruleset, &str, Object, &mut Calculator)) {
    let mut calculator = Calculator::new();
    for ruleset in Registry::new().rulesets() {
        assert!(!ruleset.examples().is_empty(), "{ruleset:?}");
        for example in ruleset.examples() {
            println!("{example}");
            let position = calculator.evaluate(example, FREE).unwrap();
            let found = calculator.registry().ruleset_of(&position).unwrap();
            assert_eq!(found.name(), ruleset.name());
            check(ruleset, example, position, &mut calculator);
        }
    }
}

/// The position with either player to move, and each turn that can follow.
fn turns(position: &Object) -> Vec<Turn> {
    let starts = Player::BOTH.map(|player| Turn::new(position.clone(), player).unwrap());
    let (mut turns, mut seen) = (starts.to_vec(), HashSet::new());
    let mut next = 0;
    while let Some(turn) = turns.get(next).cloned() {
        let options = turn.moves().map(|mv| turn.play(&mv).unwrap());
        turns.extend(options.filter(|to| seen.insert((to.position().to_string(), to.to_move()))));
        next += 1;
    }
    assert!(turns.len() > 2, "{position} has no move");
    turns
}

#[test]
fn speed_ups_agree_with_plain_search() {
    for_each_example(|_, _, position, _| match position {
        Object::Position(position) => check_normal_play(&position.game(), FREE).unwrap(),
        #[cfg(feature = "proptest")]
        Object::Scored(position) => position.check(FREE).unwrap(),
        other => assert!(matches!(other, Object::Scored(_))),
    });
}

#[test]
fn the_winner_has_a_best_move_that_wins() {
    for_each_example(|_, _, position, calculator| {
        for mut turn in Player::BOTH.map(|player| Turn::new(position.clone(), player).unwrap()) {
            let winner = turn.winner(calculator, FREE).unwrap();
            while !turn.is_over() {
                let best = turn.best_move(calculator, FREE).unwrap();
                let mv = best.or(turn.moves().next()).unwrap();
                turn = turn.play(&mv).unwrap();
                assert_eq!(turn.winner(calculator, FREE).unwrap(), winner);
            }
        }
    });
}

#[test]
fn positions_and_moves_read_back_from_their_text() {
    for_each_example(|ruleset, _, position, _| {
        for turn in turns(&position) {
            let position = turn.position();
            let read = ruleset.parse(&position.to_string()).unwrap();
            assert_eq!(read.to_string(), position.to_string());
            if let (Object::Position(read), Object::Position(position)) = (read, position) {
                assert_eq!(read.game(), position.game());
            }
            for mv in turn.moves() {
                let read = turn.parse_move(&mv.to_string(), FREE).unwrap();
                let [a, b] = [read, mv].map(|mv| turn.play(&mv).unwrap().position().to_string());
                assert_eq!(a, b);
            }
        }
    });
}

#[test]
fn damaged_text_is_refused_or_reads_back() {
    for_each_example(|ruleset, _, position, _| {
        let text = position.to_string();
        for (at, old) in text.char_indices() {
            for new in ["", "0", "|", ":", "-", "é", "18446744073709551615"] {
                let damaged = [&text[..at], new, &text[at + old.len_utf8()..]].concat();
                if let Ok(read) = ruleset.parse(&damaged).map(|read| read.to_string()) {
                    assert_eq!(ruleset.parse(&read).unwrap().to_string(), read, "{damaged}");
                }
            }
        }
    });
}

#[test]
fn positions_have_a_picture_and_a_board() {
    for_each_example(|ruleset, example, position, calculator| {
        let picture = calculator.draw(&position, example, FREE).unwrap();
        let is_value_tree = picture.to_string().contains("the value of");
        assert_eq!(is_value_tree, !ruleset.has_picture());
        assert!(!calculator.registry().board(&position).unwrap().is_empty());
    });
}

#[test]
fn a_census_family_holds_positions_of_its_ruleset() {
    for_each_example(|ruleset, _, position, calculator| {
        let mut value = |game| calculator.value(&Object::from(game), FREE).unwrap();
        let game = match ruleset.census_input() {
            Some(CensusInput::Graphs) => ruleset.on_graph(Graph::path(3).unwrap()).unwrap(),
            Some(_) => {
                let [all, classes] = [false, true].map(|up_to_symmetry| {
                    let family = ruleset.sub_boards(&position.to_string(), up_to_symmetry);
                    family.unwrap().positions().collect::<Vec<_>>()
                });
                assert_eq!(all.last().unwrap().to_string(), position.to_string());
                let values: HashSet<Value> = all.iter().cloned().map(&mut value).collect();
                assert_eq!(values, classes.into_iter().map(value).collect());
                all[0].clone()
            }
            None => return assert!(ruleset.sub_boards("2x2", true).is_err()),
        };
        let found = calculator.registry().ruleset_of(&game.into()).unwrap();
        assert_eq!(found.name(), ruleset.name());
    });
}
