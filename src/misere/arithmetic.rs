//! Sums, differences and parts.

use std::ops::Add;

use hashbrown::{HashMap, HashSet};

use super::MisereValue;
use super::store::Ticker;
use crate::error::within_limits;
use crate::ops_macro::{forward_binary_op, sum_by_addition};
use crate::sort::sort_by;
use crate::stack::deeper;
use crate::{Budget, Result};

impl MisereValue {
    /// The sum within a budget.
    ///
    /// # Errors
    /// If the budget ends, or past the [limit](MisereValue#limits).
    pub fn try_add(&self, other: &MisereValue, budget: &Budget) -> Result<MisereValue> {
        Arithmetic::new(budget).sum(self, other)
    }

    /// The X with X + `other` = `self`, if there is one. There is never more than one.
    ///
    /// # Errors
    /// As [`try_add`](MisereValue::try_add).
    pub fn difference(&self, other: &MisereValue, budget: &Budget) -> Result<Option<MisereValue>> {
        Arithmetic::new(budget).difference(self, other)
    }

    /// The [even](MisereValue::is_even) X for which this game is X + Y, the oldest first. It leaves out
    /// 0 and the even one of G and G + `*`, so a prime has none.
    ///
    /// # Errors
    /// As [`try_add`](MisereValue::try_add).
    pub fn parts(&self, budget: &Budget) -> Result<Vec<MisereValue>> {
        let mut parts = Arithmetic::new(budget).parts(&self.even_part())?;
        parts.retain(|part| *part != MisereValue::ZERO && *part != self.even_part());
        Ok(parts)
    }
}

/// Results are kept for even games only: `*` + `*` is 0.
pub(super) struct Arithmetic<'a> {
    ticker: Ticker<'a>,
    sums: HashMap<[MisereValue; 2], MisereValue>,
    differences: HashMap<[MisereValue; 2], Option<MisereValue>>,
    parts: HashMap<MisereValue, Vec<MisereValue>>,
}

impl<'a> Arithmetic<'a> {
    pub(super) fn new(budget: &'a Budget) -> Arithmetic<'a> {
        Arithmetic {
            ticker: Ticker::new(budget),
            sums: HashMap::new(),
            differences: HashMap::new(),
            parts: HashMap::new(),
        }
    }

    fn tick(&mut self) -> Result<()> {
        let held = self.sums.allocation_size() + self.differences.allocation_size();
        self.ticker.tick(1, held)
    }

    pub(super) fn sum(&mut self, g: &MisereValue, h: &MisereValue) -> Result<MisereValue> {
        self.tick()?;
        let (is_odd, mut pair) = (g.is_even() != h.is_even(), [g.even_part(), h.even_part()]);
        if pair[0].rank() > pair[1].rank() {
            pair.reverse();
        }
        let known = (pair[0] == MisereValue::ZERO).then_some(&pair[1]);
        if let Some(sum) = known.or_else(|| self.sums.get(&pair)) {
            return Ok(sum.clone().plus_star_if(is_odd));
        }
        let mut options = Vec::new();
        for [moved, other] in [[&pair[1], &pair[0]], [&pair[0], &pair[1]]] {
            for option in moved.unfold()? {
                options.push(deeper(|| self.sum(&option, other))?);
            }
        }
        let sum = MisereValue::reduce(options)?;
        self.sums.insert(pair, sum.clone());
        Ok(sum.plus_star_if(is_odd))
    }

    /// By the difference lemma, G - H is some G' - H', or has all the G' - H and G - H' as options.
    pub(super) fn difference(
        &mut self,
        g: &MisereValue,
        h: &MisereValue,
    ) -> Result<Option<MisereValue>> {
        self.tick()?;
        let (is_odd, pair) = (g.is_even() != h.is_even(), [g.even_part(), h.even_part()]);
        let [g, h] = &pair;
        let found = match self.differences.get(&pair) {
            Some(known) => known.clone(),
            None if *h == MisereValue::ZERO => Some(g.clone()),
            None if g == h => Some(MisereValue::ZERO),
            None => {
                let found = deeper(|| self.find_difference(g, h))?;
                self.differences.insert(pair, found.clone());
                found
            }
        };
        Ok(found.map(|difference| difference.plus_star_if(is_odd)))
    }

    fn find_difference(&mut self, g: &MisereValue, h: &MisereValue) -> Result<Option<MisereValue>> {
        let nim_value = g.nim_value() + h.nim_value();
        for g_option in g.unfold()? {
            for h_option in h.unfold()? {
                if g_option.nim_value() + h_option.nim_value() == nim_value
                    && let Some(x) = self.difference(&g_option, &h_option)?
                    && self.sum(&x, h)? == *g
                {
                    return Ok(Some(x));
                }
            }
        }
        let in_g = g.unfold()?.map(|option| [option, h.clone()]);
        let mut options = Vec::new();
        for [g, h] in in_g.chain(h.unfold()?.map(|option| [g.clone(), option])) {
            let Some(option) = self.difference(&g, &h)? else {
                return Ok(None);
            };
            options.push(option);
        }
        let x = MisereValue::reduce(options)?;
        Ok((self.sum(&x, h)? == *g).then_some(x))
    }

    /// All the even parts. If G is X + Y and not 0, then X or Y is a part of an option of G.
    fn parts(&mut self, g: &MisereValue) -> Result<Vec<MisereValue>> {
        if let Some(known) = self.parts.get(g) {
            return Ok(known.clone());
        }
        let mut candidates = HashSet::<_>::from([MisereValue::ZERO]);
        for option in g.unfold()? {
            candidates.extend(deeper(|| self.parts(&option.even_part()))?);
        }
        let mut parts = Vec::new();
        for part in candidates {
            if let Some(rest) = self.difference(g, &part)? {
                parts.extend([part, rest.even_part()]);
            }
        }
        sort_by(&mut parts, |a, b| a.rank().cmp(&b.rank()));
        parts.dedup();
        self.parts.insert(g.clone(), parts.clone());
        Ok(parts)
    }
}

impl Add for &MisereValue {
    type Output = MisereValue;

    #[track_caller]
    fn add(self, other: &MisereValue) -> MisereValue {
        within_limits(self.try_add(other, &Budget::unlimited()))
    }
}

forward_binary_op!(MisereValue, Add, add, AddAssign, add_assign);
sum_by_addition!(MisereValue);
