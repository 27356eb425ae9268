//! Lines of text from a pipe or a file, however its editor saved them.

use std::io::{self, BufRead, Cursor, Read};

use partizan::{Error, ErrorKind};

/// The longest line, in bytes.
const MAX_LINE: usize = 64 << 20;

/// A line that is neither blank nor a comment.
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// Why `text` is not all that the line holds.
    pub fault: Option<Error>,
}

/// Lines that end in LF, CRLF or CR, in UTF-8 or, after its byte-order mark, UTF-16.
pub struct Lines {
    reader: Box<dyn BufRead>,
    number: usize,
    after_carriage_return: bool,
}

impl Lines {
    pub fn from_stdin() -> io::Result<Lines> {
        let mut reader: Box<dyn BufRead> = Box::new(io::stdin().lock());
        let unit: Option<fn([u8; 2]) -> u16> = match reader.fill_buf()? {
            [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
            [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
            _ => None,
        };
        if let Some(unit) = unit {
            let mut bytes = Vec::new();
            reader.read_to_end(&mut bytes)?;
            let (pairs, odd) = bytes.as_chunks();
            let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
            let cut_short = if odd.is_empty() { "" } else { "\u{fffd}" };
            reader = Box::new(Cursor::new(String::from_utf16_lossy(&units) + cut_short));
        }
        Ok(Lines {
            reader,
            number: 0,
            after_carriage_return: false,
        })
    }

    /// The next line that is neither blank nor a comment.
    pub fn next(&mut self) -> io::Result<Option<Line>> {
        while let Some(bytes) = self.next_bytes()? {
            self.number += 1;
            let line = self.decode(&bytes);
            if !is_blank_or_comment(&line.text) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Keeps one byte more than [`MAX_LINE`] of a line that is too long.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.reader.fill_buf() {
                Ok([]) => return Ok((!line.is_empty()).then_some(line)),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
            let len = end.unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..len.min(MAX_LINE + 1 - line.len())]);
            self.after_carriage_return = buffer.get(len) == Some(&b'\r');
            self.reader.consume(len + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }

    fn decode(&self, bytes: &[u8]) -> Line {
        let is_too_long = bytes.len() > MAX_LINE;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let first = bytes.utf8_chunks().next();
        let fault = if is_too_long {
            Some(Error::new(
                ErrorKind::Limit,
                format!("the limit for a line is {} MiB", MAX_LINE >> 20),
            ))
        } else {
            first
                .filter(|chunk| !chunk.invalid().is_empty())
                .map(|chunk| {
                    let message = format!(
                        "the byte {:#04x} is not UTF-8: save the text as UTF-8",
                        chunk.invalid()[0]
                    );
                    Error::new(ErrorKind::Parse, message)
                        .at_column(chunk.valid().chars().count() + 1)
                })
        };
        Line {
            number: self.number,
            text: String::from_utf8_lossy(bytes).into_owned(),
            fault,
        }
    }
}

pub fn is_blank_or_comment(line: &str) -> bool {
    line.trim_start()
        .chars()
        .next()
        .is_none_or(|first| first == '#')
}
