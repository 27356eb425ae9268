//! The colours, lines, shapes and labels that pictures are made of.

use std::fmt::{self, Write};

use super::Svg;
use crate::Player;

/// Across and down, in pixels.
pub(crate) type Point = (f64, f64);

pub(crate) const BLUE: &str = "#2463c9";
pub(crate) const RED: &str = "#d6402f";
pub(crate) const GREEN: &str = "#2e9a52";
pub(crate) const INK: &str = "#24292f";
pub(crate) const GREY: &str = "#7a828c";
pub(crate) const FAINT: &str = "#c9ced6";
pub(crate) const PALE: &str = "#f1f3f6";
pub(crate) const WHITE: &str = "#fff";

pub(crate) fn color_of(player: Player) -> &'static str {
    if player == Player::Left { BLUE } else { RED }
}

/// How a shape is filled and outlined.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    fill: &'static str,
    stroke: &'static str,
    width: f64,
    dashed: bool,
}

impl Paint {
    pub(crate) const fn fill(fill: &'static str) -> Paint {
        Paint {
            fill,
            stroke: "none",
            width: 0.0,
            dashed: false,
        }
    }

    pub(crate) const fn stroke(stroke: &'static str, width: f64) -> Paint {
        Paint::fill("none").outlined(stroke, width)
    }

    pub(crate) const fn outlined(self, stroke: &'static str, width: f64) -> Paint {
        Paint {
            stroke,
            width,
            ..self
        }
    }

    pub(crate) const fn dashed(self) -> Paint {
        Paint {
            dashed: true,
            ..self
        }
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "fill=\"{}\"", self.fill)?;
        if self.width > 0.0 {
            write!(
                f,
                " stroke=\"{}\" stroke-width=\"{}\"",
                self.stroke, self.width
            )?;
        }
        f.write_str(if self.dashed {
            " stroke-dasharray=\"3 4\""
        } else {
            ""
        })
    }
}

/// Pixels to one decimal place, so that the text does not show the last bits of a sine.
pub(crate) struct Length(pub(crate) f64);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding 0 turns -0 into 0.
        write!(f, "{}", (self.0 * 10.0).round() / 10.0 + 0.0)
    }
}

/// Which part of a label is at its point.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// Text that XML reads as text.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}

/// A generous guess, since the viewer chooses the font.
pub(crate) fn text_width(text: &str) -> f64 {
    8.3 * text.chars().count() as f64
}

/// `text`, with an ellipsis for its middle if it has more than `most` characters.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let count = text.chars().count();
    if count <= most {
        return text.to_owned();
    }
    let kept = (most - 1) / 2;
    text.chars()
        .take(kept)
        .chain(['…'])
        .chain(text.chars().skip(count - kept))
        .collect()
}

/// The point at `radius` from `centre`, so many `turns` clockwise from the top.
pub(crate) fn polar(centre: Point, radius: f64, turns: f64) -> Point {
    let (sin, cos) = (turns * std::f64::consts::TAU).sin_cos();
    (centre.0 + radius * sin, centre.1 - radius * cos)
}

impl Svg {
    pub(crate) fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.path([from, to], "", paint);
    }

    pub(crate) fn polyline(&mut self, points: impl IntoIterator<Item = Point>, paint: Paint) {
        self.path(points, "", paint);
    }

    pub(crate) fn polygon(&mut self, points: impl IntoIterator<Item = Point>, paint: Paint) {
        self.path(points, "Z", paint);
    }

    fn path(&mut self, points: impl IntoIterator<Item = Point>, end: &str, paint: Paint) {
        let mut points: Vec<String> = points
            .into_iter()
            .map(|(x, y)| format!("{},{}", Length(x), Length(y)))
            .collect();
        points.dedup();
        self.add(format_args!(
            "<path d=\"M{}{end}\" {paint}/>",
            points.join(" ")
        ));
    }

    /// A curve from one point to another, pulled toward a third.
    pub(crate) fn arc(&mut self, from: Point, toward: Point, to: Point, paint: Paint) {
        let [a, b, c, d, e, f] = [from.0, from.1, toward.0, toward.1, to.0, to.1].map(Length);
        self.add(format_args!(
            "<path d=\"M{a},{b}Q{c},{d} {e},{f}\" {paint}/>"
        ));
    }

    pub(crate) fn circle(&mut self, (x, y): Point, radius: f64, paint: Paint) {
        let [x, y, radius] = [x, y, radius].map(Length);
        self.add(format_args!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>"
        ));
    }

    /// A rectangle round `centre`, with corners of `radius`.
    pub(crate) fn rectangle(
        &mut self,
        centre: Point,
        (width, height): Point,
        radius: f64,
        paint: Paint,
    ) {
        let corner = (centre.0 - width / 2.0, centre.1 - height / 2.0);
        let [x, y, width, height] = [corner.0, corner.1, width, height].map(Length);
        self.add(format_args!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" {paint}/>"
        ));
    }

    pub(crate) fn cross(&mut self, (x, y): Point, reach: f64, paint: Paint) {
        for side in [-reach, reach] {
            self.line((x - side, y - reach), (x + side, y + reach), paint);
        }
    }

    /// A label whose middle is at the height of the point.
    pub(crate) fn text(&mut self, (x, y): Point, anchor: Anchor, color: &'static str, text: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let (x, baseline, text) = (Length(x), Length(y + 4.5), Escaped(text));
        self.add(format_args!(
            "<text x=\"{x}\" y=\"{baseline}\" text-anchor=\"{anchor}\" fill=\"{color}\">{text}</text>"
        ));
    }
}
