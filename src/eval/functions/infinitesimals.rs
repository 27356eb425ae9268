//! Atomic weights, uptimals and reduced forms.

use super::functions;
use crate::eval::call::Call;
use crate::eval::{Arguments, Object};
use crate::theory::Uptimal;
use crate::{Nimber, Result, Value};

functions! {
    /// the atomic weight, where it is defined
    atomic_weight("G") => |call| Ok(call.value(0)?.try_atomic_weight(call.budget)?.into()),

    /// how G compares with a remote star
    compare_remote_star("G") => |call| {
        call.value(0)?.try_cmp_remote_star(call.budget).map(Object::Order)
    },

    /// the companion
    companion("G") => |call| Ok(call.value(0)?.try_companion(call.budget)?.into()),

    /// up-nth, ^<n>
    up_power("n") => |call| Ok(Value::up_power(call.size(0)?)?.into()),

    /// the sum of the first n powers of up, ^[n]
    up_power_sum("n") => |call| Ok(Value::up_power_sum(call.size(0)?)?.into()),

    /// G as a sum of powers of up, or none
    uptimal("G") => |call| {
        let uptimal = call.value(0)?.try_uptimal(call.budget)?;
        Ok(uptimal.map(Box::new).map_or(Object::None, Object::Uptimal))
    },

    /// the first digit times up, plus the second times up-second, and so on
    from_uptimal("digits...") => from_uptimal,

    /// the reduced canonical form
    reduced("G") => |call| Ok(call.value(0)?.try_reduced(call.budget)?.into()),

    /// whether G and H differ by an infinitesimal
    infinitesimally_close("G, H") => |call| {
        call.value(0)?.try_is_infinitesimally_close(&call.value(1)?, call.budget).map(Object::Bool)
    },
}

fn from_uptimal(call: &mut Call<'_>) -> Result<Object> {
    let count = call.count();
    let digit = |index| {
        call.integer(index)?
            .to_i64()
            .ok_or_else(|| call.mismatch(index, "an integer of 64 bits"))
    };
    let digits = (0..count).map(digit).collect::<Result<Vec<i64>>>()?;
    Ok(Uptimal::new(0, digits, Nimber::ZERO)
        .try_value(call.budget)?
        .into())
}
