//! What values say about play in a position.

use hashbrown::HashSet;

use super::ValueSolver;
use crate::theory::{Thermographs, keep_best};
use crate::value::Engine;
use crate::{Dyadic, NormalPlay, Player, Result, Value};

/// Moves between two looks at the memory that their list holds.
const MOVES_PER_CHECK: usize = 1024;

impl ValueSolver {
    /// The moves that `player` may need when this position is part of a sum, in the order of
    /// [`Game::moves`](crate::Game::moves).
    ///
    /// A move is sensible if no other is strictly better, and it is at least as good as some
    /// option of the canonical form. So a position of value 0 has none.
    ///
    /// ```
    /// use partizan::{Player, games::Domineering, solve::ValueSolver};
    ///
    /// // In a column of four cells, Left plays at an end, not in the middle.
    /// let column = Domineering::rectangle(4, 1)?;
    /// assert_eq!(ValueSolver::new().sensible_moves(&column, Player::Left)?.len(), 2);
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`ValueSolver::value`], and if the value is a nimber past [`Value::MAX_UNFOLDED_STAR`].
    pub fn sensible_moves<G: NormalPlay>(
        &mut self,
        game: &G,
        player: Player,
    ) -> Result<Vec<G::Move>> {
        let budget = self.budget().clone();
        let mut search = self.search().lazy();
        let value = search.value(game)?;
        value.check_listable()?;
        if value.option_count(player) == 0 {
            return Ok(Vec::new());
        }
        let mut moves = Vec::new();
        for mv in game.moves(player) {
            moves.push((search.value(&game.play(player, &mv))?, mv));
            if moves.len().is_multiple_of(MOVES_PER_CHECK) {
                budget.check_memory(2 * moves.capacity() * size_of::<(Value, G::Move)>())?;
            }
        }
        drop(search);
        let mut engine = Engine::new(&budget);
        let mut needed = Vec::new();
        for option in moves
            .iter()
            .map(|(option, _)| option)
            .collect::<HashSet<_>>()
        {
            for canonical in value.unordered_options(player) {
                engine.tick()?;
                if engine.prefers(player, option, &canonical)? {
                    needed.push(option.clone());
                    break;
                }
            }
        }
        let sensible: HashSet<Value> = keep_best(&mut engine, player, needed)?
            .into_iter()
            .collect();
        Ok(moves
            .into_iter()
            .filter(|(option, _)| sensible.contains(option))
            .map(|(_, mv)| mv)
            .collect())
    }

    /// The index of the hottest of the components of a sum, and its temperature. Of equally hot
    /// ones it is the first, and `None` if there are no components.
    ///
    /// Components of different rulesets go in as [`AnyGame`](super::AnyGame)s.
    ///
    /// ```
    /// use partizan::{games::Domineering, solve::ValueSolver};
    ///
    /// let sum = [Domineering::rectangle(1, 4)?, Domineering::rectangle(2, 2)?];
    /// assert_eq!(ValueSolver::new().hottest_component(&sum)?, Some((1, 1.into())));
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`ValueSolver::value`].
    pub fn hottest_component<'a, G: NormalPlay>(
        &mut self,
        components: impl IntoIterator<Item = &'a G>,
    ) -> Result<Option<(usize, Dyadic)>> {
        let mut thermographs = Thermographs::default();
        let mut hottest: Option<(usize, Dyadic)> = None;
        for (index, component) in components.into_iter().enumerate() {
            let temperature = thermographs.temperature(&self.value(component)?, self.budget())?;
            if hottest
                .as_ref()
                .is_none_or(|(_, highest)| temperature > *highest)
            {
                hottest = Some((index, temperature));
            }
        }
        Ok(hottest)
    }
}
