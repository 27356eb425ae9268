//! Integer multiples, by doubling. A huge multiple that reaches no closed form is refused early.

use num_bigint::BigUint;

use crate::value::Engine;
use crate::{Budget, Dyadic, Error, Result, Value};

/// A huge multiple is given up when a doubling has more followers than this and no closed form.
const MAX_DOUBLED_NODES: u32 = 256;

/// A huge multiple is given up when this many doublings reach no closed form.
const MAX_DOUBLINGS: u64 = 5;

/// The sum of `count` copies of `g`, for an integer `count`.
pub(super) fn multiple(
    engine: &mut Engine<'_>,
    count: &Dyadic,
    g: &Value,
    budget: &Budget,
) -> Result<Value> {
    let huge = count.abs() > Dyadic::from(Value::MAX_UNFOLDED_NUMBER as i64);
    let mut power = g.clone().negated_if(count.is_negative());
    let count = count.abs().numerator();
    let mut sum = Value::ZERO;
    for bit in 0..count.bits() {
        if bit > 0 {
            power = engine.add(&power, &power)?;
        }
        if power.is_number_up_star() {
            return engine.add(&sum, &power.try_mul(count >> bit, budget)?);
        }
        if huge
            && (bit == MAX_DOUBLINGS
                || power.try_node_count(budget)? > BigUint::from(MAX_DOUBLED_NODES))
        {
            return Err(Error::limit(format!(
                "the result needs many copies of a game whose multiples have no closed form, and the limit for that is {}",
                Value::MAX_UNFOLDED_NUMBER
            )));
        }
        if count.bit(bit) {
            sum = engine.add(&sum, &power)?;
        }
    }
    Ok(sum)
}
