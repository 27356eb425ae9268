//! The text of objects.

use std::cmp::Ordering;
use std::fmt::{self, Display, Write};

use super::{Move, Object};
use crate::Kind;
use crate::notation::Style;

impl Object {
    /// The bytes of text past which values have a [summary](Object::summary).
    pub const MAX_TEXT: u64 = 1_000_000;

    /// Its text, with values in `style`. It is streamed, since it can be exponentially longer than
    /// a value: look at the [summary](Object::summary) first.
    pub fn display(&self, style: Style) -> impl Display {
        Styled(self, style)
    }

    /// A few words in place of values, or of a move to one, whose text is over [`Object::MAX_TEXT`].
    pub fn summary(&self, style: Style) -> Option<String> {
        let is_long = |values: &[crate::Value]| {
            let room = values.iter().try_fold(Object::MAX_TEXT, |room, value| {
                Some(room - value.display(style).len_within(room)?)
            });
            room.is_none()
        };
        match self {
            Object::Value(value) if is_long(std::slice::from_ref(value)) => Some(format!(
                "a value of outcome {} with stops {} and {}",
                value.outcome(),
                value.left_stop(),
                value.right_stop()
            )),
            Object::Values(values) if is_long(values) => {
                Some(format!("a list of {} values", values.len()))
            }
            Object::Moves(moves) if moves.iter().any(Move::is_long) => {
                Some(format!("a list of {} moves", moves.len()))
            }
            _ => None,
        }
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Styled(self, Style::Short).fmt(f)
    }
}

struct Styled<'a>(&'a Object, Style);

impl Display for Styled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Styled(object, style) = *self;
        match object {
            Object::Value(value) => value.display(style).fmt(f),
            Object::Position(position) => position.game().fmt(f),
            Object::Scored(position) => position.fmt(f),
            Object::Graph(graph) => graph.fmt(f),
            Object::Region(grid) => grid.fmt(f),
            Object::String(text) => write!(f, "\"{text}\""),
            Object::Word(text) | Object::Text(text) => f.pad(text),
            Object::Values(values) => {
                write_list(f, values.iter().map(|value| value.display(style)), ", ")
            }
            Object::Moves(moves) => write_list(f, moves.iter(), ", "),
            Object::Outcome(outcome) => outcome.fmt(f),
            Object::Winners(winners) => winners.fmt(f),
            Object::Order(order) => f.pad(match order {
                Some(Ordering::Less) => "<",
                Some(Ordering::Equal) => "=",
                Some(Ordering::Greater) => ">",
                None => "||",
            }),
            Object::Bool(truth) => truth.fmt(f),
            Object::Rational(fraction) => fraction.fmt(f),
            Object::Thermograph(_, thermograph) => thermograph.fmt(f),
            Object::Interval(interval) => interval.fmt(f),
            Object::Kind(kind) => f.pad(kind_name(*kind)),
            Object::Temper(temper) => temper.fmt(f),
            Object::Uptimal(uptimal) => uptimal.fmt(f),
            Object::Period(period) => {
                write!(f, "{} from heap {}", period.length(), period.preperiod())
            }
            Object::NoPeriod(max_heap) => write!(f, "none up to heap {max_heap}"),
            Object::Simplifications(steps) => write_list(f, steps.iter(), " "),
            Object::None => f.pad("none"),
        }
    }
}

fn write_list(
    f: &mut fmt::Formatter<'_>,
    mut items: impl Iterator<Item: Display>,
    separator: &str,
) -> fmt::Result {
    match items.next() {
        Some(first) => write!(f, "{first}")?,
        None => f.write_str("none")?,
    }
    items.try_for_each(|item| write!(f, "{separator}{item}"))
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Integer => "integer",
        Kind::Number => "number",
        Kind::Nimber => "nimber",
        Kind::NumberUpStar => "number-up-star",
        Kind::Switch => "switch",
        Kind::Tiny => "tiny",
        Kind::Miny => "miny",
        Kind::AllSmall => "all-small",
        Kind::Infinitesimal => "infinitesimal",
        Kind::Tepid => "tepid",
        Kind::Hot => "hot",
    }
}

/// The text, or `None` as soon as it has more than `limit` bytes.
pub(super) fn text_within(limit: u64, text: fmt::Arguments<'_>) -> Option<String> {
    struct Limited(String, u64);

    impl Write for Limited {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.1 = self.1.checked_sub(text.len() as u64).ok_or(fmt::Error)?;
            self.0.write_str(text)
        }
    }

    let mut out = Limited(String::new(), limit);
    out.write_fmt(text).ok().map(|()| out.0)
}
