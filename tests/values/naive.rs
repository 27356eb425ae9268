//! Games straight from the definitions: no reduction, no stops, no closed forms.

use hashbrown::HashMap;
use partizan::{Dyadic, Nimber, Player, Value};
use proptest::prelude::*;

#[derive(Clone, Debug)]
pub enum Tree {
    /// `numerator / 2^exponent`.
    Number(i64, u32),
    Star(u64),
    Ups(i64),
    Options(Vec<Tree>, Vec<Tree>),
}

impl Tree {
    pub fn value(&self) -> Value {
        match self {
            Tree::Number(numerator, exponent) => Dyadic::new(*numerator, *exponent).into(),
            Tree::Star(n) => Nimber::new(*n).into(),
            Tree::Ups(n) => Value::UP * *n,
            Tree::Options(left, right) => {
                Value::new(left.iter().map(Tree::value), right.iter().map(Tree::value))
            }
        }
    }
}

fn trees(leaves: impl Strategy<Value = Tree> + 'static, depth: u32) -> impl Strategy<Value = Tree> {
    leaves.prop_recursive(depth, 24, 4, |inner| {
        let side =
            || prop_oneof![9 => prop::collection::vec(inner.clone(), 1..4), 1 => Just(Vec::new())];
        (side(), side()).prop_map(|(left, right)| Tree::Options(left, right))
    })
}

/// Hot games, infinitesimals, and games whose leaves are too fine or too large for a machine word's path.
pub fn tree() -> impl Strategy<Value = Tree> {
    let number =
        || (-6..=6i64, 0..3u32).prop_map(|(numerator, exponent)| Tree::Number(numerator, exponent));
    let star = || (0..4u64).prop_map(Tree::Star);
    let fine =
        (-2..=2i64, 11..15u32).prop_map(|(numerator, exponent)| Tree::Number(numerator, exponent));
    prop_oneof![
        trees(prop_oneof![3 => number(), 1 => star()], 3),
        trees(
            prop_oneof![3 => star(), 1 => (-2..=2i64).prop_map(Tree::Ups)],
            3
        ),
        trees(prop_oneof![number(), star(), fine], 3),
    ]
}

/// Small games whose leaves lie on both sides of the size past which closed forms get shortcuts.
pub fn tree_with_large_leaves() -> impl Strategy<Value = Tree> {
    let ups = (62..67i64, any::<bool>()).prop_map(|(n, up)| Tree::Ups(if up { n } else { -n }));
    let small = prop_oneof![
        (-1..=1i64).prop_map(|n| Tree::Number(n, 0)),
        (0..3u64).prop_map(Tree::Star)
    ];
    trees(
        prop_oneof![3 => small, 2 => (63..67u64).prop_map(Tree::Star), 1 => ups],
        2,
    )
}

/// An index into [`Naive`].
pub type Id = usize;

#[derive(Default)]
pub struct Naive {
    games: Vec<[Vec<Id>; 2]>,
    ids: HashMap<[Vec<Id>; 2], Id>,
    order: HashMap<(Id, Id), bool>,
    sums: HashMap<(Id, Id), Id>,
    copies: HashMap<Value, Id>,
}

impl Naive {
    pub fn game(&mut self, left: Vec<Id>, right: Vec<Id>) -> Id {
        *self.ids.entry([left, right]).or_insert_with_key(|options| {
            self.games.push(options.clone());
            self.games.len() - 1
        })
    }

    pub fn options(&self, game: Id) -> [Vec<Id>; 2] {
        self.games[game].clone()
    }

    pub fn tree(&mut self, tree: &Tree) -> Id {
        let one_sided = |ours: Vec<Tree>, theirs: Vec<Tree>, sign: i64| {
            if sign > 0 {
                (ours, theirs)
            } else {
                (theirs, ours)
            }
        };
        let (left, right) = match *tree {
            Tree::Number(0, _) => (vec![], vec![]),
            Tree::Number(n, 0) => one_sided(vec![Tree::Number(n - n.signum(), 0)], vec![], n),
            Tree::Number(n, exponent) if n % 2 == 0 => {
                return self.tree(&Tree::Number(n / 2, exponent - 1));
            }
            Tree::Number(n, exponent) => (
                vec![Tree::Number(n - 1, exponent)],
                vec![Tree::Number(n + 1, exponent)],
            ),
            Tree::Star(n) => return self.star(n),
            Tree::Ups(n) => {
                let ups = self.ups(n.abs());
                return if n < 0 { self.negative(ups) } else { ups };
            }
            Tree::Options(ref left, ref right) => (left.clone(), right.clone()),
        };
        let [left, right] =
            [left, right].map(|side| side.iter().map(|option| self.tree(option)).collect());
        self.game(left, right)
    }

