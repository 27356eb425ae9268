//! How a value is laid out, translated and negated.

use std::hash::{Hash, Hasher};
use std::hint::select_unpredictable;
use std::sync::Arc;

use super::cut::{Cut, in_range, pack_integer, pack_number, packed_stop, unpack_number};
use super::node::{Node, Sign};
use super::up_star::UpStar;
use crate::hash::mix;
use crate::{Dyadic, Player};

/// The value of a short normal-play game, always in canonical form.
///
/// Equal games are one interned node, so `==`, `Hash`, `Clone` and negation take constant
/// time, and values made on different threads compare equal. `PartialOrd` is the order of
/// games: it gives `None` for two values that are confused.
///
/// ```
/// use partizan::{Outcome, Value};
///
/// let zero = Value::ZERO;
/// let star = Value::new([zero.clone()], [zero.clone()]);
/// let up = Value::new([zero.clone()], [star.clone()]);
/// assert!(up > zero);
/// assert_eq!(up.partial_cmp(&star), None);
/// assert_eq!((&up + &up + &star).outcome(), Outcome::Left);
///
/// let hot: Value = "{2|1}".parse()?;
/// assert_eq!((&hot + &hot).to_string(), "3");
/// # Ok::<(), partizan::Error>(())
/// ```
///
/// # Limits
///
/// Numbers are exact at any size, and a number plus ups plus a star is kept in closed form.
/// Like integer arithmetic, an operator panics if its result is out of range, where the
/// matching `try_` method returns an error. That takes more than `i64::MAX` ups, or a result
/// that cannot be found without unfolding a nimber beyond [`Value::MAX_UNFOLDED_STAR`] or more
/// ups than [`Value::MAX_UNFOLDED_UPS`]. That is rare: `*1000000 + {1|-1}` needs none.
#[derive(Clone)]
pub struct Value {
    /// The packed cuts of a narrow value. A wide one has 0 in both.
    pub(super) left: i32,
    pub(super) right: i32,
    pub(super) repr: Repr,
}

/// A value is *narrow* when its cuts and those of all its followers can be packed, and its
/// ups and stars are small. Each value has one representation: narrow whenever possible.
#[derive(Clone)]
#[repr(u8)]
pub(super) enum Repr {
    UpStar { ups: i8, star: u8 },
    Node { sign: Sign, node: Arc<Node> },
    Wide(Arc<Wide>),
}

pub(super) struct Wide {
    left: Cut,
    right: Cut,
    shape: Shape<Arc<Node>>,
}

/// A value up to translation by a number.
#[derive(Clone, Copy)]
pub(super) enum Shape<N> {
    UpStar(UpStar),
    Node(N, Sign),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ShapeKey {
    UpStar(UpStar),
    Node(u64, Sign),
}

pub(super) type ShapeRef<'a> = Shape<&'a Arc<Node>>;

impl ShapeRef<'_> {
    #[inline]
    pub(super) fn negated(self) -> Self {
        match self {
            Shape::UpStar(up_star) => Shape::UpStar(up_star.negated()),
            Shape::Node(node, sign) => Shape::Node(node, sign.negated()),
        }
    }

    #[inline]
    pub(super) fn structural_hash(self) -> u64 {
        match self {
            Shape::UpStar(up_star) => mix(up_star.ups as u64, up_star.star),
            Shape::Node(node, sign) => node.hashes.of(sign),
        }
    }

    /// An identity that holds no node alive and is never reused.
    pub(super) fn key(self) -> ShapeKey {
        match self {
            Shape::UpStar(up_star) => ShapeKey::UpStar(up_star),
            Shape::Node(node, sign) => ShapeKey::Node(node.id, sign),
        }
    }
}

impl PartialEq for ShapeRef<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Shape::UpStar(a), Shape::UpStar(b)) => a == b,
            (Shape::Node(a, a_sign), Shape::Node(b, b_sign)) => {
                Arc::ptr_eq(a, b) && a_sign == b_sign
            }
            _ => false,
        }
    }
}

impl Value {
    /// The game in which neither player can move.
    pub const ZERO: Value = Value::small_up_star(0, 0, -1, 1);

    /// `*` = {0|0}.
    pub const STAR: Value = Value::small_up_star(0, 1, 1, -1);

    /// Up = {0|*}.
    pub const UP: Value = Value::small_up_star(1, 0, 1, 1);

    /// Down = {*|0}.
    pub const DOWN: Value = Value::small_up_star(-1, 0, -1, -1);

    /// An integer, plus `*` if `star`, made with no arithmetic on dyadic numbers.
    #[inline]
    pub(crate) fn integer_star(integer: i16, star: bool) -> Value {
        let (stop, side) = (pack_integer(integer), 2 * i32::from(star) - 1);
        Value::small_up_star(0, star.into(), stop + side, stop - side)
    }

    const fn small_up_star(ups: i8, star: u8, left: i32, right: i32) -> Value {
        Value {
            left,
            right,
            repr: Repr::UpStar { ups, star },
        }
    }

    #[inline]
    pub(super) fn from_up_star(number: Dyadic, up_star: UpStar) -> Value {
        let (left, right) = up_star.cuts_above();
        let cut = |stop, above| Cut { stop, above };
        Value::assemble(
            cut(number.clone(), left),
            cut(number, right),
            Shape::UpStar(up_star),
        )
    }

