//! Cuts text into lines and fields, but never inside quotation marks. Every piece is a slice of
//! the text, so that an error can be placed.

use std::iter;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Removes blanks, byte order marks and spaces of no width.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}')
}

/// The offset of the first character outside double quotation marks that passes a test, which is
/// also given the offset.
fn find(text: &str, test: impl Fn(usize, char) -> bool) -> Option<usize> {
    let (mut previous, mut skip_to) = (' ', 0);
    for (at, character) in text.char_indices() {
        if at < skip_to {
            continue;
        } else if character == '"' && !previous.is_alphanumeric() {
            // A mark that is never closed is an ordinary character.
            skip_to = text[at + 1..].find('"').map_or(0, |length| at + length + 2);
        } else if test(at, character) {
            return Some(at);
        }
        previous = character;
    }
    None
}

/// Whether one of these characters stands outside quotation marks.
pub(super) fn has(text: &str, characters: &[char]) -> bool {
    split_once(text, characters).is_some()
}

/// Whether a space or a tab stands outside quotation marks.
pub(super) fn has_blank(text: &str) -> bool {
    find(text, |_, character| character.is_whitespace()).is_some()
}

/// The text before and after the first separator.
pub(super) fn split_once<'a>(text: &'a str, separators: &[char]) -> Option<(&'a str, &'a str)> {
    let (before, rest) = text.split_at(find(text, |_, c| separators.contains(&c))?);
    let mut after = rest.chars();
    after.next();
    Some((before, after.as_str()))
}

/// The trimmed pieces between separators, empty ones included.
pub(super) fn split<'a>(
    text: &'a str,
    separators: &'static [char],
) -> impl Iterator<Item = &'a str> + Clone {
    let mut rest = Some(text);
    iter::from_fn(move || {
        let text = rest?;
        let halves = split_once(text, separators);
        rest = halves.map(|(_, after)| after);
        Some(trim(halves.map_or(text, |(before, _)| before)))
    })
}

/// The pieces between runs of blanks. A tuple such as `(0, 1)` is one piece.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    iter::from_fn(move || {
        rest = trim(rest);
        let end = match rest.chars().next()? {
            '(' => rest.find(')').map(|close| close + 1),
            _ => find(rest, |_, character| character.is_whitespace()),
        };
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(word)
    })
}

/// Whether `text` starts with what a spreadsheet writes in a cell that it cannot compute.
pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    let errors = [
        "#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!",
    ];
    errors.iter().any(|error| text.starts_with(error))
}

/// The lines that hold more than separators, without their comments. Tabs at the start of a line
/// are kept, since they stand for empty cells.
///
/// A comment starts with `%` at the start of a line, or with `#` there or after a blank.
#[derive(Clone)]
pub(super) struct Lines<'a>(pub(super) &'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.0.is_empty() {
            let is_blank = |c: char| c == ' ' || c == '\u{feff}' || LINE_ENDS.contains(&c);
            let text = self.0.trim_start_matches(is_blank);
            let starts_comment = |at: usize| {
                text[..at]
                    .chars()
                    .next_back()
                    .is_none_or(char::is_whitespace)
                    && !is_spreadsheet_error(&text[at..])
            };
            let ends = |at, c| LINE_ENDS.contains(&c) || c == '#' && starts_comment(at);
            let end = match text.starts_with('%') {
                true => 0,
                false => find(text, ends).unwrap_or(text.len()),
            };
            let (line, rest) = text.split_at(end);
            self.0 = &rest[rest.find(LINE_ENDS).unwrap_or(rest.len())..];
            if line.contains(|c: char| !c.is_whitespace() && !matches!(c, ',' | ';' | '\u{feff}')) {
                return Some(line.trim_end());
            }
        }
        None
    }
}