    /// An odd number of ups is {0|{0|...{0|*}}}, and an even number is one up more.
    fn ups(&mut self, n: i64) -> Id {
        let zero = self.star(0);
        if n == 0 {
            zero
        } else if n % 2 == 1 {
            (0..n).fold(self.star(1), |below, _| self.game(vec![zero], vec![below]))
        } else {
            let (odd, up) = (self.ups(n - 1), self.ups(1));
            self.sum(odd, up)
        }
    }

    fn star(&mut self, n: u64) -> Id {
        let mut smaller = Vec::new();
        for _ in 0..n {
            let next = self.game(smaller.clone(), smaller.clone());
            smaller.push(next);
        }
        self.game(smaller.clone(), smaller)
    }

    /// The form that a value shows through its options.
    pub fn copy(&mut self, value: &Value) -> Id {
        if let Some(&id) = self.copies.get(value) {
            return id;
        }
        let [left, right] = Player::BOTH.map(|player| {
            value
                .options(player)
                .map(|option| self.copy(&option))
                .collect()
        });
        let id = self.game(left, right);
        self.copies.insert(value.clone(), id);
        id
    }

    pub fn le(&mut self, g: Id, h: Id) -> bool {
        if let Some(&known) = self.order.get(&(g, h)) {
            return known;
        }
        let ([g_left, _], [_, h_right]) = (self.options(g), self.options(h));
        let holds = g_left.iter().all(|&option| !self.le(h, option))
            && h_right.iter().all(|&option| !self.le(option, g));
        self.order.insert((g, h), holds);
        holds
    }

    pub fn sum(&mut self, g: Id, h: Id) -> Id {
        if let Some(&known) = self.sums.get(&(g, h)) {
            return known;
        }
        let [left, right] = [0, 1].map(|side| {
            let mut options: Vec<Id> = self.options(g)[side]
                .iter()
                .map(|&option| self.sum(option, h))
                .collect();
            options.extend(
                self.options(h)[side]
                    .iter()
                    .map(|&option| self.sum(g, option)),
            );
            options
        });
        let sum = self.game(left, right);
        self.sums.insert((g, h), sum);
        sum
    }

    fn negative(&mut self, g: Id) -> Id {
        fn negate(naive: &mut Naive, g: Id, known: &mut HashMap<Id, Id>) -> Id {
            if let Some(&negative) = known.get(&g) {
                return negative;
            }
            let [left, right] = naive.options(g).map(|side| {
                side.iter()
                    .map(|&option| negate(naive, option, known))
                    .collect()
            });
            let negative = naive.game(right, left);
            known.insert(g, negative);
            negative
        }
        negate(self, g, &mut HashMap::new())
    }

    /// Whether no option is dominated or reversible.
    pub fn is_reduced(&mut self, g: Id) -> bool {
        [0, 1].into_iter().all(|side| {
            let options = self.options(g)[side].clone();
            options.iter().enumerate().all(|(index, &option)| {
                let mut rivals = [&options[..index], &options[index + 1..]]
                    .concat()
                    .into_iter()
                    .map(|other| (option, other));
                let mut replies = self.options(option)[1 - side]
                    .clone()
                    .into_iter()
                    .map(|reply| (reply, g));
                !rivals.by_ref().chain(&mut replies).any(|(low, high)| {
                    if side == 0 {
                        self.le(low, high)
                    } else {
                        self.le(high, low)
                    }
                })
            })
        })
    }

    /// Whether `value` is the canonical form of `form`.
    pub fn reduces_to(&mut self, form: Id, value: &Value) -> bool {
        let copy = self.copy(value);
        let followers: Vec<Id> = self.copies.values().copied().collect();
        self.le(form, copy)
            && self.le(copy, form)
            && followers
                .into_iter()
                .all(|follower| self.is_reduced(follower))
    }
}
