//! The walls of a thermograph, and the scaffolds that they are cut from.

use std::fmt;

use num_rational::BigRational;
use smallvec::{SmallVec, smallvec};

use super::walk::check_places;
use crate::{Dyadic, Player, Result};

/// One side of a [`Thermograph`](super::Thermograph): a player's stop in the cooled game, as a
/// function of the temperature.
///
/// It starts at temperature -1, is made of vertical and diagonal segments, and ends in the mast.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wall {
    player: Player,
    /// Vertical and diagonal by turns, from the bottom up.
    segments: SmallVec<[Segment; 2]>,
}

/// A line that gives the player's own score, so that both walls fall as the temperature rises.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Segment {
    /// The temperature at which the segment starts.
    from: Dyadic,
    /// The score on this line at temperature 0.
    intercept: Dyadic,
    diagonal: bool,
}

impl Segment {
    fn score(&self, t: &Dyadic) -> Dyadic {
        if self.diagonal {
            &self.intercept - t
        } else {
            self.intercept.clone()
        }
    }
}

/// Turns a score for Left into one for `player`, or back.
fn for_player(player: Player, score: Dyadic) -> Dyadic {
    if player == Player::Left {
        score
    } else {
        -score
    }
}

/// The temperature of a number: -1/2^n for m/2^n in lowest terms.
pub(super) fn number_temperature(number: &Dyadic) -> Dyadic {
    if number.is_integer() {
        Dyadic::from(-1)
    } else {
        Dyadic::from_parts((-1).into(), number.exponent())
    }
}

impl Wall {
    /// The wall at temperature `t`, or `None` below -1.
    pub fn at(&self, t: impl Into<Dyadic>) -> Option<Dyadic> {
        let t = t.into();
        let above = self.segments.partition_point(|segment| segment.from <= t);
        Some(for_player(
            self.player,
            self.segments[..above].last()?.score(&t),
        ))
    }

    /// The wall at any rational temperature, or `None` below -1.
    pub fn at_rational(&self, t: &BigRational) -> Option<BigRational> {
        let above = self
            .segments
            .partition_point(|segment| BigRational::from(&segment.from) <= *t);
        let segment = self.segments[..above].last()?;
        let intercept = BigRational::from(&segment.intercept);
        let score = if segment.diagonal {
            intercept - t
        } else {
            intercept
        };
        Some(if self.player == Player::Left {
            score
        } else {
            -score
        })
    }

    /// The foot of the wall and each point where it bends, as `(temperature, stop)` from the
    /// bottom up. Above the last, it is vertical.
    pub fn corners(&self) -> impl DoubleEndedIterator<Item = (Dyadic, Dyadic)> + ExactSizeIterator {
        self.segments.iter().map(|segment| {
            (
                segment.from.clone(),
                for_player(self.player, segment.score(&segment.from)),
            )
        })
    }

    /// A wall that is vertical from temperature `from`.
    pub(super) fn mast(player: Player, from: Dyadic, mean: &Dyadic) -> Wall {
        let intercept = for_player(player, mean.clone());
        Wall {
            player,
            segments: smallvec![Segment {
                from,
                intercept,
                diagonal: false
            }],
        }
    }

    /// The wall of a number. Going down, it follows the line of play in which `player` starts.
    pub(super) fn of_number(player: Player, number: &Dyadic) -> Result<Wall> {
        const FEW_CORNERS: usize = 64;
        let mut segments = SmallVec::new();
        let (mut score, mut diagonal) = (for_player(player, number.clone()), false);
        loop {
            let from = number_temperature(&score);
            let next = (!score.is_integer()).then(|| {
                if diagonal {
                    &score - &from
                } else {
                    &score + &from
                }
            });
            segments.push(Segment {
                from,
                intercept: score,
                diagonal,
            });
            if segments.len() > FEW_CORNERS {
                check_places(number)?;
            }
            let Some(next) = next else { break };
            (score, diagonal) = (next, !diagonal);
        }
        segments.reverse();
        Ok(Wall { player, segments })
    }

