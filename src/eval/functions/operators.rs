//! Sums and products other than `+`.

use super::{BuiltIn, forms};
use crate::eval::call::Call;
use crate::eval::{Arguments, Object};
use crate::{Nimber, Result, Value};

pub(super) const FUNCTIONS: &[BuiltIn] = &[
    BuiltIn {
        name: "multiple",
        parameters: &["G, n"],
        help: "the sum of n copies of G",
        run: |call| {
            let copies = call.integer(1)?.numerator();
            Ok(call.value(0)?.try_mul(copies, call.budget)?.into())
        },
    },
    BuiltIn {
        name: "ordinal_sum",
        parameters: &["G, H"],
        help: "the ordinal sum G:H; a position or a form G keeps all its options",
        run: |call| forms::ordinal_sum(call).map(Object::Value),
    },
    BuiltIn {
        name: "norton_product",
        parameters: &["G, unit"],
        help: "the Norton product",
        run: |call| {
            Ok(call
                .value(0)?
                .try_norton_product(call.value(1)?, call.budget)?
                .into())
        },
    },
    BuiltIn {
        name: "conway_product",
        parameters: &["G, H"],
        help: "the Conway product; a form keeps all its options, and anything else is made canonical",
        run: |call| forms::conway_product(call).map(Object::Value),
    },
    BuiltIn {
        name: "nim_product",
        parameters: &["a, b"],
        help: "the product of two nimbers, each written *n or n",
        run: |call| Ok(Value::from(nimber(call, 0)? * nimber(call, 1)?).into()),
    },
];

fn nimber(call: &mut Call<'_>, index: usize) -> Result<Nimber> {
    let value = call.value(index)?;
    match value.to_nimber() {
        Some(nimber) => Ok(nimber),
        None if value.is_integer() => call.whole(index).map(Nimber::new),
        None => Err(call.mismatch(index, "a nimber")),
    }
}
