//! Alpha-beta with null windows. Every score here is that of the player to move.

use std::fmt::{self, Debug};

use super::ScoreSolver;
use super::erased::AnyNode;
use super::proof::{OpenTable, prove};
use crate::game::{Analysis, Equivalent};
use crate::hash::{fixed_hash, mix};
use crate::search::{Attempt, Line, Meter, Table, TableKey};
use crate::stack::search_deeper;
use crate::{Budget, Error, Player, Scored};

/// Roughly the stack that one level of the search takes, besides its position.
pub(super) const BYTES_PER_LEVEL: usize = 512;

/// The slots of a smaller table are likely to be in the processor's caches.
const CACHED_SIZE: usize = 1 << 21;

/// A position with the player to move.
pub(super) type Turn<G> = (G, Player);

/// The loser of a test is to move in few of its positions, and the winner looks those up most.
impl<G: Scored> TableKey for Turn<G> {
    #[inline]
    fn table_hash(&self) -> u64 {
        fixed_hash(&self.0) >> 1 | (self.1.index() as u64) << 63
    }
}

/// What is known of the score for the player to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    lower: i32,
    upper: i32,
}

impl Bounds {
    fn narrow(&mut self, other: Bounds) {
        (self.lower, self.upper) = (self.lower.max(other.lower), self.upper.min(other.upper));
    }
}

/// How the score of a later position gives that of an earlier one.
#[derive(Clone, Copy)]
pub(super) struct ScoreMap {
    offset: i64,
    pub(super) same_player: bool,
}

impl ScoreMap {
    const IDENTITY: ScoreMap = ScoreMap {
        offset: 0,
        same_player: true,
    };

    /// The position after a move, the player to move in it, and the map from its score back to this one.
    #[inline]
    pub(super) fn follow<G: Scored>(
        position: &G,
        player: Player,
        mv: &G::Move,
    ) -> (G, Player, ScoreMap) {
        let step = position.step(player, mv);
        let offset = i64::from(step.points) * i64::from(player.sign());
        (
            position.play(player, mv),
            step.next,
            ScoreMap {
                offset,
                same_player: step.next == player,
            },
        )
    }

    /// This map, extended to a position that stands for the later one.
    #[inline]
    fn through<G>(self, equivalent: &Equivalent<G>) -> ScoreMap {
        ScoreMap {
            offset: self.score(equivalent.bonus.into()),
            ..self
        }
    }

    #[inline]
    pub(super) fn score(self, later: i64) -> i64 {
        if self.same_player {
            self.offset + later
        } else {
            self.offset - later
        }
    }

    /// The target in the later position that decides whether the earlier one reaches `target`.
    #[inline]
    pub(super) fn target(self, target: i64) -> i64 {
        if self.same_player {
            target - self.offset
        } else {
            self.offset - target + 1
        }
    }
}

/// A position as the table knows it.
#[derive(Clone)]
pub(super) struct Node<G> {
    pub(super) turn: Turn<G>,
    pub(super) header: Header,
}

impl<G: Debug> Debug for Node<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.turn.fmt(f)
    }
}

/// All of a node but its position.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) map: ScoreMap,
    pub(super) hash: u64,
}

impl Header {
    /// The target here that decides whether the position it maps to reaches `target`.
    #[inline]
    pub(super) fn own_target(self, target: i64) -> i32 {
        self.map
            .target(target)
            .clamp(i64::from(i32::MIN) + 1, i32::MAX.into()) as i32
    }

    /// A hash of the test of the node against its own target.
    #[inline]
    pub(super) fn fingerprint(self, target: i32) -> u64 {
        mix(self.hash, target as u64)
    }
}

impl<G: Scored> Node<G> {
    #[inline]
    fn new(position: G, to_move: Player, map: ScoreMap) -> Node<G> {
        let equivalent = position.representative(to_move);
        let map = map.through(&equivalent);
        let turn = (equivalent.position, equivalent.to_move);
        let hash = turn.table_hash();
        Node {
            turn,
            header: Header { map, hash },
        }
    }

    /// Its bytes, in place and on the heap.
    #[inline]
    pub(super) fn size(&self) -> usize {
        size_of::<Node<G>>() + self.turn.0.heap_size()
    }

    #[inline]
    pub(super) fn after((position, player): &Turn<G>, mv: &G::Move) -> Node<G> {
        let (position, to_move, map) = ScoreMap::follow(position, *player, mv);
        Node::new(position, to_move, map)
    }
}

