//! Depth-first proof-number search (Nagai), which answers the same test as alpha-beta.
//!
//! What it proves goes in the solver's table. Its estimates only choose where to work next, so
//! to lose them, or to count a transposition twice, never changes an answer.

use std::ops::{ControlFlow, Range};

use super::ScoreSolver;
use super::erased::{AnyMoves, AnyNode, AnySearch};
use super::search::{BYTES_PER_LEVEL, Findings};
use crate::search::{Attempt, Line, Table};
use crate::stack::search_deeper;

/// The cost of a position that has not been examined.
const UNIT: f32 = 1.0;

/// The share of its cost that a move pays for each open move ahead of it in the ruleset's order.
const HANDICAP: f32 = 0.2;

/// A move is searched until it costs this much more than the next, which saves many descents
/// (the 1 + ε trick of Pawlewicz and Lew).
const PERSISTENCE: f32 = 1.25;

/// Moves are listed until this many are unexamined. The handicap keeps later ones from being cheapest.
const LOOKAHEAD: usize = 2;

/// How much dearer a move counts while another thread is searching it.
const BUSY: f32 = 1.5;

/// The proof and disproof numbers: how much work it should take to show that the player to move
/// reaches the target, and to show the opposite.
#[derive(Clone, Copy)]
struct Costs {
    reach: f32,
    miss: f32,
}

impl Costs {
    const UNEXAMINED: Costs = Costs {
        reach: UNIT,
        miss: UNIT,
    };
    const UNLIMITED: Costs = Costs {
        reach: f32::INFINITY,
        miss: f32::INFINITY,
    };

    /// These costs as seen from the position that `node` maps to.
    fn across(self, node: &AnyNode) -> Costs {
        if node.header.map.same_player {
            self
        } else {
            Costs {
                reach: self.miss,
                miss: self.reach,
            }
        }
    }

    fn exceed(self, limits: Costs) -> bool {
        self.reach > limits.reach || self.miss > limits.miss
    }
}

/// How the test of a position stands.
enum Status {
    Settled(i64),
    Open(Costs),
}

/// A position that has been examined, but not settled.
#[derive(Clone)]
pub(super) struct Open {
    target: i32,
    moves: AnyMoves,
    findings: Findings,
    costs: Costs,
    /// The positions examined for it.
    work: u64,
}

struct Child {
    node: AnyNode,
    costs: Costs,
    is_examined: bool,
}

/// The moves of a position on the line of play.
struct Children {
    /// Those that are not settled, and how many of them are not examined.
    listed: Vec<Child>,
    unexamined: usize,
    unlisted: Range<usize>,
    /// The greatest bound on those that are settled.
    best: Option<i64>,
    /// The bytes that the meter has counted for the position.
    held: usize,
}

/// Its keys are [fingerprints](super::search::Header::fingerprint), so an entry may be that of another test.
pub(super) type OpenTable = Table<u64, Open>;

struct Prover<'s, 'b> {
    search: &'s mut dyn AnySearch<'b>,
    /// The meter counts it as held.
    open: &'s mut OpenTable,
    /// What the meter has counted of it.
    open_size: usize,
}

/// Tests the position that `root` maps to.
pub(super) fn prove(
    search: &mut dyn AnySearch<'_>,
    root: &AnyNode,
    target: i64,
    open: &mut OpenTable,
) -> Attempt<i64> {
    let line = Line::new(ScoreSolver::MAX_DEPTH + 1);
    let mut prover = Prover {
        search,
        open,
        open_size: 0,
    };
    loop {
        if let Status::Settled(score) = prover.advance(root, target, Costs::UNLIMITED, line)? {
            return Ok(score);
        }
    }
}

fn handicap(rank: usize) -> f32 {
    1.0 + rank as f32 * HANDICAP
}

impl Prover<'_, '_> {
    /// Works on the position that `node` maps to, until it is settled or its costs exceed `limits`.
    fn advance(
        &mut self,
        node: &AnyNode,
        target: i64,
        limits: Costs,
        line: Line<'_, AnyNode>,
    ) -> Attempt<Status> {
        if let Some(score) = self.search.look_up(node, target) {
            return Ok(Status::Settled(score));
        }
        let (target, limits) = (node.header.own_target(target), limits.across(node));
        let key = node.header.fingerprint(target);
        let (start, line) = (self.search.meter().work(), line.to(node)?);
        self.search.meter().enter(|| key);
        let mut open = self.resume(node, target)?;
        if !open.findings.settle(target) && (open.moves.len == 0 || !open.costs.exceed(limits)) {
            search_deeper(|| self.descend(node, &mut open, limits, line))?;
        }
        open.work += self.search.meter().work() - start;
        if open.findings.settle(target) {
            let score = self.search.record(node, open.findings, target, open.work);
            self.open.remove(&key);
            self.search.meter().leave(true);
            return Ok(Status::Settled(score));
        }
        let costs = open.costs.across(node);
        self.keep(key, open);
        self.search.meter().leave(false);
        Ok(Status::Open(costs))
    }

    fn find(&self, node: &AnyNode, target: i32) -> Option<Open> {
        let open = self.open.get(&node.header.fingerprint(target), Open::clone);
        open.filter(|open| open.target == target && self.search.belong_to(&open.moves, node))
    }

