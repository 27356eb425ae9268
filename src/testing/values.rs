//! Generators of values.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::Union;

use crate::error::within_limits;
use crate::value::KINDS;
use crate::{Dyadic, Kind, Nimber, Value};

/// The values made on each day, and how many of the latest ones options are drawn from.
const PER_DAY: usize = 4;
const RECENT: usize = 10;

/// Values born on or before `day`. They shrink toward fewer days and fewer options.
///
/// ```
/// use partizan::Value;
/// use partizan::testing::values_born_by;
/// use proptest::prelude::*;
///
/// proptest!(|(g in values_born_by(4), h in values_born_by(4))| {
///     prop_assert_eq!(&g + &h - &h, g);
/// });
/// ```
pub fn values_born_by(day: usize) -> impl Strategy<Value = Value> {
    born_by(day, false)
}

/// [All-small](Value::is_all_small) values born on or before `day`.
pub fn all_small_values_born_by(day: usize) -> impl Strategy<Value = Value> {
    born_by(day, true)
}

/// Each day's values take their options from earlier days, so the work is linear in `day`.
fn born_by(day: usize, all_small: bool) -> impl Strategy<Value = Value> {
    let side = || prop_oneof![1 => vec(any::<Index>(), usize::from(all_small)..=1), 4 => vec(any::<Index>(), 1..=3)];
    let days = prop_oneof![1 => 0..=day, 3 => Just(day)];
    (days, vec(vec((side(), side()), PER_DAY), day)).prop_map(|(days, plans)| {
        let mut born = vec![Value::ZERO];
        for plan in &plans[..days] {
            let recent = born[born.len().saturating_sub(RECENT)..].to_vec();
            let pick = |side: &[Index]| {
                side.iter()
                    .map(|index| index.get(&recent).clone())
                    .collect::<Vec<_>>()
            };
            born.extend(
                plan.iter()
                    .map(|(left, right)| Value::new(pick(left), pick(right))),
            );
        }
        born.pop().unwrap_or_default()
    })
}

/// Values whose [`kind`](Value::kind) is this one.
pub fn values_of_kind(kind: Kind) -> BoxedStrategy<Value> {
    let number =
        || (-64..=64i64, 0..=4u32).prop_map(|(units, bits)| Value::from(Dyadic::new(units, bits)));
    let positive =
        || (1..=64i64, 0..=4u32).prop_map(|(units, bits)| Value::from(Dyadic::new(units, bits)));
    let up_star = || {
        (-8..=8i64, 0..8u64)
            .prop_map(|(ups, star)| within_limits(Value::number_up_star(0, ups, Nimber::new(star))))
    };
    let tiny =
        || (positive(), all_small_values_born_by(2)).prop_map(|(x, small)| Value::tiny(x + small));
    let candidates = match kind {
        Kind::Integer => (-1000..=1000i64).prop_map(Value::from).boxed(),
        Kind::Number => (-64..64i64, 1..=6u32)
            .prop_map(|(half, bits)| Dyadic::new(2 * half + 1, bits).into())
            .boxed(),
        Kind::Nimber => (1..32u64).prop_map(|n| Nimber::new(n).into()).boxed(),
        Kind::NumberUpStar => (number(), up_star())
            .prop_map(|(x, small)| x + small)
            .boxed(),
        Kind::Switch => (number(), positive())
            .prop_map(|(x, gap)| Value::switch(&x + gap, x))
            .boxed(),
        Kind::Tiny => tiny().boxed(),
        Kind::Miny => tiny().prop_map(|tiny| -tiny).boxed(),
        Kind::AllSmall => (up_star(), up_star(), all_small_values_born_by(3))
            .prop_map(|(a, b, c)| Value::new([a], [b]) + c)
            .boxed(),
        Kind::Infinitesimal => (tiny(), any::<bool>(), all_small_values_born_by(3))
            .prop_map(|(tiny, negated, small)| tiny.negated_if(negated) + small)
            .boxed(),
        Kind::Tepid => (
            number(),
            prop_oneof![
                values_of_kind(Kind::AllSmall),
                values_of_kind(Kind::Infinitesimal)
            ],
        )
            .prop_map(|(x, small)| x + small)
            .boxed(),
        Kind::Hot => (values_born_by(3), positive(), values_born_by(3))
            .prop_map(|(left, gap, right)| Value::switch(left + gap, right))
            .boxed(),
    };
    candidates
        .prop_filter("a value of another kind", move |value| value.kind() == kind)
        .boxed()
}

impl Arbitrary for Value {
    type Parameters = ();
    type Strategy = BoxedStrategy<Value>;

    /// Values born by day 4, and some of each kind.
    fn arbitrary_with((): ()) -> BoxedStrategy<Value> {
        prop_oneof![
            values_born_by(4),
            Union::new(KINDS.map(|(kind, _)| values_of_kind(kind)))
        ]
        .boxed()
    }
}
