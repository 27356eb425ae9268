//! Conway's notation for impartial games, and the one with braces.
//!
//! ```text
//! game      = "*[" items "]" | "*[" list "]" | explicit
//! item      = (digit | "&" digits ";" | "(" items ")") {"#" | "[" {"#" | ["-"] item} "]"}
//! explicit  = digits | "*" [digits] | "{" list "}" | "[" list "]"
//! ```

use std::fmt::{self, Write};
use std::str::FromStr;

use super::MisereValue;
use super::arithmetic::Arithmetic;
use crate::notation::{MAX_NESTING, Scanner, Streamed, Style, debug_text, thousands_separator};
use crate::sort::sort_by;
use crate::stack::deeper;
use crate::{Budget, Error, Result};

/// What a game in Conway's notation starts with, in each style.
pub(crate) const OPEN: &[&str] = &["*[", "∗[", r"{\ast}["];

const SHARP: [&str; 2] = ["#", r"\#"];
const AMPERSAND: [&str; 2] = ["&", r"\&"];

/// A game born later is not tried as a sum with a heap of 2.
const LATEST_SUBSCRIPT: u64 = 12;

/// Reads a game, or a sum of games, within a budget.
///
/// | text | meaning |
/// |---|---|
/// | `*[4]`, `*[&11;]`, `*[11]`, `4`, `*4` | nim heaps |
/// | `*[42]`, `{4,2}`, `*[4,2]` | the game with the options 4 and 2; digits alone are options if they fall |
/// | `*[2#]`, `{2}`, `*[[2]]` | `#` makes the game with that one option |
/// | `*[(2#1)21]` | parentheses hold the options of an inner game |
/// | `*[2[2]]`, `*[2[#-2]]` | a subscript, from left to right: 2 + 2; the X with X + 2 = {2} |
///
/// # Errors
/// With the column and the cause if the text is malformed, or past a [limit](MisereValue#limits).
pub fn parse(text: &str, budget: &Budget) -> Result<MisereValue> {
    let mut scanner = Scanner::new(text);
    let mut reader = Reader::new(&mut scanner, budget, true);
    let sum = reader.sum()?;
    match scanner.rest() {
        "" => Ok(sum),
        _ => Err(scanner.expected("`+` or the end of the text")),
    }
}

pub(crate) struct Reader<'a, 't> {
    scanner: &'a mut Scanner<'t>,
    budget: &'a Budget,
    arithmetic: Arithmetic<'a>,
    /// While this is false, everything stands for 0.
    computing: bool,
    depth: usize,
}

impl<'a, 't> Reader<'a, 't> {
    pub(crate) fn new(scanner: &'a mut Scanner<'t>, budget: &'a Budget, computing: bool) -> Self {
        Reader {
            scanner,
            budget,
            arithmetic: Arithmetic::new(budget),
            computing,
            depth: 0,
        }
    }