/// What is known of a position under test.
#[derive(Clone, Copy)]
pub(super) struct Findings {
    bounds: Bounds,
    /// The most that the moves left out by the analysis can score.
    left_out: Option<i32>,
}

impl Findings {
    #[inline]
    pub(super) fn settle(&self, target: i32) -> bool {
        self.bounds.lower >= target || self.bounds.upper < target
    }

    /// Takes in a bound on a move that reaches `target`, or else the greatest on any move.
    #[inline]
    pub(super) fn conclude(&mut self, best: Option<i64>, target: i32) -> Result<(), Error> {
        let best = best.max(self.left_out.map(i64::from));
        let best =
            narrow(best.ok_or_else(|| faulty_hook("left out every move and gave no bound"))?)?;
        if best >= target {
            self.bounds.lower = best;
        } else {
            self.bounds.upper = self.bounds.upper.min(best);
        }
        Ok(())
    }
}

pub(super) struct Search<'a, 'b, G: Scored> {
    pub(super) table: &'a mut Table<Turn<G>, Bounds>,
    pub(super) meter: &'a mut Meter<'b>,
    /// The bytes that the table and the line of play may take together.
    pub(super) memory: usize,
    /// The moves of every node on the line of play.
    pub(super) moves: Vec<G::Move>,
}

impl<G: Scored> Search<'_, '_, G> {
    /// A lower bound on the score that reaches `target`, or else an upper bound below it.
    /// Proof-number search keeps its estimates in `open`.
    pub(super) fn test(
        mut self,
        root: Equivalent<G>,
        target: i64,
        open: &mut OpenTable,
    ) -> Attempt<i64> {
        self.table.fit(self.room());
        let map = ScoreMap::IDENTITY.through(&root);
        let root = Node::new(root.position, root.to_move, map);
        if root.turn.0.prefers_proof_numbers() {
            open.room = self.memory / 4;
            prove(&mut self, &AnyNode::new(root), target, open)
        } else {
            self.visit(root, target, Line::new(ScoreSolver::MAX_DEPTH + 1))
        }
    }

    /// The answer for the position that `node` maps to, if the table has it.
    #[inline]
    pub(super) fn look_up(&self, node: &Node<G>, target: i64) -> Option<i64> {
        let Bounds { lower, upper } =
            self.table
                .get_hashed(node.header.hash, &node.turn, Bounds::clone)?;
        let target = node.header.map.target(target);
        if lower > i32::MIN && i64::from(lower) >= target {
            Some(node.header.map.score(lower.into()))
        } else if upper < i32::MAX && i64::from(upper) < target {
            Some(node.header.map.score(upper.into()))
        } else {
            None
        }
    }

    /// Tests the position that `node` maps to.
    fn visit(&mut self, node: Node<G>, target: i64, line: Line<'_, Turn<G>>) -> Attempt<i64> {
        if let Some(score) = self.look_up(&node, target) {
            return Ok(score);
        }
        let (start, first_move) = (self.meter.work(), self.moves.len());
        let line = line.to(&node.turn)?;
        self.count()?;
        let target = node.header.own_target(target);
        self.meter.enter(|| node.header.fingerprint(target));
        let mut findings = self.examine(&node, target)?;
        if !findings.settle(target) {
            let best = search_deeper(|| self.try_moves(&node, first_move, target.into(), line))?;
            findings.conclude(best, target)?;
        }
        self.moves.truncate(first_move);
        let score = self.record(node, findings, target, self.meter.work() - start);
        self.meter.leave(true);
        Ok(score)
    }

    /// Stores findings that settle a node's own target, and answers for the position it maps to.
    #[inline]
    pub(super) fn record(
        &mut self,
        node: Node<G>,
        findings: Findings,
        target: i32,
        work: u64,
    ) -> i64 {
        let Bounds { lower, upper } = findings.bounds;
        let heap_size = node.turn.0.heap_size();
        (self.table).insert(node.turn, findings.bounds, work, heap_size, Bounds::narrow);
        node.header
            .map
            .score(if lower >= target { lower } else { upper }.into())
    }

    /// The bytes outside the table.
    fn held(&self) -> usize {
        self.meter.held + size_of_val(self.moves.as_slice())
    }

    /// The bytes that the table may take.
    fn room(&self) -> usize {
        self.memory
            .saturating_sub(self.held().max(self.memory / 16))
    }

