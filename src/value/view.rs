//! A borrowed view of a narrow value, on which the hot loops run. Translating or negating
//! one touches no reference count and takes no branch.

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::cut::{Cut, in_range, packed_stop};
use super::node::{Node, Sign};
use super::repr::{Repr, Shape, ShapeRef, Value};
use super::up_star::UpStar;
use crate::Player;

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    /// Packed cuts, with room to drift out of range as followers are translated.
    pub(super) left: i64,
    pub(super) right: i64,
    node: Option<&'a Arc<Node>>,
    /// The node's sign, or else the count of ups. Negation flips either.
    sign: i8,
    star: u8,
}

impl Value {
    /// The view of a narrow value.
    #[inline]
    pub(super) fn view(&self) -> View<'_> {
        debug_assert!(self.is_narrow());
        let (node, sign, star) = match self.repr {
            Repr::Node { ref node, sign } => (Some(node), sign.0, 0),
            Repr::UpStar { ups, star } => (None, ups, star),
            Repr::Wide(_) => (None, 0, 0),
        };
        View {
            left: self.left.into(),
            right: self.right.into(),
            node,
            sign,
            star,
        }
    }
}

impl<'a> View<'a> {
    #[inline(always)]
    pub(super) fn to_value(self) -> Value {
        if !(in_range(self.left) && in_range(self.right)) {
            return Value::assemble_borrowed(
                Cut::unpack(self.left),
                Cut::unpack(self.right),
                self.shape(),
            );
        }
        let repr = match self.node {
            None => Repr::UpStar {
                ups: self.sign,
                star: self.star,
            },
            Some(node) => Repr::Node {
                node: Arc::clone(node),
                sign: Sign(self.sign),
            },
        };
        Value {
            left: self.left as i32,
            right: self.right as i32,
            repr,
        }
    }

    #[inline]
    fn up_star(self) -> UpStar {
        UpStar {
            ups: self.sign.into(),
            star: self.star.into(),
        }
    }

    #[inline]
    pub(super) fn shape(self) -> ShapeRef<'a> {
        self.node.map_or(Shape::UpStar(self.up_star()), |node| {
            Shape::Node(node, Sign(self.sign))
        })
    }

    #[inline]
    pub(super) fn is_number(self) -> bool {
        self.left < self.right
    }

    #[inline]
    pub(super) fn shifted(self, by: i64) -> View<'a> {
        View {
            left: self.left + by,
            right: self.right + by,
            ..self
        }
    }

    #[inline]
    pub(super) fn negated(self) -> View<'a> {
        View {
            left: -self.right,
            right: -self.left,
            sign: -self.sign,
            ..self
        }
    }

    #[inline]
    pub(super) fn negated_if(self, negate: bool) -> View<'a> {
        View {
            left: select_unpredictable(negate, -self.right, self.left),
            right: select_unpredictable(negate, -self.left, self.right),
            sign: select_unpredictable(negate, -self.sign, self.sign),
            ..self
        }
    }

    /// Cache keys for the shape and for its negative. The two differ in the lowest bit at most.
    #[inline]
    pub(super) fn keys(self) -> [u64; 2] {
        let id = self.node.map_or(
            u64::from(self.sign.unsigned_abs()) * UpStar::SMALL + u64::from(self.star),
            |node| node.id,
        );
        [
            id << 1 | u64::from(self.sign < 0),
            id << 1 | u64::from(self.sign > 0),
        ]
    }

    #[inline]
    pub(super) fn key(self) -> u64 {
        self.keys()[0]
    }

    /// The options of `player` in a value that is not a number, in the order of `best_first`.
    #[inline]
    pub(super) fn options(self, player: Player) -> ViewOptions<'a> {
        let negated = self.sign < 0;
        let side = player.swapped_if(negated);
        let stored = match self.node {
            Some(node) => node.options(side),
            None => small_options(self.sign.abs(), self.star, side),
        };
        ViewOptions {
            stored: stored.iter(),
            negated,
            origin: packed_stop(select_unpredictable(negated, self.right, self.left)),
        }
    }
}

/// Node ids start above those of all small closed forms.
pub(super) const FIRST_NODE_ID: u64 = UpStar::SMALL * UpStar::SMALL;

/// The options of `ups` times up plus `*star`, as a slice like a node's.
#[inline]
fn small_options(ups: i8, star: u8, player: Player) -> &'static [Value] {
    /// By ups and then by star, so that the options of a nimber are adjacent.
    static SMALL: std::sync::LazyLock<Vec<Value>> = std::sync::LazyLock::new(|| {
        let all = (0..UpStar::SMALL as i64)
            .flat_map(|ups| (0..UpStar::SMALL).map(move |star| UpStar { ups, star }));
        all.map(|up_star| Value::from_up_star(crate::Dyadic::ZERO, up_star))
            .collect()
    });
    let up_star = UpStar {
        ups: ups.into(),
        star: star.into(),
    };
    let first = up_star.option(player, 0);
    &SMALL[(first.ups as u64 * UpStar::SMALL + first.star) as usize..]
        [..up_star.option_count(player) as usize]
}

#[derive(Clone)]
pub(super) struct ViewOptions<'a> {
    stored: std::slice::Iter<'a, Value>,
    negated: bool,
    origin: i64,
}

impl<'a> Iterator for ViewOptions<'a> {
    type Item = View<'a>;

    #[inline]
    fn next(&mut self) -> Option<View<'a>> {
        Some(
            self.stored
                .next()?
                .view()
                .negated_if(self.negated)
                .shifted(self.origin),
        )
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.stored.size_hint()
    }
}

impl ExactSizeIterator for ViewOptions<'_> {}