    /// How far the test of `node` has come. A new test is examined.
    fn resume(&mut self, node: &AnyNode, target: i32) -> Attempt<Open> {
        if let Some(open) = self.find(node, target) {
            return Ok(open);
        }
        let (findings, moves) = self.search.examine(node, target)?;
        let costs = Costs {
            reach: UNIT,
            miss: UNIT * moves.len as f32,
        };
        let open = Open {
            target,
            moves,
            findings,
            costs,
            work: 0,
        };
        if self.search.meter().threads() > 1 && !findings.settle(target) {
            self.keep(node.header.fingerprint(target), open.clone());
        }
        Ok(open)
    }

    /// Works on the cheapest move, again and again.
    fn descend(
        &mut self,
        node: &AnyNode,
        open: &mut Open,
        limits: Costs,
        line: Line<'_, AnyNode>,
    ) -> Attempt<()> {
        let goal = i64::from(open.target);
        let mut children = Children {
            listed: Vec::new(),
            unlisted: 0..open.moves.len,
            unexamined: 0,
            best: None,
            held: BYTES_PER_LEVEL + node.size,
        };
        self.search.meter().held += children.held;
        while self.list(&open.moves, &mut children, goal)?
            && let Some((cheapest, mut costs, runner_up)) = rank_children(&children.listed)
        {
            costs.miss += UNIT * children.unlisted.len() as f32;
            open.costs = costs;
            if costs.exceed(limits) {
                self.search.meter().held -= children.held;
                return Ok(());
            }
            let chosen = self.choose(&children.listed, cheapest, goal);
            let child = &mut children.listed[chosen];
            let reach = limits.reach.min(runner_up * PERSISTENCE) / handicap(chosen);
            // A move that is not the cheapest is at that limit already, and would get one step at a time.
            let slack = if chosen == cheapest { 1.0 } else { PERSISTENCE };
            let limits = Costs {
                reach: reach.max(child.costs.reach * slack),
                miss: (limits.miss - costs.miss).max(0.0) + child.costs.miss,
            };
            children.unexamined -= usize::from(!std::mem::replace(&mut child.is_examined, true));
            match self.advance(&child.node, goal, limits, line)? {
                Status::Open(costs) => child.costs = costs,
                Status::Settled(score) => {
                    children.best = children.best.max(Some(score));
                    children.listed.remove(chosen);
                }
            }
        }
        self.search.meter().held -= children.held;
        Ok(open.findings.conclude(children.best, open.target)?)
    }

    /// Lists as many moves as are needed, and says whether none is known to reach `target`.
    fn list(&mut self, moves: &AnyMoves, children: &mut Children, target: i64) -> Attempt<bool> {
        while children.best < Some(target)
            && children.unexamined < LOOKAHEAD
            && let Some(index) = children.unlisted.next()
        {
            if children.unlisted.len() % 16 == 15 {
                self.search.meter().budget().check()?;
            }
            let node = match self.search.after(moves, index, target) {
                ControlFlow::Continue(node) => node,
                ControlFlow::Break(score) => {
                    children.best = children.best.max(Some(score));
                    continue;
                }
            };
            let known = self.find(&node, node.header.own_target(target));
            let known = known.map(|open| open.costs.across(&node));
            let size = size_of::<Child>() + node.size;
            self.search.meter().held += size;
            children.held += size;
            children.unexamined += usize::from(known.is_none());
            children.listed.push(Child {
                node,
                costs: known.unwrap_or(Costs::UNEXAMINED),
                is_examined: known.is_some(),
            });
        }
        Ok(children.best < Some(target))
    }

    /// Stores an open position, and has the meter count the table's new size.
    fn keep(&mut self, key: u64, open: Open) {
        let (heap_size, work) = (self.search.size_of(&open.moves), open.work);
        self.open
            .insert(key, open, work, heap_size, |old, new| *old = new);
        let counted = std::mem::replace(&mut self.open_size, self.open.size());
        let meter = self.search.meter();
        meter.held = meter.held + self.open_size - counted;
    }

    /// The child to work on: the cheapest, unless another thread is in it and the next is not much dearer.
    fn choose(&mut self, children: &[Child], cheapest: usize, target: i64) -> usize {
        let meter = self.search.meter();
        let cost = |&rank: &usize| {
            let Child { node, costs, .. } = &children[rank];
            let is_busy = meter.is_busy(|| node.header.fingerprint(node.header.own_target(target)));
            costs.reach * handicap(rank) * if is_busy { BUSY } else { 1.0 }
        };
        match meter.threads() {
            1 => cheapest,
            _ => (0..children.len())
                .min_by(|a, b| cost(a).total_cmp(&cost(b)))
                .unwrap_or(cheapest),
        }
    }
}

/// The cheapest child, the costs of the parent, and the cost of the next cheapest child.
fn rank_children(children: &[Child]) -> Option<(usize, Costs, f32)> {
    let (mut cheapest, mut runner_up) = (0, f32::INFINITY);
    let mut costs = Costs {
        reach: f32::INFINITY,
        miss: 0.0,
    };
    for (rank, child) in children.iter().enumerate() {
        let reach = child.costs.reach * handicap(rank);
        runner_up = runner_up.min(reach.max(costs.reach));
        if reach < costs.reach {
            (cheapest, costs.reach) = (rank, reach);
        }
        costs.miss += child.costs.miss;
    }
    (!children.is_empty()).then_some((cheapest, costs, runner_up))
}