    /// Translates the wall by a number.
    pub(super) fn shift(&mut self, by: &Dyadic) {
        let by = for_player(self.player, by.clone());
        for segment in &mut self.segments {
            segment.intercept += &by;
        }
    }

    /// What the opponent scores by moving to a game with this wall, translated by `offset`,
    /// and paying the temperature as a tax.
    pub(super) fn taxed(&self, offset: &Dyadic) -> Wall {
        let player = self.player.opponent();
        let offset = for_player(player, offset.clone());
        let segments = self.segments.iter().map(|segment| Segment {
            from: segment.from.clone(),
            intercept: &offset - &segment.intercept,
            diagonal: !segment.diagonal,
        });
        Wall {
            player,
            segments: segments.collect(),
        }
    }

    /// The better of two scaffolds at each temperature.
    pub(super) fn best(&self, other: &Wall) -> Wall {
        let mut best = Wall {
            player: self.player,
            segments: SmallVec::new(),
        };
        for (from, to, a, b) in self.common_ranges(other) {
            let rank = |segment: &Segment| (segment.score(from), !segment.diagonal);
            let (high, low) = if rank(a) >= rank(b) { (a, b) } else { (b, a) };
            best.push_segment(from.clone(), &high.intercept, high.diagonal);
            if high.diagonal && !low.diagonal {
                let crossing = &high.intercept - &low.intercept;
                if to.is_none_or(|to| crossing < *to) {
                    best.push_segment(crossing, &low.intercept, false);
                }
            }
        }
        best
    }

    /// The lowest temperature at which two scaffolds meet, and where they do.
    pub(super) fn meeting(left: &Wall, right: &Wall) -> Option<(Dyadic, Dyadic)> {
        left.common_ranges(right).find_map(|(from, to, a, b)| {
            let gap = &a.intercept + &b.intercept;
            let t = match (a.diagonal, b.diagonal) {
                (true, true) => gap.half(),
                (false, false) => (!gap.is_positive()).then(|| from.clone())?,
                _ => gap,
            };
            let mean = a.score(&t);
            to.is_none_or(|to| t <= *to).then_some((t, mean))
        })
    }

    /// Replaces what is above `temperature` by a mast.
    pub(super) fn raise_mast(&mut self, temperature: &Dyadic, mean: &Dyadic) {
        self.segments.retain(|segment| segment.from < *temperature);
        self.push_segment(
            temperature.clone(),
            &for_player(self.player, mean.clone()),
            false,
        );
    }

    /// The bytes that the wall holds on the heap.
    pub(super) fn heap_size(&self) -> usize {
        let size = |segment: &Segment| {
            size_of::<Segment>() + segment.from.heap_size() + segment.intercept.heap_size()
        };
        self.segments.iter().map(size).sum()
    }

    /// Appends a segment, unless the last has the same slope: a wall is continuous, so it is the same line.
    fn push_segment(&mut self, from: Dyadic, intercept: &Dyadic, diagonal: bool) {
        if self
            .segments
            .last()
            .is_none_or(|last| last.diagonal != diagonal)
        {
            self.segments.push(Segment {
                from,
                intercept: intercept.clone(),
                diagonal,
            });
        }
    }

    /// The ranges of temperature in which neither wall bends, with the segment of each.
    fn common_ranges<'a>(
        &'a self,
        other: &'a Wall,
    ) -> impl Iterator<Item = (&'a Dyadic, Option<&'a Dyadic>, &'a Segment, &'a Segment)> {
        let mut rests = [&self.segments[..], &other.segments[..]];
        std::iter::from_fn(move || {
            let (a, b) = (rests[0].first()?, rests[1].first()?);
            let end = |rest: &'a [Segment]| rest.get(1).map(|next| &next.from);
            let to = rests.into_iter().filter_map(end).min();
            rests = rests.map(|rest| if end(rest) == to { &rest[1..] } else { rest });
            Some(((&a.from).max(&b.from), to, a, b))
        })
    }
}

impl fmt::Display for Wall {
    /// Writes the corners, as in `3 at -1, 3/2 at 1/2`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (t, stop)) in self.corners().enumerate() {
            write!(f, "{}{stop} at {t}", if index > 0 { ", " } else { "" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wall({self})")
    }
}
