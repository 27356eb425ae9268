//! The values that are born by a given day.

use hashbrown::HashSet;

use crate::sort::sort_by;
use crate::{Budget, Error, Result, Value};

/// A family of values that can be listed by birthday.
///
/// ```
/// use partizan::theory::Family;
///
/// assert_eq!(Family::All.born_by_day(2)?.len(), 22);
/// assert_eq!(Family::AllSmall.born_by_day(3)?.len(), 67);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Every value.
    All,
    /// The [all-small](Value::is_all_small) values.
    AllSmall,
    /// The values that are their own [reduced canonical form](Value::reduced).
    Reduced,
}

impl Family {
    /// The last day that can be listed.
    pub const MAX_DAY: usize = 3;

    /// The members born on or before `day`, in the [structural order](Value::structural_cmp).
    ///
    /// # Errors
    /// Past [`Family::MAX_DAY`].
    pub fn born_by_day(self, day: usize) -> Result<Vec<Value>> {
        self.try_born_by_day(day, &Budget::unlimited())
    }

    /// [`Family::born_by_day`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, or past [`Family::MAX_DAY`].
    pub fn try_born_by_day(self, day: usize, budget: &Budget) -> Result<Vec<Value>> {
        if day > Family::MAX_DAY {
            return Err(Error::limit(format!(
                "values can be listed up to day {}",
                Family::MAX_DAY
            )));
        }
        (0..day).try_fold(vec![Value::ZERO], |born, _| self.next_day(&born, budget))
    }

    /// The options of a member are earlier members, and those of one player are an antichain.
    fn next_day(self, born: &[Value], budget: &Budget) -> Result<Vec<Value>> {
        let sides = antichains(born);
        let mut values = HashSet::new();
        for left in &sides {
            budget.check()?;
            for right in &sides {
                values.insert(Value::try_new(
                    left.iter().cloned(),
                    right.iter().cloned(),
                    budget,
                )?);
            }
        }
        let mut members = Vec::new();
        for value in values {
            let belongs = match self {
                Family::All => true,
                Family::AllSmall => value.is_all_small(),
                Family::Reduced => value.try_reduced(budget)? == value,
            };
            members.extend(belongs.then_some(value));
        }
        sort_by(&mut members, Value::structural_cmp);
        Ok(members)
    }
}

/// The subsets whose members are all confused with each other.
fn antichains(values: &[Value]) -> Vec<Vec<Value>> {
    let mut antichains: Vec<Vec<Value>> = vec![Vec::new()];
    for value in values {
        for index in 0..antichains.len() {
            if antichains[index]
                .iter()
                .all(|member| member.is_confused_with(value))
            {
                antichains.push([&antichains[index], std::slice::from_ref(value)].concat());
            }
        }
    }
    antichains
}
