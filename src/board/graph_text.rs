//! The text of graphs: an edge list whose vertices may carry marks, or graph6.

use std::fmt;
use std::str::FromStr;

use super::fields::{offset_in, place};
use super::graph::{Graph, all_pairs, check_vertex_count};
use crate::error::quote;
use crate::{Error, Result};

/// A graph, and the mark of each vertex that has one.
pub(crate) struct Marked<T> {
    pub(crate) graph: Graph,
    pub(crate) marks: Vec<Option<T>>,
}

/// Reads graph6, or items split by commas, semicolons or new lines: `0-1`, a chain `0-1-2`, a
/// lone vertex `5`, or a marked one `5:blue`. Every number up to the largest is a vertex.
pub(crate) fn parse<T: PartialEq>(
    text: &str,
    read_mark: impl Fn(&str) -> Result<T>,
) -> Result<Marked<T>> {
    // No digit is a character of graph6.
    let body = trim(text);
    if !body.is_empty()
        && !body
            .trim_start_matches(GRAPH6_HEADER)
            .contains(|c: char| c.is_ascii_digit())
    {
        let graph = Graph::from_graph6(text)?;
        return Ok(Marked {
            marks: (0..graph.vertex_count()).map(|_| None).collect(),
            graph,
        });
    }
    let mut marks: Vec<Option<T>> = Vec::new();
    let mut edges = Vec::new();
    for item in text
        .split([',', ';', '\n', '\r'])
        .map(trim)
        .filter(|item| !item.is_empty())
    {
        let mut previous = None;
        for end in item.split(['-', '−', '–']).map(trim) {
            let (number, mark) = end.split_once(':').map_or((end, None), |(number, mark)| {
                (trim(number), Some(trim(mark)))
            });
            let vertex = read_vertex(number).map_err(|error| place(error, text, end))?;
            marks.resize_with(marks.len().max(vertex + 1), || None);
            if let Some(name) = mark {
                let mark = read_mark(name).map_err(|error| place(error, text, name))?;
                if marks[vertex]
                    .as_ref()
                    .is_some_and(|earlier| *earlier != mark)
                {
                    let error = Error::parse(format!("vertex {vertex} already has another mark"));
                    return Err(place(error, text, name));
                }
                marks[vertex] = Some(mark);
            }
            match previous.replace(vertex) {
                Some(from) if from == vertex => {
                    let error =
                        Error::parse(format!("the edge {from}-{vertex} joins a vertex to itself"));
                    return Err(place(error, text, item));
                }
                Some(from) if edges.len() <= Graph::MAX_EDGES => edges.push((from, vertex)),
                _ => {}
            }
        }
    }
    Ok(Marked {
        graph: Graph::new(marks.len(), edges)?,
        marks,
    })
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

fn read_vertex(number: &str) -> Result<usize> {
    if number.is_empty() || !number.bytes().all(|digit| digit.is_ascii_digit()) {
        let found = if number.is_empty() {
            "nothing".to_owned()
        } else {
            quote(number)
        };
        return Err(Error::parse(format!(
            "expected the number of a vertex, as in 0-1,1-2, found {found}"
        )));
    }
    let vertex = number.parse().unwrap_or(usize::MAX);
    check_vertex_count(vertex.saturating_add(1))?;
    Ok(vertex)
}

/// Writes the edges, then each vertex that is lone or marked.
pub(crate) fn write<M: fmt::Display>(
    f: &mut fmt::Formatter<'_>,
    graph: &Graph,
    mark: impl Fn(usize) -> Option<M>,
) -> fmt::Result {
    let mut separator = "";
    let mut item =
        |text: fmt::Arguments<'_>| write!(f, "{}{text}", std::mem::replace(&mut separator, ","));
    for (a, b) in graph.edges() {
        item(format_args!("{a}-{b}"))?;
    }
    for vertex in 0..graph.vertex_count() {
        match mark(vertex) {
            Some(mark) => item(format_args!("{vertex}:{mark}"))?,
            None if graph.neighbors(vertex).len() == 0 => item(format_args!("{vertex}"))?,
            None => {}
        }
    }
    Ok(())
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self, |_| None::<&str>)
    }
}

impl FromStr for Graph {
    type Err = Error;

    /// Reads an edge list or graph6.
    fn from_str(text: &str) -> Result<Graph> {
        Ok(parse::<()>(text, |_| {
            Err(Error::parse("the vertices of a plain graph have no marks"))
        })?
        .graph)
    }
}

const GRAPH6_HEADER: &str = ">>graph6<<";

/// Each character of graph6 is this plus six bits.
const BIAS: u8 = 63;

impl Graph {
    /// Reads nauty's graph6 format.
    ///
    /// # Errors
    /// If the text is not graph6, or past the limits.
    pub fn from_graph6(text: &str) -> Result<Graph> {
        let body = trim(text).trim_start_matches(GRAPH6_HEADER);
        if let Some((offset, bad)) = body.char_indices().find(|(_, c)| !('?'..='~').contains(c)) {
            let error = Error::parse(format!(
                "{} is not a character of graph6",
                quote(&bad.to_string())
            ));
            return Err(error.at_offset(text, offset_in(text, body) + offset));
        }
        let (size, bits) = match body.as_bytes() {
            [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
            [b'~', rest @ ..] => rest.split_at_checked(3),
            all => all.split_at_checked(1),
        }
        .ok_or_else(|| Error::parse("the graph6 text ends before the number of vertices"))?;
        let vertices = size.iter().fold(0usize, |size, byte| {
            size.saturating_mul(64)
                .saturating_add(usize::from(byte - BIAS))
        });
        check_vertex_count(vertices)?;
        let expected = (vertices as u64 * vertices.saturating_sub(1) as u64).div_ceil(12);
        if bits.len() as u64 != expected {
            return Err(Error::parse(format!(
                "graph6 for {vertices} vertices needs {expected} characters of edges, but {} has {}",
                quote(body),
                bits.len()
            )));
        }
        let is_edge = |index: usize| (bits[index / 6] - BIAS) >> (5 - index % 6) & 1 == 1;
        let edges = all_pairs(vertices)
            .enumerate()
            .filter(|&(index, _)| is_edge(index));
        Graph::new(vertices, edges.map(|(_, edge)| edge))
    }

    /// This graph in nauty's graph6 format.
    pub fn to_graph6(&self) -> String {
        let n = self.vertex_count();
        let mut sextets = if n < 63 {
            vec![n as u8]
        } else {
            vec![63, (n >> 12) as u8, (n >> 6) as u8 & 63, n as u8 & 63]
        };
        let start = sextets.len();
        sextets.resize(start + (n * n.saturating_sub(1)).div_ceil(12), 0);
        for (a, b) in self.edges() {
            let index = b * (b - 1) / 2 + a;
            sextets[start + index / 6] |= 32 >> (index % 6);
        }
        sextets
            .into_iter()
            .map(|sextet| char::from(sextet + BIAS))
            .collect()
    }
}
