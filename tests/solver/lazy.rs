//! Values from a few options, held to those from all of them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use hashbrown::HashMap;
use partizan::ErrorKind;
use partizan::games::Domineering;
use partizan::prelude::*;
use partizan::solve::ValueSolver;
use proptest::prelude::*;

use crate::common::properties;

const TERMS: [&str; 12] = [
    "1",
    "-1",
    "1/2",
    "-3/4",
    "*",
    "^",
    "v*",
    "*70",
    "+-1",
    "{2|-1/2}",
    "{0||0|-2}",
    "1/65536",
];

/// A random ruleset. A move lowers the level, and leaves up to two positions and one of `TERMS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Random {
    seed: u64,
    level: u64,
    id: u64,
    /// Set once a move has been made, until the position is decomposed.
    played: Option<(Player, u64)>,
}

impl Random {
    fn pick(&self, salt: impl Hash, count: u64) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one((self, salt)) % count
    }

    fn terms(&self) -> (Vec<(Random, bool)>, Value) {
        let Some((player, _)) = self.played else {
            return (vec![(*self, false)], Value::ZERO);
        };
        let part = |level, salt| {
            let (id, played) = (self.pick(salt, 30), None);
            (
                Random {
                    level,
                    id,
                    played,
                    ..*self
                },
                self.pick(salt + 1, 2) == 0,
            )
        };
        let mut parts = vec![part(self.level - 1, 0)];
        parts.extend((self.pick(2, 30) == 0).then(|| part(self.level / 4, 3)));
        // Most terms are a loss for the mover, which keeps values small.
        let term = match TERMS.get(self.pick(5, 150) as usize) {
            Some(text) if self.seed.is_multiple_of(3) || text.len() < 3 => text.parse().unwrap(),
            _ => Value::from(-i64::from(player.sign()) * self.pick(6, 3) as i64),
        };
        (parts, term)
    }

    fn by_definition(self, known: &mut HashMap<Random, Value>) -> Value {
        let (parts, mut sum) = self.terms();
        for (part, negated) in parts {
            if !known.contains_key(&part) {
                let [left, right]: [Vec<Value>; 2] = Player::BOTH.map(|player| {
                    let options = part.moves(player).map(|mv| part.play(player, &mv));
                    options.map(|option| option.by_definition(known)).collect()
                });
                known.insert(part, Value::new(left, right));
            }
            sum = if negated {
                sum - &known[&part]
            } else {
                sum + &known[&part]
            };
        }
        sum
    }
}

impl Game for Random {
    type Move = u64;

    fn moves(&self, player: Player) -> impl Iterator<Item = u64> {
        0..self.level.min(1) * self.pick(player, 20)
    }

    fn play(&self, player: Player, &mv: &u64) -> Random {
        Random {
            played: Some((player, mv)),
            ..*self
        }
    }
}

impl NormalPlay for Random {
    fn decompose(&self, parts: &mut impl Parts) {
        let (terms, value) = self.terms();
        terms
            .into_iter()
            .for_each(|(part, negated)| parts.add_signed(part, negated));
        parts.value(value);
    }

    fn prefers_lazy_values(&self) -> bool {
        true
    }
}

properties! {
    cases = 12;

    #[test]
    fn a_random_ruleset_has_its_values_by_the_definition(seed in any::<u64>()) {
        let (mut solver, mut known) = (ValueSolver::new(), HashMap::new());
        for id in 0..6 {
            let game = Random { seed, level: 4, id, played: None };
            prop_assert_eq!(solver.value(&game)?, game.by_definition(&mut known));
        }
    }
}

/// A token that either player moves 1 to 8 places on, round a ring.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Ring(u32);

impl Game for Ring {
    type Move = u32;

    fn moves(&self, _: Player) -> impl Iterator<Item = u32> {
        1..=8
    }

    fn play(&self, _: Player, step: &u32) -> Ring {
        Ring((self.0 + step) % 1000)
    }
}

impl NormalPlay for Ring {
    fn prefers_lazy_values(&self) -> bool {
        true
    }
}

#[test]
fn a_loop_is_reported() {
    assert_eq!(Ring(0).value().unwrap_err().kind(), ErrorKind::Loop);
}

/// The expected figures come from the search of all followers, of which 5x6 has 268,000.
#[test]
fn large_boards_need_the_values_of_few_followers() -> partizan::Result<()> {
    let mut solver = ValueSolver::new();
    assert_eq!(
        solver.value(&Domineering::rectangle(5, 6)?)?.to_string(),
        "-3/2"
    );
    assert!(solver.len() < 10_000, "{} values", solver.len());
    let square = solver.value(&Domineering::rectangle(6, 6)?)?;
    assert_eq!(
        (square.left_stop(), square.temperature()),
        (1.into(), 1.into())
    );
    assert_eq!(square, -&square);
    assert_eq!(square.followers()?.len(), 389);
    Ok(())
}
