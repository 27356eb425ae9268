//! The ordinal sum, in which a move in the base removes the branch.

use super::walk::Walk;
use crate::{Budget, Dyadic, Error, Nimber, Result, Value};

/// `x`:`y` for `x` other than 0, whose sign expansion is that of `x` followed by that of `y`.
fn of_numbers(x: &Dyadic, y: &Dyadic) -> Result<Dyadic> {
    if x.is_integer() && x.is_negative() == y.is_negative() {
        return Ok(x + y);
    }
    let whole = y.abs().floor();
    let places = whole
        .to_i64()
        .map(i64::unsigned_abs)
        .filter(|&places| places <= Value::MAX_ORDINAL_PLACES);
    let places = places.ok_or_else(|| {
        Error::limit(format!(
            "the ordinal sum would add more than {} binary places",
            Value::MAX_ORDINAL_PLACES
        ))
    })?;
    // Each sign of `y` now moves half as far as the one before.
    let scale = |places| Dyadic::from_parts(1.into(), places);
    let shortfall = (Dyadic::ONE - (y.abs() - whole).half()) * scale(places);
    let distance = (Dyadic::ONE - shortfall) * scale(x.exponent());
    Ok(if y.is_negative() {
        x - distance
    } else {
        x + distance
    })
}

fn closed_form(base: &Value, branch: &Value) -> Result<Option<Value>> {
    if base.is_zero() {
        return Ok(Some(branch.clone()));
    } else if branch.is_zero() {
        return Ok(Some(base.clone()));
    } else if let Some(x) = base.to_number() {
        return Ok(match branch.to_number() {
            Some(y) => Some(of_numbers(&x, &y)?.into()),
            None => branch.is_all_small().then(|| branch.clone().shifted(&x)),
        });
    }
    let (Some((x, 0, m)), Some(n)) = (base.to_number_up_star(), branch.to_nimber()) else {
        return Ok(None);
    };
    match m.get().checked_add(n.get()) {
        Some(sum) => Value::number_up_star(x, 0, Nimber::new(sum)).map(Some),
        None => Err(Error::limit(format!(
            "a nimber may be at most *{}",
            u64::MAX
        ))),
    }
}

fn ordinal_sum(walk: &mut Walk<'_>, base: &Value, branch: &Value) -> Result<Value> {
    if let Some(sum) = closed_form(base, branch)? {
        return Ok(sum);
    }
    base.check_listable()?;
    branch.check_walkable()?;
    walk.visit(branch.clone(), |walk, branch| {
        walk.build(|walk, player, side| {
            for option in branch.unordered_options(player) {
                side.push(ordinal_sum(walk, base, &option)?);
            }
            side.extend(base.unordered_options(player));
            Ok(())
        })
    })
}

impl Value {
    /// The most binary places that the whole part of one number may add to another in an ordinal sum.
    pub const MAX_ORDINAL_PLACES: u64 = 1 << 18;

    /// The ordinal sum G:H = {G^L, G:H^L | G^R, G:H^R}, taken on the canonical form of G.
    ///
    /// ```
    /// use partizan::{Dyadic, Value};
    ///
    /// assert_eq!(Value::from(1).ordinal_sum(-2)?, Dyadic::new(1, 2).into());
    /// assert_eq!(Value::STAR.ordinal_sum(1)?, Value::UP + Value::STAR);
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// Past the [limits](Value#limits), [`Value::MAX_UNFOLDED_NUMBER`] or [`Value::MAX_ORDINAL_PLACES`].
    pub fn ordinal_sum(&self, branch: impl Into<Value>) -> Result<Value> {
        self.try_ordinal_sum(branch, &Budget::unlimited())
    }

    /// [`Value::ordinal_sum`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, and those of [`Value::ordinal_sum`].
    pub fn try_ordinal_sum(&self, branch: impl Into<Value>, budget: &Budget) -> Result<Value> {
        let branch = branch.into();
        ordinal_sum(&mut Walk::new(budget), self, &branch)
    }
}
