//! Forcing sequences (Patashnik): threats, each with only one answer, that end in a double threat.

use smallvec::SmallVec;

use super::TicTacToe;
use super::line_counts::LineCounts;
use super::symmetry::zobrist_key;
use crate::Player;

/// The most positions that one search tries. If it gives up, the solver searches the moves itself.
const MAX_POSITIONS: usize = 200;

const SEEN_SLOTS: usize = 256;

/// A way to win by threats alone.
pub(super) struct ForcingSequence {
    /// Each threat with its answer.
    exchanges: Vec<(usize, usize)>,
    /// The cell that then makes a double threat.
    fork: usize,
}

struct SequenceSearch<'a, 'b> {
    counts: &'a mut LineCounts<'b>,
    attacker: Player,
    /// The lines that have come within two marks of being filled by the attacker.
    pairs: Vec<usize>,
    /// Hashes of positions already tried. A collision can hide a sequence, but not invent one.
    seen: [u64; SEEN_SLOTS],
    positions_left: usize,
}

impl TicTacToe {
    /// A cell that wins for `player`, or else for the opponent, or else starts the shortest
    /// forcing sequence that can be found.
    pub(crate) fn forcing_move(&self, player: Player) -> Option<usize> {
        let mut counts = LineCounts::new(self);
        let winning_cell = |side| counts.gaps(counts.lines_needing(side, 1).next()?).next();
        if let Some(cell) = winning_cell(player).or_else(|| winning_cell(player.opponent())) {
            return Some(cell);
        }
        let any = ForcingSequence::find(&mut counts, player, None)?;
        let shortest = (0..any.exchanges.len())
            .find_map(|exchanges| {
                ForcingSequence::find_within(&mut counts, player, None, exchanges)
            })
            .unwrap_or(any);
        Some(
            shortest
                .exchanges
                .first()
                .map_or(shortest.fork, |&(threat, _)| threat),
        )
    }
}

impl ForcingSequence {
    /// Looks for a sequence of `attacker`, who has no threat yet and must start at `block` if given.
    pub(super) fn find(
        counts: &mut LineCounts,
        attacker: Player,
        block: Option<usize>,
    ) -> Option<ForcingSequence> {
        ForcingSequence::find_within(counts, attacker, block, MAX_POSITIONS)
    }

    fn find_within(
        counts: &mut LineCounts,
        attacker: Player,
        block: Option<usize>,
        exchanges: usize,
    ) -> Option<ForcingSequence> {
        let pairs: Vec<usize> = counts.lines_needing(attacker, 2).collect();
        if pairs.is_empty() {
            return None;
        }
        let mut search = SequenceSearch {
            counts,
            attacker,
            pairs,
            seen: [0; SEEN_SLOTS],
            positions_left: MAX_POSITIONS,
        };
        let mut sequence = search.search(block, 0, exchanges)?;
        sequence.exchanges.reverse();
        Some(sequence)
    }

    /// The relevance zone: the cells where a defender's mark could spoil the sequence, by taking a
    /// cell that it uses or by turning one of the forced answers into a threat.
    pub(super) fn zone(&self, counts: &mut LineCounts, attacker: Player) -> Vec<bool> {
        let (cube, defender) = (counts.cube, attacker.opponent());
        let mut zone = vec![false; cube.cells];
        let mut include = |counts: &LineCounts, player, line| {
            if counts.needs(player, line, 2) {
                counts.gaps(line).for_each(|cell| zone[cell] = true);
            }
        };
        (0..cube.line_count()).for_each(|line| include(counts, defender, line));
        for &(threat, answer) in &self.exchanges {
            cube.lines_through(threat)
                .for_each(|line| include(counts, attacker, line));
            counts.mark(attacker, threat);
            counts.mark(defender, answer);
            cube.lines_through(answer)
                .for_each(|line| include(counts, defender, line));
        }
        cube.lines_through(self.fork)
            .for_each(|line| include(counts, attacker, line));
        for &(threat, answer) in &self.exchanges {
            counts.unmark(attacker, threat);
            counts.unmark(defender, answer);
        }
        zone
    }
}

impl SequenceSearch<'_, '_> {
    /// A sequence from here, last exchange first.
    fn search(
        &mut self,
        block: Option<usize>,
        hash: u64,
        exchanges_left: usize,
    ) -> Option<ForcingSequence> {
        let (cube, attacker) = (self.counts.cube, self.attacker);
        let mut tries = SmallVec::<[(usize, usize, usize); 16]>::new();
        for &line in self.pairs.iter().rev() {
            if !self.counts.needs(attacker, line, 2) {
                continue;
            }
            let mut gaps = self.counts.gaps(line);
            let (one, other) = (gaps.next()?, gaps.next()?);
            for (threat, answer) in [(one, other), (other, one)] {
                if block.is_some_and(|block| block != threat) {
                    continue;
                }
                let count = |marks| {
                    let lines = cube.lines_through(threat);
                    lines
                        .filter(|&line| self.counts.needs(attacker, line, marks))
                        .count()
                };
                if count(2) > 1 {
                    return Some(ForcingSequence {
                        exchanges: Vec::new(),
                        fork: threat,
                    });
                }
                // A threat that prepares no further one is seldom of use.
                let prepared = count(3);
                if prepared > 0 || block.is_some() {
                    let at = tries.partition_point(|&(earlier, ..)| earlier >= prepared);
                    tries.insert(at, (prepared, threat, answer));
                }
            }
        }
        let exchanges_left = exchanges_left.checked_sub(1)?;

        tries
            .into_iter()
            .find_map(|(_, threat, answer)| self.try_exchange(threat, answer, hash, exchanges_left))
    }

    fn try_exchange(
        &mut self,
        threat: usize,
        answer: usize,
        hash: u64,
        exchanges_left: usize,
    ) -> Option<ForcingSequence> {
        let hash = hash ^ zobrist_key(threat) ^ zobrist_key(answer).rotate_left(17);
        if std::mem::replace(&mut self.seen[hash as usize % SEEN_SLOTS], hash) == hash {
            return None;
        }
        self.positions_left = self.positions_left.checked_sub(1)?;

        let (cube, attacker, defender) =
            (self.counts.cube, self.attacker, self.attacker.opponent());
        let known_pairs = self.pairs.len();
        self.counts.mark(attacker, threat);
        self.counts.mark(defender, answer);
        let new_pairs = cube
            .lines_through(threat)
            .filter(|&line| self.counts.needs(attacker, line, 2));
        self.pairs.extend(new_pairs);
        let counter = self.counts.threats(defender, cube.lines_through(answer));
        let rest = counter
            .block()
            .and_then(|block| self.search(block, hash, exchanges_left));
        self.pairs.truncate(known_pairs);
        self.counts.unmark(attacker, threat);
        self.counts.unmark(defender, answer);

        let mut sequence = rest?;
        sequence.exchanges.push((threat, answer));
        Some(sequence)
    }
}
