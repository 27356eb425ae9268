//! Uptimals: sums of the powers of up, each of which is infinitesimal beside the one before.

use std::cmp::Ordering;
use std::fmt;

use num_traits::ToPrimitive;

use super::multiple::multiple;
use super::remote_star::stars_in;
use super::walk::Translation;
use crate::value::{Engine, UpPowers, up_power, up_power_sum};
use crate::{Budget, Dyadic, Error, Nimber, Result, Value};

/// A number, plus a nimber, plus a multiple of each power of up.
///
/// It is written as its digits after `0.`, with a negative digit or one above 9 in brackets.
///
/// ```
/// use partizan::{Nimber, Value, theory::Uptimal};
///
/// let g = Value::UP * 2 - Value::up_power(3)? + Value::STAR;
/// let uptimal = g.uptimal()?.unwrap();
/// assert_eq!(uptimal, Uptimal::new(0, [2, 0, -1], Nimber::new(1)));
/// assert_eq!(uptimal.to_string(), "0.20(-1)*");
/// assert_eq!(uptimal.value()?, g);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Uptimal {
    number: Dyadic,
    digits: Vec<i64>,
    star: Nimber,
}

impl Uptimal {
    /// The highest power of up.
    pub const MAX_POWER: usize = 1 << 12;

    /// `number`, plus the first digit times up, the second times up-second and so on, plus `star`.
    pub fn new(
        number: impl Into<Dyadic>,
        digits: impl IntoIterator<Item = i64>,
        star: Nimber,
    ) -> Uptimal {
        let mut digits: Vec<i64> = digits.into_iter().collect();
        digits.truncate(
            digits
                .iter()
                .rposition(|&digit| digit != 0)
                .map_or(0, |last| last + 1),
        );
        Uptimal {
            number: number.into(),
            digits,
            star,
        }
    }

    /// The number.
    pub fn number(&self) -> Dyadic {
        self.number.clone()
    }

    /// The multiples of up, up-second and so on. The last is not 0.
    pub fn digits(&self) -> &[i64] {
        &self.digits
    }

    /// The nimber.
    pub fn star(&self) -> Nimber {
        self.star
    }

    /// The canonical form of the sum.
    ///
    /// # Errors
    /// Past the [limits](Value#limits), [`Uptimal::MAX_POWER`] or [`Value::MAX_UNFOLDED_NUMBER`].
    pub fn value(&self) -> Result<Value> {
        self.try_value(&Budget::unlimited())
    }

    /// [`Uptimal::value`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, and those of [`Uptimal::value`].
    pub fn try_value(&self, budget: &Budget) -> Result<Value> {
        check_power(self.digits.len())?;
        let (mut engine, mut powers) = (Engine::new(budget), UpPowers::new());
        let mut sum = Value::from(self.star).shifted(&self.number);
        for &digit in &self.digits {
            let power = powers.next(&mut engine)?;
            let term = multiple(&mut engine, &digit.into(), &power, budget)?;
            sum = engine.add(&sum, &term)?;
        }
        Ok(sum)
    }
}

impl fmt::Display for Uptimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.number.is_zero() {
            write!(f, "{} + ", self.number)?;
        }
        f.write_str(if self.digits.is_empty() { "0.0" } else { "0." })?;
        for digit in &self.digits {
            match digit {
                0..=9 => write!(f, "{digit}")?,
                _ => write!(f, "({digit})")?,
            }
        }
        if self.star == Nimber::ZERO {
            Ok(())
        } else {
            write!(f, "{}", self.star)
        }
    }
}

fn check_power(n: usize) -> Result<()> {
    if n > Uptimal::MAX_POWER {
        return Err(Error::limit(format!(
            "a power of up may be at most {}",
            Uptimal::MAX_POWER
        )));
    }
    Ok(())
}

