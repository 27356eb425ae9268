//! The options of a canonical form.

use std::cmp::Ordering;
use std::ops::Range;

use super::repr::{Shape, Value};
use super::up_star::UpStar;
use crate::sort::sort_by;
use crate::stack::deeper;
use crate::{Dyadic, Player};

impl Value {
    /// The options of `player` in the canonical form, in the [structural order](Value::structural_cmp).
    ///
    /// They come lazily, so even `*1000000` costs nothing until they are used.
    ///
    /// ```
    /// use partizan::{Player, Value};
    ///
    /// let up_star = Value::UP + Value::STAR;
    /// assert!(up_star.options(Player::Left).eq([Value::ZERO, Value::STAR]));
    /// assert_eq!(up_star.option_count(Player::Right), 1);
    /// ```
    pub fn options(&self, player: Player) -> impl Iterator<Item = Value> + use<> {
        let mut listed = Vec::new();
        if let Shape::Node(..) = self.shape() {
            listed.extend(self.unordered_options(player));
            sort_by(&mut listed, Value::structural_cmp);
        }
        Options {
            closed_form: ClosedFormOptions::of(self, player),
            listed: listed.into_iter(),
        }
    }

    /// Left's [options](Value::options).
    pub fn left_options(&self) -> impl Iterator<Item = Value> + use<> {
        self.options(Player::Left)
    }

    /// Right's [options](Value::options).
    pub fn right_options(&self) -> impl Iterator<Item = Value> + use<> {
        self.options(Player::Right)
    }

    /// The number of options of `player` in the canonical form.
    pub fn option_count(&self, player: Player) -> u64 {
        match self.shape() {
            Shape::UpStar(UpStar::ZERO) => {
                number_option(&self.left_stop(), player).map_or(0, |_| 1)
            }
            Shape::UpStar(up_star) => up_star.option_count(player),
            Shape::Node(node, sign) => {
                node.options(player.swapped_if(sign.is_negated())).len() as u64
            }
        }
    }

    /// The option of `player`, if there is exactly one.
    pub(super) fn sole_option(&self, player: Player) -> Option<Value> {
        (self.option_count(player) == 1).then(|| self.unordered_options(player).next())?
    }

    /// The options in an order that may differ from run to run, which saves sorting them.
    pub(crate) fn unordered_options(&self, player: Player) -> impl Iterator<Item = Value> {
        let (stored, negated, origin) = match self.shape() {
            Shape::UpStar(_) => (&[][..], false, Dyadic::ZERO),
            Shape::Node(node, sign) => {
                let negated = sign.is_negated();
                (
                    node.options(player.swapped_if(negated)),
                    negated,
                    self.stop(sign.anchor()),
                )
            }
        };
        let place = move |option: &Value| option.clone().negated_if(negated).shifted(&origin);
        Options {
            closed_form: ClosedFormOptions::of(self, player),
            listed: stored.iter().map(place),
        }
    }

    /// A total order for sorting values, which depends on them alone and is the same in every
    /// run. It is not the order of games. Closed forms come first, then the shallower.
    pub fn structural_cmp(&self, other: &Value) -> Ordering {
        let key = |value: &Value| {
            let (height, ups, rest) = match value.shape() {
                Shape::UpStar(up_star) => (0, up_star.ups, up_star.star),
                Shape::Node(node, sign) => (node.height, 0, node.hashes.of(sign)),
            };
            (height, value.cuts().map(|cut| cut.stop), ups, rest)
        };
        if self == other {
            return Ordering::Equal;
        }
        // Only a collision of hashes leads to the options.
        key(self).cmp(&key(other)).then_with(|| {
            let side = |player| {
                let mut pairs = self.options(player).zip(other.options(player));
                let first_difference = pairs
                    .find(|(a, b)| a != b)
                    .map(|(a, b)| deeper(|| a.structural_cmp(&b)));
                first_difference
                    .unwrap_or_else(|| self.option_count(player).cmp(&other.option_count(player)))
            };
            side(Player::Left).then_with(|| side(Player::Right))
        })
    }
}

/// The options of a value, of one kind or the other. A `chain` of the two is large to compile.
struct Options<I> {
    closed_form: Option<ClosedFormOptions>,
    listed: I,
}

impl<I: Iterator<Item = Value>> Iterator for Options<I> {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        match &mut self.closed_form {
            Some(options) => options.next(),
            None => self.listed.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.listed.size_hint().0, None)
    }
}

/// The options of a number plus ups and a star.
struct ClosedFormOptions {
    number: Dyadic,
    up_star: UpStar,
    player: Player,
    indices: Range<u64>,
}

impl ClosedFormOptions {
    fn of(value: &Value, player: Player) -> Option<ClosedFormOptions> {
        let Shape::UpStar(up_star) = value.shape() else {
            return None;
        };
        let count = match up_star {
            UpStar::ZERO => 1,
            _ => up_star.option_count(player),
        };
        Some(ClosedFormOptions {
            number: value.left_stop(),
            up_star,
            player,
            indices: 0..count,
        })
    }

    fn next(&mut self) -> Option<Value> {
        let index = self.indices.next()?;
        if self.up_star == UpStar::ZERO {
            return number_option(&self.number, self.player).map(Value::from);
        }
        let option = self.up_star.option(self.player, index);
        Some(Value::from_up_star(self.number.clone(), option))
    }
}

/// An integer has one option, toward 0. Any other number has its two neighbours of smaller denominator.
fn number_option(number: &Dyadic, player: Player) -> Option<Dyadic> {
    let favours_player = if player == Player::Left {
        number.is_positive()
    } else {
        number.is_negative()
    };
    let step = || Dyadic::from_parts(player.sign().into(), number.exponent());
    (favours_player || !number.is_integer()).then(|| number - step())
}
