//! The input of reduction, and the closed forms that can be read off it.

use super::cut::Cut;
use super::node_key::NodeKey;
use super::repr::{Shape, Value};
use super::up_star::UpStar;
use crate::{Dyadic, Nimber, Player, Result};

/// The options of a game that is yet to be reduced.
#[derive(Default)]
pub(crate) struct OptionLists {
    pub(super) sides: [Vec<Value>; 2],
    /// If each side is two antichains, one after the other: the length of the first.
    pub(super) antichains: Option<[usize; 2]>,
}

impl OptionLists {
    #[inline]
    pub(crate) fn side(&mut self, player: Player) -> &mut Vec<Value> {
        &mut self.sides[player.index()]
    }

    pub(super) fn key<'a>(&'a self, cuts: &'a [Cut; 2]) -> NodeKey<'a> {
        NodeKey::new(
            [&self.sides[0], &self.sides[1]],
            [&cuts[0].stop, &cuts[1].stop],
        )
    }

    /// The value, if the options are exactly those of a number plus ups plus a star.
    #[inline]
    pub(super) fn closed_form(&self, [left, right]: &[Cut; 2]) -> Result<Option<Value>> {
        if left.stop != right.stop {
            return Ok(None);
        }
        let up_star = self.up_star(&left.stop)?;
        Ok(up_star.map(|up_star| Value::from_up_star(left.stop.clone(), up_star)))
    }

    fn up_star(&self, number: &Dyadic) -> Result<Option<UpStar>> {
        let infinitesimal = |option: &Value| match option.shape() {
            Shape::UpStar(up_star) if option.left_stop() == *number => Some(up_star),
            _ => None,
        };
        let nimber = |option| {
            infinitesimal(option)
                .filter(|up_star| up_star.ups == 0)
                .map(|up_star| Nimber::new(up_star.star))
        };
        // The mex rule.
        let mut options = self.sides.iter().flatten();
        if options.all(|option| nimber(option).is_some()) {
            let [left, right] = self
                .sides
                .each_ref()
                .map(|side| Nimber::mex(side.iter().filter_map(nimber)));
            if left == right {
                return Ok(Some(UpStar::nimber(left.get())));
            }
        }
        // {0 | n·up + *m} is (n + 1)·up + *m + *, and {0, * | 0} is up + *.
        for player in Player::BOTH {
            let sign = i64::from(player.sign());
            let [theirs] = &self.sides[player.opponent().index()][..] else {
                continue;
            };
            let Some(theirs) = infinitesimal(theirs).filter(|up_star| up_star.ups * sign >= 0)
            else {
                continue;
            };
            let ours = &self.sides[player.index()];
            let has = |up_star| {
                ours.iter()
                    .any(|option| infinitesimal(option) == Some(up_star))
            };
            if has(UpStar::ZERO)
                && (ours.len() == 1
                    || ours.len() == 2 && theirs == UpStar::ZERO && has(UpStar::STAR))
            {
                return theirs.plus(UpStar { ups: sign, star: 1 }).map(Some);
            }
        }
        Ok(None)
    }
}