/// Subtracts from `rest`, which is positive, the nearest multiple of `power`, and gives that digit.
/// `None` means that `rest` is not an uptimal that starts at this power with a digit up to `most`.
fn take_digit(
    engine: &mut Engine<'_>,
    rest: &mut Value,
    power: &Value,
    most: usize,
) -> Result<Option<i64>> {
    for digit in 0..=most {
        if engine.le(power, rest)? {
            *rest = engine.add(rest, &-power)?;
        } else if engine.le(rest, power)? {
            let shortfall = engine.add(power, &-&*rest)?;
            if engine.le(rest, &shortfall)? {
                return Ok(Some(digit as i64));
            }
            *rest = -shortfall;
            return Ok(Some(digit as i64 + 1));
        } else {
            break;
        }
    }
    Ok(None)
}

/// The digits of `rest` from the second on, given that it has no ups and no star.
fn later_digits(mut rest: Value, most: usize, budget: &Budget) -> Result<Option<Vec<i64>>> {
    let (mut engine, mut powers) = (Engine::new(budget), UpPowers::new());
    powers.next(&mut engine)?;
    let mut digits = Vec::new();
    while !rest.is_zero() {
        let Some(sign) = rest
            .partial_cmp(&Value::ZERO)
            .filter(|_| digits.len() < most)
        else {
            return Ok(None);
        };
        check_power(digits.len() + 2)?;
        let power = powers.next(&mut engine)?;
        rest = rest.negated_if(sign == Ordering::Less);
        let Some(digit) = take_digit(&mut engine, &mut rest, &power, most)? else {
            return Ok(None);
        };
        rest = rest.negated_if(sign == Ordering::Less);
        digits.push(digit * sign as i64);
    }
    Ok(Some(digits))
}

impl Value {
    /// Up-`n`th, written `^<n>`: up, then {0 | * - (the sum of the powers before)}.
    ///
    /// # Errors
    /// Unless `n` is from 1 to [`Uptimal::MAX_POWER`].
    pub fn up_power(n: usize) -> Result<Value> {
        check_power(n)?;
        if n == 0 {
            return Err(Error::invalid("the powers of up start at 1"));
        }
        up_power(n as u64, &Budget::unlimited())
    }

    /// The sum of the first `n` powers of up, written `^[n]`.
    ///
    /// # Errors
    /// If `n` is above [`Uptimal::MAX_POWER`].
    pub fn up_power_sum(n: usize) -> Result<Value> {
        check_power(n)?;
        up_power_sum(n as u64, &Budget::unlimited())
    }

    /// This value as an [`Uptimal`], if it is one.
    ///
    /// # Errors
    /// Past the [limits](Value#limits) or [`Uptimal::MAX_POWER`].
    pub fn uptimal(&self) -> Result<Option<Uptimal>> {
        self.try_uptimal(&Budget::unlimited())
    }

    /// [`Value::uptimal`] within a budget.
    ///
    /// # Errors
    /// If the budget ends, and those of [`Value::uptimal`].
    pub fn try_uptimal(&self, budget: &Budget) -> Result<Option<Uptimal>> {
        if let Some((number, ups, star)) = self.to_number_up_star() {
            return Ok(Some(Uptimal::new(number, [ups], star)));
        }
        let (small, number) = Translation::ByNumbers.split(self);
        if !small.is_all_small() {
            return Ok(None);
        }
        // The first digit is the atomic weight, since the higher powers have weight 0.
        let Some(ups) = small
            .try_atomic_weight(budget)?
            .to_number()
            .and_then(|ups| ups.to_i64())
        else {
            return Ok(None);
        };
        let rest = small.try_sub(&Value::UP.try_mul(ups, budget)?, budget)?;
        // Neither the length of an expansion nor a digit can exceed the birthday.
        let most = rest.try_birthday(budget)?.to_usize().unwrap_or(usize::MAX);
        let stars = stars_in(&rest, budget)?
            .into_iter()
            .flat_map(|star| [star, star ^ 1]);
        for star in stars.map(Nimber::new) {
            // What is left is confused with every nimber but its own.
            if rest.try_cmp(&star.into(), budget)?.is_some() {
                let digits = later_digits(rest.try_add(&star.into(), budget)?, most, budget)?;
                return Ok(
                    digits.map(|later| Uptimal::new(number, [ups].into_iter().chain(later), star))
                );
            }
        }
        Ok(None)
    }
}
