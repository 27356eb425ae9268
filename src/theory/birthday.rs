//! The birthday of a value.

use num_bigint::{BigInt, BigUint};

use super::walk::{Translation, Walk, all_options};
use crate::error::within_limits;
use crate::{Budget, Dyadic, Result, Value};

/// b(`g` + n) - n and b(-`g` + n) - n, where b is the birthday and n any large integer.
/// b(`g`) is the larger of the two. Unlike it, they just shift when an integer is added to `g`.
fn shifted_birthdays(walk: &mut Walk<'_, [Dyadic; 2]>, g: &Value) -> Result<[Dyadic; 2]> {
    if let Some((number, ups, star)) = g.to_number_up_star() {
        // Each move that removes an up adds `*`, and the last up still has a nimber as an option.
        let last_star = star.get() ^ (ups.unsigned_abs() & 1);
        let days = u128::from(ups.unsigned_abs())
            + u128::from(last_star.max((ups != 0).into()))
            + u128::from(number.exponent());
        let days = i64::try_from(days).map_or_else(|_| BigInt::from(days).into(), Dyadic::from);
        return Ok([&days + number.ceil(), days - number.floor()]);
    }
    let (shape, offset) = Translation::ByIntegers.split(g);
    let [above, below] = walk.visit(shape, |walk, g| {
        let mut latest = [None, None];
        for option in all_options(g) {
            for (latest, day) in latest.iter_mut().zip(shifted_birthdays(walk, &option)?) {
                *latest = latest.take().max(Some(day));
            }
        }
        Ok(latest.map(|day| day.unwrap_or_default() + Dyadic::ONE))
    })?;
    Ok([above + &offset, below - offset])
}

impl Value {
    /// The day on which this value is born: the height of its canonical form.
    ///
    /// ```
    /// use partizan::Value;
    ///
    /// assert_eq!(Value::UP.birthday(), 2u32.into());
    /// assert_eq!(Value::switch(i64::MAX, 0).birthday().to_string(), "9223372036854775808");
    /// ```
    pub fn birthday(&self) -> BigUint {
        within_limits(self.try_birthday(&Budget::unlimited()))
    }

    /// [`Value::birthday`] within a budget.
    ///
    /// # Errors
    /// If the budget ends.
    pub fn try_birthday(&self, budget: &Budget) -> Result<BigUint> {
        let [above, below] = shifted_birthdays(&mut Walk::new(budget), self)?;
        Ok(above.max(below).numerator().into_parts().1)
    }
}
