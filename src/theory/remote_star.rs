//! Remote stars: nimbers too large to occur in a game, which all compare with it alike.

use std::cmp::Ordering;

use super::walk::{Translation, Walk, all_options};
use crate::value::Engine;
use crate::{Budget, Error, Nimber, Result, Value};

/// The stars of the closed forms that play in `g` can reach first, each once, in order.
pub(super) fn stars_in(g: &Value, budget: &Budget) -> Result<Vec<u64>> {
    fn gather(walk: &mut Walk<'_, ()>, g: &Value, stars: &mut Vec<u64>) -> Result<()> {
        walk.visit(Translation::ByNumbers.split(g).0, |walk, g| {
            match g.to_number_up_star() {
                Some((_, _, star)) => {
                    stars.push(star.get());
                    Ok(())
                }
                None => all_options(g).try_for_each(|option| gather(walk, &option, stars)),
            }
        })
    }
    let mut stars = Vec::new();
    gather(&mut Walk::new(budget), g, &mut stars)?;
    stars.sort_unstable();
    stars.dedup();
    Ok(stars)
}

/// A nimber that is remote for `g` and for all its followers.
pub(super) fn remote_star(g: &Value, budget: &Budget) -> Result<Value> {
    // A move that removes an up flips the last bit of the star.
    let largest = stars_in(g, budget)?.last().map_or(1, |star| star | 1);
    let remote = largest.checked_add(1).ok_or_else(|| {
        Error::limit(format!(
            "a remote star for this value is past the limit of *{}",
            u64::MAX
        ))
    })?;
    Ok(Nimber::new(remote).into())
}

/// How `g` compares with `remote`, a star that is remote for it.
pub(super) fn compare(
    engine: &mut Engine<'_>,
    g: &Value,
    remote: &Value,
) -> Result<Option<Ordering>> {
    Ok(if engine.le(remote, g)? {
        Some(Ordering::Greater)
    } else {
        engine.le(g, remote)?.then_some(Ordering::Less)
    })
}

impl Value {
    /// How this value compares with every large enough nimber: `None` if it is confused with them.
    ///
    /// ```
    /// use partizan::Value;
    /// use std::cmp::Ordering;
    ///
    /// assert_eq!(Value::UP.cmp_remote_star()?, Some(Ordering::Greater));
    /// assert_eq!(Value::tiny(2).cmp_remote_star()?, None);
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the value holds one of the two largest nimbers, so that none is remote.
    pub fn cmp_remote_star(&self) -> Result<Option<Ordering>> {
        self.try_cmp_remote_star(&Budget::unlimited())
    }

    /// [`Value::cmp_remote_star`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, and that of [`Value::cmp_remote_star`].
    pub fn try_cmp_remote_star(&self, budget: &Budget) -> Result<Option<Ordering>> {
        if let Some((number, ups, _)) = self.to_number_up_star() {
            return Ok(Some(number.cmp(&0.into()).then(ups.cmp(&0))).filter(|order| order.is_ne()));
        }
        let remote = remote_star(self, budget)?;
        compare(&mut Engine::new(budget), self, &remote)
    }
}
