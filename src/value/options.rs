//! The options of a canonical form.

use std::cmp::Ordering;

use super::repr::{Shape, Value};
use super::up_star::UpStar;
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
        let (closed_form, mut listed) = match self.shape() {
            Shape::UpStar(up_star) => (
                Some(up_star_options(self.left_stop(), up_star, player)),
                Vec::new(),
            ),
            Shape::Node(..) => (None, self.unordered_options(player).collect()),
        };
        listed.sort_unstable_by(Value::structural_cmp);
        closed_form.into_iter().flatten().chain(listed)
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
        let (closed_form, listed) = match self.shape() {
            Shape::UpStar(up_star) => (
                Some(up_star_options(self.left_stop(), up_star, player)),
                None,
            ),
            Shape::Node(node, sign) => {
                let (negated, origin) = (sign.is_negated(), self.stop(sign.anchor()));
                let stored = node.options(player.swapped_if(negated)).iter();
                let place =
                    move |option: &Value| option.clone().negated_if(negated).shifted(&origin);
                (None, Some(stored.map(place)))
            }
        };
        closed_form
            .into_iter()
            .flatten()
            .chain(listed.into_iter().flatten())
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

fn up_star_options(number: Dyadic, up_star: UpStar, player: Player) -> impl Iterator<Item = Value> {
    let of_number = (up_star == UpStar::ZERO)
        .then(|| number_option(&number, player))
        .flatten()
        .map(Value::from);
    let indices = 0..up_star.option_count(player);
    of_number.into_iter().chain(
        indices
            .map(move |index| Value::from_up_star(number.clone(), up_star.option(player, index))),
    )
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
