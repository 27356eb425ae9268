//! Atomic weights, uptimals and reduced forms.

use super::BuiltIn;
use crate::eval::call::Call;
use crate::eval::{Arguments, Object};
use crate::theory::Uptimal;
use crate::{Nimber, Result, Value};

pub(super) const FUNCTIONS: &[BuiltIn] = &[
    BuiltIn {
        name: "atomic_weight",
        parameters: &["G"],
        help: "the atomic weight, where it is defined",
        run: |call| Ok(call.value(0)?.try_atomic_weight(call.budget)?.into()),
    },
    BuiltIn {
        name: "compare_remote_star",
        parameters: &["G"],
        help: "how G compares with a remote star",
        run: |call| {
            call.value(0)?
                .try_cmp_remote_star(call.budget)
                .map(Object::Order)
        },
    },
    BuiltIn {
        name: "companion",
        parameters: &["G"],
        help: "the companion",
        run: |call| Ok(call.value(0)?.try_companion(call.budget)?.into()),
    },
    BuiltIn {
        name: "up_power",
        parameters: &["n"],
        help: "up-nth, ^<n>",
        run: |call| Ok(Value::up_power(call.size(0)?)?.into()),
    },
    BuiltIn {
        name: "up_power_sum",
        parameters: &["n"],
        help: "the sum of the first n powers of up, ^[n]",
        run: |call| Ok(Value::up_power_sum(call.size(0)?)?.into()),
    },
    BuiltIn {
        name: "uptimal",
        parameters: &["G"],
        help: "G as a sum of powers of up, or none",
        run: |call| {
            let uptimal = call.value(0)?.try_uptimal(call.budget)?;
            Ok(uptimal.map(Box::new).map_or(Object::None, Object::Uptimal))
        },
    },
    BuiltIn {
        name: "from_uptimal",
        parameters: &["digits..."],
        help: "the first digit times up, plus the second times up-second, and so on",
        run: from_uptimal,
    },
    BuiltIn {
        name: "reduced",
        parameters: &["G"],
        help: "the reduced canonical form",
        run: |call| Ok(call.value(0)?.try_reduced(call.budget)?.into()),
    },
    BuiltIn {
        name: "infinitesimally_close",
        parameters: &["G, H"],
        help: "whether G and H differ by an infinitesimal",
        run: |call| {
            call.value(0)?
                .try_is_infinitesimally_close(&call.value(1)?, call.budget)
                .map(Object::Bool)
        },
    },
];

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
