//! The followers of a value: the nodes of its canonical form.

use hashbrown::{HashMap, HashSet};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::walk::{all_options, check_places};
use crate::sort::sort_by;
use crate::value::Engine;
use crate::{Budget, Dyadic, Error, Nimber, Result, Value};

/// Nodes between two looks at the budget.
const NODES_PER_CHECK: usize = 256;

/// A set of followers. Integers, nimbers and multiples of up come in ranges, kept by their ends.
#[derive(Default)]
struct Followers {
    listed: HashSet<Value>,
    /// The least integer and the greatest. 0 follows every game.
    integers: [Dyadic; 2],
    /// For a number x, the largest n for which x + `*n` is a follower.
    stars: HashMap<Dyadic, u64>,
    /// The most ups, by number, by sign, and by the star that remains when every up is removed.
    ups: HashMap<(Dyadic, i64, u64), i64>,
}

impl Followers {
    fn of(g: &Value, budget: &Budget) -> Result<Followers> {
        let mut engine = Engine::new(budget);
        let mut followers = Followers::default();
        let mut pending = vec![g.clone()];
        let mut digits = 0;
        while let Some(g) = pending.pop() {
            if let Some((number, ups, star)) = g.to_number_up_star() {
                if !g.is_number() {
                    pending.push(number.clone().into());
                    followers.add_ranges(number, ups, star.get());
                    continue;
                } else if number.is_integer() {
                    let [least, greatest] = followers.integers;
                    followers.integers = [least.min(number.clone()), greatest.max(number)];
                    continue;
                }
                check_places(&number)?;
            }
            if followers.listed.insert(g.clone()) {
                pending.extend(all_options(&g));
                digits += g.heap_size();
                if followers.listed.len() % NODES_PER_CHECK == 1 {
                    let held =
                        (2 * followers.listed.capacity() + pending.capacity()) * size_of::<Value>();
                    budget.check()?;
                    budget.check_memory(engine.between_operations(held + digits))?;
                    check_count(followers.listed.len().into())?;
                }
            }
        }
        Ok(followers)
    }

    fn add_ranges(&mut self, number: Dyadic, ups: i64, star: u64) {
        let last_star = star ^ (ups.unsigned_abs() & 1);
        let most = self
            .ups
            .entry((number.clone(), ups.signum(), last_star))
            .or_default();
        *most = ups.abs().max(*most);
        let largest = self.stars.entry(number).or_insert(1);
        *largest = last_star.max(*largest);
    }

    fn count(&self) -> BigUint {
        let [least, greatest] = &self.integers;
        let stars = self.stars.values().map(|&star| u128::from(star));
        let ups = self.ups.values().map(|ups| u128::from(ups.unsigned_abs()));
        (greatest - least).numerator().magnitude()
            + stars.chain(ups).sum::<u128>()
            + self.listed.len()
            + 1u8
    }

    fn list(self, budget: &Budget) -> Result<Vec<Value>> {
        let count = check_count(self.count())?;
        budget.check_memory(count * 4 * size_of::<Value>())?;
        let mut list: Vec<Value> = self.listed.into_iter().collect();
        let [least, greatest] = self
            .integers
            .map(|integer| integer.to_i64().unwrap_or_default());
        list.extend((least..=greatest).map(Value::from));
        for (number, largest) in self.stars {
            list.extend((1..=largest).map(|star| Value::from(Nimber::new(star)).shifted(&number)));
        }
        for ((number, sign, last_star), most) in self.ups {
            for ups in 1..=most {
                let star = Nimber::new(last_star ^ (ups.unsigned_abs() & 1));
                list.push(Value::number_up_star(number.clone(), sign * ups, star)?);
            }
        }
        budget.check()?;
        sort_by(&mut list, Value::structural_cmp);
        Ok(list)
    }
}

fn check_count(count: BigUint) -> Result<usize> {
    let count = count
        .to_usize()
        .filter(|&count| count <= Value::MAX_FOLLOWERS);
    count.ok_or_else(|| {
        Error::limit(format!(
            "the value has more than {} followers to list",
            Value::MAX_FOLLOWERS
        ))
    })
}

impl Value {
    /// The most followers that are listed one by one.
    pub const MAX_FOLLOWERS: usize = 1 << 22;

    /// Every value that play in the canonical form can reach, this one included, each once and
    /// in the [structural order](Value::structural_cmp).
    ///
    /// # Errors
    /// Past [`Value::MAX_FOLLOWERS`] or [`Value::MAX_UNFOLDED_NUMBER`] binary places.
    pub fn followers(&self) -> Result<Vec<Value>> {
        self.try_followers(&Budget::unlimited())
    }

    /// [`Value::followers`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, and those of [`Value::followers`].
    pub fn try_followers(&self, budget: &Budget) -> Result<Vec<Value>> {
        Followers::of(self, budget)?.list(budget)
    }

    /// The number of [followers](Value::followers). Integers, stars and ups are counted
    /// without being listed.
    ///
    /// ```
    /// use partizan::Value;
    ///
    /// assert_eq!(Value::UP.followers()?, [Value::ZERO, Value::STAR, Value::UP]);
    /// assert_eq!(Value::switch(1_000_000_000, 0).node_count()?, 1_000_000_002u32.into());
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the other followers are past [`Value::MAX_FOLLOWERS`], or one has more than
    /// [`Value::MAX_UNFOLDED_NUMBER`] binary places.
    pub fn node_count(&self) -> Result<BigUint> {
        self.try_node_count(&Budget::unlimited())
    }

    /// [`Value::node_count`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, and those of [`Value::node_count`].
    pub fn try_node_count(&self, budget: &Budget) -> Result<BigUint> {
        Ok(Followers::of(self, budget)?.count())
    }
}
