//! The named families of values: making them and recognising them.

use super::repr::{Shape, Value};
use super::up_star::UpStar;
use crate::{Dyadic, Nimber, Player, Result};

/// The most specific family that a value belongs to.
///
/// ```
/// use partizan::{Kind, Value};
///
/// assert_eq!(Value::from(3).kind(), Kind::Integer);
/// assert_eq!(Value::switch(2, -1).kind(), Kind::Switch);
/// assert_eq!(Value::tiny(2).kind(), Kind::Tiny);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// An integer, 0 included.
    Integer,
    /// A number that is not an integer.
    Number,
    /// `*n` for `n` above 0.
    Nimber,
    /// Any other number plus ups plus a nimber.
    NumberUpStar,
    /// {a|b} for numbers a > b.
    Switch,
    /// {0||0|-G} for a `G` that exceeds some positive number.
    Tiny,
    /// The negative of a tiny.
    Miny,
    /// Any other game in which both players can move or neither can, at every point.
    AllSmall,
    /// Any other game with both stops at 0.
    Infinitesimal,
    /// Any other game whose stops are equal: a number plus an infinitesimal.
    Tepid,
    /// Any other game whose left stop exceeds its right stop.
    Hot,
}

type Membership = fn(&Value) -> bool;

/// Every kind. A value is of the first one whose test it passes.
pub(crate) const KINDS: [(Kind, Membership); 11] = [
    (Kind::Integer, Value::is_integer),
    (Kind::Number, Value::is_number),
    (Kind::Nimber, Value::is_nimber),
    (Kind::NumberUpStar, Value::is_number_up_star),
    (Kind::Switch, Value::is_switch),
    (Kind::Tiny, Value::is_tiny),
    (Kind::Miny, Value::is_miny),
    (Kind::AllSmall, Value::is_all_small),
    (Kind::Infinitesimal, Value::is_infinitesimal),
    (Kind::Tepid, |value| !value.is_hot()),
    (Kind::Hot, Value::is_hot),
];

impl Value {
    /// `number` + `ups` times up + `star`. Negative ups are downs.
    ///
    /// # Errors
    /// If `ups` is `i64::MIN`, which has no negative.
    pub fn number_up_star(number: impl Into<Dyadic>, ups: i64, star: Nimber) -> Result<Value> {
        Ok(Value::from_up_star(
            number.into(),
            UpStar::checked(Some(ups), star.get())?,
        ))
    }

    /// {`left`|`right`}, which is a switch if they are numbers and `left` is the larger.
    pub fn switch(left: impl Into<Value>, right: impl Into<Value>) -> Value {
        Value::new([left.into()], [right.into()])
    }

    /// Tiny-`g`: {0||0|-g}.
    pub fn tiny(g: impl Into<Value>) -> Value {
        Value::switch(0, Value::switch(0, -g.into()))
    }

    /// Miny-`g`: {g|0||0}.
    pub fn miny(g: impl Into<Value>) -> Value {
        -Value::tiny(g)
    }

    /// The most specific family of this value.
    pub fn kind(&self) -> Kind {
        let found = KINDS.iter().find(|(_, belongs)| belongs(self));
        found.map_or(Kind::Tepid, |&(kind, _)| kind)
    }

    /// Whether this is 0.
    #[inline]
    pub fn is_zero(&self) -> bool {
        *self == Value::ZERO
    }

    /// Whether this is an integer.
    pub fn is_integer(&self) -> bool {
        self.is_number() && self.left_stop().is_integer()
    }

    /// Whether this is a number.
    #[inline]
    pub fn is_number(&self) -> bool {
        matches!(self.shape(), Shape::UpStar(UpStar::ZERO))
    }

    /// Whether this is a nimber, 0 included.
    pub fn is_nimber(&self) -> bool {
        self.to_nimber().is_some()
    }

    /// Whether this is a number plus ups plus a nimber, any of which may be 0.
    pub fn is_number_up_star(&self) -> bool {
        matches!(self.shape(), Shape::UpStar(_))
    }

    /// Whether this is {a|b} for numbers a > b.
    pub fn is_switch(&self) -> bool {
        self.to_switch().is_some()
    }

    /// Whether this is [a tiny](Kind::Tiny).
    pub fn is_tiny(&self) -> bool {
        self.to_tiny().is_some()
    }

    /// Whether this is [a miny](Kind::Miny).
    pub fn is_miny(&self) -> bool {
        self.to_miny().is_some()
    }

    /// Whether both stops are 0, so that this lies between all negative and all positive numbers.
    #[inline]
    pub fn is_infinitesimal(&self) -> bool {
        self.left_stop().is_zero() && self.right_stop().is_zero()
    }

    /// Whether, in every follower, both players can move or neither can.
    #[inline]
    pub fn is_all_small(&self) -> bool {
        self.is_infinitesimal() && !matches!(self.shape(), Shape::Node(node, _) if !node.all_small)
    }

    /// Whether the left stop exceeds the right stop, so that both players want to move.
    pub fn is_hot(&self) -> bool {
        self.left_stop() > self.right_stop()
    }

    /// The number that this value is.
    pub fn to_number(&self) -> Option<Dyadic> {
        self.is_number().then(|| self.left_stop())
    }

    /// The nimber that this value is.
    #[inline]
    pub fn to_nimber(&self) -> Option<Nimber> {
        match self.shape() {
            Shape::UpStar(UpStar { ups: 0, star }) if self.is_infinitesimal() => {
                Some(Nimber::new(star))
            }
            _ => None,
        }
    }

    /// The number, the count of ups and the nimber whose sum this value is.
    pub fn to_number_up_star(&self) -> Option<(Dyadic, i64, Nimber)> {
        match self.shape() {
            Shape::UpStar(up_star) => {
                Some((self.left_stop(), up_star.ups, Nimber::new(up_star.star)))
            }
            Shape::Node(..) => None,
        }
    }

    /// The numbers a > b of a switch {a|b}.
    pub fn to_switch(&self) -> Option<(Dyadic, Dyadic)> {
        let (left, right) = self.sole_options()?;
        Some((left.to_number()?, right.to_number()?)).filter(|(left, right)| left > right)
    }

    /// The `G` of [tiny](Kind::Tiny)-`G`.
    pub fn to_tiny(&self) -> Option<Value> {
        let (left, right) = self.sole_options()?;
        let (reply, threat) = right.sole_options()?;
        (left.is_zero() && reply.is_zero() && threat.left_stop().is_negative()).then(|| -threat)
    }

    /// The `G` of [miny](Kind::Miny)-`G`.
    pub fn to_miny(&self) -> Option<Value> {
        (-self).to_tiny()
    }

    /// Left's option and Right's, if each has just one.
    fn sole_options(&self) -> Option<(Value, Value)> {
        Some((
            self.sole_option(Player::Left)?,
            self.sole_option(Player::Right)?,
        ))
    }
}

impl From<Dyadic> for Value {
    #[inline]
    fn from(number: Dyadic) -> Value {
        Value::from_up_star(number, UpStar::ZERO)
    }
}

impl From<Nimber> for Value {
    #[inline]
    fn from(nimber: Nimber) -> Value {
        Value::from_up_star(Dyadic::ZERO, UpStar::nimber(nimber.get()))
    }
}

impl From<i64> for Value {
    #[inline]
    fn from(integer: i64) -> Value {
        Dyadic::from(integer).into()
    }
}

impl From<i32> for Value {
    #[inline]
    fn from(integer: i32) -> Value {
        Dyadic::from(integer).into()
    }
}

impl From<&Value> for Value {
    #[inline]
    fn from(value: &Value) -> Value {
        value.clone()
    }
}
