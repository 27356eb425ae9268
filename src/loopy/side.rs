//! A simplified graph outside any engine: a canonical stopper, or one side of a game.

use std::cmp::Ordering;
use std::sync::Arc;

use super::digraph::Digraph;
use super::engine::{Engine, Id, UNSOLVED};
use super::pseudonumber::Pseudonumber;
use crate::hash::{fixed_hash, mix};
use crate::sort::sort_by;
use crate::{Player, Result, Value};

/// More rounds would only tell apart the hashes of nodes on longer cycles.
const MOST_HASH_ROUNDS: usize = 32;

#[derive(Clone)]
pub(crate) enum Side {
    Short(Value),
    /// A node that is not short. Its options share the graph.
    Loopy(Arc<Graph>, u32),
}

pub(crate) struct Graph {
    /// Each list of options is in an order that depends on their values alone.
    pub(super) edges: Digraph,
    pub(super) nodes: Vec<Node>,
}

pub(super) struct Node {
    pub(super) short: Option<Value>,
    pub(super) pseudonumber: Option<Pseudonumber>,
    pub(super) is_stopper: bool,
    pub(super) is_own_negative: bool,
    /// The index of its strongly connected component.
    pub(super) component: u32,
    /// The same for equal stoppers.
    pub(super) hash: u64,
}

impl Side {
    pub(crate) fn as_short(&self) -> Option<&Value> {
        match self {
            Side::Short(value) => Some(value),
            Side::Loopy(..) => None,
        }
    }

    pub(super) fn node(&self) -> Option<&Node> {
        match self {
            Side::Short(_) => None,
            Side::Loopy(graph, node) => Some(&graph.nodes[*node as usize]),
        }
    }

    pub(super) fn is_stopper(&self) -> bool {
        self.node().is_none_or(|node| node.is_stopper)
    }

    /// Whether the two are one short value, or one node of one graph.
    pub(crate) fn is(&self, other: &Side) -> bool {
        match (self, other) {
            (Side::Short(g), Side::Short(h)) => g == h,
            (Side::Loopy(g, at), Side::Loopy(h, other_at)) => Arc::ptr_eq(g, h) && at == other_at,
            _ => false,
        }
    }

    /// A hash that equal sides share.
    pub(super) fn fingerprint(&self) -> u64 {
        match (self.as_short(), self.node()) {
            (Some(value), _) => fixed_hash(value),
            (_, Some(node)) if node.is_stopper => node.hash,
            _ => 0,
        }
    }

    pub(crate) fn options(&self, player: Player) -> Box<dyn Iterator<Item = Side> + '_> {
        match self {
            Side::Short(value) => Box::new(value.options(player).map(Side::Short)),
            Side::Loopy(graph, node) => {
                let options = graph.edges.options(*node as usize, player).iter();
                Box::new(options.map(|&option| Side::at(graph, option)))
            }
        }
    }

    fn at(graph: &Arc<Graph>, node: u32) -> Side {
        match &graph.nodes[node as usize].short {
            Some(value) => Side::Short(value.clone()),
            None => Side::Loopy(graph.clone(), node),
        }
    }

    pub(super) fn import(&self, engine: &mut Engine<'_>) -> Result<Id> {
        let (graph, root) = match self {
            Side::Short(value) => return Ok(engine.short(value)),
            Side::Loopy(graph, root) => (graph, *root),
        };
        let id = |node: &Node| node.short.as_ref().map_or(UNSOLVED, |it| engine.short(it));
        let mut ids: Vec<Id> = graph.nodes.iter().map(id).collect();
        engine.intern_graph(&graph.edges, &mut ids, &[root])?;
        Ok(ids[root as usize])
    }

    pub(super) fn import_negative(&self, engine: &mut Engine<'_>) -> Result<Id> {
        let id = self.import(engine)?;
        engine.negative(id)
    }

    pub(super) fn export_negative(id: Id, engine: &mut Engine<'_>) -> Result<Side> {
        Side::export(engine.negative(id)?, engine)
    }

    pub(super) fn export(id: Id, engine: &mut Engine<'_>) -> Result<Side> {
        if let Some(value) = &engine.node(id).short {
            return Ok(Side::Short(value.clone()));
        }
        let (edges, ids) = engine.unfold(id)?;
        let negatives = engine.negatives(&edges, &ids)?;
        let components = edges.components(&[0]);
        let describe = |((&id, negative), component): ((&Id, Id), u32)| {
            let node = engine.node(id);
            Node {
                short: node.short.clone(),
                pseudonumber: node.pseudonumber.clone(),
                is_stopper: node.is_stopper,
                is_own_negative: id == negative,
                component,
                hash: node.short.as_ref().map_or(0, fixed_hash),
            }
        };
        let nodes = ids.iter().zip(negatives);
        let mut nodes: Vec<Node> =
            (nodes.zip(components.indices(ids.len())).map(describe)).collect();
        for members in components.iter() {
            hash_component(&edges, &mut nodes, members);
        }
        let edges = in_order(&edges, &nodes);
        Ok(Side::Loopy(Arc::new(Graph { edges, nodes }), 0))
    }
}

fn hash_component(edges: &Digraph, nodes: &mut [Node], members: &[u32]) {
    if nodes[members[0] as usize].short.is_some() {
        return;
    }
    for _ in 0..members.len().min(MOST_HASH_ROUNDS) {
        let hash = |&node: &u32| {
            let [left, right] = Player::BOTH.map(|player| {
                let options = edges.options(node as usize, player).iter();
                let hashes = options.map(|&option| mix(nodes[option as usize].hash, 1));
                hashes.fold(0, u64::wrapping_add)
            });
            mix(left, right)
        };
        let hashes: Vec<u64> = members.iter().map(hash).collect();
        for (&node, hash) in members.iter().zip(hashes) {
            nodes[node as usize].hash = hash;
        }
    }
}

/// Short options come first, and a pass last.
fn in_order(edges: &Digraph, nodes: &[Node]) -> Digraph {
    let mut sorted = Digraph::default();
    for own in 0..edges.len() as u32 {
        let [left, right] = Player::BOTH.map(|player| {
            let mut options = edges.options(own as usize, player).to_vec();
            sort_by(&mut options, |&a, &b| {
                let (g, h) = (&nodes[a as usize], &nodes[b as usize]);
                match (&g.short, &h.short) {
                    (Some(g), Some(h)) => g.structural_cmp(h),
                    (Some(_), None) => Ordering::Less,
                    (None, Some(_)) => Ordering::Greater,
                    (None, None) => (a == own, g.hash).cmp(&(b == own, h.hash)),
                }
            });
            options
        });
        sorted.add_node(&left, &right);
    }
    sorted
}
