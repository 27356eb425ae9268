//! A place in the text, and the tokens that start there.

use super::style::{ASCII, LATEX, UNICODE};
use crate::error::quote;
use crate::{Dyadic, Error, ErrorKind, Result};

pub(super) const MINUS: &[&str] = &[ASCII.minus, UNICODE.minus];
pub(super) const PLUS_MINUS: &[&str] =
    &[ASCII.plus_minus, "+−", UNICODE.plus_minus, LATEX.plus_minus];
pub(crate) const OPEN_BRACE: &[&str] = &[ASCII.braces[0], LATEX.braces[0]];
pub(super) const CLOSE_BRACE: &[&str] = &[ASCII.braces[1], LATEX.braces[1]];

#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    /// A byte offset.
    pub(crate) at: usize,
    /// Whether `<` may be a sign of comparison.
    pub(super) has_comparisons: bool,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Scanner<'a> {
        Scanner {
            text,
            at: 0,
            has_comparisons: false,
        }
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    /// Moves to the next token, and gives its offset.
    pub(crate) fn skip_space(&mut self) -> usize {
        self.take_while(|c| c.is_whitespace() || c == '\u{feff}');
        self.at
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let len = rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        self.at += len;
        &rest[..len]
    }

    pub(crate) fn sees(mut self, spellings: &[&str]) -> bool {
        self.eat(spellings)
    }

    /// Passes the first of `spellings` that stands here.
    #[inline]
    pub(crate) fn eat(&mut self, spellings: &[&str]) -> bool {
        let rest = &self.text.as_bytes()[self.at..];
        for spelling in spellings {
            let spelling = spelling.as_bytes();
            if spelling.first() == rest.first() && rest.starts_with(spelling) {
                self.at += spelling.len();
                return true;
            }
        }
        false
    }

    pub(crate) fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.eat(&[symbol]) {
            Ok(())
        } else {
            Err(self.expected(&quote(symbol)))
        }
    }

    pub(crate) fn digits(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_digit())
    }

    /// A name, or nothing.
    pub(crate) fn name(&mut self) -> &'a str {
        if self.rest().starts_with(|c: char| c.is_ascii_digit()) {
            return "";
        }
        self.take_while(|c| c.is_ascii_alphanumeric() || c == '_')
    }

    /// The length of a run of bars, which is 0 if there is none.
    pub(super) fn bars(&mut self) -> usize {
        if self.eat(&[LATEX.bars[0].trim()]) {
            return 1;
        }
        self.take_while(|c| c == '|').len()
    }

    /// The text between quotation marks, if one stands here.
    pub(super) fn string(&mut self) -> Result<Option<&'a str>> {
        let start = self.at;
        let marks = [("\"", '"'), ("'", '\''), ("“", '”')];
        let Some((_, close)) = marks.into_iter().find(|(open, _)| self.eat(&[open])) else {
            return Ok(None);
        };
        let text = self.take_while(|c| c != close);
        if self.rest().is_empty() {
            return Err(self.error(start, "this string is never closed"));
        }
        self.at += close.len_utf8();
        Ok(Some(text))
    }

    pub(super) fn sees_number(&self) -> bool {
        self.rest().starts_with(|c: char| c.is_ascii_digit()) || self.sees(&[LATEX.fraction[0]])
    }

    /// Whether this is just after the comma of a number such as `1,000`.
    pub(crate) fn sees_thousands(mut self) -> bool {
        matches!(self.since(0).as_bytes(), [.., b'0'..=b'9', b','])
            && matches!(self.digits().as_bytes(), [b'0', _, _])
    }

    /// An integer, a fraction or a decimal, without a sign.
    pub(super) fn number(&mut self) -> Result<Dyadic> {
        let start = self.at;
        let [before, between, after] = LATEX.fraction;
        let number = if self.eat(&[before]) {
            let numerator = self.digits();
            self.expect(between)?;
            let denominator = self.digits();
            self.expect(after)?;
            format!("{numerator}/{denominator}").parse()
        } else {
            self.digits();
            let mut ahead = *self;
            ahead.skip_space();
            if ahead.eat(&["/"]) {
                ahead.skip_space();
                *self = ahead;
                self.required_digits("a denominator")?;
            } else if !self.sees(&[".."]) && self.eat(&["."]) {
                self.required_digits("digits after the decimal point")?;
            }
            let text = self.since(start);
            // Most numbers are small integers, which need no big arithmetic.
            text.parse::<i64>()
                .map_or_else(|_| text.parse(), |small| Ok(small.into()))
        };
        number.map_err(|error| self.place(start, error))
    }

    pub(super) fn required_digits(&mut self, what: &str) -> Result<&'a str> {
        match self.digits() {
            "" => Err(self.expected(what)),
            digits => Ok(digits),
        }
    }

    /// An error about what stands here.
    pub(crate) fn expected(&self, what: &str) -> Error {
        let mut ahead = *self;
        let word = ahead.take_while(|c| c.is_alphanumeric() || c == '_');
        let found = match self.rest().chars().next() {
            None => "the end of the text".to_owned(),
            Some(_) if !word.is_empty() => quote(word),
            Some(c) if c.is_ascii() => quote(&c.to_string()),
            Some(c) => format!("{} (U+{:04X})", quote(&c.to_string()), u32::from(c)),
        };
        self.error(self.at, format!("expected {what}, found {found}"))
    }

    pub(crate) fn error(&self, offset: usize, message: impl Into<String>) -> Error {
        self.place(offset, Error::parse(message))
    }

    /// Places an error that is about the text. The end of a budget is not.
    pub(crate) fn place(&self, offset: usize, error: Error) -> Error {
        match error.kind() {
            ErrorKind::Timeout | ErrorKind::OutOfMemory | ErrorKind::Cancelled => error,
            // A place that the error has already is in some other text.
            kind => Error::new(kind, error.to_string()).at_offset(self.text, offset),
        }
    }
}
