//! Heating and overheating: a reward for every move.

use super::multiple::multiple;
use super::walk::{Translation, Walk};
use crate::{Budget, Result, Value};

fn heat(walk: &mut Walk<'_>, g: &Value, t: &Value, translation: Translation) -> Result<Value> {
    if g.is_number() {
        return Ok(g.clone());
    }
    walk.map_options(g, translation, |walk, player, option| {
        let heated = heat(walk, option, t, translation)?;
        walk.credit(player, &heated, t)
    })
}

/// Maps an integer n to n times `unit`. In any other game, each option appears once with each of `rewards`.
pub(super) fn overheat(
    walk: &mut Walk<'_>,
    g: &Value,
    unit: &Value,
    rewards: &[Value],
) -> Result<Value> {
    walk.visit(g.clone(), |walk, g| {
        if g.is_integer() {
            return multiple(&mut walk.engine, &g.left_stop(), unit, walk.budget);
        }
        g.check_walkable()?;
        walk.build(|walk, player, side| {
            for option in g.unordered_options(player) {
                let heated = overheat(walk, &option, unit, rewards)?;
                for reward in rewards {
                    side.push(walk.credit(player, &heated, reward)?);
                }
            }
            Ok(())
        })
    })
}

impl Value {
    /// This value heated by any game `t`: a number stays, and any other game becomes
    /// {G^L heated + t | G^R heated - t}.
    ///
    /// ```
    /// use partizan::Value;
    ///
    /// assert_eq!(Value::STAR.heat(2)?, Value::switch(2, -2));
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// Past the [limits](Value#limits).
    pub fn heat(&self, t: impl Into<Value>) -> Result<Value> {
        self.try_heat(t, &Budget::unlimited())
    }

    /// [`Value::heat`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, or past the [limits](Value#limits).
    pub fn try_heat(&self, t: impl Into<Value>, budget: &Budget) -> Result<Value> {
        let t = t.into();
        if t.is_zero() {
            return Ok(self.clone());
        }
        // Where the stops can cross, the simplicity rule picks a number, and that does not translate.
        let may_cross = t.is_hot() || t.left_stop().is_negative();
        let translation = if may_cross {
            Translation::None
        } else {
            Translation::ByNumbers
        };
        heat(&mut Walk::new(budget), self, &t, translation)
    }

    /// This value overheated from `s` to `t`: an integer n becomes n copies of `s`, and any
    /// other game {G^L overheated + t | G^R overheated - t}.
    ///
    /// ```
    /// use partizan::{Dyadic, Value};
    ///
    /// let half = Value::from(Dyadic::new(1, 1));
    /// assert_eq!(half.overheat(1, 2)?, Value::switch(2, -1));
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// Past the [limits](Value#limits) or [`Value::MAX_UNFOLDED_NUMBER`].
    pub fn overheat(&self, s: impl Into<Value>, t: impl Into<Value>) -> Result<Value> {
        self.try_overheat(s, t, &Budget::unlimited())
    }

    /// [`Value::overheat`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, and those of [`Value::overheat`].
    pub fn try_overheat(
        &self,
        s: impl Into<Value>,
        t: impl Into<Value>,
        budget: &Budget,
    ) -> Result<Value> {
        let (s, t) = (s.into(), t.into());
        overheat(&mut Walk::new(budget), self, &s, &[t])
    }
}
