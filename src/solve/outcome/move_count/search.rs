//! The search of a [`MoveCount`]: alpha-beta on the sum, cut off by the walls of its small components.

use super::MoveCount;
use super::walls::{Scaffolds, WallLowerBound};
use crate::hash::fixed_hash;
use crate::search::{Attempt, SetAssociative};
use crate::solve::outcome::run::Run;
use crate::solve::outcome::threshold::Threshold;
use crate::stack::search_deeper;

/// The walls of a component are bounded if its owner's opponent has at most this many moves, or if
/// it is within [`MoveCount::SMALL_PRODUCT`].
const FEW_MOVES: i32 = 13;

/// The bytes at which the cache of recent walls stops growing.
const RECENT_SIZE: usize = 1 << 18;

/// Not generic, so that it is compiled once.
fn sort_by_gain(moves: &mut [(i32, usize)]) {
    moves.sort_by_key(|&(gain, _)| -gain);
}

pub(super) struct MoveCountSearch<S: MoveCount> {
    pub(super) board: S,
    thresholds: SetAssociative<S::Part, Threshold>,
    known_walls: SetAssociative<S::Part, WallLowerBound>,
    /// The walls of components as they stand, by hash. Most recur from one option to the next,
    /// and this saves finding their canonical forms.
    recent_walls: Vec<(S::Part, WallLowerBound)>,
    /// The components, and the moves, of each position on the line under search.
    parts: Vec<S::Part>,
    moves: Vec<(i32, usize)>,
}

impl<S: MoveCount> MoveCountSearch<S> {
    /// The work of one position.
    const WORK: u64 = 1 + size_of::<S::Part>() as u64 / 64;

    /// The bytes of the tables.
    pub(super) fn size(&self) -> usize {
        self.thresholds.size() + self.known_walls.size() + size_of_val(&self.recent_walls[..])
    }

    pub(super) fn set_room(&mut self, room: usize) {
        (self.thresholds.room, self.known_walls.room) = (room / 2, room / 2);
    }

    /// A search on the same tables, for another thread.
    pub(super) fn share(&mut self) -> Self {
        MoveCountSearch {
            thresholds: self.thresholds.share(),
            known_walls: self.known_walls.share(),
            ..MoveCountSearch::new(self.board.clone())
        }
    }

