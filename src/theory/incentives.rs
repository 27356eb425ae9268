//! Incentives: what a move gains.

use crate::sort::sort_by;
use crate::value::Engine;
use crate::{Budget, Player, Result, Value};

/// The values that no other beats for `player`, each once, in the structural order.
pub(crate) fn keep_best(
    engine: &mut Engine<'_>,
    player: Player,
    mut values: Vec<Value>,
) -> Result<Vec<Value>> {
    sort_by(&mut values, Value::structural_cmp);
    values.dedup();
    let mut best = Vec::new();
    'values: for value in &values {
        for other in values.iter().filter(|other| *other != value) {
            engine.tick()?;
            if engine.prefers(player, other, value)? {
                continue 'values;
            }
        }
        best.push(value.clone());
    }
    Ok(best)
}

impl Value {
    /// The maximal incentives of both players, in the [structural order](Value::structural_cmp).
    /// An incentive is G^L - G or G - G^R.
    ///
    /// ```
    /// use partizan::{Player, Value};
    ///
    /// assert_eq!(Value::UP.incentives_of(Player::Left)?, [Value::DOWN]);
    /// assert_eq!(Value::UP.incentives()?, [Value::UP + Value::STAR]);
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// Past the [limits](Value#limits).
    pub fn incentives(&self) -> Result<Vec<Value>> {
        self.try_incentives(&Budget::unlimited())
    }

    /// [`Value::incentives`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, or past the [limits](Value#limits).
    pub fn try_incentives(&self, budget: &Budget) -> Result<Vec<Value>> {
        let mut incentives = self.try_incentives_of(Player::Left, budget)?;
        incentives.extend(self.try_incentives_of(Player::Right, budget)?);
        keep_best(&mut Engine::new(budget), Player::Left, incentives)
    }

    /// The incentives of `player`: one for each of the [options](Value::options), in their order.
    ///
    /// # Errors
    /// Past the [limits](Value#limits).
    pub fn incentives_of(&self, player: Player) -> Result<Vec<Value>> {
        self.try_incentives_of(player, &Budget::unlimited())
    }

    /// [`Value::incentives_of`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, or past the [limits](Value#limits).
    pub fn try_incentives_of(&self, player: Player, budget: &Budget) -> Result<Vec<Value>> {
        self.check_listable()?;
        self.options(player)
            .map(|option| {
                Ok(option
                    .try_sub(self, budget)?
                    .negated_if(player == Player::Right))
            })
            .collect()
    }
}