    #[inline]
    pub(super) fn assemble(left: Cut, right: Cut, shape: Shape<Arc<Node>>) -> Value {
        match (left.pack(), right.pack(), shape) {
            (Some(left), Some(right), Shape::UpStar(up_star)) if up_star.is_small() => {
                Value::small_up_star(up_star.ups as i8, up_star.star as u8, left, right)
            }
            (Some(left), Some(right), Shape::Node(node, sign)) if node.narrow => Value {
                left,
                right,
                repr: Repr::Node { node, sign },
            },
            (_, _, shape) => Value {
                left: 0,
                right: 0,
                repr: Repr::Wide(Arc::new(Wide { left, right, shape })),
            },
        }
    }

    #[cold]
    pub(super) fn assemble_borrowed(left: Cut, right: Cut, shape: ShapeRef<'_>) -> Value {
        let shape = match shape {
            Shape::UpStar(up_star) => Shape::UpStar(up_star),
            Shape::Node(node, sign) => Shape::Node(Arc::clone(node), sign),
        };
        Value::assemble(left, right, shape)
    }

    #[inline]
    pub(super) fn is_narrow(&self) -> bool {
        self.left != 0
    }

    #[inline]
    pub(super) fn shape(&self) -> ShapeRef<'_> {
        match &self.repr {
            Repr::UpStar { ups, star } => Shape::UpStar(UpStar {
                ups: (*ups).into(),
                star: (*star).into(),
            }),
            Repr::Node { node, sign } => Shape::Node(node, *sign),
            Repr::Wide(wide) => match &wide.shape {
                Shape::UpStar(up_star) => Shape::UpStar(*up_star),
                Shape::Node(node, sign) => Shape::Node(node, *sign),
            },
        }
    }

    #[inline]
    pub(super) fn cut(&self, player: Player) -> Cut {
        match (&self.repr, player) {
            (Repr::Wide(wide), Player::Left) => wide.left.clone(),
            (Repr::Wide(wide), Player::Right) => wide.right.clone(),
            (_, Player::Left) => Cut::unpack(self.left.into()),
            (_, Player::Right) => Cut::unpack(self.right.into()),
        }
    }

    /// The first number reached when `player` starts and both play their best.
    #[inline]
    pub fn stop(&self, player: Player) -> Dyadic {
        match (self.is_narrow(), player) {
            (true, Player::Left) => unpack_number(packed_stop(self.left.into())),
            (true, Player::Right) => unpack_number(packed_stop(self.right.into())),
            (false, _) => self.cut(player).stop,
        }
    }

    /// The first number reached when Left starts.
    pub fn left_stop(&self) -> Dyadic {
        self.stop(Player::Left)
    }

    /// The first number reached when Right starts.
    pub fn right_stop(&self) -> Dyadic {
        self.stop(Player::Right)
    }

    /// This value plus a number, in constant time (the number translation theorem).
    #[inline]
    pub(crate) fn shifted(mut self, by: &Dyadic) -> Value {
        if let Some(by) = pack_number(by)
            && self.shift_packed(by)
        {
            return self;
        }
        self.shifted_wide(by)
    }

    /// Translates a narrow value if it stays narrow.
    #[inline]
    pub(super) fn shift_packed(&mut self, by: i64) -> bool {
        let (left, right) = (i64::from(self.left) + by, i64::from(self.right) + by);
        let fits = self.is_narrow() && in_range(left) && in_range(right);
        if fits {
            (self.left, self.right) = (left as i32, right as i32);
        }
        fits
    }

    #[cold]
    fn shifted_wide(&self, by: &Dyadic) -> Value {
        Value::assemble_borrowed(
            self.cut(Player::Left).shifted(by),
            self.cut(Player::Right).shifted(by),
            self.shape(),
        )
    }

    #[inline]
    pub(crate) fn negated_if(mut self, negate: bool) -> Value {
        let factor = 1 - 2 * i8::from(negate);
        match &mut self.repr {
            Repr::UpStar { ups, .. } => *ups *= factor,
            Repr::Node { sign, .. } => *sign = sign.times(factor),
            Repr::Wide(_) => return if negate { self.negated_wide() } else { self },
        }
        (self.left, self.right) =
            select_unpredictable(negate, (-self.right, -self.left), (self.left, self.right));
        self
    }

    #[cold]
    fn negated_wide(&self) -> Value {
        let (left, right) = (
            self.cut(Player::Right).negated(),
            self.cut(Player::Left).negated(),
        );
        Value::assemble_borrowed(left, right, self.shape().negated())
    }

    /// Starts to bring the value into the processor's cache.
    #[inline]
    pub(crate) fn prefetch(&self) {
        std::hint::black_box(self.left);
    }

    /// The bytes that this value holds outside the store.
    #[inline]
    pub(crate) fn heap_size(&self) -> usize {
        match &self.repr {
            Repr::Wide(wide) => {
                2 * size_of::<Wide>() + wide.left.stop.heap_size() + wide.right.stop.heap_size()
            }
            _ => 0,
        }
    }
}

impl Default for Value {
    fn default() -> Value {
        Value::ZERO
    }
}

impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Value) -> bool {
        self.left == other.left
            && self.shape() == other.shape()
            && (self.is_narrow() || self.left_stop() == other.left_stop())
    }
}

impl Eq for Value {}

impl Hash for Value {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(mix(
            self.shape().structural_hash(),
            self.left_stop().fingerprint() as u64,
        ));
    }
}