    pub(super) fn new(board: S) -> Self {
        MoveCountSearch {
            board,
            thresholds: SetAssociative::default(),
            known_walls: SetAssociative::default(),
            recent_walls: vec![Default::default()],
            parts: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Whether the owner of `whole + lead` wins by moving first.
    pub(super) fn wins(&mut self, run: &mut Run<'_>, whole: &S::Part, lead: i32) -> Attempt<bool> {
        self.parts.clear();
        self.moves.clear();
        let lead = lead + self.board.split(whole, &mut self.parts);
        self.search(run, 0, lead, true)
    }

    /// Whether the owner of the parts from `start` on wins by moving first. Only the
    /// `expected` answer is looked for in the walls, since they cost a search of their own.
    fn search(
        &mut self,
        run: &mut Run<'_>,
        start: usize,
        lead: i32,
        expected: bool,
    ) -> Attempt<bool> {
        run.examine(Self::WORK)?;
        let end = self.parts.len();
        let whole = self.whole(start);
        let [own, other] = S::most_moves(&whole);
        if lead + own <= 0 || lead >= other.max(1) {
            return Ok(lead + own > 0);
        }
        if self.walls_decide(run, start, lead, expected)? {
            return Ok(expected);
        }
        let key = self.board.canonical(&whole);
        let known = self.thresholds.get(&key).unwrap_or_default();
        if let Some(wins) = known.wins(lead) {
            return Ok(wins);
        }
        // Symmetry seldom outlasts the first move.
        let is_early = self.moves.len() <= 1;
        if is_early && lead <= 0 && own <= other && self.board.is_mirrored(&S::swapped(&whole)) {
            return Ok(false);
        }
        let work = run.work();
        run.values.meter.enter(|| fixed_hash(&(whole, lead)));
        let wins = search_deeper(|| self.try_moves(run, start..end, lead, expected))?;
        self.thresholds
            .insert(key, known.with(lead, wins), run.work() - work);
        run.values.meter.leave(true);
        run.board_size = self.size();
        Ok(wins)
    }

    /// The sum of the parts from `start` on.
    #[inline]
    fn whole(&self, start: usize) -> S::Part {
        (self.parts[start..].iter()).fold(S::Part::default(), |a, b| S::joined(&a, b))
    }

    fn try_moves(
        &mut self,
        run: &mut Run<'_>,
        parts: std::ops::Range<usize>,
        lead: i32,
        mut expected: bool,
    ) -> Attempt<bool> {
        let first = self.moves.len();
        // The best guess nearly always wins if anything does, so the rest are listed later.
        let mut guess = None;
        for limit in [1, usize::MAX] {
            for index in parts.clone() {
                let listed = self.moves.len();
                self.board.moves(&self.parts[index], limit, &mut self.moves);
                self.moves[listed..]
                    .iter_mut()
                    .for_each(|(_, mv)| *mv |= index << 16);
            }
            sort_by_gain(&mut self.moves[first..]);
            if let Some(at) = self.moves[first..]
                .iter()
                .position(|&(_, mv)| Some(mv) == guess)
            {
                self.moves.remove(first + at);
            }
            guess = self.moves.get(first).map(|&(_, mv)| mv);
            let (mut place, listed) = (first, self.moves.len());
            while place < self.moves.len() && place - first < limit {
                let (index, mv) = (self.moves[place].1 >> 16, self.moves[place].1 & 0xffff);
                for other in parts.clone().filter(|&other| other != index) {
                    self.parts.push(S::swapped(&self.parts[other]));
                }
                let left = S::swapped(&self.board.play(&self.parts[index], mv));
                let reply_lead = self.board.split(&left, &mut self.parts) - lead;
                let option = || fixed_hash(&(self.whole(parts.end), reply_lead));
                if limit > 1 && place < listed && run.values.meter.is_busy(option) {
                    self.moves.push(self.moves[place]);
                } else if !self.search(run, parts.end, reply_lead, !expected)? {
                    self.parts.truncate(parts.end);
                    self.moves.truncate(first);
                    return Ok(true);
                }
                self.parts.truncate(parts.end);
                (place, expected) = (place + 1, false);
            }
            self.moves.truncate(first);
        }
        Ok(false)
    }

    /// Whether the walls show that the mover wins or, if that is not `expected`, loses.
    fn walls_decide(
        &mut self,
        run: &mut Run<'_>,
        start: usize,
        lead: i32,
        expected: bool,
    ) -> Attempt<bool> {
        let view = |part: &S::Part| if expected { *part } else { S::swapped(part) };
        let is_small = |part: &S::Part| {
            let [own, other] = S::most_moves(&view(part));
            other <= FEW_MOVES || own * other <= S::SMALL_PRODUCT
        };
        if !self.parts[start..].iter().all(is_small) {
            return Ok(false);
        }
        let mut total = WallLowerBound::default();
        for index in start..self.parts.len() {
            total.add(&self.walls(run, &view(&self.parts[index]))?);
        }
        Ok(if expected {
            total.wins_first(lead)
        } else {
            total.wins_second(-lead)
        })
    }

    /// Lower bounds on the walls of a component, if its owner keeps to the move that looks best.
    #[inline]
    fn walls(&mut self, run: &mut Run<'_>, component: &S::Part) -> Attempt<WallLowerBound> {
        let hash = fixed_hash(component) as usize;
        let (recent, walls) = &self.recent_walls[hash & (self.recent_walls.len() - 1)];
        if recent == component {
            return Ok(*walls);
        }
        let walls = self.find_walls(run, component)?;
        let (len, size) = (self.recent_walls.len(), size_of_val(&self.recent_walls[..]));
        if size < RECENT_SIZE.min(self.known_walls.size() / 16) {
            self.recent_walls.resize(2 * len, Default::default());
        }
        self.recent_walls[hash & (len - 1)] = (*component, walls);
        Ok(walls)
    }

    fn find_walls(&mut self, run: &mut Run<'_>, component: &S::Part) -> Attempt<WallLowerBound> {
        let part = self.board.canonical(component);
        if let Some(walls) = self.known_walls.get(&part) {
            return Ok(walls);
        }
        let work = run.work();
        let mut scaffolds = Scaffolds::NEW;
        for (is_own, limit) in [(true, 1), (false, usize::MAX)] {
            let view = |part: &S::Part| if is_own { *part } else { S::swapped(part) };
            let first = self.moves.len();
            self.board.moves(&view(&part), limit, &mut self.moves);
            for place in first..self.moves.len() {
                let left = view(&self.board.play(&view(&part), self.moves[place].1));
                let point = if is_own { 1 } else { -1 };
                let option = search_deeper(|| self.walls_of_sum(run, &left, point))?;
                match is_own {
                    true => scaffolds.add_own(&option),
                    false => scaffolds.add_other(&option),
                }
            }
            self.moves.truncate(first);
        }
        let (walls, work) = (scaffolds.walls(), run.work() - work);
        self.known_walls.insert(part, walls, work);
        run.board_size = self.size();
        Ok(walls)
    }

    fn walls_of_sum(
        &mut self,
        run: &mut Run<'_>,
        sum: &S::Part,
        score: i32,
    ) -> Attempt<WallLowerBound> {
        run.examine(Self::WORK)?;
        let start = self.parts.len();
        let mut total = WallLowerBound::of_score(score + self.board.split(sum, &mut self.parts));
        for index in start..self.parts.len() {
            let part = self.parts[index];
            total.add(&self.walls(run, &part)?);
        }
        self.parts.truncate(start);
        Ok(total)
    }
}