    fn compute(
        &mut self,
        at: usize,
        step: impl FnOnce(&mut Arithmetic<'a>) -> Result<MisereValue>,
    ) -> Result<MisereValue> {
        self.budget.check()?;
        match self.computing {
            true => step(&mut self.arithmetic).map_err(|error| self.scanner.place(at, error)),
            false => Ok(MisereValue::ZERO),
        }
    }

    fn sum(&mut self) -> Result<MisereValue> {
        let mut total = self.game()?;
        loop {
            let at = self.scanner.skip_space();
            if !self.scanner.eat(&["+"]) {
                return Ok(total);
            }
            let term = self.game()?;
            total = self.compute(at, |arithmetic| arithmetic.sum(&total, &term))?;
        }
    }

    pub(crate) fn game(&mut self) -> Result<MisereValue> {
        let start = self.scanner.skip_space();
        let (items, is_bare) = if self.scanner.eat(OPEN) {
            let mut ahead = *self.scanner;
            ahead.skip_space();
            let digits_fall = ahead.digits().as_bytes().is_sorted_by(|a, b| a > b);
            ahead.skip_space();
            // A list has a comma after its first number, or starts with a bracket. Options are
            // written with the largest first, so `*[11]` is a list too, of one heap.
            match ahead.sees(&[","])
                || (!digits_fall && ahead.sees(&["]"]))
                || self.scanner.rest().trim_start().starts_with('[')
            {
                true => (self.inside(start, "]", Self::list)?, true),
                false => (self.inside(start, "]", Self::items)?, true),
            }
        } else if let Some((_, close)) = [("{", "}"), ("[", "]"), (r"\{", r"\}")]
            .into_iter()
            .find(|(open, _)| self.scanner.eat(&[open]))
        {
            (self.inside(start, close, Self::list)?, false)
        } else if self.scanner.eat(&["*", "∗"]) && !self.sees_digit() {
            return Ok(MisereValue::heap(1));
        } else {
            return self.heap("a nim heap, `{` or `*[`");
        };
        match &items[..] {
            [only] if is_bare => Ok(only.clone()),
            _ => self.compute(start, |_| MisereValue::reduce(items)),
        }
    }

    fn sees_digit(&self) -> bool {
        (self.scanner.rest()).starts_with(|c: char| c.is_ascii_digit())
    }

    fn heap(&mut self, expected: &str) -> Result<MisereValue> {
        let start = self.scanner.at;
        match self.scanner.digits() {
            "" => Err(self.scanner.expected(expected)),
            digits => digits.parse().map(MisereValue::heap).map_err(|_| {
                let message = format!("a nim heap may be at most {}", u64::MAX);
                self.scanner.place(start, Error::limit(message))
            }),
        }
    }

    /// Reads what stands between the bracket at `open` and its match.
    fn inside<T>(
        &mut self,
        open: usize,
        close: &str,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.depth == MAX_NESTING {
            let message = format!("the limit of nesting is {MAX_NESTING} levels");
            return Err(self.scanner.place(open, Error::limit(message)));
        }
        self.depth += 1;
        let inside = deeper(|| read(self))?;
        self.depth -= 1;
        if self.scanner.eat(&[close]) {
            Ok(inside)
        } else if self.scanner.rest().is_empty() {
            let message = format!("this bracket is never closed: `{close}` is missing");
            Err(self.scanner.error(open, message))
        } else if self.scanner.sees(&["|"]) {
            let message = "an impartial game has one list of options, and no bar";
            Err(self.scanner.error(self.scanner.at, message))
        } else {
            Err(self.scanner.expected(&format!("an option or `{close}`")))
        }
    }

    fn list(&mut self) -> Result<Vec<MisereValue>> {
        self.scanner.skip_space();
        if self.scanner.rest().is_empty() || self.scanner.sees(&["}", "]", r"\}", "|"]) {
            return Ok(Vec::new());
        }
        let mut items = vec![self.sum()?];
        while self.scanner.eat(&[","]) {
            if self.scanner.sees_thousands() {
                return Err(self.scanner.place(self.scanner.at, thousands_separator()));
            }
            items.push(self.sum()?);
        }
        Ok(items)
    }

    fn items(&mut self) -> Result<Vec<MisereValue>> {
        let mut items = Vec::new();
        while let Some(mut item) = self.atom()? {
            loop {
                let at = self.scanner.at;
                item = if self.scanner.eat(&SHARP) {
                    self.compute(at, |_| MisereValue::reduce(vec![item]))?
                } else if self.scanner.eat(&["["]) {
                    self.inside(at, "]", |reader| reader.subscript(item))?
                } else {
                    break;
                };
            }
            items.push(item);
        }
        Ok(items)
    }

    /// A heap, or options in parentheses.
    fn atom(&mut self) -> Result<Option<MisereValue>> {
        let start = self.scanner.skip_space();
        Ok(Some(if self.sees_digit() {
            let digit = self.scanner.rest().as_bytes()[0] - b'0';
            self.scanner.at += 1;
            MisereValue::heap(digit.into())
        } else if self.scanner.eat(&AMPERSAND) {
            let heap = self.heap("the size of a heap")?;
            self.scanner.expect(";")?;
            heap
        } else if self.scanner.eat(&["("]) {
            let options = self.inside(start, ")", Self::items)?;
            self.compute(start, |_| MisereValue::reduce(options))?
        } else {
            return Ok(None);
        }))
    }

    fn subscript(&mut self, mut game: MisereValue) -> Result<MisereValue> {
        loop {
            let at = self.scanner.skip_space();
            game = if self.scanner.eat(&SHARP) {
                self.compute(at, |_| MisereValue::reduce(vec![game]))?
            } else if self.scanner.eat(&["-", "−"]) {
                let term = self
                    .atom()?
                    .ok_or_else(|| self.scanner.expected("a heap"))?;
                let missing = || Error::invalid("this difference does not exist");
                self.compute(at, |it| it.difference(&game, &term)?.ok_or_else(missing))?
            } else if let Some(term) = self.atom()? {
                self.compute(at, |arithmetic| arithmetic.sum(&game, &term))?
            } else {
                return Ok(game);
            };
        }
    }
}

/// The options, the youngest first.
fn sorted_options(game: &MisereValue) -> Vec<MisereValue> {
    let mut options: Vec<MisereValue> = game.options().collect();
    sort_by(&mut options, |a, b| a.rank().cmp(&b.rank()));
    options.reverse();
    options
}

/// An older X and a heap of 1, 2 or 3 whose sum is this game, which is no heap.
fn as_subscript(game: &MisereValue) -> Option<(MisereValue, u64)> {
    let even = game.even_part();
    let is_half = |x: &MisereValue| {
        even.birthday() <= LATEST_SUBSCRIPT
            && x.is_even()
            && x.birthday() + 2 == even.birthday()
            && even.has_option(&x.clone().plus_star_if(true))
            && x + MisereValue::heap(2) == even
    };
    let half = even.options().find(is_half);
    (half.map(|x| (x, 2 + game.heap))).or_else(|| (game.heap == 1).then_some((even, 1)))
}

/// Writes a game as one item, or if it `is_whole` as all that stands in the brackets.
fn write_conway(
    game: &MisereValue,
    is_whole: bool,
    latex: usize,
    out: &mut dyn Write,
) -> fmt::Result {
    match game.to_heap() {
        Some(heap @ ..10) => return write!(out, "{heap}"),
        Some(heap) => return write!(out, "{}{heap};", AMPERSAND[latex]),
        None => {}
    }
    let mut item = |game: &MisereValue| deeper(|| write_conway(game, false, latex, out));
    if let Some((base, heap)) = as_subscript(game) {
        item(&base)?;
        return write!(out, "[{heap}]");
    }
    match &sorted_options(game)[..] {
        [only] => item(only).and_then(|()| out.write_str(SHARP[latex])),
        options if is_whole => options.iter().try_for_each(item),
        _ => {
            out.write_char('(')?;
            write_conway(game, true, latex, out)?;
            out.write_char(')')
        }
    }
}

fn write_explicit(game: &MisereValue, out: &mut dyn Write) -> fmt::Result {
    if let Some(heap) = game.to_heap() {
        return write!(out, "{heap}");
    }
    for (index, option) in sorted_options(game).iter().enumerate() {
        out.write_char(if index == 0 { '{' } else { ',' })?;
        deeper(|| write_explicit(option, out))?;
    }
    out.write_char('}')
}

impl MisereValue {
    /// Its text in a style: braces for [`Style::Explicit`], and else Conway's notation. It is
    /// streamed, and a precision cuts it to that many bytes.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        Streamed(move |out: &mut dyn Write| {
            if style == Style::Explicit {
                return write_explicit(self, out);
            }
            write!(out, "{}[", style.symbols().star)?;
            write_conway(self, true, usize::from(style == Style::Latex), out)?;
            out.write_char(']')
        })
    }
}

impl fmt::Display for MisereValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Style::Short).fmt(f)
    }
}

impl fmt::Debug for MisereValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_text(self, f)
    }
}

impl FromStr for MisereValue {
    type Err = Error;

    /// As [`parse`], with no budget.
    fn from_str(text: &str) -> Result<MisereValue> {
        parse(text, &Budget::unlimited())
    }
}
