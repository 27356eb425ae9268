//! Collects the vertices and edges that a text names, and then decides which vertices exist.

use std::borrow::Cow;

use hashbrown::HashMap;

use super::split::trim;
use super::{Parsed, Syntax, loop_error};
use crate::board::Graph;
use crate::board::fields::place;
use crate::board::graph::{check_edge_count, check_vertex_count};
use crate::board::graph_names::{VertexNames, is_number, normalized, sort_key, unquoted};
use crate::error::quote;
use crate::sort::sort_by;
use crate::{Error, Result};

/// Until [`Builder::finish`], a vertex is known by its place in the order of first mention.
pub(super) struct Builder<'a> {
    text: &'a str,
    pub(super) syntax: Syntax<'a>,
    ids: HashMap<Cow<'a, str>, usize>,
    vertices: Vec<Vertex<'a>>,
    edges: Vec<[u32; 2]>,
    pub(super) hints: Vec<String>,
}

struct Vertex<'a> {
    name: Cow<'a, str>,
    first_mention: &'a str,
    mark: Option<u8>,
}

/// The name that a field stands for: without quotation marks, or the apostrophe that marks a
/// spreadsheet's cell as text.
pub(super) fn name_in(field: &str) -> Cow<'_, str> {
    match unquoted(field) {
        Some(Cow::Borrowed(inner)) => normalized(trim(inner)).into(),
        Some(Cow::Owned(inner)) => trim(&inner).to_owned().into(),
        None => normalized(trim(field.strip_prefix('\'').unwrap_or(field))).into(),
    }
}

impl<'a> Builder<'a> {
    pub(super) fn new(text: &'a str, syntax: Syntax<'a>) -> Builder<'a> {
        Builder {
            text,
            syntax,
            ids: HashMap::new(),
            vertices: Vec::new(),
            edges: Vec::new(),
            hints: Vec::new(),
        }
    }

    /// Places an error at `part`, a slice of the text.
    pub(super) fn place(&self, error: Error, part: &str) -> Error {
        place(error, self.text, part)
    }

    pub(super) fn refuse<T>(&self, part: &str, message: impl Into<String>) -> Result<T> {
        Err(self.place(Error::parse(message), part))
    }

    /// The vertex that a field of the text names.
    pub(super) fn vertex(&mut self, field: &'a str) -> Result<usize> {
        if field.starts_with('"') && unquoted(field).is_none() {
            return self.refuse(
                field,
                "this quotation mark has no partner at the end of the name",
            );
        }
        self.named(name_in(field), field)
    }

    /// The vertex with a name, for which `mention` stands in the text.
    pub(super) fn named(&mut self, name: Cow<'a, str>, mention: &'a str) -> Result<usize> {
        if let Some(&id) = self.ids.get(&*name) {
            return Ok(id);
        }
        let id = self.vertices.len();
        (check_name(&name).and_then(|()| check_vertex_count(id + 1)))
            .map_err(|error| self.place(error, mention))?;
        self.ids.insert(name.clone(), id);
        self.vertices.push(Vertex {
            name,
            first_mention: mention,
            mark: None,
        });
        Ok(id)
    }

    pub(super) fn edge(&mut self, a: usize, b: usize, mention: &str) -> Result<()> {
        if a == b && !self.syntax.allows_loops {
            return Err(self.place(loop_error(&self.vertices[a].name), mention));
        }
        self.edges.push([a as u32, b as u32]);
        check_edge_count(self.edges.len())
    }

    pub(super) fn mark(&mut self, vertex: usize, mark: u8, mention: &str) -> Result<()> {
        let earlier = self.vertices[vertex].mark.replace(mark);
        if earlier.is_some_and(|earlier| earlier != mark) {
            let name = &self.vertices[vertex].name;
            return self.refuse(mention, format!("vertex {name} already has another mark"));
        }
        Ok(())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.vertices.iter().map(|vertex| &*vertex.name)
    }

    /// Whether the names are numbers and one is 0. Every number up to the largest is then a vertex.
    pub(super) fn counts_from_zero(&self) -> bool {
        self.ids.contains_key("0") && self.names().all(is_number)
    }

    pub(super) fn finish(mut self) -> Result<Parsed> {
        let (indices, names) = match self.counts_from_zero() {
            true => (self.numbers()?, VertexNames::default()),
            false => self.sorted(),
        };
        let count = indices.iter().max().map_or(0, |last| last + 1);
        if count > indices.len() {
            self.hints.push(gap_hint(&indices, count));
        }
        let mut marks = vec![None; count];
        for (vertex, &index) in self.vertices.iter().zip(&indices) {
            marks[index] = vertex.mark;
        }
        let edges = self.edges.iter();
        let edges = edges.map(|&[a, b]| (indices[a as usize], indices[b as usize]));
        let loops = edges.clone().filter(|(a, b)| a == b);
        Ok(Parsed {
            graph: Graph::new(count, edges.filter(|(a, b)| a != b))?.with_names(names),
            marks,
            loops: loops.map(|(vertex, _)| vertex).collect(),
            hints: self.hints,
        })
    }

    /// The index of each vertex, if that is its name.
    fn numbers(&self) -> Result<Vec<usize>> {
        let number = |vertex: &Vertex<'_>| {
            let number = vertex.name.parse().ok();
            number.filter(|&n| n < Graph::MAX_VERTICES).ok_or_else(|| {
                let error = Error::limit(format!(
                    "a graph may have at most {} vertices, and in a list that names vertex 0 every \
                     number up to the largest is one; give vertex 0 another name",
                    Graph::MAX_VERTICES
                ));
                self.place(error, vertex.first_mention)
            })
        };
        self.vertices.iter().map(number).collect()
    }

    /// The index of each vertex in the order of the names, and the names in that order.
    fn sorted(&self) -> (Vec<usize>, VertexNames) {
        let mut order: Vec<_> = self.names().map(sort_key).zip(0..).collect();
        sort_by(&mut order, Ord::cmp);
        let mut indices = vec![0; order.len()];
        for (index, &(_, id)) in order.iter().enumerate() {
            indices[id] = index;
        }
        let names = order.iter().map(|&((.., name), _)| name.into());
        (indices, VertexNames::new(names.collect()))
    }
}

fn check_name(name: &str) -> Result<()> {
    if name.is_empty() {
        Err(Error::parse("the name of a vertex is missing here"))
    } else if name.chars().nth(Graph::MAX_NAME_LENGTH).is_some() {
        Err(Error::limit(format!(
            "the name of a vertex may have at most {} characters",
            Graph::MAX_NAME_LENGTH
        )))
    } else if name.contains(char::is_control) {
        let name = quote(name);
        Err(Error::parse(format!(
            "the name {name} has a control character"
        )))
    } else {
        Ok(())
    }
}

fn gap_hint(named: &[usize], count: usize) -> String {
    let mut is_named = vec![false; count];
    named.iter().for_each(|&vertex| is_named[vertex] = true);
    let first = is_named.iter().take_while(|&&is_named| is_named).count();
    let gaps = match count - named.len() {
        1 => format!("vertex {first} is never named, but is a lone vertex"),
        gaps => format!(
            "vertex {first} and {} more are never named, but are lone vertices",
            gaps - 1
        ),
    };
    format!("{gaps}: in a list that names 0, every number up to the largest is a vertex")
}
