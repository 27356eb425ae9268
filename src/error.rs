use std::fmt;

/// The result of an operation of this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong and, for text, where.
///
/// ```
/// use partizan::{ErrorKind, board::Grid};
///
/// let error = "..|.x".parse::<Grid>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Parse);
/// assert_eq!(error.column(), Some(5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text is malformed.
    Parse,
    /// An argument is outside the domain of the operation.
    InvalidInput,
    /// The rules forbid a move.
    IllegalMove,
    /// An input or a result is past one of the stated limits.
    Limit,
    /// Play can return to an earlier position, so the game is not short.
    Loop,
    /// The budget's time ran out.
    Timeout,
    /// The budget's memory ran out.
    OutOfMemory,
    /// The budget's cancel flag was raised.
    Cancelled,
    /// Stored data is damaged, or was written for something else.
    InvalidData,
    /// Reading or writing failed.
    Io,
}

impl Error {
    /// An error with a message, which should name the cause in lower case and without a full stop.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error(Box::new(Details {
            kind,
            message: message.into(),
            line: None,
            column: None,
        }))
    }

    /// Places the error in a column, counted in characters from 1.
    #[must_use]
    pub fn at_column(mut self, column: usize) -> Error {
        self.0.column = Some(column);
        self
    }

    /// Places the error on a line, counted from 1.
    #[must_use]
    pub fn at_line(mut self, line: usize) -> Error {
        self.0.line = Some(line);
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The column of the fault, counted in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The line of the fault, counted from 1, if the text has several.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    pub(crate) fn parse(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Parse, message)
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::InvalidInput, message)
    }

    pub(crate) fn illegal_move(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::IllegalMove, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Limit, message)
    }

    /// The error for a position that is its own follower.
    #[cold]
    pub(crate) fn looping(position: &dyn fmt::Debug) -> Error {
        let position = quote(&format!("{position:?}"));
        let message = format!("play can return to {position}, so the game is not short");
        Error::new(ErrorKind::Loop, message)
    }

    /// Places the error at a byte offset of `text`.
    pub(crate) fn at_offset(self, text: &str, offset: usize) -> Error {
        let before = text
            .get(..offset)
            .unwrap_or(text)
            .trim_start_matches('\u{feff}');
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let placed = self.at_column(before[line_start..].chars().count() + 1);
        if line_start > 0 || text.trim_end().contains('\n') {
            placed.at_line(before.matches('\n').count() + 1)
        } else {
            placed
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.line, self.0.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(column)) => write!(f, "column {column}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Error {
        Error::new(ErrorKind::Io, error.to_string())
    }
}

/// A user's text for a message: in backquotes, cut short, control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut quoted = String::from("`");
    for character in text.chars().take(SHOWN) {
        if character.is_control() {
            quoted.extend(character.escape_default());
        } else {
            quoted.push(character);
        }
    }
    if text.chars().nth(SHOWN).is_some() {
        quoted.push('…');
    }
    quoted + "`"
}

/// Unwraps a computation that had no budget, so that only a stated limit can have stopped it.
#[track_caller]
pub(crate) fn within_limits<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