    /// Counts a position that is about to be examined.
    pub(super) fn count(&mut self) -> Attempt<()> {
        let is_due = self.meter.examine(0)?;
        self.table.fit(self.room());
        if self.held() > self.memory {
            Budget::unlimited()
                .with_memory(self.memory)
                .check_memory(self.held())?;
        }
        if is_due {
            self.meter
                .report(self.table.size() + size_of_val(self.moves.as_slice()))?;
        }
        Ok(())
    }

    /// Analyses a position. Unless that settles the test, its moves are added to `self.moves`.
    #[inline]
    pub(super) fn examine(&mut self, node: &Node<G>, target: i32) -> Attempt<Findings> {
        let first_move = self.moves.len();
        let mut analysis = Analysis::new(target, &mut self.moves, self.meter.budget());
        node.turn.0.analyze(node.turn.1, &mut analysis);
        analysis.check()?;
        let mut bounds = Bounds {
            lower: analysis.lower.unwrap_or(i32::MIN),
            upper: analysis.upper.unwrap_or(i32::MAX),
        };
        let left_out = analysis.lower.max(analysis.ruled_out);
        if !analysis.is_settled() {
            if analysis.ruled_out >= Some(target) {
                return Err(faulty_hook("ruled out moves that may reach the target").into());
            }
            if self.moves.len() == first_move && node.turn.0.moves(node.turn.1).next().is_none() {
                let score =
                    i64::from(node.turn.0.final_score(node.turn.1)) * i64::from(node.turn.1.sign());
                let score = narrow(score)?;
                bounds = Bounds {
                    lower: score,
                    upper: score,
                };
            }
        }
        Ok(Findings { bounds, left_out })
    }

    /// Asks the table about every move before any is searched (enhanced transposition cut-offs).
    /// It drops the moves that the table settles, and gives the greatest bound on those.
    fn look_up_moves(
        &mut self,
        node: &Node<G>,
        first_move: usize,
        target: i64,
    ) -> Attempt<Option<i64>> {
        let (mut best, mut open) = (None, first_move);
        // In a large table, each option is made while the slot of the last is on its way from memory.
        // A shared table loads nothing early.
        let looks_ahead = self.table.size() > CACHED_SIZE && self.meter.threads() == 1;
        let mut ahead = None;
        for at in first_move..self.moves.len() {
            let option = ahead
                .take()
                .unwrap_or_else(|| Node::after(&node.turn, &self.moves[at]));
            if looks_ahead && let Some(mv) = self.moves.get(at + 1) {
                self.table
                    .prefetch(ahead.insert(Node::after(&node.turn, mv)).header.hash);
            }
            let score = self.look_up(&option, target);
            self.moves.swap(open, at);
            (best, open) = (best.max(score), open + usize::from(score.is_none()));
            if best >= Some(target) {
                break;
            }
            if at % 16 == 15 {
                self.meter.budget().check()?;
            }
        }
        self.moves.truncate(open);
        Ok(best)
    }

    /// The first bound on a move that reaches `target`, or else the greatest.
    fn try_moves(
        &mut self,
        node: &Node<G>,
        first_move: usize,
        target: i64,
        line: Line<'_, Turn<G>>,
    ) -> Attempt<Option<i64>> {
        let mut best = self.look_up_moves(node, first_move, target)?;
        if best >= Some(target) {
            return Ok(best);
        }
        let open = self.moves.len();
        self.meter.held += BYTES_PER_LEVEL + node.size();
        (node.turn.0).sort_moves(node.turn.1, &mut self.moves[first_move..]);
        let mut at = first_move;
        while let Some(mv) = self.moves.get(at) {
            let (option, may_wait) = (Node::after(&node.turn, mv), at > first_move && at < open);
            at += 1;
            if may_wait
                && self
                    .meter
                    .is_busy(|| option.header.fingerprint(option.header.own_target(target)))
            {
                self.moves.push(mv.clone());
                continue;
            }
            let score = self.visit(option, target, line)?;
            best = best.max(Some(score));
            if score >= target {
                break;
            }
        }
        self.meter.held -= BYTES_PER_LEVEL + node.size();
        Ok(best)
    }
}

/// A score as the table holds it, where the two extremes mean that there is no bound.
pub(super) fn narrow(score: i64) -> Result<i32, Error> {
    if score.abs() <= ScoreSolver::MAX_SCORE.into() {
        Ok(score as i32)
    } else {
        Err(Error::limit(format!(
            "a score is past the limit of ±{}",
            ScoreSolver::MAX_SCORE
        )))
    }
}

pub(super) fn faulty_hook(fault: &str) -> Error {
    Error::invalid(format!("the ruleset's search hooks {fault}"))
}
