//! The value of a position from a few of its options.
//!
//! Let K be the value that some of the options give. By the gift horse principle, the position
//! still equals K if no other Left option is at least K, and no other Right option is at most K.
//! Each of those is a question of who wins, which takes far less search than a value. An option that
//! fails the test is solved, and gives a new K.

mod comparison;
mod knowledge;
mod options;

use std::collections::VecDeque;

pub(super) use knowledge::Comparisons;
use options::Listed;
pub(super) use options::is_lazy;

use super::ValueSearch;
use crate::search::{Attempt, Line, Position};
use crate::{Player, Result, Value};

impl ValueSearch<'_> {
    #[inline(never)]
    pub(super) fn lazy_value(
        &mut self,
        part: &Position,
        line: Line<'_, Position>,
    ) -> Attempt<Value> {
        let mark = self.mark();
        let mut sides = [
            self.list(part, Player::Left)?,
            self.list(part, Player::Right)?,
        ];
        for best in sides.iter_mut().filter_map(|side| side.first_mut()) {
            self.solve_option(best, line)?;
        }
        let mut guess = self.reduce_solved(&sides)?;
        // The players take turns, so that the best options of both are met early.
        let (mut untested, mut gift_horses) = (VecDeque::new(), Vec::new());
        for index in 1..sides[0].len().max(sides[1].len()) {
            for player in Player::BOTH {
                if sides[player.index()]
                    .get(index)
                    .is_some_and(|it| !it.is_solved())
                {
                    untested.push_back((player, index, true));
                }
            }
        }
        while let Some((player, index, may_wait)) = untested.pop_front() {
            let option = &mut sides[player.index()][index];
            match self.test(option, player, &guess, may_wait, line)? {
                None => untested.push_back((player, index, false)),
                Some(false) if !option.is_solved() => gift_horses.push((player, index, true)),
                Some(_) => {
                    self.solve_option(option, line)?;
                    let value = self.reduce_solved(&sides)?;
                    if value != guess {
                        guess = value;
                        untested.extend(gift_horses.drain(..));
                    }
                }
            }
        }
        self.return_to(mark);
        self.count_arithmetic();
        Ok(guess)
    }

    /// The value that the solved options give.
    fn reduce_solved(&mut self, sides: &[Vec<Listed>; 2]) -> Result<Value> {
        let mut lists = self.engine.option_lists();
        for player in Player::BOTH {
            for option in sides[player.index()].iter().filter(|it| it.is_solved()) {
                lists.side(player).push(option.known.clone());
            }
        }
        self.engine.reduce(lists)
    }
}
