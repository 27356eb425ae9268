//! Virtual connections, by Anshelevich's H-search.
//!
//! A *full* connection between two vertices lets a player join them even when moving second, and
//! a *semi* connection when moving first. Its *carrier* is the set of empty cells that it needs.

use smallvec::SmallVec;

use super::graphs::Graphs;
use crate::Player;
use crate::board::word::Word;

/// The most carriers of each kind that are kept for a pair of vertices.
const MAX_FULLS: usize = 4;
const MAX_SEMIS: usize = 12;

/// The largest carrier that is kept between two empty cells.
const MAX_BETWEEN_CELLS: usize = 4;

/// The most pairs of connections that one search tries to chain, which bounds its time.
const MAX_STEPS: usize = 1 << 20;

/// What is known of a player's connection between that player's two edges.
pub(super) enum EdgeConnection<W> {
    /// The player wins even moving second.
    Full,
    /// The player wins moving first, within any one of these carriers.
    Semi(Vec<W>),
    Unknown,
}

/// The known connections between one pair of vertices.
struct Carriers<W> {
    fulls: SmallVec<[W; MAX_FULLS]>,
    semis: SmallVec<[W; MAX_SEMIS]>,
}

/// One player's connections. A vertex is an empty cell, an edge, or a stone that stands for its group.
struct Connections<W> {
    empty: W,
    edges: [usize; 2],
    /// For each pair of vertices, its place in `pairs` counted from 1, or 0.
    places: Vec<u32>,
    pairs: Vec<Carriers<W>>,
    /// Full connections that are yet to be chained, by the size of their carrier.
    pending: Vec<Vec<(usize, usize, W)>>,
    /// The far end of each chained connection of a vertex, and its carrier with that end.
    chained: Vec<Vec<(usize, W)>>,
    steps: usize,
}

/// Searches for connections between the edges of `player`. For the player to move, a semi one is enough.
pub(super) fn edge_connection<W: Word>(
    graphs: &Graphs<W>,
    touching: &[W],
    player: Player,
    is_to_move: bool,
) -> EdgeConnection<W> {
    let mut connections = Connections::new(graphs, touching, player);
    let [near, far] = graphs.edges();
    let across = connections.place(near, far);
    while let Some((one, other, carrier)) = connections.next_pending() {
        connections.chain(one, other, carrier);
        connections.chain(other, one, carrier);
        let known = &connections.pairs[across];
        if !known.fulls.is_empty() {
            return EdgeConnection::Full;
        }
        if connections.steps > MAX_STEPS || is_to_move && !known.semis.is_empty() {
            break;
        }
    }
    match &connections.pairs[across].semis[..] {
        [] => EdgeConnection::Unknown,
        carriers => EdgeConnection::Semi(carriers.to_vec()),
    }
}

impl<W: Word> Connections<W> {
    /// Starts from the vertices that touch.
    fn new(graphs: &Graphs<W>, touching: &[W], player: Player) -> Connections<W> {
        let (empty, edges) = (graphs.empty(), graphs.edges());
        let vertices = edges[1] + 1;
        let mut connections = Connections {
            empty,
            edges,
            places: vec![0; vertices * vertices],
            pairs: Vec::with_capacity(8 * empty.count()),
            pending: vec![Vec::new(); empty.count() + 1],
            chained: vec![Vec::new(); vertices],
            steps: 0,
        };
        let mut touch = |vertex: usize, cells: W| {
            for cell in (cells & empty).ones() {
                connections.add_full(vertex, cell, W::EMPTY);
            }
        };
        let borders = edges.map(|edge| graphs.adjacent(player, edge));
        touch(edges[0], borders[0]);
        touch(edges[1], borders[1]);
        graphs.for_each_group(player, touching, |stone, liberties| {
            // A group that an edge has absorbed adds nothing.
            if !borders.iter().any(|&border| contains(border, liberties)) {
                touch(stone, liberties);
            }
        });
        for cell in empty.ones() {
            touch(cell, touching[cell]);
        }
        connections
    }

    /// Small carriers come first, so that few connections are chained and later superseded.
    fn next_pending(&mut self) -> Option<(usize, usize, W)> {
        loop {
            let (one, other, carrier) = self.pending.iter_mut().find_map(Vec::pop)?;
            let place = self.place(one, other);
            if self.pairs[place].fulls.contains(&carrier) {
                return Some((one, other, carrier));
            }
        }
    }

    #[inline]
    fn place(&mut self, one: usize, other: usize) -> usize {
        let place = &mut self.places[one.min(other) * self.chained.len() + one.max(other)];
        if *place == 0 {
            self.pairs.push(Carriers {
                fulls: SmallVec::new(),
                semis: SmallVec::new(),
            });
            *place = self.pairs.len() as u32;
        }
        *place as usize - 1
    }

    /// The AND rule: disjoint connections that meet at a group make a full connection, and those
    /// that meet at an empty cell a semi one.
    fn chain(&mut self, start: usize, middle: usize, carrier: W) {
        if self.edges.contains(&middle) {
            return;
        }
        let taken = carrier | W::bit(start);
        self.steps += self.chained[middle].len();
        for at in 0..self.chained[middle].len() {
            let (end, also_taken) = self.chained[middle][at];
            if !(taken & also_taken).is_empty() {
                continue;
            }
            let joint = carrier | (also_taken ^ W::bit(end));
            if self.empty.has(start) && self.empty.has(end) && joint.count() > MAX_BETWEEN_CELLS {
                continue;
            }
            if self.empty.has(middle) {
                self.add_semi(start, end, joint | W::bit(middle));
            } else {
                self.add_full(start, end, joint);
            }
        }
        self.chained[middle].push((start, taken));
    }

    fn add_full(&mut self, one: usize, other: usize, carrier: W) {
        let place = self.place(one, other);
        let Carriers { fulls, semis } = &mut self.pairs[place];
        if add_minimal(fulls, carrier, MAX_FULLS) {
            semis.retain(|semi| !contains(*semi, carrier));
            self.pending[carrier.count()].push((one, other, carrier));
        }
    }

    /// The OR rule: semi connections that no one cell can break together make a full connection.
    fn add_semi(&mut self, one: usize, other: usize, carrier: W) {
        let place = self.place(one, other);
        let Carriers { fulls, semis } = &mut self.pairs[place];
        if fulls.iter().any(|&full| contains(carrier, full))
            || semis.iter().any(|&semi| contains(carrier, semi))
        {
            return;
        }
        let (mut common, mut union) = (carrier, carrier);
        for &semi in semis.iter() {
            if !contains(semi, common) {
                common &= semi;
                union |= semi;
            }
        }
        let is_across = self.edges.contains(&one) && self.edges.contains(&other);
        add_minimal(
            semis,
            carrier,
            if is_across { usize::MAX } else { MAX_SEMIS },
        );
        if common.is_empty() {
            self.add_full(one, other, union);
        }
    }
}

#[inline]
fn contains<W: Word>(set: W, subset: W) -> bool {
    set & subset == subset
}

/// Adds a carrier to a list in order of size, unless it contains one of them or there is no room.
fn add_minimal<W: Word, const INLINE: usize>(
    carriers: &mut SmallVec<[W; INLINE]>,
    carrier: W,
    room: usize,
) -> bool {
    if carriers.iter().any(|&known| contains(carrier, known)) {
        return false;
    }
    carriers.retain(|known| !contains(*known, carrier));
    let size = carrier.count();
    let at = carriers.partition_point(|known| known.count() <= size);
    if at == room {
        return false;
    }
    carriers.truncate(room - 1);
    carriers.insert(at, carrier);
    true
}
