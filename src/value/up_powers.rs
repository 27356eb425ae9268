//! The powers of up: up, up-second, up-third and so on.

use super::engine::Engine;
use crate::{Budget, Player, Result, Value};

/// The powers in turn. Up-nth is {0 | -(*:(n - 1))}, so no sum is needed.
pub(crate) struct UpPowers {
    /// The ordinal sum *:n, which is star plus the n powers so far.
    starred_sum: Value,
}

impl UpPowers {
    pub(crate) fn new() -> UpPowers {
        UpPowers {
            starred_sum: Value::STAR,
        }
    }

    pub(crate) fn next(&mut self, engine: &mut Engine<'_>) -> Result<Value> {
        let power = reduce(engine, &[Value::ZERO], -&self.starred_sum)?;
        self.advance(engine).map(|()| power)
    }

    fn advance(&mut self, engine: &mut Engine<'_>) -> Result<()> {
        let left = [Value::ZERO, self.starred_sum.clone()];
        self.starred_sum = reduce(engine, &left, Value::ZERO)?;
        Ok(())
    }
}

/// `^<n>`, for `n` from 1.
pub(crate) fn up_power(n: u64, budget: &Budget) -> Result<Value> {
    let (mut engine, mut powers) = (Engine::new(budget), UpPowers::new());
    (1..n).try_for_each(|_| powers.advance(&mut engine))?;
    powers.next(&mut engine)
}

/// `^[n]` = {`^[n-1]` | `*`}, where `^[0]` is 0.
pub(crate) fn up_power_sum(n: u64, budget: &Budget) -> Result<Value> {
    let mut engine = Engine::new(budget);
    (0..n).try_fold(Value::ZERO, |sum, _| {
        reduce(&mut engine, &[sum], Value::STAR)
    })
}

fn reduce(engine: &mut Engine<'_>, left: &[Value], right: Value) -> Result<Value> {
    let mut lists = engine.option_lists();
    lists.side(Player::Left).extend_from_slice(left);
    lists.side(Player::Right).push(right);
    engine.reduce(lists)
}
