use std::fmt::Debug;

use crate::{Error, Result};

/// The line of play that a search follows: its depth, and one position by which to notice a loop.
///
/// A depth-first search that loops goes round one cycle for ever. So it is enough to compare each
/// position with the last one whose depth is a power of two (Brent's cycle detection).
pub(crate) struct Line<'l, T> {
    depth: u32,
    max_depth: u32,
    landmark: Option<&'l T>,
}

impl<T> Clone for Line<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Line<'_, T> {}

impl<'l, T: PartialEq + Debug> Line<'l, T> {
    /// An empty line, which may grow to `max_depth` positions.
    pub(crate) const fn new(max_depth: usize) -> Self {
        Line {
            depth: 0,
            max_depth: max_depth as u32,
            landmark: None,
        }
    }

    /// The line that goes on to `position`.
    #[inline]
    pub(crate) fn to(self, position: &'l T) -> Result<Line<'l, T>> {
        if self.landmark == Some(position) {
            return Err(Error::looping(position));
        }
        if self.depth == self.max_depth {
            return Err(too_long(self.max_depth as usize));
        }
        let depth = self.depth + 1;
        let landmark = depth.is_power_of_two().then_some(position);
        Ok(Line {
            depth,
            landmark: landmark.or(self.landmark),
            ..self
        })
    }
}

#[cold]
pub(crate) fn too_long(max_depth: usize) -> Error {
    Error::limit(format!("play can last more than {max_depth} moves"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    /// Follows `0, 1, ..., end - 1, start, ...` until the line refuses, and gives the depth.
    fn follow(line: Line<'_, u32>, at: u32, start: u32, end: u32) -> (u32, ErrorKind) {
        match line.to(&at) {
            Ok(line) => follow(line, if at + 1 == end { start } else { at + 1 }, start, end),
            Err(error) => (line.depth, error.kind()),
        }
    }

    #[test]
    fn a_loop_is_found_within_three_times_its_end() {
        for end in 1..70 {
            for start in 0..end {
                let (depth, kind) = follow(Line::new(1000), 0, start, end);
                assert_eq!(kind, ErrorKind::Loop);
                assert!((end..=3 * end).contains(&depth));
            }
        }
    }

    #[test]
    fn a_line_ends_at_its_greatest_depth() {
        assert_eq!(follow(Line::new(50), 0, 0, 100), (50, ErrorKind::Limit));
    }
}
