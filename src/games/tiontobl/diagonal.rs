use std::fmt;
use std::str::FromStr;

use crate::board::fields::expected;
use crate::{Error, Result};

/// A line between two vertices of a polygon, which are numbered from 1. Its text is `1-4`.
///
/// ```
/// use partizan::games::Diagonal;
///
/// assert_eq!("4-1".parse(), Ok(Diagonal::new(1, 4)));
/// assert!(Diagonal::new(1, 4).crosses(Diagonal::new(2, 5)));
/// assert!(!Diagonal::new(1, 4).crosses(Diagonal::new(4, 6)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Diagonal {
    low: usize,
    high: usize,
}

impl Diagonal {
    /// The line between two vertices, given in either order.
    pub fn new(a: usize, b: usize) -> Diagonal {
        Diagonal {
            low: a.min(b),
            high: a.max(b),
        }
    }

    /// The two vertices, the smaller first.
    pub fn ends(self) -> (usize, usize) {
        (self.low, self.high)
    }

    /// Whether the two meet inside the polygon. Sharing an end is not crossing.
    pub fn crosses(self, other: Diagonal) -> bool {
        let [a, b, c, d] = [self.low, self.high, other.low, other.high];
        (a < c && c < b && b < d) || (c < a && a < d && d < b)
    }
}

impl fmt::Display for Diagonal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.low, self.high))
    }
}

impl fmt::Debug for Diagonal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Diagonal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Diagonal> {
        text.split_once(['-', '−', '–'])
            .and_then(|(a, b)| {
                Some(Diagonal::new(
                    a.trim().parse().ok()?,
                    b.trim().parse().ok()?,
                ))
            })
            .ok_or_else(|| expected("a diagonal such as 1-4", text))
    }
}
